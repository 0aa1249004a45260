"""From each screener's decisions to a record's status."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, cast

from litreview.records.links import Links
from litreview.records.log import Event
from litreview.records.settings import Screening
from litreview.records.study import Exclusion, Stage, Status

#: The two rounds of screening. A report that cannot be retrieved is excluded in the second.
Round = Literal["title_abstract", "full_text"]
ROUNDS: tuple[Round, Round] = ("title_abstract", "full_text")
NO_REASON = "No reason given"


class Standing(NamedTuple):
    """A record's status, with its exclusion if it is excluded."""

    status: Status
    exclusion: Exclusion | None = None

    @property
    def is_past_abstract(self) -> bool:
        """Whether it has passed on its title and abstract."""
        if self.exclusion:
            return self.exclusion.stage != "title_abstract"
        return self.status != "candidate"


class Outcome(NamedTuple):
    """How one round stands for a record. ``by`` is the decision with an exclusion's reason."""

    state: Literal["waiting", "conflict", "include", "exclude"]
    by: Event | None = None


def round_of(stage: Stage | None) -> Round:
    """Return the round that a stage belongs to."""
    return "title_abstract" if stage == "title_abstract" else "full_text"


def means_duplicate(reason: str | None) -> bool:
    """Tell whether an exclusion's reason is that the record repeats another."""
    return (reason or "").casefold().rstrip("s.") in ("duplicate", "duplicate record")


class Decisions:
    """Each screener's last decision in each round.

    One on any record of a group is on all of it, unless its screener has decided on the head. But
    a further report, or a record that someone has merged by hand, is often excluded just for being
    one. So its exclusion does not exclude the study, nor does that of any copy "as a duplicate".
    """

    def __init__(self, events: Iterable[Event], links: Links, rules: Screening) -> None:
        self._links, self._rules = links, rules
        self._votes: dict[tuple[str, Round], dict[str, Event]] = defaultdict(dict)
        self._resolutions: dict[tuple[str, Round], Event] = {}
        self._ever: set[tuple[str, str, str]] = set()
        self._n_made: dict[str, Counter[str]] = defaultdict(Counter)
        for event in events:
            if event.stage:
                self.add(event)

    def add(self, event: Event) -> None:
        """Take in a decision, which is later than all before it."""
        place, screener = (self._links.head(event.record), round_of(event.stage)), event.by or ""
        votes, is_on_head = self._votes[place], event.record == place[0]
        self._n_made[place[0]][screener] += 1
        if place[1] == "title_abstract":
            self._ever.add((place[0], screener, event.action))
        earlier = self._resolutions.get(place) if event.resolves else votes.get(screener)
        is_void = event.action == "undo" or (not is_on_head and self._is_of_itself_alone(event))
        is_of_another = earlier and not is_on_head and earlier.record != event.record
        if earlier and is_of_another and (is_void or earlier.record == place[0]):
            return
        if event.resolves and is_void:
            self._resolutions.pop(place, None)
        elif event.resolves:
            self._resolutions[place] = event
        else:
            votes.pop(screener, None)
            if not is_void:
                votes[screener] = event

    def decided(self) -> Iterator[tuple[str, Round]]:
        """Yield each record and round that someone has decided on."""
        return (
            place for place, votes in self._votes.items() if votes or place in self._resolutions
        )

    def votes(self, identity: str, round: Round) -> dict[str, Event]:
        """Return each screener's decision."""
        return self._votes.get((identity, round), {})

    def screeners(self, identity: str) -> list[str]:
        """Name those who have a decision on a record."""
        return list(self.votes(identity, "title_abstract") | self.votes(identity, "full_text"))

    def of_screener(self, identity: str, screener: str) -> Standing:
        """Return how a record would stand by one screener's decisions alone."""
        for round, status in (("full_text", "included"), ("title_abstract", "shortlisted")):
            if vote := self.votes(identity, cast(Round, round)).get(screener):
                is_for = vote.action == "include"
                return (
                    Standing(cast(Status, status))
                    if is_for
                    else _excluded(Outcome("exclude", vote))
                )
        return Standing("candidate")

    def has_ever_made(self, identity: str, screener: str, action: str) -> bool:
        """Tell whether a screener made a decision on a title and abstract, if only for a time."""
        return (identity, screener, action) in self._ever

    def n_made(self, identity: str) -> Mapping[str, int]:
        """Count each screener's decisions on a record, with those since changed or undone."""
        return self._n_made.get(identity, {})

    def resolution(self, identity: str, round: Round) -> Event | None:
        """Return the decision that settled a round, if one did."""
        return self._resolutions.get((identity, round))

    def outcome(self, identity: str, round: Round) -> Outcome:
        """A side wins if it has as many screeners as must agree, and more than the other."""
        if resolution := self.resolution(identity, round):
            return Outcome("include" if resolution.action == "include" else "exclude", resolution)
        votes = self.votes(identity, round).values()
        against = [vote for vote in votes if vote.action == "exclude"]
        n_for, needed = len(votes) - len(against), self._rules.needed(round)
        if n_for > len(against) and n_for >= needed:
            return Outcome("include")
        # Whether a report could be had is a fact, which one person can state.
        is_missing = not n_for and all(vote.stage == "retrieval" for vote in against)
        if len(against) > n_for and (len(against) >= needed or is_missing):
            return Outcome("exclude", min(against, key=self._rank_of_reason))
        return Outcome("conflict" if n_for and against else "waiting")

    def standing(self, identity: str, stored: Standing) -> Standing:
        """Return a record's standing. What is ``stored`` in it holds until a round is decided."""
        abstract = self.outcome(identity, "title_abstract")
        if self.resolution(identity, "full_text"):  # It outranks their views of the abstract too.
            abstract = (
                abstract if self.resolution(identity, "title_abstract") else Outcome("include")
            )
        if abstract.state == "conflict":
            return Standing("candidate")
        if abstract.state == "exclude":
            return _excluded(abstract)
        if abstract.state == "waiting" and not stored.is_past_abstract:
            return stored
        full_text = self.outcome(identity, "full_text")
        if full_text.state == "exclude":
            return _excluded(full_text)
        if full_text.state == "waiting" and stored.is_past_abstract:
            return stored
        return Standing("included" if full_text.state == "include" else "shortlisted")

    def _is_of_itself_alone(self, event: Event) -> bool:
        is_of_the_study = self._links.is_matched_copy(event.record)
        return event.action == "exclude" and (means_duplicate(event.reason) or not is_of_the_study)

    def _rank_of_reason(self, vote: Event) -> tuple[bool, int]:
        """Of several reasons, the first in the review's list counts, or else the earliest."""
        reasons = self._rules.reasons
        rank = reasons.index(vote.reason) if vote.reason in reasons else len(reasons)
        return vote.stage == "retrieval", rank + (vote.reason is None)


def _excluded(outcome: Outcome) -> Standing:
    assert outcome.by is not None and outcome.by.stage is not None
    exclusion = Exclusion(reason=outcome.by.reason or NO_REASON, stage=outcome.by.stage)
    return Standing("excluded", exclusion)

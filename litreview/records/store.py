"""A review's records as they are stored, and as they stand once its log is applied."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from litreview.records.base import Names
from litreview.records.candidates import CANDIDATES_FOLDER, Candidates
from litreview.records.decisions import Decisions, Standing
from litreview.records.duplicates import Match, find_matches
from litreview.records.links import Links
from litreview.records.log import Event, matches_file
from litreview.records.rater_files import RaterFile, with_ratings
from litreview.records.settings import Settings
from litreview.records.study import Find, Study


@dataclass(eq=False)
class Store(Mapping[str, Study]):
    """Every record by key, duplicates too, with its raters' files and without its log."""

    root: Path
    settings: Settings
    names: Names
    #: The records that have a file of their own.
    filed: dict[str, Study]
    events: list[Event]
    #: By key, and then by rater.
    rater_files: dict[str, dict[str, RaterFile]] = field(default_factory=dict)
    #: Where the raters' files are that still bear an earlier key, by where they belong.
    misplaced: dict[Path, Path] = field(default_factory=dict)
    #: What a dry run would have written.
    unwritten: Mapping[Path, bytes | None] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Study:
        return with_ratings(self.own(key), self.rater_files.get(key, {}))

    def __contains__(self, key: object) -> bool:
        return key in self.filed or key in self.candidates

    def __iter__(self) -> Iterator[str]:
        yield from self.filed
        yield from (key for key in self.candidates if key not in self.filed)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def own(self, key: str) -> Study:
        """Return what a record's own file or line holds."""
        return self.filed[key] if key in self.filed else self.candidates[key]

    def file_of(self, key: str) -> Path:
        """Return the file that holds a record, from the review's root."""
        return study_file(key) if key in self.filed else self.candidates.file_of(key)

    @cached_property
    def candidates(self) -> Candidates:
        """The records that have no file of their own."""
        return Candidates(self.root, self.names, self.filed, self.unwritten)

    @cached_property
    def keys_by_identity(self) -> dict[str, str]:
        """The key of each record that the log may name."""
        filed = {record.identity: key for key, record in self.filed.items()}
        return filed | self.candidates.keys_by_identity

    @cached_property
    def links(self) -> Links:
        """Its groups of duplicates and reports."""
        links = self._logged_links()
        for match in self.unsaved_matches:
            links.add(match)
        return links

    @cached_property
    def unsaved_matches(self) -> list[Event]:
        """The duplicates between imports that met only in a git merge. The next edit saves them."""
        if not self.has_unmatched_imports:
            return []
        matches = match_records(list(self.values()), self._logged_links())
        return [link_event(*match) for match in matches if match[2].relation != "doubtful"]

    @property
    def has_unmatched_imports(self) -> bool:
        """Whether some imports have never been compared with one another."""
        files = self.candidates.files
        marker = matches_file(files)
        is_matched = marker in self.unwritten or (self.root / marker).exists()
        return any(CANDIDATES_FOLDER in file.parents for file in files) and not is_matched

    @cached_property
    def decisions(self) -> Decisions:
        """Everyone's decisions on its records."""
        return Decisions(self.events, self.links, self.settings.screening)

    def head(self, key: str) -> str:
        """Return the key of the record that stands for one."""
        return self.keys_by_identity[self.links.head(self.own(key).identity)]

    def key_of_head(self, identity: str) -> str | None:
        """Do ``head`` for a record that is known by its identity, if it is stored."""
        return self.keys_by_identity.get(self.links.head(identity))

    def joined_to(self, key: str) -> list[Study]:
        """Return a record's duplicates and further reports."""
        members = self.links.members(self.own(key).identity)
        return [self[self.keys_by_identity[member]] for member in members]

    def unscreened(self, record: Study) -> Standing:
        """Return what holds for a record where the log decides nothing.

        If screening gave it its file, the status there only repeats the log.
        """
        if self.candidates.was_undecided(record.identity):
            return Standing("candidate")
        return Standing(record.status, record.exclusion)

    def standing(self, key: str) -> Standing:
        """Return a record's status by the log. A file that says 'excluded' is taken at its word."""
        record = self.own(key)
        found = self.decisions.standing(record.identity, self.unscreened(record))
        is_excluded_by_hand = key in self.filed and record.exclusion and not found.exclusion
        return Standing(record.status, record.exclusion) if is_excluded_by_hand else found

    def as_it_stands(self, key: str) -> Study:
        """Return a record with its status, and with what its duplicates and reports add to it."""
        record = self[key]
        changes: dict[str, Any] = {}
        if record.identity in self.links.joined:
            changes["version_of"] = self.head(key)
        else:
            if record.version_of in self:  # Another branch has split them, or kept the other.
                changes["version_of"] = None
            if (standing := self.standing(key)) != (record.status, record.exclusion):
                changes |= standing._asdict()
        copies = self._copies(record)
        if (found := self._finds(record, copies)) != record.found:
            changes["found"] = found
        if members := self.joined_to(key):
            changes |= _with_ratings_of(record, members)
            if key not in self.filed:  # A study's citation is its keepers'.
                changes["citation"] = completed(record, copies).citation
        return record.model_copy(update=changes) if changes else record

    def for_its_own_file(self, record: Study) -> Study:
        """Return a candidate as an included study, with what its duplicates add to its citation."""
        included = {"status": "included", "exclusion": None}
        return completed(record, self._copies(record)).model_copy(update=included)

    def records(self) -> dict[str, Study]:
        """Return all but the duplicates, as they stand."""
        return {key: self.as_it_stands(key) for key in self if not self._is_duplicate(key)}

    def studies(self) -> dict[str, Study]:
        """Return those with a file, and any that screeners on two branches have both included."""
        agreed = [
            self.keys_by_identity[identity]
            for identity, round in self.decisions.decided()
            if round == "full_text" and identity in self.keys_by_identity
        ]
        agreed = [key for key in agreed if self.standing(key).status == "included"]
        keys = dict.fromkeys([*self.filed, *agreed])
        return {key: self.as_it_stands(key) for key in keys if not self._is_duplicate(key)}

    def _copies(self, record: Study) -> list[Study]:
        keys = (self.keys_by_identity.get(own) for own in self.links.copies(record.identity))
        return [self.own(key) for key in keys if key]

    def _finds(self, record: Study, copies: Sequence[Study]) -> list[Find]:
        """Add its copies' finds, and those of a branch that imported it while it got its file."""
        on_lines = self.candidates.former_finds(record.identity)
        further = [find for find in on_lines if find.search in self.settings.searches]
        further = [find for find in further if find not in record.found]
        return [*record.found, *further, *(find for copy in copies for find in copy.found)]

    def _is_duplicate(self, key: str) -> bool:
        return self.links.is_duplicate(self.own(key).identity)

    def _logged_links(self) -> Links:
        """Join what the records' own ``version_of`` says to what the log does."""
        versions = {key: own.version_of for key, own in self.filed.items() if own.version_of}
        stated = [
            Event(key=key, action="version", record=self[key].identity, other=self[other].identity)
            for key, other in (versions | self.candidates.versions).items()
            if other in self
        ]
        return Links([*stated, *self.events], self.keys_by_identity)


def study_file(key: str) -> Path:
    """Return the file that an included study has."""
    return Path("studies", f"{key}.yaml")


def completed(record: Study, copies: Sequence[Study]) -> Study:
    """Fill the gaps in a record's citation from its duplicates."""
    citation = record.citation
    for copy in copies:
        gained = {name: value for name, value in copy.citation if not getattr(citation, name)}
        citation = citation.model_copy(update=gained)
    return record.model_copy(update={"citation": citation})


def _with_ratings_of(record: Study, others: Sequence[Study]) -> dict[str, Any]:
    sections: dict[str, dict[str, Any]] = {"ratings": {}, "risk_of_bias": {}}
    for own in (*reversed(others), record):
        for name, by_rater in sections.items():
            for rater, cells in getattr(own, name).items():
                by_rater[rater] = by_rater.get(rater, {}) | cells
    return sections


def match_records(
    records: Sequence[Study], links: Links, *, first_new: int = 0
) -> list[tuple[Study, Study, Match]]:
    """Find the records that are, or may be, another that they are not yet joined to.

    A record that someone has included or coded can take duplicates, and never becomes one.
    """
    earlier = sorted(records[:first_new] if first_new else records, key=_can_be_merged_away)
    ordered = [*earlier, *records[len(earlier) :]]
    places = {record.identity: place for place, record in enumerate(ordered)}
    by_key = {record.key: place for place, record in enumerate(ordered)}
    apart = [(places[one], places[other]) for one, other in sorted(map(sorted, links.apart))]
    apart += [
        (by_key[record.key], by_key[other])
        for record in ordered
        for other in record.differs_from
        if other in by_key
    ]
    matches = find_matches(
        [record.citation for record in ordered],
        groups=[places[links.head(record.identity)] for record in ordered],
        apart=apart,
        fixed=sum(not _can_be_merged_away(record) for record in earlier),
        first_new=first_new,
    )
    return [(ordered[match.record], ordered[match.other], match) for match in matches]


def _can_be_merged_away(record: Study) -> bool:
    return not (record.status == "included" or record.ratings or record.effects or record.fields)


def link_event(record: Study, other: Study, match: Match) -> Event:
    """Write down a match that is sure."""
    assert match.relation != "doubtful"
    return Event(
        key=record.key,
        action=match.relation,
        reason=match.reason,
        record=record.identity,
        other=other.identity,
    )

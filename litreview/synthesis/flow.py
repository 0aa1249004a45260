"""The counts of a PRISMA 2020 flow diagram, from the records and their screening."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from litreview.records import Review, Study
from litreview.records.decisions import means_duplicate

#: Where a record came from if it was entered, and not imported.
BY_HAND = "Added by hand"


@dataclass
class Arm:
    """The records that came one way: from databases and registers, or by other methods.

    A report is one paper, and a study may have several.
    """

    #: By source, and of those sources the ones that are registers.
    identified: Counter[str] = field(default_factory=Counter)
    registers: set[str] = field(default_factory=set)
    #: Records that no one has read, and ones that wait for a second screener or a resolution.
    unread: int = 0
    undecided: int = 0
    excluded: int = 0
    not_retrieved: int = 0
    awaiting_assessment: int = 0
    excluded_reports: Counter[str] = field(default_factory=Counter)
    included_reports: int = 0
    included_studies: int = 0

    @property
    def assessed(self) -> int:
        """The reports whose full text has been decided on."""
        return self.excluded_reports.total() + self.included_reports

    @property
    def sought(self) -> int:
        """The reports of the records that passed on title and abstract."""
        return self.assessed + self.not_retrieved + self.awaiting_assessment

    @property
    def screened(self) -> int:
        """The records whose title and abstract have been decided on."""
        return self.sought + self.excluded

    @property
    def duplicates(self) -> int:
        """The records that are another record, or a study of the previous version."""
        return self.identified.total() - self.screened - self.unread - self.undecided

    def steps(self) -> Iterator[tuple[str, int]]:
        """Yield the counts in the diagram's order."""
        for source, n in sorted(self.identified.items()):
            yield f"Records identified from {source}", n
        yield "Duplicate records removed", self.duplicates
        yield "Records screened", self.screened
        yield "Records awaiting screening", self.unread + self.undecided
        yield "Records awaiting screening that are unread", self.unread
        yield "Records excluded", self.excluded
        yield "Reports sought for retrieval", self.sought
        yield "Reports not retrieved", self.not_retrieved
        yield "Reports awaiting assessment", self.awaiting_assessment
        yield "Reports assessed for eligibility", self.assessed
        for reason, n in self.excluded_reports.most_common():
            yield f"Reports excluded: {reason}", n


@dataclass(frozen=True)
class Flow:
    """The two arms of the diagram, and the studies of any previous version of the review."""

    searches: Arm
    other: Arm
    previous_studies: int | None
    previous_reports: int

    @property
    def new_studies(self) -> int:
        """The studies included from either arm."""
        return self.searches.included_studies + self.other.included_studies

    @property
    def new_reports(self) -> int:
        """The reports included from either arm, new ones of earlier studies among them."""
        return self.searches.included_reports + self.other.included_reports

    @property
    def total_studies(self) -> int:
        """All the studies that the review includes."""
        return self.new_studies + (self.previous_studies or 0)

    @property
    def total_reports(self) -> int:
        """All their reports."""
        return self.new_reports + self.previous_reports

    def table(self) -> pd.DataFrame:
        """Lay the counts out in the diagram's order."""
        rows = [
            *self.searches.steps(),
            ("Reports of studies included from searches", self.searches.included_reports),
            ("Studies included from searches", self.searches.included_studies),
        ]
        if self.other.identified:
            rows += [(f"Other methods: {step}", n) for step, n in self.other.steps()]
            rows.append(("Reports included from other sources", self.other.included_reports))
        rows.append(("Studies included from other sources", self.other.included_studies))
        if self.previous_studies is not None:
            rows.append(("Studies included in the previous version", self.previous_studies))
        rows += [("Reports of all included studies", self.total_reports)]
        return pd.DataFrame(
            [*rows, ("Total studies included", self.total_studies)], columns=["step", "n"]
        )


def prisma_flow(review: Review) -> Flow:
    """Count the flow of Page et al. (2021).

    A paper that a database and another method both found belongs to the database, and is a
    duplicate in the other arm. A study's reports all share its fate.
    """
    settings, records = review.settings, review.records
    included = {study.key for study in review.select()}
    previous = {own.key for own in review.select(settings.updates)} if settings.updates else set()
    searches, other, previous_reports = Arm(), Arm(), 0
    arms_of_studies: dict[str, list[Arm]] = {}
    for record in records.values():
        main = records.get(record.version_of or record.key, record)
        arms = list(_identify(review, record, searches, other))
        if main.key in previous and (record is main or not arms):
            previous_reports += main.key in included
            continue
        if not arms and main.status == "included" and main.key not in included:
            continue  # It is kept for a set outside the review proper.
        other.identified.update([] if arms else [BY_HAND])
        arm = searches if any(own is searches for own in arms) else other
        if main.key in included:
            arm.included_reports += 1
            arms_of_studies.setdefault(main.key, []).append(arm)
        else:
            _count_its_fate(review, main, arm)
    for key in arms_of_studies.keys() - previous:
        is_from_searches = any(own is searches for own in arms_of_studies[key])
        (searches if is_from_searches else other).included_studies += 1
    n_previous = len(previous & included) if settings.updates else None
    return Flow(searches, other, n_previous, previous_reports)


def _identify(review: Review, record: Study, searches: Arm, other: Arm) -> Iterator[Arm]:
    """Count each time that a record was found, and yield the arm that found it."""
    for find in record.found:
        search = review.settings.searches.get(find.search)
        arm = other if search and search.kind == "other" else searches
        arm.identified[search.source if search else find.search] += 1
        if search and search.kind == "register":
            arm.registers.add(search.source)
        yield arm


def _count_its_fate(review: Review, record: Study, arm: Arm) -> None:
    exclusion = record.exclusion
    if exclusion is None and record.status == "candidate":
        is_read = bool(review.store.decisions.votes(record.identity, "title_abstract"))
        arm.undecided += is_read
        arm.unread += not is_read
    elif exclusion is None:  # A study outside the default set has yet to be decided on, too.
        arm.awaiting_assessment += 1
    elif means_duplicate(exclusion.reason):
        return  # It is among the duplicates, which are all that is counted nowhere else.
    elif exclusion.stage == "title_abstract":
        arm.excluded += 1
    elif exclusion.stage == "retrieval":
        arm.not_retrieved += 1
    else:
        arm.excluded_reports[exclusion.reason] += 1

"""Judging one pair of records.

A false merge loses a study, so a pair is merged only on positive evidence and with no conflict.
The less alike the titles are, the more the other fields must agree.
"""

from enum import IntEnum
from typing import Literal, NamedTuple

from litreview.records.duplicates.agreement import DIFFERENT, SAME
from litreview.records.duplicates.bylines import Overlap
from litreview.records.duplicates.comparison import Comparison
from litreview.records.duplicates.fingerprint import Fingerprint
from litreview.records.duplicates.titles import Likeness

Relation = Literal["duplicate", "version", "doubtful"]

# A preprint and its article are seldom further apart.
_MOST_YEARS_APART = 3


class Evidence(IntEnum):
    """What a verdict rests on, the strongest first."""

    IDENTIFIER = 0
    PAGES = 1
    VOLUME = 2
    TITLE = 3


class Verdict(NamedTuple):
    """How two records are related, and why."""

    relation: Relation
    reason: str
    evidence: Evidence = Evidence.TITLE


def judge(pair: Comparison) -> Verdict | None:
    """Say how two records are related, if they are."""
    if not (pair.shared_id or pair.title or pair.fill_same_pages):
        return None
    if pair.are_versions:
        return _version(pair) or _doubt(pair)
    if pair.conflict:
        return _doubt(pair)
    return _by_identifier(pair) or _by_pages(pair) or _by_title(pair) or _doubt(pair)


def is_same_paper(one: Fingerprint, other: Fingerprint) -> bool:
    """Tell whether two citations are one paper, or its versions, unless a reviewer knows better.

    This also takes in the doubtful pairs whose titles are the same and which nothing sets apart.
    """
    pair = Comparison(one, other)
    if (verdict := judge(pair)) and verdict.relation != "doubtful":
        return True
    if pair.title < Likeness.SHORTENED or pair.conflicting_id or pair.other_kind:
        return False
    if DIFFERENT in (pair.volume, pair.issue, pair.pages):
        return False
    same_author = pair.authors >= Overlap.SOME
    if pair.title < Likeness.SAME:
        return same_author and pair.are_telling and not pair.years_apart
    if same_author:
        return pair.years_apart <= _MOST_YEARS_APART
    return not pair.years_apart and (pair.are_telling or pair.authors is Overlap.UNKNOWN)


def _version(pair: Comparison) -> Verdict | None:
    if pair.shared_id:
        return Verdict("version", f"same {pair.shared_id}", Evidence.IDENTIFIER)
    if pair.title < Likeness.SAME or pair.other_kind or pair.authors < Overlap.SOME:
        return None
    if pair.are_telling or not (pair.years_apart or pair.has_heading):
        return Verdict("version", "same title and authors")
    return None


def _by_identifier(pair: Comparison) -> Verdict | None:
    """A DOI alone is not enough, since a supplement's abstracts and a page's letters share one."""
    if not pair.shared_id:
        return None
    if pair.shared_id != "DOI" or pair.are_one_item:
        is_enough = True
    elif pair.title >= Likeness.MISSPELT:
        is_named = pair.authors >= Overlap.SOME or pair.pages is SAME
        is_enough = is_named or not pair.has_heading
    elif pair.title is Likeness.SHORTENED:
        is_enough = pair.authors >= Overlap.SOME or pair.are_telling
    else:
        is_enough = False
    if is_enough:
        return Verdict("duplicate", f"same {pair.shared_id}", Evidence.IDENTIFIER)
    return None


def _by_pages(pair: Comparison) -> Verdict | None:
    if pair.pages is not SAME:
        return None
    if pair.title < Likeness.SHORTENED:
        is_enough = pair.are_one_item
    elif pair.has_heading:
        is_one_issue = pair.issue is SAME or (pair.start_late and pair.volume is SAME)
        is_enough = is_one_issue and _have_same_source(pair)
    elif pair.title is Likeness.SHORTENED or not pair.are_telling:
        is_enough = _have_same_source(pair)
    else:
        is_named = pair.authors >= Overlap.SOME
        is_enough = is_named or pair.fill_same_pages or SAME in (pair.volume, pair.venue)
    if not is_enough:
        return None
    what = "title" if pair.title >= Likeness.SHORTENED else "authors, journal"
    return Verdict("duplicate", f"same {what} and pages", Evidence.PAGES)


def _have_same_source(pair: Comparison) -> bool:
    """Tell whether the authors and the journal make up for a title that says little."""
    if pair.authors >= Overlap.SOME:
        return not pair.years_apart or pair.volume is SAME
    return (
        pair.volume is SAME
        and pair.venue is SAME
        and (pair.title >= Likeness.MISSPELT or pair.fill_same_pages)
    )


def _by_title(pair: Comparison) -> Verdict | None:
    """Judge a pair of which one has no pages, or none that can be compared."""
    if pair.title < Likeness.MISSPELT or not pair.are_telling or _may_be_two_reports(pair):
        return None
    same_team = pair.authors is Overlap.ALL
    if pair.volume is SAME and (same_team or (pair.title is Likeness.SAME and _in_one_issue(pair))):
        return Verdict("duplicate", "same title and volume", Evidence.VOLUME)
    if pair.title is not Likeness.SAME:
        return None
    if pair.one.citation.year != pair.other.citation.year:
        may_be_early = pair.years_apart <= 1 and not pair.one.title.may_recur
        if same_team and pair.venue is SAME and may_be_early:
            return Verdict("duplicate", "same title, authors and journal")
    elif same_team:
        return Verdict("duplicate", "same title, authors and year")
    elif pair.one.essence == pair.other.essence:
        return Verdict("duplicate", "same title and details")
    elif pair.authors is Overlap.UNKNOWN and pair.venue is SAME and pair.volume is SAME:
        return Verdict("duplicate", "same title, journal and volume")
    return None


def _in_one_issue(pair: Comparison) -> bool:
    return pair.venue is SAME and pair.volume is SAME and pair.issue is SAME


def _may_be_two_reports(pair: Comparison) -> bool:
    """An abstract, a thesis or a notice may have the title, authors and year of its paper."""
    one, other = pair.one, pair.other
    if pair.abstract is DIFFERENT or one.title.bare.may_be_notice != other.title.bare.may_be_notice:
        return True
    if _in_one_issue(pair) or pair.are_proceedings or one.essence == other.essence:
        return False
    if one.is_brief and other.is_brief:
        # One abstract is often shown at several meetings.
        return SAME not in (pair.venue, pair.volume)
    if pair.volume is SAME:
        return one.is_from_meeting or other.is_from_meeting
    types = {one.citation.type, other.citation.type} - {None, "other"}
    return one.is_brief or other.is_brief or (len(types) > 1 and pair.venue is not SAME)


def _doubt(pair: Comparison) -> Verdict | None:
    """Keep for a person the pairs that one mistake in a record would make duplicates."""
    if not _is_worth_a_look(pair):
        return None
    if pair.shared_id:
        common, evidence = f"same {pair.shared_id}", Evidence.IDENTIFIER
    elif pair.title >= Likeness.MISSPELT:
        common, evidence = "same title", Evidence.TITLE
    elif pair.title >= Likeness.SIMILAR:
        common, evidence = "similar titles", Evidence.TITLE
    else:
        common, evidence = "same pages", Evidence.PAGES
    if pair.are_versions:
        caveat = pair.other_kind or "one is a preprint"
    else:
        caveat = pair.conflict or "too little else to go by"
    return Verdict("doubtful", f"{common}, but {caveat}", evidence)


def _is_worth_a_look(pair: Comparison) -> bool:
    differences = [pair.volume, pair.issue, pair.pages, pair.venue].count(DIFFERENT)
    is_named = pair.authors >= Overlap.SOME
    if pair.are_numbered_apart and pair.pages is not SAME:
        return False
    if pair.title < Likeness.SIMILAR:
        if pair.shared_id:
            return pair.authors is not Overlap.NONE and pair.pages is not DIFFERENT
        return is_named and pair.pages is SAME and not differences and pair.years_apart <= 1
    if not pair.are_telling:
        if differences or pair.years_apart or pair.conflicting_id or pair.authors is Overlap.NONE:
            return False
        is_one_place = pair.pages is SAME or _in_one_issue(pair)
        return is_one_place or (is_named and not pair.has_heading)
    if pair.title is Likeness.SIMILAR or pair.authors is Overlap.NONE:
        is_alike = pair.title > Likeness.SIMILAR or pair.authors is not Overlap.NONE
        return is_alike and not differences and pair.years_apart <= 1
    if pair.shared_id or pair.fill_same_pages:
        return True
    if pair.title is Likeness.SHORTENED and differences > 1:
        return False
    # Where more than the volume differs, the work was printed twice.
    is_reprinted = pair.volume is DIFFERENT and differences > 1
    return not is_reprinted and pair.years_apart <= _MOST_YEARS_APART

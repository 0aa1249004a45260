"""Two records side by side: where they agree, and what shows them to be two papers."""

from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.fuzz import ratio, token_set_ratio

from litreview.records.duplicates.agreement import (
    DIFFERENT,
    SAME,
    UNKNOWN,
    Agreement,
    compare_values,
)
from litreview.records.duplicates.bylines import Overlap, compare_bylines
from litreview.records.duplicates.fingerprint import Fingerprint
from litreview.records.duplicates.pages import compare_pages
from litreview.records.duplicates.titles import Likeness, compare_titles
from litreview.records.duplicates.venues import compare_venues, names_proceedings

# A journal that starts each issue on page 1 prints its columns on the same early pages.
_FIRST_LATE_PAGE = 100
_MOST_YEARS_AHEAD_OF_PRINT = 2
# Anything shorter may be "No abstract is available for this article".
_SHORTEST_ABSTRACT = 200
_SAME_ABSTRACT_PERCENT = 98
_OTHER_ABSTRACT_PERCENT = 80


@dataclass(frozen=True)
class Comparison:
    """How two records compare on each field. Their order makes no difference."""

    one: Fingerprint
    other: Fingerprint

    @cached_property
    def shared_id(self) -> str | None:
        """The kind of identifier that they share."""
        return next((kind for kind, value in self.one.ids if (kind, value) in self.other.ids), None)

    @cached_property
    def conflicting_id(self) -> str | None:
        """The kind of identifier of which each has its own."""
        ours, theirs = self.one.own_ids, self.other.own_ids
        return next((kind for kind in ours if theirs.get(kind, ours[kind]) != ours[kind]), None)

    @cached_property
    def title(self) -> Likeness:
        """How alike the titles are."""
        return compare_titles(self.one.title, self.other.title)

    @cached_property
    def authors(self) -> Overlap:
        """How far the authors are the same."""
        return compare_bylines(self.one.byline, self.other.byline)

    @cached_property
    def years_apart(self) -> int:
        """The gap between the years, or 0 if one is missing."""
        a, b = self.one.citation.year, self.other.citation.year
        return abs(a - b) if a and b else 0

    @cached_property
    def volume(self) -> Agreement:
        """Whether the volumes agree."""
        return compare_values(self.one.volume, self.other.volume)

    @cached_property
    def venue(self) -> Agreement:
        """Whether the journals or conferences agree."""
        names = self.one.citation.venue, self.other.citation.venue
        return compare_venues(*names, same_volume=self.volume is SAME)

    @cached_property
    def issue(self) -> Agreement:
        """Whether the issues agree. A number cannot be compared with a month."""
        a, b = self.one.issue, self.other.issue
        if not a or not b or min(a).isdigit() != min(b).isdigit():
            return UNKNOWN
        if a & b:
            # Supplement 2 is not issue 2, though some databases write it so.
            return SAME if self.one.is_in_supplement == self.other.is_in_supplement else UNKNOWN
        return UNKNOWN if self._is_one_misfiled else DIFFERENT

    @cached_property
    def pages(self) -> Agreement:
        """Whether the pages agree."""
        agreement = compare_pages(self.one.pages, self.other.pages)
        if agreement is DIFFERENT and (self._is_one_misfiled or self._has_provisional_pages):
            return UNKNOWN
        return agreement

    @cached_property
    def abstract(self) -> Agreement:
        """Whether the abstracts are one text. One that is cut short or edited is UNKNOWN."""
        a, b = self.one.abstract, self.other.abstract
        if min(len(a), len(b)) < _SHORTEST_ABSTRACT:
            return UNKNOWN
        if ratio(a, b, score_cutoff=_SAME_ABSTRACT_PERCENT):
            return SAME
        return UNKNOWN if token_set_ratio(a, b) >= _OTHER_ABSTRACT_PERCENT else DIFFERENT

    @property
    def are_telling(self) -> bool:
        """Whether both titles say enough to name a paper."""
        return self.one.title.is_telling and self.other.title.is_telling

    @property
    def has_heading(self) -> bool:
        """Whether either title says no more than "Editorial"."""
        return self.one.title.is_heading or self.other.title.is_heading

    @property
    def are_numbered_apart(self) -> bool:
        """Whether each title has a number, such as a year or a dose, that the other lacks."""
        a, b = self.one.title.numbers, self.other.title.numbers
        return self.title < Likeness.MISSPELT and bool(a - b and b - a)

    @property
    def are_versions(self) -> bool:
        """Whether just one is a preprint, and they are not one DOI's records."""
        dois = self.one.own_ids.get("DOI"), self.other.own_ids.get("DOI")
        return self.one.is_preprint != self.other.is_preprint and compare_values(*dois) is not SAME

    @property
    def are_proceedings(self) -> bool:
        """Whether both are in the proceedings of one conference, which one may name by initials."""
        venues = self.one.citation.venue, self.other.citation.venue
        return self.venue is SAME and any(map(names_proceedings, venues))

    @property
    def may_be_translation(self) -> bool:
        """Whether the titles may differ only because one was translated."""
        a, b = self.one.title, self.other.title
        return a.is_foreign != b.is_foreign or a.bare.is_translated or b.bare.is_translated

    @property
    def start_late(self) -> bool:
        """Whether they share a page so far into a volume that it identifies the issue."""
        return self.pages is SAME and (self.one.pages.first or 0) >= _FIRST_LATE_PAGE

    @cached_property
    def fill_same_pages(self) -> bool:
        """Whether they have the same pages, and too many for another paper to have them too."""
        a, b = self.one.pages, self.other.pages
        if self.pages is not SAME or (a.first, a.last) != (b.first, b.last):
            return False
        return a.holds_one_paper and a.first != 1

    @cached_property
    def are_one_item(self) -> bool:
        """Whether they are one item of a journal by the same authors, whatever their titles."""
        if self.authors < Overlap.SOME:
            return False
        has_article = self.one.is_full_article or self.other.is_full_article
        is_similar = self.title >= Likeness.SIMILAR
        if self.shared_id:
            # An article's DOI is its own.
            is_article = has_article and is_similar and self.pages is not DIFFERENT
            if is_article or self.fill_same_pages or self.abstract is SAME:
                return True
        if self.venue is DIFFERENT or SAME not in (self.venue, self.volume):
            return False
        a, b = self.one.title, self.other.title
        only_adds_words = is_similar and (a.includes(b) or b.includes(a))
        starts = self.one.pages.first, self.other.pages.first
        start_together = self.pages is SAME and 1 not in starts
        return self.fill_same_pages or (has_article and start_together and only_adds_words)

    @cached_property
    def conflict(self) -> str | None:
        """What shows that they are not duplicates, as words that can follow "but"."""
        if self.shared_id in ("PMID", "arXiv id") and self.conflicting_id != "PMID":
            return None
        if self.conflicting_id:
            return f"another {self.conflicting_id}"
        if self.other_kind:
            return self.other_kind
        if self.authors is Overlap.NONE:
            return "other authors"
        if self.title < Likeness.SHORTENED and not self._is_title_excused:
            return "other wording"
        # A DOI outlasts the year, the volume and the pages that a paper had ahead of print.
        has_one_name = self.title is Likeness.SAME and self.are_telling
        if self.shared_id and has_one_name and self.authors >= Overlap.SOME:
            return None
        if self._are_abstract_and_article:
            return "one is from a conference"
        return self._other_place

    @cached_property
    def other_kind(self) -> str | None:
        """What the titles show one to be that the other is not, such as an erratum."""
        a, b = self.one.title, self.other.title
        if a.bare.notice != b.bare.notice:
            notice = min(filter(None, (a.bare.notice, b.bare.notice)))
            return f"one is {'an' if notice == 'erratum' else 'a'} {notice}"
        if a.letters == b.letters:
            return None
        if a.is_protocol != b.is_protocol:
            return "one is a protocol"
        if a.parts != b.parts:
            return "another part"
        if self.are_numbered_apart and not self.fill_same_pages:
            return "another number in the title"
        return None

    @property
    def _is_title_excused(self) -> bool:
        if self.title is Likeness.UNLIKE and self.may_be_translation:
            return True
        if not self.are_one_item:
            return False
        if self.shared_id or self.title >= Likeness.SIMILAR or self.may_be_translation:
            return True
        # Where each issue starts on page 1, an author's two papers may have the same pages.
        return self.title is Likeness.RELATED and (self.issue is SAME or self.start_late)

    @property
    def _both_ways(self) -> list[tuple[Fingerprint, Fingerprint]]:
        return [(self.one, self.other), (self.other, self.one)]

    @property
    def _are_abstract_and_article(self) -> bool:
        if self.shared_id or self.pages is SAME or self.are_proceedings:
            return False
        return any(a.is_from_meeting and b.is_full_article for a, b in self._both_ways)

    @property
    def _is_one_misfiled(self) -> bool:
        """Whether an export has filed one's volume as its issue, and so shifted its pages."""
        is_shifted = any(not a.volume and a.issue == {str(b.volume)} for a, b in self._both_ways)
        return is_shifted and self.venue is SAME and not self._have_article_ranges

    @property
    def _have_article_ranges(self) -> bool:
        return self.one.pages.is_article_length and self.other.pages.is_article_length

    @property
    def _has_provisional_pages(self) -> bool:
        """Whether one is ahead of print, when it has no volume and starts on page 1."""
        is_ahead = any(not a.volume and a.pages.first == 1 and b.volume for a, b in self._both_ways)
        return is_ahead and self.venue is SAME

    @property
    def _other_place(self) -> str | None:
        if self.volume is DIFFERENT:
            return "another volume"
        if self.pages is DIFFERENT:
            return "other pages"
        if self.issue is DIFFERENT and not self._is_issue_excused:
            return "another issue"
        if self.years_apart > self._years_allowed:
            return "another year"
        if self.venue is DIFFERENT and not self._is_venue_excused:
            return "another journal or conference"
        return None

    @property
    def _is_issue_excused(self) -> bool:
        if self.volume is not SAME or self.title < Likeness.SHORTENED or not self.are_telling:
            return False
        return self.start_late or self.fill_same_pages

    @property
    def _is_venue_excused(self) -> bool:
        """Journals are renamed and translated, but two seldom share these numbers."""
        if self.shared_id or self.fill_same_pages:
            return True
        return self.volume is SAME and SAME in (self.pages, self.issue) and self.are_telling

    @property
    def _years_allowed(self) -> int:
        """One database gives the year in which a paper went online, another that of its issue."""
        if self.one.is_cochrane_review or self.other.is_cochrane_review:
            return 0
        if self.shared_id or (self.volume is SAME and self.pages is SAME):
            return _MOST_YEARS_AHEAD_OF_PRINT
        if self.volume is SAME:
            return 1
        earlier, later = sorted((self.one, self.other), key=lambda own: own.citation.year or 0)
        if later.volume:
            return _MOST_YEARS_AHEAD_OF_PRINT
        # Proceedings are often printed in the year after the conference.
        return 1 if self.are_proceedings and earlier.is_placed != later.is_placed else 0

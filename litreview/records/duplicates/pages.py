"""Comparing pages, which may be abbreviated, provisional, or an article's number."""

import re
from typing import NamedTuple

from litreview.records.duplicates.agreement import (
    DIFFERENT,
    SAME,
    UNKNOWN,
    Agreement,
    compare_values,
)

# Several abstracts or letters fit on fewer pages, and a longer range is a whole supplement's.
_ARTICLE_LENGTHS = range(3, 61)
_LEAST_LETTERED_NUMBER = 1000
_LEAST_PLAIN_NUMBER = 100_000
_LAST_LETTERED_PAGE = 9999
_RANGE = re.compile(r"([a-z]*)[ -]?(\d{1,12})([a-z]*)(?:\.e\d+)?(?:[-/][a-z]*-?(\d{1,12}))?")
_ROMAN = re.compile(r"[ivxl]+(?=-[ivxl]+$|$)")
# Ovid writes "Suppl-29" for S417-29, and "t-8" for 2665-8 in an issue's first part.
_LOST_START = re.compile(r"(?:suppl|t)-(\d+)")
# What a spreadsheet makes of "1-12".
_DATE = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d+/\d+/\d+")


class Pages(NamedTuple):
    """A page or a range. ``series`` is the letter of S12, 12A or e12."""

    first: int | None = None
    last: int | None = None
    series: str = ""
    roman: str = ""
    #: The last page's final digits, where nothing else is left.
    ending: str = ""

    @property
    def length(self) -> int | None:
        """The number of pages, if both ends are given."""
        if self.first and self.last and self.last >= self.first:
            return self.last - self.first + 1
        return None

    @property
    def is_article_length(self) -> bool:
        """Whether the range is too long for an abstract, and too short for a supplement."""
        return self.length in _ARTICLE_LENGTHS

    @property
    def is_article_number(self) -> bool:
        """Whether this is a number such as e12724, d2757 or 106482, and not a page."""
        if not self.first or self.last not in (None, self.first) or self.is_in_supplement:
            return False
        return self.first >= (_LEAST_LETTERED_NUMBER if self.series else _LEAST_PLAIN_NUMBER)

    @property
    def is_in_supplement(self) -> bool:
        """Whether it is lettered as supplements and abstracts are."""
        return self.series in ("s", "a")

    @property
    def holds_one_paper(self) -> bool:
        """Whether no other paper can have these pages. Several abstracts can be on page e1023."""
        is_beyond_pages = self.is_article_number and (self.first or 0) > _LAST_LETTERED_PAGE
        return self.is_article_length or is_beyond_pages


def read_pages(text: str | None) -> Pages:
    """Read pages, writing 1676-87 out in full. What cannot be read counts as missing."""
    text = re.sub(r"\s*[-–—]+\s*", "-", (text or "").lower())
    if lost := _LOST_START.fullmatch(text):
        return Pages(ending=lost[1])
    if roman := _ROMAN.match(text):
        return Pages(roman=roman[0])
    found = _RANGE.search(text)
    if not found or _DATE.search(text):
        return Pages()
    prefix, first, suffix, last = found.groups()
    if last and len(last) < len(first):
        last = first[: -len(last)] + last
    series = "" if prefix in ("p", "pp") else prefix
    return Pages(int(first), int(last) if last else None, series or suffix)


def compare_pages(one: Pages, other: Pages) -> Agreement:
    """Say whether two records can stand on the same pages."""
    if Pages() in (one, other):
        return UNKNOWN
    if one.roman or other.roman:
        return SAME if one.roman == other.roman else DIFFERENT
    if one.ending or other.ending:
        shorter, longer = sorted(
            (p.ending or str(p.last or p.first) for p in (one, other)), key=len
        )
        return SAME if longer.endswith(shorter) else DIFFERENT
    if compare_values(one.series, other.series) is DIFFERENT:
        return DIFFERENT
    if one.first == other.first:
        # In online journals every article starts on page 1.
        if one.first == 1 and compare_values(one.last, other.last) is DIFFERENT:
            return UNKNOWN
        # The letter is often lost, but abstract S12 is not article 12-19.
        ends_alike = (one.last or one.first) == (other.last or other.first)
        return SAME if ends_alike or one.series == other.series else UNKNOWN
    if one.last and one.last == other.last and 1 not in (one.length, other.length):
        return SAME
    if one.is_article_number != other.is_article_number:
        return UNKNOWN if _may_be_numbered(one) and _may_be_numbered(other) else DIFFERENT
    return UNKNOWN if _may_stand_for(one, other) or _may_stand_for(other, one) else DIFFERENT


def _may_be_numbered(pages: Pages) -> bool:
    """An article with a number may also be cited by its pages in print, but not a supplement's."""
    return pages.is_article_number or not pages.series


def _may_stand_for(single: Pages, whole: Pages) -> bool:
    """Tell whether a lone number may be one of a range's pages, or the number of article 1-12."""
    if not (single.first and whole.first and whole.last) or single.series != whole.series:
        return False
    if single.last not in (None, single.first):
        return False
    is_numbered = whole.first == 1 and whole.is_article_length and single.last is None
    return is_numbered or whole.first <= single.first <= whole.last

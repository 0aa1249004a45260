"""The values in the cells of a table of citations, which a spreadsheet may have altered."""

import datetime
import re
from collections.abc import Callable
from typing import Any

from litreview.bibliography.entries import unfolded
from litreview.records.identifiers import bare_arxiv_id, bare_doi
from litreview.sheets import slips

# Matched exactly, since Na and Nan are names.
_MISSING = frozenset((
    "NA", "N/A", "n/a", "#N/A", "nan", "NaN", "null", "NULL", "-", "UNKNOWN", "n.d.",
    "[No abstract available]", "[No author name available]", "[No Author Found]",
    "[No title available]", "[No source information available]",
))  # fmt: skip
_FORMULA_ERRORS = frozenset(("#NAME?", "#VALUE!", "#REF!", "#NUM!", "#DIV/0!"))
_FULL_WIDTH_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_SCIENTIFIC = re.compile(r"(\d)[.,](\d+)E\+?(\d\d?)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"\d+[.,]0{1,2}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3})+")
_PMID = re.compile(r"(?i)(?:pubmed|pmid|https?://\S*(?:pubmed|nih\.gov))?[:/ ]*(\d{1,9})/?")
# The numbers by which a spreadsheet keeps the days of this century, far above any volume or issue.
_DATE_SERIALS = range(36_526, 55_000)
_PUBMED_REFERENCE = re.compile(
    r"(?P<year>[12]\d{3})[^;.:]*;(?P<volume>[^(:.]*)(?:\((?P<issue>[^)]*)\))?(?::(?P<pages>[^.]+))?"
)
_EMBASE_REFERENCE = re.compile(
    r"(?P<venue>.+?) \((?P<year>[12]\d{3})\)(?: (?P<volume>\w+)(?::(?P<issue>[^(]+?))?)?"
    r"(?: \((?P<pages>[^)]+)\)| Article Number: (?P<article_number>[^. ]+))?(?:\.| Date of|$)"
)


class Unreadable(ValueError):
    """A cell that holds something, but not a value of its field."""


def cell_value(field: str, cell: Any) -> str:
    """Return a cell as the text of a field, or raise Unreadable."""
    text = str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
    if text in _MISSING:
        return ""
    if text in _FORMULA_ERRORS:
        raise Unreadable
    if field in _READERS:
        if field != "year" and isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
            raise Unreadable
        return _READERS[field](text.translate(_FULL_WIDTH_DIGITS))
    return text


def reference_parts(text: str) -> dict[str, str]:
    """Take the fields out of PubMed's "Nature. 2022 Apr;604(7907):684-688", or Embase's like."""
    found = _PUBMED_REFERENCE.search(text) or _EMBASE_REFERENCE.match(text)
    return {field: part for field, part in found.groupdict().items() if part} if found else {}


def _whole(text: str) -> str:
    """Undo the ways in which a whole number is shown as a float, unless it has lost digits."""
    if scientific := _SCIENTIFIC.fullmatch(text):
        if len(scientific[2]) != int(scientific[3]):
            raise Unreadable
        return scientific[1] + scientific[2]
    return re.split("[.,]", text)[0] if _WHOLE_NUMBER.fullmatch(text) else text


def _ungrouped(text: str) -> str:
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text


def _year(text: str) -> str:
    year = re.search(r"(?<!\d)[12]\d{3}", _ungrouped(_whole(text)))
    # A year that is formatted as a date is taken for a number of days, and lands in 1905.
    if not year or re.fullmatch(r"1905-0[4-7]-\d\d.*|\d\d?[/.]\d\d?[/.]1905", text):
        raise Unreadable
    return year[0]


def _pages(text: str) -> str:
    # "1.23E+05" or "2.00E+03" is what became of an article's number such as 2e3.
    if slips.is_shown_as_date(text) or _SCIENTIFIC.fullmatch(text):
        raise Unreadable
    return re.sub("[‐‑−]", "-", _whole(text)).strip("- ")


def _volume_or_issue(text: str) -> str:
    text = _pages(text)
    if re.fullmatch(r"[0-9]{5}", text) and int(text) in _DATE_SERIALS:
        raise Unreadable
    return text


def _pmid(text: str) -> str:
    if not (found := _PMID.fullmatch(_ungrouped(_whole(text)))):
        raise Unreadable
    return found[1].lstrip("0")


def _checked(parse: Callable[[str], str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            return parse(text)
        except ValueError:
            raise Unreadable from None

    return read


def _doi(text: str) -> str:
    if not re.search(r"10\.\d{4}", text):
        raise Unreadable
    return unfolded(text)


def _url(text: str) -> str:
    return re.split(r"[;|\s]+(?=https?://)", unfolded(text))[0]


_READERS: dict[str, Callable[[str], str]] = {
    "year": _year,
    "volume": _volume_or_issue,
    "issue": _volume_or_issue,
    **dict.fromkeys(("pages", "first_page", "last_page", "article_number"), _pages),
    "pmid": _pmid,
    "arxiv": _checked(bare_arxiv_id),
    "preprint_doi": _checked(bare_doi),
    "doi": _doi,
    "url": _url,
    "asreview_label": _whole,
}

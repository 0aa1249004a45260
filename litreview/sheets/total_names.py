"""What a row's name says about whether it is a total."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

_WORDS = (
    r"(grand |sub-? ?)?(totals?|sums?|overall|pooled|combined|summary|mean|average)"
    r"|all (stud|trial|item|word|stimul|row)\w+|meta-?analysis"
    r"|(ins)?gesamt\w*|summe|totaal|totale|合计|合計"
)
_TOTAL = re.compile(
    rf"(({_WORDS})( (effect|estimate)( size)?| (OR|RR|HR|RD|S?MD|ES))?|sub-?totals?\b.*"
    r"|(re|fe|ee) model|(random|fixed|common)[- ]effects?( model)?)\s*(\(.*\))?:?",
    re.IGNORECASE,
)
_HINT = re.compile(rf"\b({_WORDS}|all|random|fixed)\b", re.IGNORECASE)
_MEANS = ("avg", "avg.", "group", "mittelwert", "moyenne")
_LONGEST_HINT = 40
_YEAR = re.compile(r"\b(19|20)\d\d[a-z]?\b(?<!=\d{4})(?<!= \d{4})")
# What people put under a column besides its total, and pandas' name for each.
_STATISTICS = {"median": "median", "sd": "std", "std": "std", "stdev": "std", "se": "sem"}
_STATISTICS |= {"sem": "sem", "min": "min", "minimum": "min", "max": "max", "maximum": "max"}
_STATISTICS |= {"n": "count", "count": "count"}


@dataclass(frozen=True)
class RowName:
    """A row's name. If it ``is_blank``, the text is that of the row's first cell."""

    text: str
    is_blank: bool = False

    @property
    def has_year(self) -> bool:
        """Whether it is dated, as studies are and totals are not."""
        return bool(_YEAR.search(self.text))

    @property
    def is_total(self) -> bool:
        """Whether it is just what totals are called."""
        return bool(_TOTAL.fullmatch(self.text)) and not self.has_year

    @property
    def has_hint(self) -> bool:
        """Whether it is a total's name, or holds a word of one."""
        return self.is_total or (len(self.text) <= _LONGEST_HINT and bool(_HINT.search(self.text)))

    @property
    def is_acronym(self) -> bool:
        """Whether it is one word in capitals, as trials are called TOTAL or SUM."""
        return self.text.isalpha() and self.text.isupper()

    @property
    def statistic(self) -> str | None:
        """The statistic that it names, such as "median", as pandas calls it."""
        return _STATISTICS.get(self.text.casefold().removesuffix(":"))


def may_hint(texts: "pd.Series[str]") -> "pd.Series[bool]":
    """Mark the names that are worth a closer look. Most of a long table's are not."""
    marked = [text for text in texts.unique() if _HINT.search(text) or _TOTAL.fullmatch(text)]
    return texts.isin(marked)


def summaries_among(names: Iterable[str]) -> list[str]:
    """Pick the names of means, SDs and the like from those of participants or folds.

    A mean that stands alone is all that there is, and SD without a mean may be someone's initials.
    """
    rows = [RowName(name) for name in dict.fromkeys(names)]
    means = [row.text for row in rows if row.has_hint or row.text.casefold() in _MEANS]
    others = [
        row.text
        for row in rows
        if row.statistic and (means or not (row.is_acronym and len(row.text) <= 2))
    ]
    return means + others if len(means + others) < len(rows) else others

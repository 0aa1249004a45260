"""Rows that only sum up the rows above them, recognised by their arithmetic and their name."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from litreview.sheets.column_sums import FEWEST_COLUMNS, FEWEST_ROWS, ColumnSums, Pools
from litreview.sheets.sheet import Sheet

_WORDS = (
    r"(grand |sub-? ?)?(totals?|sums?|overall|pooled|combined|summary|mean|average)"
    r"|all (stud|trial|item|word|stimul|row)\w+|gesamt\w*|summe|totaal|totale|合计|合計"
)
_TOTAL_NAME = re.compile(
    rf"(({_WORDS})( (effect|estimate)( size)?)?|sub-?totals?\b.*|(re|fe|ee) model"
    r"|(random|fixed|common)[- ]effects?( model)?)\s*(\(.*\))?:?",
    re.IGNORECASE,
)
_HINT = re.compile(rf"\b({_WORDS}|all)\b", re.IGNORECASE)
_LONGEST_HINT = 40
# What people put under a total.
_STATISTIC = re.compile(r"(sd|se|sem|st?dev|std|median|min(imum)?|max(imum)?|n|count):?", re.I)


@dataclass(frozen=True)
class Totals:
    """Sentences by row number.

    ``found`` says why a row is a total. ``doubtful`` rows may or may not be, and say why.
    ``namesakes`` are called like one, but their numbers are their own.
    """

    found: dict[int, str] = field(default_factory=dict)
    doubtful: dict[int, str] = field(default_factory=dict)
    namesakes: dict[int, str] = field(default_factory=dict)


def find_totals(
    sheet: Sheet,
    names: "pd.Series[str] | None" = None,
    *,
    counts: Collection[str] = (),
    pools: Pools | None = None,
    names_are_data: bool = False,
) -> Totals:
    """Find the totals and subtotals of a table.

    Parameters
    ----------
    names
        What each row is called, if the table says.
    counts
        The columns that any total would add up.
    pools
        Recognises a pooled estimate, which is no sum.
    names_are_data
        The names are stimuli, so that a word such as "total" proves nothing by itself.
    """
    totals = Totals()
    if len(sheet.cells) < 2:
        return totals
    sums, called = ColumnSums(sheet, counts), _Names(sheet, names)
    candidates = called.are_marked | called.are_closing | sums.could_add_up()
    for position in np.flatnonzero(candidates).tolist():
        row, name = int(sums.rows[position]), called.names[position]
        has_hint, is_unnamed = called.have_hint[position], called.are_blank[position]
        is_closing = called.are_closing[position]
        if _is_arithmetic(sums, called, position, names_are_data):
            totals.found[row] = "it is the total of rows above it"
        elif (has_hint or is_unnamed) and pools and sums.any_pooled(position, pools):
            totals.found[row] = "it is the pooled estimate of rows above it"
        elif is_closing and called.follows_total(position, sums):
            totals.found[row] = "it summarises other rows"
        elif is_unnamed and sums.repeats_few(position):
            totals.doubtful[row] = "has no name, and equals the total of the rows just above it"
        elif names_are_data or not called.are_totals[position]:
            if is_closing and called.are_totals[position] and sums.towers(position):
                totals.doubtful[row] = f"is named '{name}', and does not quite add up"
        elif _is_acronym(name) and sums.nearly_adds_up(position):
            totals.doubtful[row] = f"is named '{name}', and does not quite add up"
        elif _is_acronym(name) or ("total" in name.lower() and sums.is_too_small(position)):
            totals.namesakes[row] = f"is named '{name}', but is not the total of the rows above it"
        elif is_closing or name.lower().startswith("sub"):
            totals.found[row] = "it summarises other rows"
        elif not called.is_category(position):
            totals.doubtful[row] = f"is named '{name}'"
        if row in totals.found:
            sums.set_aside(position)
    return totals


def _is_acronym(name: str) -> bool:
    """Trials are called TOTAL or SUM, in capitals."""
    return name.isalpha() and name.isupper()


def _is_arithmetic(sums: ColumnSums, called: "_Names", position: int, names_are_data: bool) -> bool:
    """The less a row's name and place say, the more its numbers must."""
    is_unnamed, is_closing = called.are_blank[position], called.are_closing[position]
    is_total, has_hint = called.are_totals[position], called.have_hint[position]
    could_be_own = _is_acronym(called.names[position]) or (names_are_data and not is_closing)
    is_trusted = is_total and not could_be_own
    for above in sums.windows(position):
        match = sums.compare(position, above, rounded=is_trusted or is_unnamed)
        is_long = above.n_rows >= FEWEST_ROWS
        if match.counts_add_up is not None:
            is_convincing = match.counts_add_up
        elif has_hint and not (names_are_data and is_closing):
            is_convincing = match.share > 0.5
        else:
            is_convincing = match.share >= 0.5 and (is_closing or is_unnamed)
        is_named = has_hint and (not names_are_data or is_closing or (is_total and is_long))
        if is_convincing and is_named and (match.sums or match.repeats):
            return True
        if is_convincing and is_long and match.sums >= FEWEST_COLUMNS:
            return True
        # A value lies near the mean far more often by chance than near the sum.
        may_be_mean = is_total or (is_unnamed and is_closing and is_long)
        if may_be_mean and match.means >= (1 if is_trusted else FEWEST_COLUMNS):
            return True
    return False


class _Names:
    """What each row's name says about it."""

    def __init__(self, sheet: Sheet, names: "pd.Series[str] | None") -> None:
        first = sheet.cells.iloc[:, 0].map(str)
        self._given = first if names is None else names
        self.are_blank = (self._given == "").to_numpy()
        self.names: list[str] = list(self._given.where(~self.are_blank, first))
        self.are_totals = np.array([bool(_TOTAL_NAME.fullmatch(name)) for name in self.names])
        self.have_hint = self.are_totals | [
            len(name) <= _LONGEST_HINT and bool(_HINT.search(name)) for name in self.names
        ]
        if 2 * self.are_blank.sum() > len(self.names):  # Only each study's first row is named.
            self.are_blank = np.append(np.zeros(len(self.names) - 1, bool), self.are_blank[-1])
        self.are_marked = self.have_hint | self.are_blank
        self._is_first_column = names is None
        # The last row that is not a statistic under a total, and all below it.
        self.are_closing = np.zeros(len(self.names), dtype=bool)
        for position in reversed(range(len(self.names))):
            is_summary = self.are_marked[position] or _STATISTIC.fullmatch(self.names[position])
            self.are_closing[position] = is_summary or position == len(self.names) - 1
            if not is_summary:
                break

    def follows_total(self, position: int, sums: ColumnSums) -> bool:
        """Tell whether a row is a further statistic, such as "SD", under a total."""
        is_statistic = self.are_totals[position] or _STATISTIC.fullmatch(self.names[position])
        is_own = _is_acronym(self.names[position]) and self.are_totals[position]
        return bool(is_statistic) and not is_own and 0 <= sums.last_total == position - 1

    def is_category(self, position: int) -> bool:
        """A word that recurs in a column of no names is a category, such as the outcome "total"."""
        is_borrowed = self._is_first_column or self.are_blank[position]
        return is_borrowed and self.names.count(self.names[position]) > 1

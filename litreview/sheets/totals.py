"""Rows that only sum up other rows, recognised by their arithmetic and their name."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from litreview.sheets.column_sums import FEWEST_COLUMNS, FEWEST_ROWS, ColumnSums, Positions, Window
from litreview.sheets.sheet import Sheet
from litreview.sheets.total_names import RowName, may_hint

#: Given some row numbers and one more, tells whether that row is their pooled estimate.
Pools = Callable[["pd.Index[int]", int], bool]

# A column with more values than this names rows, not subgroups.
_MOST_SUBGROUPS = 20
_BY_NAME = "it summarises other rows"


@dataclass(frozen=True)
class Totals:
    """Sentences by row number.

    ``found`` says why a row is a total. ``doubtful`` rows may or may not be, and say why.
    ``kept`` rows resemble one, but are taken as data.
    """

    found: dict[int, str] = field(default_factory=dict)
    doubtful: dict[int, str] = field(default_factory=dict)
    kept: dict[int, str] = field(default_factory=dict)


def find_totals(
    sheet: Sheet,
    names: "pd.Series[str] | None" = None,
    *,
    counts: Collection[str] = (),
    pools: Pools | None = None,
    names_are_data: bool = False,
) -> Totals:
    """Find the totals and subtotals of a table: below their rows or, if there are none, above.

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
    if len(sheet.cells) < 2:
        return Totals()
    numbers = sheet.numeric_columns(counts)
    is_count = numbers.columns.isin(list(counts))

    def walk(order: slice) -> _Walk:
        sums = ColumnSums(numbers.iloc[order], is_count)
        own = None if names is None else names.iloc[order]
        return _Walk(sheet.cells.iloc[order], own, sums, pools, names_are_data)

    totals = walk(slice(None)).totals()
    if not totals.found and (headings := walk(slice(None, None, -1)).headings()):
        doubtful = {row: why for row, why in totals.doubtful.items() if row not in headings}
        return Totals(headings, doubtful, totals.kept)
    return totals


class _Walk:
    """One pass over a table's rows, in which each total is set aside as it is found."""

    def __init__(
        self,
        cells: pd.DataFrame,
        names: "pd.Series[str] | None",
        sums: ColumnSums,
        pools: Pools | None,
        names_are_data: bool,
    ) -> None:
        self.cells, self.sums, self.pools, self.names_are_data = cells, sums, pools, names_are_data
        self.has_names, first = names is not None, cells.iloc[:, 0].map(str)
        given = first if names is None else names
        self.texts = given.where(given != "", first)
        self.are_blank = (given == "").to_numpy().copy()
        if 2 * self.are_blank.sum() > len(cells):  # Only each study's first row is named.
            self.are_blank[:-1] = False
        self.are_marked = self.are_blank | may_hint(self.texts).to_numpy()
        # The table closes with its last row, and any run of totals and statistics up to that.
        end = len(cells)
        while end and (self.are_marked[end - 1] or self.name(end - 1).statistic):
            end -= 1
        self.closing_start = min(end, len(cells) - 1)

    def name(self, position: int) -> RowName:
        return RowName(self.texts.iloc[position], bool(self.are_blank[position]))

    def totals(self) -> Totals:
        """Find the totals that stand below their rows."""
        totals = Totals()
        for position, row in self._candidates():
            name = self.name(position)
            if self._adds_up(position, name):
                totals.found[row] = "it is the total of rows above it"
            elif (name.has_hint or name.is_blank) and self._is_pooled(position):
                totals.found[row] = "it is the pooled estimate of rows above it"
            elif self._is_further_statistic(position, name):
                totals.found[row] = _BY_NAME
            else:
                self._judge_unproven(position, row, name, totals)
            if row in totals.found:
                self.sums.set_aside(position)
        return totals

    def headings(self) -> dict[int, str]:
        """Find, in a table that is upside down, the totals that stood above their rows."""
        found = {}
        for position, row in self._candidates():
            if self._adds_up(position, self.name(position)):
                found[row] = "it is the total of rows below it"
                self.sums.set_aside(position)
        return found

    def _candidates(self) -> Iterator[tuple[int, int]]:
        marks = self.are_marked | self.sums.could_add_up()
        marks[self.closing_start :] = True
        return ((n, int(self.sums.rows[n])) for n in np.flatnonzero(marks).tolist())

    def _windows(self, position: int) -> list[Window]:
        windows = list(self.sums.windows(position))
        # A foot may total each subgroup, wherever its rows are.
        if position >= self.closing_start and self.are_marked[position]:
            windows += [self.sums.window_of(position, members) for members in self._subgroups]
        return [window for window in windows if window.n_rows]

    @cached_property
    def _subgroups(self) -> list[Positions]:
        body = self.cells.iloc[: self.closing_start, :_MOST_SUBGROUPS]
        codes = (pd.factorize(column)[0] for _, column in body.items())
        return [
            np.flatnonzero(own == code)
            for own in codes
            if 0 < own.max(initial=0) < min(_MOST_SUBGROUPS, len(own) / 2)
            for code in range(own.max() + 1)
        ]

    def _adds_up(self, position: int, name: RowName) -> bool:
        """The less a row's name and place say, the more its numbers must."""
        is_closing = position >= self.closing_start
        may_be_stimulus = self.names_are_data and not is_closing
        has_hint = name.has_hint and not name.has_year
        is_trusted = has_hint and not (name.is_acronym or may_be_stimulus)
        is_trusted &= name.is_total or is_closing
        for window in self._windows(position):
            match = self.sums.compare(position, window, rounded=is_trusted or name.is_blank)
            is_long = window.n_rows >= FEWEST_ROWS
            if match.counts_add_up is not None:
                is_convincing = match.counts_add_up
            elif has_hint and not (self.names_are_data and is_closing):
                is_convincing = match.share > 0.5
            else:
                is_convincing = match.share >= 0.5 and (is_closing or name.is_blank)
            is_named = has_hint and (not may_be_stimulus or (name.is_total and is_long))
            if is_convincing and is_named and (match.sums or match.repeats):
                return True
            if is_convincing and is_long and match.sums >= FEWEST_COLUMNS + name.has_year:
                return True
            # A value lies near the mean far more often by chance than near the sum.
            may_be_mean = name.is_total or is_trusted or (name.is_blank and is_closing and is_long)
            if may_be_mean and match.means >= (1 if is_trusted else FEWEST_COLUMNS):
                return True
        return False

    def _is_pooled(self, position: int) -> bool:
        rows, pools = self.sums.rows, self.pools
        return pools is not None and any(
            pools(rows[self.sums.positions(window)], rows[position])
            for window in self._windows(position)
            if window.n_rows > 1
        )

    def _is_further_statistic(self, position: int, name: RowName) -> bool:
        """Tell a closing row such as "Median" by its value, or by the total just above it."""
        if position < max(1, self.closing_start):
            return False
        if self.sums.last_total == position - 1:
            return bool(name.statistic) or (name.is_total and not name.is_acronym)
        has_rows = position >= FEWEST_ROWS
        return has_rows and bool(name.statistic and self.sums.equals(position, name.statistic))

    def _judge_unproven(self, position: int, row: int, name: RowName, totals: Totals) -> None:
        """Decide on a row whose arithmetic has not shown it to be a total."""
        sums, is_closing = self.sums, position >= self.closing_start
        named = "has no name" if name.is_blank else f"is named '{name.text}'"
        if name.is_total and not self.names_are_data and not name.is_acronym:
            if "total" in name.text.lower() and sums.is_too_small(position):
                totals.kept[row] = f"{named}, but is smaller than a row above it"
            elif is_closing or name.text.lower().startswith("sub"):
                totals.found[row] = _BY_NAME
            elif not self._is_category(name):
                totals.doubtful[row] = named
            return
        windows = self._windows(position)
        matches = [sums.compare(position, window, rounded=False) for window in windows]
        adds_up_few = any(match.share == 1 and match.sums > FEWEST_COLUMNS for match in matches)
        is_suspect = not name.has_year and (
            name.is_total or (is_closing and (name.has_hint or name.is_blank))
        )
        if name.is_blank and adds_up_few:
            totals.doubtful[row] = f"{named}, and equals the total of the rows just above it"
        elif is_suspect and self._nearly_adds_up(position, name, windows):
            totals.doubtful[row] = f"{named}, and may be a total that does not quite add up"
        elif (
            is_closing
            and not name.has_year
            and position >= FEWEST_ROWS
            and self._is_pooled(position)
        ):
            totals.doubtful[row] = f"{named}, and equals the pooled estimate of the rows above it"
        elif name.is_total:
            totals.kept[row] = f"{named}, but is not the total of the rows above it"
        elif adds_up_few:
            totals.kept[row] = "equals the total of the two rows above it, which may be chance"

    def _nearly_adds_up(self, position: int, name: RowName, windows: list[Window]) -> bool:
        if self.names_are_data:
            return position >= self.closing_start and name.has_hint and self.sums.towers(position)
        return any(self.sums.nearly_adds_up(position, window) for window in windows)

    def _is_category(self, name: RowName) -> bool:
        """A word that recurs in a column of no names is a category, such as the outcome "total"."""
        return (name.is_blank or not self.has_names) and (self.texts == name.text).sum() > 1

"""The arithmetic of totals: how one row's numbers compare with those of the rows above it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from litreview.sheets.sheet import Sheet

#: Without a name that says so, a total must have this many rows above and columns that match.
FEWEST_ROWS, FEWEST_COLUMNS = 3, 2

Values = NDArray[np.float64]
#: Given some row numbers and one more, tells whether that row is their pooled estimate.
Pools = Callable[["pd.Index[int]", int], bool]


@dataclass(frozen=True)
class Window:
    """Rows that a total may cover: those from ``start``, without the totals among them."""

    start: int
    n_rows: int
    total: Values


@dataclass(frozen=True)
class Match:
    """How a row compares with a window. ``sums`` and ``means`` count the columns that match."""

    sums: int
    means: int
    #: The share of the row's numbers that are sums.
    share: float
    #: The window is one row, and this is a copy of it.
    repeats: bool
    #: None if the row has no counts.
    counts_add_up: bool | None


class ColumnSums:
    """A table's numbers and their running totals, walked from the top."""

    def __init__(self, sheet: Sheet, counts: Collection[str]) -> None:
        self.rows = sheet.cells.index
        columns = sheet.numeric_columns(counts)
        self.values = columns.to_numpy(float)  # (n_rows, n_columns), NaN where there is no number
        self.is_count = columns.columns.isin(list(counts))
        self.last_total = -1
        self._is_data = np.ones(len(self.rows), dtype=bool)
        self._running = np.vstack([np.zeros(columns.shape[1]), np.nancumsum(self.values, axis=0)])
        self._of_totals = np.zeros(columns.shape[1])
        self._n_totals = 0
        # A blank row or a heading starts a group.
        starts = np.flatnonzero(np.diff(self.rows, prepend=-1) > 1)
        self._group_start = starts[np.searchsorted(starts, np.arange(len(self.rows)), "right") - 1]
        self._unit = _last_digit(self.values).min(axis=0, initial=1)
        self._spread = columns.astype(float).clip(-1e150, 1e150).std().to_numpy()

    def could_add_up(self) -> NDArray[np.bool_]:
        """Mark the rows whose counts are at least those of the three above them together."""
        counts, running = self.values[:, self.is_count], self._running[:, self.is_count]
        marks = np.zeros(len(counts), dtype=bool)
        above = running[FEWEST_ROWS:-1] - running[: -FEWEST_ROWS - 1]
        marks[FEWEST_ROWS:] = self.is_count.any() & (counts[FEWEST_ROWS:] >= above).all(axis=1)
        # A grand total follows a subtotal, which may be no smaller.
        return marks | np.concatenate([[False], marks[:-1]])

    def set_aside(self, position: int) -> None:
        """Take a row as a total, which no later total counts."""
        self._is_data[position], self.last_total = False, position
        self._of_totals += np.nan_to_num(self.values[position])
        self._n_totals += 1

    def windows(self, position: int) -> Iterator[Window]:
        """Yield the rows since the last total, since the last blank row, and since the top."""
        after_total = self.last_total + 1
        for start in {after_total, max(after_total, int(self._group_start[position]))}:
            if start < position:
                total = self._running[position] - self._running[start]
                yield Window(start, position - start, total)
        if self._n_totals:
            total = self._running[position] - self._of_totals
            yield Window(0, position - self._n_totals, total)

    def compare(self, position: int, above: Window, *, rounded: bool) -> Match:
        """Compare a row with a window. With ``rounded``, the cells may hide further digits."""
        own = self.values[position]
        is_filled, has_rows = np.isfinite(own), above.n_rows > 1
        rounded = rounded and has_rows
        half_digit = np.where(self._unit < 1, self._unit / 2, 0) + 1e-12 * abs(own)
        if rounded:
            half_digit = np.where(self.is_count, 0, _last_digit(own, self._unit) / 2)
        slack = half_digit + rounded * (self._unit < 1) * self._unit * np.sqrt(above.n_rows) / 2
        is_equal = abs(own - above.total) <= slack + 1e-12 * abs(own)
        is_mean = abs(own - above.total / max(above.n_rows, 1)) <= half_digit + 1e-12 * abs(own)
        is_mean &= half_digit < self._spread / 10
        n_filled = is_filled.sum()
        counts_given = is_filled & self.is_count
        sums = self._telling(position, above, is_equal) if is_equal.any() and has_rows else 0
        return Match(
            sums=sums,
            means=int(is_mean.sum()) if has_rows and 2 * is_mean.sum() > n_filled else 0,
            share=is_equal.sum() / max(n_filled, 1),
            repeats=not has_rows and is_equal.sum() == n_filled >= FEWEST_COLUMNS,
            counts_add_up=bool(is_equal[counts_given].all()) if counts_given.any() else None,
        )

    def any_pooled(self, position: int, pools: Pools) -> bool:
        """Tell whether a row is the pooled estimate of some window."""
        return any(
            pools(self.rows[self._positions(position, above)], self.rows[position])
            for above in self.windows(position)
            if above.n_rows > 1
        )

    def repeats_few(self, position: int) -> bool:
        """Tell whether all of a row's numbers add up two rows, too few to be sure by."""
        n_filled = np.isfinite(self.values[position]).sum()
        return any(
            self.compare(position, above, rounded=False).sums == n_filled > FEWEST_COLUMNS
            for above in self.windows(position)
        )

    def nearly_adds_up(self, position: int) -> bool:
        """Tell whether a row's counts are within a fifth of a sum, as a stale total's are."""
        own = self.values[position, self.is_count]
        return bool(np.isfinite(own).any()) and any(
            not (abs(own - above.total[self.is_count]) > above.total[self.is_count] / 5).any()
            for above in self.windows(position)
            if above.n_rows > 1
        )

    def is_too_small(self, position: int) -> bool:
        """Tell whether a row has a smaller count than the row of data above it, as no sum has."""
        above = np.flatnonzero(self._is_data[:position])[-1:]
        return bool((self.values[position] < self.values[above])[:, self.is_count].any())

    def towers(self, position: int) -> bool:
        """Tell whether each of a row's numbers is several times any above it."""
        own = self.values[position]
        above = np.nan_to_num(abs(self.values[:position][self._is_data[:position]]))
        is_filled = np.isfinite(own)
        return bool(is_filled.any() and (abs(own) > 3 * above.max(0, initial=0))[is_filled].all())

    def _positions(self, position: int, above: Window) -> NDArray[np.intp]:
        return above.start + np.flatnonzero(self._is_data[above.start : position])

    def _telling(self, position: int, above: Window, is_equal: NDArray[np.bool_]) -> int:
        """Count the matching columns, less those that match trivially or copy another."""
        rows = np.append(self._positions(position, above), position)
        columns = np.nan_to_num(self.values[np.ix_(rows, np.flatnonzero(is_equal))])
        steps = np.diff(columns, axis=0)
        # Row numbers and onsets run 0, 1, 2, 3, and one value among zeros is its own sum.
        is_sequence = np.isclose(steps, steps[0]).all(axis=0) & (len(rows) > FEWEST_ROWS)
        is_telling = ~is_sequence & (np.count_nonzero(columns[:-1], axis=0) > 1)
        return len({column.tobytes() for column in columns.T[is_telling]})


def _last_digit(values: Values, finest: Any = 0.0) -> Values:
    """Return the size of each value's last decimal place, from 1 down, and at least ``finest``."""
    sizes = np.full(values.shape, 1e-9)
    with np.errstate(all="ignore"):
        for decimals in range(8, -1, -1):
            sizes[~(abs(values.round(decimals) - values) > 1e-12)] = 10.0**-decimals
    return np.maximum(sizes, finest)

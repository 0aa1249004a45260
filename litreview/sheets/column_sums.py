"""The arithmetic of totals: how one row's numbers compare with those of the rows before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

#: Without a name that says so, a total must cover this many rows and match in this many columns.
FEWEST_ROWS, FEWEST_COLUMNS = 3, 2

Values = NDArray[np.float64]
Positions = NDArray[np.intp]


@dataclass(frozen=True)
class Window:
    """Rows that a total may cover: those ``among`` that are no totals themselves."""

    among: range | Positions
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
    """A table's numbers and their running totals, walked from its first row.

    ``numbers`` has NaN where a cell holds none, and ``is_count`` marks its columns of counts.
    """

    def __init__(self, numbers: pd.DataFrame, is_count: NDArray[np.bool_]) -> None:
        self.rows, self.values, self.is_count = numbers.index, numbers.to_numpy(float), is_count
        self.last_total = -1
        self._is_data = np.ones(len(self.rows), dtype=bool)
        self._running = np.vstack([np.zeros(len(is_count)), np.nancumsum(self.values, axis=0)])
        self._of_totals = np.zeros(len(is_count))
        self._n_totals = 0
        # A blank row or a heading starts a group.
        starts = np.flatnonzero(np.append(True, abs(np.diff(self.rows)) > 1))
        self._group_start = starts[np.searchsorted(starts, np.arange(len(self.rows)), "right") - 1]
        self._unit = _last_digit(self.values).min(axis=0, initial=1)
        self._spread = numbers.astype(float).clip(-1e150, 1e150).std().to_numpy()

    def could_add_up(self) -> NDArray[np.bool_]:
        """Mark the rows whose counts are at least those of the two before them together."""
        counts, running = self.values[:, self.is_count], self._running[:, self.is_count]
        marks = np.zeros(len(counts), dtype=bool)
        marks[2:] = self.is_count.any() & (counts[2:] >= running[2:-1] - running[:-3]).all(axis=1)
        # A grand total follows a subtotal, which may be no smaller.
        return marks | np.append(False, marks[:-1])

    def set_aside(self, position: int) -> None:
        """Take a row as a total, which no later total counts."""
        self._is_data[position], self.last_total = False, position
        self._of_totals += np.nan_to_num(self.values[position])
        self._n_totals += 1

    def windows(self, position: int) -> Iterator[Window]:
        """Yield the rows since the last total, since the last blank row, and since the first."""
        after_total = self.last_total + 1
        for start in {after_total, max(after_total, int(self._group_start[position]))}:
            if start < position:
                total = self._running[position] - self._running[start]
                yield Window(range(start, position), position - start, total)
        if self._n_totals:
            total = self._running[position] - self._of_totals
            yield Window(range(position), position - self._n_totals, total)

    def window_of(self, position: int, members: Positions) -> Window:
        """Return those of a subgroup's ``members`` that come before a row."""
        among = members[(members < position) & self._is_data[members]]
        return Window(among, len(among), np.nansum(self.values[among], axis=0))

    def positions(self, window: Window) -> Positions:
        """Return the positions of a window's rows."""
        among = np.asarray(window.among, dtype=np.intp)
        return among[self._is_data[among]]

    def compare(self, position: int, window: Window, *, rounded: bool) -> Match:
        """Compare a row with a window. With ``rounded``, the cells may hide further digits."""
        own = self.values[position]
        is_filled, has_rows = np.isfinite(own), window.n_rows > 1
        rounded = rounded and has_rows
        has_decimals = self._unit < 1
        slack = self._half_digit(position) if rounded else np.where(has_decimals, self._unit / 2, 0)
        hidden = self._unit * np.sqrt(window.n_rows) / 2 if rounded else 0
        is_equal = _near(own, window.total, slack + np.where(has_decimals, hidden, 0))
        is_mean = _near(own, window.total / max(window.n_rows, 1), slack)
        is_mean &= slack < self._spread / 10
        n_filled, counts_given = is_filled.sum(), is_filled & self.is_count
        return Match(
            sums=self._telling(position, window, is_equal) if has_rows and is_equal.any() else 0,
            means=int(is_mean.sum()) if has_rows and 2 * is_mean.sum() > n_filled else 0,
            share=is_equal.sum() / max(n_filled, 1),
            repeats=not has_rows and is_equal.sum() == n_filled >= FEWEST_COLUMNS,
            counts_add_up=bool(is_equal[counts_given].all()) if counts_given.any() else None,
        )

    def equals(self, position: int, statistic: str) -> bool:
        """Tell whether each of a row's numbers is this statistic of the rows before it."""
        own = self.values[position]
        is_filled, before = np.isfinite(own), self.values[:position][self._is_data[:position]]
        found = [pd.Series(column).agg(statistic) for column in before.T[is_filled]]
        slack = self._half_digit(position)[is_filled]
        return bool(found) and bool(_near(own[is_filled], np.array(found), slack).all())

    def nearly_adds_up(self, position: int, window: Window) -> bool:
        """Tell whether a row's counts are within a fifth of a sum, as a stale total's are."""
        own, total = self.values[position, self.is_count], window.total[self.is_count]
        is_given = window.n_rows > 1 and np.isfinite(own).any()
        return bool(is_given and not (abs(own - total) > total / 5).any())

    def is_too_small(self, position: int) -> bool:
        """Tell whether a row has a smaller count than the row of data before it, as no sum has."""
        before = np.flatnonzero(self._is_data[:position])[-1:]
        return bool((self.values[position] < self.values[before])[:, self.is_count].any())

    def towers(self, position: int) -> bool:
        """Tell whether each of a row's numbers is several times any before it."""
        own = self.values[position]
        before = np.nan_to_num(abs(self.values[:position][self._is_data[:position]]))
        is_filled = np.isfinite(own)
        return bool(is_filled.any() and (abs(own) > 3 * before.max(0, initial=0))[is_filled].all())

    def _half_digit(self, position: int) -> Values:
        return np.where(self.is_count, 0, _last_digit(self.values[position], self._unit) / 2)

    def _telling(self, position: int, window: Window, is_equal: NDArray[np.bool_]) -> int:
        """Count the matching columns, less those that match trivially or copy another."""
        rows = np.append(self.positions(window), position)
        columns = np.nan_to_num(self.values[np.ix_(rows, np.flatnonzero(is_equal))])
        steps = np.diff(columns, axis=0)
        # Row numbers and onsets run 0, 1, 2, 3, and one value among zeros is its own sum.
        is_sequence = np.isclose(steps, steps[0]).all(axis=0) & (len(rows) > FEWEST_ROWS)
        is_telling = ~is_sequence & (np.count_nonzero(columns[:-1], axis=0) > 1)
        return len({column.tobytes() for column in columns.T[is_telling]})


def _near(own: Values, other: Values, slack: Values) -> NDArray[np.bool_]:
    return abs(own - other) <= slack + 1e-12 * abs(own)


def _last_digit(values: Values, finest: Any = 0.0) -> Values:
    """Return the size of each value's last decimal place, from 1 down, and at least ``finest``."""
    sizes = np.full(values.shape, 1e-9)
    with np.errstate(all="ignore"):
        for decimals in range(8, -1, -1):
            sizes[~(abs(values.round(decimals) - values) > 1e-12)] = 10.0**-decimals
    return np.maximum(sizes, finest)

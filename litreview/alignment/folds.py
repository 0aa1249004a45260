"""Folds that hold out whole items, passages, runs or stretches of time."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from litreview.errors import LitreviewError

Rows = NDArray[np.intp]
#: The training rows and the held-out rows.
Split = tuple[Rows, Rows]

_BLOCKS = 20


class Training(NamedTuple):
    """The rows that train for a fold, and its inner splits as positions among them."""

    rows: Rows
    splits: list[Split]


@dataclass(frozen=True)
class Folds:
    """Blocks of rows. ``withheld[k]`` is block k with its gap: all that may not train for it."""

    blocks: list[Rows]
    withheld: list[Rows]

    def __len__(self) -> int:
        return len(self.blocks)

    @property
    def rows(self) -> Rows:
        """Every row that is scored."""
        return np.sort(np.concatenate(self.blocks))

    def outer(self, fold: int) -> Split:
        """Return the rows that train for a fold and the rows that test it."""
        return np.setdiff1d(self.rows, self.withheld[fold]), self.blocks[fold]

    def inner(self, fold: int) -> list[Split]:
        """Hold out each other block in turn. Rows are positions among the fold's training rows."""
        train, _ = self.outer(fold)
        splits = [
            (np.flatnonzero(~np.isin(train, withheld)), np.flatnonzero(np.isin(train, block)))
            for block, withheld in zip(self.blocks, self.withheld, strict=True)
        ]
        return [split for split in splits if len(split[1])]

    def fits(self) -> list[tuple[Training, Rows]]:
        """Return all that each fold may learn from, and the rows that test it."""
        return [
            (Training(self.outer(fold)[0], self.inner(fold)), block)
            for fold, block in enumerate(self.blocks)
        ]


def item_folds(
    groups: NDArray[np.integer],
    n_folds: int,
    *,
    split: Literal["grouped", "interleaved", "shuffled"] = "grouped",
    seed: int = 0,
    classes: NDArray[np.integer] | None = None,
) -> Folds:
    """Split rows that are not a time series. ``groups`` (n_rows,) labels each row's passage.

    "grouped" deals whole groups at random; the other two ignore groups. ``classes`` (n_rows,) are
    spread evenly over the folds.
    """
    n_rows = len(groups)
    units = np.unique(groups, return_inverse=True)[1] if split == "grouped" else np.arange(n_rows)
    n_units = int(units.max()) + 1
    if n_units < n_folds:
        raise LitreviewError(f"{n_folds} folds need {n_folds} passages or items, not {n_units}.")
    order = np.arange(n_units)
    if split != "interleaved":
        order = np.random.default_rng(seed).permutation(n_units)
    if classes is not None:
        order = np.lexsort([order, classes[np.unique(units, return_index=True)[1]]]).argsort()
    blocks = [np.flatnonzero(order[units] % n_folds == fold) for fold in range(n_folds)]
    return _checked(Folds(blocks, blocks))


def series_folds(
    runs: NDArray[np.integer], n_folds: int, *, gap: int, scored: Rows | None = None
) -> Folds:
    """Split a time series whose consecutive rows are labelled by ``runs`` (n_rows,).

    Whole runs are held out if there are enough; otherwise contiguous blocks, with ``gap`` rows
    of the same run withheld on each side. Rows outside ``scored`` neither train nor test.
    """
    if gap < 0:
        raise LitreviewError(f"A gap is a number of rows from 0 up, not {gap}.")
    runs = np.asarray(runs)
    scored = np.arange(len(runs))[slice(None) if scored is None else scored]
    labels, sizes = np.unique(runs[scored], return_counts=True)
    if len(labels) >= n_folds:
        dealt: list[list[int]] = [[] for _ in range(n_folds)]
        totals = np.zeros(n_folds, dtype=int)
        for position in np.argsort(-sizes, kind="stable"):  # Longest first evens the folds out.
            dealt[totals.argmin()].append(labels[position])
            totals[totals.argmin()] += sizes[position]
        blocks = [scored[np.isin(runs[scored], group)] for group in dealt]
        return _checked(Folds(blocks, blocks))
    blocks = np.array_split(scored, n_folds)
    withheld = []
    for block in blocks:
        near = np.clip(block[:, None] + np.arange(-gap, gap + 1), 0, len(runs) - 1)
        withheld.append(np.unique(near[runs[near] == runs[block, None]]))
    return _checked(Folds(blocks, withheld))


def jackknife_blocks(groups: NDArray[np.integer], *, seed: int = 0) -> tuple[Rows, Rows]:
    """Deal whole groups into up to 20 blocks, to leave out in turn, and into two halves.

    Returns each row's block and its half. The halves split each block.
    """
    units = np.unique(groups, return_inverse=True)[1]
    n_units = int(units.max()) + 1
    if n_units < 3:
        raise LitreviewError(f"An interval needs 3 passages or items, not {n_units}.")
    rounds, blocks = np.divmod(np.random.default_rng(seed).permutation(n_units)[units], _BLOCKS)
    return blocks, (rounds + blocks) % 2


def leaving_out(blocks: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Mark all rows, and then all but each block's: (1 + n_blocks, n_rows)."""
    return np.asarray(blocks != np.arange(-1, blocks.max() + 1)[:, None])


def _checked(folds: Folds) -> Folds:
    if len(folds) < 3:
        raise LitreviewError("Three folds are the fewest: one tests, and two more choose alphas.")
    smallest = min(map(len, folds.blocks))
    if smallest < 3:
        raise LitreviewError(
            f"With {len(folds)} folds, one holds {smallest} rows and a correlation needs 3. "
            "Use fewer folds."
        )
    if any(len(train) < 2 for fold in range(len(folds)) for train, _ in folds.inner(fold)):
        raise LitreviewError("The gaps leave no rows to train on. Use a smaller gap or more folds.")
    return folds

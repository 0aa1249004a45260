"""The products Z'Z and Z'Y of a design over any of the row sets that cross-validation uses.

The rows are cut into cells, which no set divides. One pass over them gives each cell's moments,
and those of a training set are then a sum of cells.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.design import decompose, gram
from litreview.alignment.eigenbasis import Eigenbasis
from litreview.alignment.folds import Rows
from litreview.products import linear

# With fewer rows for each, chance alone would put much of some direction into one split.
_STRONG_DIRECTIONS, _ROWS_PER_DIRECTION = 128, 16


@dataclass(frozen=True)
class Product:
    """Multiplies by Z'Z over some rows: by the Gram ``matrix`` of many, or few ``rows`` twice."""

    matrix: Tensor | None  # (n_columns, n_columns)
    rows: Tensor  # (n_rows, n_columns)

    def times(self, vectors: Tensor) -> Tensor:
        """Map (n_vectors, n_columns) to the same shape."""
        if self.matrix is None:
            return self._by_rows(vectors)
        product = linear(vectors, self.matrix)
        return product.add_(self._by_rows(vectors)) if len(self.rows) else product

    def _by_rows(self, vectors: Tensor) -> Tensor:
        return linear(linear(vectors, self.rows), self._columns)

    @cached_property
    def _columns(self) -> Tensor:
        """A product would otherwise copy the transpose each time."""
        return self.rows.T.contiguous()


class Moments:
    """A design (n_rows, n_columns) whose columns are near zero on average, and its row ``sets``.

    Its first ``n_features`` columns are features. Any others only adjust them.
    """

    def __init__(self, design: Tensor, sets: Sequence[Rows], n_features: int) -> None:
        self.design, self.n_features, self._sets = design, n_features, sets
        is_member = np.zeros((len(design), len(sets)), dtype=bool)
        for number, rows in enumerate(sets):
            is_member[rows, number] = True
        patterns = np.packbits(is_member, axis=1)
        self._cell_of_row = np.unique(patterns, axis=0, return_inverse=True)[1]
        self.rows = np.flatnonzero(is_member.any(axis=1))
        self.cells = [
            np.flatnonzero(self._cell_of_row == cell) for cell in range(self._cell_of_row.max() + 1)
        ]
        self._grams: dict[int, Tensor] = {}
        self._products: dict[bytes, Product] = {}

    @cached_property
    def in_float64(self) -> "Moments":
        """The same, for problems that are too ill-conditioned for float32."""
        precise = Moments(self.design.double(), self._sets, self.n_features)
        precise.eigenbasis = self.eigenbasis  # It need not be exact.
        return precise

    @cached_property
    def eigenbasis(self) -> Eigenbasis:
        """That of all rows."""
        features = slice(self.n_features)
        return Eigenbasis.of_gram(self._total[features, features], len(self.rows))

    @cached_property
    def sums(self) -> Tensor:
        """Each cell's sum of rows, (n_cells, n_columns), in float64."""
        return torch.stack([self.design[rows].sum(0) for rows in self.cells]).double()

    @cached_property
    def squares(self) -> Tensor:
        """Each cell's sum of squared rows, (n_cells, n_columns), in float64."""
        return torch.stack([self.design[rows].square().sum(0) for rows in self.cells]).double()

    @cached_property
    def strong_moments(self) -> Tensor:
        """Each cell's U'U, where U is the rows in the strongest directions, whitened, and ones."""
        count = max(1, min(_STRONG_DIRECTIONS, len(self.rows) // _ROWS_PER_DIRECTION))
        vectors = self.eigenbasis.vectors[:count].to(self.design)
        rows = linear(self.design[:, : vectors.shape[1]], vectors).double()
        rows -= rows[self.rows].mean(0)
        spectrum = decompose(gram(rows[self.rows].T) / len(self.rows))
        varies = spectrum.values > 1e-10 * spectrum.values[-1]
        rows = rows @ (spectrum.vectors[:, varies] * spectrum.values[varies].rsqrt())
        rows = torch.nn.functional.pad(rows, (0, 1), value=1)
        return torch.stack([gram(rows[cell].T) for cell in self.cells])

    def least_share(self, sets: Sequence[Rows]) -> float:
        """Return the least variance, with all rows' as 1, that any of the sets has in any one
        feature or along any strong direction.
        """
        members = self.membership(sets)
        sums = torch.tensordot(members, self.strong_moments, 1)
        means = sums / sums[:, -1:, -1:]
        covariances = (means - means[:, :, -1:] * means[:, -1:])[:, :-1, :-1]
        of_directions = torch.linalg.eigvalsh(covariances).flatten()

        variances = self.variances(torch.cat([members, self.membership([self.rows])]))
        variances = variances[:, : self.n_features]
        of_features = (variances[:-1] / variances[-1])[:, variances[-1] > 0].flatten()
        return float(torch.cat([of_directions, of_features, of_features.new_ones(1)]).min())

    def variances(self, members: Tensor) -> Tensor:
        """Return each column's variance (n_sets, n_columns) in sets of that ``membership``."""
        counts = members @ members.new_tensor([len(cell) for cell in self.cells])[:, None]
        return members @ self.squares / counts - (members @ self.sums / counts) ** 2

    def prepare(self) -> None:
        """Compute now what every fold will ask for."""
        _ = self.sums, self.squares
        _ = None if self._are_few(self.rows) else self._total

    def membership(self, sets: Sequence[Rows]) -> Tensor:
        """Mark the cells of each set with 1: (n_sets, n_cells), in float64."""
        marks = np.zeros((len(sets), len(self.cells)))
        for number, rows in enumerate(sets):
            marks[number, self._cell_of_row[rows]] = 1
        return torch.as_tensor(marks, device=self.design.device)

    def of_held_out(self, rows: Rows) -> Product:
        """Return the product over a split's held-out rows or its gap, which most folds share."""
        key = rows.tobytes()
        if key not in self._products:
            large, rest = self._divided(rows)
            matrix = sum(map(self._gram, large[1:]), self._gram(large[0])) if large else None
            self._products[key] = Product(matrix, self.design[rest])
        return self._products[key]

    def of_training(self, rows: Rows) -> Product:
        """Return the product over a fold's training rows."""
        if self._are_few(rows):
            return Product(None, self.design[rows])
        large, rest = self._divided(np.setdiff1d(self.rows, rows, assume_unique=True))
        matrix = gram(self.design[rest].T).neg_() if len(rest) else torch.zeros_like(self._total)
        for cell in large:
            matrix -= self._gram(cell)
        return Product(matrix.add_(self._total), self.design[:0])

    @cached_property
    def _total(self) -> Tensor:
        large, rest = self._divided(self.rows)
        total = gram(self.design[rest].T)
        for cell in large:
            total += self._gram(cell)
        return total

    def _gram(self, cell: int) -> Tensor:
        if cell not in self._grams:
            self._grams[cell] = gram(self.design[self.cells[cell]].T)
        return self._grams[cell]

    def _divided(self, rows: Rows) -> tuple[list[int], Rows]:
        """Return the cells among some rows that are worth a Gram matrix, and the other rows."""
        cells = self._cell_of_row[rows]
        large = [int(cell) for cell in np.unique(cells) if not self._are_few(self.cells[cell])]
        return large, rows[~np.isin(cells, large)]

    def _are_few(self, rows: Rows) -> bool:
        return 2 * len(rows) < self.design.shape[1]

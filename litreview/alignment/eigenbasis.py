"""The eigenbasis of all rows, which guides the iterative solver."""

from dataclasses import dataclass, field

import torch
from torch import Tensor

from litreview.alignment.design import decompose
from litreview.products import linear

# Folds want nearly the same numbers of eigenvectors, and share them when rounded up to this.
_RANK_STEP = 32
_WIDEST_RANGE = 1e5


@dataclass(frozen=True, eq=False)
class Eigenbasis:
    """The eigenvalues (rank,) of the features' Z'Z for one row, largest first, and their vectors.

    ``vectors`` is (rank, n_features).
    """

    values: Tensor
    vectors: Tensor
    _leading: dict[tuple[int, torch.dtype], tuple[Tensor, Tensor]] = field(default_factory=dict)

    @classmethod
    def of_gram(cls, matrix: Tensor, n_rows: int) -> "Eigenbasis":
        """Decompose the Z'Z of that many rows."""
        found = decompose(matrix.float())
        return cls(found.values.flip(0) / n_rows, found.vectors.T.flip(0).contiguous())

    @property
    def is_resolved(self) -> bool:
        """Whether its typical eigenvalues stand above the rounding of the largest, in float32."""
        return bool(self.values[0] <= _WIDEST_RANGE * self.values[len(self.values) // 4])

    def leading(self, least: int, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
        """Return ``least`` or a few more of the first eigenvectors, as rows and as columns."""
        rank = min(-(-least // _RANK_STEP) * _RANK_STEP, len(self.vectors))
        if (rank, dtype) not in self._leading:
            vectors = self.vectors[:rank].to(dtype)
            self._leading[rank, dtype] = vectors, vectors.T.contiguous()
        return self._leading[rank, dtype]

    def rotated(self, features: Tensor) -> Tensor:
        """Express vectors (..., n_features) in this basis."""
        return linear(features.to(self.vectors), self.vectors)

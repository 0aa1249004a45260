"""Turning features into one fold's design. Whatever is fitted sees only its training rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from litreview.alignment.design import RANKING_CONDITION, decompose, gram
from litreview.alignment.folds import Rows
from litreview.alignment.timing import add_delays

# A unit that varies by less than this share of its size shows only float32 rounding.
_LEAST_VARIATION = 1e-5
# As a share of the largest. Below it, a direction among confounds is only rounding.
_LEAST_SINGULAR_VALUE = 1e-6


@dataclass(frozen=True)
class Preparation:
    """The steps between features (n_rows, n_features) and a design, in the order of the fields."""

    confounds: Tensor | None = None  # (n_rows, n_confounds), regressed out of the features
    standardise: bool = True
    width: int | None = None
    delays: Sequence[int] = ()
    runs: NDArray[np.integer] | None = None

    def apply(self, features: Tensor, train: Rows) -> Tensor:
        """Return the design for all rows."""
        values = features.to(torch.float64, copy=True)
        shares = values.new_zeros(len(values))  # Means as products with these copy no rows.
        shares[train] = 1 / len(train)
        mean = shares @ values
        variance = shares @ values.sub_(mean).square()
        size = (variance + mean.square()).sqrt()
        if self.confounds is not None:
            values = _residuals(values, self.confounds.to(values), train)
            variance = shares @ values.square()
        spread = variance.sqrt()
        varies = spread > _LEAST_VARIATION * size
        values *= torch.where(varies, 1 / spread if self.standardise else 1.0, 0.0)
        if self.width is not None and self.width < values.shape[1]:
            values = _principal_components(values, train, self.width, features.dtype)
        design = values.to(features.dtype)
        return design if self.runs is None else add_delays(design, self.delays, self.runs)


def independent_columns(confounds: Tensor, train: Rows) -> int:
    """Count the dimensions that regressing out ``confounds`` takes from the training rows."""
    scaled = Preparation().apply(confounds.double(), train)[train]
    return int(torch.linalg.matrix_rank(scaled, rtol=_LEAST_SINGULAR_VALUE))


def _residuals(values: Tensor, confounds: Tensor, train: Rows) -> Tensor:
    scaled = Preparation().apply(confounds, train)
    coefficients = torch.linalg.pinv(scaled[train], rtol=_LEAST_SINGULAR_VALUE) @ values[train]
    residuals: Tensor = values - scaled @ coefficients
    return residuals


def _principal_components(values: Tensor, train: Rows, width: int, dtype: torch.dtype) -> Tensor:
    if values.shape[1] <= len(train):
        rounded = values.to(dtype)
        spectrum = decompose(gram(rounded[train].T))
        least, most = spectrum.values[-width], spectrum.values[-1]
        if dtype != torch.float64 and most > RANKING_CONDITION * least:
            return _principal_components(values, train, width, torch.float64)
        return rounded @ spectrum.vectors[:, -width:].to(dtype)
    fitted = values[train]
    spectrum = decompose(gram(fitted))
    kept = spectrum.values[-width:] > 1e-12 * spectrum.values[-1]
    axes = spectrum.vectors[:, -width:] * torch.where(kept, spectrum.values[-width:].rsqrt(), 0.0)
    return values @ (fitted.T @ axes)

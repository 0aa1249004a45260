"""Turning features into one fold's design. Whatever is fitted sees only its training rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from litreview.alignment.design import RANKING_CONDITION, decompose, gram
from litreview.alignment.folds import Rows
from litreview.alignment.scaling import Scaler
from litreview.alignment.timing import add_delays, require_whole_delays
from litreview.errors import LitreviewError
from litreview.tensors import Array, as_tensor, like


@dataclass(frozen=True)
class Preparation:
    """The steps between features (n_rows, n_features) and a design, in the order of the fields.

    Attributes
    ----------
    confounds : (n_rows, n_confounds)
        They are regressed out of the features.
    standardise
        Whether each feature is given a variance of one.
    width
        The number of principal components to keep.
    delays, runs
        Each delay, in rows, gives a copy of the features. ``runs`` (n_rows,) labels each row's run.
    silence_is_zero
        A delay can reach back before its run began. If True, it finds features of zero there,
        which is what sums over words are in silence. If False, it finds the training mean.
    """

    confounds: Array | None = None
    standardise: bool = True
    width: int | None = None
    delays: Sequence[int] = ()
    runs: NDArray[np.integer] | None = None
    silence_is_zero: bool = True

    def __post_init__(self) -> None:
        if self.width is not None and not (isinstance(self.width, Integral) and self.width > 0):
            raise LitreviewError(f"'width' is a whole number of components, not {self.width}.")
        if (self.runs is None) != (not len(self.delays)):
            raise LitreviewError(
                "'delays' and 'runs' go together. For one unbroken recording, give runs of zeros."
            )
        require_whole_delays(self.delays)
        if self.confounds is not None:
            confounds = as_tensor(self.confounds)
            if confounds.ndim != 2 or not confounds.isfinite().all():
                raise LitreviewError(
                    "'confounds' must be (n_rows, n_confounds), with no missing or infinite values."
                )

    def require_rows(self, n_rows: int) -> None:
        """Refuse confounds or runs that are for another number of rows."""
        for name, given in (("confounds", self.confounds), ("runs", self.runs)):
            if given is not None and len(given) != n_rows:
                raise LitreviewError(f"'{name}' has {len(given)} rows, and the data {n_rows}.")

    def narrows(self, width: int) -> bool:
        """Tell whether features of a width are reduced to their principal components."""
        return self.width is not None and self.width < width

    def n_columns(self, width: int) -> int:
        """Count the columns of the design that features of a width give."""
        return min(width, self.width or width) * (1 if self.runs is None else len(self.delays))

    def scaler(self, features: Tensor) -> Scaler:
        """Return what fits the first two steps."""
        confounds = None if self.confounds is None else as_tensor(self.confounds)
        return Scaler(features, confounds, standardise=self.standardise)

    def apply(self, features: Array, train: Rows) -> Array:
        """Return the design for all rows, with each step fitted on the rows ``train``."""
        return like(features, self.design(as_tensor(features), train))

    def design(self, features: Tensor, train: Rows) -> Tensor:
        """Do ``apply`` to a tensor."""
        self.require_rows(len(features))
        scaler = self.scaler(features)
        scaling = scaler.fit(train)
        values, silence = scaler.apply(scaling), -scaling.offset
        if self.width and self.narrows(values.shape[1]):
            axes = _principal_axes(values, train, self.width, features.dtype)
            values, silence = values.to(axes) @ axes, silence.to(axes) @ axes
        return self.delayed(values.to(features.dtype), silence if self.silence_is_zero else None)

    def delayed(self, values: Tensor, padding: Tensor | None) -> Tensor:
        """Stack the delayed copies of ``values``, with ``padding`` or zeros before each run."""
        if self.runs is None:
            return values
        return as_tensor(add_delays(values, self.delays, self.runs, padding))


def _principal_axes(values: Tensor, train: Rows, width: int, dtype: torch.dtype) -> Tensor:
    """Return the first axes (n_features, width), in ``dtype`` if that is accurate enough."""
    if values.shape[1] <= len(train):
        spectrum = decompose(gram(values.to(dtype)[train].T))
        least, most = spectrum.values[-width], spectrum.values[-1]
        if dtype != torch.float64 and most > RANKING_CONDITION * least:
            return _principal_axes(values, train, width, torch.float64)
        return spectrum.vectors[:, -width:]
    fitted = values[train]
    spectrum = decompose(gram(fitted))
    kept = spectrum.values[-width:] > 1e-12 * spectrum.values[-1]
    axes = spectrum.vectors[:, -width:] * torch.where(kept, spectrum.values[-width:].rsqrt(), 0.0)
    return fitted.T @ axes

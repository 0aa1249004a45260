"""The normal likelihood of effects y ~ N(X beta, V), which every model here maximises."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from litreview.errors import LitreviewError
from litreview.stats.checks import Float64Array

# Up to this many columns, the products of all pairs of them are worth keeping.
_MOST_PAIRED_COLUMNS = 4


class Basis:
    """A design (k, p) as orthogonal columns, so that a moderator such as a year costs no digits."""

    def __init__(self, design: ArrayLike | None, k: int) -> None:
        self.design = np.ones((k, 1)) if design is None else np.asarray(design, dtype=float)
        if self.design.ndim != 2 or len(self.design) != k or not np.isfinite(self.design).all():
            raise LitreviewError(
                f"The design must be finite with {k} rows, not {self.design.shape}."
            )
        self.k, self.p = self.design.shape
        self.has_intercept = design is None or bool((self.design[:, 0] == 1).all())
        self.is_mean = self.has_intercept and self.p == 1
        if self.is_mean:
            self.columns, self.to_design = self.design, np.ones((1, 1))
            return
        columns, triangle = np.linalg.qr(self.design)
        lengths = np.linalg.norm(self.design, axis=0)
        if self.p > k or (redundant := abs(triangle.diagonal()) <= 1e-10 * lengths).any():
            raise RedundantColumn(k if self.p > k else int(redundant.argmax()))
        self.columns, self.to_design = columns * np.sqrt(k), np.linalg.inv(triangle) * np.sqrt(k)

    def information(self, weights: Float64Array) -> Float64Array:
        """Return X'WX (..., p, p) for weights (..., k)."""
        if self.p > _MOST_PAIRED_COLUMNS:
            return (self.columns.T * weights[..., None, :]) @ self.columns
        return (weights @ self._pairs).reshape(*weights.shape[:-1], self.p, self.p)

    @cached_property
    def _pairs(self) -> Float64Array:
        return (self.columns[:, :, None] * self.columns[:, None, :]).reshape(self.k, -1)


class RedundantColumn(LitreviewError):
    """A column of the design is constant or follows from the ones before it."""

    def __init__(self, column: int, name: str | None = None) -> None:
        self.column = column
        super().__init__(
            f"The moderator {f'{name!r}' if name else f'in column {column + 1}'} is constant or "
            "follows from the others in these rows, so it has no effect of its own. Remove it."
        )


class WeightedFit:
    """Least squares under diagonal weights, for a batch (..., k) of effects or of weights.

    A weight of zero leaves a row out. Coefficients are those of the basis's columns, and P is
    W - WX inv(X'WX) X'W.
    """

    def __init__(self, effects: Float64Array, weights: Float64Array, basis: Basis) -> None:
        self.weights, self.basis = weights, basis
        self.total = weights.sum(axis=-1)
        if basis.is_mean:
            self.covariance = (1 / self.total)[..., None, None]
            self.coefficients = (np.vecdot(weights, effects) / self.total)[..., None]
            self.residuals = effects - self.coefficients
        else:
            self.covariance = np.linalg.inv(basis.information(weights))
            moments = (weights * effects) @ basis.columns
            self.coefficients = (self.covariance @ moments[..., None])[..., 0]
            self.residuals = effects - self.coefficients @ basis.columns.T
        #: Py.
        self.scaled_residuals = weights * self.residuals

    @property
    def q(self) -> Float64Array:
        """The weighted sum of squared residuals, y'Py."""
        return np.asarray(np.vecdot(self.scaled_residuals, self.residuals))

    def trace(self, variances: Float64Array | None = None) -> Float64Array:
        """Return tr(PS) for a diagonal S, by default the identity."""
        weights = self.weights
        if variances is None and self.basis.is_mean:
            return np.asarray(self.total - np.vecdot(weights, weights) / self.total)
        scaled = weights if variances is None else weights * variances
        removed = (self.covariance * self.basis.information(weights * scaled)).sum(axis=(-2, -1))
        return np.asarray(scaled.sum(axis=-1) - removed)

    def squared_trace(self, variances: Float64Array | float = 1.0) -> float:
        """Return tr(PSPS), half the variance of y'Py when y has the variances S."""
        scaled = self.weights * variances
        once = self.covariance @ self.basis.information(self.weights * scaled)
        twice = self.covariance @ self.basis.information(self.weights * scaled**2)
        return float(scaled @ scaled - 2 * np.trace(twice) + np.trace(once @ once))

    def log_likelihood(self, *, restricted: bool) -> Float64Array:
        """Return the log likelihood, with the weights as inverse variances."""
        included = self.weights > 0
        log_determinant = -np.log(np.where(included, self.weights, 1)).sum(axis=-1)
        k, p = included.sum(axis=-1), self.basis.p
        information = None
        if restricted:
            unweighted = self.basis.information(included.astype(float))
            information = -np.linalg.slogdet(self.covariance @ unweighted)[1]
        return np.asarray(log_likelihood(k, p, log_determinant, self.q, information))


def log_likelihood(k: Any, p: int, log_determinant: Any, q: Any, information: Any) -> Any:
    """Return the likelihood from log|V| and y'Py; with log|X'WX| - log|X'X|, the restricted one."""
    if information is None:
        return -(k * np.log(2 * np.pi) + log_determinant + q) / 2
    return -((k - p) * np.log(2 * np.pi) + log_determinant + information + q) / 2


@dataclass(frozen=True)
class FitStatistics:
    """The likelihood and the information criteria. Under REML they are the restricted ones."""

    log_likelihood: float
    deviance: float
    aic: float
    bic: float
    aicc: float


def fit_statistics(
    value: float, variances: NDArray[np.float64], p: int, n_variances: int, *, restricted: bool
) -> FitStatistics:
    """Summarise a maximised log likelihood. The deviance is from a model that fits every effect."""
    saturated = 0.0 if restricted else -float(np.log(2 * np.pi * variances).sum()) / 2
    count, size = p + n_variances, len(variances) - p * restricted
    small = max(size, count + 2)
    return FitStatistics(
        log_likelihood=value,
        deviance=2 * (saturated - value),
        aic=2 * count - 2 * value,
        bic=count * float(np.log(size)) - 2 * value,
        aicc=2 * count * small / (small - count - 1) - 2 * value,
    )

"""Step-function selection models (Hedges 1992; Vevea and Hedges 1995)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import Float64Array, NotConverged, TooFewStudies, require_studies
from litreview.stats.likelihood import log_likelihood
from litreview.stats.optimise import Objective, minimise, value_and_gradient
from litreview.stats.results import Fit, JointTest, wald_table
from litreview.stats.univariate import pool, require_independent

_HESSIAN_STEP = 1e-5


@dataclass(frozen=True)
class SelectionModel:
    """Estimates adjusted for selection, and a likelihood-ratio test of there being none.

    ``steps`` gives each interval of one-sided p its count and its weight relative to the first.
    """

    coefficients: pd.DataFrame
    tau2: float
    tau2_se: float | None
    steps: pd.DataFrame
    log_likelihood: float
    test: JointTest


def selection_model(
    fit: Fit, *, steps: Sequence[float] = (0.025,), alternative: str = "greater"
) -> SelectionModel:
    """Fit by ML a model in which publication depends on the one-sided p for ``alternative``."""
    require_independent(fit, "A selection model")
    require_known("alternative", alternative, ("greater", "less"))
    cuts = np.array(sorted({*steps} - {1}), dtype=float)
    if not len(cuts) or not ((cuts > 0) & (cuts < 1)).all():
        raise LitreviewError(f"Steps are p values between 0 and 1, not {list(steps)}.")
    basis, is_random = fit.basis, fit.method != "EE"
    require_studies("a selection model", basis.p + len(cuts) + 2, fit.k)
    sign = 1 if alternative == "greater" else -1
    thresholds = -ndtri(cuts) * np.sqrt(fit.vi)[:, None]  # (k, n_cuts), falling
    interval = (sign * fit.yi[:, None] < thresholds).sum(axis=1)
    counts, edges = np.bincount(interval, minlength=len(cuts) + 1), [0, *cuts, 1]
    if not counts.all():
        empty = int(counts.argmin())
        raise TooFewStudies(
            f"Too few effects for this selection model: none has a one-sided p between "
            f"{edges[empty]:g} and {edges[empty + 1]:g}."
        )
    plain = pool(fit.yi, fit.vi, design=basis.design, method="ML" if is_random else "EE", test="z")
    unit = float(np.median(fit.vi)) + plain.tau2
    fitted, p = basis.design @ plain.beta, basis.p

    def objective(point: Any) -> Any:
        """Parameters: coefficients' change and tau², both in units, then the log weights."""
        mean = fitted + basis.columns @ point[:p] * np.sqrt(unit)
        variance = fit.vi + point[p] * unit * is_random
        weights = np.exp(np.append(0, point[p + 1 :]))
        above = ndtr((sign * mean[:, None] - thresholds) / np.sqrt(variance)[:, None])
        published = weights[-1] - above @ np.diff(weights)
        q = ((fit.yi - mean) ** 2 / variance).sum()
        normal = log_likelihood(fit.k, p, np.log(variance).sum(), q, None)
        return np.log(published).sum() - normal - counts @ np.log(weights)

    start = np.concatenate([np.zeros(p), [plain.tau2 / unit], np.zeros(len(cuts))])
    lower = np.concatenate([np.full(p, -50.0), [0], np.full(len(cuts), -25.0)])
    best = minimise(objective, [start], lower, "The selection model")
    free = np.ones(len(best), dtype=bool)
    free[p] = is_random and best[p] > 0
    covariance = _inverse_hessian(objective, best, free)
    to_design = basis.to_design * np.sqrt(unit)
    beta_se = np.sqrt((to_design @ covariance[:p, :p] @ to_design.T).diagonal())
    table = wald_table(plain.beta + to_design @ best[:p], beta_se, np.inf, fit.level)
    se, weights, value = np.sqrt(covariance.diagonal()), np.exp(best[p + 1 :]), -objective(best)
    return SelectionModel(
        coefficients=pd.DataFrame({"term": fit.terms, **table}),
        tau2=float(best[p] * unit),
        tau2_se=float(se[p] * unit) if free[p] else None,
        steps=pd.DataFrame(
            {
                "p_up_to": edges[1:],
                "k": counts,
                "weight": [1, *weights],
                "weight_se": [np.nan, *(weights * se[p + 1 :])],
            }
        ),
        log_likelihood=float(value),
        test=JointTest(max(0, 2 * float(value - plain.statistics.log_likelihood)), len(cuts)),
    )


def _inverse_hessian(objective: Objective, point: Float64Array, free: Any) -> Float64Array:
    def gradient(at: Float64Array) -> Float64Array:
        return value_and_gradient(objective, at)[1]

    steps = _HESSIAN_STEP * np.eye(len(point))[free]
    hessian = np.array([gradient(point + s) - gradient(point - s) for s in steps])[:, free]
    hessian = (hessian + hessian.T) / (4 * _HESSIAN_STEP)
    if (np.linalg.eigvalsh(hessian) <= 1e-7).any() or (point <= -25).any():
        raise NotConverged("These effects do not determine the selection model. Use fewer steps.")
    covariance = np.zeros((len(point), len(point)))
    covariance[np.ix_(free, free)] = np.linalg.inv(hessian)
    return covariance

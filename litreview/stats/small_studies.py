"""Tests of funnel asymmetry and the corrections built on it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import Float64Array, NotConverged, require_studies
from litreview.stats.results import Fit
from litreview.stats.univariate import pool, require_independent

# Beyond this the exact distribution of Kendall's tau overflows, and the normal one is as good.
_MOST_EXACT_RANKS = 170
_MOST_TRIMS = 100


@dataclass(frozen=True)
class RankTest:
    """Kendall's tau between standardised effects and their variances."""

    tau: float
    p: float


@dataclass(frozen=True)
class PetPeese:
    """Both regressions. ``chosen`` is PEESE if PET finds an effect at a one-sided 5%."""

    pet: Fit
    peese: Fit
    chosen: Literal["pet", "peese"]


@dataclass(frozen=True)
class TrimAndFill:
    """The number of effects missing on one side, and the fit with their mirror images added."""

    side: str
    missing: int
    missing_se: float
    p: float | None
    filled_yi: Float64Array
    filled_vi: Float64Array
    fit: Fit


def with_precision(fit: Fit, predictor: Literal["se", "variance"] = "se") -> pd.DataFrame:
    """Return the fit's design with a last column of standard errors or variances."""
    if np.ptp(fit.vi) <= 1e-12 * fit.vi.max():
        raise LitreviewError("All effects are equally precise, so the funnel has no shape to test.")
    design = pd.DataFrame(fit.basis.design, columns=list(fit.terms))
    values = np.sqrt(fit.vi) if predictor == "se" else fit.vi
    design.insert(design.shape[1], predictor, values, allow_duplicates=True)
    return design


def egger_test(fit: Fit, *, classical: bool = False) -> Fit:
    """Add the standard error as the last moderator; the intercept is the limit as it goes to 0.

    The model is the fit's own (Sterne and Egger 2005) or, if ``classical``, weighted least
    squares with a multiplicative variance (Egger et al. 1997).
    """
    require_independent(fit, "This form of Egger's test")
    require_studies("Egger's test", fit.basis.p + 2, fit.k)
    if classical:
        return _weighted_least_squares(fit, "se")
    design = with_precision(fit)
    return pool(fit.yi, fit.vi, design=design, method=fit.method, test=fit.test, level=fit.level)


def pet_peese(fit: Fit) -> PetPeese:
    """Regress effects on their standard errors and variances (Stanley and Doucouliagos 2014)."""
    require_independent(fit, "PET-PEESE", mean_only=True)
    require_studies("PET-PEESE", 3, fit.k)
    pet, peese = _weighted_least_squares(fit, "se"), _weighted_least_squares(fit, "variance")
    finds_effect = pet.p < 0.1 and pet.estimate * fit.estimate > 0
    return PetPeese(pet, peese, "peese" if finds_effect else "pet")


def rank_test(fit: Fit) -> RankTest:
    """Run the test of Begg and Mazumdar (1994). Without ties, p is exact."""
    from scipy.stats import kendalltau  # Slow to import.

    require_independent(fit, "The rank test", mean_only=True)
    require_studies("the rank test", 3, fit.k)
    with_precision(fit)
    common = pool(fit.yi, fit.vi, method="EE")
    if not np.ptp(fit.yi):
        raise LitreviewError("All effects are equal, so they have no ranks.")
    standardised = (fit.yi - common.estimate) / np.sqrt(fit.vi - common.se**2)
    has_ties = min(len(np.unique(standardised)), len(np.unique(fit.vi))) < fit.k
    method = "asymptotic" if has_ties or fit.k > _MOST_EXACT_RANKS else "exact"
    result = kendalltau(standardised, fit.vi, method=method)
    return RankTest(float(result.statistic), float(result.pvalue))


def trim_and_fill(fit: Fit, *, estimator: str = "L0", side: str | None = None) -> TrimAndFill:
    """Run the method of Duval and Tweedie (2000). By default Egger's slope picks the ``side``."""
    require_independent(fit, "Trim-and-fill", mean_only=True)
    require_studies("trim-and-fill", 3, fit.k)
    require_known("estimator", estimator, ("L0", "R0"))
    side = side or ("right" if egger_test(fit).beta[-1] < 0 else "left")
    require_known("side", side, ("left", "right"))
    k, sign = fit.k, 1 if side == "left" else -1
    order = np.argsort(sign * fit.yi, kind="stable")
    effects, variances = sign * fit.yi[order], fit.vi[order]
    missing = 0
    for _ in range(_MOST_TRIMS):
        kept = slice(k - missing)
        method = fit.method if k - missing > 1 else "EE"
        centre = pool(effects[kept], variances[kept], method=method, test="z").estimate
        count, se = _count_missing(effects - centre, estimator)
        previous, missing = missing, max(0, round(count))
        if missing == previous:
            break
    else:
        raise NotConverged(f"Trim-and-fill did not settle in {_MOST_TRIMS} rounds.")
    filled_yi, filled_vi = sign * (2 * centre - effects[k - missing :]), variances[k - missing :]
    filled = pool(
        np.append(fit.yi, filled_yi),
        np.append(fit.vi, filled_vi),
        method=fit.method,
        test=fit.test,
        level=fit.level,
    )
    p = 0.5 ** (missing + 1) if estimator == "R0" else None
    return TrimAndFill(side, missing, se, p, filled_yi, filled_vi, filled)


def _count_missing(centred: Float64Array, estimator: str) -> tuple[float, float]:
    k = len(centred)
    ranks = np.argsort(np.argsort(abs(centred), kind="stable")) + 1
    if estimator == "R0":
        count = k - int(ranks[centred < 0].max(initial=0)) - 1
        return count, float(np.sqrt(2 * max(0, count) + 2))
    n = (4 * int(ranks[centred > 0].sum()) - k * (k + 1)) / (2 * k - 1)
    variance = k * (k + 1) * (2 * k + 1) + 10 * n**3 + 27 * n**2 + 17 * n
    variance += 6 * k**2 * n - 18 * k * n**2 - 18 * k * n
    return n, 4 * float(np.sqrt(max(0, variance) / 24)) / (2 * k - 1)


def _weighted_least_squares(fit: Fit, predictor: Literal["se", "variance"]) -> Fit:
    """Knapp-Hartung scaling of an equal-effects fit is exactly a multiplicative variance."""
    design = with_precision(fit, predictor)
    return pool(fit.yi, fit.vi, design=design, method="EE", test="knha", level=fit.level)

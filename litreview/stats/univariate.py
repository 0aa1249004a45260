"""Equal-effects and random-effects meta-analysis and meta-regression of independent effects."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import chdtri

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import Float64Array, checked_effects, checked_level, require_studies
from litreview.stats.heterogeneity import Method, estimate_tau2, solve_q
from litreview.stats.likelihood import Basis, RedundantColumn, WeightedFit
from litreview.stats.results import Fit, JointTest, Test

METHODS, TESTS = get_args(Method), get_args(Test)

# A batch of this many values stays in the processor's cache.
_BATCH_VALUES = 2**14
_LEAST_SCALE = 1e-20


@dataclass(frozen=True)
class Batch:
    """Fits of one model to a batch of data sets. Arrays start with the batch's axis."""

    tau2: Float64Array
    beta: Float64Array
    vcov: Float64Array
    df: Float64Array
    #: The Knapp-Hartung factor in ``vcov``.
    scale: Float64Array


def fit_batch(
    effects: Float64Array, variances: Float64Array, basis: Basis, method: Method, test: Test
) -> Batch:
    """Fit effects (n_batch, k) with variances (n_batch or 1, k), infinite for rows left out."""
    tau2 = estimate_tau2(effects, variances, basis, method)
    fit = WeightedFit(effects, 1 / (variances + tau2[:, None]), basis)
    df = (variances < np.inf).sum(axis=-1) - basis.p + np.zeros(len(effects))
    scale = np.ones(len(effects))
    if test in ("knha", "adhoc"):
        scale = fit.q / df
        # Equal effects would get an interval of no width, so they keep the unadjusted one.
        scale = np.where(scale > (1 if test == "adhoc" else _LEAST_SCALE), scale, 1)
    vcov = basis.to_design @ fit.covariance @ basis.to_design.T * scale[:, None, None]
    beta = fit.coefficients @ basis.to_design.T
    return Batch(tau2, beta, vcov, df + np.inf if test == "z" else df, scale)


def batches(n_fits: int, k: int) -> Iterator[Any]:
    """Yield the numbers of the fits to do together, so that memory stays linear in k."""
    size = max(1, _BATCH_VALUES // k)
    return (np.arange(start, min(start + size, n_fits)) for start in range(0, n_fits, size))


def named_basis(design: ArrayLike | None, k: int) -> tuple[Basis, tuple[str, ...]]:
    """Return a design's basis and the names of its terms."""
    names = tuple(map(str, design.columns)) if isinstance(design, pd.DataFrame) else None
    if design is not None and np.ndim(design) == 2:
        n_terms = np.shape(design)[1]
        require_studies(f"a model with {n_terms} coefficients", n_terms, k)
    try:
        basis = Basis(design, k)
    except RedundantColumn as error:
        raise RedundantColumn(error.column, names[error.column] if names else None) from None
    plain = ("intercept" if j == 0 and basis.has_intercept else f"x{j}" for j in range(basis.p))
    return basis, names or tuple(plain)


def default_test(method: Method) -> Test:
    """Return Knapp-Hartung, or z for equal effects."""
    return "z" if method == "EE" else "knha"


def pool(
    yi: ArrayLike,
    vi: ArrayLike,
    *,
    design: ArrayLike | None = None,
    method: Method = "REML",
    test: Test | None = None,
    level: float = 0.95,
) -> Fit:
    """Pool effects ``yi`` (k,) with sampling variances ``vi`` (k,).

    Parameters
    ----------
    design : (k, p), optional
        The whole model matrix of a meta-regression, intercept first. See ``design_matrix``.
    method
        The estimator of tau². "EE" takes it to be zero.
    test
        "knha" (Knapp-Hartung, the default), "adhoc" (the same, but never narrower than "t"),
        "t", or "z" (the default for "EE").
    """
    effects, variances = checked_effects(yi, vi)
    test = test or default_test(method)
    require_known("method", method, METHODS)
    require_known("test", test, TESTS)
    checked_level(level)
    k = len(effects)
    require_studies("a meta-analysis", 1, k)
    basis, terms = named_basis(design, k)
    if method != "EE" or test != "z":
        require_studies(f"{method} with the test '{test}'", basis.p + 1, k)
    batch = fit_batch(effects[None], variances[None], basis, method, test)
    common, df = WeightedFit(effects, 1 / variances, basis), k - basis.p
    return Fit(
        effects,
        variances,
        basis,
        terms,
        method,
        test,
        level,
        beta=batch.beta[0],
        vcov=batch.vcov[0],
        df=batch.df.repeat(basis.p),
        tau2=float(batch.tau2[0]),
        q=JointTest(float(common.q) if df else 0.0, df),
        typical_variance=df / float(common.trace()) if df else np.inf,
    )


def explained_heterogeneity(fit: Fit) -> float | None:
    """Return the percentage of tau² that the moderators explain, if there was any to explain."""
    if fit.basis.is_mean or not fit.basis.has_intercept or fit.covariance is not None:
        return None
    total = pool(fit.yi, fit.vi, method=fit.method).tau2
    return max(0.0, 100 * (1 - fit.tau2 / total)) if total else None


def q_profile(fit: Fit) -> pd.DataFrame:
    """Return Q-profile intervals (Viechtbauer 2007) for tau², tau, I² and H².

    If Q is below even its lower quantile, the interval is empty and both limits are those of zero.
    """
    if fit.method == "EE" or fit.covariance is not None:
        raise LitreviewError("The Q-profile needs a random-effects model with one variance.")
    upper = checked_level(fit.level)
    targets = chdtri(fit.q.df, np.array([1 - upper, upper]))
    limits = solve_q(np.stack([fit.yi, fit.yi]), fit.vi[None], fit.basis, targets)
    tau2 = np.array([fit.tau2, *limits])
    h2 = 1 + tau2 / fit.typical_variance
    rows = {"tau2": tau2, "tau": np.sqrt(tau2), "i2": 100 * (1 - 1 / h2), "h2": h2}
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["estimate", "ci_low", "ci_high"])
    return table.rename_axis("quantity").reset_index()


def require_independent(fit: Fit, method: str, *, mean_only: bool = False) -> None:
    """Refuse a fit that ``method`` would misread."""
    if not fit.is_independent:
        raise LitreviewError(f"{method} assumes independent effects, and these are clustered.")
    if mean_only and not fit.basis.is_mean:
        raise LitreviewError(f"{method} needs a model without moderators.")

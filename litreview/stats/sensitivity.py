"""What each effect does to a fit: leave-one-out, cumulative and influence analyses."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import chdtr, chdtrc

from litreview.stats.checks import Float64Array, require_studies
from litreview.stats.likelihood import WeightedFit
from litreview.stats.results import Fit, wald_table
from litreview.stats.univariate import Batch, batches, fit_batch, pool, require_independent

_Keep = Callable[[NDArray[np.intp]], NDArray[np.bool_]]


def leave_one_out(fit: Fit) -> pd.DataFrame:
    """Refit without each effect in turn. ``row`` is its position, from 0."""
    require_independent(fit, "Leaving one effect out", mean_only=True)
    require_studies("leave-one-out", 3, fit.k)
    rows = np.arange(fit.k)
    return pd.DataFrame({"row": rows} | _summaries(fit, fit.k, lambda out: rows != out[:, None]))


def cumulative(fit: Fit, order: ArrayLike | None = None) -> pd.DataFrame:
    """Add effects one at a time by ascending ``order``.

    The first stands alone, with a z interval.
    """
    require_independent(fit, "A cumulative analysis", mean_only=True)
    require_studies("a cumulative analysis", 2, fit.k)
    rows = np.arange(fit.k) if order is None else np.argsort(np.asarray(order), kind="stable")
    rank = np.argsort(rows)
    later = _summaries(fit, fit.k - 1, lambda steps: rank <= steps[:, None] + 1)
    alone = pool(fit.yi[rows[:1]], fit.vi[rows[:1]], method="EE", level=fit.level)
    first = alone.coefficients.iloc[0].to_dict() | {"q": 0, "q_p": 1, "tau2": 0, "i2": 0, "h2": 1}
    columns = {name: np.append(first[name], values) for name, values in later.items()}
    return pd.DataFrame({"row": rows, "k": np.arange(1, fit.k + 1)} | columns)


def influence(fit: Fit) -> pd.DataFrame:
    """Return the case diagnostics of Viechtbauer and Cheung (2010).

    They are missing for an effect without which a coefficient could not be estimated.
    """
    require_independent(fit, "An influence analysis")
    k, p, design = fit.k, fit.basis.p, fit.basis.design
    require_studies("an influence analysis", p + 2, k)
    columns, weights = fit.basis.columns, 1 / (fit.vi + fit.tau2)
    hat = weights * ((columns @ WeightedFit(fit.yi, weights, fit.basis).covariance) * columns).sum(
        1
    )
    rows = np.flatnonzero((columns**2).sum(axis=1) / k < 1 - 1e-9)
    without, q, _ = _refit(fit, len(rows), lambda out: np.arange(k) != rows[out, None])
    own, change, total = design[rows], fit.beta - without.beta, fit.vi[rows] + without.tau2
    prediction_variance = np.einsum("ip,ipq,iq->i", own, without.vcov, own)
    residual = fit.yi[rows] - (own * without.beta).sum(axis=1)
    # DFBETAS are scaled by the standard errors that all rows would give at the reduced tau².
    to_design, covariances = fit.basis.to_design, []
    for batch in batches(len(rows), k):
        information = fit.basis.information(1 / (fit.vi + without.tau2[batch, None]))
        covariances.append(to_design @ np.linalg.inv(information) @ to_design.T)
    variances = np.concatenate(covariances).diagonal(axis1=1, axis2=2) * without.scale[:, None]
    dfbetas = change / np.sqrt(variances)
    table = pd.DataFrame(
        {
            "rstudent": residual / np.sqrt(without.scale * total + prediction_variance),
            "dffits": (own * change).sum(axis=1) / np.sqrt(without.scale * hat[rows] * total),
            "cooks_distance": (change * np.linalg.solve(fit.vcov, change.T).T).sum(axis=1),
            "covariance_ratio": np.linalg.det(np.linalg.solve(fit.vcov, without.vcov)),
            "tau2_without": without.tau2,
            "q_without": q,
        }
        | {f"dfbetas_{term}": dfbetas[:, column] for column, term in enumerate(fit.terms)},
        index=rows,
    ).reindex(range(k))
    influential = (
        (table["dffits"].abs() > 3 * np.sqrt(p / (k - p)))
        | (chdtr(p, table["cooks_distance"]) > 0.5)
        | (hat > 3 * p / k)
        | (table.filter(like="dfbetas_").abs() > 1).any(axis=1)
    )
    table = table.assign(hat=hat, weight=fit.weights, influential=influential)
    return table.rename_axis("row").reset_index()


def _refit(fit: Fit, n_fits: int, keep: _Keep) -> tuple[Batch, Float64Array, Float64Array]:
    """Fit subsets; return the fits, their Cochran's Q and their tr(P)."""
    parts = []
    for numbers in batches(n_fits, fit.k):
        kept = keep(numbers)
        effects, variances = np.where(kept, fit.yi, 0), np.where(kept, fit.vi, np.inf)
        common = WeightedFit(effects, 1 / variances, fit.basis)
        batch = fit_batch(effects, variances, fit.basis, fit.method, fit.test)
        parts.append((*vars(batch).values(), common.q, common.trace()))
    *fields, q, trace = map(np.concatenate, zip(*parts, strict=True))
    return Batch(*fields), q, trace


def _summaries(fit: Fit, n_fits: int, keep: _Keep) -> dict[str, Any]:
    batch, q, trace = _refit(fit, n_fits, keep)
    df = np.concatenate([keep(numbers).sum(axis=1) for numbers in batches(n_fits, fit.k)]) - 1
    h2 = q / df if fit.method == "EE" else 1 + batch.tau2 * trace / df
    table = wald_table(batch.beta[:, 0], np.sqrt(batch.vcov[:, 0, 0]), batch.df, fit.level)
    i2 = 100 * (1 - 1 / np.maximum(h2, 1))
    return table | {"q": q, "q_p": chdtrc(df, q), "tau2": batch.tau2, "i2": i2, "h2": h2}

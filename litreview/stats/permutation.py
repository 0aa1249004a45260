"""Permutation tests (Follmann and Proschan 1999; Higgins and Thompson 2004)."""

import math
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from litreview.errors import LitreviewError
from litreview.stats.checks import Float64Array, require_studies
from litreview.stats.results import Fit
from litreview.stats.univariate import batches, fit_batch, require_independent

MOST_DRAWS = 10_000_000
_TIE = 1e-8


@dataclass(frozen=True)
class PermutationTest:
    """Two-sided p values for each tested term, and for all of them together."""

    p: dict[str, float]
    joint_p: float
    draws: int
    exact: bool


def permutation_test(fit: Fit, *, draws: int = 1000, seed: int = 0) -> PermutationTest:
    """Flip the signs of effects or, with moderators, permute the effects among the rows.

    If there are no more than ``draws`` arrangements, all are tried. Otherwise the observed one
    counts beside the random ones, so p is (b + 1) / (draws + 1) and never zero.
    """
    require_independent(fit, "A permutation test")
    require_studies("a permutation test", 3, fit.k)
    if not 1 <= draws <= MOST_DRAWS:
        raise LitreviewError(f"The number of draws must be from 1 to {MOST_DRAWS:,}, not {draws}.")
    k, tested, flips = fit.k, fit.tested_terms, fit.basis.is_mean
    possible = 2 ** min(k, 64) if flips else math.factorial(min(k, 20))
    exact = possible <= draws
    count, rng, orders = min(possible, draws), np.random.default_rng(seed), permutations(range(k))

    def statistics(beta: Float64Array, vcov: Float64Array) -> Float64Array:
        beta, vcov = beta[:, tested], vcov[:, tested, tested]
        each = beta**2 / vcov.diagonal(axis1=1, axis2=2)
        if beta.shape[1] == 1:
            return np.hstack([each, each])
        joint = np.vecdot(beta, np.linalg.solve(vcov, beta[..., None])[..., 0])
        return np.column_stack([each, joint])

    observed = statistics(fit.beta[None], fit.vcov[None])
    as_extreme = np.zeros(observed.shape[1], dtype=int)
    for numbers in batches(count, k):
        if flips:
            size = len(numbers), k
            is_flipped = numbers[:, None] >> np.arange(k) & 1 if exact else rng.random(size) < 0.5
            effects, variances = fit.yi * (1 - 2.0 * is_flipped), fit.vi[None]
        else:
            order = np.array([next(orders) if exact else rng.permutation(k) for _ in numbers])
            effects, variances = fit.yi[order], fit.vi[order]
        batch = fit_batch(effects, variances, fit.basis, fit.method, fit.test)
        as_extreme += (statistics(batch.beta, batch.vcov) >= observed * (1 - _TIE) - _TIE**2).sum(0)
    *each, joint = (as_extreme / count if exact else (as_extreme + 1) / (count + 1)).tolist()
    return PermutationTest(dict(zip(fit.terms[tested], each, strict=True)), joint, count, exact)

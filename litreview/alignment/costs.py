"""How long each way of choosing alphas takes, in float32 multiply-adds, from the shapes alone."""

from collections.abc import Sequence
from typing import Literal

from litreview.alignment.folds import Split

Strategy = Literal["downdate", "operators", "rotate", "iterate"]

#: The most held-out predictions, over all alphas, that "downdate" may keep.
MOST_KEPT = 2**27
# Forming larger operators than this, in float64, takes longer than they save.
_MOST_OPERATOR_VALUES = 2**22

# Float64 and LAPACK's routines run at this fraction of the speed of a float32 product.
_SLOWER = 3
# A decomposition takes as long as this many multiply-adds for each cubed row.
_DECOMPOSITION = 10
# About this many steps of conjugate gradients are taken for each target and split, and each costs
# this much for each of its numbers besides its products.
_STEPS, _BOOKKEEPING = 10, 1200
# With fewer training rows for each feature, conjugate gradients crawl at small alphas, and a small
# residual no longer means a small error in the held-out rows.
_MANY_ROWS = 2.5
# What Python spends on each split, which matters in small problems.
_ITERATION_OVERHEAD = 1e8


def strategy_costs(
    shape: tuple[int, int],
    n_targets: int,
    n_alphas: int,
    splits: Sequence[Split],
    *,
    keep_held_out: bool = False,
    shared_by: int = 1,
) -> dict[Strategy, float]:
    """Estimate the cost of a fit of features (n_rows, n_features), for each strategy that suits.

    ``shared_by`` fits can share the moments and the decomposition of "iterate".
    """
    n_rows, n_features = shape
    full_rank = min(shape)
    setting_up = n_rows * n_features * full_rank / 2 + _DECOMPOSITION * full_rank**3
    once = 2 * setting_up + 2 * n_rows * full_rank * n_targets
    costs: dict[Strategy, float] = {"downdate": once, "operators": once, "rotate": once}
    costs["iterate"] = setting_up / shared_by
    costs["iterate"] += n_alphas * n_targets * n_features**2 * (_STEPS + 2 * len(splits))
    for train, test in splits:
        removed, rank = n_rows - len(train), min(len(train), n_features)
        blocks, solves = full_rank * removed / 2, _SLOWER * removed * (removed / 6 + 2 * n_targets)
        costs["downdate"] += n_alphas * removed * (blocks + solves + 2 * full_rank * n_targets)
        costs["operators"] += n_alphas * removed * full_rank * (2 * _SLOWER * removed + n_targets)
        costs["rotate"] += 1.5 * _DECOMPOSITION * rank**3 + 4 * removed * rank**2
        costs["rotate"] += (
            rank * ((2 + keep_held_out) * (rank + removed) + _BOOKKEEPING) * n_targets
        )
        products = min(n_features, 2 * n_rows) + min(n_features, 2 * len(test)) + full_rank / 2
        costs["iterate"] += _STEPS * n_targets * n_features * (products + _BOOKKEEPING)
        costs["iterate"] += _ITERATION_OVERHEAD
    n_held_out = sum(len(test) for _, test in splits)
    if n_features < n_rows or n_alphas * n_held_out * n_rows > _MOST_OPERATOR_VALUES:
        del costs["operators"]
    if keep_held_out and n_alphas * n_held_out * n_targets > MOST_KEPT:
        del costs["downdate"]
    if not has_many_rows(splits, n_features):
        del costs["iterate"]
    return costs


def has_many_rows(splits: Sequence[Split], n_features: int) -> bool:
    """Tell whether "iterate" is safe on these splits."""
    return min(len(train) for train, _ in splits) >= _MANY_ROWS * n_features


def cheapest(costs: dict[Strategy, float]) -> Strategy:
    """Return the strategy that costs least."""
    return min(costs, key=costs.__getitem__)

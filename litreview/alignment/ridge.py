"""Ridge regression with one alpha per target, chosen by cross-validation."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from litreview.alignment import downdate
from litreview.alignment.costs import Strategy, cheapest, has_many_rows, strategy_costs
from litreview.alignment.design import Design
from litreview.alignment.fit import RidgeFit
from litreview.alignment.folds import Split, Training
from litreview.alignment.iterative import IterativeRidge
from litreview.alignment.rotation import by_rotation
from litreview.alignment.systems import Adjustment
from litreview.alignment.targets import Targets
from litreview.alignment.tuning import Tuning
from litreview.errors import LitreviewError, require_known
from litreview.products import linear
from litreview.tensors import Array, as_tensor

_DIRECT = {
    "downdate": downdate.by_solves,
    "operators": downdate.by_operators,
    "rotate": by_rotation,
}


def fit_ridge(
    features: Array,
    responses: Array,
    *,
    alphas: Sequence[float],
    splits: Sequence[Split] | None,
    fit_intercept: bool = True,
    strategy: Strategy | Literal["auto", "direct"] = "auto",
    keep_held_out: bool = False,
) -> RidgeFit:
    """Choose each target's alpha by mean squared held-out error, then refit on all rows.

    Parameters
    ----------
    features : (n_rows, n_features), float32 or float64
        Their device does the work.
    responses : (n_rows, n_targets)
        On any device.
    splits
        Training and held-out rows, each split weighing the same. None leaves one row out.
    strategy
        How the alphas are tried. "auto" takes the cheapest way for the shapes, and "direct" the
        cheapest that does not iterate. docs/engine.md describes them.
    keep_held_out
        Whether the fit keeps the splits' predictions at the chosen alphas, as ``held_out``.
    """
    require_known("strategy", strategy, ("auto", "direct", "iterate", *_DIRECT))
    features, responses = as_tensor(features), as_tensor(responses)
    require_same_rows(features, responses)
    require_finite(features, "Features")
    grid = alpha_grid(alphas, features.device)
    splits = checked_splits(splits, len(features))
    if strategy == "auto" and splits and fit_intercept:
        shape = len(features), features.shape[1]
        strategy = cheapest(
            strategy_costs(
                shape, responses.shape[1], len(grid), splits, keep_held_out=keep_held_out
            )
        )
    if strategy == "iterate":
        if not (splits and fit_intercept):
            raise LitreviewError("The strategy 'iterate' needs splits and an intercept.")
        if fit := _fit_iteratively(features, responses, grid, splits, keep_held_out):
            return fit
    design = Design(features, fit_intercept=fit_intercept)
    targets = Targets(responses, design)
    tuning = tune(design, targets, grid, splits, strategy, keep_held_out=keep_held_out)
    least, position = tuning.errors.min(0)  # The first of equals is the larger alpha.
    held_out = tuning.held_out(position) if keep_held_out else None
    del tuning
    return replace(refit(design, targets, grid, position, least), held_out=held_out)


def _fit_iteratively(
    features: Tensor, responses: Tensor, grid: Tensor, splits: list[Split], keep_held_out: bool
) -> RidgeFit | None:
    if not responses.isfinite().all():  # The direct strategies give those targets NaN.
        return None
    mean, width = features.mean(0), features.shape[1]
    if not has_many_rows(splits, width):
        return None
    training = Training(np.arange(len(features)), splits)
    solver = IterativeRidge(features - mean, width, responses, [training], grid)
    unchanged = Adjustment(features.new_zeros(0, width), features.new_ones(width))
    fit = solver.fit(training, unchanged, keep_held_out=keep_held_out)
    return fit and replace(fit, feature_mean=fit.feature_mean.double() + mean)


def refit(
    design: Design, targets: Targets, grid: Tensor, position: Tensor, errors: Tensor
) -> RidgeFit:
    """Fit all rows, each target at the alpha that has its ``position`` in ``grid``."""
    best = grid[position]
    smallest = float(best.min())
    spectrum = design.spectrum(smallest)
    dtype = spectrum.product_dtype(smallest, design.dtype)
    basis = spectrum.vectors.T.to(dtype).contiguous()
    shrinkage = (1 / (spectrum.values + grid[:, None])).to(dtype)
    # In the primal form Y'X is not needed again, so the weights overwrite it.
    if design.is_primal:
        weights = targets.cross(dtype)
    else:
        weights = targets.responses.new_empty(targets.count, len(basis), dtype=dtype)
    for batch in targets:
        values = weights[batch].to(basis) if design.is_primal else targets.centred(batch, dtype)
        weights[batch] = linear(values, basis).mul_(shrinkage[position[batch]])
    support = None if design.is_primal else design.features
    return RidgeFit(best, errors, design.mean, targets.mean, weights, spectrum.vectors, support)


def tune(
    design: Design,
    targets: Targets,
    grid: Tensor,
    splits: Sequence[Split] | None,
    strategy: str = "direct",
    *,
    keep_held_out: bool = False,
) -> Tuning:
    """Try every alpha on ``checked_splits``, by the named direct strategy or else the cheapest."""
    if splits is None:
        return downdate.leaving_one_out(design, targets, grid)
    if strategy not in _DIRECT:
        shape = design.n_rows, design.n_features
        costs = strategy_costs(shape, targets.count, len(grid), splits, keep_held_out=keep_held_out)
        costs.pop("iterate", None)
        strategy = cheapest(costs)
    return _DIRECT[strategy](design, targets, grid, splits, keep_held_out)


def alpha_grid(alphas: Sequence[float], device: torch.device) -> Tensor:
    """Return the distinct alphas, largest first."""
    grid = np.unique(np.asarray(alphas, dtype=float))
    if not len(grid) or not np.isfinite(grid).all() or grid[0] <= 0:
        raise LitreviewError(f"alphas must be positive and finite, not {grid.tolist()}.")
    return torch.tensor(grid, device=device).flip(0)


def require_same_rows(features: Tensor, responses: Tensor) -> None:
    """Refuse what is not two matrices with a row for each of the same stimuli."""
    if features.ndim != 2 or responses.ndim != 2:
        raise LitreviewError(
            "Features and responses must be (n_rows, n_features) and (n_rows, n_targets), not "
            f"{tuple(features.shape)} and {tuple(responses.shape)}."
        )
    if not features.shape[1] or not responses.shape[1]:
        raise LitreviewError("Features and responses each need at least one column.")
    if len(features) != len(responses):
        raise LitreviewError(
            f"{len(features)} rows of features meet {len(responses)} of responses."
        )


def require_finite(values: Tensor, name: str) -> None:
    """Refuse missing and infinite values."""
    if not values.isfinite().all():
        raise LitreviewError(f"{name} must have no missing or infinite values.")


def checked_splits(splits: Sequence[Split] | None, n_rows: int) -> list[Split] | None:
    """Return each split as sorted row numbers, and refuse one that is empty or overlaps itself."""
    if splits is None:
        return None
    checked = []
    for split in splits:
        train, test = (np.sort(np.arange(n_rows)[rows]) for rows in split)
        if not len(train) or not len(test):
            raise LitreviewError(
                f"A split has {len(train)} training and {len(test)} held-out rows."
            )
        if np.bincount(np.concatenate([train, test])).max() > 1:
            raise LitreviewError("A split repeats a row, or trains on a row that it holds out.")
        checked.append((train, test))
    if not checked:
        raise LitreviewError("Cross-validation needs at least one split.")
    return checked

"""Bounds on the held-out error at every alpha, so that only the alphas that could win are solved.

No alpha is passed over for lying far from a dip: a curve of errors can have several.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from litreview.alignment.systems import Adjustment, Systems

# The fold's own fit is solved to this residual, and a bound gives way by a few times that.
FOLD_RESIDUAL = 3e-3
_MARGIN = 4
# As a share of the largest eigenvalue. It covers float32's rounding of the least.
_ROUNDING_OF_EIGENVALUES = 1e-6


class Bounds(NamedTuple):
    """For each alpha and target: the least that its error can be, and the likeliest."""

    floors: Tensor
    guesses: Tensor


def from_fold_fit(in_sample: Systems, weights: Tensor, grid: Tensor, gap_share: float) -> Bounds:
    """Bound each split's error by the residuals of the fit to all of the fold's rows.

    Holding some rows out turns their residuals r into inv(I - H) r, where H is their block of the
    hat matrix. By Jensen's inequality that is no shorter than r / (1 - h), with h = r'Hr / r'r. All
    rows' Z'Z exceeds the fold's, so its eigenbasis gives an h that is too small, and a true bound.

    Parameters
    ----------
    in_sample
        Splits that train on all of the fold's rows, and test on each inner split's.
    weights : (n_alphas, n_targets, n_columns)
        The fold's fit, for the shared design.
    gap_share
        The largest share of rows that a split neither trains on nor tests.
    """
    basis, adjustment = in_sample.basis, in_sample.adjustment
    n_fold = float(in_sample.n_train[0])
    unscaled = Adjustment(adjustment.slopes, torch.ones_like(adjustment.scale))
    most_penalty = grid[:, None] / _least_positive(adjustment.scale) ** 2
    of_all = (basis.values + _ROUNDING_OF_EIGENVALUES * basis.values[0]) * in_sample.n_rows
    least_and_likely = 1 / (of_all + most_penalty), 1 / (basis.values * n_fold + grid[:, None])
    inverses = torch.stack(least_and_likely, dim=2).float()  # (n_alphas, rank, 2)
    errors, fitted = grid.new_zeros(*weights.shape[:2], 2), grid.new_zeros(weights.shape[:2])
    for split, n_test in enumerate(in_sample.n_test[:, 0]):
        left = in_sample.residual_moments(split, weights)
        leverage = basis.rotated(unscaled.of_rows(left.cross)).square_() @ inverses
        leverage = leverage.double() + left.total.square()[..., None] / n_fold
        squares = left.squares.clamp(min=0)[..., None]
        share = (leverage / squares).nan_to_num(0, 0, 0).clamp(max=0.99)
        errors += squares / (1 - share).square() / n_test
        fitted += (in_sample.null[split] - left.squares).abs() / n_test
    floors, guesses = (errors / len(in_sample.tests)).unbind(2)
    rounding = torch.finfo(weights.dtype).eps * in_sample.conditions(grid)[:, None]
    slack = (_MARGIN * FOLD_RESIDUAL + gap_share + rounding) * fitted / len(in_sample.tests)
    floors = floors - slack - 1e-6 * floors
    return Bounds(floors, guesses.maximum(floors))


def _least_positive(values: Tensor) -> float:
    return float(values[values > 0].min()) if (values > 0).any() else 1.0

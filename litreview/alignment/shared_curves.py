"""Every fold's held-out errors at every alpha, exactly but for each fold's own preparation.

Where rows are few beside the columns, conjugate gradients crawl at small alphas. But one
decomposition of all rows then gives any split's errors by a downdate, for the design that the folds
share. A fold's own design differs from that by a little, which sets how far its errors can.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.bounds import Bounds
from litreview.alignment.design import Design, gram
from litreview.alignment.downdate import ResidualMaker, residual_maker
from litreview.alignment.folds import Rows, Training
from litreview.alignment.threads import task_pool
from litreview.products import linear

# Each entry of a residual-maker may be off by this many times the precision of its numbers.
_ROUNDING = 16
# An alpha whose errors float32 leaves this uncertain is done again in float64.
_MOST_UNCERTAIN = 0.1
# Each alpha that is under way holds a square matrix of all rows.
_MOST_ROWS_SIDE_BY_SIDE = 8000


@dataclass(frozen=True)
class SharedCurves:
    """One fold's means over its splits, each (n_alphas, n_targets)."""

    errors: Tensor
    #: The mean square of the predictions, and of the targets.
    spread: Tensor
    null: Tensor
    #: How far rounding may have moved the errors.
    rounding: Tensor

    def bounds(self, rescaling: float, shift: float) -> Bounds:
        """Allow for the fold's own preparation.

        It changes the features' variances by the share ``rescaling``, which acts as a change of
        their alphas would. Its own confounds move them by ``shift`` of their SDs.
        """
        of_scale = rescaling * (self.spread + (self.null - self.errors).abs())
        of_confounds = 2 * shift * (self.errors * self.spread).sqrt() + shift**2 * self.spread
        slack = of_scale + of_confounds + self.rounding
        return Bounds(self.errors - slack, self.errors, self.errors + slack)


@dataclass(frozen=True)
class _Removal:
    """Rows that some splits do not train on. Two folds that hold each other out share them."""

    rows: Tensor
    #: Each such split's fold, and which of the rows it scores.
    splits: list[tuple[int, Tensor]]


def shared_curves(
    design: Design, responses: Tensor, trainings: Sequence[Training], grid: Tensor
) -> list[SharedCurves]:
    """Return each fold's curves. Its ``trainings`` name rows of the design and the responses."""
    maker, removals = residual_maker(design, grid), _removals(design, trainings)
    # A fold sees zeros in place of the responses that it holds out, so they reach no choice of its.
    known = grid.new_zeros(len(trainings), responses.shape[1], design.n_rows)
    for own, training in zip(known, trainings, strict=True):
        values = responses[training.rows].to(known)
        own[:, training.rows] = (values - values.mean(0)).T

    def at_alpha(place: int) -> Tensor:
        for dtype in dict.fromkeys((design.dtype, torch.float64)):
            if (sums := _sums_over_splits(maker, place, known.to(dtype), removals)) is not None:
                return sums
        return _unknown(known)

    with task_pool(side_by_side=known.is_cpu and design.n_rows <= _MOST_ROWS_SIDE_BY_SIDE) as pool:
        by_alpha = list(pool.map(at_alpha, range(len(grid))))
    by_fold = torch.stack(by_alpha, dim=2)  # (n_folds, 4, n_alphas, n_targets)
    return [
        SharedCurves(*own / len(training.splits))
        for own, training in zip(by_fold, trainings, strict=True)
    ]


def _removals(design: Design, trainings: Sequence[Training]) -> list[_Removal]:
    removals: dict[bytes, _Removal] = {}

    def on_device(values: Rows) -> Tensor:
        return torch.as_tensor(values, device=design.features.device)

    for fold, training in enumerate(trainings):
        for train, test in training.splits:
            rows = design.complement(training.rows[train])
            removal = removals.setdefault(rows.tobytes(), _Removal(on_device(rows), []))
            removal.splits.append((fold, on_device(np.searchsorted(rows, training.rows[test]))))
    return list(removals.values())


def _sums_over_splits(
    maker: ResidualMaker, place: int, known: Tensor, removals: Sequence[_Removal]
) -> Tensor | None:
    """Return the fields of ``SharedCurves`` at one alpha, (n_folds, 4, n_targets).

    Returns None if the precision of ``known`` (n_folds, n_targets, n_rows) is too low for that.
    """
    weights = maker.weights[place]
    matrix = gram(maker.basis.to(known.dtype) * weights.abs().sqrt().to(known.dtype))
    matrix.mul_(float(weights[-1].sign())).diagonal().add_(maker.identity)
    size = max(maker.identity, float(matrix.diagonal().max()))
    residuals = linear(known, matrix)
    noise = torch.as_tensor(np.random.default_rng(0).standard_normal(len(matrix))).to(known)
    sums = known.new_zeros(len(known), 4, known.shape[1], dtype=torch.float64)
    for removal in removals:
        rows = removal.rows
        factor, failure = torch.linalg.cholesky_ex(matrix[rows[:, None], rows])
        if failure:
            return None
        given = [residuals[fold][:, rows] for fold, _ in removal.splits]
        solved = torch.cholesky_solve(torch.cat([*given, noise[None, rows]]).T, factor).T
        # The solve magnifies the matrix's rounding as it does this noise.
        uncertain = _ROUNDING * torch.finfo(known.dtype).eps * size * float(solved[-1].norm())
        if not uncertain < _MOST_UNCERTAIN:
            return None
        for (fold, scored), own in zip(
            removal.splits, solved[:-1].split(known.shape[1]), strict=True
        ):
            missed, observed = own[:, scored].double(), known[fold][:, rows[scored]].double()
            error, spread, null = (
                values.square().mean(1) for values in (missed, observed - missed, observed)
            )
            rounding = uncertain * (error * (error + null)).sqrt()
            sums[fold] += torch.stack([error, spread, null, rounding])
    return sums


def _unknown(known: Tensor) -> Tensor:
    """Stand for an alpha whose errors could be anything, and so must be solved."""
    sums = known.new_zeros(len(known), 4, known.shape[1])
    sums[:, 3] = torch.inf
    return sums

"""Held-out errors for every split and alpha from one decomposition of all rows.

With A = I - H the residual-maker of the full fit, removing the rows R leaves them the residuals
inv(A[R, R]) (A Y)[R], exactly. The cost grows with alphas x targets, so it suits few targets.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from litreview.alignment.design import RANKING_CONDITION, Design
from litreview.alignment.folds import Split
from litreview.alignment.targets import Targets
from litreview.tensors import linear

_BAND_ROWS = 64


@dataclass(frozen=True)
class _ResidualMaker:
    """A = identity * I + basis diag(weights[alpha]) basis'."""

    identity: float
    basis: Tensor  # (n_rows, rank)
    weights: Tensor  # (n_alphas, rank)
    conditions: Tensor  # (n_alphas,), a bound for every block of A


def _lower_triangles(rows: Tensor, weights: Tensor) -> Tensor:
    """Return ``(rows * weights) @ rows.T`` on and below the diagonals, all that Cholesky reads."""
    blocks = rows.new_zeros(len(weights), len(rows), len(rows))
    for start in range(0, len(rows), _BAND_ROWS):
        stop = start + _BAND_ROWS
        blocks[:, start:stop, :stop] = linear(rows[start:stop] * weights, rows[:stop])
    return blocks


def _residual_maker(design: Design, alphas: Tensor) -> _ResidualMaker:
    spectrum = design.exact_spectrum
    shifted = spectrum.values + alphas[:, None]
    if not design.is_primal:
        basis = spectrum.vectors - spectrum.vectors.mean(0) * design.fit_intercept
        return _ResidualMaker(0, basis, alphas[:, None] / shifted, shifted[:, -1] / shifted[:, 0])
    basis, weights = design.features @ spectrum.vectors, -1 / shifted
    if design.fit_intercept:
        basis = torch.nn.functional.pad(basis, (0, 1), value=1)
        weights = torch.nn.functional.pad(weights, (0, 1), value=-1 / design.n_rows)
    return _ResidualMaker(1, basis, weights, shifted[:, -1] / alphas)


def leave_one_out_errors(design: Design, targets: Targets, alphas: Tensor) -> Tensor:
    """Return mean squared leave-one-out errors, (n_alphas, n_targets)."""
    maker = _residual_maker(design, alphas)
    diagonals = maker.identity + maker.weights @ maker.basis.square().T  # (n_alphas, n_rows)
    errors = alphas.new_empty(len(alphas), targets.count)
    for batch in targets:
        values = targets.centred(batch, torch.float64)
        rotated = values @ maker.basis
        for position, (weights, diagonal) in enumerate(zip(maker.weights, diagonals, strict=True)):
            residuals = maker.identity * values + linear(rotated * weights, maker.basis)
            errors[position, batch] = (residuals / diagonal).square().mean(1)
    return errors


def downdated_errors(
    design: Design, targets: Targets, alphas: Tensor, splits: Sequence[Split]
) -> Tensor:
    """Return mean squared held-out errors averaged over splits, (n_alphas, n_targets)."""
    maker = _residual_maker(design, alphas)
    rotated = torch.cat([targets.centred(batch, torch.float64) @ maker.basis for batch in targets])
    single = (maker.conditions <= RANKING_CONDITION) & (design.dtype == torch.float32)
    errors = alphas.new_zeros(len(alphas), targets.count)
    batch_size = len(rotated[targets.batches[0]])
    for train, test in splits:
        removed = torch.as_tensor(design.complement(train), device=alphas.device)
        is_scored = torch.isin(removed, torch.as_tensor(test, device=alphas.device))
        per_alpha = max(len(removed), batch_size) * max(maker.basis.shape[1], len(removed))
        for dtype, chosen in ((torch.float32, single), (torch.float64, ~single)):
            rows = maker.basis[removed].to(dtype)  # (n_removed, rank)
            for group in chosen.nonzero()[:, 0].split(max(1, targets.batch_values // per_alpha)):
                if not len(group):
                    continue
                weights = maker.weights[group, None].to(dtype)  # (n_group, 1, rank)
                blocks = _lower_triangles(rows, weights)
                blocks.diagonal(dim1=1, dim2=2).add_(maker.identity)
                factors = torch.linalg.cholesky(blocks)
                for batch in targets:
                    residuals = linear(rotated[batch].to(dtype) * weights, rows)
                    residuals += maker.identity * targets.centred(batch, dtype, removed)
                    held_out = torch.cholesky_solve(residuals.mT, factors)[:, is_scored]
                    errors[group, batch] += held_out.square().mean(1, dtype=torch.float64)
    return errors / len(splits)

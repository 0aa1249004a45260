"""Held-out errors for every split and alpha from one decomposition of all rows.

With A = I - H the residual-maker of the full fit, removing the rows R leaves them the residuals
inv(A[R, R]) (A Y)[R], exactly. The cost grows with alphas x targets, so it suits few targets or
few rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.design import RANKING_CONDITION, Design
from litreview.alignment.folds import Split
from litreview.alignment.targets import Targets
from litreview.alignment.tuning import Tuning
from litreview.errors import LitreviewError
from litreview.products import linear

_BAND_ROWS = 64
# An alpha this many times the largest eigenvalue leaves predictions that float32 would lose.
_FAINT_PREDICTIONS = 100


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


def leaving_one_out(design: Design, targets: Targets, alphas: Tensor) -> Tuning:
    """Hold out each row in turn. Their predictions are given as those of one split."""
    maker = _residual_maker(design, alphas)
    diagonals = maker.identity + maker.weights @ maker.basis.square().T  # (n_alphas, n_rows)

    def residuals(values: Tensor, rotated: Tensor, position: Tensor | int) -> Tensor:
        fitted = linear(rotated * maker.weights[position], maker.basis)
        return (maker.identity * values + fitted) / diagonals[position]

    def held_out(position: Tensor) -> list[Tensor]:
        # Leaving a row out moves the training mean away from it.
        stretch = design.n_rows / (design.n_rows - design.fit_intercept)
        parts = []
        for batch in targets:
            values = targets.centred(batch, torch.float64)
            missed = residuals(values, values @ maker.basis, position[batch])
            parts.append((stretch * values - missed).to(design.dtype))
        return [torch.cat(parts).T]

    errors = alphas.new_empty(len(alphas), targets.count)
    for batch in targets:
        values = targets.centred(batch, torch.float64)
        rotated = values @ maker.basis
        for position in range(len(alphas)):
            errors[position, batch] = residuals(values, rotated, position).square().mean(1)
    return Tuning(errors, held_out)


def by_solves(
    design: Design, targets: Targets, alphas: Tensor, splits: Sequence[Split], keep_held_out: bool
) -> Tuning:
    """Solve for each target's held-out residuals. This suits few targets."""
    maker = _residual_maker(design, alphas)
    rotated = torch.cat([targets.centred(batch, torch.float64) @ maker.basis for batch in targets])
    single = (maker.conditions <= RANKING_CONDITION) & (design.dtype == torch.float32)
    if keep_held_out:
        single &= alphas < _FAINT_PREDICTIONS * design.exact_spectrum.values[-1]
    errors, kept = alphas.new_zeros(len(alphas), targets.count), []
    batch_size = len(rotated[targets.batches[0]])
    for split in splits:
        removed, is_scored = _removed_rows(design, split)
        if keep_held_out:
            kept.append(
                errors.new_empty(len(alphas), len(split[1]), targets.count, dtype=design.dtype)
            )
        per_alpha = max(len(removed), batch_size) * max(maker.basis.shape[1], len(removed))
        for dtype, chosen in ((torch.float32, single), (torch.float64, ~single)):
            rows = maker.basis[removed].to(dtype)  # (n_removed, rank)
            for group in chosen.nonzero()[:, 0].split(max(1, targets.batch_values // per_alpha)):
                if not len(group):
                    continue
                weights = maker.weights[group, None].to(dtype)  # (n_group, 1, rank)
                factors = _factors(rows, weights, maker.identity)
                for batch in targets:
                    absent = targets.centred(batch, dtype, removed)
                    residuals = linear(rotated[batch].to(dtype) * weights, rows)
                    residuals.add_(absent, alpha=maker.identity)
                    missed = torch.cholesky_solve(residuals.mT, factors)[:, is_scored]
                    errors[group, batch] += missed.square().mean(1, dtype=torch.float64)
                    if keep_held_out:
                        observed = _less_training_mean(design, absent.T, is_scored)
                        kept[-1][group, :, batch] = (observed - missed).to(design.dtype)

    def held_out(position: Tensor) -> list[Tensor]:
        return [own.take_along_dim(position[None, None], dim=0)[0] for own in kept]

    return Tuning(errors / len(splits), held_out)


def by_operators(
    design: Design, targets: Targets, alphas: Tensor, splits: Sequence[Split], keep_held_out: bool
) -> Tuning:
    """Form each alpha's matrix from responses to held-out predictions.

    This suits many targets on few rows, and needs as many features as rows.
    """
    if design.is_primal:
        raise LitreviewError("The strategy 'operators' needs at least as many features as rows.")
    maker, observing, predicting = _residual_maker(design, alphas), [], []
    for split in splits:
        removed, is_scored = _removed_rows(design, split)
        rows, weights = maker.basis[removed], maker.weights[:, None]
        inverses = torch.cholesky_inverse(_factors(rows, weights, maker.identity))
        observing.append(_less_training_mean(design, rows, is_scored))
        predicting.append(observing[-1] - (inverses[:, is_scored] @ rows).mul_(weights))
    dtype = design.exact_spectrum.product_dtype(float(alphas.min()), design.dtype)
    sizes = [len(test) for _, test in splits]
    shares = torch.cat([alphas.new_full((size,), 1 / size / len(sizes)) for size in sizes]).to(
        dtype
    )
    observe, predict = torch.cat(observing).to(dtype), torch.cat(predicting, dim=1).to(dtype)
    basis = maker.basis.T.to(dtype).contiguous()
    rotated = torch.cat([linear(targets.centred(batch, dtype), basis) for batch in targets])
    errors = alphas.new_empty(len(alphas), targets.count)
    for batch in targets:
        observed = linear(rotated[batch], observe)
        errors[:, batch] = observed.square() @ shares
        for position, operator in enumerate(predict):
            predicted = linear(rotated[batch], operator)
            # Apart from the sum above, so that rounding it cannot hide a small gain.
            errors[position, batch] += predicted.sub(observed, alpha=2).mul_(predicted) @ shares

    def held_out(position: Tensor) -> list[Tensor]:
        found = rotated.new_empty(targets.count, sum(sizes))
        for place in position.unique():
            found[position == place] = linear(rotated[position == place], predict[place])
        return list(found.T.split(sizes))

    return Tuning(errors, held_out)


def _removed_rows(design: Design, split: Split) -> tuple[Tensor, Tensor]:
    """Return the rows that a split does not train on, and mark those among them that it scores."""
    removed, device = design.complement(split[0]), design.features.device
    is_scored = np.isin(removed, split[1], assume_unique=True)
    return torch.as_tensor(removed, device=device), torch.as_tensor(is_scored, device=device)


def _factors(rows: Tensor, weights: Tensor, identity: float) -> Tensor:
    blocks = _lower_triangles(rows, weights)
    blocks.diagonal(dim1=1, dim2=2).add_(identity)
    factors: Tensor = torch.linalg.cholesky(blocks)
    return factors


def _less_training_mean(design: Design, removed: Tensor, is_scored: Tensor) -> Tensor:
    """Centre the scored ones among removed rows. All rows sum to zero, so these give the mean."""
    n_train = design.n_rows - len(removed)
    return removed[is_scored] + removed.sum(0) * design.fit_intercept / n_train

"""Banded ridge (Nunez-Elizalde et al. 2019) by random search (Dupré la Tour et al. 2022)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from litreview.alignment.design import Design, gram
from litreview.alignment.fit import RidgeFit
from litreview.alignment.folds import Split
from litreview.alignment.ridge import alpha_grid, checked_splits, refit, require_same_rows, tune
from litreview.alignment.targets import Targets
from litreview.tensors import Array, as_tensor


@dataclass(frozen=True, kw_only=True)
class BandedFit(RidgeFit):
    """It predicts from the bands side by side. A band's penalty is alpha over its weight."""

    best_weights: Tensor  # (n_targets, n_bands)


def band_weights(n_bands: int, n_candidates: int, seed: int = 0) -> NDArray[np.float64]:
    """Return equal weights, then Dirichlet draws that are in turn sparse and even."""
    rng = np.random.default_rng(seed)
    draws = [rng.dirichlet([(0.1, 1)[draw % 2]] * n_bands) for draw in range(n_candidates - 1)]
    return np.array([np.full(n_bands, 1 / n_bands), *draws])


def equal_variance(bands: Sequence[Tensor], train: NDArray[np.intp]) -> list[Tensor]:
    """Give each band the largest one's total variance, so that a wide one swamps no narrow one."""
    spreads = torch.stack([band[train].double().var(0).sum().sqrt() for band in bands])
    scales = torch.where(spreads > 0, spreads.max() / spreads, 0.0)
    return [band * float(scale) for band, scale in zip(bands, scales, strict=True)]


def fit_banded(
    bands: Sequence[Array],
    responses: Array,
    *,
    alphas: Sequence[float],
    splits: Sequence[Split] | None,
    weights: NDArray[np.float64],
    fit_intercept: bool = True,
    keep_held_out: bool = False,
) -> BandedFit:
    """Choose each target's alpha and row of ``weights`` by held-out error, and refit.

    Parameters
    ----------
    bands : each (n_rows, n_band_features)
    responses : (n_rows, n_targets)
    weights : (n_candidates, n_bands)
        What each band's kernel is multiplied by.
    """
    spaces, responses = list(map(as_tensor, bands)), as_tensor(responses)
    for space in spaces:
        require_same_rows(space, responses)
    splits = checked_splits(splits, len(responses))
    grid = alpha_grid(alphas, spaces[0].device)
    fitter = _Candidates(spaces, responses, grid, splits, fit_intercept, keep_held_out)
    least, held_out = grid.new_full((responses.shape[1],), torch.inf), None
    best_alphas, best_weights = least.clone(), grid.new_zeros(len(least), len(bands))
    coefficients = grid.new_zeros(len(least), fitter.whole.n_features)
    for candidate in torch.as_tensor(weights, device=grid.device):
        better, fit = fitter.improve(candidate, least)
        if fit is None:
            continue
        coefficients[better], best_weights[better] = fit.weights.to(grid), candidate
        least[better], best_alphas[better] = fit.errors, fit.best_alphas
        if new := fit.held_out:
            held_out = [a.where(better, b) for a, b in zip(new, held_out or new, strict=True)]
    means = fitter.whole.mean, Targets(responses, fitter.whole).mean
    return BandedFit(
        best_alphas, least, *means, coefficients, held_out=held_out, best_weights=best_weights
    )


class _Candidates:
    """Fits the bands under one candidate's weights at a time."""

    def __init__(
        self,
        bands: Sequence[Tensor],
        responses: Tensor,
        grid: Tensor,
        splits: Sequence[Split] | None,
        fit_intercept: bool,
        keep_held_out: bool,
    ) -> None:
        self.whole = Design(torch.cat(list(bands), dim=1), fit_intercept=fit_intercept)
        self._widths = [band.shape[1] for band in bands]
        self._responses, self._grid, self._splits = responses, grid, splits
        self._keep_held_out = keep_held_out

    def improve(self, candidate: Tensor, least: Tensor) -> tuple[Tensor, RidgeFit | None]:
        """Mark the targets whose errors fall below ``least``, and return their fit, if any do.

        Its weights are those of the unscaled features. Its ``held_out`` has all targets.
        """
        scale = candidate.sqrt().repeat_interleave(torch.tensor(self._widths, device=least.device))
        design, responses, grid = self.whole.scaled(scale), self._responses, self._grid
        if not design.is_primal:
            first, *others = self._kernels
            design.kernel = sum(map(torch.mul, others, candidate[1:]), first * candidate[0])
        targets = Targets(responses, design)
        tuning = tune(design, targets, grid, self._splits, keep_held_out=self._keep_held_out)
        errors, position = tuning.errors.min(0)
        if not (better := errors < least).any():
            return better, None
        own = Targets(responses[:, better.to(responses.device)], design)
        fit = refit(design, own, grid, position[better], errors[better])
        held_out = tuning.held_out(position) if self._keep_held_out else None
        weights = fit.coefficients().to(scale) * scale
        return better, replace(fit, weights=weights, vectors=None, support=None, held_out=held_out)

    @cached_property
    def _kernels(self) -> list[Tensor]:
        return [gram(band) for band in self.whole.features.split(self._widths, 1)]

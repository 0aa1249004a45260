"""Ridge by conjugate gradients on shared moments. It suits few targets and many folds."""

from collections.abc import Sequence
from threading import Lock

import torch
from torch import Tensor

from litreview.alignment import bounds, search
from litreview.alignment.fit import RidgeFit
from litreview.alignment.folds import Rows, Split, Training
from litreview.alignment.moments import Moments
from litreview.alignment.systems import Adjustment, Fold, Responses, Systems
from litreview.products import linear

_TARGETS_AT_ONCE = {"cpu": 128, "cuda": 1024}
# The bound from a fold's own fit is for splits that train on all the rows that they do not test.
_MOST_GAP_SHARE = 0.02
# With less of some feature's or strong direction's variance in a split, a small residual would not
# mean a small error. Runs with means of their own, or a unit that fires in just one, leave less.
_LEAST_SHARE_TRAINED = 0.15


class IterativeRidge:
    """Fits any of ``trainings`` on one design, which each may adjust to its own preparation.

    Parameters
    ----------
    design : (n_rows, n_columns)
        Its first ``n_features`` columns are the features. The rest serve the adjustments.
    responses : (n_rows, n_targets)
    grid : (n_alphas,)
        The largest first.
    """

    def __init__(
        self,
        design: Tensor,
        n_features: int,
        responses: Tensor,
        trainings: Sequence[Training],
        grid: Tensor,
    ) -> None:
        sets = [own.rows for own in trainings]
        sets += [rows for own in trainings for split in _in_design(own) for rows in split]
        self.design, self._responses, self._grid = design, responses, grid
        moments = Moments(design, sets, n_features)
        self._moments: Moments | None = moments
        self._batches: dict[torch.dtype, list[Responses]] = {}
        self._preparing = Lock()
        # Here these have all the threads, which the folds will share.
        _ = moments.strong_moments, self._prepared(moments)

    @property
    def has_given_up(self) -> bool:
        """Whether some fit converged too slowly."""
        return self._moments is None

    def fit(
        self, training: Training, adjustment: Adjustment, *, keep_held_out: bool
    ) -> RidgeFit | None:
        """Return a fit that predicts from rows of the design, or None if it converges too slowly.

        What one fit finds of that, or of the precision needed, holds for the later ones.
        """
        while moments := self._moments:
            batches = self._prepared(moments)
            fold = Fold(moments, training.rows, moments.of_training(training.rows), adjustment)
            try:
                return self._fit(fold, training, batches, keep_held_out)
            except search.NeedsFloat64:
                self._moments = self._moments and moments.in_float64
            except search.TooSlow:
                self._moments = None
        return None

    def _prepared(self, moments: Moments) -> list[Responses]:
        """Do once what all folds share, though they run side by side."""
        with self._preparing:
            if moments.design.dtype not in self._batches:
                moments.prepare()
                batches = self._responses.split(_TARGETS_AT_ONCE[self.design.device.type], dim=1)
                self._batches[moments.design.dtype] = [Responses(own, moments) for own in batches]
            return self._batches[moments.design.dtype]

    def _fit(
        self, fold: Fold, training: Training, batches: Sequence[Responses], keep_held_out: bool
    ) -> RidgeFit:
        splits, grid = _in_design(training), self._grid
        _require_alike_rows(fold, splits)
        parts, held_out = [], []
        for responses in batches:
            inner = Systems(fold, responses, splits)
            outer = Systems(fold, responses, [(fold.rows, fold.rows[:0])])
            in_sample = Systems(fold, responses, [(fold.rows, test) for _, test in splits])
            weights = search.solve_everywhere(outer, grid, bounds.FOLD_RESIDUAL)
            limits = bounds.from_fold_fit(in_sample, weights, grid, _gap_share(fold, splits))
            choice = search.choose_alphas(inner, grid, limits)
            alphas = grid[choice.position]
            parts.append((alphas, choice.errors, outer.level[0], search.solve(outer, alphas)))
            if keep_held_out:
                tests = (fold.moments.design[test] for _, test in splits)
                held_out.append(list(map(_deviations, tests, inner.centre, choice.weights)))
        alphas, errors, means, weights = map(torch.cat, zip(*parts, strict=True))
        by_split = [torch.cat(own, dim=1) for own in zip(*held_out, strict=True)]
        return RidgeFit(alphas, errors, outer.centre[0], means, weights, held_out=by_split or None)


def _require_alike_rows(fold: Fold, splits: Sequence[Split]) -> None:
    """Refuse splits for which the bound from the fold's fit is unsafe. No response has a say."""
    moments = fold.moments
    if not moments.eigenbasis.is_resolved or _gap_share(fold, splits) > _MOST_GAP_SHARE:
        raise search.TooSlow
    if moments.least_share([train for train, _ in splits]) < _LEAST_SHARE_TRAINED:
        raise search.TooSlow


def _gap_share(fold: Fold, splits: Sequence[Split]) -> float:
    return max(1 - (len(train) + len(test)) / len(fold.rows) for train, test in splits)


def _in_design(training: Training) -> list[Split]:
    rows: Rows = training.rows
    return [(rows[train], rows[test]) for train, test in training.splits]


def _deviations(rows: Tensor, centre: Tensor, weights: Tensor) -> Tensor:
    return linear(rows, weights).sub_(weights @ centre)

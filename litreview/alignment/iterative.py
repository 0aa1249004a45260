"""Ridge by conjugate gradients on shared moments. It suits few targets and many folds."""

from collections.abc import Sequence
from threading import Lock

import torch
from torch import Tensor

from litreview.alignment import search
from litreview.alignment.fit import RidgeFit
from litreview.alignment.folds import Rows, Split, Training
from litreview.alignment.moments import Moments
from litreview.alignment.systems import Adjustment, Fold, Responses, Systems
from litreview.products import linear

_TARGETS_AT_ONCE = {"cpu": 128, "cuda": 1024}


class IterativeRidge:
    """Fits any of ``trainings`` on one design, which each may adjust to its own preparation.

    Parameters
    ----------
    design : (n_rows, n_columns)
    bands
        The widths of the features, which are its first columns. The rest serve the adjustments.
        With several bands, an adjustment gives each a scale of its own.
    responses : (n_rows, n_targets)
    """

    def __init__(
        self, design: Tensor, bands: Sequence[int], responses: Tensor, trainings: Sequence[Training]
    ) -> None:
        sets = [own.rows for own in trainings]
        sets += [rows for own in trainings for split in _in_design(own) for rows in split]
        self.design, self._responses = design, responses
        self._moments: Moments | None = Moments(design, sets, bands)
        self._batches: dict[torch.dtype, list[Responses]] = {}
        self._preparing = Lock()

    @property
    def has_given_up(self) -> bool:
        """Whether some fit converged too slowly."""
        return self._moments is None

    def fit(
        self,
        training: Training,
        adjustment: Adjustment,
        grid: Tensor,
        *,
        keep_held_out: bool,
        to_beat: Tensor | None = None,
    ) -> RidgeFit | None:
        """Return a fit that predicts from rows of the design, or None if it converges too slowly.

        What one fit finds of that, or of the precision needed, holds for the later ones. With
        errors ``to_beat`` (n_targets,), only the targets that do so get weights.
        """
        while moments := self._moments:
            batches, basis = self._prepared(moments), moments.eigenbasis
            basis = basis.scaled(adjustment.scale) if len(moments.bands) > 1 else basis
            product = moments.of_training(training.rows)
            fold = Fold(moments, training.rows, product, adjustment, basis)
            try:
                return _fit(fold, _in_design(training), batches, grid, keep_held_out, to_beat)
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
    fold: Fold,
    splits: Sequence[Split],
    batches: Sequence[Responses],
    grid: Tensor,
    keep_held_out: bool,
    to_beat: Tensor | None,
) -> RidgeFit:
    parts, held_out, sizes = [], [], [len(batch.shift) for batch in batches]
    rivals = [None] * len(batches) if to_beat is None else to_beat.split(sizes)
    for responses, rival in zip(batches, rivals, strict=True):
        inner = Systems(fold, responses, splits)
        if responses is batches[0]:
            search.require_alike_rows(inner)
        choice = search.choose_alphas(inner, grid, rival)
        alphas, outer = (
            grid[choice.position],
            Systems(fold, responses, [(fold.rows, fold.rows[:0])]),
        )
        wanted = choice.errors < (torch.inf if rival is None else rival)
        parts.append(
            (alphas, choice.errors, outer.level[0], search.solve(outer, alphas, wanted)[0])
        )
        if keep_held_out:
            tests = (fold.moments.design[test] for _, test in splits)
            held_out.append(list(map(_deviations, tests, inner.centre, choice.weights)))
    alphas, errors, means, weights = map(torch.cat, zip(*parts, strict=True))
    by_split = [torch.cat(own, dim=1) for own in zip(*held_out, strict=True)]
    return RidgeFit(alphas, errors, outer.centre[0], means, weights, held_out=by_split or None)


def _in_design(training: Training) -> list[Split]:
    rows: Rows = training.rows
    return [(rows[train], rows[test]) for train, test in training.splits]


def _deviations(rows: Tensor, centre: Tensor, weights: Tensor) -> Tensor:
    return linear(rows, weights).sub_(weights @ centre)

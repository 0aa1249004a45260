"""Fitting each fold on its training rows, and predicting the rows that it holds out."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.banded import band_weights, equal_variance, fit_banded
from litreview.alignment.costs import Strategy, cheapest, strategy_costs
from litreview.alignment.fit import RidgeFit
from litreview.alignment.folds import Rows, Training
from litreview.alignment.iterative import IterativeRidge
from litreview.alignment.learned import Features, for_fold, width_of
from litreview.alignment.metrics import Metric, Prediction
from litreview.alignment.preparation import Preparation
from litreview.alignment.ridge import alpha_grid, fit_ridge, require_finite, require_same_rows
from litreview.alignment.shared_design import SharedDesign
from litreview.alignment.threads import task_pool
from litreview.headway import report_share

# Up to this many values in a fold's arrays, several folds fit in memory at once.
_SIDE_BY_SIDE_VALUES = 2**25
# A gap can leave fewer rows of an inner split than a correlation needs.
_FEWEST_ROWS = 3


class FoldFit(NamedTuple):
    """A fold's predictions, and by each metric its mean score (n_targets,) on its inner splits.

    Layers are chosen by those scores, which know nothing of the held-out rows.
    """

    prediction: Prediction
    inner_scores: dict[Metric, Tensor]


def predict_held_out(
    features: Features,
    responses: Tensor,
    fits: Sequence[tuple[Training, Rows]],
    *,
    alphas: Sequence[float],
    metrics: Sequence[Metric],
    preparation: Preparation | None = None,
    leave_one_out: bool = False,
) -> list[FoldFit]:
    """Predict each fit's held-out rows."""
    steps, trainings = preparation or Preparation(), [training for training, _ in fits]
    folds = _Folds(features, responses, alphas, steps, leave_one_out, metrics)
    steps.require_rows(len(responses))
    if isinstance(features, Tensor):
        _require_usable(features, responses)
    n_columns = steps.n_columns(width_of(features))
    if isinstance(features, Tensor):
        can_share = not (leave_one_out or steps.narrows(features.shape[1])) and _overlap(trainings)
        costs = fold_costs(trainings, n_columns, responses.shape[1], len(alphas), can_share)
        if can_share and cheapest(costs) == "iterate":
            folds.share_design(features, trainings)
    n_values = len(responses) * (max(width_of(features), n_columns) + responses.shape[1])
    if n_values > _SIDE_BY_SIDE_VALUES:
        folds.room_for_a_design = Lock()
    # A fold that shares its design needs little memory of its own, however many rows it has.
    have_room = n_values <= _SIDE_BY_SIDE_VALUES or folds.shared is not None
    side_by_side = have_room and features.device.type == "cpu" and len(fits) > 1
    found = []
    with task_pool(side_by_side=side_by_side) as pool:
        for fold in pool.map(folds.predict, *zip(*fits, strict=True)):
            found.append(fold)
            report_share(len(found) / len(fits))
    return found


def fold_costs(
    trainings: Sequence[Training], n_columns: int, n_targets: int, n_alphas: int, can_share: bool
) -> dict[Strategy, float]:
    """Estimate what each strategy costs for the largest fold."""
    largest = max(trainings, key=lambda training: len(training.rows))
    return strategy_costs(
        (len(largest.rows), n_columns),
        n_targets,
        n_alphas,
        largest.splits,
        keep_held_out=True,
        shared_by=len(trainings) if can_share and _overlap(trainings) else 1,
    )


def _overlap(trainings: Sequence[Training]) -> bool:
    """Tell folds from the subsets of a published split, which have no rows in common."""
    n_rows = len(np.unique(np.concatenate([training.rows for training in trainings])))
    return 2 * min(len(training.rows) for training in trainings) > n_rows


@dataclass
class _Folds:
    """All that the folds have in common."""

    features: Features
    responses: Tensor
    alphas: Sequence[float]
    steps: Preparation
    leave_one_out: bool
    metrics: Sequence[Metric]
    shared: tuple[SharedDesign, IterativeRidge] | None = None
    #: Held by a fold while it has a design of its own.
    room_for_a_design: AbstractContextManager[object] = field(default_factory=nullcontext)

    def share_design(self, features: Tensor, trainings: Sequence[Training]) -> None:
        """Prepare the features once, for every fold to adjust."""
        rows = np.unique(np.concatenate([training.rows for training in trainings]))
        design = SharedDesign(features, self.steps, rows)
        grid = alpha_grid(self.alphas, design.values.device)
        solver = IterativeRidge(design.values, design.n_features, self.responses, trainings, grid)
        self.shared = design, solver

    def predict(self, training: Training, test: Rows) -> FoldFit:
        """Fit one fold."""
        if (found := self._fit_shared(training, test)) is None:
            with self.room_for_a_design:
                found = self._fit_alone(training, test)
        fit, tested, inner = found
        device = self.responses.device
        deviations, mean = fit.deviations(tested).to(device), fit.target_mean.to(device)
        by_metric = {metric: [metric(own) for own in inner] for metric in self.metrics}
        return FoldFit(
            Prediction(deviations, mean, self.responses[test]),
            {metric: _mean_of_finite(own, like=mean) for metric, own in by_metric.items()},
        )

    def _fit_shared(
        self, training: Training, test: Rows
    ) -> tuple[RidgeFit, Tensor, list[Prediction]] | None:
        if self.shared is None:
            return None
        design, solver = self.shared
        if (adjustment := design.adjustment(training.rows)) is None:
            return None
        fit = solver.fit(training, adjustment, keep_held_out=True)
        return None if fit is None else (fit, design.values[test], self._inner(fit, training))

    def _fit_alone(
        self, training: Training, test: Rows
    ) -> tuple[RidgeFit, Tensor, list[Prediction]]:
        train, bands = training.rows, for_fold(self.features, training)
        for space in () if isinstance(self.features, Tensor) else bands.spaces:
            _require_usable(space, self.responses)
        designs = [self.steps.design(space, train) for space in bands.spaces]
        unseen = [own for own in training.splits if not np.isin(train[own[1]], bands.seen).any()]
        by_row = self.leave_one_out and not len(bands.seen)
        known, alphas, splits = self.responses[train], self.alphas, None if by_row else unseen
        fit: RidgeFit
        if len(designs) == 1:
            fit = fit_ridge(
                designs[0][train],
                known,
                alphas=alphas,
                splits=splits,
                strategy="direct" if self.shared and self.shared[1].has_given_up else "auto",
                keep_held_out=True,
            )
        else:
            designs = equal_variance(designs, train)
            fit = fit_banded(
                [design[train] for design in designs],
                known,
                alphas=alphas,
                splits=splits,
                weights=band_weights(len(designs), bands.candidates),
                keep_held_out=True,
            )
        tested = torch.cat([design[test] for design in designs], dim=1)
        return fit, tested, self._inner(fit, Training(train, unseen), by_row=by_row)

    def _inner(
        self, fit: RidgeFit, training: Training, *, by_row: bool = False
    ) -> list[Prediction]:
        """Return each inner split's predictions. Rows left out alone are scored in those splits."""
        assert fit.held_out is not None
        known, mean = self.responses[training.rows], fit.target_mean.to(self.responses.device)
        predictions = []
        for number, (train, test) in enumerate(training.splits):
            if by_row:
                deviations, removed = fit.held_out[0][test], known[test] - mean
                level = mean - removed / (len(known) - 1)
            else:
                removed = known[np.setdiff1d(np.arange(len(known)), train, assume_unique=True)]
                deviations, level = (
                    fit.held_out[number],
                    mean - (removed - mean).sum(0) / len(train),
                )
            if len(test) >= _FEWEST_ROWS:
                predictions.append(Prediction(deviations.to(known.device), level, known[test]))
        return predictions


def _require_usable(features: Tensor, responses: Tensor) -> None:
    require_same_rows(features, responses)
    require_finite(features, "Features")


def _mean_of_finite(scores: Sequence[Tensor], *, like: Tensor) -> Tensor:
    """Average over the inner splits that have a score. One may lack a class, or any variation."""
    stacked = torch.stack([torch.full_like(like, torch.nan), *scores])
    return stacked.nan_to_num(torch.nan, torch.nan, torch.nan).nanmean(0).nan_to_num()

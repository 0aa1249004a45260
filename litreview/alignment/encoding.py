"""The encoding score: ridge regression under nested cross-validation."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.banded import BandedFit, band_weights, equal_variance, fit_banded
from litreview.alignment.folds import Folds, Rows, Training
from litreview.alignment.learned import Features, for_fold, width_of
from litreview.alignment.metrics import Metric, Prediction, pearson
from litreview.alignment.preparation import Preparation
from litreview.alignment.ridge import RidgeFit, fit_ridge
from litreview.alignment.scoring import LayerScores
from litreview.errors import LitreviewError

# Up to this many values in a fold's arrays, several folds fit in memory at once.
_SIDE_BY_SIDE_VALUES = 2**24
_MOST_SIDE_BY_SIDE = 5

#: For each fit, its predictions and the share of variance that its inner splits explained.
HeldOut = list[tuple[Prediction, Tensor]]


def encoding_scores(
    features: Features,
    responses: Tensor,
    folds: Folds,
    *,
    alphas: Sequence[float],
    preparation: Preparation | None = None,
    leave_one_out: bool = False,
    metric: Metric = pearson,
) -> LayerScores:
    """Score features (n_rows, n_features) on responses (n_rows, n_targets), fold by fold.

    Alphas come from the other folds, held out in turn, or from ``leave_one_out``. All targets,
    whichever participant they belong to, share each decomposition.
    """
    if not responses[folds.rows].isfinite().all():
        raise LitreviewError("Responses must have no missing or infinite values.")
    found = predict_held_out(
        features,
        responses,
        folds.fits(),
        alphas=alphas,
        preparation=preparation,
        leave_one_out=leave_one_out,
    )
    return score_folds(found, responses, folds, metric)


def score_folds(found: HeldOut, responses: Tensor, folds: Folds, metric: Metric) -> LayerScores:
    """Score each fold's predictions, and all of them pooled."""
    scores = torch.stack([metric(prediction) for prediction, _ in found]).cpu().numpy()
    explained = torch.stack([share for _, share in found]).cpu().numpy()
    whole = torch.cat([(own.deviations + own.mean).to(responses) for own, _ in found])
    observed = responses[np.concatenate(folds.blocks)]
    pooled = pearson(Prediction(whole, whole.new_zeros(1), observed)).cpu().numpy()
    return LayerScores(scores, pooled, explained[:, None], scores[:, None])


def predict_held_out(
    features: Features,
    responses: Tensor,
    fits: Sequence[tuple[Training, Rows]],
    *,
    alphas: Sequence[float],
    preparation: Preparation | None = None,
    leave_one_out: bool = False,
) -> HeldOut:
    """Predict each fit's held-out rows. Beside them is the share of variance that its inner
    splits explained, (n_targets,), by which layers are chosen.
    """
    steps, width = preparation or Preparation(), width_of(features)
    delayed = min(width, steps.width or width) * max(1, len(steps.delays))
    columns = max(width, delayed) + responses.shape[1]
    is_small = features.device.type == "cpu" and len(responses) * columns <= _SIDE_BY_SIDE_VALUES
    predict = partial(_predict, features, responses, alphas, steps, leave_one_out)
    with _fold_pool(side_by_side=is_small) as pool:
        return list(pool.map(predict, *zip(*fits, strict=True)))


def _predict(
    features: Features,
    responses: Tensor,
    alphas: Sequence[float],
    steps: Preparation,
    leave_one_out: bool,
    training: Training,
    test: Rows,
) -> tuple[Prediction, Tensor]:
    train, bands = training.rows, for_fold(features, training)
    for space in bands.spaces:
        if len(space) != len(responses):
            raise LitreviewError(
                f"{len(space)} rows of features meet {len(responses)} of responses."
            )
        if not space.isfinite().all():
            raise LitreviewError("Features must have no missing or infinite values.")
    designs, known = [steps.apply(space, train) for space in bands.spaces], responses[train]
    unseen = [split for split in training.splits if not np.isin(train[split[1]], bands.seen).any()]
    splits = None if leave_one_out and not len(bands.seen) else unseen
    fit: RidgeFit | BandedFit
    if len(designs) == 1:
        fit = fit_ridge(designs[0][train], known, alphas=alphas, splits=splits)
    else:
        designs = equal_variance(designs, train)
        weights = band_weights(len(designs), bands.candidates)
        fitted = [design[train] for design in designs]
        fit = fit_banded(fitted, known, alphas=alphas, splits=splits, weights=weights)
    deviations = fit.deviations(torch.cat([design[test] for design in designs], dim=1))
    device = responses.device
    explained = 1 - fit.errors.to(device) / known.var(0, correction=0)
    return Prediction(deviations.to(device), fit.target_mean.to(device), responses[test]), explained


@contextmanager
def _fold_pool(*, side_by_side: bool) -> Iterator[ThreadPoolExecutor]:
    """Share torch's threads among folds, since small decompositions cannot use many."""
    threads = torch.get_num_threads()
    workers = min(threads, _MOST_SIDE_BY_SIDE) if side_by_side else 1
    pool = ThreadPoolExecutor(
        workers, initializer=torch.set_num_threads, initargs=(threads // workers,)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)

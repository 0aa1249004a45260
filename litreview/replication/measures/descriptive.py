"""Measures of a source by itself: the geometry of its layers, or its mean."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from litreview.alignment import geometry
from litreview.alignment.folds import jackknife_blocks, leaving_out
from litreview.alignment.scoring import LayerScores
from litreview.datasets import Items, Words
from litreview.errors import LitreviewError
from litreview.features.edits import Edit
from litreview.records.effect import ScoreProtocol
from litreview.replication.layers import Layer, LayerSource
from litreview.replication.measures.agreement import require_items
from litreview.replication.measures.base import Scorer, unchosen
from litreview.replication.sources.model import ModelFeatures, Request
from litreview.replication.sources.reading import STATES

_OF_ANY_SOURCE = ("intrinsic dimension", "effective dimension", "matrix entropy")
_OF_TEXT_MODELS = ("curvature", "prompt entropy", "InfoNCE", "DiME")


class GeometryScorer(Scorer):
    """A column is a measure of geometry. One that a layer does not have is NaN."""

    direction = 0

    def inputs(self, name: str, sources: Mapping[str, LayerSource]) -> dict[int, list[Layer]]:
        source = sources[name]
        if not isinstance(source, ModelFeatures) or not source.model.takes_text:
            return super().inputs(name, sources)
        if source.reads is not STATES or source.edit:
            return super().inputs(name, sources)
        views = [Edit("mistype", 2 * self.spec.seed + view) for view in (0, 1)]
        return {
            n: [
                source.layer(request)
                for request in (
                    own,
                    Request(own.presentation, replace(own.readout, pooling="path")),
                    *(Request(replace(own.presentation, edit=view), own.readout) for view in views),
                )
            ]
            for n, own in source.requests(self.protocol).items()
        }

    def score(self, layers: Sequence[Layer], confounds: Tensor | None) -> LayerScores:
        patterns, kept = self._prepared(layers[0].fixed(), confounds), leaving_out(self._blocks)
        scores = np.full((len(kept), len(self.regions)), np.nan)
        if patterns.shape[1] < 2 or not patterns.std(0).any():
            return unchosen(scores)
        for replicate, rows in enumerate(kept):
            scores[replicate, :3] = (
                geometry.intrinsic_dimension(patterns[rows], self.record.neighbours),
                geometry.effective_dimension(patterns[rows]),
                geometry.matrix_entropy(patterns[rows]),
            )
        if len(layers) > 1:
            scores[:, 3:5] = _means(layers[1].fixed().cpu().numpy(), kept)
            first, second = (self._prepared(layer.fixed(), confounds) for layer in layers[2:])
            batches = [(first[~rows], second[~rows]) for rows in kept[1:]]
            by_batch = np.array([(geometry.info_nce(*b), geometry.dime(*b)) for b in batches])
            scores[:, 5:] = _means(by_batch, leaving_out(np.arange(len(batches))))
        return unchosen(scores)

    def describe(self) -> ScoreProtocol:
        return ScoreProtocol(metric="geometry", split="nothing is fitted")

    def _set_up(self) -> None:
        require_items(self)
        self._blocks, _ = jackknife_blocks(self.data.stimuli.fold_groups, seed=self.spec.seed)
        if np.bincount(self._blocks).min() < 3:
            raise LitreviewError("Geometry needs at least 60 stimuli.")
        self._set_columns(_OF_ANY_SOURCE + _OF_TEXT_MODELS)

    def _settings(self) -> Any:
        return self.protocol.standardise, self.protocol.width, self._blocks


class MeanScorer(Scorer):
    """The mean over scored rows of a source that is one number, such as surprisal."""

    direction = 0

    def inputs(self, name: str, sources: Mapping[str, LayerSource]) -> dict[int, list[Layer]]:
        is_number = self.spec.features[name].is_one_number
        return super().inputs(name, sources) if is_number else {}

    def score(self, layers: Sequence[Layer], confounds: Tensor | None) -> LayerScores:
        values = layers[0].fixed().cpu().numpy()
        if values.shape[1] != 1:
            raise LitreviewError(f"'mean' needs one number a row, not {values.shape[1]}.")
        return unchosen(_means(values[self._rows], leaving_out(self._blocks)))

    def describe(self) -> ScoreProtocol:
        return ScoreProtocol(metric="mean", split="nothing is fitted")

    def _set_up(self) -> None:
        if self.data.are_rdms or not isinstance(self.data.stimuli, Items | Words):
            raise LitreviewError(
                f"'mean' needs rows that are words or stimuli, and {self.spec.dataset}'s are not."
            )
        groups, scored = self.data.stimuli.row_groups, self.data.scored
        self._rows = np.arange(len(groups)) if scored is None else scored
        self._blocks, _ = jackknife_blocks(groups[self._rows], seed=self.spec.seed)
        self._set_columns(["all rows"])

    def _settings(self) -> Any:
        return self._rows, self._blocks


def _means(values: NDArray[np.floating], kept: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Average (n_rows, n) over each replicate's rows, less those that are NaN."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return np.array([np.nanmean(values[rows], axis=0, dtype=float) for rows in kept])

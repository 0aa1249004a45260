"""Encoding on a dataset's published split into training and test rows."""

from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray

from litreview.alignment.encoding import HeldOut
from litreview.alignment.folds import Rows, Training, item_folds
from litreview.alignment.scoring import LayerScores
from litreview.contrasts import Score
from litreview.datasets import Dataset
from litreview.errors import LitreviewError
from litreview.experiments.spec import Spec
from litreview.features.cache import Cache
from litreview.records.effect import ScoreProtocol
from litreview.replication.measures.encoding import Assessment, RidgeScorer
from litreview.stats.replicates import Scheme


def ridge_scorer(
    spec: Spec, variant: str, data: Dataset, device: torch.device, assessment: Assessment
) -> RidgeScorer:
    """Return the scorer for a protocol's split."""
    scorer = PublishedSplit if spec.protocols[variant].split == "published" else RidgeScorer
    return scorer(spec, variant, data, device, assessment)


class PublishedSplit(RidgeScorer):
    """Each of the dataset's subsets is fitted apart. A column is one target in one subset.

    Replicates leave out one test passage, so intervals hold the training rows fixed.
    """

    scheme: Scheme = "jackknife"
    unit = "test passages"

    @cached_property
    def fits(self) -> list[tuple[Training, Rows]]:
        data, groups = self.data, self.data.stimuli.row_groups
        assert data.held_out is not None
        fits = []
        for rows in data.subsets.values():
            train, test = np.setdiff1d(rows, data.held_out), np.intersect1d(rows, data.held_out)
            inner = item_folds(groups[train], self.protocol.folds, seed=self.spec.seed)
            fits.append((Training(train, list(map(inner.outer, range(len(inner))))), test))
        return fits

    def _assess(self, found: HeldOut) -> LayerScores:
        scores = np.empty((1 + len(self._passages), len(found), len(self.targets)))
        for subset, ((prediction, _), (_, test)) in enumerate(zip(found, self.fits, strict=True)):
            passages = self.data.stimuli.row_groups[test]
            scores[:, subset] = self._metric(prediction)
            for passage in np.unique(passages):
                replicate = 1 + np.searchsorted(self._passages, passage)
                scores[replicate, subset] = self._metric(prediction.rows(passages != passage))
        columns = scores.reshape(len(scores), -1)
        explained = torch.cat([share for _, share in found]).numpy()
        choosing = np.tile(explained, (len(columns), 1, 1))
        return LayerScores(columns, columns[0], choosing, columns[:, None])

    def summarise(
        self, scores: NDArray[np.float64], region: str, pooled: NDArray[np.float64] | None = None
    ) -> Score:
        score = super().summarise(scores, region)
        return Score(score.value, score.replicates[self._replicates[region]], self.scheme)

    def ceilings(self, cache: Cache) -> dict[str, dict[str, Score]]:
        return {}

    def describe(self) -> ScoreProtocol:
        return ScoreProtocol(
            metric=f"{self.record.label} of ridge predictions",
            split="the published test rows, each subset fitted apart",
            ceiling="not normalised",
        )

    def _set_up(self) -> None:
        data = self.data
        if data.held_out is None:
            raise LitreviewError(f"{self.spec.dataset} has no published split. Remove 'split'.")
        super()._set_up()
        groups = data.stimuli.row_groups
        self._passages = np.unique(groups[data.held_out])
        choices = dict(zip(data.subsets, np.eye(len(data.subsets), dtype=bool), strict=True))
        regions, self._replicates = {}, {}
        for name, chosen in ({"": np.ones(len(choices), dtype=bool)} | choices).items():
            rows = data.subsets.get(name, data.held_out)
            for region, inside in self.regions.items():
                label = f"{region}, {name}" if name else region
                regions[label] = np.outer(chosen, inside).reshape(1, -1)
                self._replicates[label] = np.append(True, np.isin(self._passages, groups[rows]))
        self.regions, self.participants = regions, np.tile(self.participants, len(choices))

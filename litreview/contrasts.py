"""Scores to effects. Our reruns and authors' published tables go through the same functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

from litreview.errors import LitreviewError
from litreview.stats.replicates import Interval, Scheme, replicate_interval


@dataclass(frozen=True)
class Score:
    """A score and its replicates (n_replicates, n_participants), paired with other scores'."""

    value: float
    replicates: NDArray[np.float64]
    scheme: Scheme = "folds"

    @classmethod
    def of(cls, replicates: NDArray[np.float64], scheme: Scheme) -> "Score":
        """Take the mean over folds as the value, or else that of the whole sample."""
        sample = replicates if scheme == "folds" else replicates[0]
        return cls(float(sample.mean()), replicates, scheme)

    @classmethod
    def printed(cls, values: float | Sequence[float]) -> "Score":
        """Take a published score: one number, or one for each participant."""
        return cls.of(np.atleast_2d(np.asarray(values, dtype=float)), "folds")

    @property
    def interval(self) -> Interval | None:
        """Its uncertainty over new stimuli and new participants, if its replicates give any."""
        return replicate_interval(self.value, self.replicates, self.scheme)

    @property
    def interval_for_these(self) -> Interval | None:
        """Its uncertainty over new stimuli alone, for the participants who were recorded."""
        return replicate_interval(self.value, self.replicates, self.scheme, new_participants=False)

    def of_participant(self, position: int) -> "Score":
        """Keep one participant's replicates."""
        return Score.of(self.replicates[:, [position]], self.scheme)


@dataclass(frozen=True)
class Contrast:
    """An effect as a raw difference and, where the scores allow one, as a natural-log ratio.

    A ratio whose denominator could be zero is too unsteady to stand alone. It is kept as
    ``unsteady_log_ratio``, for averages over the models of a dataset that has shown its signal.
    """

    difference: Score
    log_ratio: Score | None
    unsteady_log_ratio: Score | None = None


def weighted_sum(scores: Sequence[Score], weights: Sequence[float]) -> Score:
    """Add up paired scores."""
    value = np.dot(weights, [score.value for score in scores])
    replicates = np.tensordot(weights, [score.replicates for score in scores], axes=1)
    return Score(float(value), replicates, scores[0].scheme)


def mean_score(scores: Sequence[Score]) -> Score:
    """Average paired scores."""
    return weighted_sum(scores, [1 / len(scores)] * len(scores))


def pair(score: Score, over: Score) -> Contrast:
    """Contrast one score with another."""
    return weighted_contrast([score, over], [1, -1])


def middle_vs_last(layers: Mapping[int, Score]) -> Contrast:
    """Contrast the middle third of layers with the last. Layer 0, the embedding, is in no third."""
    return pair(_third(layers, 1), layers[max(layers)])


def middle_vs_first(layers: Mapping[int, Score]) -> Contrast:
    """Contrast the middle third of layers with the first third."""
    return pair(_third(layers, 1), _third(layers, 0))


def variance_partition(first: Score, second: Score, joint: Score) -> list[Contrast]:
    """Split a joint model's R² into what only the first part explains, what only the second
    does, and what they share (Lescroart et al. 2015).
    """
    weights = [(0, -1, 1), (-1, 0, 1), (1, 1, -1)]
    return [Contrast(weighted_sum([first, second, joint], own), None) for own in weights]


def per_tenfold(scores: Sequence[Score], sizes: Sequence[float]) -> Contrast:
    """Return the least-squares slope of scores, and of their logs, on log10 of ``sizes``."""
    centred = np.log10(sizes) - np.log10(sizes).mean()
    if np.ptp(centred) < 1e-9:
        raise LitreviewError("A slope needs models that differ in size.")
    return weighted_contrast(scores, list(centred / (centred @ centred)))


def mean_contrast(contrasts: Sequence[Contrast], units: Sequence[str] = ()) -> Contrast:
    """Average contrasts. With ``units``, their spread between those gives the uncertainty."""

    def mean(scores: Sequence[Score]) -> Score:
        average = mean_score(scores)
        if not units:
            return average
        codes = np.unique(units, return_inverse=True)[1]
        totals = np.bincount(codes, [score.value - average.value for score in scores])
        return Score(average.value, average.value + totals[None] * len(totals) / len(scores))

    ratios = [ratio for own in contrasts if (ratio := own.log_ratio or own.unsteady_log_ratio)]
    difference = mean([contrast.difference for contrast in contrasts])
    ratio = mean(ratios) if len(ratios) == len(contrasts) else None
    if all(contrast.log_ratio for contrast in contrasts):
        return Contrast(difference, ratio)
    return Contrast(difference, None, ratio)


def layers_as_good_as_the_best(layers: Mapping[int, Score]) -> list[int]:
    """Return a 95% confidence set for the best layer: those that no other surely beats.

    Each is tested one-sided against every rival, with Bonferroni's correction.
    """
    confidence = 1 - 0.05 / max(1, len(layers) - 1)

    def beats(rival: Score, score: Score) -> bool:
        gap = weighted_sum([rival, score], [1, -1])
        interval = gap.interval
        return gap.value > (stdtrit(interval.df, confidence) * interval.se if interval else 0)

    return [n for n, own in layers.items() if not any(beats(r, own) for r in layers.values())]


def ranking_stability(
    scores: NDArray[np.float64], *, draws: int = 9999, seed: int = 0
) -> tuple[float, float]:
    """Return the mean Spearman r between participants' rankings of models, and its p.

    ``scores`` is (n_models, n_participants). After Conwell et al. (2024), the null scrambles each
    participant's scores over the models.
    """
    n_models, n_participants = scores.shape
    if n_models < 3 or n_participants < 2:
        raise LitreviewError("Rankings need three models and two participants.")
    ranks = _standardised_ranks(scores)
    if np.isnan(ranks).any():
        raise LitreviewError("A participant gives all models one score, and so no ranking.")
    scrambled = np.random.default_rng(seed).permuted(np.tile(ranks, (draws, 1, 1)), axis=1)
    spread = np.concatenate([ranks[None], scrambled]).sum(axis=2).var(axis=1)
    mean_r = (spread - n_participants) / (n_participants * (n_participants - 1))
    return float(mean_r[0]), float((mean_r >= mean_r[0] - 1e-12).mean())


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Return Spearman's r."""
    return float(_standardised_ranks(np.column_stack([first, second])).prod(axis=1).mean())


def _standardised_ranks(columns: NDArray[np.float64]) -> NDArray[np.float64]:
    ranks = pd.DataFrame(columns).rank()  # scipy.stats would add half a second to each command.
    return ((ranks - ranks.mean()) / ranks.std(ddof=0)).to_numpy(float)


def _third(layers: Mapping[int, Score], third: int) -> Score:
    last = max(layers)
    within = [
        s for layer, s in layers.items() if last and third < Fraction(3 * layer, last) <= third + 1
    ]
    if not within:
        raise LitreviewError(
            f"None of the layers {sorted(layers)} is in the {('first', 'middle')[third]} third."
        )
    return mean_score(within)


def weighted_contrast(scores: Sequence[Score], weights: Sequence[float]) -> Contrast:
    """Add up scores, and their logs, with weights that sum to zero."""
    difference = weighted_sum(scores, weights)
    values = np.array([score.value for score in scores])
    if (values <= 0).any():
        return Contrast(difference, None)
    # The delta method: near its value, the log of a score moves as score / value.
    linear = weighted_sum(scores, list(weights / values))
    value = float(np.dot(weights, np.log(values)))
    log_ratio = Score(value, linear.replicates + value, linear.scheme)
    denominators = (s.interval for s, weight in zip(scores, weights, strict=True) if weight < 0)
    if any(interval and interval.ci[0] <= 0 for interval in denominators):
        return Contrast(difference, None, log_ratio)
    return Contrast(difference, log_ratio)

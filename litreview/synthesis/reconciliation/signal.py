"""Whether a dataset has signal enough to say anything of a hypothesis.

The test looks at all the trained models that were run on it as evidence, and at no contrast.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd

from litreview.contrasts import Contrast, Score, weighted_sum
from litreview.errors import LitreviewError
from litreview.experiments.evidence import Evidence
from litreview.experiments.paired import Paired, paired_mean
from litreview.experiments.replications import replications_of
from litreview.experiments.result import Result
from litreview.experiments.scores import SELECTED
from litreview.experiments.spec import PRIMARY
from litreview.records import Review
from litreview.stats.replicates import Interval
from litreview.synthesis.pooling import average

PASSED, FAILED, NOT_TESTED = "passed", "failed", "not tested"
#: Its models beat zero, and no run had a baseline to beat.
NO_BASELINE = "no baseline"
_COLUMNS = ["dataset", "modality", "models", "score", "over_baseline", "score_p", "baseline_p"]


@dataclass(frozen=True)
class _Margin:
    """By how much one model beats zero, or the baseline. Older results have no replicates."""

    value: float
    replicates: Paired | None = None


def signal_tests(review: Review) -> pd.DataFrame:
    """Test, one-sided at 5%, that the models' mean beats zero and the confound baseline.

    There is a row for each dataset and modality. A result that kept no replicates can fail by its
    means, but cannot pass.
    """
    runs = replications_of(review).items()
    results = {name: run.result for name, run in runs if run.result and run.standing.counts}
    return _tests({name: result for name, result in results.items() if result.is_evidence})


def signal_of(name: str, result: Result) -> str:
    """Return the verdict of that test on one result's own models."""
    return str(next(iter(_tests({name: result})["signal"]), NOT_TESTED))


def _tests(results: Mapping[str, Result]) -> pd.DataFrame:
    margins: dict[tuple[str, str], dict[object, tuple[_Margin, _Margin | None]]] = {}
    for name, result in results.items():
        for model, own in _margins(result):
            key = result.spec.dataset, result.modality_of([model])
            weights = result.models[model].revision if model in result.models else (name, model)
            margins.setdefault(key, {}).setdefault(weights, own)
    rows = []
    for (dataset, modality), by_model in sorted(margins.items()):
        level, gain = (
            _mean([margin for margin in side if margin])
            for side in zip(*by_model.values(), strict=True)
        )
        row: dict[str, Any] = {"dataset": dataset, "modality": modality, "models": len(by_model)}
        row |= {"score": level.value, "over_baseline": gain.value}
        row |= {"score_p": _one_sided_p(level), "baseline_p": _one_sided_p(gain)}
        rows.append(row | {"signal": _verdict(level, gain)})
    return pd.DataFrame(rows, columns=[*_COLUMNS, "signal"])


def _margins(result: Result) -> Iterator[tuple[str, tuple[_Margin, _Margin | None]]]:
    """Yield each model's margin over zero and, if the run has one, over its baseline."""
    spec = result.spec
    baseline = _selected(result, spec.baseline) if spec.baseline else None
    for model in spec.layered:
        if found := _selected(result, model):
            score, evidence = found
            gain = weighted_sum([score, baseline[0]], [1, -1]) if baseline else None
            yield model, (_margin(score, evidence), _margin(gain, evidence) if gain else None)


def _selected(result: Result, source: str) -> tuple[Score, Evidence | None] | None:
    """Return a source's score in the first region, with the evidence that it was read from."""
    if result.scores is not None:
        evidence = Evidence(result, result.scores, PRIMARY, result.scoring[PRIMARY].first_region)
        with suppress(LitreviewError):  # The source failed, or was not scored.
            return evidence.best(source), evidence
    elif (summary := result.summary) is not None:
        rows = summary[(summary["variant"] == PRIMARY) & (summary["model"] == source)]
        rows = rows[rows["region"] == next(iter(rows["region"]), None)]
        rows = rows if len(rows) == 1 else rows[rows["layer"] == SELECTED]
        if len(rows):
            return Score.printed(float(rows["score"].iloc[0])), None
    return None


def _margin(score: Score, evidence: Evidence | None) -> _Margin:
    return _Margin(score.value, Paired.of(Contrast(score, None), evidence) if evidence else None)


def _mean(margins: list[_Margin]) -> Interval:
    """Average over models, with the uncertainty for these participants where it is known."""
    parts = [margin.replicates for margin in margins]
    mean = paired_mean(parts)
    parts = [mean] if mean else parts
    known = [own for part in parts if part and (own := part.contrast.difference.interval_for_these)]
    if known and len(known) == len(parts):
        return average([i.value for i in known], [i.se for i in known], [i.df for i in known])
    return Interval(fmean(own.value for own in margins) if margins else np.nan, np.nan, np.nan)


def _one_sided_p(margin: Interval) -> float:
    return margin.p / 2 if margin.value > 0 else 1 - margin.p / 2


def _verdict(level: Interval, gain: Interval) -> str:
    tested = [level] if np.isnan(gain.value) else [level, gain]
    if any(own.value <= 0 or (own.se > 0 and not own.is_surely_positive) for own in tested):
        return FAILED
    if not all(own.is_surely_positive for own in tested):
        return NOT_TESTED
    return NO_BASELINE if np.isnan(gain.value) else PASSED

"""The mean of several of our effects on one dataset."""

from typing import Any

import numpy as np
import pandas as pd

from litreview.contrasts import Score
from litreview.experiments.paired import Paired, paired_mean
from litreview.stats.replicates import Interval
from litreview.synthesis.effects import DIFFERENCE, NUMBERS
from litreview.synthesis.pooling import average
from litreview.synthesis.reconciliation.effects import REPLICATES

#: The intervals for the participants who were recorded. The others are for new ones too.
FOR_THESE = ["these_ci_low", "these_ci_high", "these_difference_ci_low", "these_difference_ci_high"]


def averaged(effects: pd.DataFrame, *, has_signal: bool = False) -> dict[str, Any]:
    """Return the numbers and the replicates of the effects' mean.

    They are averaged within each replicate, which keeps their real correlation. Effects that do
    not share replicates are taken to be perfectly correlated. On a dataset that ``has_signal``,
    one model's unsteady ratio does not cost the mean its own.
    """
    mean = paired_mean([own if isinstance(own, Paired) else None for own in effects[REPLICATES]])
    row: dict[str, Any] = {REPLICATES: mean} | dict.fromkeys(FOR_THESE, np.nan)
    if mean is None:
        for names in (NUMBERS, DIFFERENCE):
            values, ses, dfs = (list(effects[name]) for name in names[:3])
            row |= numbers(average(values, ses, dfs), names)
        return row
    difference = mean.contrast.difference
    ratio = mean.contrast.log_ratio or (mean.contrast.unsteady_log_ratio if has_signal else None)
    by_scale = {"log_ratio": ratio, "difference": difference}
    value = by_scale.get(effects["scale"].iloc[0])
    row |= _of_score(value, NUMBERS) | _of_score(difference, DIFFERENCE)
    if len(mean.participants) > 1:
        row |= zip(FOR_THESE, (*_for_these(value), *_for_these(difference)), strict=True)
    return row


def numbers(estimate: Interval, names: list[str]) -> dict[str, float]:
    """Return an estimate's value, standard error, degrees of freedom and interval by ``names``."""
    return dict(zip(names, (estimate.value, estimate.se, estimate.df, *estimate.ci), strict=True))


def _of_score(score: Score | None, names: list[str]) -> dict[str, float]:
    unknown = Interval(score.value if score else np.nan, np.nan, np.nan)
    return numbers((score and score.interval) or unknown, names)


def _for_these(score: Score | None) -> tuple[float, float]:
    interval = score.interval_for_these if score else None
    return interval.ci if interval else (np.nan, np.nan)

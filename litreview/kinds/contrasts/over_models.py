"""A slope's uncertainty where each model has just one score, and its change with size."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from litreview.contrasts import Score, weighted_contrast
from litreview.experiments.evidence import rounded
from litreview.records.effect import Estimate
from litreview.stats.family_slopes import bend_weights, bend_within_families, slope_within_families


def slope_over_models(
    scores: Sequence[float], sizes: Sequence[float], families: Sequence[str]
) -> dict[str, Any]:
    """Return the fields of an effect that its models' scatter gives, or none if there is none."""
    numbers: dict[str, Any] = {}
    if difference := rounded(slope_within_families(scores, sizes, families)):
        numbers["difference"] = difference
    if min(scores) > 0:
        logs = [math.log(score) for score in scores]
        if log_ratio := rounded(slope_within_families(logs, sizes, families)):
            numbers |= log_ratio.model_dump()
    if not numbers:
        return {}
    # A model that is alone in its family says nothing of the slope.
    n_models = sum(count for count in Counter(families).values() if count > 1)
    return numbers | {"over": "models within families", "n": n_models}


def change_with_size(
    scores: Sequence[Score], sizes: Sequence[float], families: Sequence[str]
) -> Estimate | None:
    """Return how the slope of log score changes over each tenfold size, if that can be tested."""
    weights = bend_weights(sizes, families)
    if weights is None or min(score.value for score in scores) <= 0:
        return None
    if scores[0].replicates.size == 1:
        logs = [math.log(score.value) for score in scores]
        return rounded(bend_within_families(logs, sizes, families))
    log_ratio = weighted_contrast(scores, list(weights)).log_ratio
    return rounded(log_ratio.interval) if log_ratio else None

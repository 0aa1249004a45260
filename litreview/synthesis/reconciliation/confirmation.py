"""Predictions that were made before their data were seen, against what their run then found."""

from typing import Any

import numpy as np
import pandas as pd

from litreview.experiments.prediction import Prediction
from litreview.experiments.replications import replications_of
from litreview.experiments.spec import PRIMARY
from litreview.experiments.status import INCOMPLETE
from litreview.formatting import percent_with_interval, with_interval
from litreview.records import Review
from litreview.synthesis.reconciliation import signal
from litreview.synthesis.reconciliation.averaging import averaged
from litreview.synthesis.reconciliation.outcomes import UNINFORMATIVE

CONFIRMED, REFUTED, UNDECIDED = "confirmed", "refuted", "undecided"
_COLUMNS = [
    "hypothesis", "estimand", "variant", "replication", "dataset", "prediction", "participants",
    "judged_on", "value", "ci_low", "ci_high", "new_ci_low", "new_ci_high", "outcome",
]  # fmt: skip


def confirmations(review: Review, effects: pd.DataFrame) -> pd.DataFrame:
    """Judge every prediction, given the reruns' ``effects`` with their replicates.

    ``ci_low`` and ``ci_high`` are the interval that decides, and ``new_ci_low`` and ``new_ci_high``
    that for new participants. Without a whole run, the outcome is the replication's status.
    """
    rows = []
    for name, run in replications_of(review).items():
        if not run.spec.predictions:
            continue
        # A mean over only the models that ran is not the one that was predicted.
        whole = run.result if run.standing.counts and run.status != INCOMPLETE else None
        lacks_signal = whole is not None and signal.signal_of(name, whole) == signal.FAILED
        for prediction in run.spec.predictions:
            row = prediction.model_dump(include={"hypothesis", "estimand"})
            row |= {"variant": prediction.variant or PRIMARY, "replication": name}
            own = effects[effects["pool"] & (effects[list(row)] == pd.Series(row)).all(axis=1)]
            row |= {"dataset": run.spec.dataset, "prediction": prediction.in_words}
            row |= {"participants": prediction.participants}
            row |= _judged(prediction, own) if whole else {"outcome": run.status}
            rows.append(row | {"outcome": UNINFORMATIVE} if lacks_signal else row)
    return pd.DataFrame(rows, columns=_COLUMNS)


def found_in_words(row: dict[Any, Any], interval: str = "ci") -> str:
    """Write what a row of ``confirmations`` found, in percent if it is a ratio."""
    numbers = row["value"], row[f"{interval}_low"], row[f"{interval}_high"]
    if pd.isna(row["value"]):
        return ""
    if row["judged_on"] == "ratio":
        return percent_with_interval(*numbers)
    return f"a raw difference of {with_interval(*numbers)}"


def _judged(prediction: Prediction, effects: pd.DataFrame) -> dict[str, Any]:
    if effects.empty:
        return {"outcome": UNDECIDED}
    mean = averaged(effects, has_signal=True)
    has_ratio = effects["scale"].iloc[0] == "log_ratio" and not np.isnan(mean["se"])
    scale = "" if has_ratio else "difference_"
    for_new = mean[f"{scale}ci_low"], mean[f"{scale}ci_high"]
    for_recorded = mean[f"these_{scale}ci_low"], mean[f"these_{scale}ci_high"]
    # With one person or one group's mean, the only interval is over stimuli already.
    is_for_recorded = prediction.participants == "recorded" and not np.isnan(for_recorded[0])
    low, high = for_recorded if is_for_recorded else for_new
    can_decide = has_ratio or prediction.is_of_sign_only
    return {
        "judged_on": "ratio" if has_ratio else "difference",
        "value": mean[f"{scale}value"],
        "ci_low": low,
        "ci_high": high,
        "new_ci_low": for_new[0],
        "new_ci_high": for_new[1],
        "outcome": _outcome(low, high, *prediction.bounds) if can_decide else UNDECIDED,
    }


def _outcome(low: float, high: float, least: float, most: float) -> str:
    if least < low and high < most:
        return CONFIRMED
    return REFUTED if high <= least or low >= most else UNDECIDED

"""What makes results differ, tested only where one factor varies within one dataset.

Between datasets, participants, stimuli, models and protocols all differ at once, so no one of them
can be blamed.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from litreview.contrasts import Score, weighted_sum
from litreview.experiments.paired import Paired
from litreview.experiments.spec import PRIMARY
from litreview.stats.replicates import Interval
from litreview.synthesis.effects import NUMBERS
from litreview.synthesis.reconciliation import signal
from litreview.synthesis.reconciliation.averaging import averaged, numbers
from litreview.synthesis.reconciliation.effects import REPLICATES
from litreview.synthesis.reconciliation.outcomes import OPPOSES, SUPPORTS, direction
from litreview.synthesis.reconciliation.reruns import KEY, judged

SIZE, RERUNS = "model size", "our reruns"
RAISES, LOWERS, UNCLEAR, NOT_TESTED = "raises it", "lowers it", "unclear", "no variance"
_COLUMNS = [
    *KEY, "source", "dataset", "modality", "factor", "of", "judged_on", "before", "after",
    *NUMBERS, "finding", "outcome_before", "outcome_after",
]  # fmt: skip
_OF_A_TABLE = ("metric", "split", "region")

_Row = dict[Any, Any]


def factor_tests(runs: pd.DataFrame, tables: pd.DataFrame) -> pd.DataFrame:
    """Give the change in an effect that each factor makes, from the effects of runs and tables.

    The ``value`` is ``after`` less ``before``. For model size it is the change in a slope over each
    tenfold parameters.
    """
    runs = runs[runs["pool"] & (runs["signal"] != signal.FAILED)]
    runs = runs.assign(source=runs["replication"].mask(runs["counted"], RERUNS))
    tables = tables.assign(source=tables["replication"])
    runs, tables = (_of_hypotheses(own) for own in (runs, tables))
    rows = [*_of_variants(runs), *_of_analyses(tables)]
    rows += [*_of_size(runs[runs["variant"] == PRIMARY]), *_of_size(tables[tables["pool"]])]
    return pd.DataFrame([row | {"finding": _finding(row)} for row in rows], columns=_COLUMNS)


def _of_hypotheses(effects: pd.DataFrame) -> pd.DataFrame:
    effects = effects.assign(dataset=effects["datasets"].map(" + ".join))
    return effects[effects["hypothesis"].notna() & (effects["scale"] != "descriptive")]


def _of_variants(effects: pd.DataFrame) -> Iterator[_Row]:
    """Set each dataset's mean under another protocol beside that of the same models under ours."""
    same, is_primary = ["replication", *KEY, "of"], effects["variant"] == PRIMARY
    groups = [*KEY, "source", "dataset", "modality", "protocol_change"]
    for _, changed in effects[~is_primary].groupby(groups):
        before = effects[is_primary].merge(changed[same].drop_duplicates())
        after = changed.merge(before[same].drop_duplicates())
        if len(after):
            first = after.iloc[0].to_dict()
            has_signal = first["signal"] == signal.PASSED
            means = (first | averaged(own, has_signal=has_signal) for own in (before, after))
            # A ratio of gains over twins is on no scale with a ratio of scores.
            row = _compared(*means, as_ratios=not first["is_gain_over_twin"])
            yield row | {"factor": first["protocol_change"], "of": None}


def _of_analyses(effects: pd.DataFrame) -> Iterator[_Row]:
    """Set a table's other analyses of the same models beside the one that is pooled."""
    effects = effects.dropna(subset=REPLICATES)
    effects = effects.assign(models=[own.models for own in effects[REPLICATES]])
    for _, own in effects.groupby([*KEY, "source", "dataset", "models"], sort=False):
        pooled = own[own["pool"]].to_dict("records")
        for other in own[~own["pool"]].to_dict("records") if pooled else ():
            nearest = min(pooled, key=lambda row: len(_changes(row, other)))
            if changes := _changes(nearest, other):
                row = _compared(nearest, other, as_ratios=True)
                yield row | {"factor": "; ".join(changes), "of": other["label"]}


def _changes(before: _Row, after: _Row) -> list[str]:
    stated = (name for name in _OF_A_TABLE if pd.notna(before[name]) and pd.notna(after[name]))
    return [f"{name} {after[name]}" for name in stated if before[name] != after[name]]


def _of_size(effects: pd.DataFrame) -> Iterator[_Row]:
    for row in effects.dropna(subset="change_with_size").to_dict("records"):
        about = {"factor": SIZE, "of": row["label"], "judged_on": "ratio"}
        yield row | about | numbers(row["change_with_size"], NUMBERS)


def _compared(before: _Row, after: _Row, *, as_ratios: bool) -> _Row:
    sides = before, after
    as_ratios &= all(own["scale"] == "log_ratio" and not np.isnan(own["value"]) for own in sides)
    first, second = (own["value" if as_ratios else "difference_value"] for own in sides)
    change = _paired_change(before[REPLICATES], after[REPLICATES], as_ratios=as_ratios)
    row = after | numbers(change or Interval(second - first, np.nan, np.nan), NUMBERS)
    row |= {"judged_on": "ratio" if as_ratios else "difference", "before": first, "after": second}
    if not any(np.isnan(own["se"]) and np.isnan(own["difference_se"]) for own in sides):
        row["outcome_before"], row["outcome_after"] = (judged(own)["outcome"] for own in sides)
    return row


def _paired_change(before: Any, after: Any, *, as_ratios: bool) -> Interval | None:
    """Subtract within each participant and replicate.

    Under another split the folds are unrelated, so their noise adds up and is not cancelled.
    """
    if not (isinstance(before, Paired) and isinstance(after, Paired)):
        return None
    first, second = (_score(own, as_ratios=as_ratios) for own in (before, after))
    is_paired = (first.scheme, first.replicates.shape) == (second.scheme, second.replicates.shape)
    if not is_paired or set(before.participants) != set(after.participants):
        return None
    return weighted_sum([second, first], [1, -1]).interval


def _score(paired: Paired, *, as_ratios: bool) -> Score:
    contrast = paired.contrast
    ratio = contrast.log_ratio or contrast.unsteady_log_ratio
    return ratio if ratio and as_ratios else contrast.difference


def _finding(row: _Row) -> str:
    if np.isnan(row["se"]):
        return NOT_TESTED
    found = direction(row["ci_low"], row["ci_high"])
    return {SUPPORTS: RAISES, OPPOSES: LOWERS}.get(found, UNCLEAR)

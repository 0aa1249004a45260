"""The effects of reruns, as tables."""

from typing import Any

import pandas as pd

from litreview.experiments.replications import replications_of
from litreview.experiments.result import Result
from litreview.records import Review
from litreview.synthesis.effects import SHARED, effect_row, effects_frame
from litreview.synthesis.reconciliation.repeated_models import subject

_OF_RERUNS = ["of", "variant", "region", "below_baseline"]


def rerun_effects(review: Review) -> pd.DataFrame:
    """Return the effects of every replication that has run. Only ``counted`` ones are evidence.

    Effects with one ``subject`` are of the same models on the same data. Those of authors' tables
    are among the reported effects instead.
    """
    rows = []
    for name, run in replications_of(review).items():
        if run.result is None or run.result.spec.table:
            continue
        run.warn_of_contrasts()
        about = {"replication": name, "status": run.status}
        counted = run.result.is_evidence and run.standing.counts
        for effect, row in zip(run.result.effects, _rows(review, run.result), strict=True):
            rows.append(
                row | about | {"subject": subject(name, run.result, effect), "counted": counted}
            )
    columns = ["replication", *_OF_RERUNS, *SHARED, "status", "counted", "subject"]
    return effects_frame(rows, columns).astype({"counted": bool})


def result_effects(review: Review, result: Result) -> pd.DataFrame:
    """Return the effects of one run, committed or not."""
    return effects_frame(_rows(review, result), [*_OF_RERUNS, *SHARED])


def _rows(review: Review, result: Result) -> list[dict[str, Any]]:
    return [
        effect_row(review, effect) | {name: getattr(effect, name) for name in _OF_RERUNS}
        for effect in result.effects
    ]

"""The effects of reruns, as tables."""

from typing import Any

import pandas as pd

from litreview.experiments.replications import replications_of
from litreview.experiments.result import RerunEffect, Result
from litreview.records import Review
from litreview.synthesis.effects import SHARED, effect_row, effects_frame
from litreview.synthesis.reconciliation.subjects import subject

_OF_RERUNS = ["of", "variant", "region", "below_baseline"]
#: The column that holds each effect's replicates, which no table shows.
REPLICATES = "replicates"


def rerun_effects(review: Review) -> pd.DataFrame:
    """Return the effects of every replication that has run. Only ``counted`` ones are evidence.

    Effects with one ``subject`` are of the same models on the same data. Those of authors' tables
    are among the reported effects instead.
    """
    return effects_with_replicates(review).drop(columns=REPLICATES)


def effects_with_replicates(review: Review) -> pd.DataFrame:
    """Return ``rerun_effects`` with the column ``REPLICATES``."""
    rows = []
    for name, run in replications_of(review).items():
        if (result := run.result) is None or result.spec.table:
            continue
        run.warn_of_contrasts()
        about = {"replication": name, "status": run.status}
        is_evidence = result.is_evidence and run.standing.counts
        own = zip(result.effects, _rows(review, result), result.effect_replicates, strict=True)
        for effect, row, replicates in own:
            row |= {"subject": subject(name, result, effect), "pool": effect.pool}
            row[REPLICATES] = replicates
            row |= {"counted": is_evidence and effect.pool, "modality": _modality(result, effect)}
            rows.append(row | about)
    columns = ["replication", *_OF_RERUNS, *SHARED, "status", "pool", "counted", "subject"]
    return effects_frame(rows, [*columns, REPLICATES]).astype({"pool": bool, "counted": bool})


def _modality(result: Result, effect: RerunEffect) -> str:
    """Name the kind of an effect's models."""
    spec = result.spec
    named = [word for word in effect.of.split() if word in spec.features]
    return result.modality_of(named or spec.features)


def result_effects(review: Review, result: Result) -> pd.DataFrame:
    """Return the effects of one run, committed or not."""
    return effects_frame(_rows(review, result), [*_OF_RERUNS, *SHARED])


def _rows(review: Review, result: Result) -> list[dict[str, Any]]:
    return [
        effect_row(review, effect) | {name: getattr(effect, name) for name in _OF_RERUNS}
        for effect in result.effects
    ]

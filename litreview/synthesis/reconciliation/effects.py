"""The effects of reruns, as tables."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from litreview.experiments.replications import replications_of
from litreview.experiments.result import RerunEffect, Result
from litreview.records import Review
from litreview.stats.replicates import Interval
from litreview.synthesis.effects import SHARED, effect_row, effects_frame
from litreview.synthesis.reconciliation.subjects import subject

_OF_RERUNS = ["of", "variant", "region", "below_baseline", "family"]
#: The column that holds each effect's replicates.
REPLICATES = "replicates"
#: The columns that serve further statistics, and that no table shows.
WORKING = [REPLICATES, "change_with_size", "protocol_change", "is_gain_over_twin"]


def rerun_effects(review: Review) -> pd.DataFrame:
    """Return the effects of every replication that has run. Only ``counted`` ones are evidence.

    Effects with one ``subject`` are of the same models on the same data. Those of authors' tables
    are among the reported effects instead.
    """
    return effects_of_runs(review).drop(columns=WORKING)


def effects_of_runs(review: Review) -> pd.DataFrame:
    """Return ``rerun_effects`` with the ``WORKING`` columns."""
    rows = []
    for name, run in replications_of(review).items():
        if (result := run.result) is None or result.spec.table:
            continue
        run.warn_of_contrasts()
        is_evidence = result.is_evidence and run.standing.counts
        for effect, row in _working_rows(review, name, result):
            row |= {"subject": subject(name, result, effect), "status": run.status}
            row |= {"counted": is_evidence and effect.pool, "modality": _modality(result, effect)}
            rows.append(row)
    return _frame(rows, ["status", "counted", "subject"]).astype({"counted": bool})


def effects_of_tables(review: Review) -> pd.DataFrame:
    """Return the effects of studies' own tables, with the ``WORKING`` columns."""
    rows = []
    for name, run in replications_of(review).items():
        if (study := review.studies.get(run.study or "")) and run.result and run.standing.counts:
            datasets = study.datasets
            for effect, row in _working_rows(review, name, run.result):
                rows.append(row | {"datasets": effect.datasets or datasets})
    return _frame(rows, [])


def _working_rows(
    review: Review, name: str, result: Result
) -> Iterator[tuple[RerunEffect, dict[str, Any]]]:
    spec = result.spec
    changes = {name: own.changes_from(spec.protocol) for name, own in spec.protocols.items()}
    own = zip(result.effects, _rows(review, result), result.effect_replicates, strict=True)
    for effect, row, replicates in own:
        row |= {"replication": name, REPLICATES: replicates}
        row["protocol_change"] = changes[effect.variant]
        row["is_gain_over_twin"] = spec.protocols[effect.variant].subtract_twin
        if (bend := effect.change_with_size) and bend.se and bend.df:
            row["change_with_size"] = Interval(bend.value or 0.0, bend.se, bend.df)
        yield effect, row


def _frame(rows: list[dict[str, Any]], further: list[str]) -> pd.DataFrame:
    columns = ["replication", *_OF_RERUNS, *SHARED, "pool", *further, *WORKING]
    return effects_frame(rows, columns).astype({"pool": bool})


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

"""What the reruns found: by effect, by dataset, pooled, and over protocol variants."""

import re
from typing import Any

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError
from litreview.experiments.spec import PRIMARY
from litreview.formatting import listed
from litreview.records import Review
from litreview.stats.checks import TooFewStudies
from litreview.stats.replicates import Interval
from litreview.synthesis.effects import DIFFERENCE, NUMBERS
from litreview.synthesis.meta.options import MetaOptions
from litreview.synthesis.pooling import (
    average,
    cluster_numbers,
    combine_within,
    pool_clusters,
    pooling_of,
)
from litreview.synthesis.reconciliation.outcomes import data_needed, direction

_KEY = ["hypothesis", "estimand"]
_JUDGED = ["judged_on", "outcome", "detectable", "data_needed"]
_POOLED = [
    *_KEY,
    "scale",
    "side",
    "clusters",
    "members",
    *NUMBERS,
    "pi_low",
    "pi_high",
    "tau2",
    "i2",
    *_JUDGED,
    "over",
    "note",
    "caution",
]


def judged(row: Any) -> dict[str, Any]:
    """Judge an effect on its own scale or, where it has no log ratio, by its raw difference."""
    has_value = not np.isnan(row["se"])
    value, se, df, low, high = (row[name] for name in (NUMBERS if has_value else DIFFERENCE))
    has_ratio = has_value and row["scale"] == "log_ratio"
    estimate = Interval(value, se, df)
    values = "ratio" if has_ratio else "difference", direction(low, high), estimate.detectable
    return dict(zip(_JUDGED, (*values, data_needed(estimate)), strict=True))


def with_outcomes(effects: pd.DataFrame) -> pd.DataFrame:
    """Add each effect's outcome, the least effect it could detect and the data it would need."""
    return effects.join(
        pd.DataFrame(map(judged, effects.to_dict("records")), effects.index, _JUDGED)
    )


def by_dataset(effects: pd.DataFrame) -> pd.DataFrame:
    """Average each dataset's effects. Its ratio is given only if all of them have one."""
    rows = []
    datasets = effects["datasets"].map(" + ".join).rename("dataset")
    for (hypothesis, estimand, dataset), own in effects.groupby([*_KEY, datasets], sort=True):
        row: dict[str, Any] = {
            "hypothesis": hypothesis,
            "estimand": estimand,
            "scale": own["scale"].iloc[0],
            "dataset": dataset,
            "effects": len(own),
        }
        for names in (NUMBERS, DIFFERENCE):
            mean = average(list(own[names[0]]), list(own[names[1]]), list(own[names[2]]))
            row |= _numbers(mean, names)
        row |= {"of": list(own["label"]), "over": own["over"].iloc[0]}
        row["below_baseline"] = bool(own["below_baseline"].all())
        rows.append(
            row | judged(row) | {"metric": own["metric"].iloc[0], "split": own["split"].iloc[0]}
        )
    columns = [
        *_KEY,
        "scale",
        "dataset",
        "effects",
        *NUMBERS,
        *DIFFERENCE,
        *_JUDGED,
        "of",
        "over",
        "metric",
        "split",
        "below_baseline",
    ]
    return pd.DataFrame(rows, columns=columns)


def pooled(review: Review, effects: pd.DataFrame, side: str) -> pd.DataFrame:
    """Pool each estimand over clusters of shared participants, as the review's ``pooling`` says."""
    method, test = pooling_of(review)
    rows = []
    for (hypothesis, estimand), own in effects.groupby(_KEY, sort=True):
        # Keeping only a dataset's effects that have a ratio would select on their size.
        datasets = own["datasets"].map(" + ".join)
        incomplete = sorted(set(datasets[own["se"].isna()]))
        usable = own[~datasets.isin(incomplete)]
        clusters = combine_within(review, usable, cluster_numbers(review, usable))
        row: dict[str, Any] = {"hypothesis": hypothesis, "estimand": estimand, "side": side}
        row |= {
            "scale": own["scale"].iloc[0],
            "clusters": len(clusters),
            "members": list(clusters["label"]),
        }
        units = sorted(set(clusters["over"]))
        notes = [f"Left out for lack of a ratio: {listed(incomplete)}."] if incomplete else []
        if len(units) > 1:
            notes.append("Variances are over different units.")
        notes += _averaged_within_studies(review, usable)
        try:
            found = pool_clusters(clusters, MetaOptions(method=method, test=test))
            fit, row["caution"] = found.fit, found.narrowness
            notes += filter(None, [row["caution"]])
            row |= _numbers(Interval(fit.estimate, fit.se, float(fit.df[0])), NUMBERS)
            row |= judged(row) | {
                "tau2": fit.tau2,
                "i2": fit.i2,
                "over": listed(sorted({u for own in units for u in re.split("; | and ", own)})),
            }
            row["pi_low"], row["pi_high"] = fit.prediction_interval()
        except LitreviewError as error:
            needs = "A prediction interval needs 3" if "value" in row else "Pooling needs 2"
            too_few = isinstance(error, TooFewStudies)
            notes.insert(0, f"{needs} independent clusters." if too_few else str(error))
        rows.append(row | {"note": " ".join(notes)})
    return pd.DataFrame(rows, columns=_POOLED)


def _averaged_within_studies(review: Review, effects: pd.DataFrame) -> list[str]:
    """Name the reported effects that enter a pool as their study's average."""
    if "key" not in effects:
        return []
    return [
        f"Averaged within {review.labels[str(key)]}: {'; '.join(labels)}."
        for key, labels in effects.groupby("key", sort=False)["label"]
        if len(labels) > 1
    ]


def specification_curve(effects: pd.DataFrame) -> pd.DataFrame:
    """Set each variant beside its primary effect. They agree if their differences share a sign."""
    same = ["replication", "estimand", "of"]
    primary = effects.loc[effects["variant"] == PRIMARY, [*same, "difference_value", "outcome"]]
    table = effects.merge(primary, on=same, suffixes=("", "_primary"))
    table = table.drop_duplicates([*_KEY, "variant", "subject"])
    table["same_sign"] = np.sign(table["difference_value"]) == np.sign(
        table["difference_value_primary"]
    )
    table["same_outcome"] = table["outcome"] == table["outcome_primary"]
    columns = [
        *_KEY,
        *same[::2],
        "variant",
        *NUMBERS,
        *DIFFERENCE,
        "outcome",
        "same_sign",
        "same_outcome",
    ]
    return table[columns].sort_values([*_KEY, "difference_value"], kind="stable", ignore_index=True)


def _numbers(estimate: Interval, names: list[str]) -> dict[str, float]:
    return dict(zip(names, (estimate.value, estimate.se, estimate.df, *estimate.ci), strict=True))

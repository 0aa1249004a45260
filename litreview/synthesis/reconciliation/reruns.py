"""What the reruns found: by effect, by dataset, by participant and over protocol variants."""

from typing import Any

import numpy as np
import pandas as pd

from litreview.experiments.paired import Paired
from litreview.experiments.spec import PRIMARY
from litreview.records import Review
from litreview.stats.replicates import Interval
from litreview.synthesis.effects import DIFFERENCE, NUMBERS
from litreview.synthesis.reconciliation import outcomes, signal
from litreview.synthesis.reconciliation.averaging import FOR_THESE, averaged, numbers
from litreview.synthesis.reconciliation.effects import REPLICATES
from litreview.synthesis.reconciliation.outcomes import data_needed, direction

KEY = ["hypothesis", "estimand"]
JUDGED = ["judged_on", "outcome", "detectable", "data_needed"]
_OF_DATASETS = [
    *KEY, "scale", "dataset", "modality", "leads", "signal", "effects", *NUMBERS, *DIFFERENCE,
    *FOR_THESE, *JUDGED, *outcomes.SIZES, "of", "over", "n", "datasets", "metric", "split",
    "parameters", "below_baseline", REPLICATES,
]  # fmt: skip


def judged(row: Any) -> dict[str, Any]:
    """Judge an effect on its own scale or, where it has no log ratio, by its raw difference."""
    has_value = not np.isnan(row["se"])
    value, se, df, low, high = (row[name] for name in (NUMBERS if has_value else DIFFERENCE))
    has_ratio = has_value and row["scale"] == "log_ratio"
    estimate = Interval(value, se, df)
    values = "ratio" if has_ratio else "difference", direction(low, high), estimate.detectable
    return dict(zip(JUDGED, (*values, data_needed(estimate)), strict=True))


def with_outcomes(effects: pd.DataFrame) -> pd.DataFrame:
    """Add each effect's outcome, the least effect it could detect and the data it would need."""
    # A description such as a peak's depth has no zero to be tested against.
    rows = [
        {} if row["scale"] == "descriptive" and np.isnan(row["difference_value"]) else judged(row)
        for row in effects.to_dict("records")
    ]
    return effects.join(pd.DataFrame(rows, effects.index, JUDGED).astype({"outcome": object}))


def sizes(review: Review, row: dict[str, Any]) -> dict[str, str]:
    """Judge a log ratio's size, if its hypothesis has a smallest effect of interest."""
    percent = review.settings.hypotheses[row["hypothesis"]].smallest_effect
    if percent is None or row["scale"] != "log_ratio" or np.isnan(row["se"]):
        return {}
    return {
        column: outcomes.size(row["ci_low"], row["ci_high"], multiple * percent)
        for column, multiple in outcomes.SIZES.items()
    }


def with_signal(effects: pd.DataFrame, tests: pd.DataFrame) -> pd.DataFrame:
    """Add the verdict on each effect's dataset. One without signal decides nothing."""
    verdicts = tests.set_index(["dataset", "modality"])["signal"].to_dict()
    keys = zip(effects["datasets"].map(" + ".join), effects["modality"], strict=True)
    effects = effects.assign(signal=[verdicts.get(key, signal.NOT_TESTED) for key in keys])
    effects.loc[effects["signal"] == signal.FAILED, ["outcome", "data_needed"]] = (
        outcomes.UNINFORMATIVE,
        np.nan,
    )
    return effects


def by_dataset(review: Review, effects: pd.DataFrame) -> pd.DataFrame:
    """Average each dataset's effects. Those of the modality that ``leads`` can be pooled."""
    rows = []
    effects = effects.assign(dataset=effects["datasets"].map(" + ".join))
    leads = {name: _lead_modality(review, own) for name, own in effects.groupby("hypothesis")}
    for _, own in effects.groupby([*KEY, "dataset", "modality"], sort=True):
        row: dict[str, Any] = {str(name): value for name, value in own.iloc[0].items()}
        row |= averaged(own, has_signal=row["signal"] == signal.PASSED)
        row |= {"effects": len(own), "of": list(own["label"]), "n": _n_people(review, own)}
        row["below_baseline"] = bool(own["below_baseline"].all())
        known = [size for ends in own["parameters"].dropna() for size in ends]
        row["parameters"] = (min(known), max(known)) if known else None
        row["leads"] = row["modality"] in (leads[row["hypothesis"]], "")
        is_informative = row["signal"] != signal.FAILED
        rows.append(row | judged(row) | sizes(review, row) if is_informative else row)
    return pd.DataFrame(rows, columns=_OF_DATASETS).astype({"leads": bool, "n": "Int64"})


def _lead_modality(review: Review, effects: pd.DataFrame) -> str:
    n_datasets = effects[effects["modality"] != ""].groupby("modality")["dataset"].nunique()
    return review.settings.lead_modality or str(n_datasets.idxmax() if len(n_datasets) else "")


def _n_people(review: Review, effects: pd.DataFrame) -> int | None:
    """Count the participants behind a dataset's effects, also where it holds only their mean."""
    entry = review.datasets.datasets.get(effects["dataset"].iloc[0])
    if effects["n"].notna().any():
        return int(effects["n"].max())
    return entry.participants if entry else None


def by_participant(datasets: pd.DataFrame) -> pd.DataFrame:
    """Return each participant's own raw difference on a dataset, with its interval over stimuli."""
    rows = []
    for row in datasets.to_dict("records"):
        mean = row[REPLICATES]
        if not isinstance(mean, Paired) or len(mean.participants) < 2:
            continue
        for position, name in enumerate(mean.participants):
            score = mean.contrast.difference.of_participant(position)
            interval = score.interval or Interval(score.value, np.nan, np.nan)
            rows.append(row | {"participant": name} | numbers(interval, DIFFERENCE))
    return pd.DataFrame(rows, columns=[*KEY, "dataset", "modality", "participant", *DIFFERENCE])


def specification_curve(effects: pd.DataFrame) -> pd.DataFrame:
    """Set each variant beside its primary effect. They agree if their differences share a sign."""
    same = ["replication", "estimand", "of"]
    primary = effects.loc[effects["variant"] == PRIMARY, [*same, "difference_value", "outcome"]]
    table = effects.merge(primary, on=same, suffixes=("", "_primary"))
    table = table.drop_duplicates([*KEY, "variant", "subject"])
    table["same_sign"] = np.sign(table["difference_value"]) == np.sign(
        table["difference_value_primary"]
    )
    table["same_outcome"] = table["outcome"] == table["outcome_primary"]
    columns = [
        *KEY,
        *same[::2],
        "variant",
        *NUMBERS,
        *DIFFERENCE,
        "outcome",
        "same_sign",
        "same_outcome",
    ]
    return table[columns].sort_values([*KEY, "difference_value"], kind="stable", ignore_index=True)

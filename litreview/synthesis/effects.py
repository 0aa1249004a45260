"""Reported effects as a table, each on the scale that its estimand is pooled on."""

import math
from typing import Any

import pandas as pd

from litreview.records import Effect, Estimate, Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET
from litreview.stats.effect_size import effect_sizes
from litreview.stats.results import quantile

#: The ``evidence`` of an effect that we took on a study's table of scores.
REANALYSIS = "reanalysis"
#: ``value`` is a log ratio, a difference or Fisher's z. ``df`` is infinite where it is unknown.
NUMBERS = ["value", "se", "df", "ci_low", "ci_high"]
DIFFERENCE = [f"difference_{name}" for name in NUMBERS]
SHARED = [
    "hypothesis",
    "estimand",
    "scale",
    "label",
    *NUMBERS,
    *DIFFERENCE,
    "over",
    "n",
    "datasets",
]
SHARED += ["metric", "split", "caveats", "modality", "parameters", "note"]
_COPIED = (
    "hypothesis", "estimand", "label", "over", "n", "datasets", "note", "printed", "p", "pool",
    "evidence", "source", "caveats", "modality", "parameters", "significant",
)  # fmt: skip


def reported_effects(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return the effects in study records and those reanalysed from the studies' own tables.

    ``unpooled`` says why an effect enters no pooled estimate, and is empty if it may.
    """
    reanalysed: dict[str, list[Effect]] = {}
    for attached in review.replications.values():
        if attached.study:
            reanalysed.setdefault(attached.study, []).extend(attached.reported_effects())
    rows = []
    for study in review.select(sets):
        origins = [(effect, effect.evidence) for effect in review.effects_of(study)]
        for effect, evidence in origins + [(e, REANALYSIS) for e in reanalysed.get(study.key, [])]:
            row = effect_row(review, effect) | {"datasets": effect.datasets or study.datasets}
            rows.append(
                row
                | {
                    "key": study.key,
                    "evidence": evidence,
                    "primary": _is_primary(review, evidence),
                }
            )
    columns = ["key", *SHARED, "printed", "p", "significant", "evidence", "source"]
    columns += ["primary", "pool"]
    table = effects_frame(rows, columns)
    reasons = {
        "descriptive": table["scale"] == "descriptive",
        "secondary evidence": ~table["primary"].astype(bool),
        "kept out by its record": ~table["pool"].astype(bool),
        "another modality": ~is_of_lead_modality(review, table),
        "no variance": table["se"].isna(),
    }
    unpooled = pd.Series("", table.index, object)
    for reason, applies in reversed(reasons.items()):
        unpooled[applies] = reason
    return table.assign(unpooled=unpooled)


def is_of_lead_modality(review: Review, effects: pd.DataFrame) -> "pd.Series[bool]":
    """Mark the reported effects that name no other modality than the review's ``lead_modality``."""
    lead = review.settings.lead_modality
    return effects["modality"].isna() | (effects["modality"] == lead) | (lead is None)


def effects_frame(rows: list[dict[str, Any]], columns: list[str]) -> pd.DataFrame:
    """Return rows of ``effect_row`` as a table, whose numbers are floats even if it is empty."""
    return pd.DataFrame(rows, columns=columns).astype(
        dict.fromkeys(NUMBERS + DIFFERENCE, float) | {"n": "Int64"}
    )


def _is_primary(review: Review, evidence: str | None) -> bool:
    kind = review.settings.evidence.get(evidence or "")
    return kind is None or kind.primary


def effect_row(review: Review, effect: Effect) -> dict[str, Any]:
    """Return one effect's fields, with its numbers on the pooling scale."""
    estimand = review.settings.estimands.get(effect.estimand)
    scale = estimand.scale if estimand else "log_ratio"
    row = {name: getattr(effect, name) for name in _COPIED}
    row |= effect.protocol.model_dump(include={"metric", "split"}) if effect.protocol else {}
    row |= zip(NUMBERS, on_pooling_scale(effect, scale), strict=True)
    row |= zip(DIFFERENCE, _completed(effect.difference or Estimate()), strict=True)
    return row | {"scale": scale}


def on_pooling_scale(effect: Effect, scale: str) -> tuple[float, ...]:
    """Return an effect's value, standard error, degrees of freedom and 95% interval."""
    value, t = effect.value, effect.t
    if t is not None and effect.df and scale == "correlation" and not effect.n:
        effect = effect.model_copy(update={"n": round(effect.df) + 2})
    if value is None and t is not None and effect.df:
        if scale == "correlation":
            value = t / math.sqrt(t**2 + effect.df)
        elif effect.groups:
            return _completed(_hedges_g(t, *effect.groups))
    if value is None:
        return _completed(Estimate())
    se = effect.se or (effect.sd / math.sqrt(effect.n) if effect.sd and effect.n else None)
    df = effect.df or (effect.n - 1 if se and effect.n and effect.n > 1 else None)
    half = 0.5 if effect.squared else 1.0

    def convert(number: float) -> tuple[float, float]:
        """Return the number on the pooling scale, and the slope of that change."""
        if scale == "correlation":
            return math.atanh(number), 1 / (1 - number**2)
        if effect.given_as == "percent_gain":
            return half * math.log1p(number / 100), half / (100 + number)
        if effect.given_as == "ratio":
            return half * math.log(number), half / number
        return half * number, half

    value, slope = convert(value)
    ci = effect.ci and (convert(effect.ci[0])[0], convert(effect.ci[1])[0])
    se = se and se * slope
    if scale == "correlation" and not se and not ci and (effect.n or 0) > 3:
        se = 1 / math.sqrt((effect.n or 0) - 3)
        df = None
    elif t and not se and not ci:
        se = value / t
    return _completed(Estimate.model_construct(value=value, se=se, ci=ci, df=df))


def _hedges_g(t: float, first: int, second: int) -> Estimate:
    means = {"m1i": [t * math.sqrt(1 / first + 1 / second)], "m2i": [0], "sd1i": [1], "sd2i": [1]}
    g, variance = effect_sizes("SMD", means | {"n1i": [first], "n2i": [second]}).iloc[0]
    return Estimate.model_construct(value=g, se=math.sqrt(variance))


def _completed(estimate: Estimate) -> tuple[float, ...]:
    """Derive an interval from a standard error, or the reverse. Without either, both are NaN."""
    value, se, ci = estimate.value, estimate.se, estimate.ci
    if value is None or not (se or ci):
        return (math.nan if value is None else value, *(math.nan,) * 4)
    df = estimate.df or math.inf
    multiple = float(quantile(df, 0.95))
    if ci:
        return value, se or (ci[1] - ci[0]) / (2 * multiple), df, *ci
    assert se is not None
    return value, se, df, value - multiple * se, value + multiple * se

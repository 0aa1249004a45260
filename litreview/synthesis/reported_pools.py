"""An analysis's pools of reported effects. No pool mixes the effects of two hypotheses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError
from litreview.formatting import count, listed
from litreview.records import Review
from litreview.records.analysis import CombineP, Pool
from litreview.stats.votes import combine_p
from litreview.synthesis.meta.analysis import MetaResult, normalised
from litreview.synthesis.meta.options import MetaOptions
from litreview.synthesis.pooling import cluster_numbers, combine_within, pool_clusters, pooling_of

_NUMBERS = ["estimate", "ci_low", "ci_high", "pi_low", "pi_high"]
_POOLED = ["hypothesis", "estimand", "unit", "k", *_NUMBERS[:3], "p", *_NUMBERS[3:]]
_POOLED += ["tau2", "i2", "scale", "note"]
_AVERAGED = ["hypothesis", "estimand", "unit", "within", "key", "label", *_NUMBERS[:3], "scale"]


@dataclass(frozen=True)
class ReportedPool:
    """One pool of an analysis, for one hypothesis or for the effects that name none.

    ``name`` is unique in its analysis. ``fits`` are by "study" and by "cohort", where there were
    enough effects. ``rows`` summarise them, and ``averaged`` lists the effects that were first
    averaged with others.
    """

    name: str
    spec: Pool
    hypothesis: str | None
    fits: dict[str, MetaResult]
    rows: list[dict[str, Any]]
    averaged: list[dict[str, Any]]


def pool_reported(
    review: Review, effects: pd.DataFrame, wanted: Sequence[Pool]
) -> list[ReportedPool]:
    """Fit each of the ``wanted`` pools, once for each hypothesis that its effects bear on."""
    pools, taken = [], Counter[str]()
    for spec in wanted:
        parts = list(_by_hypothesis(review, effects, spec))
        for hypothesis, own in parts:
            name = f"{hypothesis}_{spec.estimand}" if hypothesis and parts[1:] else spec.estimand
            taken[name] += 1
            name = name if taken[name] == 1 else f"{name}_{taken[name]}"
            pools.append(_pool(review, own, ReportedPool(name, spec, hypothesis, {}, [], [])))
    return pools


def pool_tables(
    review: Review, effects: pd.DataFrame, pools: Sequence[ReportedPool]
) -> Iterator[tuple[str, pd.DataFrame]]:
    """Yield the pools' tables by name. Pooled effects are on the scale named in ``scale``."""
    yield "pooled", pd.DataFrame([row for pool in pools for row in pool.rows], columns=_POOLED)
    averaged = pd.DataFrame([row for pool in pools for row in pool.averaged], columns=_AVERAGED)
    yield "averaged", averaged.drop_duplicates(ignore_index=True)
    wanted = [own for pool in pools for _, own in _by_hypothesis(review, effects, pool.spec)]
    unpooled = effects[effects.index.isin(pd.concat(wanted).index) & (effects["unpooled"] != "")]
    yield "not_pooled", unpooled[["key", "estimand", "label", "unpooled"]]
    for pool in pools:
        if not (fit := pool.fits.get("cohort")):
            continue
        for check, table in fit.checks.items():
            if fit.holds_pooled_effects(check):
                table = fit.on_natural_scale(table).assign(scale=_scale(fit))
            yield f"{pool.name}_{check}", table


def combined_p(review: Review, effects: pd.DataFrame, wanted: CombineP) -> Iterator[dict[str, Any]]:
    """Combine one p per cluster: its first, since the others come from the same people."""
    for hypothesis, own in _by_hypothesis(review, effects, wanted):
        own = own[own["primary"] & own["pool"]].dropna(subset=["p", "value"])
        own = own[~pd.Series(cluster_numbers(review, own), own.index).duplicated()]
        row: dict[str, Any] = {"hypothesis": hypothesis, "estimand": wanted.estimand}
        row |= {"method": wanted.method, "studies": list(own["key"])}
        try:
            row["one_sided_p"] = combine_p(list(own["p"]), list(own["value"]), method=wanted.method)
        except LitreviewError as error:
            row["note"] = str(error)
        yield row


def _by_hypothesis(
    review: Review, effects: pd.DataFrame, wanted: Pool | CombineP
) -> Iterator[tuple[str | None, pd.DataFrame]]:
    """Split an estimand's effects. One that names no hypothesis joins the only one it can have."""
    own, declared = effects[effects["estimand"] == wanted.estimand], review.settings.hypotheses
    possible = [name for name in declared if wanted.estimand in declared[name].needs] or [*declared]
    named = own["hypothesis"].fillna(possible[0] if len(possible) == 1 else "")
    present = [name for name in (*declared, "") if (named == name).any()]
    for name in [wanted.hypothesis] if wanted.hypothesis else present or [""]:
        yield name or None, own[named == name]


def _pool(review: Review, effects: pd.DataFrame, pool: ReportedPool) -> ReportedPool:
    """Fill in an empty ``pool``."""
    spec = pool.spec
    is_over = (effects["over"] == spec.over) | (spec.over is None)
    usable = effects[(effects["unpooled"] == "") & is_over]
    for unit, groups in ("study", list(usable["key"])), ("cohort", cluster_numbers(review, usable)):
        heading = {"hypothesis": pool.hypothesis, "estimand": spec.estimand, "unit": unit}
        row: dict[str, Any] = heading | {"k": len(set(groups))}
        try:
            _require_one_unit(usable)
            table = combine_within(review, usable, groups, spec.rho)
            fit = pool.fits[unit] = _fit(review, table, spec)
        except LitreviewError as error:
            share = f"Of {count(len(effects), 'reported effect')}, {len(usable)} can be pooled."
            pool.rows.append(row | {"note": f"{error} {share}"})
            continue
        averaged = list(_averaged(review, usable, groups, fit, unit))
        pool.averaged.extend(heading | own for own in averaged)
        notes = list(dict.fromkeys(fit.unavailable.values()))
        notes += filter(None, [fit.narrowness])
        if len(usable) > fit.fit.k:
            notes.append(f"{len(usable)} effects were first averaged to {fit.fit.k}.")
        unknown = list(table.loc[table["unknown_cohort"], "label"])
        if unknown and unit == "cohort":
            notes.append(f"Cohort unknown: {listed(unknown)}.")
        shown = [fit.fit.estimate, *fit.fit.ci, *(fit.prediction_interval or (np.nan, np.nan))]
        row |= zip(_NUMBERS, fit.back(shown), strict=True)
        row |= {"p": fit.fit.p, "tau2": fit.fit.tau2, "i2": fit.fit.i2, "scale": _scale(fit)}
        pool.rows.append(row | {"note": " ".join(notes)})
    return pool


def _require_one_unit(effects: pd.DataFrame) -> None:
    if effects["over"].nunique() > 1:
        units = ", ".join(sorted(effects["over"].dropna().unique()))
        raise LitreviewError(
            f"The variances are over different units ({units}). Choose one with 'over'."
        )


def _averaged(
    review: Review, effects: pd.DataFrame, groups: Sequence[object], fit: MetaResult, unit: str
) -> Iterator[dict[str, Any]]:
    """List the effects that share a study or, by cohort, that join several studies."""
    for _, own in effects.groupby(np.asarray(groups), sort=False):
        keys = own["key"].unique()
        if len(own if unit == "study" else keys) < 2:
            continue
        within = " + ".join(review.labels[key] for key in keys)
        for effect in own.to_dict("records"):
            numbers = fit.back([effect[name] for name in ("value", "ci_low", "ci_high")])
            row = {"within": within, "key": effect["key"], "label": effect["label"]}
            yield row | dict(zip(_NUMBERS[:3], numbers, strict=True)) | {"scale": _scale(fit)}


def _scale(fit: MetaResult) -> str:
    return fit.natural_scale or fit.scale_label


def _fit(review: Review, table: pd.DataFrame, pool: Pool) -> MetaResult:
    def shared(label: str, name: str) -> str:
        values = {v for key in label.split(" + ") for v in review.values(review.studies[key], name)}
        return "; ".join(sorted(values)) or "not recorded"

    # A cluster enters a cumulative analysis with its latest study.
    table["year"] = [
        shared(label, "year").split("; ")[-1].replace("not recorded", "")
        for label in table["label"]
    ]
    if pool.subgroups:
        table["subgroup"] = [shared(label, pool.subgroups) for label in table["label"]]
    table["label"] = [
        " + ".join(review.labels[key] for key in label.split(" + ")) for label in table["label"]
    ]
    method, test = pooling_of(review, pool.method, pool.test)
    options = MetaOptions(
        label="label",
        method=method,
        test=test,
        checks=pool.checks,
        order="year",
        subgroups=pool.subgroups and "subgroup",
    )
    fit = pool_clusters(table, normalised(options))
    estimand = review.settings.estimands[pool.estimand]
    if estimand.scale == "correlation":
        return replace(fit, scale_label="Fisher's z", natural=(np.tanh, estimand.label))
    if estimand.scale == "log_ratio":
        natural = (np.exp, estimand.label) if estimand.exponentiate else None
        return replace(fit, scale_label=f"{estimand.label} (log ratio)", natural=natural)
    return replace(fit, scale_label=estimand.label)

"""Effects pooled over independent clusters, and what each cluster does to its pool."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError
from litreview.formatting import listed
from litreview.records import Review
from litreview.stats.checks import TooFewStudies
from litreview.stats.few_clusters import WeightedMean, cautious_mean
from litreview.stats.replicates import Interval
from litreview.stats.results import Fit
from litreview.synthesis.effects import NUMBERS
from litreview.synthesis.meta.options import MetaOptions
from litreview.synthesis.pooling import cluster_numbers, combine_within, pool_clusters, pooling_of
from litreview.synthesis.reconciliation.averaging import numbers
from litreview.synthesis.reconciliation.outcomes import SIZES, UNINFORMATIVE, direction
from litreview.synthesis.reconciliation.reruns import JUDGED, KEY, by_dataset, judged, sizes

RERUN, REPORTED, WITHOUT_CAVEATS = "rerun", "reported", "reported, without caveats"
_POOLED = [
    *KEY, "scale", "side", "clusters", "members", "participants", *NUMBERS, "pi_low", "pi_high",
    "tau2", "i2", *JUDGED, *SIZES, "over", "note", "caution",
]  # fmt: skip
_WITHOUT = [f"without_{name}" for name in NUMBERS]
_MEMBERS = [
    *KEY,
    "side",
    "member",
    "participants",
    "weight",
    *NUMBERS,
    *_WITHOUT,
    "without_outcome",
]


class Pools(NamedTuple):
    """A row for each pool, and one for each of their members."""

    pooled: pd.DataFrame
    members: pd.DataFrame


class _Mean(NamedTuple):
    weighted: WeightedMean
    fit: Fit
    caution: str | None


_Pooling = Callable[[pd.DataFrame], _Mean]


def pools(review: Review, reported: pd.DataFrame, reruns: pd.DataFrame) -> Pools:
    """Pool each side's effects by hypothesis and estimand, over clusters of shared participants.

    A reported pool in which some effects have caveats is given again without those.
    """
    has_caveats = reported["caveats"].map(bool).astype(bool)
    is_in_doubtful_pool = has_caveats.groupby([reported[name] for name in KEY]).transform("any")
    sides = {
        REPORTED: reported,
        WITHOUT_CAVEATS: reported[is_in_doubtful_pool & ~has_caveats],
        RERUN: reruns,
    }
    pooled, members = [], []
    for side, effects in sides.items():
        for (hypothesis, estimand), own in effects.groupby(KEY, sort=True):
            heading = {"hypothesis": hypothesis, "estimand": estimand, "side": side}
            mean_of = partial(_mean, review, is_rerun=bool((reruns[KEY[0]] == hypothesis).any()))
            row, own_members = _pool(review, own, heading, mean_of)
            pooled.append(row)
            members += [heading | member for member in own_members]
    tables = pd.DataFrame(pooled, columns=_POOLED), pd.DataFrame(members, columns=_MEMBERS)
    return Pools(*(table.astype({"participants": "Int64"}) for table in tables))


def _pool(
    review: Review, effects: pd.DataFrame, heading: dict[str, Any], mean_of: _Pooling
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    usable, side = effects.dropna(subset="se"), heading["side"]
    groups = cluster_numbers(review, usable)
    clusters = combine_within(review, usable, groups)
    # A study's n need not count people. The datasets of one cluster may share theirs.
    people = usable["n"].groupby(np.asarray(groups), sort=False).max()
    clusters["participants"] = list(people) if side == RERUN else None
    row = heading | {"scale": effects["scale"].iloc[0], "clusters": len(clusters)}
    row["members"] = list(clusters["label"])
    if len(clusters) and clusters["participants"].notna().all():
        row["participants"] = clusters["participants"].sum()
    notes, members = list(_notes(review, effects, clusters)), []
    try:
        mean = mean_of(clusters)
        members = list(_members(clusters, mean.weighted, mean_of))
        notes += filter(None, [mean.caution])
        units = {unit for own in clusters["over"] for unit in re.split("; | and ", own)}
        row |= numbers(mean.weighted.estimate, NUMBERS)
        row |= judged(row) | sizes(review, row) | {"over": listed(sorted(units))}
        row |= {"tau2": mean.fit.tau2, "i2": mean.fit.i2, "caution": mean.caution}
        row["pi_low"], row["pi_high"] = _prediction_interval(mean)
    except LitreviewError as error:
        needs = "A prediction interval needs 3" if "value" in row else "Pooling needs 2"
        too_few = isinstance(error, TooFewStudies)
        notes.insert(0, f"{needs} independent clusters." if too_few else str(error))
    return row | {"note": " ".join(notes)}, members


def _mean(review: Review, clusters: pd.DataFrame, *, is_rerun: bool) -> _Mean:
    """Pool as the review says, but with more caution on both sides of a hypothesis that is rerun.

    Such pools have few members, with rough variances.
    """
    method, test = pooling_of(review)
    found = pool_clusters(clusters, MetaOptions(method=method, test=test))
    fit = found.fit
    if not is_rerun or method == "EE":
        estimate = Interval(fit.estimate, fit.se, float(fit.df[0]))
        return _Mean(WeightedMean(estimate, fit.weights, fit.tau2), fit, found.narrowness)
    return _Mean(cautious_mean(fit, clusters["df"]), fit, None)


def _prediction_interval(mean: _Mean) -> tuple[float, float]:
    """Take the fit's own, about the mean as it was weighted and with the tau² of those weights."""
    estimate = mean.weighted.estimate
    return replace(
        mean.fit,
        beta=np.array([estimate.value]),
        vcov=np.array([[estimate.se**2]]),
        df=np.array([estimate.df]),
        tau2=mean.weighted.tau2,
    ).prediction_interval()


def _members(
    clusters: pd.DataFrame, mean: WeightedMean, mean_of: _Pooling
) -> Iterator[dict[str, Any]]:
    estimates = [
        Interval(value, variance**0.5, df)
        for value, variance, df in clusters[["yi", "vi", "df"]].to_numpy(float)
    ]
    for place, cluster in enumerate(clusters.to_dict("records")):
        rest = clusters.drop(index=place).reset_index(drop=True)
        without = mean_of(rest).weighted.estimate if len(rest) > 1 else None
        without = without or estimates[place - 1]
        row = {"member": cluster["label"], "participants": cluster["participants"]}
        row |= {"weight": mean.weights[place], "without_outcome": direction(*without.ci)}
        yield row | numbers(estimates[place], NUMBERS) | numbers(without, _WITHOUT)


def _notes(review: Review, effects: pd.DataFrame, clusters: pd.DataFrame) -> Iterator[str]:
    if lacking := sorted(effects.loc[effects["se"].isna(), "datasets"].map(" + ".join)):
        yield f"Left out for lack of a ratio: {listed(lacking)}."
    if clusters["over"].nunique() > 1:
        yield "Variances are over different units."
    for key, labels in effects.groupby("key", sort=False)["label"] if "key" in effects else ():
        if len(labels) > 1:
            yield f"Averaged within {review.labels[str(key)]}: {'; '.join(labels)}."


def family_pools(review: Review, reruns: pd.DataFrame) -> pd.DataFrame:
    """Pool the slopes of each family of models apart, given the reruns' single effects."""
    rows = []
    for family, own in reruns.groupby("family"):
        datasets = by_dataset(review, own)
        datasets = datasets[datasets["leads"] & (datasets["outcome"] != UNINFORMATIVE)]
        pooled = pools(review, datasets.iloc[:0].assign(caveats=None), datasets).pooled
        rows += [{"family": family} | row for row in pooled.to_dict("records")]
    return pd.DataFrame(rows, columns=["family", *_POOLED]).astype({"participants": "Int64"})

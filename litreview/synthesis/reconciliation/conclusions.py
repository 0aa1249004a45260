"""Sentences of conclusion, each generated from the numbers."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from litreview.experiments.spec import PRIMARY
from litreview.formatting import count, listed, multiple, number, with_interval
from litreview.records import Review
from litreview.synthesis.reconciliation.outcomes import INCONCLUSIVE, OPPOSES, SUPPORTS


@dataclass(frozen=True)
class Conclusion:
    """What is known of one hypothesis. ``headline`` is the reruns' verdict in a few words, and
    names the results that are ``stale``.
    """

    hypothesis: str
    literature: str
    firmness: str
    headline: str
    reruns: list[str]
    stale: list[str]


def headline(
    needs: list[str], datasets: pd.DataFrame, pooled: pd.DataFrame, stale: list[str]
) -> str:
    """Judge the reruns, pooled and by dataset. Support takes every estimand that is needed."""
    left_out = [f"left out as stale: {listed(stale)}"] if stale else []
    if datasets.empty:
        return "; ".join(left_out) or "not rerun"
    needs = needs or list(datasets["estimand"].unique())

    def verdict(table: pd.DataFrame) -> str:
        found = table.set_index("estimand")["outcome"].reindex(needs)
        return (
            OPPOSES
            if (found == OPPOSES).any()
            else SUPPORTS
            if (found == SUPPORTS).all()
            else INCONCLUSIVE
        )

    def flagged(name: str) -> str:
        is_weak = datasets.loc[datasets["dataset"] == name, "below_baseline"].all()
        return f"{name} (below baseline)" if is_weak else name

    verdicts = {str(name): verdict(own) for name, own in datasets.groupby("dataset")}
    words = {SUPPORTS: "supported", OPPOSES: "opposed", INCONCLUSIVE: INCONCLUSIVE}
    parts = []
    for outcome in (SUPPORTS, OPPOSES):
        if names := [name for name, own in verdicts.items() if own == outcome]:
            parts.append(f"{words[outcome]} on {listed([flagged(name) for name in names])}")
    if unsure := sum(own == INCONCLUSIVE for own in verdicts.values()):
        parts.append(f"inconclusive on {unsure} of {count(len(verdicts), 'dataset')}")
    if pooled["value"].notna().any():
        is_narrow = pooled["caution"].notna().any()
        flag = " (with an interval that may be too narrow)" if is_narrow else ""
        parts.append(f"{words[verdict(pooled)]} when pooled{flag}")
    if lacking := [name for name in needs if name not in set(datasets["estimand"])]:
        parts.append(f"support also needs {listed(lacking)}, which no rerun has")
    return "; ".join(parts + left_out)


def rerun_sentences(
    review: Review, datasets: pd.DataFrame, pooled: pd.DataFrame, variants: pd.DataFrame
) -> list[str]:
    """Describe each estimand's pooled and clear results, and how the variants fared."""
    sentences = []
    for row in pooled.to_dict("records"):
        own = datasets[datasets["estimand"] == row["estimand"]]
        estimand = review.settings.estimands.get(row["estimand"])
        name = estimand.label if estimand else row["estimand"]
        text = f"{name[0].upper()}{name[1:]}: {_pooled(row)}"
        if pd.notna(row["caution"]):
            text += f" {row['caution']}"
        for clear in own[own["outcome"] != INCONCLUSIVE].to_dict("records"):
            text += f" On {clear['dataset']}, {describe_effect(clear)}."
        unsure = own[own["outcome"] == INCONCLUSIVE].sort_values("data_needed")
        if len(unsure):
            needs = [
                f"{d} ({multiple(n)}×)"
                for d, n in zip(unsure["dataset"], unsure["data_needed"], strict=True)
            ]
            text += (
                " Inconclusive, with the multiple of the data that would settle an effect of the"
                f" size seen: {listed(needs)}."
            )
        sentences.append(text)
    if weak := sorted(set(datasets.loc[datasets["below_baseline"].astype(bool), "dataset"])):
        sentences.append(
            f"On {listed(weak)} no model scores above the confound baseline, so those results say "
            "little."
        )
    others = variants[variants["variant"] != PRIMARY]
    if len(others):
        sentences.append(
            f"Of {count(len(others), 'effect')} under other protocols, {others['same_sign'].sum()}"
            f" have the primary protocol's sign and {others['same_outcome'].sum()} its outcome."
        )
    return sentences


def describe_effect(row: dict[Any, Any]) -> str:
    """Write a log ratio with the raw difference beside it, or the difference alone."""
    raw = with_interval(*(row[f"difference_{name}"] for name in ("value", "ci_low", "ci_high")))
    if row["scale"] != "log_ratio":
        return f"a difference of {raw}"
    if pd.isna(row["se"]):
        return f"a raw difference of {raw}"
    ratio = with_interval(row["value"], row["ci_low"], row["ci_high"])
    return f"a log ratio of {ratio} (raw difference {number(row['difference_value'])})"


def _pooled(row: dict[Any, Any]) -> str:
    clusters, is_ratio = count(row["clusters"], "independent cluster"), row["scale"] == "log_ratio"
    if pd.isna(row["value"]):
        return f"not pooled, since {clusters} gave {'a ratio' if is_ratio else 'a difference'}."
    estimate = with_interval(row["value"], row["ci_low"], row["ci_high"])
    text = f"pooled over {clusters}, {'a log ratio' if is_ratio else 'a difference'} of {estimate}"
    if row["outcome"] == INCONCLUSIVE:
        return f"{text}; the smallest detectable was {number(row['detectable'])}."
    return f"{text}, which {row['outcome']} the hypothesis."

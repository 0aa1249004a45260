"""Sentences of conclusion, each generated from the numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from litreview.formatting import count, listed, multiple, number, p_equals, with_interval
from litreview.records import Review
from litreview.records.spec import PRIMARY
from litreview.stats.votes import ALPHA
from litreview.synthesis.outcomes import INCONCLUSIVE, OPPOSES, SUPPORTS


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


def literature(votes: dict[Any, Any]) -> str:
    """Describe the count of verdicts, given a row of the summary."""
    total = votes["for"] + votes["against"]
    if not total:
        return "No study is rated for or against."
    verdict = "is rated for" if votes["for"] == 1 else "are rated for"
    return (
        f"{count(votes['for'], 'study', 'studies')} {verdict} and {votes['against']} against ("
        f"{p_equals(votes['p'])})."
    )


def firmness(votes: dict[Any, Any], to_undo: Mapping[Any, Any]) -> str:
    """Say whether the count survives clustering, and how many verdicts it hangs on.

    ``to_undo`` gives, by "study" and by "cohort", the changed verdicts that would lose p < 0.05.
    """
    if not votes["for"] + votes["against"]:
        return ""
    ties = f", {votes['cluster_ties']} tied" if votes["cluster_ties"] else ""
    test = "" if pd.isna(votes["cluster_p"]) else f" ({p_equals(votes['cluster_p'])})"
    clusters = (
        f"Counting shared participants once, {votes['cluster_for']} for and"
        f" {votes['cluster_against']} against{ties}{test}."
    )
    if unknown := votes["cluster_unknown_cohorts"]:
        clusters += (
            f" The participants of {count(unknown, 'study', 'studies')} are not recorded, and count"
            " as separate."
        )
    by_study, by_cluster = (
        count(int(to_undo[unit]), "changed verdict") if pd.notna(to_undo[unit]) else None
        for unit in ("study", "cohort")
    )
    if by_study and by_cluster:
        verdict = (
            f"By cluster p < {ALPHA} still holds, and {by_cluster} would lose it; by study it takes"
            f" {to_undo['study']}."
        )
    elif by_study:
        verdict = (
            f"By cluster the count could be chance. By study, {by_study} would lose p < {ALPHA}."
        )
    elif by_cluster:
        verdict = (
            f"By study the count could be chance. By cluster, {by_cluster} would lose p < {ALPHA}."
        )
    else:
        verdict = "The count could be chance."
    return f"{clusters} {verdict}"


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
        parts.append(f"{words[verdict(pooled)]} when pooled")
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
    if pd.isna(row["se"]):
        return f"a raw difference of {raw}"
    ratio = with_interval(row["value"], row["ci_low"], row["ci_high"])
    return f"a log ratio of {ratio} (raw difference {number(row['difference_value'])})"


def _pooled(row: dict[Any, Any]) -> str:
    if pd.isna(row["value"]):
        return f"not pooled, since {count(row['clusters'], 'independent cluster')} gave a ratio."
    estimate = with_interval(row["value"], row["ci_low"], row["ci_high"])
    text = f"pooled over {count(row['clusters'], 'independent cluster')}, a log ratio of {estimate}"
    if row["outcome"] == INCONCLUSIVE:
        return f"{text}; the smallest detectable was {number(row['detectable'])}."
    return f"{text}, which {row['outcome']} the hypothesis."

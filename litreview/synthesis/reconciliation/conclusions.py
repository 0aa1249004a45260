"""Sentences of conclusion, each generated from the numbers."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from litreview.experiments.spec import PRIMARY
from litreview.formatting import count, listed, multiple, number, with_interval
from litreview.records import Review
from litreview.synthesis.pooling import cluster_numbers
from litreview.synthesis.reconciliation.outcomes import (
    INCONCLUSIVE,
    OPPOSES,
    SIZES,
    SUPPORTS,
    TOO_SMALL,
    UNINFORMATIVE,
)
from litreview.synthesis.reconciliation.signal import NO_BASELINE, NOT_TESTED


@dataclass(frozen=True)
class Conclusion:
    """What is known of one hypothesis. ``headline`` is the reruns' verdict in a few words, and
    names the results that are ``stale``. ``size`` and ``confirmation`` give the answer in percent,
    and ``disagreement`` is the reviewers' own text.
    """

    hypothesis: str
    literature: str
    firmness: str
    headline: str
    reruns: list[str]
    stale: list[str]
    other_raters: str | None = None
    size: str | None = None
    confirmation: str | None = None
    disagreement: str | None = None


def headline(
    needs: list[str], datasets: pd.DataFrame, pooled: pd.DataFrame, stale: list[str]
) -> str:
    """Judge the reruns that lead, by dataset and pooled. Support takes every estimand needed."""
    left_out = [f"left out as stale: {listed(stale)}"] if stale else []
    if datasets.empty:
        return "; ".join(left_out) or "not rerun"
    needs, leading = needs or list(datasets["estimand"].unique()), datasets[datasets["leads"]]
    if leading.empty:
        return "; ".join(["not rerun in the modality that leads", *left_out])

    def flagged(name: str) -> str:
        is_weak = leading.loc[leading["dataset"] == name, "below_baseline"].all()
        return f"{name} (below baseline)" if is_weak else name

    verdicts = {str(name): _verdict(needs, own) for name, own in leading.groupby("dataset")}
    parts = []
    for verdict in sorted(set(verdicts.values()) - {INCONCLUSIVE, UNINFORMATIVE}, reverse=True):
        names = [flagged(name) for name, own in verdicts.items() if own == verdict]
        parts.append(f"{verdict} on {listed(names)}")
    for verdict in (INCONCLUSIVE, UNINFORMATIVE):
        if n_datasets := sum(own == verdict for own in verdicts.values()):
            parts.append(f"{verdict} on {n_datasets} of {count(len(verdicts), 'dataset')}")
    if pooled["value"].notna().any():
        is_narrow = pooled["caution"].notna().any()
        flag = " (with an interval that may be too narrow)" if is_narrow else ""
        parts.append(f"{_verdict(needs, pooled)} when pooled{flag}")
    if lacking := [name for name in needs if name not in set(leading["estimand"])]:
        parts.append(f"support also needs {listed(lacking)}, which no rerun has")
    return "; ".join(parts + left_out)


def _verdict(needs: list[str], effects: pd.DataFrame) -> str:
    """Give the direction and, if that is ruled out for an estimand, say that no size matters."""
    found = effects.drop_duplicates("estimand").set_index("estimand").reindex(needs)
    outcomes, is_too_small = found["outcome"], (found["size"] == TOO_SMALL).any()
    if (effects["outcome"] == UNINFORMATIVE).all():
        return UNINFORMATIVE
    if (outcomes == OPPOSES).any() or (outcomes == SUPPORTS).all():
        side = "opposed" if (outcomes == OPPOSES).any() else "supported"
        return f"{side} but {TOO_SMALL}" if is_too_small else side
    return TOO_SMALL if is_too_small else INCONCLUSIVE


def pool_sentences(
    review: Review, datasets: pd.DataFrame, pooled: pd.DataFrame, members: pd.DataFrame
) -> list[str]:
    """Describe each estimand's pool, and the datasets in it."""
    sentences = []
    for row in pooled.to_dict("records"):
        own = datasets[(datasets["estimand"] == row["estimand"]) & datasets["leads"]]
        name = review.settings.estimand_label(row["estimand"])
        parts = [f"{name[0].upper()}{name[1:]}: {_pooled(row)}"]
        parts += _size(review, row)
        if lacking := list(own.loc[own["se"].isna() & own["outcome"].ne(UNINFORMATIVE), "dataset"]):
            parts.append(f"Left out of the pool for lack of a ratio: {listed(lacking)}.")
        parts += _dependence(row, members[members["estimand"] == row["estimand"]])
        parts += [row["caution"]] if pd.notna(row["caution"]) else []
        for clear in own[own["outcome"].isin([SUPPORTS, OPPOSES])].to_dict("records"):
            parts.append(f"On {clear['dataset']}, {describe_effect(clear)}.")
        if small := list(own.loc[own["size"] == TOO_SMALL, "dataset"]):
            parts.append(f"It is {TOO_SMALL} on {listed(small)}.")
        is_unsure = (own["outcome"] == INCONCLUSIVE) & (own["size"] != TOO_SMALL)
        unsure = own[is_unsure].sort_values("data_needed")
        if len(unsure):
            needs = [
                f"{d} ({multiple(n)}×)"
                for d, n in zip(unsure["dataset"], unsure["data_needed"], strict=True)
            ]
            parts.append(
                "Inconclusive, with the multiple of the data that would settle an effect of the"
                f" size seen: {listed(needs)}."
            )
        sentences.append(" ".join(parts))
    return sentences


def _size(review: Review, pool: dict[Any, Any]) -> list[str]:
    percent = review.settings.hypotheses[pool["hypothesis"]].smallest_effect
    if percent is None or pd.isna(pool["size"]):
        return []
    size, half, double = (f"±{SIZES[column] * percent:g}%" for column in SIZES)
    return [
        f"Against a smallest effect of interest of {size}, its size is {pool['size']}; at {half} it"
        f" would be {pool['size_at_half']}, and at {double} {pool['size_at_double']}."
    ]


def _dependence(pool: dict[Any, Any], members: pd.DataFrame) -> list[str]:
    if members.empty:
        return []
    heaviest = members.sort_values("weight").iloc[-1]
    most = f"The most weight, {heaviest['weight']:.0f}%, goes to {heaviest['member']}."
    return [most, *what_it_rests_on(pool, members)]


def what_it_rests_on(pool: dict[Any, Any], members: pd.DataFrame) -> list[str]:
    """Name the members, among four or more, without which a pool's outcome would change."""
    deciding = list(members.loc[members["without_outcome"] != pool["outcome"], "member"])
    # A pool of two is nearly always inconclusive, however well they agree.
    if deciding and len(members) > 3:
        return [f"The outcome changes if one leaves out {' or '.join(deciding)}."]
    return []


def dataset_sentences(review: Review, datasets: pd.DataFrame) -> list[str]:
    """Name the datasets that are uninformative or untested, and those that stand beside a pool."""

    def names(marked: "pd.Series[bool]") -> str:
        return listed(sorted(set(datasets.loc[marked, "dataset"])))

    is_informative, sentences = datasets["outcome"] != UNINFORMATIVE, []
    if failed := names(~is_informative):
        sentences.append(
            f"Uninformative: {failed}. There the trained models do not clearly beat both zero and"
            " the confound baseline."
        )
    if untested := names(datasets["signal"] == NOT_TESTED):
        sentences.append(f"Counted with no test of signal, for lack of stored folds: {untested}.")
    if unchecked := names(datasets["signal"] == NO_BASELINE):
        sentences.append(
            f"Counted with no confound baseline to beat, as none was run: {unchecked}."
        )
    if one_series := names(
        is_informative & ~datasets["over"].fillna("").str.contains("participants")
    ):
        sentences.append(
            f"On {one_series} there is one person or one group's mean, so the intervals are over"
            " stimuli alone."
        )
    if weak := names(is_informative & datasets["below_baseline"].astype(bool)):
        sentences.append(
            f"On {weak} no model of this contrast scores above the confound baseline, so those"
            " results say little."
        )
    beside = datasets[is_informative & ~datasets["leads"]]
    for (modality, estimand), own in beside.groupby(["modality", "estimand"]):
        results = [f"on {row['dataset']}, {describe_effect(row)}" for row in own.to_dict("records")]
        sentence = (
            f"For {modality} models, which are not pooled,"
            f" {review.settings.estimand_label(str(estimand))}: {'; '.join(results)}."
        )
        if (n_clusters := len(set(cluster_numbers(review, own)))) < len(own):
            sentence += f" Sharing participants or stimuli, these count as {n_clusters}."
        sentences.append(sentence)
    return sentences


def variant_sentences(variants: pd.DataFrame) -> list[str]:
    """Say how the other protocols fared."""
    others = variants[variants["variant"] != PRIMARY]
    if others.empty:
        return []
    return [
        f"Of {count(len(others), 'effect')} under other protocols, {others['same_sign'].sum()}"
        f" have the primary protocol's sign and {others['same_outcome'].sum()} its outcome."
    ]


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
    if pd.notna(row["participants"]):
        clusters += f" with {count(row['participants'], 'participant')}"
    estimate = with_interval(row["value"], row["ci_low"], row["ci_high"])
    text = f"pooled over {clusters}, {'a log ratio' if is_ratio else 'a difference'} of {estimate}"
    if row["outcome"] == INCONCLUSIVE:
        return f"{text}; the smallest detectable was {number(row['detectable'])}."
    return f"{text}, which {row['outcome']} the hypothesis."

"""The count of verdicts, in words."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from litreview.formatting import count, p_equals
from litreview.records import Review
from litreview.stats.votes import ALPHA

_COUNTS = ("for", "against", "cluster_for", "cluster_against")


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


def for_to_against(votes: dict[Any, Any]) -> str:
    """Give a count by study and by cohort in a few words."""
    return (
        f"{votes['for']} for and {votes['against']} against, or {votes['cluster_for']} and"
        f" {votes['cluster_against']} by cohort"
    )


def by_other_raters(review: Review, votes: dict[Any, Any], by_rater: pd.DataFrame) -> str:
    """Give the count of each rater whose own differs, given the rows of ``counts_by_rater``."""
    sentences = []
    for own in by_rater.to_dict("records"):
        if any(own[name] != votes[name] for name in _COUNTS):
            rater = review.settings.raters[own["rater"]].marked(f"'{own['rater']}'")
            sentences.append(f"By the rater {rater}: {for_to_against(own)}.")
    return " ".join(sentences)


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

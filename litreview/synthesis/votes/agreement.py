"""Agreement between two raters."""

from dataclasses import dataclass

import pandas as pd

from litreview.errors import LitreviewError
from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET
from litreview.stats.votes import weighted_kappa
from litreview.synthesis.votes.support import collect_votes

_CONFLICT_COLUMNS = [
    "key",
    "hypothesis",
    "first",
    "second",
    "first_basis",
    "second_basis",
    "second_source",
]


@dataclass(frozen=True)
class Agreement:
    """Kappa over all the cells that both rated and by hypothesis, and the cells that differ."""

    kappa: pd.DataFrame
    conflicts: pd.DataFrame


def rater_agreement(
    review: Review, first: str, second: str, *, sets: Sets = DEFAULT_SET
) -> Agreement:
    """Compare two raters' scores. "Not tested" counts as 0, so it agrees with "neutral"."""
    scores: dict[str, list[tuple[int, int]]] = {"all": []}
    conflicts = []
    for hypothesis in review.settings.hypotheses:
        both = (
            collect_votes(review, hypothesis, sets=sets, rater=name) for name in (first, second)
        )
        pairs = [(a, b) for a, b in zip(*both, strict=True) if a.verdict and b.verdict]
        scores[f" {hypothesis}"] = [(a.score or 0, b.score or 0) for a, b in pairs]
        scores["all"] += scores[f" {hypothesis}"]
        for a, b in pairs:
            if (a.score or 0) != (b.score or 0):
                one, other = (a.study.ratings[name][hypothesis] for name in (first, second))
                cell = a.study.key, hypothesis, a.verdict, b.verdict, one.basis, other.basis
                conflicts.append((*cell, other.source))
    if len(review.settings.hypotheses) == 1:
        del scores["all"]
    rows: list[dict[str, object]] = []
    for name, cells in scores.items():
        row = {
            "hypothesis": name.strip(),
            "cells": len(cells),
            "same": sum(a == b for a, b in cells),
        }
        try:
            kappa = weighted_kappa([a for a, _ in cells], [b for _, b in cells])
            rows.append(row | {"kappa": kappa.kappa, "ci_low": kappa.ci[0], "ci_high": kappa.ci[1]})
        except LitreviewError as error:
            rows.append(row | {"note": str(error)})
    return Agreement(pd.DataFrame(rows), pd.DataFrame(conflicts, columns=_CONFLICT_COLUMNS))

"""Reported effects beside the reruns."""

from functools import partial

import pandas as pd

from litreview.experiments.spec import PRIMARY
from litreview.records import Review
from litreview.report import figures
from litreview.report.document import Block, Figure, Section, present
from litreview.report.figures.style import size_for
from litreview.report.reruns.tables import bayes_table, reconciliation_tables, scale_in_words
from litreview.synthesis.effects import is_of_lead_modality
from litreview.synthesis.reconciliation.outcomes import UNINFORMATIVE
from litreview.synthesis.reconciliation.reconciling import Reconciliation

_ENDS = ["value", "ci_low", "ci_high"]


def section(review: Review, reconciled: Reconciliation) -> Section:
    """Build one part for each hypothesis that has been rerun."""
    parts: list[Block] = []
    for conclusion in reconciled.conclusions:
        name = conclusion.hypothesis
        own = reconciled.only(name)
        if own.reruns.empty and own.checks.empty:
            continue
        tables, anchor = reconciliation_tables(review, own, name), f"reconciliation-{name}"
        estimands = list(own.reruns["estimand"].unique())
        folded: dict[str, tuple[str, list[Block | None]]] = {
            "comparisons": (
                "Reported against rerun",
                [tables.get(n) for n in ("comparisons", "differences", "reported")],
            ),
            "weights": (
                "Signal, weights and participants",
                [*map(tables.get, ("signal", "members", "participants")), bayes_table(own, name)],
            ),
            "variants": (
                "Other protocols",
                [_variants(review, own, name, estimand) for estimand in estimands],
            ),
            "reruns": ("Each rerun, and the checks", [tables.get("reruns"), tables.get("checks")]),
        }
        blocks = present(
            *conclusion.reruns,
            *(_side_by_side(review, own, name, estimand) for estimand in estimands),
            tables.get("datasets"),
            tables.get("pooled"),
            tables.get("confirmations"),
            *(
                Section(f"{anchor}-{part}", title, present(*inner), folded=True)
                for part, (title, inner) in folded.items()
            ),
        )
        parts.append(Section(anchor, f"{name} {review.settings.hypotheses[name].name}", blocks))
    return Section("reconciliation", "Reconciliation", parts)


def _label(review: Review, estimand: str) -> str:
    known = review.settings.estimands.get(estimand)
    return known.label if known else estimand


def _side_by_side(review: Review, own: Reconciliation, hypothesis: str, estimand: str) -> Figure:
    reported, datasets, pooled = (
        table[table["estimand"] == estimand].dropna(subset="value")
        for table in (own.reported, own.datasets, own.pooled)
    )
    datasets = datasets[datasets["leads"] & (datasets["outcome"] != UNINFORMATIVE)]
    reported = reported[reported["pool"].astype(bool) | ~reported["primary"].astype(bool)]
    reported = reported[is_of_lead_modality(review, reported)]
    names = [
        f"{'' if primary else '* '}{review.studies[key].label.replace(' et al.', '')}: {label}"
        for key, label, primary in reported[["key", "label", "primary"]].to_numpy()
    ]
    effects = pd.concat(
        [
            reported[_ENDS].assign(label=names, side="reported"),
            datasets[_ENDS].assign(label=datasets["dataset"], side="rerun"),
            pooled[_ENDS].assign(label="Pooled: " + pooled["side"].astype(str), side="pooled"),
        ],
        ignore_index=True,
    ).astype(dict.fromkeys(_ENDS, float))
    caption = (
        f"{hypothesis}: {_label(review, estimand)}, with 95% intervals where there are any."
        " Datasets that are uninformative, of another modality or without a ratio are in the table"
        " only."
    )
    if not reported["primary"].all():
        caption += " * marks secondary evidence."
    scale = scale_in_words(own.reruns.loc[own.reruns["estimand"] == estimand, "scale"])
    draw = partial(figures.reported_against_replicated, effects, scale=scale.capitalize())
    return Figure(
        f"reconciliation-{hypothesis}-{estimand}", caption, draw, effects, size_for(len(effects))
    )


def _variants(review: Review, own: Reconciliation, hypothesis: str, estimand: str) -> Figure | None:
    variants = own.variants[own.variants["estimand"] == estimand]
    if (variants["variant"] == PRIMARY).all():
        return None
    caption = (
        f"{hypothesis}: {_label(review, estimand)}, for every model, dataset and protocol. These"
        " effects are not independent."
    )
    draw = partial(figures.specification_curve, variants)
    return Figure(f"specifications-{hypothesis}-{estimand}", caption, draw, variants, (7.0, 4.4))

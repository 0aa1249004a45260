"""Reported effects beside the reruns."""

from functools import partial
from math import nan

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
            "factors": ("Why results differ", [_spread(review, own, name), tables.get("factors")]),
            "studies": ("Every study", [tables.get("studies")]),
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
            tables.get("families"),
            tables.get("confirmations"),
            *(
                Section(f"{anchor}-{part}", title, present(*inner), folded=True)
                for part, (title, inner) in folded.items()
            ),
        )
        parts.append(Section(anchor, f"{name} {review.settings.hypotheses[name].name}", blocks))
    return Section("reconciliation", "Reconciliation", parts)


def _heading(review: Review, hypothesis: str, estimand: str) -> str:
    return f"{hypothesis}: {review.settings.estimand_label(estimand)}"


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
        f"{_heading(review, hypothesis, estimand)}, with 95% intervals where there are any."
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


def _spread(review: Review, own: Reconciliation, hypothesis: str) -> Figure | None:
    """Draw the estimand that most studies share with our reruns, against the models' sizes."""
    ours = own.datasets[own.datasets["outcome"] != UNINFORMATIVE]
    reported = own.reported[own.reported["estimand"].isin(ours["estimand"])].dropna(subset="value")
    reported = reported[reported["scale"] == "log_ratio"]
    reported = reported[reported["pool"].astype(bool) | ~reported["primary"].astype(bool)]
    if reported.empty:
        return None
    estimand = str(reported.groupby("estimand")["key"].nunique().idxmax())
    reported = reported.assign(
        name=[review.studies[key].label.replace(" et al.", "") for key in reported["key"]],
        side="reported",
        is_doubtful=reported["caveats"].map(bool) | ~reported["primary"].astype(bool),
        modality=reported["modality"].fillna(review.settings.lead_modality or "not recorded"),
    )
    ours = ours.assign(name=ours["dataset"], side="rerun", is_doubtful=False)
    effects = pd.concat([reported, ours], ignore_index=True).dropna(subset="value")
    effects = effects[effects["estimand"] == estimand]
    sizes = [own if isinstance(own, tuple) else (nan, nan) for own in effects["parameters"]]
    effects = effects[["name", "side", "modality", "is_doubtful", *_ENDS]].reset_index(drop=True)
    effects[["smallest", "largest"]] = sizes
    caption = (
        f"{_heading(review, hypothesis, estimand)}, by the sizes of the models. Open"
        " marks have caveats or are secondary evidence. Differences between marks are exploratory,"
        " since their data and methods differ too."
    )
    draw = partial(figures.effects_by_size, effects)
    return Figure(f"spread-{hypothesis}", caption, draw, effects, size_for(len(effects), 1.6))


def _variants(review: Review, own: Reconciliation, hypothesis: str, estimand: str) -> Figure | None:
    variants = own.variants[own.variants["estimand"] == estimand]
    if (variants["variant"] == PRIMARY).all():
        return None
    caption = (
        f"{_heading(review, hypothesis, estimand)}, for every model, dataset and protocol. These"
        " effects are not independent."
    )
    draw = partial(figures.specification_curve, variants)
    return Figure(f"specifications-{hypothesis}-{estimand}", caption, draw, variants, (7.0, 4.4))

"""Tables of analyses, replications and reconciliations, for the terminal and the report alike."""

from dataclasses import replace

import pandas as pd

from litreview.records import Result, Review
from litreview.records.reanalysis import ReanalysisResult
from litreview.report.meta_tables import check_title, tau2_note
from litreview.report.review_tables import CLUSTER_NOTE, credit, effects_table
from litreview.report.table import Table
from litreview.synthesis.analyses import AnalysisResult
from litreview.synthesis.effects import result_effects
from litreview.synthesis.meta import MetaResult
from litreview.synthesis.outcomes import OPPOSES, SUPPORTS
from litreview.synthesis.reconciliation import Reconciliation
from litreview.synthesis.reruns import with_outcomes
from litreview.synthesis.support import raters_used
from litreview.synthesis.votes import CAVEAT

_TITLES = {
    "votes": "Vote counts", "cohort_clusters": "Clusters of shared participants",
    "author_clusters": "Clusters of shared authors",
    "fragility": "What would change the conclusion",
    "leave_one_dataset_out": "Without each dataset", "agreement": "Agreement between the raters",
    "conflicts": "Where the raters differ", "pooled": "Pooled effects",
    "not_pooled": "Effects that are not pooled", "combined_p": "Combined p values",
    "averaged": "Effects that were averaged before pooling",
}  # fmt: skip
_NOTES = {
    "votes": [CAVEAT, CLUSTER_NOTE, "Holm's p adjusts for the number of hypotheses within a unit."],
    "fragility": [
        "Flips are the fewest votes that must change side to move the sign test across 0.05. A "
        "cluster has one vote, so changed verdicts counts the studies' own that would take p to "
        "0.05 or above. "
        "Unpublished counts the unseen contrary studies that would undo a conclusion."
    ],
    "agreement": ["Cohen's kappa with quadratic weights. Not tested counts as a score of 0."],
}
_EFFECT = ("value", "ci_low", "difference_value", "difference_ci_low")
_JUDGED = ("outcome", "detectable", "data_needed")
_RERUN_NOTE = (
    "There is no log ratio where a denominator's interval includes zero; the outcome then rests on"
    " the raw difference. Detectable is the least effect with 80% power. Data needed is the"
    " multiple of stimuli and participants that would settle an effect of the size seen."
)
_RATIO = {"value": "Log ratio", "label": "Of"}


def _scale_notes(fit: MetaResult, check: str) -> list[str]:
    if not fit.holds_pooled_effects(check):
        return [f"Scale: {fit.scale_label}."]
    return [tau2_note(fit)] if fit.natural else []


def analysis_tables(review: Review, result: AnalysisResult) -> list[Table]:
    """Return an analysis's tables."""
    spec, labels = result.spec, review.labels
    notes = dict(_NOTES)
    if spec.votes:
        notes["votes"] = notes["votes"] + credit(
            review, raters_used(review, sets=spec.sets, rater=spec.votes.rater)
        )
    titles = dict(_TITLES)
    for pool in result.pools:
        fit, label = pool.fits.get("cohort"), review.settings.estimands[pool.spec.estimand].label
        subject = f"{pool.hypothesis}, {label}" if pool.hypothesis else label
        for check in fit.checks if fit else ():
            titles[f"{pool.name}_{check}"] = f"{check_title(check)}: {subject}"
            notes[f"{pool.name}_{check}"] = ["By cluster of shared participants."]
            notes[f"{pool.name}_{check}"] += _scale_notes(fit, check) if fit else []
    headings = {"key": "Study", "unpooled": "Because"}
    if spec.agreement:
        headings |= rater_headings(*spec.agreement)
    return [
        Table(
            f"{result.name}-{name}",
            titles.get(name) or name.replace("_", " ").capitalize(),
            data,
            notes=notes.get(name, ()),
            headings=headings,
            labels=labels,
        )
        for name, data in result.tables.items()
        if not data.empty
    ]


def rater_headings(first: str, second: str) -> dict[str, str]:
    """Name the columns of a table of conflicts after its raters."""
    headings = {"first": first, "second": second, "first_basis": f"Basis of {first}"}
    return headings | {"second_basis": f"Basis of {second}", "second_source": f"Source of {second}"}


def rerun_table(
    name: str, title: str, effects: pd.DataFrame, *, first: tuple[str, ...] = ()
) -> Table:
    """Show rerun effects that have their outcomes."""
    columns = (*first, "estimand", "label", *_EFFECT, *_JUDGED)
    overs = sorted(effects["over"].dropna().unique())
    notes = [_RERUN_NOTE, *(_over(over) for over in overs)]
    # An effect that tests no hypothesis supports none.
    signs = effects["outcome"].replace({SUPPORTS: "above zero", OPPOSES: "below zero"})
    effects = effects.assign(outcome=effects["outcome"].where(effects["hypothesis"].notna(), signs))
    return Table(name, title, effects, columns, notes, _RATIO)


def reconciliation_tables(review: Review, own: Reconciliation, hypothesis: str) -> dict[str, Table]:
    """Return one hypothesis's tables, by the names that a Reconciliation gives them."""
    labels, stem = review.labels, f"reconciliation-{hypothesis}"
    compared = (
        "key",
        "label",
        "evidence",
        "reported",
        "reported_ci_low",
        "against",
        "our_estimand",
        "ours",
        "ci_low",
        "pi_low",
    )
    gap = ("difference", "difference_ci_low", "detectable", "outcome")
    checks = own.checks.assign(
        replication=own.checks["replication"] + own.checks["status"].map(_flag)
    )
    tables = {
        "reported": effects_table(f"{stem}-reported", own.reported, labels),
        "datasets": Table(
            f"{stem}-datasets",
            "Our effect on each dataset",
            own.datasets,
            ("estimand", "dataset", "effects", *_EFFECT, *_JUDGED),
            [
                _RERUN_NOTE,
                "A dataset's effects are averaged as if their errors were perfectly correlated.",
            ],
            _RATIO,
        ),
        "pooled": Table(
            f"{stem}-pooled",
            "Pooled over independent clusters",
            own.pooled,
            ("estimand", "side", "members", "value", "ci_low", "pi_low", "i2", *_JUDGED, "note"),
            [
                "Reported and rerun effects are pooled apart, by REML with Knapp-Hartung never"
                " below t."
            ],
            _RATIO,
        ),
        "comparisons": Table(
            f"{stem}-comparisons",
            "Reported against rerun",
            own.comparisons,
            (*compared[:2], "estimand", *compared[2:], *gap, "variances"),
            [
                "Ours is a log ratio. A reported value of another estimand can be compared only in"
                " direction."
            ],
            {"key": "Study"},
            labels=labels,
        ),
        "differences": Table(
            f"{stem}-differences",
            "What differs between the experiments",
            own.comparisons[["key", "against", "differs"]].drop_duplicates(),
            headings={"key": "Study"},
            labels=labels,
        ),
        "reruns": rerun_table(f"{stem}-reruns", "Each rerun", own.reruns, first=("replication",)),
        "checks": rerun_table(
            f"{stem}-checks",
            "Checks, which count in no synthesis",
            checks,
            first=("replication", "variant"),
        ),
    }
    return {name: table for name, table in tables.items() if not table.data.empty}


def brief(tables: dict[str, Table]) -> list[Table]:
    """Keep the part of a reconciliation that fits a terminal."""
    effect = ("estimand", "value", "ci_low", "difference_value", "outcome")
    columns = {
        "datasets": ("dataset", *effect),
        "pooled": ("side", "clusters", *effect, "pi_low"),
        "comparisons": ("key", "label", "reported", "our_estimand", "ours", "ci_low", "outcome"),
        "checks": ("replication", "variant", "label", *effect),
    }
    if "comparisons" not in tables:
        columns["reported"] = ("key", "estimand", "label", "value", "ci_low", "unpooled")
    kept = [
        replace(tables[name], columns=own, notes=tables[name].notes if name == "reported" else ())
        for name, own in columns.items()
        if name in tables
    ]
    return [replace(t, data=t.data[t.data["leads"]]) if "leads" in t.data else t for t in kept]


def run_table(review: Review, name: str, result: Result, scores: pd.DataFrame) -> Table:
    """Show a run that has just finished: its effects, or its scores if it has no contrast."""
    if not result.effects:
        notes = [f"Score: {result.spec.measure.label}. Data: {result.data.description}."]
        return Table(name, result.spec.title, scores, notes=notes)
    effects = with_outcomes(result_effects(review, result))
    return rerun_table(
        name, result.spec.title, effects, first=("variant",) * bool(result.spec.variants)
    )


def reanalysis_table(name: str, result: ReanalysisResult | None) -> Table:
    """Show a reanalysis's effects."""
    rows = [
        (
            e.estimand,
            e.label,
            e.value,
            *(e.ci or (None, None)),
            e.over,
            e.difference and e.difference.value,
            e.p,
            e.printed,
            e.note,
        )
        for e in (result.effects if result else ())
    ]
    columns = [
        "estimand",
        "label",
        "value",
        "ci_low",
        "ci_high",
        "over",
        "difference_value",
        "p",
        "printed",
        "note",
    ]
    data = pd.DataFrame(rows, columns=columns)
    return Table(
        name, "The authors' scores through our contrasts", data, headings={"printed": "In words"}
    )


def replications_table(review: Review) -> Table:
    """List the replications and reanalyses."""
    rows = [(name, run.status, run.spec.title) for name, run in review.runs.items()]
    return Table(
        "replications", "Replications", pd.DataFrame(rows, columns=["name", "status", "title"])
    )


def _flag(status: str) -> str:
    return "" if status == "current" else f" ({status})"


def _over(over: str) -> str:
    if "participants" in over:
        return f"Intervals are over {over}."
    return f"Intervals over {over} alone leave out variation between participants."

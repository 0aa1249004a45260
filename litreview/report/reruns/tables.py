"""Tables of replications and reconciliations, for the terminal and the report alike."""

from dataclasses import replace

import pandas as pd

from litreview.experiments.replications import replications_of
from litreview.experiments.result import Result
from litreview.experiments.status import CURRENT
from litreview.records import Review
from litreview.report.reruns.methods import rerun_pooling_in_words
from litreview.report.review_tables import effects_table
from litreview.report.sections.methods import pooling_in_words
from litreview.report.table import Table
from litreview.synthesis.pooling import pooling_of
from litreview.synthesis.reconciliation.confirmation import found_in_words
from litreview.synthesis.reconciliation.effects import result_effects
from litreview.synthesis.reconciliation.outcomes import OPPOSES, SUPPORTS
from litreview.synthesis.reconciliation.reconciling import Reconciliation
from litreview.synthesis.reconciliation.reruns import with_outcomes

_EFFECT = ("value", "ci_low", "difference_value", "difference_ci_low")
_FOR_BOTH = (*_EFFECT[:2], "these_ci_low", *_EFFECT[2:], "these_difference_ci_low")
_OF_POOLS = ("estimand", "side", "members", "participants")
_OF_FACTORS = ("estimand", "source", "dataset", "factor", "of", "judged_on", "before", "after")
_WITHOUT = ("without_value", "without_ci_low", "without_outcome")
_JUDGED = ("outcome", "detectable", "data_needed")
_RERUN_NOTE = (
    "There is no log ratio where a denominator's interval includes zero; the outcome then rests on"
    " the raw difference. Detectable is the least effect with 80% power. Data needed is the"
    " multiple of stimuli and participants that would settle an effect of the size seen."
)


def scale_in_words(scales: "pd.Series[str]") -> str:
    """Say what the values of some effects are."""
    are_ratios = scales == "log_ratio"
    return "log ratio" if are_ratios.all() else "effect" if are_ratios.any() else "difference"


def _of_effects(
    name: str, title: str, effects: pd.DataFrame, columns: tuple[str, ...], notes: list[str]
) -> Table:
    """Head the values by their scale or, if those differ, give it for each."""
    heading = scale_in_words(effects["scale"])
    if heading == "effect":
        place = columns.index("value")
        columns = (*columns[:place], "scale", *columns[place:])
    headings = {"value": heading.capitalize(), "label": "Of"}
    for_these = ("these_ci_low", "these_difference_ci_low")
    headings |= dict.fromkeys(for_these, "95% CI for these participants")
    return Table(name, title, effects, columns, notes, headings)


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
    return _of_effects(name, title, effects, columns, notes)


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
    are_ratios = (own.comparisons["our_scale"].dropna() == "log_ratio").all()
    ours = "a log ratio" if are_ratios else "on the scale of our estimand"
    gap = ("difference", "difference_ci_low", "detectable", "outcome")
    checks = own.checks.assign(
        replication=own.checks["replication"] + own.checks["status"].map(_flag)
    )
    tables = {
        "reported": effects_table(f"{stem}-reported", own.reported, labels),
        "signal": Table(
            f"{stem}-signal",
            "Whether each dataset has signal",
            own.signal,
            tuple(own.signal.columns[1:]),
            [
                "The mean of all trained models that were run on a dataset as evidence must beat"
                " zero and the confound baseline, one-sided at 5%, for the participants recorded."
            ],
            {"score_p": "p, over zero", "baseline_p": "p, over baseline"},
        ),
        "datasets": _of_effects(
            f"{stem}-datasets",
            "Our effect on each dataset",
            own.datasets,
            ("estimand", "dataset", "modality", "effects", *_FOR_BOTH, *_JUDGED, "size"),
            [
                _RERUN_NOTE,
                "A dataset's effects are averaged within folds or, if those were not stored, as if"
                " their errors were perfectly correlated. Outcomes are for new participants too,"
                " where a dataset has several.",
            ],
        ),
        "participants": Table(
            f"{stem}-participants",
            "Each participant's own effect",
            own.participants,
            ("estimand", "dataset", "participant", "difference_value", "difference_ci_low"),
            ["Intervals are over stimuli."],
        ),
        "pooled": _of_effects(
            f"{stem}-pooled",
            "Pooled over independent clusters",
            own.pooled,
            (*_OF_POOLS, "value", "ci_low", "pi_low", "i2", *_JUDGED, "size", "note"),
            [
                f"Reported effects and reruns are pooled apart. {rerun_pooling_in_words(review)}"
                if len(own.reruns)
                else f"They are pooled by {pooling_in_words(*pooling_of(review))}."
            ],
        ),
        "members": Table(
            f"{stem}-members",
            "What each member does to its pool",
            own.members,
            ("estimand", "side", "member", "participants", "weight", "value", "ci_low", *_WITHOUT),
            headings={"without_value": "Pool without it", "without_outcome": "Outcome without it"},
        ),
        "families": _of_effects(
            f"{stem}-families",
            "Each family of models, pooled apart",
            own.families,
            ("estimand", "family", "members", "value", "ci_low", "outcome", "size", "note"),
            [],
        ),
        "factors": Table(
            f"{stem}-factors",
            "What changes an effect, within one dataset",
            own.factors,
            (*_OF_FACTORS, "value", "ci_low", "finding", "outcome_before", "outcome_after"),
            [
                "Each change is taken within participants and folds, on log ratios or on raw"
                " differences. For model size it is the change in the slope over each tenfold"
                " parameters. There is no correction for the number of tests."
            ],
            {"value": "Change"},
        ),
        "studies": Table(
            f"{stem}-studies",
            "Every study",
            own.studies,
            ("key", "verdicts", "against_ours"),
            ["A study 'reports no number' if its record has none. Its full text may have some."],
            {"key": "Study"},
            labels=labels,
        ),
        "comparisons": Table(
            f"{stem}-comparisons",
            "Reported against rerun",
            own.comparisons,
            (*compared[:2], "estimand", *compared[2:], *gap, "variances"),
            [
                f"Ours is {ours}. A reported value without a variance, or on another scale, is"
                " compared only in direction. One is not comparable if we ran no such models."
            ],
            {"key": "Study"},
            labels=labels,
        ),
        "differences": Table(
            f"{stem}-differences",
            "What differs between the experiments",
            own.comparisons[["key", "against", "differs"]].dropna().drop_duplicates(),
            headings={"key": "Study"},
            labels=labels,
        ),
        "confirmations": _confirmation_table(f"{stem}-confirmations", own.confirmations),
        "reruns": rerun_table(f"{stem}-reruns", "Each rerun", own.reruns, first=("replication",)),
        "checks": rerun_table(
            f"{stem}-checks",
            "Checks, which count in no synthesis",
            checks,
            first=("replication", "variant"),
        ),
    }
    return {name: table for name, table in tables.items() if not table.data.empty}


def _confirmation_table(name: str, confirmations: pd.DataFrame) -> Table:
    rows = confirmations.to_dict("records")
    data = confirmations.assign(
        found=[found_in_words(row) for row in rows],
        for_new=[
            found_in_words(row, "new_ci") if row["participants"] == "recorded" else ""
            for row in rows
        ],
    )
    note = (
        "A prediction is confirmed if its 95% interval lies within the predicted range, and refuted"
        " if wholly outside it. There is no correction for their number."
    )
    columns = ("dataset", "estimand", "variant", "prediction", "found", "outcome", "for_new")
    headings = {"for_new": "For new participants too"}
    return Table(name, "Predictions for unseen data", data, columns, [note], headings)


def bayes_table(own: Reconciliation, hypothesis: str) -> Table | None:
    """Return one hypothesis's Bayes factors over participants. They take seconds to start."""
    data = own.bayes_factors()
    note = (
        "The default Bayesian t test of Rouder et al. (2009), for an effect of either sign over"
        " none. It takes the stimuli as fixed."
    )
    name, title = f"reconciliation-{hypothesis}-bayes", "Bayes factors over participants"
    return Table(name, title, data, tuple(data.columns[1:]), [note]) if len(data) else None


def brief(tables: dict[str, Table]) -> list[Table]:
    """Keep the part of a reconciliation that fits a terminal."""
    effect = ("estimand", "value", "ci_low", "difference_value", "outcome")
    columns: dict[str, tuple[str, ...]] = {
        "datasets": ("dataset", *effect, "size"),
        "pooled": ("side", "clusters", *effect, "size", "pi_low"),
        "comparisons": ("key", "label", "estimand", "reported", "ours", "ci_low", "outcome"),
        "confirmations": ("dataset", "estimand", "variant", "prediction", "found", "outcome"),
        "checks": ("replication", "variant", "label", *effect),
    }
    if "comparisons" not in tables:
        columns["reported"] = ("key", "estimand", "label", "value", "ci_low", "unpooled")
    for name in columns.keys() & tables.keys():
        if "scale" in (tables[name].columns or ()) and "scale" not in columns[name]:
            columns[name] += ("scale",)
    kept = [
        replace(tables[name], columns=own, notes=tables[name].notes if name == "reported" else ())
        for name, own in columns.items()
        if name in tables
    ]
    return [replace(t, data=t.data[t.data["leads"]]) if "against" in t.data else t for t in kept]


def run_table(review: Review, name: str, result: Result) -> Table:
    """Show a run that has just finished: its effects, or its scores if it has no contrast."""
    spec = result.spec
    if not result.effects and result.summary is not None:
        notes = [f"Data: {result.data.description}."]
        if not spec.table:
            notes[0] = f"Score: {spec.measure.label}. {notes[0]}"
        return Table(name, spec.title, result.summary, notes=notes)
    if spec.table:
        return reanalysis_table(name, result)
    effects = with_outcomes(result_effects(review, result))
    return rerun_table(name, spec.title, effects, first=("variant",) if spec.variants else ())


def reanalysis_table(name: str, result: Result | None) -> Table:
    """Show the effects of a table of scores, among which are some that no run has."""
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
            e.caveats,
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
        "caveats",
        "note",
    ]
    data = pd.DataFrame(rows, columns=columns)
    return Table(
        name, "The authors' scores through our contrasts", data, headings={"printed": "In words"}
    )


def replications_table(review: Review) -> Table:
    """List the replications, with the reasons for any status but "current"."""
    rows = [
        (name, run.status, run.spec.title, run.standing.because)
        for name, run in replications_of(review).items()
    ]
    data = pd.DataFrame(rows, columns=["name", "status", "title", "because"])
    return Table("replications", "Replications", data)


def _flag(status: str) -> str:
    return "" if status == CURRENT else f" ({status})"


def _over(over: str) -> str:
    if "participants" in over:
        return f"Intervals are over {over}."
    return f"Intervals over {over} alone leave out variation between participants."


def plan_table(name: str, plan: pd.DataFrame) -> Table:
    """Return the table of a dry run."""
    notes = ["Estimates. Models run one at a time, so the largest figure is the memory needed."]
    headings = {"download_mb": "Download (MB)", "memory_mb": "Memory (MB)", "gpu_mb": "GPU (MB)"}
    return Table(name, f"What {name} needs", plan, notes=notes, headings=headings)

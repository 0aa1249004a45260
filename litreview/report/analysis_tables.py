"""The tables of an analysis, for the terminal and the report alike."""

from litreview.records import Review
from litreview.report.meta_tables import check_title, tau2_note
from litreview.report.review_tables import CLUSTER_NOTE, credit
from litreview.report.table import Table
from litreview.synthesis.analyses import AnalysisResult
from litreview.synthesis.meta.analysis import MetaResult
from litreview.synthesis.votes.support import raters_used
from litreview.synthesis.votes.tally import CAVEAT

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
        if not (fit := pool.fits.get("cohort")):
            continue
        label = review.settings.estimands[pool.spec.estimand].label
        subject = f"{pool.hypothesis}, {label}" if pool.hypothesis else label
        for check in fit.checks:
            table = f"{pool.name}_{check}"
            titles[table] = f"{check_title(check)}: {subject}"
            notes[table] = ["By cluster of shared participants.", *_scale_notes(fit, check)]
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

"""The tables of ``litreview table``."""

from typing import Any

import pandas as pd

from litreview import synthesis
from litreview.errors import require_known
from litreview.formatting import with_interval
from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET
from litreview.report.palette import RISKS, verdict_marks
from litreview.report.table import Table
from litreview.synthesis.votes.support import raters_used

TABLE_NAMES = (
    "support", "summary", "themes", "studies", "models", "datasets", "cohorts", "ratings",
    "effects", "bias", "certainty", "prisma", "corrections", "bayes", "conflicts", "duplicates",
)  # fmt: skip
SUMMARY_COLUMNS = (
    "hypothesis", "name", "for", "against", "neutral", "untested", "share", "ci_low", "p", "p_holm",
    "clusters", "cluster_p", "certainty",
)  # fmt: skip
CLUSTER_NOTE = (
    "The share in favour has a Clopper-Pearson interval, and p is an exact two-sided sign test. "
    "Studies that share participants form one cluster, which votes by majority; a tie abstains."
)
_DUPLICATES_NOTE = (
    "Settle the doubtful pairs with 'litreview study merge', and undo any merge with 'litreview "
    "study split KEY'."
)
_BAYES_NOTE = (
    "Each weighs a share in favour that could be anything against one half, so a lopsided count of "
    "either sign gives a large one. It takes the verdicts as they are, with any bias in what was "
    "published or selected."
)


def credit(review: Review, raters: list[str], what: str = "Ratings") -> list[str]:
    """Say whose ratings a table shows."""
    known = review.settings.raters
    names = [known[name].marked() for name in raters]
    return [f"{what}: {'; then '.join(names)}."] if names else []


def review_table(
    review: Review, name: str, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> Table:
    """Build one of the review's tables. Its ``data`` is a data frame."""
    require_known("table", name, TABLE_NAMES)
    settings, labels = review.settings, review.labels
    credits = credit(review, raters_used(review, sets=sets, rater=rater))
    groups = [review.group(study) for study in review.select(sets)]
    groups = [group or "other" for group in groups] if any(groups) else []
    by_study: dict[str, Any] = {"labels": labels, "headings": {"key": "Study"}}
    match name:
        case "support":
            headings = {"key": "Study"} | {
                h: f"{h} {own.name}" for h, own in settings.hypotheses.items()
            }
            return Table(
                name,
                "Support for each hypothesis",
                synthesis.support_table(review, sets=sets, rater=rater),
                notes=credits,
                headings=headings,
                marks=verdict_marks(settings),
                marked=list(settings.hypotheses),
                labels=labels,
                groups=groups,
            )
        case "summary":
            return _summary(
                review, synthesis.summary_table(review, sets=sets, rater=rater), credits
            )
        case "bayes":
            data = synthesis.Tally(review, sets=sets, rater=rater).bayes_factors()
            return Table(name, "Bayes factors of the counts", data, notes=[_BAYES_NOTE, *credits])
        case "themes":
            return Table(name, "Themes", synthesis.themes_table(review, sets=sets))
        case "studies":
            data = synthesis.studies_table(review, sets=sets)
            return Table(
                name,
                "Datasets and models",
                data,
                ("key", "datasets", "models"),
                groups=groups,
                **by_study,
            )
        case "models":
            return Table(name, "Models by group", synthesis.models_table(review, sets=sets))
        case "datasets":
            entries = review.datasets.datasets
            data = pd.DataFrame({"id": id_, **own.model_dump()} for id_, own in entries.items())
            return Table(name, "Datasets that studies can name", data)
        case "cohorts":
            return Table(
                name, "Studies that share participants", synthesis.cohorts_table(review, sets=sets)
            )
        case "ratings":
            data = synthesis.ratings_table(review, sets=sets, rater=rater)
            notes = credit(review, [r for r in settings.raters if r in set(data["rater"])])
            return Table(name, "Ratings and their bases", data, notes=notes, **by_study)
        case "effects":
            return effects_table("effects", synthesis.reported_effects(review, sets=sets), labels)
        case "bias":
            studies, domains = review.select(sets), settings.risk_of_bias
            judges = {judged[0] for s in studies for d in domains if (judged := review.risk(s, d))}
            return Table(
                name,
                "Risk of bias",
                synthesis.risk_table(review, sets=sets),
                notes=credit(review, [r for r in settings.raters if r in judges], "Judgements"),
                headings={"key": "Study"} | {domain: own.label for domain, own in domains.items()},
                marks=RISKS,
                marked=list(domains),
                labels=labels,
            )
        case "certainty":
            notes = ["Certainty is a reviewer's judgement and is not computed."]
            return Table(
                name, "Certainty of the evidence", synthesis.certainty_table(review), notes=notes
            )
        case "conflicts":
            data, notes = synthesis.conflicts_table(review), _agreement_in_words(review)
            return Table(name, "Where screeners disagree", data, notes=notes)
        case "duplicates":
            shown = ("key", "relation", "of", "reason", "by", "title")
            data = synthesis.duplicates_table(review)
            return Table(name, "Duplicates and further reports", data, shown, [_DUPLICATES_NOTE])
        case "prisma":
            return Table(name, "PRISMA 2020 flow", synthesis.prisma_flow(review).table())
    rows = [
        (s.key, c.field, c.printed, c.reason) for s in review.select(sets) for c in s.corrections
    ]
    data = pd.DataFrame(rows, columns=["key", "field", "printed", "reason"])
    headings = {
        "key": "Study",
        "printed": "The published review",
        "reason": "What the sources show",
    }
    return Table(
        name,
        "Where the sources differ from the published review",
        data,
        labels=labels,
        headings=headings,
    )


def _agreement_in_words(review: Review) -> list[str]:
    sentences = []
    for row in synthesis.screener_agreement(review).to_dict("records"):
        kappa = with_interval(row["kappa"], row["ci_low"], row["ci_high"])
        sentences.append(
            f"On {'abstracts' if row['stage'] == 'title_abstract' else 'full texts'}, "
            f"{row['first']} and {row['second']} agree on {row['same']:,} of {row['records']:,}"
            + (f": kappa {kappa}." if kappa else ", which gives no kappa.")
        )
    return sentences


def change_tables(
    review: Review, baseline: str, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> list[Table]:
    """Show the counts and the verdicts that have changed since a set or a rater's table."""
    from litreview.synthesis.votes.tally import CAVEAT

    change = synthesis.support_since(review, baseline, sets=sets, rater=rater)
    notes = [f"No verdict has changed since '{baseline}'."] if change.cells.empty else []
    return [
        Table("counts", f"Counts in '{baseline}' and now", change.counts, notes=[CAVEAT, *notes]),
        Table("changes", "Verdicts that have changed", change.cells),
    ]


def effects_table(name: str, effects: pd.DataFrame, labels: dict[str, str]) -> Table:
    """Show reported effects."""
    return Table(
        name,
        "Reported effects",
        effects,
        (
            "key",
            "hypothesis",
            "estimand",
            "label",
            "printed",
            "value",
            "ci_low",
            "over",
            "evidence",
            "caveats",
            "unpooled",
        ),
        [
            "Values are on the scale that is pooled: natural logs of ratios, and Fisher's z of"
            " correlations."
        ],
        headings={"key": "Study", "unpooled": "Not pooled because"},
        labels=labels,
    )


def _summary(review: Review, data: pd.DataFrame, credits: list[str]) -> Table:
    from litreview.synthesis.votes.tally import (
        CAVEAT,
    )  # It brings scipy, which other tables do without.

    counts = data[["cluster_for", "cluster_against", "cluster_ties"]].to_numpy()
    data = data.assign(
        clusters=[
            f"{a} for, {b} against" + (f", {ties} tied" if ties else "") for a, b, ties in counts
        ],
        certainty=[
            h.certainty.rating if h.certainty else "" for h in review.settings.hypotheses.values()
        ],
    )
    unknown = data[data["cluster_unknown_cohorts"] > 0]
    flags = [
        f"{n} under {h}"
        for h, n in zip(unknown["hypothesis"], unknown["cluster_unknown_cohorts"], strict=True)
    ]
    notes = [
        CAVEAT,
        CLUSTER_NOTE,
        *([f"Studies whose cohort is unknown: {', '.join(flags)}."] if flags else []),
        *credits,
    ]
    return Table(
        "summary", "Verdicts by hypothesis", data, SUMMARY_COLUMNS, notes, {"hypothesis": "Id"}
    )

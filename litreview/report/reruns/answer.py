"""The opening: what is known of each hypothesis."""

from collections.abc import Sequence

import pandas as pd

from litreview.formatting import count, with_interval
from litreview.records import Review
from litreview.report.document import Answers, Facts, Section, present
from litreview.report.reruns.tables import scale_in_words
from litreview.report.review_tables import credit
from litreview.report.table import Table
from litreview.synthesis.analyses import AnalysisResult
from litreview.synthesis.reconciliation.conclusions import Conclusion
from litreview.synthesis.reconciliation.reconciling import CONCEPTUAL, Reconciliation
from litreview.synthesis.votes.sentences import for_to_against
from litreview.synthesis.votes.support import raters_used
from litreview.synthesis.votes.tally import CAVEAT


def section(
    review: Review, reconciled: Reconciliation, analyses: Sequence[AnalysisResult]
) -> Section:
    """Build the section."""
    answers = []
    for conclusion in reconciled.conclusions:
        hypothesis = review.settings.hypotheses[conclusion.hypothesis]
        given = None
        if certainty := hypothesis.certainty:
            judge = review.settings.raters[certainty.rater].name
            given = f"{certainty.rating.replace('_', ' ').capitalize()}, as judged by {judge}."
        facts = [("The literature", conclusion.literature), ("How firm", conclusion.firmness)]
        facts += [("Pooled", text) for text in _pooled(review, analyses, conclusion.hypothesis)]
        extra = [
            ("Other raters", conclusion.other_raters),
            ("Certainty", given),
            *_of_reruns(reconciled, conclusion),
        ]
        answers.append(
            (
                f"{conclusion.hypothesis} {hypothesis.name}",
                hypothesis.statement,
                Facts([*facts, *extra]),
            )
        )
    notes = [
        f"The review includes {count(len(review.select()), 'study', 'studies')}.",
        CAVEAT,
        *credit(review, raters_used(review)),
    ]
    blocks = present(
        review.settings.question,
        Answers(answers),
        " ".join(notes),
        None if reconciled.reruns.empty else CONCEPTUAL,
    )
    return Section("answer", "The answer", blocks)


def in_brief(review: Review, reconciled: Reconciliation) -> Answers:
    """Return the answer for a review's README: ours first, and then the papers'."""
    answers = []
    verdicts = reconciled.verdicts.to_dict("records")
    for conclusion, votes in zip(reconciled.conclusions, verdicts, strict=True):
        hypothesis = review.settings.hypotheses[conclusion.hypothesis]
        studies = f"{for_to_against(votes)}. {conclusion.other_raters or ''}"
        *ours, disagreement = _of_reruns(reconciled, conclusion)
        facts = Facts([*ours, ("Studies", studies), disagreement])
        answers.append((f"{conclusion.hypothesis} {hypothesis.name}", hypothesis.statement, facts))
    return Answers(answers)


def _of_reruns(reconciled: Reconciliation, conclusion: Conclusion) -> list[tuple[str, str | None]]:
    return [
        ("Our reruns", " ".join(filter(None, [conclusion.size, _reruns(reconciled, conclusion)]))),
        ("Unseen data", conclusion.confirmation),
        ("Why results differ", conclusion.disagreement),
    ]


def findings_table(review: Review, reconciled: Reconciliation) -> Table:
    """Return the answer in a few words for each hypothesis."""
    rows, ours = [], reconciled.pooled.dropna(subset="value").query("side == 'rerun'")
    scale = scale_in_words(ours["scale"])
    are_alike = scale != "effect"
    for conclusion, votes in zip(
        reconciled.conclusions, reconciled.verdicts.to_dict("records"), strict=True
    ):
        name = conclusion.hypothesis
        pooled = ours[ours["hypothesis"] == name]
        ratios = [
            f"{row['estimand'].replace('_', ' ')}"
            f" {with_interval(row['value'], row['ci_low'], row['ci_high'])}"
            + (" (a difference)" if row["scale"] != "log_ratio" and not are_alike else "")
            for row in pooled.to_dict("records")
        ]
        verdicts = (
            f"{votes['for']} to {votes['against']} ({votes['cluster_for']} to"
            f" {votes['cluster_against']})"
        )
        rows.append(
            (
                f"{name} {votes['name']}",
                verdicts,
                _reruns(reconciled, conclusion),
                ratios,
            )
        )
    data = pd.DataFrame(rows, columns=["hypothesis", "verdicts", "reruns", "pooled"])
    headings = {
        "verdicts": "Studies for to against (by cohort)",
        "reruns": "Our reruns",
        "pooled": f"Pooled {scale if are_alike else 'log ratio'} [95% CI]",
    }
    return Table("findings", "Findings", data, headings=headings)


def _reruns(reconciled: Reconciliation, conclusion: Conclusion) -> str | None:
    if reconciled.reruns.empty and not conclusion.stale:
        return None
    return f"{conclusion.headline[0].upper()}{conclusion.headline[1:]}."


def _pooled(review: Review, analyses: Sequence[AnalysisResult], hypothesis: str) -> list[str]:
    """Quote the analyses that pool this hypothesis's effects over the review's own studies."""
    texts = []
    for analysis in analyses:
        if review.select(analysis.spec.sets) != review.select():
            continue
        for pool in analysis.pools:
            if pool.hypothesis != hypothesis or "cohort" not in pool.fits:
                continue
            row = pool.rows[-1]
            estimate = with_interval(row["estimate"], row["ci_low"], row["ci_high"])
            text = (
                f"{row['scale']} {estimate}, from {row['k']} samples with no recorded overlap, in "
                f"the analysis '{analysis.name}'."
            )
            if pool.averaged:
                text += " Some are averages of several effects, which the analysis lists."
            texts.append(text[0].upper() + text[1:])
    return texts

"""Commands that print a review's evidence."""

from typing import Annotated

from typer import Argument, Option

from litreview.cli.options import (
    AllowCodeOption,
    Format,
    FormatOption,
    RaterOption,
    SetsOption,
    chosen_sets,
)
from litreview.cli.output import say, show_facts, show_json, show_tables, show_text
from litreview.cli.progress import progress_of
from litreview.errors import LitreviewError, require_known

_NAMES = (
    "support, summary, themes, studies, models, datasets, cohorts, ratings, effects, bias,"
    " certainty, prisma, conflicts, duplicates, corrections or bayes."
)


def table(
    name: Annotated[str | None, Argument(help=f"{_NAMES} Without one: the first five.")] = None,
    sets: SetsOption = None,
    rater: RaterOption = None,
    against: Annotated[
        str | None, Option(help="With 'summary': show what has changed since this set or rater.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """Print one of the review's tables."""
    from litreview.records import load_review
    from litreview.report.review_tables import change_tables, review_table

    review, chosen = load_review(results=name == "effects"), chosen_sets(sets)
    if against and name != "summary":
        raise LitreviewError("--against goes with 'table summary'.")
    if against:
        tables = change_tables(review, against, sets=chosen, rater=rater)
    else:
        names = [name] if name else ["themes", "studies", "support", "models", "summary"]
        tables = [review_table(review, own, sets=chosen, rater=rater) for own in names]
    show_tables(tables, format)


def result(
    name: Annotated[str, Argument(help="A folder in replications/.")],
    by: Annotated[str, Option(help="region, participant, replicate or target.")] = "participant",
    allow_code: AllowCodeOption = False,
    format: FormatOption = Format.text,
) -> None:
    """Print a replication's scores. Those by target come from the cache, or are computed again."""
    from litreview.records import load_review
    from litreview.report import Table, scores_table

    require_known("way to give scores", by, ("region", "participant", "replicate", "target"))
    review = load_review(replication=name)
    if by == "target":
        from litreview.replication import target_scores

        with progress_of(name) as progress:
            rows = target_scores(review, name, allow_code=allow_code, progress=progress)
        show_tables([Table(f"{name}-scores", f"Scores of {name}, by target", rows)], format)
    else:
        show_tables([scores_table(review, name, by=by)], format)


def analyze(
    name: Annotated[
        str | None, Argument(help="A file's name in analyses/. Without one: all.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """Run the syntheses in analyses/."""
    from litreview import synthesis
    from litreview.records import load_review
    from litreview.report.analysis_tables import analysis_tables

    review = load_review()
    results = [synthesis.analyze(review, own) for own in ([name] if name else review.analyses)]
    if not results:
        say("There are no analyses. Describe one in analyses/NAME.yaml.")
    if format is Format.json:
        show_json({result.name: result.tables for result in results})
    elif format is not Format.text:
        show_tables(
            [table for result in results for table in analysis_tables(review, result)], format
        )
    for result in results if format is Format.text else ():
        show_text(f"\n== {result.name}: {result.spec.title} ==\n{result.spec.note or ''}".rstrip())
        show_tables(analysis_tables(review, result))


def reconcile(
    hypothesis: Annotated[
        str | None, Argument(help="One hypothesis, such as H4. Without one: all.")
    ] = None,
    sets: SetsOption = None,
    rater: RaterOption = None,
    full: Annotated[bool, Option("--full", help="Show every table and column.")] = False,
    format: FormatOption = Format.text,
) -> None:
    """Set what the studies say beside what the reruns found."""
    from litreview import synthesis
    from litreview.records import load_review
    from litreview.report.reruns.tables import bayes_table, brief, reconciliation_tables
    from litreview.synthesis.reconciliation.reconciling import CONCEPTUAL
    from litreview.synthesis.votes.tally import CAVEAT

    review = load_review()
    result = synthesis.reconcile(review, sets=chosen_sets(sets), rater=rater)
    result = result.only(hypothesis) if hypothesis else result
    if format is Format.json:
        bayes = {"bayes_factors": result.bayes_factors()} if full else {}
        show_json({"conclusions": result.conclusions, **result.tables, **bayes})
        return
    collected = []
    for conclusion in result.conclusions:
        name = conclusion.hypothesis
        by_name = reconciliation_tables(review, result.only(name), name)
        tables = brief(by_name) if format is Format.text and not full else list(by_name.values())
        if full and (bayes_factors := bayes_table(result.only(name), name)):
            tables.append(bayes_factors)
        collected += tables
        if format is Format.text:
            show_text(f"\n== {name}: {review.settings.hypotheses[name].statement} ==")
            facts = [
                ("The literature", f"{conclusion.literature} {conclusion.firmness}"),
                ("", conclusion.other_raters),
                ("Our reruns", conclusion.headline),
                *(("", sentence) for sentence in (conclusion.size, *conclusion.reruns)),
                ("Unseen data", conclusion.confirmation),
                ("Why results differ", conclusion.disagreement),
            ]
            show_facts([(name, text) for name, text in facts if text])
            show_tables(tables)
    if format is Format.text:
        show_text(
            f"\n{CAVEAT}"
            + (f" {CONCEPTUAL}" if len(result.reruns) else "")
            + ("" if full else " Add --full for more.")
        )
    else:
        show_tables(collected, format)

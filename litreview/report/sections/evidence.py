"""The verdicts, where their raters differ, and the analyses of them."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import combinations
from typing import Any

import pandas as pd

from litreview import synthesis
from litreview.records import Review, Study
from litreview.report import figures
from litreview.report.analysis_tables import analysis_tables, rater_headings
from litreview.report.document import Block, Command, Facts, Figure, Matrix, Section, present
from litreview.report.figures.evidence import shared_cohorts
from litreview.report.figures.flow import flow_size
from litreview.report.figures.style import size_for
from litreview.report.meta_figures import meta_figures
from litreview.report.meta_tables import meta_summary
from litreview.report.palette import UNRATED
from litreview.report.review_tables import review_table
from litreview.report.table import Table
from litreview.synthesis.analyses import AnalysisResult


def section(review: Review) -> Section:
    """Build the evidence matrix, with the tables and figures that describe the studies."""
    if not review.select():
        return Section("evidence", "The evidence", present(_flow(review)))
    table = partial(review_table, review)
    support, bias, shared = table("support"), table("bias"), shared_cohorts(review)
    size = size_for(len(support.data), 1.4)
    has_votes = bool(table("summary").data[["for", "against"]].to_numpy().any())
    has_risks = bool(bias.data.iloc[:, 1:].notna().any(axis=None))
    harvest = (
        partial(figures.harvest_plot, review),
        support.data,
        (7.0, 1.3 + 0.5 * len(support.marked)),
    )
    sharing = (
        partial(figures.shared_data, review),
        pd.DataFrame(shared.items()),
        size_for(len(shared)),
    )
    lights = Figure(
        "risk-of-bias",
        " ".join(["Risk of bias.", *bias.notes]),
        partial(figures.risk_lights, bias),
        bias.data,
        size,
    )
    matrix = Figure(
        "support",
        " ".join(["Each study's verdicts.", *support.notes]),
        partial(figures.support_matrix, support),
        support.data,
        size,
    )
    blocks = present(
        Matrix(support, _matrix_data(review, support)),
        table("summary"),
        Figure("harvest", "One bar for each verdict, taller where it is strong.", *harvest)
        if has_votes
        else None,
        table("certainty"),
        Section("matrix-figure", "The matrix as a figure", [matrix], folded=True),
        Section(
            "shared-data",
            "Who shares participants",
            (
                present(
                    Figure("shared-data", "Studies that use the same cohort.", *sharing),
                    table("cohorts"),
                )
                if review.datasets.datasets
                else []
            ),
            folded=True,
        ),
        Section(
            "risk-of-bias",
            "Risk of bias",
            (present(lights, bias) if has_risks else []),
            folded=True,
        ),
        _flow(review),
        Section(
            "overview",
            "Themes, datasets and models",
            present(
                table("themes"),
                table("studies") if review.datasets.datasets or review.models.models else None,
                table("models"),
            ),
            folded=True,
        ),
        Section("corrections", "Corrections", present(table("corrections")), folded=True),
    )
    return Section("evidence", "The evidence", blocks)


def raters_section(review: Review) -> Section:
    """Compare every two raters who have rated the same cells."""
    blocks: list[Block] = []
    for first, second in combinations(review.settings.raters, 2):
        agreement = synthesis.rater_agreement(review, first, second)
        if not agreement.kappa["cells"].iloc[0]:
            continue
        name, headings = (
            f"raters-{first}-{second}",
            {"key": "Study"} | rater_headings(first, second),
        )
        raters = [(rater, review.settings.raters[rater]) for rater in (first, second)]
        about = Facts([(n, f"{r.marked()}. {r.note or ''}".rstrip()) for n, r in raters])
        kappa = Table(f"{name}-kappa", "Agreement (weighted kappa)", agreement.kappa)
        conflicts = Table(
            name,
            "Verdicts that differ",
            agreement.conflicts,
            headings=headings,
            labels=review.labels,
        )
        blocks += present(about, kappa, conflicts)
    return Section("raters", "Where raters differ", blocks)


def analyses_section(review: Review, analyses: Sequence[AnalysisResult]) -> Section:
    """Give each analysis a section."""
    sections: list[Block] = []
    for analysis in analyses:
        blocks = present(analysis.spec.note, *analysis_tables(review, analysis))
        for pool in analysis.pools:
            if fit := pool.fits.get("cohort"):
                facts = Facts([("Hypothesis", pool.hypothesis), *meta_summary(fit)])
                blocks += [facts, *meta_figures(fit, f"{analysis.name}-{pool.name}-")]
        blocks.append(Command(f"litreview analyze {analysis.name}"))
        sections.append(
            Section(f"analysis-{analysis.name}", analysis.spec.title, blocks, folded=True)
        )
    return Section("analyses", "Analyses", sections)


def _flow(review: Review) -> Section | None:
    flow = synthesis.prisma_flow(review)
    if not any(record.found for record in review.records.values()):
        return None
    draw = partial(figures.prisma_diagram, flow)
    diagram = Figure(
        "prisma", "The flow of records, after PRISMA 2020.", draw, flow.table(), flow_size(flow)
    )
    return Section(
        "prisma", "Search and screening", [diagram, review_table(review, "prisma")], folded=True
    )


def _matrix_data(review: Review, support: Table) -> dict[str, Any]:
    settings, studies = review.settings, review.select()
    fields = (
        {settings.group_by: settings.fields[settings.group_by].label} if settings.group_by else {}
    )
    fields |= {"theme": "Theme", "dataset": "Dataset", "year": "Year"}
    choices = {
        name: sorted({value for study in studies for value in review.values(study, name)})
        for name in fields
    }
    used = [name for name in fields if len(choices[name]) > 1]

    def ratings(study: Study, hypothesis: str) -> list[dict[str, Any]]:
        rated = ((rater, study.ratings.get(rater, {}).get(hypothesis)) for rater in settings.raters)
        return [
            {"rater": rater, **rating.model_dump(exclude_none=True)}
            for rater, rating in rated
            if rating
        ]

    raters = {
        name: own
        for name, own in settings.raters.items()
        if any(name in s.ratings for s in studies)
    }
    return {
        "filters": [{"label": fields[name], "values": choices[name]} for name in used],
        "raters": [(name, own.marked()) for name, own in raters.items()],
        "marks": [(name, asdict(mark)) for name, mark in support.marks.items()],
        "unrated": asdict(UNRATED),
        "studies": [
            {
                "key": study.key,
                "values": [review.values(study, name) for name in used],
                "ratings": [ratings(study, hypothesis) for hypothesis in settings.hypotheses],
            }
            for study in studies
        ],
    }

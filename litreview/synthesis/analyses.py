"""Running the syntheses that analyses/ describes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from litreview.errors import require_known
from litreview.records import Analysis, Review
from litreview.records.analysis import Votes
from litreview.synthesis.effects import reported_effects
from litreview.synthesis.reported_pools import ReportedPool, combined_p, pool_reported, pool_tables
from litreview.synthesis.votes.agreement import rater_agreement
from litreview.synthesis.votes.tally import Tally, Unit


@dataclass(frozen=True)
class AnalysisResult:
    """An analysis's tables by name, and the meta-analyses behind its pooled estimates."""

    name: str
    spec: Analysis
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    pools: list[ReportedPool] = field(default_factory=list)


def analyze(review: Review, name: str) -> AnalysisResult:
    """Run the analysis in analyses/NAME.yaml."""
    require_known("analysis", name, review.analyses)
    spec = review.analyses[name]
    result = AnalysisResult(name, spec)
    if spec.votes:
        result.tables.update(_vote_tables(review, spec, spec.votes))
    if spec.agreement:
        agreement = rater_agreement(review, *spec.agreement, sets=spec.sets)
        result.tables.update(agreement=agreement.kappa, conflicts=agreement.conflicts)
    effects = reported_effects(review, sets=spec.sets)
    if spec.pool:
        result.pools.extend(pool_reported(review, effects, spec.pool))
        result.tables.update(pool_tables(review, effects, result.pools))
    if spec.combine_p:
        rows = [row for wanted in spec.combine_p for row in combined_p(review, effects, wanted)]
        result.tables["combined_p"] = pd.DataFrame(rows)
    return result


def _vote_tables(
    review: Review, spec: Analysis, votes: Votes
) -> Iterator[tuple[str, pd.DataFrame]]:
    tally = Tally(
        review, sets=spec.sets, rater=votes.rater, hypotheses=votes.hypotheses, chance=votes.chance
    )
    units: list[Unit] = ["study", "cohort"]
    units += ["author"] if "authors" in votes.checks else []
    yield "votes", pd.concat([tally.counts(unit) for unit in units], ignore_index=True)
    if "clusters" in votes.checks:
        yield "cohort_clusters", tally.clusters("cohort")
    if "authors" in votes.checks:
        yield "author_clusters", tally.clusters("author")
    if "fragility" in votes.checks:
        yield "fragility", tally.fragility()
    if "leave_one_dataset_out" in votes.checks:
        yield "leave_one_dataset_out", tally.leave_one_dataset_out()
    for name in votes.by:
        yield f"by_{name}", tally.by_field(name)

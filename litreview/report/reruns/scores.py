"""A result's stored scores, as a table."""

from litreview.errors import LitreviewError, require_known
from litreview.experiments.replications import replications_of
from litreview.records import Review
from litreview.report.table import Table


def scores_table(review: Review, name: str, *, by: str = "participant") -> Table:
    """Return a replication's scores ``by`` "region", "participant" or "replicate"."""
    require_known("replication", name, review.replications)
    require_known("way to give scores", by, ("region", "participant", "replicate"))
    run = replications_of(review)[name]
    remedy = f"Run 'litreview replicate {name}'."
    if run.result is None or run.result.summary is None:
        raise LitreviewError(
            f"{name} {'kept no scores' if run.result else 'has not been run'}. {remedy}"
        )
    if by == "region":
        data = run.result.summary
    elif run.result.scores is None:
        raise LitreviewError(f"The result of {name} kept its scores only by region. {remedy}")
    else:
        data = run.result.scores.tidy() if by == "replicate" else run.result.scores.by_participant()
    notes = [f"It is {run.status}: {run.standing.because}."] if run.standing.reasons else []
    return Table(f"{name}-scores", f"Scores of {name}, by {by}", data, notes=notes)

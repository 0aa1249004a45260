"""Who rated what: the verdicts of a set of studies."""

from dataclasses import dataclass

import pandas as pd

from litreview.errors import require_known
from litreview.records import Review, Study
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET


@dataclass(frozen=True)
class Vote:
    """A study's verdict on one hypothesis. ``score`` is None if it is untested or unrated."""

    study: Study
    verdict: str | None
    score: int | None

    @property
    def direction(self) -> int:
        """1 for, -1 against, and 0 for a verdict that is not counted."""
        return max(-1, min(1, self.score or 0))


def collect_votes(
    review: Review, hypothesis: str, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> list[Vote]:
    """Return one vote for each study in ``sets``."""
    require_known("hypothesis", hypothesis, review.settings.hypotheses)
    if rater is not None:
        require_known("rater", rater, review.settings.raters)
    votes = []
    for study in review.select(sets):
        rated = review.rating(study, hypothesis, rater)
        verdict = rated[1].verdict if rated else None
        votes.append(
            Vote(study, verdict, review.settings.scale[verdict].score if verdict else None)
        )
    return votes


def support_table(
    review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> pd.DataFrame:
    """Return each study's key and its verdict on each hypothesis.

    Without a ``rater``, each cell is that of the first rater in review.yaml who has rated it.
    """
    table: dict[str, list[str | None]] = {"key": [study.key for study in review.select(sets)]}
    for hypothesis in review.settings.hypotheses:
        table[hypothesis] = [
            v.verdict for v in collect_votes(review, hypothesis, sets=sets, rater=rater)
        ]
    return pd.DataFrame(table, dtype=object)


def raters_used(review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None) -> list[str]:
    """Return the raters whose verdicts a table shows, so that it can credit them."""
    used = {
        rated[0]
        for study in review.select(sets)
        for hypothesis in review.settings.hypotheses
        if (rated := review.rating(study, hypothesis, rater))
    }
    return [name for name in review.settings.raters if name in used]


def ratings_table(
    review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> pd.DataFrame:
    """Return every rating, or every one by ``rater``, with its basis and source."""
    if rater is not None:
        require_known("rater", rater, review.settings.raters)
    rows = [
        (study.key, hypothesis, name, rating.verdict, rating.basis, rating.source)
        for study in review.select(sets)
        for hypothesis in review.settings.hypotheses
        for name in ([rater] if rater else review.settings.raters)
        if (rating := study.ratings.get(name, {}).get(hypothesis))
    ]
    return pd.DataFrame(rows, columns=["key", "hypothesis", "rater", "verdict", "basis", "source"])

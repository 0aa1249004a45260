"""A line for each study and hypothesis: its verdicts, and how its numbers stand beside ours."""

from collections import Counter
from collections.abc import Iterator

import pandas as pd

from litreview.formatting import count, number
from litreview.records import Review, Study
from litreview.records.review import Sets

NO_NUMBER = "reports no number"


def study_lines(
    review: Review,
    sets: Sets,
    reported: pd.DataFrame,
    comparisons: pd.DataFrame,
    descriptions: pd.DataFrame,
) -> pd.DataFrame:
    """Cover every cell that some rater has rated.

    ``descriptions`` are our own descriptive effects, such as the depths of peaks.
    """
    numbers, compared = (
        dict(list(table.groupby(["hypothesis", "key"]))) for table in (reported, comparisons)
    )
    rows = []
    for hypothesis in review.settings.hypotheses:
        ours = descriptions[descriptions["hypothesis"] == hypothesis]
        for study in review.select(sets):
            if not (verdicts := "; ".join(_verdicts(review, study, hypothesis))):
                continue
            cell, line = (hypothesis, study.key), NO_NUMBER
            if cell in numbers:
                found = [*_outcomes(compared.get(cell)), *_described(review, numbers[cell], ours)]
                line = "; ".join(found) or "reports no number of a kind that we measured"
            rows.append((*cell, verdicts, line))
    return pd.DataFrame(rows, columns=["hypothesis", "key", "verdicts", "against_ours"])


def _verdicts(review: Review, study: Study, hypothesis: str) -> Iterator[str]:
    for name, rater in review.settings.raters.items():
        if rating := study.ratings.get(name, {}).get(hypothesis):
            yield f"{rater.marked(name)}: {review.settings.scale[rating.verdict].label}"


def _outcomes(comparisons: pd.DataFrame | None) -> list[str]:
    if comparisons is None:
        return []
    leading = comparisons[comparisons["leads"].astype(bool)]
    outcomes = Counter((leading if len(leading) else comparisons)["outcome"])
    return [f"{outcome} ({count(n, 'effect')})" for outcome, n in outcomes.most_common()]


def _described(review: Review, reported: pd.DataFrame, ours: pd.DataFrame) -> Iterator[str]:
    for estimand, own in ours.groupby("estimand")["value"]:
        theirs = reported.loc[reported["estimand"] == estimand, "value"].dropna()
        if len(theirs):
            label = review.settings.estimand_label(str(estimand))
            yield f"{label}: {', '.join(map(number, theirs))}, and ours {middle_half(own)}"


def middle_half(values: "pd.Series[float]") -> str:
    """Describe some of our values by their median and quartiles."""
    low, median, high = values.quantile([0.25, 0.5, 0.75])
    return (
        f"{median:.2f} at the median of {len(values)}, with half of them from {low:.2f} to"
        f" {high:.2f}"
    )

"""What has changed between two states of a review, or since one rater's table."""

from dataclasses import dataclass

import pandas as pd

from litreview.errors import require_known
from litreview.formatting import p_equals
from litreview.records import Change, Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET
from litreview.synthesis.votes.tally import Tally

_COMPARED = ["for", "against", "p", "cluster_for", "cluster_against", "cluster_p"]


@dataclass(frozen=True)
class SupportChange:
    """Each hypothesis's counts before and after, and the verdicts that differ."""

    counts: pd.DataFrame
    cells: pd.DataFrame


def support_change(change: Change) -> SupportChange:
    """Say what an edit did to the default set's support."""
    return _compare(Tally(change.before), Tally(change.after))


def support_since(
    review: Review, baseline: str, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> SupportChange:
    """Compare with a ``baseline``: a set, a rater, or both if they share the name."""
    settings = review.settings
    require_known("set or rater", baseline, {*settings.sets, *settings.raters})
    before = Tally(
        review,
        sets=baseline if baseline in settings.sets else sets,
        rater=baseline if baseline in settings.raters else rater,
    )
    return _compare(before, Tally(review, sets=sets, rater=rater))


def _compare(before: Tally, after: Tally) -> SupportChange:
    old, new = (tally.summary().set_index("hypothesis")[_COMPARED] for tally in (before, after))
    counts = old.add_suffix("_before").join(new).reset_index()
    rows = []
    for hypothesis in after.votes:
        was, now = (
            {v.study.key: v.verdict for v in tally.votes[hypothesis]} for tally in (before, after)
        )
        rows += [
            (key, hypothesis, was.get(key), now.get(key))
            for key in was | now
            if was.get(key) != now.get(key)
        ]
    cells = pd.DataFrame(rows, columns=["key", "hypothesis", "before", "now"], dtype=object)
    return SupportChange(counts, cells.sort_values("key", kind="stable", ignore_index=True))


def describe_change(change: Change) -> list[str]:
    """Return one line for each hypothesis, or a single one if no count has moved."""
    lines, has_moved = [], False
    for row in support_change(change).counts.to_dict("records"):
        was, now = (
            f"{row[f'for{when}']} for, {row[f'against{when}']} against"
            + ("" if pd.isna(row[f"p{when}"]) else f" ({p_equals(row[f'p{when}'])})")
            + f"; by cohort {row[f'cluster_for{when}']} to {row[f'cluster_against{when}']}"
            for when in ("_before", "")
        )
        has_moved |= was != now
        lines.append(
            f"{row['hypothesis']}: " + (f"{now}, as before" if was == now else f"{was} -> {now}")
        )
    if has_moved:
        return lines
    counted = {study.key for study in change.after.select()}
    included = {key for key, study in change.after.studies.items() if study.counts}
    outside = [key for key in change.keys if key in included - counted]
    why = f": '{outside[0]}' is outside the default set" if outside else ""
    return [f"No hypothesis's count has changed{why}."]

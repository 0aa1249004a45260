"""Figures of verdicts, judgements and shared data."""

from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET
from litreview.report.figures.style import (
    MOST_LABELLED_ROWS,
    label_rows,
    legend_below,
    new_axes,
    plain,
    size_for,
    styled,
)
from litreview.report.palette import GREY, SERIES, UNRATED, Mark, verdict_marks
from litreview.report.table import Table
from litreview.synthesis.clusters import cohorts_of
from litreview.synthesis.votes.support import collect_votes

_MOST_COHORTS = 25


def _boxes(
    left: np.ndarray, bottom: np.ndarray, width: float, height: np.ndarray | float
) -> list[np.ndarray]:
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    sizes = np.column_stack(np.broadcast_arrays(width, height, left)[:2])
    return list(np.column_stack([left, bottom])[:, None] + corners * sizes[:, None])


def _marked_grid(table: Table, ax: Axes | None, *, lights: bool) -> Axes:
    names, *columns = table.shown
    ax = new_axes(ax, size_for(len(names.cells), 1.5))
    cells = [
        (x, y, mark or UNRATED)
        for x, column in enumerate(columns)
        for y, mark in enumerate(column.marks)
    ]
    x, y = np.array([cell[:2] for cell in cells]).T
    colours, is_small = (
        [mark.background for *_, mark in cells],
        len(names.cells) <= MOST_LABELLED_ROWS,
    )
    if lights and is_small:
        ax.scatter(x, y, s=130, c=colours, edgecolors=GREY, linewidths=0.4)
    else:
        boxes = _boxes(x - 0.5, y - 0.5, 1, 1)
        ax.add_collection(
            PolyCollection(
                boxes, facecolors=colours, edgecolors="#FFFFFF", linewidths=float(is_small)
            )
        )
    for across, down, mark in cells if is_small else ():
        ax.text(
            across, down, mark.symbol, color=mark.ink, ha="center", va="center", in_layout=False
        )
    for row, (group, _) in enumerate(table.rows):
        if group:
            ax.axhline(row - 0.5, color=GREY, linewidth=0.6)
            ax.text(
                1.015,
                row,
                plain(group),
                transform=ax.get_yaxis_transform(),
                va="center",
                color=GREY,
            )
    label_rows(ax, names.cells)
    wrap = max(8, 52 // len(columns))
    ax.set_xticks(range(len(columns)), [plain(column.heading, wrap=wrap) for column in columns])
    ax.set_xlim(-0.5, len(columns) - 0.5)
    ax.tick_params(top=False, bottom=False, labeltop=True, labelbottom=False)
    ax.spines["bottom"].set_visible(False)
    used = {mark for *_, mark in cells}
    marks = [mark for mark in (*table.marks.values(), UNRATED) if mark in used]
    legend_below(
        ax,
        [
            (Patch(facecolor=m.background, edgecolor=GREY, linewidth=0.4), f"{m.symbol} {m.label}")
            for m in marks
        ],
        3,
    )
    return ax


@styled
def support_matrix(table: Table, *, ax: Axes | None = None) -> Axes:
    """Draw ``review_table(review, "support")``."""
    return _marked_grid(table, ax, lights=False)


@styled
def risk_lights(table: Table, *, ax: Axes | None = None) -> Axes:
    """Draw ``review_table(review, "bias")`` as traffic lights."""
    return _marked_grid(table, ax, lights=True)


@styled
def harvest_plot(
    review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw a bar for each verdict: left if against, right if for, and taller if stronger."""
    hypotheses, marks = review.settings.hypotheses, verdict_marks(review.settings)
    ax = new_axes(ax)
    tallest = max(abs(level.score or 0) for level in review.settings.scale.values()) or 1
    widest = 1
    used: dict[int | None, Mark] = {}
    for row, hypothesis in enumerate(hypotheses):
        votes = collect_votes(review, hypothesis, sets=sets, rater=rater)
        for side in (-1, 1):
            own = sorted(
                (v for v in votes if v.direction == side), key=lambda v: -abs(v.score or 0)
            )
            heights = np.array([abs(vote.score or 0) for vote in own]) * -0.75 / tallest
            left = side * (np.arange(len(own)) + 0.55) - 0.4
            used |= {vote.score: marks[vote.verdict or ""] for vote in own}
            colours = [marks[vote.verdict or ""].background for vote in own]
            boxes = _boxes(left, np.full(len(own), row + 0.4), 0.8, heights)
            ax.add_collection(
                PolyCollection(
                    boxes, facecolors=colours, edgecolors=GREY, linewidths=0.4 * (len(own) < 60)
                )
            )
            ax.annotate(
                str(len(own)),
                (side * len(own), row + 0.3),
                (side * 8, 0),
                textcoords="offset points",
                ha="left" if side > 0 else "right",
            )
            widest = max(widest, len(own))
        ax.axhline(row + 0.4, color="#CCCCCC", linewidth=0.6)
    ax.axvline(0, color="#000000", linewidth=0.8)
    label_rows(ax, [f"{name} {hypothesis.name}" for name, hypothesis in hypotheses.items()])
    ax.set_xlim(-1.2 * widest - 0.5, 1.2 * widest + 0.5)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.xaxis.set_major_formatter(lambda value, _: f"{abs(value):.0f}")
    ax.set_xlabel("Studies against  ←  →  studies for")
    entries = [
        (Patch(facecolor=used[s].background, edgecolor=GREY), used[s].label)
        for s in sorted(used, key=lambda s: s or 0)
    ]
    legend_below(ax, entries)
    return ax


def shared_cohorts(review: Review, sets: Sets = DEFAULT_SET) -> dict[str, list[str]]:
    """Return, for each study that shares participants, the most used cohorts that it shares."""
    cohorts = {
        study.key: sorted(cohorts_of(review, study.datasets)[0]) for study in review.select(sets)
    }
    users = Counter(cohort for own in cohorts.values() for cohort in own)
    shared = [cohort for cohort, n in users.most_common(_MOST_COHORTS) if n > 1]
    rows = {key: [cohort for cohort in shared if cohort in own] for key, own in cohorts.items()}
    return dict(
        sorted(
            ((k, own) for k, own in rows.items() if own), key=lambda row: shared.index(row[1][0])
        )
    )


@styled
def shared_data(review: Review, *, sets: Sets = DEFAULT_SET, ax: Axes | None = None) -> Axes:
    """Draw which studies use the same participants. Those that share none are left out."""
    rows, labels = shared_cohorts(review, sets), review.labels
    ax = new_axes(ax, size_for(len(rows)))
    cohorts = list(dict.fromkeys(cohort for own in rows.values() for cohort in own))
    x, y = (
        np.array([(cohorts.index(c), row) for row, own in enumerate(rows.values()) for c in own])
        .reshape(-1, 2)
        .T
    )
    for column in range(len(cohorts)):
        ax.add_line(
            Line2D([column] * 2, [y[x == column].min(), y[x == column].max()], color=SERIES[0])
        )
    ax.hlines(range(len(rows)), -0.5, len(cohorts) - 0.5, color="#EEEEEE", linewidth=0.6, zorder=0)
    ax.scatter(x, y, color=SERIES[0], s=30 if len(rows) <= MOST_LABELLED_ROWS else 4)
    label_rows(ax, [labels[key] for key in rows])
    ax.set_xticks(
        range(len(cohorts)), map(plain, cohorts), rotation=45, ha="right", rotation_mode="anchor"
    )
    ax.set_xlim(-0.5, len(cohorts) - 0.5)
    return ax

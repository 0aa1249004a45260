"""Figures of replications and their reconciliation."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from litreview.experiments.scores import CEILING
from litreview.formatting import parameter_range, with_interval
from litreview.report.figures.style import (
    MARKERS,
    label_rows,
    legend_below,
    new_axes,
    plain,
    size_for,
    styled,
)
from litreview.report.palette import AGAINST, FOR, GREY, SERIES

_SIDES = {
    "reported": ("s", AGAINST, "none"),
    "rerun": ("o", FOR, FOR),
    "pooled": ("D", "#000000", "#000000"),
}
_DEPTH = "Relative depth (0 is the embedding"
_LEVEL_STYLES = (
    (6, 1.5, 1, 1.5), (6, 2), (1, 3), (12, 2), (3, 3), (6, 1.5, 1, 1.5, 1, 1.5), (1, 1),
    (3, 1, 3, 5),
)  # fmt: skip


def _look(number: int) -> dict[str, Any]:
    return {"color": SERIES[number % len(SERIES)], "marker": MARKERS[number % len(MARKERS)]}


def _told_apart(scores: pd.DataFrame, columns: tuple[str, ...]) -> "pd.Series[str]":
    """Return, to follow each row's name, its values in those of the columns that vary."""
    suffixes = pd.Series("", scores.index)
    for name in columns:
        if name in scores and scores[name].nunique() > 1:
            suffixes += ", " + scores[name].astype(str)
    return suffixes


@styled
def layer_curves(
    scores: pd.DataFrame,
    twins: Mapping[str, str] | None = None,
    *,
    metric: str = "r",
    ax: Axes | None = None,
) -> Axes:
    """Draw rows of scores.csv: a line for each model, and for each region and variant among them.

    ``twins`` gives each untrained source's model.
    """
    ax, apart = new_axes(ax), _told_apart(scores, ("region", "variant"))
    twins = {
        f"{twin}{own}": f"{model}{own}"
        for twin, model in (twins or {}).items()
        for own in apart.unique()
    }
    scores = scores.assign(source=scores["model"], model=scores["model"] + apart, apart=apart)
    curves = dict(list(scores.dropna(subset="depth").groupby("model", sort=False)))
    models = [name for name in curves if name not in twins]
    entries: list[tuple[Any, str]] = []
    ax.axvspan(1 / 3, 2 / 3, color="#F3F3F3", linewidth=0)
    for name, curve in curves.items():
        look = _look(
            models.index(model) if (model := twins.get(str(name), name)) in models else len(models)
        )
        if name in twins:
            ax.plot(
                curve["depth"],
                curve["score"],
                linestyle=":",
                markersize=3,
                markerfacecolor="none",
                **look,
            )
            continue
        entries.append((ax.plot(curve["depth"], curve["score"], **look)[0], str(name)))
        if len(models) <= 2:
            ax.fill_between(
                curve["depth"],
                curve["ci_low"],
                curve["ci_high"],
                color=look["color"],
                alpha=0.12,
                linewidth=0,
            )
    if twins.keys() & curves.keys():
        entries.append(
            (
                Line2D(
                    [],
                    [],
                    color=GREY,
                    linestyle=":",
                    marker="o",
                    markersize=3,
                    markerfacecolor="none",
                ),
                "untrained twin",
            )
        )
    levels = scores[~scores["model"].isin(curves)]
    for number, level in enumerate(levels.to_dict("records")):
        is_ceiling = level["source"] == CEILING
        line = ax.axhline(
            level["score"],
            color="#000000" if is_ceiling else GREY,
            linewidth=0.9,
            linestyle=(0, _LEVEL_STYLES[number % len(_LEVEL_STYLES)]),
        )
        ceiling = f"ceiling: {level.get('kind')}{level['apart']}"
        entries.append((line, ceiling if is_ceiling else level["model"]))
    ax.set(xlabel=f"{_DEPTH}; the middle third is shaded)", ylabel=f"Score ({metric})")
    legend_below(ax, entries, 3)
    return ax


@styled
def geometry_curves(scores: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Draw one model's rows of scores.csv, each region from its least to its most.

    The first region is stressed.
    """
    ax, entries = new_axes(ax), []
    names = scores["region"] + _told_apart(scores, ("model",))
    lines = scores.groupby([names, scores["variant"]], sort=False)
    for number, ((name, _), own) in enumerate(lines):
        scaled = (own["score"] - own["score"].min()) / (np.ptp(own["score"]) or 1)
        look = _look(number) if number else {"color": "#000000", "linewidth": 3, "zorder": 3}
        entries.append((ax.plot(own["depth"], scaled, **look)[0], str(name)))
    ax.set(xlabel=f"{_DEPTH})", ylabel="From each measure's least to its most")
    legend_below(ax, entries)
    return ax


@styled
def scaling_curves(
    points: pd.DataFrame, *, against: str = "parameters", metric: str = "r", ax: Axes | None = None
) -> Axes:
    """Draw scores by size.

    ``points`` has family, trained, score, ci_low, ci_high and ``against``.
    """
    ax, families = new_axes(ax), list(points["family"].unique())
    entries = []
    for (family, trained), own in points.sort_values(against).groupby(
        ["family", "trained"], sort=False
    ):
        look: dict[str, Any] = _look(families.index(family)) | (
            {} if trained else {"linestyle": ":", "markerfacecolor": "none"}
        )
        entries.append(
            (
                ax.plot(own[against], own["score"], **look)[0],
                f"{family}{'' if trained else ', untrained'}",
            )
        )
        if trained:
            ax.vlines(
                own[against], own["ci_low"], own["ci_high"], color=look["color"], linewidth=0.7
            )
    ax.set(xscale="log", ylabel=f"Score ({metric})")
    is_size = against == "parameters"
    ax.set_xlabel("Parameters (millions)" if is_size else "Perplexity per word (lower is better)")
    is_wide = points[against].max() > 3 * points[against].min()
    ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)) if is_wide else MaxNLocator(5))
    ax.xaxis.set_minor_locator(NullLocator())
    ax.xaxis.set_major_formatter(lambda value, _: f"{value / 1e6 if is_size else value:,.0f}")
    legend_below(ax, sorted(entries, key=lambda entry: entry[1]))
    return ax


@styled
def reported_against_replicated(
    effects: pd.DataFrame, *, scale: str = "Log ratio", ax: Axes | None = None
) -> Axes:
    """Draw effects of one estimand. Columns: label, side, value, ci_low and ci_high."""
    ax = new_axes(ax, size_for(len(effects), 1.4))
    rows, entries = np.arange(len(effects)), []
    ax.hlines(rows, effects["ci_low"], effects["ci_high"], color="#000000", linewidth=0.9)
    for side, (marker, edge, face) in _SIDES.items():
        if (own := (effects["side"] == side).to_numpy()).any():
            points = ax.scatter(
                effects["value"][own],
                rows[own],
                marker=marker,
                edgecolors=edge,
                facecolors=face,
                s=26,
                zorder=3,
            )
            entries.append((points, side))
    ax.axvline(0, color=GREY, linewidth=0.8, linestyle=":")
    texts = [
        with_interval(*numbers) for numbers in effects[["value", "ci_low", "ci_high"]].to_numpy()
    ]
    label_rows(ax, list(effects["label"]), right=texts)
    ax.set_xlabel(scale)
    legend_below(ax, entries)
    return ax


@styled
def effects_by_size(effects: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Draw log ratios as percentages, a row each, from the smallest models to the largest.

    Columns: name, side, modality, is_doubtful, value, ci_low, ci_high, smallest and largest.
    """
    ax = new_axes(ax, size_for(len(effects), 1.6))
    middles = np.sqrt(effects["smallest"] * effects["largest"])
    effects = effects.iloc[np.argsort(middles.to_numpy(), kind="stable")]
    modalities, rows = list(effects["modality"].value_counts().index), np.arange(len(effects))
    ax.hlines(rows, effects["ci_low"], effects["ci_high"], color="#BBBBBB", linewidth=0.9)
    entries = {}
    for row, effect in enumerate(effects.to_dict("records")):
        colour = SERIES[modalities.index(effect["modality"]) % len(SERIES)]
        look: dict[str, Any] = {
            "color": colour,
            "marker": _SIDES[effect["side"]][0],
            "linestyle": "none",
        }
        face = "#FFFFFF" if effect["is_doubtful"] else colour
        ax.plot(effect["value"], row, markerfacecolor=face, **look)
        entries[f"{effect['modality']}, {effect['side']}"] = Line2D([], [], **look)
    ax.axvline(0, color=GREY, linewidth=0.8, linestyle=":")
    # A few intervals are many times wider than all the estimates' spread, and run off the axes.
    low, high = min(0, effects["value"].min()), max(0, effects["value"].max())
    margin = 0.3 * (high - low) or 0.05
    low, high = 100 * np.expm1([low - margin, high + margin])
    ticks = [tick for tick in MaxNLocator(5).tick_values(low, high) if low <= tick <= high]
    ax.set_xticks(
        np.log1p(np.array(ticks) / 100), [f"{tick:+g}%" if tick else "0" for tick in ticks]
    )
    ax.set(xlim=np.log1p([low / 100, high / 100]), xlabel="Effect, with its 95% interval")
    sizes = [
        "size not recorded" if np.isnan(smallest) else parameter_range(smallest, largest)
        for smallest, largest in effects[["smallest", "largest"]].to_numpy()
    ]
    label_rows(ax, list(effects["name"]), right=sizes)
    legend_below(ax, [(mark, name) for name, mark in sorted(entries.items())])
    return ax


@styled
def specification_curve(variants: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Draw one estimand's raw differences in order, and below them the variant behind each."""
    ax = new_axes(ax)
    ordered, places = (
        variants.sort_values("difference_value", kind="stable"),
        np.arange(len(variants)),
    )
    low, high = ordered["difference_ci_low"], ordered["difference_ci_high"]
    ax.vlines(places, low, high, color="#BBBBBB", linewidth=0.8)
    entries = []
    for outcome, marker, colour in (
        ("supports", "^", FOR),
        ("inconclusive", "o", GREY),
        ("opposes", "v", AGAINST),
    ):
        if (own := (ordered["outcome"] == outcome).to_numpy()).any():
            points = ax.scatter(
                places[own],
                ordered["difference_value"][own],
                marker=marker,
                color=colour,
                s=14,
                zorder=3,
            )
            entries.append((points, f"{outcome} ({own.sum()})"))
    ax.axhline(0, color="#000000", linewidth=0.8)
    top, bottom = max(0, ax.get_ylim()[1]), min(0, ax.get_ylim()[0])
    ticks = [tick for tick in ax.get_yticks() if bottom <= tick <= top]
    names, step = list(variants["variant"].value_counts().index), (top - bottom) / 13
    rows = bottom - step * (1 + np.arange(len(names)))
    ax.scatter(
        places,
        rows[[names.index(name) for name in ordered["variant"]]],
        marker="|",
        color="#000000",
        s=24,
    )
    ax.set_yticks(
        [*ticks, *rows],
        [f"{round(tick, 10):g}" for tick in ticks] + [plain(name) for name in names],
    )
    ax.set(ylim=(rows[-1] - step, top), xticks=[], xlabel="Effects in order of size")
    ax.set_ylabel("Raw difference in r", loc="top")
    legend_below(ax, entries)
    return ax

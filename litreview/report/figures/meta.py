"""Figures of a meta-analysis. Each takes a MetaResult."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from litreview.errors import LitreviewError
from litreview.formatting import interval, with_interval
from litreview.report.figures.style import (
    MOST_LABELLED_ROWS,
    MOST_LINES,
    label_rows,
    legend_below,
    new_axes,
    plain,
    size_for,
    styled,
)
from litreview.report.palette import AGAINST, FOR, GREY
from litreview.stats.results import quantile
from litreview.synthesis.meta.analysis import MetaResult

_NO_WEIGHT = "\u2007" * 6 + "   "
_OUTSIDE_CONTOURS = ("#F0F0F0", "p below 0.01")
_CONTOURS = (
    (0.99, "#D4D4D4", "p 0.01 to 0.05"),
    (0.95, "#B0B0B0", "p 0.05 to 0.10"),
    (0.9, "#FFFFFF", "p above 0.10"),
)


def _effect_axis(ax: Axes, result: MetaResult) -> None:
    """Label the x axis on the natural scale, which for ratios is logarithmic."""
    ax.axvline(float(result.back(0.0)), color=GREY, linewidth=0.8, linestyle=":")
    if result.natural and result.natural[0] is np.exp:
        ax.set_xscale("log")
        low, high = ax.get_xlim()
        steps = (
            (1.0,)
            if high / low > 200
            else (1.0, 2.0, 5.0)
            if high / low > 6
            else (1.0, 1.5, 2.0, 3.0, 5.0, 7.0)
        )
        ax.xaxis.set_major_locator(LogLocator(subs=steps) if high / low > 2.5 else MaxNLocator(5))
        ax.xaxis.set_minor_locator(NullLocator())
        ax.xaxis.set_major_formatter(lambda value, _: f"{value:g}")
    label = result.natural_scale or result.scale_label
    ax.set_xlabel(plain(label[0].upper() + label[1:], wrap=60))


def _intervals(
    ax: Axes, result: MetaResult, table: pd.DataFrame, places: Sequence[int], areas: Any = 16
) -> list[str]:
    value, low, high = (
        result.back(table[name].to_numpy(float)) for name in ("estimate", "ci_low", "ci_high")
    )
    is_small = result.fit.k <= MOST_LABELLED_ROWS
    ax.hlines(places, low, high, color="#000000" if is_small else "#BBBBBB", linewidth=0.9)
    ax.scatter(value, places, s=areas if is_small else 1, marker="s", color=FOR, zorder=3)
    return [with_interval(*numbers) for numbers in zip(value, low, high, strict=True)]


def forest_rows(result: MetaResult) -> int:
    """Count the lines of a forest plot."""
    subgroups = result.checks.get("subgroups", ())
    return result.fit.k + 3 + 3 * max(0, len(subgroups) - 1)


@styled
def forest_plot(result: MetaResult, *, ax: Axes | None = None) -> Axes:
    """Draw each effect, by subgroup if there are any. Diamonds are pooled effects, and the bar is
    the prediction interval.
    """
    rows, fit = result.rows.rename(columns={"yi": "estimate"}), result.fit
    ax, is_small = new_axes(ax, size_for(forest_rows(result))), forest_rows(result) <= MOST_LINES
    rows = rows if is_small else rows.sort_values("estimate")
    # With moderators there is no pooled effect, so no study has a weight in one.
    has_weights = fit.basis.is_mean
    shares = rows["weight"] if has_weights else pd.Series(1.0, rows.index)
    areas = 6 + (60 if has_weights else 10) * shares.clip(lower=0) / shares.max()
    # With very many rows, a summary keeps a height that can be seen.
    step = 1 if is_small else max(1, fit.k // 50)
    heading = f"Estimate [{100 * fit.level:g}% CI]"
    lines = [("Study", f"Weight   {heading}" if has_weights else heading)]

    def add_effects(own: pd.DataFrame) -> None:
        places = range(len(lines), len(lines) + len(own))
        texts = _intervals(ax, result, own, places, areas[own.index])
        if has_weights:  # Spaces as wide as digits line the weights up.
            texts = [f"{w:\u2007>5.1f}%   {t}" for w, t in zip(own["weight"], texts, strict=True)]
        lines.extend(zip(own["label"], texts, strict=True))

    def add_pooled(name: str, estimate: float, ci: Sequence[float], i2: float) -> None:
        centre, low, high = result.back(np.array([estimate, *ci]))
        heights = len(lines) + step // 2 + step * np.array([0, -0.4, 0, 0.4])
        ax.fill([low, centre, high, centre], heights, color="#000000")
        lines.extend(
            [(f"{name}, I² {i2:.0f}%", _NO_WEIGHT + with_interval(centre, low, high))] * step
        )

    if (subgroups := result.checks.get("subgroups")) is None:
        add_effects(rows)
    else:
        names = result.variables[result.options.subgroups or ""].loc[rows["row"]].to_numpy()
        for group in subgroups.to_dict("records")[:-1]:
            lines.append((f"{result.options.subgroups}: {group['subgroup']}", ""))
            add_effects(rows[names == group["subgroup"]])
            if pd.notna(group.get("estimate")) and group["k"] > 1:
                ci = group["ci_low"], group["ci_high"]
                add_pooled("Subgroup", group["estimate"], ci, group["i2"])
            lines.append(("", ""))
    if fit.basis.is_mean:
        add_pooled("Pooled", fit.estimate, fit.ci, fit.i2)
    if fit.basis.is_mean and result.prediction_interval:
        ends, row = result.back(result.prediction_interval), len(lines) + step // 2
        ax.plot(ends, [row, row], color=AGAINST, linewidth=3.5, solid_capstyle="butt")
        lines += [("Prediction interval", _NO_WEIGHT + interval(*ends))] * step
    labels, texts = zip(*lines, strict=True)
    bold = [n for n, text in enumerate(texts) if not n or not text]
    label_rows(ax, labels, right=texts, bold=bold)
    ax.set_ylabel("" if is_small else f"{fit.k:,} effects, by size")
    _effect_axis(ax, result)
    return ax


def _refits(result: MetaResult, check: str, prefix: str, ax: Axes | None) -> Axes:
    if check not in result.checks:
        raise LitreviewError(
            result.unavailable.get(check, f"This figure needs the check '{check}'.")
        )
    table = result.checks[check]
    ax = new_axes(ax, size_for(len(table)))
    texts = _intervals(ax, result, table, range(len(table)))
    ax.axvline(
        float(result.back(result.fit.estimate)), color=AGAINST, linewidth=0.9, linestyle="--"
    )
    label_rows(ax, [f"{prefix} {label}" for label in table["label"]], right=texts)
    _effect_axis(ax, result)
    return ax


@styled
def leave_one_out_plot(result: MetaResult, *, ax: Axes | None = None) -> Axes:
    """Draw the pooled effect without each study. The dashed line is that with all."""
    return _refits(result, "leave_one_out", "Without", ax)


@styled
def cumulative_plot(result: MetaResult, *, ax: Axes | None = None) -> Axes:
    """Draw the pooled effect as studies are added."""
    return _refits(result, "cumulative", "+", ax)


@styled
def funnel_plot(result: MetaResult, *, ax: Axes | None = None) -> Axes:
    """Draw effects by precision, over contours of significance (Peters et al. 2008)."""
    ax, fit = new_axes(ax), result.fit
    se = np.sqrt(fit.vi)
    lowest = 1.08 * se.max()
    colour, label = _OUTSIDE_CONTOURS
    ax.set_facecolor(colour)
    entries: list[tuple[Any, str]] = [
        (Patch(facecolor=colour, edgecolor=GREY, linewidth=0.4), label)
    ]
    for level, colour, label in _CONTOURS:
        edge = float(quantile(np.inf, level)) * lowest
        ax.fill(
            [0, -edge, edge], [0, lowest, lowest], facecolor=colour, edgecolor=GREY, linewidth=0.4
        )
        entries.append((Patch(facecolor=colour, edgecolor=GREY, linewidth=0.4), label))
    ax.scatter(fit.yi, se, s=18 if fit.k <= MOST_LABELLED_ROWS else 3, color=FOR, zorder=3)
    if fit.basis.is_mean:
        entries.append((ax.axvline(fit.estimate, color=AGAINST, linestyle="--"), "pooled"))
    ax.set(ylim=(lowest, 0), ylabel="Standard error", xlabel=plain(result.scale_label, wrap=80))
    legend_below(ax, entries, 5)
    return ax


def numeric_terms(result: MetaResult) -> Sequence[str]:
    """Return the moderators that a bubble plot can show."""
    columns = zip(result.fit.terms, result.fit.basis.design.T, strict=True)
    return [term for term, values in columns if len(np.unique(values)) > 2]


@styled
def bubble_plot(result: MetaResult, term: str | None = None, *, ax: Axes | None = None) -> Axes:
    """Draw effects against a moderator, with the fitted line at the other terms' means."""
    terms, fit = numeric_terms(result), result.fit
    if not terms or term not in (None, *terms):
        raise LitreviewError(
            f"A bubble plot needs a numeric moderator. The model has: {', '.join(terms) or 'none'}."
        )
    ax, column = new_axes(ax), fit.terms.index(term or terms[0])
    values = fit.basis.design[:, column]
    grid = np.tile(fit.basis.design.mean(axis=0), (60, 1))
    grid[:, column] = np.linspace(values.min(), values.max(), len(grid))
    line, weights = fit.predict(grid), fit.weights.clip(min=0)
    band = ax.fill_between(grid[:, column], line["ci_low"], line["ci_high"], color="#DDDDDD")
    largest = 300 * min(1, 40 / fit.k)
    ax.scatter(
        values, fit.yi, s=4 + largest * weights / weights.max(), facecolor="none", edgecolor=FOR
    )
    ax.plot(grid[:, column], line["estimate"], color="#000000")
    ax.set(xlabel=plain(fit.terms[column]), ylabel=plain(result.scale_label, wrap=45))
    legend_below(
        ax,
        [
            (Line2D([], [], color="#000000"), "fitted, other terms at their means"),
            (band, f"{100 * fit.level:g}% CI"),
        ],
    )
    return ax

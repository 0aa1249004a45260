"""The figures that a meta-analysis has the data for."""

from functools import partial

from litreview.report import figures
from litreview.report.document import Figure
from litreview.report.figures.meta import forest_rows, numeric_terms
from litreview.report.figures.style import size_for
from litreview.synthesis.meta.analysis import MetaResult

_FEWEST_FOR_A_FUNNEL = 3


def meta_figures(result: MetaResult, prefix: str = "") -> list[Figure]:
    """Return a forest plot, a funnel, bubble plots, and plots of the refits among the checks."""
    rows, fit = result.rows, result.fit
    caption = "Each effect with its interval"
    caption += "; a square's area follows its weight." if fit.basis.is_mean else "."
    summary = rows.assign(pooled=fit.estimate, low=fit.ci[0], tau2=fit.tau2)
    found = [
        Figure(
            f"{prefix}forest",
            caption,
            partial(figures.forest_plot, result),
            summary,
            size_for(forest_rows(result), 0.8),
        )
    ]
    if fit.k >= _FEWEST_FOR_A_FUNNEL:
        caption = "Effects by their standard errors, over contours of two-sided p."
        found.append(
            Figure(f"{prefix}funnel", caption, partial(figures.funnel_plot, result), summary)
        )
    for number, term in enumerate(numeric_terms(result), start=1):
        name = f"{prefix}bubble" + (f"-{number}" if number > 1 else "")
        found.append(
            Figure(
                name,
                f"Effects against {term}; a circle's area follows its weight in the regression.",
                partial(figures.bubble_plot, result, term),
                summary,
            )
        )
    for check, draw, caption in (
        ("leave_one_out", figures.leave_one_out_plot, "The pooled effect without each study."),
        ("cumulative", figures.cumulative_plot, "The pooled effect as studies are added."),
    ):
        if (table := result.checks.get(check)) is not None:
            name = prefix + check.replace("_", "-")
            found.append(
                Figure(name, caption, partial(draw, result), table, size_for(len(table), 0.8))
            )
    return found

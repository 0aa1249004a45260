"""A meta-analysis as lines and tables."""

import pandas as pd

from litreview.formatting import count, interval, number, p_equals
from litreview.report.table import HEADINGS, Table
from litreview.stats.results import Fit, JointTest
from litreview.stats.univariate import explained_heterogeneity
from litreview.synthesis.meta.analysis import MetaResult

_TESTS = {
    "knha": "Knapp-Hartung",
    "adhoc": "Knapp-Hartung, never below t",
    "t": "t test",
    "z": "z test",
}
_TITLES = {
    "egger": "Egger's test",
    "pet_peese": "PET-PEESE",
    "selection": "Selection model",
    "rank_test": "Rank correlation test",
}
# With moderators, these columns mean something else.
_WITH_MODERATORS = {"tau2": "residual_tau2", "i2": "residual_i2", "weight": "regression_weight"}


def meta_summary(result: MetaResult) -> list[tuple[str, str]]:
    """Return a fit's main numbers as named lines."""
    fit, level = result.fit, f"{100 * result.fit.level:g}%"
    model = (
        "equal effects"
        if fit.method == "EE"
        else f"{'multilevel' if fit.components else 'random effects'}, {fit.method}"
    )
    test = (
        f"{result.options.robust.upper()} over {fit.n_clusters} clusters"
        if fit.n_clusters
        else _TESTS[fit.test]
    )
    lines = [("Model", f"{model}, {test}; {count(fit.k, 'effect')}")]
    if fit.basis.is_mean:
        scales = {result.scale_label: lambda values: values} | (
            {result.natural[1]: result.back} if result.natural else {}
        )
        for scale, convert in scales.items():
            text = f"{number(convert(fit.estimate))}, {level} CI {interval(*convert(fit.ci))}"
            if result.prediction_interval:
                text += (
                    f", {level} prediction interval"
                    f" {interval(*convert(result.prediction_interval))}"
                )
            lines.append((scale[0].upper() + scale[1:], text))
        lines.append(("Test", f"SE {number(fit.se)}, {p_equals(fit.p)}"))
    else:
        explained = explained_heterogeneity(fit)
        lines.append(
            (
                "Moderators",
                _joint(fit.joint_test)
                + (f"; R² {explained:.1f}%" if explained is not None else ""),
            )
        )
    lines.append((_heterogeneity_title(fit), _heterogeneity(fit)))
    if result.without_moderators:
        lines.append(("Without moderators", _heterogeneity(result.without_moderators)))
    return lines + [
        (check_title(name), f"Not given. {reason}") for name, reason in result.unavailable.items()
    ]


def _heterogeneity_title(fit: Fit) -> str:
    return "Heterogeneity" if fit.basis.is_mean else "Residual heterogeneity"


def _heterogeneity(fit: Fit) -> str:
    parts = "".join(f", {name} {number(value)}" for name, value in fit.components.items())
    variance = "" if fit.method == "EE" else f"τ² {number(fit.tau2)}{parts}; "
    return f"{variance}I² {fit.i2:.1f}%; Q: {_joint(fit.q)}"


def summary_lines_table(result: MetaResult) -> Table:
    """Return those lines as a table."""
    lines = pd.DataFrame(meta_summary(result), columns=["item", "result"])
    return Table("summary", "Meta-analysis", lines)


def meta_tables(result: MetaResult, *, with_fit: bool = False, natural: bool = True) -> list[Table]:
    """Return each check, after the coefficients if there are moderators or ``with_fit``.

    With ``natural``, pooled ratios and correlations are back-transformed, and lose their SE.
    """
    fit, (low, high) = result.fit, result.prediction_interval or (None, None)
    coefficients = fit.coefficients
    if with_fit:
        coefficients = coefficients.assign(
            k=fit.k, pi_low=low, pi_high=high, tau2=fit.tau2, i2=fit.i2
        )
    tables = {"coefficients": coefficients} if with_fit or not fit.basis.is_mean else {}
    return [_table(result, name, data, natural) for name, data in (tables | result.checks).items()]


def effects_table(result: MetaResult) -> Table:
    """Return each row's effect and weight, back-transformed."""
    rows = result.rows.rename(columns={"yi": "estimate"}).drop(columns="vi")
    return _table(result, "effects", rows, natural=True)


def _table(result: MetaResult, name: str, data: pd.DataFrame, natural: bool) -> Table:
    fit, headings = result.fit, {}
    notes = [f"Scale: {result.scale_label}."] if result.natural else []
    title = _heterogeneity_title(fit) if name == "heterogeneity" else check_title(name)
    if natural and name == "heterogeneity":
        data = data.replace({"quantity": HEADINGS})
    if not fit.basis.is_mean:
        data = data.rename(columns=_WITH_MODERATORS)
    are_effects = name == "effects" or result.holds_pooled_effects(name)
    if natural and are_effects and "estimate" in data and (scale := result.natural_scale):
        data, headings = result.on_natural_scale(data), {"estimate": scale.capitalize()}
        notes = [tau2_note(result)] if "tau2" in data else []
    return Table(name, title, data, notes=notes, headings=headings, level=fit.level)


def tau2_note(result: MetaResult) -> str:
    """Say which scale τ² is on, beside effects that are back-transformed."""
    return f"τ² is on the scale that is pooled: {result.scale_label}."


def check_title(name: str) -> str:
    """Name a check in words."""
    return _TITLES.get(name) or name.replace("_", " ").capitalize()


def _joint(test: JointTest) -> str:
    name = (
        f"χ²({test.df})"
        if test.df_residual == float("inf")
        else f"F({test.df}, {round(test.df_residual, 1):g})"
    )
    return f"{name} = {number(test.statistic)}, {p_equals(test.p)}"

"""A meta-analysis of any table."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError, require_known
from litreview.formatting import count
from litreview.stats.checks import TooFewStudies
from litreview.stats.effect_size import EFFECT_SIZES
from litreview.stats.results import Fit, quantile
from litreview.stats.univariate import METHODS, explained_heterogeneity
from litreview.synthesis.meta.checks import CHECKS, Checks
from litreview.synthesis.meta.metafor_call import metafor_call
from litreview.synthesis.meta.model import MetaModel
from litreview.synthesis.meta.options import MetaOptions
from litreview.synthesis.meta.reading import MetaInput, read_effects, read_table

# Below this, Tipton (2015) found robust tests to reject too often.
_LEAST_ROBUST_DF = 4
_EFFECTS = ("estimate", "ci_low", "ci_high", "pi_low", "pi_high")
_TABLES_OF_MEANS = (
    "coefficients",
    "subgroups",
    "leave_one_out",
    "cumulative",
    "trim_and_fill",
    "pet_peese",
)


@dataclass(frozen=True)
class MetaResult:
    """A fit with its rows and checks. ``unavailable`` says why something asked for is absent.

    With moderators, the fit's tau² and I² are what they leave unexplained, and the rows have a
    ``regression_weight`` in place of their ``weight`` in a pooled effect.
    """

    fit: Fit
    #: The same rows pooled without the moderators, if there are any.
    without_moderators: Fit | None
    options: MetaOptions
    rows: pd.DataFrame
    left_out: pd.DataFrame
    variables: pd.DataFrame
    prediction_interval: tuple[float, float] | None
    checks: dict[str, pd.DataFrame]
    unavailable: dict[str, str]
    warnings: list[str]
    metafor: str
    #: What ``yi`` is.
    scale_label: str
    #: For ratios and correlations, the function from ``yi`` to them and its name.
    natural: tuple[Callable[[Any], Any], str] | None

    @property
    def natural_scale(self) -> str | None:
        """What ``back`` gives, if it changes anything."""
        return self.natural[1] if self.natural else None

    @property
    def narrowness(self) -> str | None:
        """A caution, if effects that happen to agree have left too narrow an interval."""
        return _narrowness(self.fit)

    def back(self, values: Any) -> Any:
        """Turn log ratios into ratios and Fisher's z into correlations."""
        with np.errstate(over="ignore"):  # An interval of two studies can reach infinity.
            return self.natural[0](values) if self.natural else np.asarray(values)

    def on_natural_scale(self, table: pd.DataFrame) -> pd.DataFrame:
        """Apply ``back`` to a table of effects. Its standard errors, which cannot follow, go."""
        if not self.natural or "estimate" not in table:
            return table
        ends = {name: self.back(table[name].astype(float)) for name in _EFFECTS if name in table}
        table = table.assign(**ends).drop(columns="se", errors="ignore")
        others = [name for name in table if name not in ("ci_low", "ci_high")]
        place = others.index("estimate") + 1
        return table[[*others[:place], "ci_low", "ci_high", *others[place:]]]

    def holds_pooled_effects(self, table: str) -> bool:
        """Tell whether every estimate in the table of this name is a pooled effect."""
        return table in _TABLES_OF_MEANS and self.fit.basis.is_mean

    def to_dict(self) -> dict[str, Any]:
        """Return everything, at full precision and on the scale of ``yi``."""
        fit, interval = self.fit, self.prediction_interval
        content: dict[str, Any] = {
            "measure": self.options.measure,
            "method": fit.method,
            "test": fit.test,
        }
        content |= {"level": fit.level, "k": fit.k, "clusters": fit.n_clusters}
        content |= {"term": fit.terms[0], "estimate": fit.estimate, "se": fit.se, "ci": fit.ci}
        content |= {"df": fit.df[0], "p": fit.p, "prediction_interval": interval}
        content |= {"tau2": fit.tau2, "tau2_se": fit.tau2_se, "components": fit.components}
        content |= {"i2": fit.i2, "h2": fit.h2, "r2": explained_heterogeneity(fit)}
        content["heterogeneity_is_residual"] = not fit.basis.is_mean
        if plain := self.without_moderators:
            content["without_moderators"] = {"tau2": plain.tau2, "i2": plain.i2, "h2": plain.h2}
        for name, test in (("q", fit.q), ("joint_test", fit.joint_test)):
            content[name] = asdict(test) | {"p": test.p}
        if self.natural_scale and fit.basis.is_mean:
            content["back_transformed"] = {
                "scale": self.natural_scale,
                "estimate": self.back(fit.estimate),
                "ci": self.back(fit.ci),
                "prediction_interval": interval and self.back(interval),
            }
        content |= {
            "coefficients": fit.coefficients,
            "fit": asdict(fit.statistics),
            "checks": self.checks,
        }
        content |= {"unavailable": self.unavailable, "warnings": self.warnings}
        return content | {"left_out": self.left_out, "rows": self.rows, "metafor": self.metafor}


def meta_analyse(table: Path | str | pd.DataFrame, **options: Any) -> MetaResult:
    """Meta-analyse a CSV, TSV or spreadsheet file, or a data frame. See ``MetaOptions``."""
    chosen = normalised(MetaOptions(**options))
    sheet = read_table(table, chosen)
    try:
        return pool_effects(read_effects(sheet, chosen), chosen)
    except LitreviewError as error:
        if not isinstance(table, pd.DataFrame):
            error.args = (f"{table}: {error}",)
        raise


def pool_effects(data: MetaInput, chosen: MetaOptions) -> MetaResult:
    """Pool effects and check the fit. This is the pooling of `meta`, `analyze` and `reconcile`."""
    model = MetaModel(data.effects, data.variables, chosen)
    try:
        fit = model.fit()
    except TooFewStudies as error:
        reasons = [
            f"Row {row} is left out: {why}." for row, _, why in data.left_out.head(10).to_numpy()
        ]
        raise TooFewStudies("\n".join([str(error), *reasons])) from None
    order = (
        data.sheet.rows(data.effects.index).numbers_or_labels(chosen.order)
        if chosen.order
        else None
    )
    checks = Checks(model, fit, order)
    wanted = {name: CHECKS[name] for name in chosen.checks}
    if chosen.subgroups:
        wanted = {"subgroups": Checks.subgroups} | wanted
    tables, unavailable, interval = {}, {}, None
    try:
        interval = fit.prediction_interval(chosen.prediction)
    except LitreviewError as error:
        unavailable["prediction_interval"] = str(error)
    for name, check in wanted.items():
        try:
            tables[name] = check(checks)
        except LitreviewError as error:
            unavailable[name] = str(error)
    half = quantile(np.inf, fit.level) * np.sqrt(fit.vi)
    rows = data.effects.assign(ci_low=fit.yi - half, ci_high=fit.yi + half)
    rows["weight" if fit.basis.is_mean else "regression_weight"] = fit.weights
    return MetaResult(
        fit,
        None if fit.basis.is_mean else _without_moderators(model),
        chosen,
        rows.rename_axis("row").reset_index(),
        data.left_out,
        data.variables,
        interval,
        tables,
        unavailable,
        _warnings(fit, data),
        metafor_call(data, checks, tables),
        EFFECT_SIZES[chosen.measure].label if chosen.measure else "effect",
        EFFECT_SIZES[chosen.measure].back if chosen.measure else None,
    )


def _without_moderators(model: MetaModel) -> Fit | None:
    try:
        return replace(model, options=replace(model.options, moderators=None, cluster=None)).fit()
    except LitreviewError:  # It is only shown for comparison.
        return None


def normalised(options: MetaOptions) -> MetaOptions:
    """Take names in any capitals, and refuse unknown ones before any work."""
    asked = [
        name.strip().lower().replace("-", "_")
        for text in options.checks
        for name in text.split(",")
    ]
    for name in asked:
        require_known("check", name, ["all", *CHECKS])
    is_simple = not options.random and options.method.upper() != "EE"
    checks = [
        n for n in CHECKS if n in asked or "all" in asked or (n == "heterogeneity" and is_simple)
    ]
    method: Any = {"FE": "EE"}.get(options.method.upper(), options.method.upper())
    test: Any = options.test and options.test.lower()
    require_known("method", method, METHODS)
    require_known("prediction interval", options.prediction, ("default", "riley"))
    require_known("estimator", options.trim_estimator, ("L0", "R0"))
    require_known("side", options.side or "left", ("left", "right"))
    require_known("alternative", options.alternative or "less", ("greater", "less"))
    measure = options.measure and options.measure.upper()
    require_known("measure", measure or "MD", EFFECT_SIZES)
    return replace(options, checks=checks, method=method, test=test, measure=measure)


def _narrowness(fit: Fit) -> str | None:
    if fit.test != "knha" or not (fit.is_independent and fit.basis.is_mean):
        return None
    unadjusted = quantile(np.inf, fit.level) / np.sqrt((1 / (fit.vi + fit.tau2)).sum())
    if fit.ci[1] - fit.estimate >= unadjusted:
        return None
    return (
        "The effects agree more closely than their variances predict, so this Knapp-Hartung "
        "interval is narrower than an unadjusted one. The test 'adhoc' prevents that."
    )


def _warnings(fit: Fit, data: MetaInput) -> list[str]:
    warnings = [*data.notes, *filter(None, [_narrowness(fit)])]
    if fit.n_clusters and fit.df.min() < _LEAST_ROBUST_DF:
        warnings.append(
            f"Robust tests on fewer than {_LEAST_ROBUST_DF} degrees of freedom are unreliable."
        )
    if repeats := int(data.sheet.cells.loc[data.effects.index].duplicated().sum()):
        warnings.append(
            f"{count(repeats, 'row')} repeating an earlier one in every cell counted too."
        )
    labels = data.effects["label"]
    if fit.is_independent and labels.duplicated().any():
        warnings.append(
            f"Several rows are labelled '{labels[labels.duplicated()].iloc[0]}'. If they share "
            "participants they are not independent: see --random and --cluster."
        )
    return warnings

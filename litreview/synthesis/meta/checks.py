"""The further analyses of a fitted model, each as a table."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pandas as pd

from litreview import stats
from litreview.errors import LitreviewError
from litreview.stats.checks import require_studies
from litreview.stats.results import Fit
from litreview.stats.small_studies import with_precision
from litreview.stats.univariate import require_independent
from litreview.synthesis.meta.model import MetaModel

MOST_REFITS = 5000


@dataclass(frozen=True)
class Checks:
    """A model, its fit, and each row's place in a cumulative analysis."""

    model: MetaModel
    fit: Fit
    order: "pd.Series[Any] | None" = None

    def heterogeneity(self) -> pd.DataFrame:
        """Give intervals for the variances."""
        return (stats.profile_components if self.model.options.random else stats.q_profile)(
            self.fit
        )

    def leave_one_out(self) -> pd.DataFrame:
        """Leave out each effect or, where they are dependent, each outermost group."""
        self._require_few()
        if self.model.outermost is None:
            return self._labelled(stats.leave_one_out(self.fit))
        if not self.fit.basis.is_mean:
            raise LitreviewError("Leaving one group out needs a model without moderators.")
        groups = self.model.variables[self.model.outermost]
        require_studies("leave-one-out", 3, groups.nunique(), "groups")
        fits = {group: self.model.rows(groups != group).fit() for group in groups.unique()}
        return pd.DataFrame({"label": group} | _first_row(fit) for group, fit in fits.items())

    def cumulative(self) -> pd.DataFrame:
        """Add effects one at a time."""
        self._require_few()
        if self.order is not None and self.order.isna().any():
            raise LitreviewError(
                f"Row {self.order.isna().idxmax()} has no '{self.order.name}' to order it by."
            )
        return self._labelled(stats.cumulative(self.fit, self.order))

    def influence(self) -> pd.DataFrame:
        """Give case diagnostics."""
        self._require_few()
        return self._labelled(stats.influence(self.fit))

    def permutation(self) -> pd.DataFrame:
        """Test by permutation."""
        test = stats.permutation_test(
            self.fit, draws=self.model.options.draws, seed=self.model.options.seed
        )
        p_values = test.p | ({"all moderators": test.joint_p} if len(test.p) > 1 else {})
        table = pd.DataFrame(p_values.items(), columns=["term", "p"])
        return table.assign(draws=test.draws, exact=test.exact)

    def egger(self) -> pd.DataFrame:
        """Regress on the standard error, in the fit's own model and, if it may, the classical
        one.
        """
        self._require_funnel("Egger's test")
        fits = {"same model": self.model.fit(with_precision(self.fit))}
        if self.fit.is_independent:
            fits["classical"] = stats.egger_test(self.fit, classical=True)
        rows = []
        for name, fit in fits.items():
            slope = fit.coefficients.iloc[-1]
            row = {"model": name, "slope": slope["estimate"], **slope[["statistic", "df", "p"]]}
            if self.fit.basis.is_mean:
                row |= {
                    "limit": fit.estimate,
                    "limit_ci_low": fit.ci[0],
                    "limit_ci_high": fit.ci[1],
                }
            rows.append(row)
        return pd.DataFrame(rows)

    def rank_test(self) -> pd.DataFrame:
        """Correlate effects with variances."""
        self._require_funnel("the rank test")
        return pd.DataFrame([vars(stats.rank_test(self.fit))])

    def trim_and_fill(self) -> pd.DataFrame:
        """Fill the funnel."""
        self._require_funnel("trim-and-fill")
        options = self.model.options
        result = stats.trim_and_fill(self.fit, estimator=options.trim_estimator, side=options.side)
        row = {"side": result.side, "missing": result.missing, "missing_se": result.missing_se}
        row |= {"missing_p": result.p} if result.p else {}
        return pd.DataFrame([row | _first_row(result.fit)])

    def pet_peese(self) -> pd.DataFrame:
        """Extrapolate to a perfectly precise study."""
        self._require_funnel("PET-PEESE")
        result = stats.pet_peese(self.fit)
        return pd.DataFrame(
            {"model": name.upper(), **_first_row(fit), "chosen": name == result.chosen}
            for name, fit in (("pet", result.pet), ("peese", result.peese))
        ).drop(columns="tau2")

    def selection(self) -> pd.DataFrame:
        """Model selection on p values, by default in the direction of the pooled effect."""
        self._require_funnel("a selection model")
        options = self.model.options
        alternative = options.alternative or self.direction
        model = stats.selection_model(self.fit, steps=options.steps, alternative=alternative)
        rows: list[dict[Any, Any]] = [{"term": "tau2", "estimate": model.tau2, "se": model.tau2_se}]
        for before, step in pairwise(model.steps.to_dict("records")):
            span = f"{before['p_up_to']:g} to {step['p_up_to']:g}"
            term = f"weight of p from {span} ({step['k']} effects)"
            rows.append({"term": term, "estimate": step["weight"], "se": step["weight_se"]})
        test = {"statistic": model.test.statistic, "df": model.test.df, "p": model.test.p}
        rows.append({"term": f"test of selection for {alternative} effects"} | test)
        return pd.DataFrame(model.coefficients.to_dict("records") + rows)

    def sign_test(self) -> pd.DataFrame:
        """Count positive and negative effects."""
        require_independent(self.fit, "The sign test")
        test = stats.sign_test(int((self.fit.yi > 0).sum()), int((self.fit.yi < 0).sum()))
        row = {"positive": test.in_favour, "negative": test.against, "share": test.share}
        return pd.DataFrame([row | {"ci_low": test.ci[0], "ci_high": test.ci[1], "p": test.p}])

    def subgroups(self) -> pd.DataFrame:
        """Fit each subgroup alone, then test their difference in one model with a common tau²."""
        name = self.model.options.subgroups or ""
        groups, rows = self.model.variables[name], []
        if self.model.options.moderators:
            raise LitreviewError(
                "Subgroups need a model without moderators. Make them a moderator instead."
            )
        for group in sorted(groups.unique()):
            row = {"subgroup": group, "k": int((groups == group).sum())}
            try:
                fit = self.model.rows(groups == group).fit()
                rows.append(row | _first_row(fit) | {"i2": fit.i2})
            except LitreviewError as error:
                rows.append(row | {"note": str(error)})
        difference: dict[str, Any] = {"subgroup": "difference between subgroups", "k": len(groups)}
        try:
            design = stats.design_matrix("subgroup", groups.to_frame("subgroup"))
            test = self.model.fit(design).joint_test
            note = f"Joint test on {test.df} degrees of freedom."
            difference |= {
                "statistic": test.statistic,
                "df": test.df_residual,
                "p": test.p,
                "note": note,
            }
        except LitreviewError as error:
            difference["note"] = str(error)
        return pd.DataFrame([*rows, difference])

    @property
    def direction(self) -> str:
        """The side on which the precision-weighted mean effect lies."""
        return "greater" if (self.fit.yi / self.fit.vi).sum() >= 0 else "less"

    def _labelled(self, table: pd.DataFrame) -> pd.DataFrame:
        chosen = self.model.effects.iloc[table["row"]]
        table.insert(1, "label", chosen["label"].to_numpy())
        return table.assign(row=chosen.index)

    def _require_funnel(self, method: str) -> None:
        outermost = self.model.outermost
        units = self.model.variables[outermost].nunique() if outermost else self.fit.k
        require_studies(method, self.model.options.funnel_minimum, units, "studies")

    def _require_few(self) -> None:
        if self.fit.k > MOST_REFITS:
            raise LitreviewError(f"One refit per effect is limited to {MOST_REFITS:,} effects.")


def _first_row(fit: Fit) -> dict[str, Any]:
    return {str(name): value for name, value in fit.coefficients.iloc[0, 1:].items()} | {
        "tau2": fit.tau2
    }


#: The checks that can be asked for, in the order they are shown.
CHECKS: dict[str, Callable[[Checks], pd.DataFrame]] = {
    check.__name__: check
    for check in (
        Checks.heterogeneity,
        Checks.leave_one_out,
        Checks.cumulative,
        Checks.influence,
        Checks.permutation,
        Checks.egger,
        Checks.rank_test,
        Checks.trim_and_fill,
        Checks.pet_peese,
        Checks.selection,
        Checks.sign_test,
    )
}

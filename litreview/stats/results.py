"""A fitted meta-analysis. Every interval, in any table or figure, comes from here."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import chdtrc, fdtrc, ndtr, ndtri, stdtr, stdtrit

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import Float64Array, checked_level, require_studies
from litreview.stats.heterogeneity import Method, tau2_standard_error
from litreview.stats.likelihood import Basis, FitStatistics, WeightedFit, fit_statistics

if TYPE_CHECKING:
    from litreview.stats.covariance import Covariance

Test = Literal["knha", "adhoc", "t", "z"]


def quantile(df: ArrayLike, level: float) -> Any:
    """Return the multiple of a standard error that makes an interval. Infinite ``df`` is z."""
    upper = checked_level(level)
    return np.where(np.isinf(df), ndtri(upper), stdtrit(df, upper))


def two_sided_p(statistic: ArrayLike, df: ArrayLike) -> Any:
    """Return the p value of a t, or with infinite ``df`` of a z."""
    size = -np.abs(statistic)
    return 2 * np.where(np.isinf(df), ndtr(size), stdtr(df, size))


def wald_table(
    estimate: Float64Array, se: Float64Array, df: ArrayLike, level: float
) -> dict[str, Float64Array]:
    """Return estimates with their tests and intervals, as columns."""
    half = quantile(df, level) * se
    return {
        "estimate": estimate,
        "se": se,
        "statistic": estimate / se,
        "df": np.broadcast_to(df, estimate.shape).astype(float),
        "p": two_sided_p(estimate / se, df),
        "ci_low": estimate - half,
        "ci_high": estimate + half,
    }


@dataclass(frozen=True)
class JointTest:
    """A chi-squared test, or with a finite ``df_residual`` an F test."""

    statistic: float
    df: int
    df_residual: float = np.inf

    @property
    def p(self) -> float:
        """The p value."""
        if np.isinf(self.df_residual):
            return float(chdtrc(self.df, self.statistic)) if self.df else 1.0
        return float(fdtrc(self.df, self.df_residual, self.statistic))


@dataclass(frozen=True)
class Fit:
    """A meta-analysis or meta-regression.

    Attributes
    ----------
    beta, vcov, df : (p,), (p, p), (p,)
        Coefficients, their covariance, and degrees of freedom, which are infinite for z tests.
    tau2
        The variance of true effects; in a multilevel model, the sum of ``components``.
    q
        Cochran's test of the heterogeneity that the moderators leave.
    covariance
        Of the effects, in a multilevel model.
    """

    yi: Float64Array
    vi: Float64Array
    basis: Basis
    terms: tuple[str, ...]
    method: Method
    test: Test
    level: float
    beta: Float64Array
    vcov: Float64Array
    df: Float64Array
    tau2: float
    q: JointTest
    typical_variance: float
    components: dict[str, float] = field(default_factory=dict)
    covariance: "Covariance | None" = None
    #: Set by cluster-robust inference.
    n_clusters: int | None = None
    robust_joint_test: JointTest | None = None

    @property
    def k(self) -> int:
        """The number of effects."""
        return len(self.yi)

    @property
    def is_independent(self) -> bool:
        """Whether the fit takes every effect as independent of the others."""
        return self.covariance is None and self.n_clusters is None

    @property
    def estimate(self) -> float:
        """The pooled effect; with moderators, the first coefficient."""
        return float(self.beta[0])

    @property
    def se(self) -> float:
        """The standard error of ``estimate``."""
        return float(np.sqrt(self.vcov[0, 0]))

    @property
    def ci(self) -> tuple[float, float]:
        """The confidence interval of ``estimate``."""
        return float(self._table["ci_low"][0]), float(self._table["ci_high"][0])

    @property
    def p(self) -> float:
        """The two-sided p value of ``estimate``."""
        return float(self._table["p"][0])

    @property
    def coefficients(self) -> pd.DataFrame:
        """Each term's estimate, test and interval."""
        return pd.DataFrame({"term": self.terms, **self._table})

    @property
    def h2(self) -> float:
        """Total variance over sampling variance."""
        if self.method == "EE":
            return self.q.statistic / self.q.df if self.q.df else 1.0
        return 1 + self.tau2 / self.typical_variance

    @property
    def i2(self) -> float:
        """The percentage of the variance that is not sampling error."""
        return 100 * (1 - 1 / self.h2) if self.h2 > 1 else 0.0

    @property
    def tau2_se(self) -> float | None:
        """The standard error of tau², in a model with one variance."""
        if self.covariance is not None:
            return None
        return tau2_standard_error(self.yi, self.vi, self.basis, self.method, self.tau2)

    @property
    def tested_terms(self) -> slice:
        """The moderators' coefficients, or the mean if there are none."""
        return slice(int(self.basis.has_intercept and self.basis.p > 1), None)

    @property
    def joint_test(self) -> JointTest:
        """The test that all of ``tested_terms`` are zero."""
        if self.robust_joint_test:
            return self.robust_joint_test
        tested = self.tested_terms
        beta, df = self.beta[tested], float(self.df[tested].min())
        wald = float(beta @ np.linalg.solve(self.vcov[tested, tested], beta))
        return JointTest(wald if np.isinf(df) else wald / len(beta), len(beta), df)

    @property
    def weights(self) -> Float64Array:
        """Each effect's percentage of the weight. With dependence, its row sum of inv(V)."""
        if self.covariance is None:
            weights = 1 / (self.vi + self.tau2)
        else:
            weights = self.covariance.solve(np.ones((self.k, 1)))[:, 0]
        return np.asarray(100 * weights / weights.sum())

    @property
    def statistics(self) -> FitStatistics:
        """The log likelihood and information criteria."""
        restricted = self.method == "REML"
        if self.covariance is None:
            fit = WeightedFit(self.yi, 1 / (self.vi + self.tau2), self.basis)
            value, count = (
                float(fit.log_likelihood(restricted=restricted)),
                int(self.method != "EE"),
            )
        else:
            value = float(self.covariance.fit(self.yi, self.basis).log_likelihood(restricted))
            count = len(self.components)
        return fit_statistics(value, self.vi, self.basis.p, count, restricted=restricted)

    def prediction_interval(self, kind: str = "default") -> tuple[float, float]:
        """Return where a new study's true effect should fall.

        "default" uses the confidence interval's quantile; "riley" uses t on k - 2.
        """
        require_known("prediction interval", kind, ("default", "riley"))
        if self.method == "EE" or not self.basis.is_mean:
            raise LitreviewError("A prediction interval needs random effects and no moderators.")
        require_studies("a prediction interval", 3, self.k)
        df = self.k - 1 - max(1, len(self.components)) if kind == "riley" else self.df[0]
        require_studies(
            "this prediction interval", 1, int(min(np.ceil(df), 1)), "degrees of freedom"
        )
        half = float(quantile(df, self.level) * np.sqrt(self.se**2 + self.tau2))
        return self.estimate - half, self.estimate + half

    def predict(self, design: ArrayLike) -> pd.DataFrame:
        """Return the mean effect at each row of a model matrix (n, p), with its interval."""
        rows = np.asarray(design, dtype=float)
        se = np.sqrt(((rows @ self.vcov) * rows).sum(axis=1))
        return pd.DataFrame(wald_table(rows @ self.beta, se, self.df.min(), self.level))

    @cached_property
    def _table(self) -> dict[str, Float64Array]:
        return wald_table(self.beta, np.sqrt(self.vcov.diagonal()), self.df, self.level)

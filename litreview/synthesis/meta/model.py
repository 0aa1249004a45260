"""The model that a table's options describe, fitted to any subset of its rows."""

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from litreview import stats
from litreview.errors import LitreviewError
from litreview.stats.results import Fit
from litreview.synthesis.meta.options import MetaOptions


@dataclass(frozen=True)
class MetaModel:
    """Effects, their variables and the options."""

    effects: pd.DataFrame
    variables: pd.DataFrame
    options: MetaOptions

    def rows(self, kept: Any) -> "MetaModel":
        """Keep the rows marked in ``kept``."""
        return replace(self, effects=self.effects[kept], variables=self.variables[kept])

    @property
    def outermost(self) -> str | None:
        """The column of the independent units, if effects are dependent."""
        paths = self.options.random_paths
        return self.options.cluster or (paths[0][0] if paths else None)

    def fit(self, design: pd.DataFrame | None = None) -> Fit:
        """Fit the model, with ``design`` in place of its own moderators if one is given."""
        options, variables = self.options, self.variables
        if design is None and options.moderators:
            design = stats.design_matrix(options.moderators, variables)
        common: dict[str, Any] = {
            "design": design,
            "method": options.method,
            "level": options.level,
        }
        yi, vi = self.effects["yi"], self.effects["vi"]
        if options.rho and not options.random:
            raise LitreviewError(
                "Correlated sampling errors need random effects, such as --random study/esid."
            )
        if options.random:
            if options.test in ("knha", "adhoc"):
                raise LitreviewError(
                    "Knapp-Hartung is not defined for multilevel models. Use the test t or z."
                )
            factors = [
                path[: depth + 1] for path in options.random_paths for depth in range(len(path))
            ]
            fit = stats.pool_multilevel(
                yi,
                vi,
                random={"/".join(columns): variables[columns] for columns in factors},
                correlated_within=variables[self.outermost]
                if options.rho and self.outermost
                else None,
                rho=options.rho,
                test=options.test,
                **common,
            )
        else:
            fit = stats.pool(yi, vi, test=options.test, **common)
        if options.cluster:
            return stats.cluster_robust(
                fit, variables[options.cluster], kind=options.robust.upper()
            )
        return fit

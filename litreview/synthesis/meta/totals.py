"""The rows of a table of effects that are totals or pooled estimates of other rows."""

from collections.abc import Callable, Collection

import numpy as np
import pandas as pd

from litreview.errors import LitreviewError
from litreview.sheets import Sheet, find_totals
from litreview.sheets.totals import Totals
from litreview.stats.heterogeneity import Method
from litreview.stats.results import Test, quantile
from litreview.stats.univariate import pool

_MODELS: list[tuple[Method, Test]] = [("EE", "z"), ("DL", "z"), ("REML", "z"), ("REML", "knha")]
# How far a printed pooled estimate may lie from ours, as shares of its standard error.
_ESTIMATE_SLACK, _ERROR_SLACK = 0.15, 0.06
# No one types a pooled estimate under more rows than this, and each try refits them all.
_MOST_POOLED_ROWS = 500


def summary_rows(
    sheet: Sheet,
    name_column: str | None,
    counts: Collection[str],
    effects_of: Callable[[Sheet], pd.DataFrame],
) -> Totals:
    """Find a table's totals. ``effects_of`` gives the ``yi`` and ``vi`` of some of its rows."""

    def is_pooled(above: "pd.Index[int]", row: int) -> bool:
        if len(above) > _MOST_POOLED_ROWS:
            return False
        try:
            effects = effects_of(sheet.rows([*above, row]))
            return _is_pooled_estimate(effects.iloc[-1], effects.iloc[:-1].dropna())
        except LitreviewError:  # A fault in these rows is reported when they are read as data.
            return False

    names = sheet.text(name_column) if name_column else None
    # A column that is mostly blank names only the first row of each study.
    can_pool = not counts and (names is None or 2 * (names != "").sum() > len(names))
    return find_totals(sheet, names, counts=counts, pools=is_pooled if can_pool else None)


def _is_pooled_estimate(own: "pd.Series[float]", others: pd.DataFrame) -> bool:
    if not own["vi"] > 0:
        return False
    fits = (pool(others["yi"], others["vi"], method=method, test=test) for method, test in _MODELS)
    return any(
        abs(own["yi"] - fit.estimate) <= _ESTIMATE_SLACK * fit.se
        and abs(np.sqrt(own["vi"]) - se) <= _ERROR_SLACK * se
        for fit in fits
        # An interval from t is read back as if it were from z.
        for se in (fit.se, (fit.ci[1] - fit.ci[0]) / (2 * quantile(np.inf, fit.level)))
    )

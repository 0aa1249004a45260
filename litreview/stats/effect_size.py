"""Effect sizes and their sampling variances from means, counts, correlations and paired data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import gammaln, ndtri

from litreview.errors import LitreviewError, require_known
from litreview.formatting import MOST_LOPSIDED
from litreview.stats.checks import Float64Array

ZERO_CELLS = ("only0", "all", "none", "drop00")
_MOST_NAMED = 10
_FORWARD: dict[Any, Any] = {np.exp: np.log, np.tanh: np.arctanh}
# Rounding alone seldom makes one arm of an interval this much longer, as a log.
_ROUNDING_SKEW = 0.05
# A count that a spreadsheet computed may be off in its last digits.
_WHOLE_TOLERANCE = 1e-6


def _hedges(df: Float64Array) -> Float64Array:
    """Return the exact small-sample factor of Hedges (1981)."""
    df = np.where(df > 1, df, np.nan)
    return np.asarray(np.exp(gammaln(df / 2) - gammaln((df - 1) / 2)) / np.sqrt(df / 2))


def _md(
    m1: Float64Array,
    sd1: Float64Array,
    n1: Float64Array,
    m2: Float64Array,
    sd2: Float64Array,
    n2: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    return m1 - m2, sd1**2 / n1 + sd2**2 / n2


def _smd(
    m1: Float64Array,
    sd1: Float64Array,
    n1: Float64Array,
    m2: Float64Array,
    sd2: Float64Array,
    n2: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    df = n1 + n2 - 2
    g = _hedges(df) * (m1 - m2) / np.sqrt(((n1 - 1) * sd1**2 + (n2 - 1) * sd2**2) / df)
    return g, 1 / n1 + 1 / n2 + g**2 / (2 * (n1 + n2))


def _smdh(
    m1: Float64Array,
    sd1: Float64Array,
    n1: Float64Array,
    m2: Float64Array,
    sd2: Float64Array,
    n2: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    mean_variance = (sd1**2 + sd2**2) / 2
    g = _hedges(n1 + n2 - 2) * (m1 - m2) / np.sqrt(mean_variance)
    of_scale = g**2 * (sd1**4 / (n1 - 1) + sd2**4 / (n2 - 1)) / (8 * mean_variance**2)
    return g, of_scale + (sd1**2 / (n1 - 1) + sd2**2 / (n2 - 1)) / mean_variance


def _rom(
    m1: Float64Array,
    sd1: Float64Array,
    n1: Float64Array,
    m2: Float64Array,
    sd2: Float64Array,
    n2: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    return np.log(m1 / m2), sd1**2 / (n1 * m1**2) + sd2**2 / (n2 * m2**2)


def _odds_ratio(
    a: Float64Array, b: Float64Array, c: Float64Array, d: Float64Array
) -> tuple[Float64Array, Float64Array]:
    return np.log(a * d / (b * c)), 1 / a + 1 / b + 1 / c + 1 / d


def _risk_ratio(
    a: Float64Array, b: Float64Array, c: Float64Array, d: Float64Array
) -> tuple[Float64Array, Float64Array]:
    return np.log(a / (a + b) / (c / (c + d))), 1 / a - 1 / (a + b) + 1 / c - 1 / (c + d)


def _risk_difference(
    a: Float64Array, b: Float64Array, c: Float64Array, d: Float64Array
) -> tuple[Float64Array, Float64Array]:
    first, second = a / (a + b), c / (c + d)
    return first - second, first * (1 - first) / (a + b) + second * (1 - second) / (c + d)


def _correlation(r: Float64Array, n: Float64Array) -> tuple[Float64Array, Float64Array]:
    return r, (1 - r**2) ** 2 / (n - 1)


def _fisher_z(r: Float64Array, n: Float64Array) -> tuple[Float64Array, Float64Array]:
    return np.arctanh(r), 1 / np.where(n > 3, n - 3, np.nan)


def _mc(
    m1: Float64Array,
    m2: Float64Array,
    sd1: Float64Array,
    sd2: Float64Array,
    n: Float64Array,
    r: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    return m1 - m2, (sd1**2 + sd2**2 - 2 * r * sd1 * sd2) / n


def _smcc(
    m1: Float64Array,
    m2: Float64Array,
    sd1: Float64Array,
    sd2: Float64Array,
    n: Float64Array,
    r: Float64Array,
) -> tuple[Float64Array, Float64Array]:
    change, variance = _mc(m1, m2, sd1, sd2, n, r)
    g = _hedges(n - 1) * change / np.sqrt(variance * n)
    return g, (1 + g**2 / 2) / n


def _smcr(
    m1: Float64Array, m2: Float64Array, sd1: Float64Array, n: Float64Array, r: Float64Array
) -> tuple[Float64Array, Float64Array]:
    g = _hedges(n - 1) * (m1 - m2) / sd1
    return g, (2 * (1 - r) + g**2 / 2) / n


def _from_interval(
    estimate: Float64Array, low: Float64Array, high: Float64Array
) -> tuple[Float64Array, Float64Array]:
    return estimate, ((high - low) / (2 * ndtri(0.975))) ** 2


@dataclass(frozen=True)
class EffectSize:
    """A kind of effect size. ``columns`` are its inputs under metafor's names."""

    label: str
    columns: tuple[str, ...]
    formula: Callable[..., tuple[Float64Array, Float64Array]]
    #: The inverse of the scale it is pooled on, and the name of what that gives.
    back: tuple[Callable[[Any], Any], str] | None = None


_GROUPS = ("m1i", "sd1i", "n1i", "m2i", "sd2i", "n2i")
_PAIRS = ("m1i", "m2i", "sd1i", "sd2i", "ni", "ri")
CELLS = ("ai", "bi", "ci", "di")
COUNTS = (*CELLS, "ni", "n1i", "n2i")
#: A 2x2 table may give group sizes in place of the counts without the event.
TOTALS = ("ai", "n1i", "ci", "n2i")
#: Any measure may come as papers print it, with its 95% interval.
PRINTED = ("estimate", "ci_low", "ci_high")

EFFECT_SIZES = {
    "MD": EffectSize("mean difference", _GROUPS, _md),
    "SMD": EffectSize("standardised mean difference (Hedges' g)", _GROUPS, _smd),
    "SMDH": EffectSize("standardised mean difference, unequal variances", _GROUPS, _smdh),
    "ROM": EffectSize("log ratio of means", _GROUPS, _rom, (np.exp, "ratio of means")),
    "OR": EffectSize("log odds ratio", CELLS, _odds_ratio, (np.exp, "odds ratio")),
    "RR": EffectSize("log risk ratio", CELLS, _risk_ratio, (np.exp, "risk ratio")),
    "HR": EffectSize("log hazard ratio", PRINTED, _from_interval, (np.exp, "hazard ratio")),
    "RD": EffectSize("risk difference", CELLS, _risk_difference),
    "COR": EffectSize("correlation", ("ri", "ni"), _correlation),
    "ZCOR": EffectSize("Fisher's z", ("ri", "ni"), _fisher_z, (np.tanh, "correlation")),
    "MC": EffectSize("mean change", _PAIRS, _mc),
    "SMCC": EffectSize("mean change over the SD of changes", _PAIRS, _smcc),
    "SMCR": EffectSize("mean change over sd1i", ("m1i", "m2i", "sd1i", "ni", "ri"), _smcr),
}


def input_columns(measure: str, available: Any) -> tuple[str, ...]:
    """Return the columns that a measure reads, given those that are ``available``."""
    require_known("measure", measure, EFFECT_SIZES)
    columns = EFFECT_SIZES[measure].columns
    columns = TOTALS if columns == CELLS and not {"bi", "di"} <= set(available) else columns
    is_printed = set(PRINTED) <= set(available) and not set(columns) <= set(available)
    return PRINTED if is_printed else columns


def printed_effects(inputs: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Return ``yi`` and ``vi`` from ``PRINTED`` columns, whose ratios and r are not transformed."""
    printed = inputs[list(PRINTED)].astype(float)
    back = EFFECT_SIZES[measure].back if measure else None
    with np.errstate(all="ignore"):
        scaled = printed.transform(_FORWARD[back[0]]) if back else printed
        logged = printed.transform(np.log)
    value, low, high = (scaled[name] for name in PRINTED)
    is_given, skew = printed.notna().all(axis=1), _skew(scaled)
    faults = describe_rows(
        is_given & ~(scaled.abs() < np.inf).all(axis=1), f"no {back and back[1]} has these values"
    ) or describe_rows(
        is_given & ~(value.between(low, high) & (low < high)),
        "the interval must run from below the estimate to above it",
    )
    if faults:
        raise LitreviewError("\n".join(faults))
    is_ratio_like = (printed > 0).all(axis=None) and skew.median() > 3 * _skew(logged).median()
    if not back and is_ratio_like and skew.median() > _ROUNDING_SKEW:
        raise LitreviewError(
            "These intervals are symmetric on a log scale, so the estimates are ratios. Say which "
            "with --measure OR, RR, HR or ROM."
        )
    if faults := describe_rows(
        skew > np.log(MOST_LOPSIDED), "the interval is too lopsided. Check it"
    ):
        raise LitreviewError("\n".join(faults))
    yi, vi = _from_interval(*scaled.to_numpy().T)
    return pd.DataFrame({"yi": yi, "vi": vi}, index=inputs.index)


def _skew(printed: pd.DataFrame) -> "pd.Series[float]":
    """Return the size of the log of one arm of each interval over the other."""
    value, low, high = (printed[name] for name in PRINTED)
    with np.errstate(all="ignore"):
        return ((high - value) / (value - low)).transform(np.log).abs()


def effect_sizes(
    measure: str, data: pd.DataFrame | Mapping[str, Any], *, zero_cells: str = "only0"
) -> pd.DataFrame:
    """Return ``yi`` and ``vi`` for each row, missing where an input is or they are undefined.

    ``zero_cells`` adds a half to the cells of tables with a zero ("only0"), of all tables, or of
    none; "drop00" is "only0" without the tables in which nobody, or everybody, had the event.
    Impossible inputs are refused by the frame's index.
    """
    frame = pd.DataFrame(data)
    require_known("rule for zero cells", zero_cells, ZERO_CELLS)
    names = input_columns(measure, frame.columns)
    if absent := [name for name in names if name not in frame]:
        raise LitreviewError(
            f"{measure} needs the columns {', '.join(names)}; missing: {', '.join(absent)}."
        )
    if names == PRINTED:
        return printed_effects(frame, measure)
    inputs = frame[list(names)].astype(float)
    _refuse_impossible(inputs)
    values = inputs.to_numpy().T.copy()
    if names == TOTALS:
        values[[1, 3]] -= values[[0, 2]]
    if EFFECT_SIZES[measure].columns == CELLS:
        is_zero = values == 0
        if zero_cells == "drop00":
            values[:, is_zero[[0, 2]].all(axis=0) | is_zero[[1, 3]].all(axis=0)] = np.nan
        if zero_cells != "none":
            values += 0.5 * (is_zero.any(axis=0) | (zero_cells == "all"))
    with np.errstate(all="ignore"):
        effects, variances = EFFECT_SIZES[measure].formula(*values)
    result = pd.DataFrame({"yi": effects, "vi": variances}, index=frame.index)
    return result.where(np.isfinite(result))


def describe_rows(is_wrong: "pd.Series[bool]", problem: str) -> list[str]:
    """Describe the rows where ``is_wrong``, as a list of no or one sentence."""
    rows = [str(row) for row in is_wrong.index[is_wrong]]
    rest = f" and {len(rows) - _MOST_NAMED} more" if len(rows) > _MOST_NAMED else ""
    noun = "Rows" if len(rows) > 1 else "Row"
    return [f"{noun} {', '.join(rows[:_MOST_NAMED])}{rest}: {problem}."] if rows else []


def _refuse_impossible(inputs: pd.DataFrame) -> None:
    faults = []
    for name in inputs.columns:
        column = inputs[name]
        if name in COUNTS:
            faults += describe_rows(
                (column - column.round()).abs() > _WHOLE_TOLERANCE,
                f"{name} is not a whole number. Give the count itself, not a share or a percentage",
            )
        if name == "ri":
            faults += describe_rows(column.abs() > 1, "ri is not between -1 and 1")
        elif name.startswith("n"):
            faults += describe_rows(column < 1, f"{name} is below 1")
        elif not name.startswith("m"):
            faults += describe_rows(column < 0, f"{name} is negative")
    for events, other in (("ai", "n1i"), ("ci", "n2i"), ("ai", "bi"), ("ci", "di")):
        if events in inputs and other.startswith("n") and other in inputs:
            faults += describe_rows(inputs[events] > inputs[other], f"{events} exceeds {other}")
        elif events in inputs and other in inputs:
            faults += describe_rows(inputs[events] + inputs[other] == 0, f"{events} + {other} is 0")
    if faults:
        raise LitreviewError("\n".join(faults))

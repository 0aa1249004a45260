"""The slope of a value on models' sizes, with an interval over the models within each family."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from litreview.errors import LitreviewError
from litreview.stats.replicates import Interval

_SAME_SIZE = 1e-9


def relative_sizes(sizes: Sequence[float], families: Sequence[str]) -> NDArray[np.float64]:
    """Divide each size by its family's geometric mean. A slope on these is one within families."""
    return 10 ** _centred(np.log10(sizes), families)


def slope_within_families(
    values: Sequence[float], sizes: Sequence[float], families: Sequence[str]
) -> Interval | None:
    """Regress ``values`` on log10 of ``sizes``, with one slope and an intercept for each family.

    The three have one entry for each model. The standard error is that of least squares, from the
    models' scatter about their families' lines. Where families differ in slope, the estimate is
    their mean, weighted by their spread in size, and the interval is for these families only.
    Returns None if no degree of freedom is left, as with two models.
    """
    steps = _centred(np.log10(sizes), families)
    if np.ptp(steps) < _SAME_SIZE:
        raise LitreviewError("A slope needs models of one family that differ in size.")
    df = len(values) - len(set(families)) - 1
    if df < 1:
        return None
    centred = _centred(np.asarray(values, dtype=float), families)
    slope = steps @ centred / (steps @ steps)
    residuals = centred - slope * steps
    return Interval(float(slope), float(np.sqrt(residuals @ residuals / df / (steps @ steps))), df)


def bend_weights(sizes: Sequence[float], families: Sequence[str]) -> NDArray[np.float64] | None:
    """Return the weights on values that give the change in their slope over each tenfold size.

    That is twice the square's coefficient, in a parabola on log10 size that the families share at
    their own levels. Returns None if the sizes are too few to show a bend.
    """
    logs = np.log10(sizes) - np.log10(sizes).mean()
    steps, squares = _centred(logs, families), _centred(logs**2, families)
    bend = squares - steps * (steps @ squares) / (steps @ steps)
    return None if np.ptp(bend) < _SAME_SIZE else np.asarray(2 * bend / (bend @ bend))


def bend_within_families(
    values: Sequence[float], sizes: Sequence[float], families: Sequence[str]
) -> Interval | None:
    """Return that change, with its least-squares interval from the scatter about the parabola."""
    weights, df = bend_weights(sizes, families), len(values) - len(set(families)) - 2
    if weights is None or df < 1:
        return None
    residuals = _centred(np.asarray(values, dtype=float), families)
    for column in (_centred(np.log10(sizes), families), weights):  # These are orthogonal.
        residuals = residuals - column * (column @ residuals) / (column @ column)
    variance = residuals @ residuals / df * (weights @ weights)
    return Interval(float(weights @ values), float(np.sqrt(variance)), df)


def _centred(values: NDArray[np.float64], families: Sequence[str]) -> NDArray[np.float64]:
    codes = np.unique(families, return_inverse=True)[1]
    return values - (np.bincount(codes, values) / np.bincount(codes))[codes]

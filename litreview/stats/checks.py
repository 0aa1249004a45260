"""What the statistics refuse."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from litreview.errors import LitreviewError

Float64Array = NDArray[np.float64]

#: Beyond these, the squares and cubes of weights that the fits take are no longer finite.
LARGEST_EFFECT = 1e15
VARIANCES = (1e-30, 1e30)
#: The most that one variance may exceed another by. Past it, rounding swallows the lighter study.
WIDEST_VARIANCE_RATIO = 1e12


class TooFewStudies(LitreviewError):
    """A method needs more studies than there are."""


class NotConverged(LitreviewError):
    """An estimate could not be found, so none is given."""


def require_studies(method: str, needed: int, found: int, unit: str = "effects") -> None:
    """Refuse to run ``method`` on too little."""
    if found < needed:
        raise TooFewStudies(f"Too few {unit} for {method}: it needs {needed} and has {found}.")


def checked_effects(yi: ArrayLike, vi: ArrayLike) -> tuple[Float64Array, Float64Array]:
    """Return effects and sampling variances as arrays, naming the first that cannot be used."""
    effects, variances = np.asarray(yi, dtype=float), np.asarray(vi, dtype=float)
    if effects.ndim != 1 or effects.shape != variances.shape:
        raise LitreviewError(
            f"yi and vi must be vectors of one length, not {effects.shape} and {variances.shape}."
        )
    usable = (abs(effects) <= LARGEST_EFFECT) & (variances >= VARIANCES[0])
    usable &= variances <= VARIANCES[1]
    if not usable.all():
        first = int(usable.argmin())
        raise LitreviewError(
            f"Effect {first + 1} has yi = {effects[first]:g} and vi = {variances[first]:g}. "
            f"Effects must be finite and within ±{LARGEST_EFFECT:g}, and variances above zero and "
            f"between {VARIANCES[0]:g} and {VARIANCES[1]:g}."
        )
    if len(variances) and variances.max() > WIDEST_VARIANCE_RATIO * variances.min():
        raise LitreviewError(
            f"The variances run from {variances.min():g} to {variances.max():g}, and a fit is "
            f"accurate only if they differ by less than {WIDEST_VARIANCE_RATIO:g} times. Check "
            "those two effects, and their units."
        )
    return effects, variances


def checked_level(level: float) -> float:
    """Return the upper quantile of a two-sided interval at ``level``."""
    if not 0.5 <= level < 1:
        raise LitreviewError(f"The level must lie between 0.5 and 1, such as 0.95, not {level:g}.")
    return (1 + level) / 2

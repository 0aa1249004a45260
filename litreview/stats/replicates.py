"""Intervals for a score that comes with replicates over stimuli and participants."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtridf, stdtrit

#: What a replicate is: a cross-validation fold or, after row 0's full sample, a bootstrap draw or
#: the sample without one of its blocks.
Scheme = Literal["folds", "bootstrap", "jackknife"]


@dataclass(frozen=True)
class Interval:
    """An estimate with a standard error on ``df`` degrees of freedom."""

    value: float
    se: float
    df: float

    @property
    def ci(self) -> tuple[float, float]:
        """The 95% interval."""
        half = float(stdtrit(self.df, 0.975)) * self.se
        return self.value - half, self.value + half

    @property
    def p(self) -> float:
        """The two-sided p value against zero."""
        return float(2 * stdtr(self.df, -abs(self.value) / self.se))

    @property
    def detectable(self) -> float:
        """The smallest true effect that a two-sided 5% test would find four times in five."""
        return float(stdtrit(self.df, 0.975) + stdtrit(self.df, 0.8)) * self.se


def by_participant(replicates: NDArray[np.float64], scheme: Scheme) -> NDArray[np.float64]:
    """Return each participant's score: the mean over folds, or that of the whole sample."""
    return np.asarray(replicates.mean(axis=0) if scheme == "folds" else replicates[0])


def replicate_interval(
    value: float, replicates: NDArray[np.float64], scheme: Scheme
) -> Interval | None:
    """Give ``value`` the uncertainty of its replicates (n_replicates, n_participants).

    Folds share training rows, so their variance takes the correction of Nadeau and Bengio (2003).
    Variance between participants is added, each part with its own t quantile (Banerjee 1961), and
    ``df`` is what gives that width. Satterthwaite's covers only 90% with three participants.
    Returns None if nothing varies.
    """
    n_replicates, n_participants = replicates.shape
    parts: list[tuple[float, float]] = []
    by_replicate = replicates.mean(axis=1)
    if scheme == "folds" and n_replicates > 1:
        correction = 1 / n_replicates + 1 / (n_replicates - 1)
        parts.append((correction * by_replicate.var(ddof=1), n_replicates - 1))
    elif n_replicates > 2:
        inflation = (n_replicates - 2) ** 2 / (n_replicates - 1) if scheme == "jackknife" else 1
        parts.append((inflation * by_replicate[1:].var(ddof=1), n_replicates - 2))
    if n_participants > 1:
        between = by_participant(replicates, scheme).var(ddof=1)
        parts.append((between / n_participants, n_participants - 1))
    variance = sum(part for part, _ in parts)
    if not variance > 0:
        return None
    multiple = np.sqrt(sum(stdtrit(df, 0.975) ** 2 * part / variance for part, df in parts))
    return Interval(value, float(np.sqrt(variance)), float(stdtridf(0.975, multiple)))

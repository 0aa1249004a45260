"""Whether screening can stop: the hypergeometric test of Callaghan and Müller-Hansen (2020)."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln

from litreview.errors import LitreviewError

# Above the rounding error of the running sum in `_Windows`, and far below any level in use.
_ROUNDING = 1e-8


@dataclass(frozen=True)
class Remaining:
    """What the decisions so far say about the unread records.

    Attributes
    ----------
    at_most
        The upper confidence bound on the number of relevant records among the unread.
    p
        The p-value for the null hypothesis that recall is below the target.
    can_stop
        Whether that hypothesis is rejected. It is exactly when the target would be met even if
        ``at_most`` relevant records were missed.
    """

    at_most: int
    p: float
    can_stop: bool


def estimate_remaining(
    relevant: Sequence[bool], n_unread: int, *, recall: float = 0.95, confidence: float = 0.95
) -> Remaining:
    """Test whether enough of the relevant records have been found to stop screening.

    The latest decisions are treated as a random sample of the records that were unread before
    them. If the sample holds too few relevant records for the target to have been missed, screening
    can stop. Samples of every length are tried, and the smallest p-value counts.

    The test does not correct for trying many samples, or for being consulted after each decision.
    It relies on the likeliest records being read first, which makes it cautious. On records read in
    random order it can err more often than ``1 - confidence``, and ``at_most`` is often too low.
    Neither allows for relevant records that the ranking puts behind most irrelevant ones.

    Parameters
    ----------
    relevant
        Each decision in the order read, true for an inclusion.
    n_unread
        The number of records without a decision.
    recall
        The target: the share of all relevant records that must be found.
    confidence
        The confidence level of both the test and the bound.

    References
    ----------
    Callaghan and Müller-Hansen (2020). Statistical stopping criteria for automated screening in
    systematic reviews. Systematic Reviews 9:273. doi:10.1186/s13643-020-01521-4
    """
    decisions = np.asarray(relevant)
    if decisions.ndim != 1 or not ((decisions == 0) | (decisions == 1)).all():
        raise LitreviewError("`relevant` must be a list with True or False for each decision.")
    if not isinstance(n_unread, int | np.integer) or n_unread < 0:
        raise LitreviewError(f"`n_unread` must be a whole number, 0 or more, not {n_unread!r}.")
    if not 0 < recall <= 1:
        raise LitreviewError(f"`recall` must be above 0 and at most 1, such as 0.95, not {recall}.")
    if not 0 < confidence < 1:
        raise LitreviewError(
            f"`confidence` must be between 0 and 1, such as 0.95, not {confidence}."
        )

    windows = _Windows(decisions.astype(bool), int(n_unread))
    # A p-value of exactly 0.05 is common, and must not pass for less by rounding.
    level = (1 - confidence) * (1 - _ROUNDING)
    # The p-value falls as more are supposed missed, so the first rejected number ends the bound.
    at_most = bisect_left(
        range(1, n_unread + 1), True, key=lambda n_missed: windows.least_p(n_missed) < level
    )
    n_found = int(np.count_nonzero(decisions))
    # In fractions, because finding 19 of 20 must count as a recall of exactly 0.95.
    too_many_missed = n_found // Fraction(str(recall)) - n_found + 1
    return Remaining(
        at_most=at_most, p=windows.least_p(too_many_missed), can_stop=at_most < too_many_missed
    )


class _Windows:
    """The samples made of the last 0, 1, 2, ... decisions. Arrays have an entry for each.

    A window's urn is the window together with the unread records.
    """

    def __init__(self, relevant: NDArray[np.bool_], n_unread: int) -> None:
        latest_first = relevant[::-1]
        size = np.arange(len(relevant) + 1)
        self._n_unread = n_unread
        self._included = np.concatenate([[0], np.cumsum(latest_first)])
        self._excluded = size - self._included
        self._log_factorial = log_factorial = gammaln(np.arange(len(relevant) + n_unread + 1) + 1)
        # The factors of the hypergeometric probability that do not depend on the number missed.
        self._log_shared = (
            self._log_choose(size, self._included)
            + log_factorial[n_unread]
            - log_factorial[size + n_unread]
        )
        # Lengthening a window by one record changes its p-value by this, times the number missed,
        # times the probability of its own count. So one running sum gives every p-value.
        self._step = np.where(latest_first, (self._excluded / (self._included + 1))[:-1], -1.0) / (
            size[1:] + n_unread
        )

    def least_p(self, n_missed: int) -> float:
        """Return the least p-value of any window, if ``n_missed`` unread records are relevant."""
        if n_missed > self._n_unread:
            return 0.0
        log_factorial, n_irrelevant = self._log_factorial, self._n_unread - n_missed
        log_probability = (
            self._log_shared
            + log_factorial[n_missed:][self._included]
            + log_factorial[n_irrelevant:][self._excluded]
            - (log_factorial[n_missed] + log_factorial[n_irrelevant])
        )
        # The floor avoids underflow, which is slow.
        probability = np.exp(np.maximum(log_probability, -600))
        p = np.concatenate([[1.0], 1 + n_missed * np.cumsum(probability[:-1] * self._step)])
        # The sum cannot order p-values within rounding of 0. Their largest terms stand in for them.
        window = np.argmin(np.where(p < _ROUNDING, probability, p))
        return self._p(int(self._included[window]), int(self._excluded[window]), n_missed)

    def _p(self, n_included: int, n_excluded: int, n_missed: int) -> float:
        """Return the chance of drawing at most ``n_included`` relevant records in one window."""
        size, n_relevant = n_included + n_excluded, n_included + n_missed
        n_irrelevant = size + self._n_unread - n_relevant
        drawn = np.arange(max(0, size - n_irrelevant), n_included + 1)
        log_terms = (
            self._log_choose(n_relevant, drawn)
            + self._log_choose(n_irrelevant, size - drawn)
            - self._log_choose(size + self._n_unread, size)
        )
        return min(1.0, float(np.exp(log_terms[log_terms > -700]).sum()))

    def _log_choose(
        self, n: int | NDArray[np.int_], k: int | NDArray[np.int_]
    ) -> NDArray[np.float64]:
        return self._log_factorial[n] - self._log_factorial[k] - self._log_factorial[n - k]

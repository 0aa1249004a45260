"""Synthesis without effect sizes (Cochrane Handbook, chapter 12)."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np
from scipy.special import betainc, betaincinv, chdtrc, log_ndtr, ndtr, ndtri

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import require_studies

ALPHA = 0.05


@dataclass(frozen=True)
class SignTest:
    """An exact two-sided binomial test, with the Clopper-Pearson 95% interval of the share."""

    in_favour: int
    against: int
    share: float
    ci: tuple[float, float]
    p: float


@lru_cache(maxsize=4096)
def sign_test(in_favour: int, against: int, *, chance: float = 0.5) -> SignTest:
    """Test the share in favour against ``chance``."""
    require_studies("a sign test", 1, in_favour + against, "verdicts")
    total = in_favour + against
    low = float(betaincinv(in_favour, against + 1, ALPHA / 2)) if in_favour else 0.0
    high = float(betaincinv(in_favour + 1, against, 1 - ALPHA / 2)) if against else 1.0
    if chance == 0.5:
        p = min(1.0, 2 * betainc(max(in_favour, against), min(in_favour, against) + 1, chance))
    else:
        from scipy.stats import binomtest  # This import would take half of a command's time.

        p = binomtest(in_favour, total, chance).pvalue
    return SignTest(in_favour, against, in_favour / total, (low, high), float(p))


def conclusion(in_favour: int, against: int, *, chance: float = 0.5) -> int:
    """Return 1 or -1 if the sign test finds more or fewer in favour than chance, and else 0."""
    total = in_favour + against
    if not total or sign_test(in_favour, against, chance=chance).p >= ALPHA:
        return 0
    return 1 if in_favour > chance * total else -1


def flips_to_change(in_favour: int, against: int, *, chance: float = 0.5) -> int | None:
    """Return the fewest verdicts that must change side to change the conclusion, if any can."""
    now = conclusion(in_favour, against, chance=chance)
    found = [
        _fewest(
            lambda n, side=side: (
                conclusion(in_favour + side * n, against - side * n, chance=chance) != now
            ),
            most,
        )
        for side, most in ((1, against), (-1, in_favour))
    ]
    return min(filter(None, found), default=None)


def verdicts_to_undo(margins: Sequence[int], *, chance: float = 0.5) -> int | None:
    """Return the fewest verdicts that must change side to undo a conclusion by cluster, if any.

    ``margins`` are each cluster's verdicts for less those against. A changed verdict moves one by
    2, so an odd margin can only be turned over, while an even one is first made a tie.
    """
    in_favour, against = sum(m > 0 for m in margins), sum(m < 0 for m in margins)
    if not (now := conclusion(in_favour, against, chance=chance)):
        return None
    leading = sorted(now * margin for margin in margins if now * margin > 0)
    to_turn = [0, *accumulate((margin + 1) // 2 for margin in leading if margin % 2)]
    to_tie = [0, *accumulate(margin // 2 for margin in leading if not margin % 2)]

    def undoes(lost: int, gained: int) -> bool:
        """The leading side loses ``lost`` clusters, and the other gains ``gained``."""
        change = (-lost, gained) if now > 0 else (gained, -lost)
        return conclusion(in_favour + change[0], against + change[1], chance=chance) != now

    fewest: int | None = None
    already_tied = margins.count(0)
    for n_tied, cost_of_ties in enumerate(to_tie):
        # One more verdict takes a tied cluster over to the other side.
        for n_tipped in range(n_tied + already_tied + 1):
            if fewest and cost_of_ties + n_tipped >= fewest:
                break
            n_turned = _fewest(
                lambda n, lost=n_tied, gained=n_tipped: undoes(lost + n, gained + n),
                len(to_turn) - 1,
            )
            if n_turned is not None:
                cost = cost_of_ties + n_tipped + to_turn[n_turned]
                fewest = min(cost, fewest or cost)
    return fewest


def unpublished_to_change(in_favour: int, against: int, *, chance: float = 0.5) -> int | None:
    """Return the fewest unseen contrary studies that would undo a conclusion, if there is one."""
    now = conclusion(in_favour, against, chance=chance)

    def undoes(added: int) -> bool:
        counts = in_favour + added * (now < 0), against + added * (now > 0)
        return conclusion(*counts, chance=chance) != now

    enough = int((in_favour + against) / min(chance, 1 - chance)) + 1
    return _fewest(undoes, enough) if now else None


def _fewest(suffices: Callable[..., bool], most: int) -> int | None:
    fewest = bisect_left(range(most + 1), True, key=suffices)
    return fewest if fewest <= most else None


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p values for their number. Missing ones stay missing and do not count."""
    # statsmodels' version runs the garbage collector, a tenth of a second a call.
    adjusted = np.array(p_values, dtype=float)
    order = np.argsort(adjusted)[: np.count_nonzero(~np.isnan(adjusted))]
    adjusted[order] = np.maximum.accumulate(adjusted[order] * np.arange(len(order), 0, -1))
    return [float(p) for p in adjusted.clip(max=1)]


def combine_p(
    p_values: Sequence[float], directions: Sequence[float], *, method: str = "stouffer"
) -> float:
    """Combine independent two-sided p values into a one-sided p for a positive effect."""
    require_known("way to combine p values", method, ("stouffer", "fisher"))
    require_studies("combining p values", 2, len(p_values), "independent p values")
    two_sided, signs = np.asarray(p_values, dtype=float), np.sign(directions)
    if not ((two_sided > 0) & (two_sided <= 1)).all():
        raise LitreviewError("A p value must be above 0 and at most 1.")
    # On the z scale, a tiny p against the hypothesis does not round to 1.
    z = -signs * ndtri(two_sided / 2)
    if method == "stouffer":
        return float(ndtr(-z.sum() / np.sqrt(len(z))))
    return float(chdtrc(2 * len(z), -2 * log_ndtr(-z).sum()))


@dataclass(frozen=True)
class Kappa:
    """Cohen's kappa with a large-sample 95% interval."""

    kappa: float
    ci: tuple[float, float]


def weighted_kappa(first: Sequence[int], second: Sequence[int]) -> Kappa:
    """Return kappa for two raters' scores, with weights quadratic in the scores' difference."""
    from statsmodels.stats.inter_rater import cohens_kappa

    require_studies("kappa", 2, len(first), "cells rated by both")
    scores, positions = np.unique([first, second], return_inverse=True)
    if len(scores) < 2:
        raise LitreviewError("Kappa is undefined when both raters always give one verdict.")
    table = np.zeros((len(scores), len(scores)))
    np.add.at(table, tuple(positions.reshape(2, -1)), 1)
    weights = ((scores[:, None] - scores) / np.ptp(scores)) ** 2
    with np.errstate(all="ignore"):  # Perfect agreement has no variance.
        result = cohens_kappa(table, weights=weights)
    kappa = float(result.kappa)
    half = float(ndtri(1 - ALPHA / 2) * np.sqrt(max(0, result.var_kappa)))
    return Kappa(kappa, (max(-1, kappa - half), min(1, kappa + half)))

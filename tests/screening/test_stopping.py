import subprocess
import sys

import numpy as np
import pytest
from scipy.stats import hypergeom

from litreview.errors import LitreviewError
from litreview.screening import Remaining, estimate_remaining


def plain_p(relevant, n_unread, n_missed):
    """The paper's test, with SciPy's distribution for each number of latest decisions."""
    if n_missed > n_unread:
        return 0.0
    found = np.cumsum(relevant[::-1])
    drawn = np.arange(1, len(relevant) + 1)
    return hypergeom.cdf(found, n_unread + drawn, n_missed + found, drawn).min()


def reading(seed, n_records, *, decay):
    """Decisions whose chance of an inclusion starts at 0.4, and falls unless ``decay`` is 0."""
    chance = 0.4 * np.exp(-decay * np.linspace(0, 1, n_records))
    return np.random.default_rng(seed).random(n_records) < chance


@pytest.mark.parametrize("decay", [0, 4, 15])
@pytest.mark.parametrize("n_read", [1, 30, 150, 280, 299])
@pytest.mark.parametrize(("percent", "confidence"), [(95, 0.95), (80, 0.9), (100, 0.99)])
def test_the_p_value_and_bound_equal_scipys(decay, n_read, percent, confidence):
    relevant, n_unread = reading(n_read, 300, decay=decay)[:n_read], 300 - n_read
    result = estimate_remaining(relevant, n_unread, recall=percent / 100, confidence=confidence)
    found = int(relevant.sum())
    too_many = next(n for n in range(1, 999) if 100 * found < percent * (found + n))
    assert result.p == pytest.approx(plain_p(relevant, n_unread, too_many), rel=1e-9, abs=0)
    level = round(1 - confidence, 2)  # In floating point, 1 - 0.95 is above 0.05.
    assert result.can_stop == (result.p < level)
    assert plain_p(relevant, n_unread, result.at_most) >= level
    assert plain_p(relevant, n_unread, result.at_most + 1) < level


def test_a_long_screening_keeps_its_precision():
    relevant = reading(0, 12_000, decay=5)
    result = estimate_remaining(relevant.tolist(), 15_000)
    too_many = int(relevant.sum()) // 19 + 1
    assert 1e-6 < result.p < 0.999
    assert result.p == pytest.approx(plain_p(relevant, 15_000, too_many), rel=1e-9)


def test_finding_19_of_20_meets_the_target():
    # The null is then that two are missed, so both would have to be among the last 10 of 100.
    assert estimate_remaining([True] * 19 + [False] * 90, 10).p == pytest.approx(0.1 * 9 / 99)
    assert estimate_remaining([True] * 18 + [False] * 90, 10).p == pytest.approx(0.1)


def test_a_p_value_equal_to_the_level_does_not_stop():
    for n_unread in range(1, 30):
        assert not estimate_remaining([False] * 19 * n_unread, n_unread).can_stop
        assert estimate_remaining([False] * (19 * n_unread + 1), n_unread).can_stop


def test_nothing_read_and_nothing_left():
    assert estimate_remaining([], 40) == Remaining(at_most=40, p=1.0, can_stop=False)
    assert estimate_remaining([True, False], 0) == Remaining(at_most=0, p=0.0, can_stop=True)
    assert estimate_remaining([], 0) == Remaining(at_most=0, p=0.0, can_stop=True)


def test_an_exclusion_never_weakens_the_case_for_stopping():
    relevant = reading(1, 200, decay=6)
    results = [estimate_remaining(relevant[:n], 200 - n) for n in range(201)]
    for position in np.flatnonzero(~relevant):
        before, after = results[position], results[position + 1]
        assert after.at_most <= before.at_most
        assert after.p <= before.p + 1e-12


def test_on_a_good_ranking_it_saves_work_and_seldom_stops_early():
    recalls, stops = [], []
    for seed in range(20):
        relevant = reading(seed, 1000, decay=8)
        stop = next(
            n for n in range(0, 1001, 20) if estimate_remaining(relevant[:n], 1000 - n).can_stop
        )
        recalls.append(relevant[:stop].sum() / relevant.sum())
        stops.append(stop)
    assert np.mean(np.array(recalls) < 0.95) <= 0.05
    assert np.mean(stops) < 900


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"relevant": [True, None]}, "True or False"),
        ({"relevant": [0, 2]}, "True or False"),
        ({"relevant": ["include"]}, "True or False"),
        ({"n_unread": -1}, "`n_unread`.*-1"),
        ({"n_unread": 2.5}, "`n_unread`.*2.5"),
        ({"recall": 95}, "`recall`.*not 95"),
        ({"recall": 0}, "`recall`"),
        ({"confidence": 1}, "`confidence`"),
        ({"confidence": float("nan")}, "`confidence`"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(LitreviewError, match=message):
        estimate_remaining(**{"relevant": [True], "n_unread": 5} | arguments)


def test_it_loads_no_slow_library():
    code = """
import sys
from litreview.screening import estimate_remaining
estimate_remaining([True, False], 5)
print(sorted({"scipy.stats", "sklearn", "torch"} & set(sys.modules)))
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "[]"

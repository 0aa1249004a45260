"""Slopes within families, against statsmodels and by simulation."""

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols

from litreview.errors import LitreviewError
from litreview.stats.family_slopes import (
    bend_weights,
    bend_within_families,
    relative_sizes,
    slope_within_families,
)

RESNETS = {"resnet": [11.7e6, 21.8e6, 25.6e6, 44.5e6, 60.2e6]}
THREE_SIZES = {"llama": [7e9, 13e9, 33e9]}
SEVERAL = {
    "a": [124e6, 355e6, 774e6, 1.5e9],
    "b": [125e6, 350e6, 1.3e9, 2.7e9, 6.7e9, 13e9],
    "c": [7e9, 13e9],
    "d": [7e9],
}


def models_of(design):
    families = [family for family, sizes in design.items() for _ in sizes]
    return np.concatenate(list(design.values())), families


def coverage(design, slopes, noise):
    """Return the share of intervals that hold the slope of the same models without noise."""
    rng = np.random.default_rng(0)
    sizes, families = models_of(design)
    levels = dict(zip(design, rng.normal(0, 0.3, len(design)), strict=True))
    line = np.array([levels[own] for own in families]) + slopes * np.log10(sizes)
    truth = slope_within_families(line, sizes, families).value
    draws = line + noise(rng, (2000, len(sizes)))
    intervals = np.array([slope_within_families(own, sizes, families).ci for own in draws])
    return np.mean((intervals[:, 0] <= truth) & (truth <= intervals[:, 1]))


def normal(rng, shape):
    return rng.normal(0, 0.02, shape)


def heavy_tailed(rng, shape):
    return 0.02 * rng.standard_t(3, shape)


def test_it_is_least_squares_with_an_intercept_for_each_family():
    sizes, families = models_of(SEVERAL)
    values = np.random.default_rng(1).normal(size=len(sizes))
    frame = pd.DataFrame({"value": values, "step": np.log10(sizes), "family": families})
    fit = ols("value ~ step + family", frame).fit()
    slope = slope_within_families(values, sizes, families)
    assert (slope.value, slope.df) == (pytest.approx(fit.params["step"]), fit.df_resid)
    assert slope.ci == pytest.approx(tuple(fit.conf_int().loc["step"]))
    plain = np.polyfit(np.log10(relative_sizes(sizes, families)), values, 1)[0]
    assert plain == pytest.approx(slope.value)


@pytest.mark.parametrize("noise", [normal, heavy_tailed])
@pytest.mark.parametrize("design", [THREE_SIZES, RESNETS, SEVERAL])
def test_95_percent_intervals_cover(design, noise):
    assert 0.93 <= coverage(design, 0.05, noise) <= 0.97


def test_families_that_differ_in_slope_do_not_lower_the_coverage_of_their_mean():
    slopes = np.repeat([0.12, 0.02, -0.05, 0], [len(sizes) for sizes in SEVERAL.values()])
    assert coverage(SEVERAL, slopes, normal) >= 0.95


def test_two_models_give_no_interval():
    assert slope_within_families([0.2, 0.3, 0.4], [1e8, 1e9, 1e10], ["a", "a", "b"]) is None


def test_sizes_must_differ_within_a_family():
    with pytest.raises(LitreviewError, match="of one family that differ in size"):
        slope_within_families([0.2, 0.3, 0.4, 0.5], [1e8, 1e8, 1e9, 1e9], ["a", "a", "b", "b"])


def test_a_bend_is_twice_the_squares_coefficient_of_least_squares():
    rng = np.random.default_rng(0)
    logs, families = rng.uniform(7, 11, 12), list("aaaabbbbbccc")
    values = 0.1 * logs - 0.02 * logs**2 + rng.normal(0, 0.02, 12) + (np.array(families) == "a")
    design = np.column_stack([logs**2, logs, *(np.array(families) == name for name in "abc")])
    coefficients, (squares,), *_ = np.linalg.lstsq(design, values)
    se = np.sqrt(squares / 7 * np.linalg.inv(design.T @ design)[0, 0])
    bend = bend_within_families(values, 10**logs, families)
    assert (bend.value, bend.se, bend.df) == pytest.approx((2 * coefficients[0], 2 * se, 7))
    assert bend_weights([1e6, 1e7], ["a", "a"]) is None
    assert bend_within_families([1, 2, 2.5], [1e6, 1e7, 1e8], ["a"] * 3) is None

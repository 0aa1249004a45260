"""Totals and subtotals. The tables are invented."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview.errors import LitreviewError
from litreview.sheets import Sheet, find_totals
from litreview.synthesis import meta_analyse

A, B, C, D = "4,123,11,139", "6,306,29,303", "3,231,11,220", "5,200,9,210"
THREE = [f"Aa,{A}", f"Bb,{B}", f"Cc,{C}"]
THEIR_SUM = "13,660,51,662"


def analyse(tmp_path, rows, header="study,ai,n1i,ci,n2i", **options):
    (tmp_path / "t.csv").write_text("\n".join([header, *rows]))
    return meta_analyse(tmp_path / "t.csv", **{"measure": "RR"} | options)


@pytest.mark.parametrize("name", ["", "All studies", "Total", "TOTAL", "Razem", "Σ"])
def test_a_total_is_left_out_whatever_it_is_called(tmp_path, name):
    result = analyse(tmp_path, [*THREE, f"{name},{THEIR_SUM}"])
    assert list(result.left_out["row"]) == [5]
    assert result.back(result.fit.ci) == pytest.approx([0.107, 0.651], abs=5e-4)  # From metafor.


def test_each_subgroups_total_and_the_grand_one_are_left_out(tmp_path):
    rows = [f"Aa,{A}", f"Bb,{B}", "Total,10,429,40,442", f"Cc,{C}", f"Dd,{D}"]
    result = analyse(tmp_path, [*rows, "Total,8,431,20,430", ",18,860,60,872"])
    assert list(result.rows["label"]) == ["Aa", "Bb", "Cc", "Dd"]
    rows = [*THREE, f"East,{THEIR_SUM}", f"Dd,{D}", f"Ee,{A}", f"Ff,{B}", "West,15,629,49,652"]
    result = analyse(tmp_path, [*rows, "World,28,1289,100,1314"])
    assert list(result.left_out["label"]) == ["East", "West", "World"]


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    "name", ["TOTAL", "Ee", "Re", "SUM", "TOTAL 2015", "Sum (2020)", "Total (Jolly 2015)"]
)
@pytest.mark.parametrize("counts", ["347,5033,351,5030", D])
def test_a_trial_with_such_a_name_stays_in(tmp_path, name, place, counts):
    assert analyse(tmp_path, [*THREE[:place], f"{name},{counts}", *THREE[place:]]).fit.k == 4


def test_arithmetic_alone_needs_three_rows_and_two_columns(tmp_path):
    assert analyse(tmp_path, [f"Aa,{A}", f"Bb,{B}", "Cc,10,429,40,442"]).fit.k == 3
    assert analyse(tmp_path, [*THREE, "Dd,13,500,20,510"]).fit.k == 4
    # Equal arms are one coincidence, not two.
    rows = [f"S{n},2.{n % 9},1.{n % 7},{n},2,1.1,{n}" for n in (20, 30, 50, 100)]
    assert analyse(tmp_path, rows, "study,m1i,sd1i,n1i,m2i,sd2i,n2i", measure="MD").fit.k == 4


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([*THREE, "TOTAL,13,661,50,662"], "does not quite add up"),
        ([*THREE, ",13,661,51,662"], "does not quite add up"),
        ([*THREE, "Total participants,13,661,51,662"], "does not quite add up"),
        ([f"Aa,{A}", f"Bb,{B}", ",10,429,40,442"], "has no name, and equals the total"),
    ],
)
def test_what_may_be_either_is_refused(tmp_path, rows, words):
    with pytest.raises(LitreviewError, match=words):
        analyse(tmp_path, rows)


@pytest.mark.parametrize("name", ["", "TOTAL", "Overall"])
def test_a_pooled_estimate_is_known_by_pooling(tmp_path, name):
    rows = ["Aa,0.52,0.2", "Bb,0.31,0.1", "Cc,0.45,0.3", f"{name},0.36,0.086", "Dd,0.2,0.2"]
    result = analyse(tmp_path, rows, "study,yi,sei", measure=None)
    assert list(result.left_out["reason"]) == ["it is the pooled estimate of rows above it"]


def test_our_own_default_result_is_known_under_any_name(tmp_path):
    rows = ["Aa,0.62,0.45,0.85", "Bb,0.95,0.7,1.29", "Cc,0.71,0.5,1.01", "Dd,0.85,0.6,1.2"]
    header = "study,estimate,ci_low,ci_high"
    ours = analyse(tmp_path, rows, header, measure="HR")
    pooled = ",".join(f"{n:.2f}" for n in ours.back([ours.fit.estimate, *ours.fit.ci]))
    for name in ("", "Pooled HR", "Random"):
        assert analyse(tmp_path, [*rows, f"{name},{pooled}"], header, measure="HR").fit.k == 4
    with pytest.raises(LitreviewError, match="equals the pooled estimate"):
        analyse(tmp_path, [*rows, f"Result,{pooled}"], header, measure="HR")


def test_totals_above_their_rows_and_at_the_foot_of_mixed_groups(tmp_path):
    rows = [
        f"Adults,{THEIR_SUM}",
        *THREE,
        "Children,15,629,49,652",
        f"Dd,{D}",
        f"Ee,{A}",
        f"Ff,{B}",
    ]
    assert list(analyse(tmp_path, rows).left_out["label"]) == ["Adults", "Children"]
    rows = [f"Aa,{A},x", f"Cc,{C},y", f"Bb,{B},x", f"Dd,{D},y"]
    rows += ["Total x,10,429,40,442,", "Total y,8,431,20,430,"]
    assert analyse(tmp_path, rows, "study,ai,n1i,ci,n2i,group").fit.k == 4


def test_a_dated_study_is_no_total_by_two_sample_sizes(tmp_path):
    sizes = [(20, 22), (31, 30), (44, 47), (95, 99), (18, 19)]
    rows = [f"S {2001 + n},1{n}.5,2,{a},9,2,{b}" for n, (a, b) in enumerate(sizes)]
    assert analyse(tmp_path, rows, "study,m1i,sd1i,n1i,m2i,sd2i,n2i", measure="MD").fit.k == 5


def found(columns, names="word"):
    sheet = Sheet.from_frame(pd.DataFrame(columns))
    return list(find_totals(sheet, sheet.text(names), names_are_data=True).found)


def test_words_are_totals_only_by_their_numbers():
    words, times = ["it", "was", "all", "a", "total"], [260, 260, 520, 301, 344]
    assert found({"word": words, "rt": times}) == []
    assert found({"word": words, "onset": [0, 0.5, 1, 1.5, 2], "n": range(5)}) == []
    closing = {"word": [*words, "Total", "Mean", "SD"], "rt": [*times, 1685, 337, 108]}
    assert found(closing) == [6, 7, 8]
    for name, value in (("Mean RT", 337), ("Median", 301)):
        assert found({"word": [*words, name], "rt": [*times, value]}) == [6]
        assert found({"word": [*words, name], "rt": [*times, value + 9]}) == []


@given(st.integers(0, 10_000), st.integers(5, 60), st.integers(2, 6))
def test_real_rows_stay_and_an_added_total_goes(seed, n_rows, n_columns):
    values = np.random.default_rng(seed).integers(1, 8, (n_rows, n_columns))
    names = [f"item {n}" for n in range(n_rows)]
    assert found(pd.DataFrame(values).assign(word=names)) == []
    with_total = pd.DataFrame([*values, values.sum(axis=0)]).assign(word=[*names, "Total"])
    assert found(with_total) == [n_rows + 1]

import math

import pandas as pd
import pytest

from litreview.formatting import number
from litreview.stats import Interval
from litreview.synthesis import reconcile
from litreview.synthesis.clusters import connected
from litreview.synthesis.pooling import average
from litreview.synthesis.reconciliation import outcomes
from litreview.synthesis.reconciliation.conclusions import headline


@pytest.mark.parametrize(
    ("ours", "reported", "reported_se", "expected"),
    [
        (0.5, 0.6, 0.01, "consistent"),
        (0.5, 0.9, 0.01, "smaller"),
        (0.5, 0.9, 0.3, "consistent"),
        (0.5, 0.1, 0.01, "larger"),
        (0.5, 0.0, 0.01, "larger"),
        (-0.5, 0.1, 0.01, "opposite"),
        (-0.5, 0.1, 0.5, "reported null"),
        (0.5, 0.6, 2.0, "reported null"),
        (-0.5, -0.9, 0.01, "smaller"),
        (0.1, 0.1, 0.01, "inconclusive"),
        (-0.1, 0.9, 0.01, "not reproduced"),
    ],
)
def test_the_rule_of_outcomes(ours, reported, reported_se, expected):
    theirs = Interval(reported, reported_se, math.inf)
    assert outcomes.outcome(Interval(ours, 0.1, math.inf), theirs) == expected


def test_only_like_is_compared_and_no_report_is_taken_as_exact(bundled):
    rows = reconcile(bundled).comparisons
    of_speech_and_brain_tuning = rows[
        rows["key"].isin(["ywjlab2026bridging", "karpov2024inducing"])
    ]
    assert set(of_speech_and_brain_tuning["outcome"]) == {"not comparable"}
    assert rows.loc[rows["reported_ci_low"].isna(), "difference"].isna().all()
    assert list(rows.query("estimand == 'score_vs_glue'")["outcome"]) == ["reported null"]


def test_a_reported_pool_is_also_given_without_the_tables_that_have_caveats(bundled):
    pools = reconcile(bundled).only("H1").pooled.set_index("side")["members"]
    everyone, sound = (" ".join(pools[side]) for side in ("reported", "reported, without caveats"))
    assert "bonnassegahot" in everyone and "bonnassegahot" not in sound and "benara" in sound
    assert "soni" not in everyone and "ywjlab" not in everyone


def test_detectable_effects_and_the_data_needed():
    assert Interval(0, 1, math.inf).detectable == pytest.approx(2.8016, abs=1e-4)
    assert outcomes.data_needed(Interval(1.4008, 1, math.inf)) == pytest.approx(4, abs=1e-3)


def test_support_needs_every_estimand():
    table = pd.DataFrame(
        {
            "dataset": "d",
            "below_baseline": False,
            "leads": True,
            "size": None,
            "estimand": ["last", "first"],
            "outcome": ["supports", "inconclusive"],
        }
    )
    no_pool = pd.DataFrame({"value": []})
    assert headline(["last", "first"], table, no_pool, []) == "inconclusive on 1 of 1 dataset"
    assert headline(["last"], table, no_pool, []) == "supported on d"
    assert headline(["last", "other"], table, no_pool, []).endswith(
        "needs other, which no rerun has"
    )
    assert headline(["last"], table[:0], no_pool, ["old"]) == "left out as stale: old"


def test_effects_from_the_same_people_gain_no_precision():
    assert average([1, 3], [0.2, 0.2], [9, 5]) == Interval(2, pytest.approx(0.2), 5)
    assert average([1, 3], [0.2, 0.2], [9, 5], rho=0).se == pytest.approx(0.2 / 2**0.5)


def test_clusters_chain_through_shared_links():
    assert connected([{"a"}, {"b"}, set(), {"a", "b"}, set()]) == [0, 0, 1, 0, 2]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.18, "0.180"), (0.0078125, "0.0078"), (0.000122, "0.00012"), (-3e-9, "-3.0e-09"), (0, "0")],
)
def test_a_small_value_never_prints_as_zero(value, text):
    assert number(value) == text


def test_a_gain_over_the_embedding_is_set_beside_our_gain_over_the_first_third(bundled):
    rows = reconcile(bundled).comparisons.query("estimand == 'middle_minus_embedding_r'")
    assert set(rows["our_estimand"]) == {"middle_vs_first"}


def test_every_study_has_a_line_for_every_hypothesis(bundled):
    lines = reconcile(bundled).studies.set_index(["hypothesis", "key"])
    assert len(lines) == 100 and lines["against_ours"].str.len().all()
    assert lines.loc[("H1", "lin2025vectors"), "against_ours"] == "reports no number"
    assert "0.750, and ours" in lines.loc[("H4", "antonello2023scaling"), "against_ours"]
    assert lines.loc[("H4", "kauf2024lexical"), "verdicts"] == (
        "published: strong agreement; audit (model-labelled): disagreement"
    )


def test_the_audits_count_stands_beside_the_published_one(bundled):
    (conclusion,) = reconcile(bundled).only("H4").conclusions
    assert conclusion.other_raters == (
        "By the rater 'audit' (model-labelled): 12 for and 2 against, or 6 and 2 by cohort."
    )


def test_a_tables_analyses_are_compared_only_for_the_same_models(bundled):
    tests = reconcile(bundled).factors
    (split,) = tests.query(
        "source == 'reanalysis-hadidi2026' and estimand == 'middle_vs_last'"
    ).itertuples()
    assert (split.factor, split.finding) == ("split shuffled rows", "no variance")
    assert split.before > 0 > split.after
    others = tests.query("source == 'reanalysis-devarda' and factor != 'model size'")
    assert list(others["of"]) == ["Five families, 278M to 4.5B, across languages"]

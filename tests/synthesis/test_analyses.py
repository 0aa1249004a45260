"""Pools of a review's reported effects. The trials are invented; the answers are metafor's."""

import itertools
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from litreview import synthesis
from litreview.records import add_effect, add_study, load_review
from litreview.report import write_report
from litreview.stats.votes import conclusion, verdicts_to_undo

TRIALS = {
    "a": ((0.50, 0.36, 0.70), (2.0, 1.43, 2.8)),
    "b": ((0.60, 0.43, 0.84), (2.2, 1.57, 3.08)),
    "c": ((0.45, 0.32, 0.63), (1.8, 1.29, 2.52)),
}


def effect(hypothesis, label, numbers):
    fields = {"hypothesis": hypothesis, "estimand": "ratio", "label": label, "source": "T2"}
    fields |= {"given_as": "ratio", "over": "participants", "p": 0.01}
    return fields | {"value": numbers[0], "ci": numbers[1:]}


@pytest.fixture
def analyse(blank):
    settings = yaml.safe_load((blank / "studies/review.yaml").read_text())
    settings["hypotheses"] = {name: {"name": name, "statement": "So."} for name in ("H1", "H2")}
    settings["estimands"] = {
        "ratio": {"label": "risk ratio", "scale": "log_ratio", "exponentiate": True}
    }
    (blank / "studies/review.yaml").write_text(yaml.safe_dump(settings))
    for key, (death, bleeding) in TRIALS.items():
        effects = [effect("H1", "death", death), effect("H2", "bleeding", bleeding)]
        record = {"key": key, "citation": {"title": f"Trial {key}"}, "effects": effects}
        add_study(load_review(), record)

    def run(**fields):
        analysis = {"schema_version": 1, "title": "All", "pool": [{"estimand": "ratio"}]} | fields
        (blank / "analyses/all.yaml").write_text(yaml.safe_dump(analysis))
        return synthesis.analyze(load_review(), "all").tables

    return run


def test_a_pool_never_crosses_hypotheses(analyse):
    tables = analyse(combine_p=[{"estimand": "ratio"}])
    pooled = tables["pooled"].query("unit == 'study'").set_index("hypothesis")
    numbers = pooled[["estimate", "ci_low", "ci_high"]]
    assert list(numbers.loc["H1"]) == pytest.approx([0.51344, 0.35806, 0.73626], abs=5e-6)
    assert list(numbers.loc["H2"]) == pytest.approx([1.99247, 1.55267, 2.55685], abs=5e-6)
    assert tables["averaged"].empty
    assert list(tables["combined_p"]["one_sided_p"] < 0.5) == [False, True]
    answer = write_report(load_review()).with_name("README.md").read_text().split("## The evi")[0]
    first, second = answer.split("**H2")
    assert ("0.513" in first, "1.992" in first, "1.992" in second) == (True, False, True)
    only = analyse(pool=[{"estimand": "ratio", "hypothesis": "H2"}])["pooled"]
    assert set(only["hypothesis"]) == {"H2"}


def test_an_effect_without_a_hypothesis_joins_neither(analyse):
    add_effect(load_review(), "a", effect(None, "rash", (9.0, 6.0, 13.5)))
    pooled = analyse()["pooled"].query("unit == 'study'")
    assert list(pooled["k"]) == [3, 3, 1]
    assert list(pooled["estimate"][:2]) == pytest.approx([0.51344, 1.99247], abs=5e-6)


def test_what_was_averaged_is_listed(analyse, cli):
    add_effect(load_review(), "b", effect("H1", "death at a year", (0.8, 0.6, 1.07)))
    averaged = analyse()["averaged"]
    assert list(averaged["label"]) == ["death", "death at a year"]
    assert list(averaged["estimate"]) == pytest.approx([0.6, 0.8])
    assert "death at a year" in cli("analyze").out
    assert "death at a year" in synthesis.reconcile(load_review()).pooled["note"].iloc[0]


def test_leave_one_out_is_on_the_scale_that_it_names(analyse, cli):
    pool = {"estimand": "ratio", "hypothesis": "H1", "checks": ["leave_one_out"]}
    tables = analyse(pool=[pool, pool | {"method": "EE"}])
    assert {"ratio_leave_one_out", "ratio_2_leave_one_out"} <= tables.keys()
    first = json.loads(cli("analyze", "-f", "json").out)["all"]["ratio_leave_one_out"][0]
    assert first["scale"] == "risk ratio"
    assert first["estimate"] == pytest.approx((0.6 * 0.45) ** 0.5, abs=2e-3)


def test_the_h4_card_counts_verdicts_by_cluster(bundled):
    (card,) = synthesis.reconcile(bundled).only("H4").conclusions
    assert "p < 0.05 still holds, and 2 changed verdicts would lose it" in card.firmness
    assert "majority" not in card.firmness


@given(st.lists(st.integers(1, 4), min_size=6, max_size=8), st.sampled_from([[], [0], [0, 0]]))
def test_the_fewest_changed_verdicts_equal_a_full_search(leading, tied):
    margins = leading + tied

    def outcome(changes):
        after = [margin - 2 * n for margin, n in zip(margins, changes, strict=True)]
        return conclusion(sum(m > 0 for m in after), sum(m < 0 for m in after))

    every = itertools.product(*(range(margin // 2 + 2) for margin in margins))
    fewest = min(sum(changes) for changes in every if outcome(changes) != 1)
    assert verdicts_to_undo(margins) == fewest == verdicts_to_undo([-m for m in margins])

"""From runs to verdicts, in a review of simulated recordings and features."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from litreview.contrasts import Score, layers_as_good_as_the_best
from litreview.experiments import Spec
from litreview.experiments.scores import Curve
from litreview.records import check_review, init_review, load_review
from litreview.replication import replicate
from litreview.synthesis import reconcile
from litreview.synthesis.reconciliation import outcomes
from litreview.synthesis.reconciliation.answers import factor_sentences

N_ITEMS, PEOPLE = 300, ["a", "b", "c", "d"]
#: How much noise each layer adds to the signal. The third block is best.
NOISE_BY_LAYER = [3.0, 2.0, 1.0, 0.3, 1.0, 1.5]
STRENGTHS = {"first": 1.0, "second": 0.8, "third": 0.9, "silent": 0.0}
SPEC = """schema_version: 1
title: Simulated
dataset: {name}
data: {{kind: items, stimuli: stimuli.csv, participants: [a, b, c, d],
       responses: "{{participant}}.csv"}}
features:
  one: {{kind: precomputed, layers: [0, 1, 2, 3, 4, 5], values: "one{{layer}}.csv"}}
  two: {{kind: precomputed, layers: [0, 1, 2, 3, 4, 5], values: "two{{layer}}.csv"}}
contrasts:
  - {{kind: interior_vs_last, of: [one, two], hypothesis: H1}}
  - {{kind: interior_vs_first, of: [one, two], hypothesis: H1}}
  - {{kind: pair, of: one, over: two, estimand: twins, hypothesis: H2}}
  - {{kind: pair, of: one, over: two, estimand: unwanted, hypothesis: H2, pool: false}}
  - {{kind: pair, of: one, over: two, estimand: shallow, depth: 0.2}}
  - {{kind: peak_depth, of: [one], hypothesis: H1}}
"""
SETTINGS = """hypotheses:
  H1: {name: interior, statement: Inside is best., smallest_effect: 5,
       needs: [interior_vs_last, interior_vs_first]}
  H2: {name: twins, statement: One beats two., smallest_effect: 20, needs: [twins]}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = init_review(tmp_path_factory.mktemp("rules") / "review")
    settings = root / "studies/review.yaml"
    text = settings.read_text()
    text = text[: text.index("hypotheses:")] + SETTINGS + text[text.index("# Positive") :]
    ratios = ("interior_vs_last", "interior_vs_first", "twins", "unwanted", "shallow")
    estimands = "".join(f"  {name}: {{label: {name}, scale: log_ratio}}\n" for name in ratios)
    estimands += "  peak_depth: {label: depth, scale: descriptive}\n"
    settings.write_text(text.replace("\nestimands:\n", f"\nestimands:\n{estimands}"))
    rng, ids = np.random.default_rng(0), pd.Index([f"s{n}" for n in range(N_ITEMS)], name="id")
    for name, strength in STRENGTHS.items():
        own, signal = root / "replications" / name, rng.normal(size=(N_ITEMS, 3))
        own.mkdir(parents=True)
        texts = [f"item {n} " + "word " * rng.integers(9) for n in range(N_ITEMS)]
        pd.DataFrame({"text": texts}, ids).to_csv(own / "stimuli.csv")
        tables = {who: strength * signal + rng.normal(size=signal.shape) for who in PEOPLE}
        for layer, noise in enumerate(NOISE_BY_LAYER):
            for model in ("one", "two"):
                tables[f"{model}{layer}"] = signal + noise * rng.normal(size=signal.shape)
        for stem, values in tables.items():
            pd.DataFrame(values, ids).add_prefix("v").to_csv(own / f"{stem}.csv")
        (own / "spec.yaml").write_text(SPEC.format(name=name))
        replicate(load_review(root), name, device="cpu")
    return root


@pytest.fixture(scope="module")
def found(folder):
    return reconcile(load_review(folder))


def by_fold(folder, name, model, layer):
    """Read (n_folds, n_participants) from the stored file, with none of our code."""
    table = pd.read_csv(folder / "replications" / name / "replicates.csv.gz", dtype={"layer": str})
    rows = table[(table["model"] == model) & (table["layer"] == layer)]
    return rows[rows["region"] == rows["region"].iloc[0]].filter(like="#").to_numpy().T


def corrected_se(folds):
    return np.sqrt((1 / 10 + 1 / 9) * folds.var(ddof=1))


def test_a_dataset_enters_by_its_signal_and_one_without_decides_nothing(folder, found):
    tests = found.only("H1").signal.set_index("dataset")
    assert tests["signal"].to_dict() == dict.fromkeys(STRENGTHS, "passed") | {"silent": "failed"}
    models = np.mean([by_fold(folder, "silent", m, "selected") for m in ("one", "two")], axis=0)
    gain = (models - by_fold(folder, "silent", "confounds", "selected")).mean(axis=1)
    expected = stats.t.sf(gain.mean() / corrected_se(gain), 9)
    assert tests.loc["silent", "baseline_p"] == pytest.approx(expected)
    for table in (
        found.datasets.query("dataset == 'silent'"),
        found.reruns.query("replication == 'silent'"),
    ):
        assert set(table["outcome"]) == {"uninformative"}
    assert set(found.members["member"]) == {"first", "second", "third"}
    assert "uninformative on 1 of 4 datasets" in found.conclusions[0].headline


def test_effects_on_one_dataset_are_averaged_within_folds(folder, found):
    gaps = [
        by_fold(folder, "first", model, "selected interior") - by_fold(folder, "first", model, "5")
        for model in ("one", "two")
    ]
    folds = np.mean(gaps, axis=(0, 2))
    half = stats.t.ppf(0.975, 9) * corrected_se(folds)
    where = "estimand == 'interior_vs_last' and dataset == 'first'"
    (row,) = found.datasets.query(where).itertuples()
    assert (row.these_difference_ci_low, row.these_difference_ci_high) == pytest.approx(
        (folds.mean() - half, folds.mean() + half)
    )
    each = found.reruns.query("estimand == 'interior_vs_last' and replication == 'first'")
    assert row.se < 0.9 * each["se"].mean()
    assert row.value == pytest.approx(each["value"].mean(), abs=1e-6)
    own = found.participants.query(where).set_index("participant")["difference_value"]
    assert own.to_dict() == pytest.approx(
        dict(zip(PEOPLE, np.mean(gaps, axis=(0, 1)), strict=True))
    )


def test_a_pool_shows_its_weights_its_people_and_each_member_left_out(found):
    (pool,) = found.pooled.query("estimand == 'interior_vs_last'").itertuples()
    members = found.members.query("estimand == 'interior_vs_last'")
    assert (pool.participants, members["weight"].sum()) == (12, pytest.approx(100))
    assert pool.value == pytest.approx(members["weight"] @ members["value"] / 100)
    for member in members.itertuples():
        rest = members["value"].drop(member.Index)
        assert rest.min() < member.without_value < rest.max()


def test_direction_and_size_are_judged_apart(found):
    pools = found.pooled.set_index("estimand")
    assert tuple(pools.loc["interior_vs_first", ["outcome", "size"]]) == (
        "supports",
        "large enough to matter",
    )
    assert tuple(pools.loc["twins", ["outcome", "size"]]) == ("inconclusive", "too small to matter")
    assert found.conclusions[1].headline.endswith("too small to matter when pooled")


@pytest.mark.parametrize(
    ("low", "high", "size"),
    [
        (0.001, 0.048, "too small to matter"),
        (-0.051, 0.0, "too small to matter"),
        (0.0, 0.049, "unsettled"),
        (0.049, 0.3, "large enough to matter"),
        (-0.3, -0.052, "large enough to matter"),
        (-0.3, 0.3, "unsettled"),
    ],
)
def test_five_percent_is_taken_up_and_down(low, high, size):
    assert outcomes.size(low, high, 5) == size


def test_an_effect_that_is_descriptive_or_kept_out_of_pools_is_a_check(found):
    assert set(found.checks["estimand"]) == {"unwanted", "peak_depth"}
    assert not {"unwanted", "peak_depth"} & set(found.pooled["estimand"])
    assert found.checks.query("estimand == 'peak_depth'")["outcome"].isna().all()


def test_a_dataset_without_a_baseline_is_not_said_to_have_beaten_one(folder, tmp_path):
    root = shutil.copytree(folder, tmp_path / "copy")
    with (root / "replications/first/spec.yaml").open("a") as spec:
        spec.write("controls: false\n")
    replicate(load_review(root), "first", device="cpu")
    found = reconcile(load_review(root))
    assert set(found.signal.query("dataset == 'first'")["signal"]) == {"no baseline"}
    assert any(own.endswith("none was run: first.") for own in found.conclusions[0].reruns)


def test_the_peak_and_a_contrast_at_one_depth(folder):
    assert check_review(folder) == []
    effects = {e.estimand: e for e in load_review(folder).replications["first"].result.effects}
    assert (effects["peak_depth"].value, effects["peak_depth"].ci) == (0.6, (0.5, 0.7))
    gap = by_fold(folder, "first", "one", "1") - by_fold(folder, "first", "two", "1")
    assert effects["shallow"].difference.value == pytest.approx(gap.mean(), abs=1e-6)
    assert effects["shallow"].label == "one over two at depth 0.2"


def test_choosing_an_interior_layer_gains_nothing_from_noise(folder):
    chosen, best = [], []
    for model in ("one", "two"):
        chosen.append(by_fold(folder, "silent", model, "selected interior"))
        layers = np.stack([by_fold(folder, "silent", model, layer) for layer in "234"])
        assert np.isclose(layers, chosen[-1]).all(axis=2).any(axis=0).all()
        best.append(layers.mean(axis=2).max(axis=0))
    assert np.mean(chosen) < np.mean(best) - 0.01


def test_the_set_of_best_layers_covers_on_a_flat_curve():
    rng = np.random.default_rng(0)

    def curve():
        noise = rng.normal(size=(7, 10, 1)) + rng.normal(size=(7, 1, 1)) / 3
        return {layer: Score.of(own, "folds") for layer, own in enumerate(noise)}

    assert np.mean([3 in layers_as_good_as_the_best(curve()) for _ in range(300)]) >= 0.93


def test_several_twins_are_subtracted_as_their_mean():
    def curve(value):
        return Curve({0: Score.printed(value)}, Score.printed(2 * value))

    gain = curve(0.5).less([curve(0.1), curve(0.3)])
    assert (gain.layers[0].value, gain.best().value) == pytest.approx((0.3, 0.6))


def test_bayes_factors_and_every_table_reach_the_user(folder, cli, monkeypatch, tmp_path):
    monkeypatch.chdir(folder)
    rows = json.loads(cli("reconcile", "--full", "--format", "json").out)["bayes_factors"]
    assert {row["dataset"] for row in rows} == {"first", "second", "third"}
    assert all(row["bayes_factor"] > 3 for row in rows if row["estimand"] == "interior_vs_first")
    cli("report", "--out", tmp_path)
    for text in (cli("reconcile", "--full").out, (tmp_path / "README.md").read_text()):
        for title in ("has signal", "own effect", "does to its pool", "Bayes factors over"):
            assert title in text


def test_text_leads_in_the_bundled_review_and_the_rest_stand_beside_it(bundled):
    found = reconcile(bundled)
    beside = set(found.datasets.query("modality != 'text'")["dataset"])
    assert beside == {"algonauts92", "kriegeskorte92", "natural-sounds"}
    assert not beside & set(found.members["member"])
    assert not any(name in own.headline for name in beside for own in found.conclusions)


PREDICTIONS = """purpose: confirmation
predictions:
  - {hypothesis: H1, estimand: interior_vs_last, above: 5, participants: recorded}
  - {hypothesis: H1, estimand: interior_vs_first, below: 0}
  - {hypothesis: H2, estimand: twins, above: -20, below: 20}
  - {hypothesis: H2, estimand: twins, above: -0.001, below: 0.001}
"""


@pytest.fixture
def confirming(folder, tmp_path):
    root = shutil.copytree(folder, tmp_path / "copy")
    for name in ("first", "silent"):
        with (root / "replications" / name / "spec.yaml").open("a") as spec:
            spec.write(PREDICTIONS)
        replicate(load_review(root), name, device="cpu")
    return root


def test_predictions_are_judged_by_their_intervals_and_enter_no_pool(confirming, found):
    now = reconcile(load_review(confirming))
    by_run = now.confirmations.groupby("replication")["outcome"].agg(list)
    assert by_run["first"] == ["confirmed", "refuted", "confirmed", "undecided"]
    assert by_run["silent"] == ["uninformative"] * 4
    assert set(now.members["member"]) == {"second", "third"}
    as_evidence = found.datasets.query("dataset == 'first'").set_index("estimand")
    for_recorded, for_new = now.confirmations.iloc[0], now.confirmations.iloc[1]
    assert for_recorded["ci_low"] == as_evidence.loc["interior_vs_last", "these_ci_low"]
    assert for_new["ci_low"] == as_evidence.loc["interior_vs_first", "ci_low"]


@pytest.mark.parametrize(
    ("old", "new"), [("below: 0}", "above: 0}"), ("first, of: [one, two]", "first, of: [two]")]
)
def test_a_confirmation_cannot_be_reworded_after_its_run(confirming, old, new):
    spec = confirming / "replications/first/spec.yaml"
    spec.write_text(spec.read_text().replace(old, new))
    rows = reconcile(load_review(confirming)).confirmations.query("replication == 'first'")
    assert set(rows["outcome"]) == {"stale"} and rows["value"].isna().all()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("purpose: confirmation\n", "", "go together"),
        (", below: 0}", "}", "needs a bound"),
        ("above: -20, below: 20", "above: 20, below: -20", "Swap or widen"),
        ("estimand: twins, above: -20", "estimand: unwanted, above: -20", "no contrast gives"),
        ("above: 5,", "above: 5, variant: other,", "not under 'variants'"),
    ],
)
def test_a_prediction_that_could_not_be_judged_is_refused(folder, tmp_path, old, new, words):
    root = shutil.copytree(folder, tmp_path / "copy")
    with (root / "replications/first/spec.yaml").open("a") as spec:
        spec.write(PREDICTIONS.replace(old, new))
    assert words in " ".join(map(str, check_review(root)))


def test_a_models_twins_come_from_successive_seeds():
    models = {name: {"kind": "text", "model": name} for name in ("three", "none", "usual")}
    models["three"]["twins"], models["none"]["twins"] = 3, 0
    named = {"named": {"kind": "untrained", "of": "three", "seed": 8}}
    spec = Spec(schema_version=1, title="Twins", dataset="alice", features=models | named, seed=7)
    spec = spec.with_controls()
    seeds = {name: [spec.features[own].seed for own in spec.twins_of(name)] for name in models}
    assert seeds == {"three": [8, None, 9], "none": [], "usual": [None]}
    assert spec.with_controls() == spec


def test_features_from_files_keep_their_test_of_signal_when_given_a_modality(folder, tmp_path):
    root = shutil.copytree(folder, tmp_path / "copy")
    with (root / "replications/silent/spec.yaml").open("a") as spec:
        spec.write("modality: text\n")
    rows = reconcile(load_review(root)).datasets.query("dataset == 'silent'")
    assert set(zip(rows["modality"], rows["outcome"], strict=True)) == {("text", "uninformative")}


def test_a_protocols_change_is_tested_within_folds_and_a_flip_is_named(folder, tmp_path):
    root = shutil.copytree(folder, tmp_path / "copy")
    for name in ("first", "silent"):
        with (root / "replications" / name / "spec.yaml").open("a") as spec:
            spec.write("variants: {narrow: {width: 1}}\n")
        replicate(load_review(root), name, device="cpu")
    found = reconcile(load_review(root))
    assert set(found.factors["dataset"]) == {"first"}
    (row,) = found.factors.query("estimand == 'twins'").itertuples()
    table = pd.read_csv(root / "replications/first/replicates.csv.gz", dtype={"layer": str})
    table = table[(table["layer"] == "selected") & (table["region"] == table["region"].iloc[0])]
    means = table.set_index(["variant", "model"]).filter(like="#").mean(axis=1)
    logs = np.log(means.groupby(["variant", "model"]).mean().drop("confounds", level="model"))
    before, after = (logs[own, "one"] - logs[own, "two"] for own in ("primary", "narrow"))
    assert (row.factor, row.before, row.after) == ("width 1", *map(pytest.approx, (before, after)))
    assert row.value == pytest.approx(after - before) and row.ci_low < row.value < row.ci_high
    assert "No other protocol changes a dataset's outcome." in found.conclusions[0].reruns
    flipped = found.factors.assign(outcome_after="opposes", finding="lowers it")
    assert list(factor_sentences(["twins"], flipped)) == [
        "Protocols that change a dataset's outcome: on first, 'width 1' turns twins from"
        " inconclusive to opposed. The effect itself clearly changes in 1 of these."
    ]


def test_the_answer_gives_percentages_cohorts_and_people(found):
    (pool,) = found.pooled.query("estimand == 'twins'").itertuples()
    value, low, high = (f"{np.expm1(own):+.1%}" for own in (pool.value, pool.ci_low, pool.ci_high))
    expected = f"Twins: {value} ({low} to {high}) over 3 cohorts of 12 people in all."
    assert found.conclusions[1].size == expected

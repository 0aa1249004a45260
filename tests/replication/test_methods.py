"""Each further method through a whole run. Models are tiny and random, and data are simulated."""

import hashlib
import json
import shutil
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
import torch
from pydantic import ValidationError
from tiny_models import sentences

from litreview.alignment import unbiased_cka
from litreview.datasets import Dataset, Items, Stories
from litreview.datasets.dataset import word_dataset
from litreview.errors import LitreviewError
from litreview.experiments import Spec
from litreview.features import Readout, TextModel, resolve_model, word_surprisals
from litreview.records import load_review
from litreview.records.yaml_file import read_yaml, to_yaml
from litreview.replication import replicate, run_spec
from litreview.replication.measures import encoding
from litreview.replication.resolving import with_models
from litreview.synthesis import rerun_effects

pytestmark = pytest.mark.filterwarnings("ignore::pandas.errors.PerformanceWarning")

TEXTS = list(dict.fromkeys(sentences(140)))[:120]
QUICK = {"folds": 4, "alphas": {"count": 4}}


def spec_of(model, features=None, protocol=None, **fields):
    return Spec(
        schema_version=1,
        title="A test",
        dataset="simulated",
        features={"m": {"kind": "text", "model": model}} | (features or {}),
        protocol=({} if "kind" in fields.get("measure", {}) else QUICK) | (protocol or {}),
        **{"purpose": "exploration", "controls": False} | fields,
    )


def items(responses):
    targets = np.arange(responses.shape[1])
    stimuli = Items("text", TEXTS, TEXTS)
    return Dataset(stimuli, responses.astype(np.float32), targets % 2, {"all": targets})


def layer_of(model, layer, pooling="last"):
    readout = Readout(layer, pooling)
    return TextModel(resolve_model(model)).items(TEXTS, [readout])[readout]


def words(responses=None, **options):
    table = pd.Series(TEXTS[:40]).str.split().explode().reset_index(name="word")
    noise = np.random.default_rng(0).normal(size=len(table))
    times = pd.DataFrame({"time": noise if responses is None else responses(table) + noise})
    return word_dataset(table["word"], table["index"], times, **options)


def scores_of(spec, data):
    result, scores = run_spec(spec, data)
    assert (result.failures, result.warnings) == ({}, [])
    return result, scores.fillna({"layer": ""}).set_index(["variant", "model", "layer", "region"])


def pair(of, over, **fields):
    return {"kind": "pair", "of": of, "over": over, "estimand": "source_vs_control"} | fields


@pytest.mark.parametrize("kind", ["cka", "mutual_knn"])
def test_agreement_with_responses_finds_the_planted_layer(tiny, kind, device):
    planted = layer_of(tiny("gpt2"), 2)
    spec = spec_of(tiny("gpt2"), measure={"kind": kind}, protocol={"standardise": False})
    data = replace(items(np.hstack([planted, planted])), participants=np.arange(64) // 32)
    scores = (
        run_spec(spec, data, device=device)[1].query("model == 'm'").set_index("layer")["score"]
    )
    assert scores[["2", "selected"]].tolist() == pytest.approx([1, 1], abs=1e-4)
    assert scores[["0", "1", "3"]].max() < 0.97
    if kind == "cka":
        first = torch.tensor(layer_of(tiny("gpt2"), 1))
        assert scores["1"] == pytest.approx(unbiased_cka(first, torch.tensor(planted)), abs=1e-5)


def test_models_are_compared_at_their_best_pair_of_layers(tiny):
    features = {
        "same": {"kind": "text", "model": tiny("gpt2"), "scored": False},
        "other": {"kind": "text", "model": tiny("bert"), "scored": False},
        "wide": {"kind": "text", "model": tiny("gpt2-wide")},
    }
    slope = {"kind": "per_tenfold_parameters", "family": "f", "of": ["m", "wide"]}
    spec = spec_of(
        tiny("gpt2"),
        features,
        measure={"kind": "cka", "against": ["same", "other"]},
        contrasts=[slope | {"each_against": ["same", "other"]}],
    )
    result, table = scores_of(spec, items(np.zeros((120, 1))))
    scores = table["score"]["primary"]
    assert scores["m"].xs("same", level="region").tolist() == pytest.approx([1] * 5)
    decades = np.log10(result.models["wide"].parameters / result.models["m"].parameters)
    expected = (scores["wide", "selected", "other"] - 1) / decades
    assert result.effects[0].difference.value == pytest.approx(expected, abs=1e-5)


def test_geometry_stands_beside_the_score_at_its_peak(tiny, device):
    spec = spec_of(
        tiny("gpt2"),
        protocol={"pooling": "mean"},
        variants={"shape": {"measure": {"kind": "geometry"}}},
        contrasts=[{"kind": "at_geometry_peak", "of": "m"}],
        controls=True,
    )
    result, table = run_spec(spec, items(layer_of(tiny("gpt2"), 2, "mean")[:, :4]), device=device)
    scores = table.query("model == 'm'").set_index(["variant", "region", "layer"])["score"]
    assert len(result.effects) == 7
    peak = scores["shape", "curvature"].drop("0").idxmin()
    (effect,) = (effect for effect in result.effects if "curvature" in effect.label)
    assert effect.label == f"m, layer {peak}, where curvature is lowest"
    expected = scores["primary", "all", peak] - scores["primary", "all", "selected"]
    assert effect.difference.value == pytest.approx(expected, abs=1e-5)
    assert "selected" not in scores["shape"].index.get_level_values("layer")


def test_tuning_never_sees_a_test_response(tiny):
    features = {"tuned": {"kind": "brain_tuned", "of": "m", "epochs": 10, "learning_rate": 3e-3}}
    spec = spec_of(tiny("gpt2"), features, protocol={"depths": 2, "folds": 6})
    _, table = scores_of(spec, items(np.random.default_rng(0).normal(size=(120, 4))))
    scores = table["score"]["primary"]
    assert abs(scores["tuned", "3", "all"]) < 0.15
    assert scores["tuned", "3", "all"] != scores["m", "3", "all"]


def test_units_scrambling_and_residuals_change_what_they_should(tiny):
    features = {
        "units": {"kind": "units", "of": "m", "share": 0.1},
        "others": {"kind": "units", "of": "m", "share": 0.1, "random_draw": 1},
        "ablated": {"kind": "ablated", "of": "units"},
        "scrambled": {"kind": "scrambled", "of": "m"},
        "static": {"kind": "static", "of": "m"},
        "residual": {"kind": "residual", "of": "m", "remove": "static"},
        "control": {"kind": "residual", "of": "m", "remove": "static", "permuted": True},
    }
    spec = spec_of(tiny("llama"), features, protocol={"pooling": "mean"})
    _, table = scores_of(spec, items(layer_of(tiny("llama"), 0, "mean")[:, :2]))
    scores = table["score"]["primary"].droplevel("region")
    assert scores["ablated", "0"] == scores["m", "0"] > 0.99
    assert scores["ablated", "1"] != scores["m", "1"] != scores["scrambled", "1"]
    assert scores["units", "0"] != scores["others", "0"]
    assert scores["residual", "2"] < 0.2 < scores["control", "2"]


def test_surprisal_predicts_times_that_were_made_from_it(tiny):
    model = TextModel(resolve_model(tiny("gpt2")), head=True)
    surprisals = word_surprisals(model, [text.split() for text in TEXTS[:40]])
    features = {
        "surprisal": {"kind": "surprisal", "of": "m"},
        "attention": {"kind": "attention", "of": "m", "window": 3},
        "attribution": {"kind": "attribution", "of": "m", "window": 3},
        "length": {"kind": "confounds", "use": ["characters", "frequency"]},
        "both": {"kind": "banded", "of": ["surprisal", "length"], "candidates": 3},
    }
    spec = spec_of(tiny("gpt2"), features, contrasts=[pair("both", "length")])
    result, table = scores_of(spec, words(lambda _: 10 * surprisals))
    assert table["score"]["primary", "surprisal", "0", "time"] > 0.99
    assert result.effects[0].difference.ci[0] > 0
    assert result.data.behavioural


def test_a_cue_is_read_first_and_gives_no_rows(tiny):
    features = {
        "cued": {"kind": "cued", "of": "m"},
        "miscued": {"kind": "cued", "of": "m", "mismatched": True},
        "own": {"kind": "surprisal", "of": "cued"},
        "other": {"kind": "surprisal", "of": "miscued"},
        "gain": {"kind": "difference", "of": "other", "less": "own"},
        "people": {"kind": "responses", "region": "time"},
    }
    cues = {str(number): TEXTS[60 + number] for number in range(40)}
    data = words(cues=cues)
    _, table = scores_of(spec_of(tiny("gpt2"), features, measure={"kind": "mean"}), data)
    model, means = TextModel(resolve_model(tiny("gpt2")), head=True), []
    for shift in (0, 1):
        each = [
            word_surprisals(model, [f"{cues[str((n + shift) % 40)]} {text}".split()])[
                -len(text.split()) :
            ]
            for n, text in enumerate(TEXTS[:40])
        ]
        means.append(np.concatenate(each).mean())
    expected = [*means, means[1] - means[0], data.responses.mean()]
    assert table["score"].tolist() == pytest.approx(expected, abs=1e-4)


def test_a_published_split_fits_each_subset_apart(tiny):
    data = words(lambda t: np.where(t["index"] < 20, 50, -50) * t["word"].str.len())
    passages = data.stimuli.runs
    subsets = {"a": np.flatnonzero(passages < 20), "b": np.flatnonzero(passages >= 20)}
    data = replace(data, subsets=subsets, held_out=np.flatnonzero(passages % 4 == 0))
    spec = spec_of(
        tiny("bert"),
        {"length": {"kind": "confounds", "use": "characters"}},
        protocol={"split": "published", "alphas": {"low": 1e-6, "count": 1}},
        measure={"metric": "mae"},
        contrasts=[pair("m", "length", regions=["time", "time, b"])],
    )
    result, table = scores_of(spec, data)
    lengths = np.array([len(word) for story in data.stimuli.stories for word in story.words])
    train, test = (
        np.setdiff1d(subsets["b"], data.held_out),
        np.intersect1d(subsets["b"], data.held_out),
    )
    line = np.polyfit(lengths[train], data.responses[train, 0], 1)
    expected = np.abs(np.polyval(line, lengths[test]) - data.responses[test, 0]).mean()
    scores = table["score"]["primary", "length", "0"]
    assert scores["time, b"] == pytest.approx(expected, abs=1e-3)
    assert scores["time"] == pytest.approx(scores[["time, a", "time, b"]].mean())
    assert [effect.difference.df for effect in result.effects] == [9, 4]


def test_a_labelled_table_is_probed_and_never_pooled_with_the_brain(tiny, write_spec):
    table = pd.DataFrame({"id": range(120), "text": TEXTS})
    table["ending"] = np.where(table["text"].str.endswith(("cat", "dog", "mat")), "noun", "other")
    table["chance"] = np.random.default_rng(0).choice([1, 2, 3], 120, p=[0.7, 0.2, 0.1])
    table.to_csv(write_spec.folder / "labels.csv", index=False)
    fields = {
        "data": {"kind": "labels", "stimuli": "labels.csv", "labels": ["ending", "chance"]},
        "features": {"m": {"kind": "text", "model": tiny("llama")}},
        "protocol": QUICK,
    }
    write_spec(**fields, purpose="exploration", measure={"metric": "accuracy"})
    run = replicate(load_review(), "mine")
    assert "so chance is 0.33" in run.result.data.description
    scores = run.scores.query("model == 'm' and layer == '0'")
    assert scores["score"].tolist() == pytest.approx([1, 1 / 3], abs=0.15)
    write_spec(**fields)
    with pytest.raises(LitreviewError, match="'ending' holds classes"):
        replicate(load_review(), "mine")
    fields["data"]["labels"] = "chance"
    write_spec(**fields, contrasts=[{"kind": "middle_vs_last", "of": "m", "hypothesis": "H1"}])
    replicate(load_review(), "mine")
    assert rerun_effects(load_review())["counted"].tolist() == [False]


@pytest.mark.parametrize(
    ("features", "fields", "message"),
    [
        ({"a": {"kind": "residual", "of": "a", "remove": "m"}}, {}, "made of itself"),
        ({"a": {"kind": "ablated", "of": "m"}}, {}, "takes a source of the kind units"),
        ({"a": {"kind": "banded", "of": ["m", "mm"]}}, {}, "not under 'features'"),
        ({"a": {"kind": "responses", "region": "all"}}, {}, "scored on themselves"),
        ({}, {"measure": {"metric": "mae"}, "protocol": {"score": "pooled"}}, "no difference"),
        ({}, {"variants": {"v": {"measure": {"kind": "cka"}, "gap": 9}}}, "no difference"),
        (
            {"c": {"kind": "confounds"}, "b": {"kind": "banded", "of": ["m", "c"]}},
            {"protocol": {"remove_confounds": True}},
            "erase a band",
        ),
        ({}, {"measure": {"kind": "cka"}, "purpose": "evidence"}, "scale of r"),
        ({}, {"contrasts": [{"kind": "at_geometry_peak", "of": "m"}]}, "needs a variant"),
        (
            {"a": {"kind": "static", "of": "m"}, "b": {"kind": "untrained", "of": "m"}},
            {
                "measure": {"metric": "r2"},
                "contrasts": [{"kind": "variance_partition", "of": ["m", "a"], "joint": "b"}],
            },
            "must be a banded source",
        ),
    ],
)
def test_a_spec_that_makes_no_sense_is_refused(features, fields, message):
    with pytest.raises(ValidationError, match=message):
        spec_of("any", features, **fields)


def test_measures_of_separate_stimuli_refuse_running_text():
    with pytest.raises(LitreviewError, match="needs separate stimuli"):
        run_spec(spec_of("any", measure={"kind": "cka"}), words())


def test_a_variant_that_changes_only_the_metric_fits_nothing_again(tiny, cold_cache, monkeypatch):
    model = tiny("gpt2")
    data = items(layer_of(model, 2)[:, :4] + np.random.default_rng(0).normal(size=(120, 4)) / 50)
    _, apart = run_spec(spec_of(model, measure={"metric": "r2"}), data)
    shutil.rmtree(cold_cache)
    fitting = Mock(wraps=encoding.predict_held_out)
    monkeypatch.setattr(encoding, "predict_held_out", fitting)
    variants = {"r2": {"measure": {"metric": "r2"}}, "raw": {"standardise": False}}
    _, together = run_spec(spec_of(model, variants=variants), data)
    assert fitting.call_count == 2 * 4  # Four layers, standardised and raw.
    by_variant = dict(list(together.query("model == 'm'").groupby("variant")["score"]))
    np.testing.assert_allclose(by_variant["r2"], apart.query("model == 'm'")["score"], atol=1e-6)
    assert not np.allclose(by_variant["raw"], by_variant["primary"], atol=1e-3)


def test_every_bundled_spec_takes_other_models(bundled):
    for name, replication in bundled.replications.items():
        spec = replication.spec
        for models in (["x/one"], ["x/one", "x/two"]) if spec.models else ():
            recast = Spec.model_validate(with_models(spec, models).model_dump())
            assert {"one", *recast.measure.against} <= recast.features.keys(), name
    recast = with_models(bundled.replications["beyond-simple-features"].spec, ["x/one"])
    assert recast.contrasts[2].inputs == ["one", "one-simple", "one-joint"]


def test_a_variant_changes_only_what_it_lists_of_the_measure():
    variants = {"few": {"measure": {"neighbours": 5}}, "other": {"measure": {"kind": "cka"}}}
    measures = spec_of("any", measure={"kind": "mutual_knn"}, variants=variants).measures
    assert [(m.kind, m.neighbours) for m in measures.values()] == [
        ("mutual_knn", 10),
        ("mutual_knn", 5),
        ("cka", 10),
    ]


def test_scores_do_not_depend_on_the_order_of_sources(tiny, cold_cache):
    features = {"c": {"kind": "confounds"}, "other": {"kind": "text", "model": tiny("bert")}}
    measure, found = {"kind": "cka", "against": "other"}, []
    spec = spec_of(tiny("gpt2"), features, {"remove_confounds": True}, measure=measure)
    for order in (["c", "m", "other"], ["m", "other", "c"]):
        ordered = spec.model_copy(update={"features": {n: spec.features[n] for n in order}})
        found.append(scores_of(ordered, items(np.zeros((120, 1))))[1].sort_index())
        shutil.rmtree(cold_cache)
    pd.testing.assert_frame_equal(*found)


def test_a_contrast_that_cannot_be_taken_is_named_and_the_rest_go_on(tiny):
    features = {
        "static": {"kind": "static", "of": "m"},
        "both": {"kind": "banded", "of": ["m", "static"], "candidates": 2},
    }
    spec = spec_of(
        tiny("gpt2"),
        features,
        {"depths": 2},
        variants={"shape": {"measure": {"kind": "geometry"}}},
        contrasts=[pair("both", "m"), pair("both", "m", regions="curvature")],
    )
    result, _ = run_spec(spec, items(layer_of(tiny("gpt2"), 2)[:, :2]))
    assert (result.complete, len(result.effects)) == (True, 1)
    assert result.skipped == ["No pair for both, m: no protocol gives those scores."]


def test_the_mean_of_timed_words_is_refused():
    data = words()
    timed = replace(data, stimuli=Stories(data.stimuli.stories, 2.0, (1,)))
    with pytest.raises(LitreviewError, match="rows that are words or stimuli"):
        run_spec(spec_of("any", measure={"kind": "mean"}), timed)


def test_a_written_spec_reads_back_the_same(bundled, tmp_path):
    protocol, back = {"width": 5, "standardise": False}, {"width": None, "standardise": True}
    specs = [run.spec for run in bundled.replications.values()]
    for spec in (spec_of("any", protocol=protocol, variants={"back": back}), *specs):
        (tmp_path / "spec.yaml").write_text(to_yaml(spec))
        assert read_yaml(tmp_path / "spec.yaml").validate(Spec).digest() == spec.digest()


def test_a_digest_holds_only_what_the_spec_chooses():
    # Were it to change with the schema, every stored result would turn stale.
    chosen = {"dataset": "alice", "features": {"m": {"kind": "text", "model": "any/model"}}}
    spec = Spec.model_validate({"schema_version": 1, "title": "Any", "variants": {}} | chosen)
    hashed = json.dumps({"schema_version": 1} | chosen, sort_keys=True)
    assert spec.digest() == hashlib.sha256(hashed.encode()).hexdigest()

"""When a result is stale, outdated or not checked. Data and models are simulated."""

import shutil

import pytest
import torch
from PIL import Image
from safetensors.torch import load_file, save_file

from litreview import synthesis
from litreview.experiments import Protocol, Spec, engine
from litreview.experiments.result import ResultRecord
from litreview.records import check_review, load_review
from litreview.replication import replicate


def standing(name="own"):
    return load_review().replications[name].standing


def counted():
    return synthesis.rerun_effects(load_review())["counted"].all()


def test_line_ends_change_nothing(either):
    before = {name: standing(name) for name in ("own", "pictures", "theirs")}
    for path in (*either.glob("*/*.csv"), *either.glob("*/*.yaml")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert {name: standing(name) for name in before} == before
    assert all(own.counts for own in before.values()) and check_review() == []


def test_a_replaced_image_is_stale(either):
    Image.new("RGB", (8, 8), "red").save(either / "pictures/images/3.png")
    assert standing("pictures").status == "stale"
    assert standing("pictures").because == "the content of the image files has changed"


def test_a_changed_number_or_setting_is_stale(either, edit):
    edit(either / "theirs/table.csv", "0.", "0.0")
    edit(either / "own/spec.yaml", "{folds: 4}", "{folds: 5}")
    assert standing("theirs").status == standing().status == "stale" and not counted()
    assert "protocol.folds was 4 and is 5" in standing().because


def test_a_setting_that_is_taken_out_is_stale(either, edit):
    edit(either / "own/spec.yaml", "protocol: {folds: 4}\n", "")
    assert standing().status == "stale"


def test_an_absent_input_is_counted_and_not_checked(own):
    (own / "a.csv").unlink()
    assert standing().status == "not checked" and "a.csv" in standing().because and counted()
    sentences = synthesis.reconcile(load_review()).only("H4").conclusions[0].reruns
    assert any("own is counted, though not checked: a.csv" in text for text in sentences)


def test_a_models_folder_is_compared_by_its_content(own, tiny, edit):
    model = shutil.copytree(tiny("gpt2"), own / "model")
    edit(
        own / "spec.yaml",
        "features:\n",
        "controls: false\nfeatures:\n  m: {kind: text, model: ./model}\n",
    )
    assert replicate(load_review(), "own", device="cpu").result.complete
    (model / "README.md").write_text("Notes.")
    config = model / "config.json"
    config.write_bytes(config.read_bytes().replace(b"\n", b"\r\n"))
    assert standing().status == "current"
    weights = load_file(model / "model.safetensors")
    save_file({n: torch.zeros_like(w) for n, w in weights.items()}, model / "model.safetensors")
    assert standing().because == "the content of the model ./model has changed"
    (model / "model.safetensors").unlink()
    assert standing().status == "not checked"


@pytest.fixture
def change_default():
    changed = {}

    def rebuild():
        for schema in (Protocol, Spec, ResultRecord):
            schema.model_rebuild(force=True)

    def change(name, value):
        changed[name] = Protocol.model_fields[name].default
        Protocol.model_fields[name].default = value
        rebuild()

    yield change
    for name, value in changed.items():
        Protocol.model_fields[name].default = value
    rebuild()


def test_a_new_default_leaves_a_result_counted_and_outdated(either, change_default):
    change_default("folds", 4)
    change_default("gap", 7)
    assert standing().status == "outdated" and counted() and check_review() == []
    assert "the default of protocol.gap was 5 and is 7" in standing().reasons
    assert not any("folds" in reason for reason in standing().reasons)


def test_a_new_engine_outdates_only_what_it_touches(own, monkeypatch):
    replicate(load_review(), "theirs")
    change = engine.EngineChange(99, "folds are drawn anew", lambda spec: not spec.table)
    monkeypatch.setattr(engine, "ENGINE_CHANGES", [*engine.ENGINE_CHANGES, change])
    assert (standing().status, standing().because) == ("outdated", "now folds are drawn anew")
    assert counted() and standing("theirs").status == "current"

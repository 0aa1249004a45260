"""Own data that once gave a wrong score. All of it is simulated, and the models are tiny."""

import shutil

import numpy as np
import pandas as pd
import pytest
import soundfile
import torch
from PIL import Image
from tiny_models import sentences

from litreview import synthesis
from litreview.errors import LitreviewError, LitreviewWarning
from litreview.records import load_review
from litreview.replication import plan_replication, replicate
from litreview.replication.resolving import load_data

QUICK = {"folds": 4, "alphas": {"count": 4}}
ITEMS = {"kind": "items", "stimuli": "s.csv", "responses": "{participant}.csv"}
CONFOUNDS = {"length": {"kind": "confounds"}}


@pytest.fixture
def write(write_spec):
    def table(name, columns, **options):
        pd.DataFrame(columns).to_csv(write_spec.folder / name, index=False, **options)

    return table


def responses(n_rows, seed=0):
    values = np.random.default_rng(seed).normal(size=(n_rows, 3))
    return pd.DataFrame(values, columns=["v0", "v1", "v2"]).assign(id=range(n_rows))


def loaded():
    replication = load_review().replications["mine"]
    return load_data(replication.spec, replication.folder)


def test_near_copies_of_a_text_share_a_fold_so_noise_scores_nothing(write, write_spec, tiny):
    texts = [f"{text} {n}" for n, text in enumerate(sentences(100))]
    changes = [str.upper, "“{}”".format, "{}.".format, lambda text: text.replace(" ", "  ")]
    copies = [changes[n % 4](text) for n, text in enumerate(texts)]
    write("s.csv", {"id": range(200), "text": texts + copies})
    write("1.csv", pd.concat([responses(100)] * 2).assign(id=range(200)))
    features = {"m": {"kind": "text", "model": tiny("gpt2")}}
    write_spec(data=ITEMS, features=features, controls=False, protocol=QUICK | {"pooling": "mean"})
    assert list(loaded().stimuli.passages) == [*range(100)] * 2
    assert replicate(load_review(), "mine").scores["score"].abs().max() < 0.2


@pytest.mark.parametrize("modality", ["image", "audio"])
def test_files_with_the_same_decoded_content_share_a_fold(write, write_spec, modality):
    rng, folder = np.random.default_rng(0), write_spec.folder
    names = ["a.png", "b.png", "a.bmp"] if modality == "image" else ["a.wav", "b.wav", "a.flac"]
    contents = rng.integers(0, 255, (2, 800, 3), dtype=np.uint8)[[0, 1, 0]]
    for name, content in zip(names, contents, strict=True):
        if modality == "image":
            Image.fromarray(content).save(folder / name)
        else:
            soundfile.write(folder / name, content.ravel().astype(np.int16), 8000)
    write("s.csv", {"id": range(3), modality: names})
    write("1.csv", responses(3))
    write_spec(data=ITEMS, features=CONFOUNDS)
    assert list(loaded().stimuli.passages) == [0, 1, 0]


def test_copies_of_a_passage_of_words_share_a_fold(write, write_spec):
    texts = [f"{text} {n}".split() for n, text in enumerate(sentences(40))]
    times = [np.random.default_rng(n).normal(size=len(own)) for n, own in enumerate(texts)]
    rows = [
        (word.upper() if copy else word, f"p{n}{copy}", time)
        for copy in ("", "b")
        for n in range(40)
        for word, time in zip(texts[n], times[n], strict=True)
    ]
    write("s.csv", pd.DataFrame(rows, columns=["word", "passage", "rt"]))
    write_spec(data={"kind": "labels", "stimuli": "s.csv", "labels": ["rt"]}, features=CONFOUNDS)
    spec = load_review().replications["mine"].spec
    for block in spec.measure.scorer(spec, "primary", loaded(), torch.device("cpu")).folds.blocks:
        first, second = np.split(block, 2)
        assert list(first + len(rows) // 2) == list(second)


def test_a_total_under_labels_is_left_out_and_the_result_says_so(write, write_spec):
    texts = sentences(60)
    times = [len(text) + n % 3 for n, text in enumerate(texts)]
    data = {"kind": "labels", "stimuli": "s.csv", "labels": ["rt"]}
    write_spec(data=data, features=CONFOUNDS, protocol=QUICK)
    write("s.csv", {"text": texts, "rt": times})
    clean = replicate(load_review(), "mine")
    write("s.csv", {"text": [*texts, "Total"], "rt": [*times, sum(times)]})
    with pytest.warns(LitreviewWarning, match="Row 62 of s.csv is left out"):
        run = replicate(load_review(), "mine")
    pd.testing.assert_frame_equal(run.scores, clean.scores)
    assert run.result.warnings == ["Row 62 of s.csv is left out: it is the total of rows above it."]


def test_totals_under_timed_words_and_volumes_and_the_plans_lengths(write, write_spec):
    words = pd.DataFrame({"word": " ".join(sentences(30)).split()[:100]})
    words = words.assign(onset=words.index * 1.5, duration=0.3 + words.index % 4 / 10)
    total = pd.DataFrame({"word": ["Total"], "duration": [words["duration"].sum()]})
    write("a.tsv", pd.concat([words, total]), sep="\t")
    volumes = responses(100).drop(columns="id")
    write("r.csv", pd.concat([volumes, volumes.sum().to_frame().T]))
    data = {"kind": "runs", "runs": ["a"], "words": "a.tsv", "responses": "r.csv", "tr": 1.6}
    write_spec(data=data, features=CONFOUNDS)
    with pytest.warns(LitreviewWarning, match="Row 102 of"):
        plan = plan_replication(load_review(), "mine").set_index("item")
    assert plan.loc["run a", "note"] == (
        "scan 160.0 s (100 volumes of 1.6 s), stimulus 148.8 s; the scan ends 11.2 s after it"
    )


def test_what_is_no_recording_is_refused(write, write_spec):
    write("s.csv", {"id": range(20), "text": sentences(20)})
    write_spec(data=ITEMS | {"participants": ["x", "y"]}, features=CONFOUNDS)
    write("x.csv", responses(20))
    coded = responses(20, 1)
    coded.loc[5, "v1"] = -999
    for table, words in (
        (
            responses(20).iloc[::-1, ::-1].round(6),
            r"x\.csv \(x\) and .*y\.csv \(y\) hold identical values",
        ),
        (coded, r"y\.csv: Row 7, column 'v1': -999 looks like a code for a missing value"),
        (responses(0), r"y\.csv has a header and no rows"),
    ):
        write("y.csv", table)
        with pytest.raises(LitreviewError, match=words):
            loaded()
    np.savez(write_spec.folder / "y.npz", y=coded.drop(columns="id"), ids=coded["id"])
    write_spec(data=ITEMS | {"responses": {"file": "y.npz", "ids": "ids"}}, features=CONFOUNDS)
    with pytest.raises(LitreviewError, match="-999 in row 6, column 2"):
        loaded()


def test_targets_are_the_same_places_only_if_the_spec_says_so(write, write_spec):
    write("s.csv", {"id": range(80), "text": [f"{t} {n}" for n, t in enumerate(sentences(80))]})
    shared = responses(80).set_index("id")
    write("x.csv", shared.reset_index())
    write("y.csv", (shared + 0.1 * responses(80, 1).set_index("id")).iloc[:, ::-1].reset_index())
    for same, method in ((False, "ridge from"), (True, "mean of")):
        data = ITEMS | {"participants": ["x", "y"], "same_targets": same}
        write_spec(data=data, features=CONFOUNDS, protocol=QUICK)
        ceiling = replicate(load_review(), "mine").scores.query("model == 'ceiling'").iloc[0]
        assert (ceiling["kind"], ceiling["score"] > 0.98) == (f"{method} other participants", True)
    write("y.csv", responses(80, 1).drop(columns="v1"))
    with pytest.raises(LitreviewError, match="the same targets in every participant"):
        loaded()


def test_one_model_is_kept_once_and_a_slip_blocks_no_name(real_data, example, cli, tiny, tmp_path):
    def keep(name, *models, status=0):
        named = [word for model in models for word in ("--model", model)]
        return cli("replicate", "bert-tuckute2024", *named, "--as", name, status=status).err

    def h4():
        found = synthesis.reconcile(load_review()).only("H4")
        return found.datasets.query("dataset == 'tuckute2024'"), found.conclusions[0].reruns

    (tmp_path / "empty").mkdir()
    (tmp_path / "empty/config.json").write_text("{}")
    for mistake in (tmp_path / "mistyped", tmp_path / "empty"):
        keep("mine", mistake, status=1)
        assert not (example / "replications/mine").exists()
    keep("mine", tiny("neox"))
    once, _ = h4()
    assert "already kept as 'mine'" in keep("again", tiny("neox"), status=1)
    keep("again", shutil.copytree(tiny("neox"), tmp_path / "renamed"))
    twice, said = h4()
    columns = ["effects", "difference_value", "difference_se"]
    pd.testing.assert_frame_equal(twice[columns], once[columns])
    assert "is in again and mine, and counts once" in " ".join(said)

"""`score` and `leaderboard`, with tiny random models on simulated and on real responses."""

import io
import json
import shutil

import numpy as np
import pandas as pd
import pytest
import torch
from scipy import stats
from tiny_models import sentences

from litreview import features, leaderboard, replication, synthesis
from litreview.datasets import DATASETS
from litreview.errors import LitreviewError, LitreviewWarning
from litreview.experiments import Spec, engine
from litreview.features.cache import digest
from litreview.leaderboard import standard
from litreview.records import load_review
from litreview.replication import score_datasets

pytestmark = pytest.mark.filterwarnings("ignore:.*under the standard protocol")

SPEC = """schema_version: 1
title: Ours
dataset: our-sentences
data: {kind: items, stimuli: stimuli.csv, participants: [ann, bo], responses: "{participant}.csv",
  same_targets: true}
features: {m: {kind: text, model: MODEL}}
protocol: {folds: 5, width: 2, pooling: mean}
"""


@pytest.fixture
def ours(blank, tiny):
    """A review with simulated responses, which follow layer 2 of the tiny GPT-2."""
    folder, rng = blank / "replications" / "ours", np.random.default_rng(0)
    folder.mkdir(parents=True)
    texts = list(dict.fromkeys(sentences(170)))[:150]
    ids = pd.Index([f"s{n}" for n in range(150)], name="id")
    pd.DataFrame({"text": texts}, ids).to_csv(folder / "stimuli.csv")
    signal = stats.zscore(features.extract(tiny("gpt2"), texts)[2][:, :3])
    for who in ("ann", "bo"):
        noisy = signal + 0.5 * rng.normal(size=signal.shape)
        pd.DataFrame(noisy, ids, ["IFG", "STS", "MFG"]).to_csv(folder / f"{who}.csv")
    (folder / "spec.yaml").write_text(SPEC.replace("MODEL", tiny("gpt2")))
    return folder


def scored(cli, model, *options, dataset="ours"):
    return json.loads(cli("score", model, "--dataset", dataset, "-f", "json", *options).out)


def test_a_score_is_that_of_a_replication_with_the_defaults(cli, ours, tiny):
    (row,) = scored(cli, tiny("gpt2"))
    spec = ours / "spec.yaml"
    spec.write_text(spec.read_text().replace(", width: 2, pooling: mean", ""))
    scores = replication.replicate(load_review(), "ours").scores.set_index("model")
    expected = scores.query("layer == 'selected'").loc["m"]
    assert row["score"] == expected["score"]
    assert row["ci"] == [expected["ci_low"], expected["ci_high"]]
    assert (row["baseline"], row["ceiling"]) == tuple(scores.loc[["confounds", "ceiling"], "score"])
    assert row["share_of_ceiling"] == pytest.approx(row["score"] / row["ceiling"])
    wanted = {"dataset": "ours", "model": "gpt2", "best_layer": 2, "layers": 3, "rank": 1, "of": 1}
    wanted |= {"beats_baseline": True, "ceiling_is_lower_bound": True, "above": None}
    wanted |= {"confounds": ["words", "characters", "position"], "protocol": "standard 1"}
    assert {name: row[name] for name in wanted} == wanted
    assert (ours.parents[1] / "leaderboard/gpt2/layers.png").read_bytes().startswith(b"\x89PNG")


def test_ranks_ties_and_paired_differences(cli, ours, tiny):
    for name in ("llama", "gpt2"):
        scored(cli, tiny(name))
    (row,) = scored(cli, tiny("gpt2"), "--dtype", "float16")
    board = leaderboard.leaderboard().set_index("model")
    assert list(board["rank"]) == [1, 2, 3]
    assert board["score"].is_monotonic_decreasing
    assert (row["model"], row["tied_with"], row["of"]) == ("gpt2 (float16)", ["gpt2"], 3)
    assert board.loc["llama", "tied_with"] == []

    curves = {entry.model: entry.curve.best() for entry in leaderboard.stored_entries()}
    paired = curves["llama"].replicates - curves[board.loc["llama", "above"]].replicates
    by_fold = (1 / 5 + 1 / 4) * paired.mean(1).var(ddof=1) * stats.t.ppf(0.975, 4) ** 2
    shared = (1 / 5 + 1 / 4) * max(0, np.cov(paired.T)[0, 1]) * stats.t.ppf(0.975, 4) ** 2
    by_person = paired.mean(0).var(ddof=1) / 2 * stats.t.ppf(0.975, 1) ** 2
    expected = paired.mean() + np.array([-1, 1]) * max(by_fold, shared + by_person) ** 0.5
    np.testing.assert_allclose(board.loc["llama", "above_ci"], expected, atol=1e-7)
    shown = cli("leaderboard").out
    assert all(mark in shown for mark in ("1=", "2=", "marks a tie"))
    assert "3=" not in shown
    flat = pd.read_csv(io.StringIO(cli("leaderboard", "-f", "csv").out))
    assert list(flat["ci_low"]) == pytest.approx([low for low, _ in board["ci"]])


def test_scoring_adds_no_evidence_and_reaches_the_report(cli, example, real_data, tiny, snapshot):
    before, others = synthesis.reconcile(load_review()), snapshot(example / "replications")
    scored(cli, tiny("gpt2"), "--as", "<b>mine</b>", dataset="tuckute2024")
    after = synthesis.reconcile(load_review())
    assert after.conclusions == before.conclusions
    pd.testing.assert_frame_equal(after.reruns, before.reruns)
    assert snapshot(example / "replications") == others
    shutil.rmtree(example / "replications")
    cli("report")
    page = (example / "reports/index.html").read_text()
    assert "&lt;b&gt;mine&lt;/b&gt;" in page
    assert "<b>mine" not in page


def test_other_protocols_and_other_data_are_never_ranked_together(cli, ours, tiny, monkeypatch):
    scored(cli, tiny("gpt2"))
    spec = ours / "spec.yaml"
    spec.write_text(spec.read_text().replace("folds: 5", "folds: 4"))
    assert scored(cli, tiny("llama"))[0]["of"] == 1
    with monkeypatch.context() as patch:
        patch.setattr("litreview.replication.scoring.STANDARD_VERSION", 2)
        assert scored(cli, tiny("neox"))[0]["of"] == 1
    with monkeypatch.context() as patch:
        change = engine.EngineChange(99, "all differs")
        patch.setattr(engine, "ENGINE_CHANGES", [*engine.ENGINE_CHANGES, change])
        assert scored(cli, tiny("bert"))[0]["of"] == 1
        assert leaderboard.leaderboard()["protocol"].str.contains("outdated").sum() == 3
    responses = pd.read_csv(ours / "bo.csv")
    responses.assign(IFG=-responses["IFG"]).to_csv(ours / "bo.csv", index=False)
    assert scored(cli, tiny("roberta"))[0]["of"] == 1
    assert leaderboard.leaderboard()["protocol"].str.contains("have changed since").sum() == 4


def test_a_replication_under_the_standard_protocol_is_ranked_too(cli, blank, real_data, tiny):
    for name, protocol in (("llama", "{}"), ("neox", "{width: 8}")):
        (blank / "replications" / name).mkdir(parents=True)
        (blank / "replications" / name / "spec.yaml").write_text(
            "schema_version: 1\ntitle: A run\ndataset: tuckute2024\ncontrols: false\n"
            f"features: {{m: {{kind: text, model: {tiny(name)}}}}}\nprotocol: {protocol}\n"
        )
        cli("replicate", name)
    (first,) = leaderboard.leaderboard().to_dict("records")
    scored(cli, tiny("gpt2"), dataset="tuckute2024")
    board = leaderboard.leaderboard()
    assert sorted(board["model"]) == ["gpt2", "llama"]
    assert board["baseline"].nunique(dropna=False) == 1
    (again,) = scored(cli, tiny("llama"), dataset="tuckute2024")
    assert (again["score"], again["of"]) == (pytest.approx(first["score"], abs=1e-5), 2)


def test_the_standard_protocol_changes_only_with_its_version():
    settled = [
        Spec.model_validate(standard.standard_spec(own.spec_fields(name))).model_dump(
            include={"dataset", "regions", "measure", "protocol", "seed"}, exclude_none=True
        )
        for name, own in standard.STANDARD_DATASETS.items()
    ]
    assert (standard.STANDARD_VERSION, digest(settled)[:12]) == (1, "d47ce84487ab")
    # The further stories are kept for one confirmation.
    scorable = {name for name, own in DATASETS.items() if own.load} - {"lebel2023-further"}
    assert standard.STANDARD_DATASETS.keys() == scorable


def test_the_datasets_follow_the_model_and_the_unseen_stories_must_be_named(tiny, tmp_path):
    def chosen(model, *names):
        found = score_datasets.choose_datasets(names, features.sides_of(tiny(model)), tmp_path)
        return {own.name for own in found}

    assert chosen("vit") == {"algonauts92", "kriegeskorte92"}
    assert chosen("whisper") == {"natural-sounds"}
    assert chosen("gpt2") >= {"tuckute2024", "lebel2023", "pieman", "ucl-reading"}
    assert chosen("clip") == chosen("gpt2") | chosen("vit")
    assert "lebel2023-full" not in chosen("clip")
    assert chosen("gpt2", "lebel2023-full") == {"lebel2023-full"}  # Choosing reads no data.
    with pytest.raises(LitreviewError, match="alice has text, and the model takes image"):
        chosen("vit", "alice")
    with pytest.raises(LitreviewError, match="no built-in dataset"):
        chosen("videomae")


@pytest.mark.parametrize("by", ["participant", "target"])
def test_algonauts_published_ceilings_can_be_read_off(blank, real_data, tiny, by):
    rows = replication.score(tiny("vit"), ["algonauts92"], by=by, store=False)
    ceilings = (rows["ceiling"] ** 2).groupby(rows["region"]).mean()
    assert ceilings.round(4).to_dict() == {"IT": 0.3075, "early visual": 0.1589}
    assert not (blank / "leaderboard").exists()


def test_tables_by_layer_participant_and_target_add_up(cli, ours, tiny):
    model = replication.score_model(tiny("gpt2"), "our-sentences")
    row, targets = model.table().iloc[0], model.table("target")
    assert list(targets["target"]) == ["IFG", "STS", "MFG"] * 2
    columns = ["score", "baseline", "ceiling"]
    people = model.table("participant").set_index("participant")[columns]
    np.testing.assert_allclose(targets.groupby("participant")[columns].mean(), people, atol=1e-6)
    np.testing.assert_allclose(people.mean(), row[columns].astype(float))
    assert model.table("layer").set_index("layer")["score"].idxmax() == row["best_layer"]
    cli("replicate", "ours")
    by_target, by_person = (
        pd.read_csv(io.StringIO(cli("result", "ours", "--by", by, "-f", "csv").out))
        for by in ("target", "participant")
    )
    assert by_target.query("model == 'm'")["score"].mean() == pytest.approx(
        by_person.query("model == 'm' and layer == 'selected'")["score"].mean(), abs=1e-6
    )


def test_a_region_that_each_fold_picks_has_scores_by_target(blank, real_data, tiny):
    rows = replication.score(tiny("gpt2"), ["pieman"], by="target")
    assert rows[["score", "baseline", "ceiling"]].notna().all(axis=None)
    assert rows["participant"].nunique() == 62


def test_names_never_overwrite_another_model(cli, ours, tiny, tmp_path):
    first, second = (shutil.copytree(tiny(n), tmp_path / n / "final") for n in ("gpt2", "llama"))
    names = [scored(cli, model)[0]["model"] for model in (first, second, first, second)]
    assert names == ["final", "final (2)"] * 2
    refused = cli("score", second, "--dataset", "ours", "--as", "final", status=1)
    assert "another model's name" in refused.err
    scored(cli, second, "--as", "../Ünï/cöde")
    assert sorted(leaderboard.leaderboard()["model"]) == ["../Ünï/cöde", "final"]
    assert not (ours.parents[1] / "Ünï").exists()


def test_a_new_name_is_given_to_all_of_a_models_scores(cli, ours, tiny):
    scored(cli, tiny("gpt2"), dataset="ours,our-sentences")
    said = cli("score", tiny("gpt2"), "--dataset", "ours", "--as", "mine")
    assert "stored as 'gpt2', which is now 'mine'" in said.err
    assert "without its spec's width and pooling" in said.err
    assert scored(cli, tiny("gpt2"))[0]["model"] == "mine"
    assert [path.name for path in ours.parents[1].glob("leaderboard/*")] == ["mine"]
    assert [own.model for own in leaderboard.stored_entries()] == ["mine"] * 2
    assert len(replication.score_model(tiny("gpt2"), "ours").all_entries) == 2


def test_each_step_of_training_in_one_folder_stays_ranked(cli, ours, tiny):
    root = ours.parents[1]
    for name, options in (("gpt2", ["--as", "step 0"]), ("llama", []), ("neox", [])):
        shutil.rmtree(root / "checkpoint", ignore_errors=True)
        scored(cli, shutil.copytree(tiny(name), root / "checkpoint"), *options)
    moved = shutil.copytree(root, root.with_name("moved"))
    board = leaderboard.leaderboard(moved)
    assert sorted(board["model"]) == ["checkpoint", "checkpoint (2)", "step 0"]
    assert set(board["protocol"]) == {"standard 1"}
    result = moved / "leaderboard/checkpoint/ours/result.yaml"
    result.write_text(result.read_text().replace("title: checkpoint", "title: best"))
    with pytest.warns(LitreviewWarning, match="edited or is damaged"):
        assert len(leaderboard.leaderboard(moved)) == 2


def test_two_specs_of_one_dataset_are_stored_apart(cli, ours, tiny):
    for region in ("IFG", "STS"):
        (ours / f"{region}.yaml").write_text(
            f"{(ours / 'spec.yaml').read_text()}regions: [{region}]"
        )
    rows = scored(cli, tiny("gpt2"), dataset=f"{ours / 'IFG.yaml'},{ours / 'STS.yaml'}")
    assert [(row["dataset"], row["region"]) for row in rows] == [("IFG", "IFG"), ("STS", "STS")]


def test_a_dry_run_sizes_each_dataset_and_scores_nothing(cli, ours, tiny):
    plan = scored(cli, tiny("gpt2"), "--dry-run", "--device", "cuda", dataset="ours,lebel2023")
    assert [row["item"] for row in plan[::2]] == ["our-sentences", "lebel2023"]
    assert plan[3]["gpu_mb"] > plan[1]["gpu_mb"]
    assert not (ours.parents[1] / "leaderboard").exists()


def test_a_published_ceiling_stands_beside_its_target(blank, real_data, tiny):
    rows = replication.score(tiny("gpt2"), "tuckute2024", by="target", dtype=torch.float32)
    assert (len(rows), list(rows["ceiling"].dropna())) == (6, [0.559])


def test_outside_a_review_scores_go_to_the_working_folder(ours, tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    network = torch.nn.Sequential(torch.nn.Embedding(256, 8), torch.nn.GRU(8, 8, batch_first=True))
    options = {"layers": ["0", "1"], "preprocess": lambda text: list(text.encode())}
    replication.score(tiny("gpt2"), [ours / "spec.yaml"])
    (row,) = replication.score(network, [ours], **options).to_dict("records")
    assert (row["dataset"], row["model"], row["rank"]) == ("ours", "Sequential", 2)
    assert (tmp_path / "leaderboard/Sequential/ours/result.yaml").exists()
    with pytest.raises(LitreviewError, match="does not say what it takes"):
        replication.score(network, **options)


def test_a_factory_runs_only_when_allowed(cli, ours, tiny):
    (ours.parents[1] / "mine.py").write_text(
        "import pathlib, transformers\n"
        "pathlib.Path('ran').touch()\n"
        f"build = lambda: transformers.AutoModel.from_pretrained({tiny('gpt2')!r})\n"
    )
    assert "--allow-code" in cli("score", "mine.py:build", "--dataset", "ours", status=1).err
    assert not (ours.parents[1] / "ran").exists()
    (row,) = scored(cli, "mine.py:build", "--allow-code")
    assert row["score"] == pytest.approx(scored(cli, tiny("gpt2"))[0]["score"], abs=1e-5)


def test_one_datasets_failure_leaves_the_others(cli, ours, real_data, tiny):
    (ours / "bo.csv").unlink()
    options = ["--dataset", "ours,tuckute2024", "-f", "json"]
    said = cli("score", tiny("gpt2"), *options, status=1)
    assert [row["dataset"] for row in json.loads(said.out)] == ["tuckute2024"]
    assert "ours failed: There is no file" in said.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--dataset", "alcie"], "Did you mean 'alice'"),
        (["--by", "voxel"], "Choose from: dataset, layer"),
        (["--dtype", "int8"], "Unknown dtype"),
        (["--plot", "curves.doc"], "Unknown picture format"),
        (["--revision", "v2"], "for a model on the hub"),
        (["--layer", "h.0"], "your own torch module"),
        (["--as", "//"], "no name for a model"),
    ],
)
def test_a_wrong_option_is_refused_before_any_work(cli, blank, tiny, options, cause):
    assert cause in cli("score", tiny("gpt2"), *options, status=1).err
    assert not (blank / "leaderboard").exists()

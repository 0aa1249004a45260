"""Replicating everything, in real processes. Data are simulated."""

import os
import time
from functools import partial

import numpy as np
import pandas as pd
import torch
import yaml

from litreview.cli.lanes import side_by_side
from litreview.replication import by_dataset


def work(folder, name, between_steps):
    if name == "dies":
        os._exit(9)
    if name == "waits":  # It can finish only if another lane runs meanwhile.
        while not (folder / "after").exists():
            time.sleep(0.01)
        while torch.get_num_threads() < 4:
            between_steps()
    (folder / name).touch()
    return torch.get_num_threads()


def test_lanes_share_threads_and_outlive_a_death(tmp_path, monkeypatch):
    monkeypatch.setattr(torch, "get_num_threads", lambda: 4)
    before = dict(os.environ)
    found = side_by_side(partial(work, tmp_path), [["waits"], ["first", "dies", "after"]], 2)
    assert list(found) == [("first", 2), ("dies", None), ("after", 2), ("waits", 4)]
    assert os.environ == before


def test_replications_of_one_dataset_stay_together_with_the_widest_first(bundled):
    names = ["bert-alice", "reanalysis-aw2024", "scale-alice", "tuning-lebel2023"]
    assert by_dataset(bundled, names) == [
        ["tuning-lebel2023"],
        ["scale-alice", "bert-alice"],
        ["reanalysis-aw2024"],
    ]


def test_two_jobs_write_what_one_does_and_a_failure_stops_no_other(
    blank, cli, snapshot, tmp_path, monkeypatch
):
    for seed, name in enumerate(["broken", "first", "second"]):
        folder, rng = blank / "replications" / name, np.random.default_rng(seed)
        folder.mkdir(parents=True)
        lengths = rng.integers(1, 30, 60)
        table = pd.DataFrame({"id": range(60), "r": lengths + 9 * rng.normal(size=60)})
        table.to_csv(folder / "r.csv", index=False)
        table["text"] = [f"{'word ' * n}{row}" for row, n in enumerate(lengths)]
        table[["id", "text"]].to_csv(folder / "stimuli.csv", index=False)
        spec = {
            "schema_version": 1,
            "title": name,
            "dataset": "apart" if name == "second" else "together",
            "data": {"kind": "items", "stimuli": "stimuli.csv", "responses": "r.csv"},
            "features": {"length": {"kind": "confounds", "use": ["words"]}},
        }
        (folder / "spec.yaml").write_text(yaml.safe_dump(spec))
        cli("replicate", name)
    (blank / "replications/broken/r.csv").unlink()
    written, shown = [], []
    for jobs in (1, 2):
        monkeypatch.setenv("LITREVIEW_CACHE", str(tmp_path / f"cache{jobs}"))
        out = tmp_path / f"out{jobs}"
        shown.append(
            cli("replicate", "--device", "cpu", "--jobs", jobs, "--out", out, status=1).out
        )
        written.append({p.relative_to(out).as_posix(): c for p, c in snapshot(out).items()})
    assert {name.split("/")[0] for name in written[0]} == {"first", "second"}
    assert written[0] == written[1]
    assert shown[0] == shown[1] and shown[0].index("first") < shown[0].index("second")

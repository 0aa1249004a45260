"""Keyed tasks, and replicating everything, in real processes. Data are simulated."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pandas as pd
import psutil
import pytest
import yaml

from litreview.errors import LitreviewError
from litreview.replication import by_dataset
from litreview.replication.executor import Executor, KeyedTask, WorkerDied, processes

# Workers import this by name, which they cannot do with a test's own module.
WORK = """
import os, pathlib, sys, time
from functools import partial
from litreview.files import staged
from litreview.replication.executor import KeyedTask, processes, share_of_threads

def work(folder, name):
    if name == "dies":
        os._exit(9)
    if name == "waits":  # It can finish only if another process runs meanwhile.
        while not (folder / "after").exists() or share_of_threads() < 4:
            time.sleep(0.01)
    (folder / name).touch()
    return share_of_threads()

def forever(folder):
    with staged(folder / "never") as temporary:
        temporary.touch()
        (folder / f"{os.getpid()}.pid").touch()
        while True:
            time.sleep(0.01)

if __name__ == "__main__":
    with processes(2, 2) as executor:
        folder = pathlib.Path(sys.argv[1])
        list(executor.run([KeyedTask(key, partial(forever, folder)) for key in "ab"]))
"""


@pytest.fixture
def work_file(tmp_path, monkeypatch):
    (tmp_path / "some_work.py").write_text(WORK)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "some_work.py"


def test_processes_share_threads_and_outlive_a_death(work_file, tmp_path):
    from some_work import work

    before = dict(os.environ)
    order = {"waits": None, "first": None, "dies": "first", "after": "dies"}
    tasks = [KeyedTask(n, partial(work, tmp_path, n), after=after) for n, after in order.items()]
    with processes(2, 4) as executor:
        found = dict(executor.run(tasks))
    assert list(found) == ["first", "dies", "after", "waits"]
    assert isinstance(found.pop("dies"), WorkerDied)
    assert found == {"first": 2, "after": 2, "waits": 4}
    assert os.environ == before


def test_a_task_fails_with_what_it_needs_and_runs_after_what_it_only_follows():
    def refuse():
        raise LitreviewError("No.")

    tasks = [
        KeyedTask("needs", lambda: 1, needs="fails"),
        KeyedTask("follows", lambda: 2, after="fails"),
        KeyedTask("fails", refuse),
    ]
    found = [(key, str(outcome)) for key, outcome in Executor().run(tasks)]
    assert found == [("fails", "No."), ("needs", "No."), ("follows", "2")]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_their_parent_and_leave_no_partial_file(work_file, tmp_path, stop):
    parent = subprocess.Popen(
        [sys.executable, work_file, tmp_path],
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while len(started := list(tmp_path.glob("*.pid"))) < 2:
        assert parent.poll() is None
        time.sleep(0.05)
    workers = [psutil.Process(int(path.stem)) for path in started]
    parent.send_signal(stop)
    parent.wait(30)
    alive = psutil.wait_procs(workers, timeout=10)[1]
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)
    assert not list(tmp_path.glob(".*.partial"))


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

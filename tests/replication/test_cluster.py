"""A real scheduler and two worker processes on loopback, with tiny models and simulated data."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import pandas as pd
import psutil
import pytest
from dask.system import cpu_count
from distributed import Client, LocalCluster
from tiny_models import sentences

from litreview.records import load_review
from litreview.replication import replicate
from litreview.replication.cluster import _Job
from litreview.replication.cluster_threads import _Allocation, _share_of_cores
from litreview.replication.executor import cluster as cluster_at

CORES = min(cpu_count(), psutil.cpu_count(logical=False))
needs_two_cores = pytest.mark.skipif(CORES < 2, reason="needs two cores")


@pytest.fixture
def spec(write_spec, tiny):
    texts = list(dict.fromkeys(sentences(70)))
    table = pd.DataFrame({"id": range(len(texts)), "text": texts})
    table["r"] = table["text"].str.count("cat") + np.random.default_rng(0).normal(size=len(texts))
    table[["id", "text"]].to_csv(write_spec.folder / "stimuli.csv", index=False)
    table[["id", "r"]].to_csv(write_spec.folder / "r.csv", index=False)
    write_spec(
        data={"kind": "items", "stimuli": "stimuli.csv", "responses": "r.csv"},
        features={
            "m": {"kind": "text", "model": tiny("gpt2")},
            "lost": {"kind": "text", "model": "./no"},
        },
        protocol={"folds": 4, "alphas": {"count": 4}},
        contrasts=[{"kind": "middle_vs_last", "of": "m", "hypothesis": "H1"}],
    )


def test_workers_give_a_local_runs_scores_even_if_one_is_killed(spec, tmp_path, monkeypatch):
    local = replicate(load_review(), "mine", device="cpu")
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard"]
        # The workers have one cache of their own, which the client never reads.
        environment = os.environ | {"LITREVIEW_CACHE": str(tmp_path / "theirs")}
        workers = [subprocess.Popen(command, env=environment) for _ in range(2)]
        steps = []

        def kill_one_midway(share, doing):
            steps.append(doing)
            if len(steps) == 4:
                workers[0].send_signal(signal.SIGKILL)

        try:
            cluster.wait_for_workers(2, timeout=120)
            remote = replicate(
                load_review(), "mine", device="cpu", scheduler=address, progress=kill_one_midway
            )
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert len(steps) > 8
    pd.testing.assert_frame_equal(remote.scores, local.scores, atol=1e-5)
    assert remote.result.failures == local.result.failures and "lost" in remote.result.failures


@pytest.fixture
def client():
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def start_worker(client):
    """Start `dask worker` under its nanny, as Slurm would. Returns the worker's address."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.endswith("_NUM_THREADS") and not name.startswith("SLURM_")
    }
    command = [sys.executable, "-m", "distributed.cli.dask_worker", client.scheduler.address]
    command += ["--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard"]
    nannies = []

    def start(**variables):
        earlier = set(client.nthreads())
        nannies.append(psutil.Popen(command, env=inherited | variables))
        client.wait_for_workers(len(earlier) + 1, timeout=120)
        (address,) = set(client.nthreads()) - earlier
        return address

    yield start
    for nanny in nannies:
        with suppress(psutil.NoSuchProcess):
            for process in [nanny, *nanny.children()]:
                process.kill()
        nanny.wait()


@pytest.fixture
def threads_of(client, spec, write_spec):
    """Return a function from a worker to the threads that torch has there during a task."""
    settings = load_review().replications["mine"].spec
    job = _Job(settings, write_spec.folder, "cpu", "token")

    def count():
        import torch
        from threadpoolctl import threadpool_info

        from litreview.replication.cluster import _turn

        before = torch.get_num_threads()
        with _turn(job):
            during = torch.get_num_threads()
            blas = {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}
        assert blas <= {during} and torch.get_num_threads() == before
        return during

    return lambda worker: client.submit(count, workers=[worker], pure=False).result()


def test_a_stopped_run_ends_the_task_that_a_worker_is_in(client, start_worker, wait_for, tmp_path):
    start_worker()

    def many_passes():
        from litreview.replication.cluster import _stop_if_cancelled

        try:
            while True:
                (tmp_path / "started").touch()
                _stop_if_cancelled(0, "extracting")
                time.sleep(0.01)
        finally:
            (tmp_path / "ended").touch()

    with pytest.raises(KeyboardInterrupt), cluster_at(client.scheduler.address) as executor:
        executor._submit(many_passes)
        wait_for((tmp_path / "started").exists)
        raise KeyboardInterrupt
    wait_for((tmp_path / "ended").exists)


@needs_two_cores
def test_workers_share_the_cores_as_they_come_and_go(client, start_worker, threads_of):
    first = start_worker()
    assert threads_of(first) == CORES
    second = start_worker()
    assert (threads_of(first), threads_of(second)) == (CORES // 2, CORES // 2)
    client.retire_workers([second])
    assert threads_of(first) == CORES


@needs_two_cores
@pytest.mark.parametrize(
    ("variables", "threads"),
    [
        ({"OMP_NUM_THREADS": str(CORES + 1)}, CORES + 1),
        ({"OMP_NUM_THREADS": "1"}, 1),
        ({"SLURM_JOB_ID": "7", "SLURM_CPUS_ON_NODE": "1"}, 1),
    ],
)
def test_a_worker_keeps_to_what_it_was_given(start_worker, threads_of, variables, threads):
    assert threads_of(start_worker(**variables)) == threads


@needs_two_cores
@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs CPU affinity")
def test_a_worker_keeps_to_the_cpu_that_it_is_bound_to(client, start_worker, threads_of):
    worker = start_worker()
    (process,) = client.run(os.getpid).values()
    for thread in psutil.Process(process).threads():
        os.sched_setaffinity(thread.id, [min(os.sched_getaffinity(0))])
    assert threads_of(worker) == 1


def allocation(process, cpus=range(64), job=None, granted=None):
    return _Allocation(process, frozenset(cpus), len(cpus), (job, None), granted)


@pytest.mark.parametrize(
    ("own", "neighbours", "threads"),
    [
        pytest.param(allocation(1), [allocation(2), allocation(3)], 21, id="one machine"),
        pytest.param(allocation(1), [allocation(1)], 64, id="one process, which takes turns"),
        pytest.param(allocation(1, [0]), [allocation(2, [0])], 1, id="more workers than cores"),
        pytest.param(
            allocation(1, range(8), "a", 8),
            [allocation(2, range(8, 16), "b", 8)],
            8,
            id="two jobs bound to their own cores",
        ),
        pytest.param(
            allocation(1, job="a", granted=8),
            [allocation(2, job="a", granted=8), allocation(3, job="b", granted=8)],
            4,
            id="two workers in one unbound job, beside another job",
        ),
    ],
)
def test_the_share_of_a_large_machine(own, neighbours, threads):
    assert _share_of_cores(own, neighbours) == threads


def test_a_scheduler_that_is_not_there_is_named(spec, cli, monkeypatch):
    monkeypatch.setattr("litreview.replication.executor._SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        message = cli("replicate", "mine", "--scheduler", address, status=1).err
    assert f"No Dask scheduler answers at '{address}'" in message


def test_a_local_run_needs_no_dask():
    code = "import sys, litreview.replication; print({'dask', 'distributed'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"

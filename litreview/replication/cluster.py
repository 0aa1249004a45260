"""An experiment's tasks on dask.distributed. Arrays pass between workers through the cache."""

import os
import tempfile
import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import torch
from dask.system import cpu_count
from distributed import Client, KilledWorker, as_completed, get_client, get_worker
from distributed.comm import get_address_host
from filelock import FileLock
from threadpoolctl import threadpool_limits

from litreview.errors import LitreviewError
from litreview.records import Spec
from litreview.replication.experiment import Experiment, Progress
from litreview.replication.outputs import Outputs, collect_outputs
from litreview.replication.resolving import load_data, with_controls
from litreview.tensors import choose_device

_SECONDS_TO_CONNECT = 10
# An experiment is not safe between threads, and one task already uses all of a worker's cores.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class _Job:
    """All that a worker needs to set the experiment up. ``token`` names this run."""

    spec: str
    folder: Path
    device: str
    token: str


def run_on_cluster(
    spec: Spec, address: str, *, device: str, folder: Path, progress: Progress | None
) -> Outputs:
    """Run a spec on the workers of the scheduler at ``address``, each with its own ``device``."""
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LitreviewError(f"No Dask scheduler answers at '{address}': {error}") from None
    report = progress or (lambda share, doing: None)
    job = _Job(spec.model_dump_json(), folder.resolve(), device, uuid.uuid4().hex)
    with client:
        report(0.0, "waiting for a worker")
        try:
            failures = _run_steps(client, job, client.submit(_plan, job).result(), report)
            outputs: Outputs = client.submit(_finish, job, failures).result()
        except KilledWorker as error:
            raise LitreviewError(
                "Workers keep dying on the data. Give them more memory."
            ) from error
    return outputs


def _run_steps(
    client: Any, job: _Job, steps: dict[tuple[str, str], tuple[bool, float]], report: Progress
) -> dict[str, str]:
    """Score a source's layers once its passes through the model are done. Returns the failures."""
    futures: dict[Any, tuple[str, str]] = {}
    passes: dict[str, list[Any]] = {}
    for (source, description), (loads_model, _) in steps.items():
        earlier = passes.setdefault(source, [])
        future = client.submit(_run_step, job, source, description, *earlier)
        futures[future] = source, description
        if loads_model:
            earlier.append(future)
    failures: dict[str, str] = {}
    done, total = 0.0, sum(cost for _, cost in steps.values())
    for future in as_completed(futures, loop=client.loop):
        source, description = futures[future]
        try:
            failure = future.result()
        except KilledWorker:
            failure = "Each worker that ran it died, perhaps for lack of memory."
        failures |= {source: failure} if failure else {}
        done += steps[source, description][1]
        report(done / total, description)
    return failures


@lru_cache(maxsize=1)
def _experiment(job: _Job) -> Experiment:
    spec = Spec.model_validate_json(job.spec)
    data = load_data(spec, job.folder)
    return Experiment(with_controls(spec), data, choose_device(job.device), job.folder)


@contextmanager
def _turn(job: _Job) -> Iterator[Experiment]:
    """Wait for this worker, and for its GPU, which other workers on the machine may share."""
    device, on_gpu = choose_device(job.device), nullcontext()
    if device.type == "cuda":
        card = torch.cuda.get_device_properties(device).uuid
        on_gpu = FileLock(Path(tempfile.gettempdir(), f"litreview-{card}.lock"), mode=0o666)  # type: ignore[assignment]
    with _ONE_AT_A_TIME, on_gpu, _own_threads():
        try:
            yield _experiment(job)
        finally:
            torch.cuda.empty_cache()


@contextmanager
def _own_threads() -> Iterator[None]:
    """Use the threads that the user asked for, or else this worker's share of the cores.

    Dask's nanny limits its worker to one thread, expecting a task on each core. The limits are
    put back afterwards, since the cluster may have other work.
    """
    threads = (
        _asked_threads("MKL_NUM_THREADS")  # torch, too, puts this one first.
        or _asked_threads("OMP_NUM_THREADS")
        or _share_of_cores(_allocation(), _neighbours_allocations())
    )
    before = torch.get_num_threads()
    try:
        with threadpool_limits(_asked_threads("OPENBLAS_NUM_THREADS") or threads, "blas"):
            torch.set_num_threads(threads)
            yield
    finally:
        torch.set_num_threads(before)


def _asked_threads(variable: str) -> int | None:
    """Read a number of threads from the environment, unless it is only the nanny's default."""
    value = os.environ.get(variable, "").partition(",")[0].strip()
    if value == "1" and get_worker().nanny and not _nanny_was_started_with(variable):
        return None
    return int(value) if value.isdecimal() else None


def _nanny_was_started_with(variable: str) -> bool:
    # Windows shows a process's present environment, to which the nanny has added its defaults.
    try:
        return psutil.POSIX and variable in psutil.Process(os.getppid()).environ()
    except psutil.Error:
        return False


@dataclass(frozen=True)
class _Allocation:
    """The CPUs that a worker's process may run on.

    ``most_threads`` allows for a container's quota and counts no hyperthreads of the machine.
    Slurm may grant its step ``slurm_cpus`` without binding it to any.
    """

    process: int
    cpus: frozenset[int]
    most_threads: int
    slurm_step: tuple[str | None, str | None]
    slurm_cpus: int | None


def _allocation() -> _Allocation:
    can_bind = hasattr(psutil.Process, "cpu_affinity")
    granted = os.environ.get("SLURM_CPUS_ON_NODE", "")
    return _Allocation(
        process=os.getpid(),
        cpus=frozenset(psutil.Process().cpu_affinity() if can_bind else range(cpu_count())),
        most_threads=min(cpu_count(), psutil.cpu_count(logical=False) or cpu_count()),
        slurm_step=(os.environ.get("SLURM_JOB_ID"), os.environ.get("SLURM_STEP_ID")),
        slurm_cpus=int(granted) if granted.isdecimal() else None,
    )


def _neighbours_allocations() -> list[_Allocation]:
    """Ask the other workers on this machine, for each task anew, since workers come and go."""
    client, own = get_client(), get_worker().address
    neighbours = [
        address
        for address in client.nthreads()
        if address != own and get_address_host(address) == get_address_host(own)
    ]
    if not neighbours:
        return []
    return list(client.run(_allocation, workers=neighbours, on_error="ignore").values())


def _share_of_cores(own: _Allocation, neighbours: Iterable[_Allocation]) -> int:
    """Divide a worker's cores among the processes that have a claim to them."""
    processes = {own, *neighbours}
    threads = own.most_threads // sum(1 for other in processes if other.cpus & own.cpus)
    if own.slurm_cpus:
        in_step = sum(1 for other in processes if other.slurm_step == own.slurm_step)
        threads = min(threads, own.slurm_cpus // in_step)
    return max(1, threads)


def _plan(job: _Job) -> dict[tuple[str, str], tuple[bool, float]]:
    """Group tasks by description, so that a model is loaded once for all its passes."""
    steps: dict[tuple[str, str], tuple[bool, float]] = {}
    with _turn(job) as experiment:
        experiment.cache[job.token] = {"running": np.ones(1)}
        for task in experiment.tasks():
            _, cost = steps.get((task.source, task.description), (False, 0.0))
            steps[task.source, task.description] = task.loads_model, cost + task.cost
    return steps


def _run_step(job: _Job, source: str, description: str, *failures: str | None) -> str | None:
    if any(failures):
        return next(filter(None, failures))
    with _turn(job) as experiment:
        if job.token not in experiment.cache:
            raise LitreviewError(
                "The workers do not share a cache. Give them one LITREVIEW_CACHE on a shared disk, "
                "the same package versions and the same kind of device."
            )
        tasks = experiment.pending(source)
        experiment.perform([task for task in tasks if task.description == description])
        return experiment.failures.get(source)


def _finish(job: _Job, failures: dict[str, str]) -> Outputs:
    with _turn(job) as experiment:
        experiment.failures |= failures
        experiment.run()
        outputs = collect_outputs(experiment, Spec.model_validate_json(job.spec))
        experiment.cache.discard(job.token)
    _experiment.cache_clear()
    return outputs

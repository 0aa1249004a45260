"""How many threads a Dask worker takes, of the cores that it shares with others."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil
import torch
from dask.system import cpu_count
from distributed import get_client, get_worker
from distributed.comm import get_address_host
from threadpoolctl import threadpool_limits


@contextmanager
def own_threads() -> Iterator[None]:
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

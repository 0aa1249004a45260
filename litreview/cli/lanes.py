"""Running lists of replications side by side, each list in a process of its own.

Loading a model or decomposing a small matrix keeps one core busy, so two processes with half the
threads each finish sooner than one with all of them.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

import psutil
import torch

T = TypeVar("T")
#: Does a named piece of work. It calls its second argument between steps.
Work = Callable[[str, Callable[[], None]], T]

_BYTES_PER_LANE = 7e9
# The kernel clears each page that it hands out, so freed arrays are kept and pages are large.
_ALLOCATOR = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(2**26),
    "MALLOC_TRIM_THRESHOLD_": str(2**30),
    "THP_MEM_ALLOC_ENABLE": "1",
}


def default_lanes() -> int:
    """Return two if there are cores and free memory for two, and otherwise one."""
    has_room = psutil.virtual_memory().available >= 2 * _BYTES_PER_LANE
    return 2 if has_room and torch.get_num_threads() > 1 else 1


def side_by_side(
    work: Work[T], lists: Sequence[Sequence[str]], n_lanes: int
) -> Iterator[tuple[str, T | None]]:
    """Yield each name and its outcome as it finishes, or None if its process died.

    The lists start in their order, and the last ones to run take over the others' threads.
    """
    context, all_threads = multiprocessing.get_context("spawn"), torch.get_num_threads()
    threads = context.RawValue("i", 1)
    waiting = deque(deque(names) for names in lists)
    running: dict[Any, tuple[Any, deque[str]]] = {}
    added = _ALLOCATOR.keys() - os.environ.keys()
    os.environ.update({name: _ALLOCATOR[name] for name in added})
    try:
        while waiting or running:
            threads.value = max(1, all_threads // min(n_lanes, len(waiting) + len(running)))
            while waiting and len(running) < n_lanes:
                names, (reader, writer) = waiting.popleft(), context.Pipe(duplex=False)
                lane = context.Process(target=_run_lane, args=(work, list(names), threads, writer))
                lane.start()
                writer.close()
                running[reader] = lane, names
            ready: Any = wait(list(running))[0]
            names = running[ready][1]
            try:
                outcome = ready.recv()
            except (EOFError, OSError):
                outcome = None
            yield names.popleft(), outcome
            if outcome is None or not names:
                running.pop(ready)[0].join()
                waiting.extendleft([names] if names else [])
    finally:
        for process, _ in running.values():
            process.terminate()
            process.join()
        for name in added:
            del os.environ[name]


def _run_lane(work: Work[Any], names: list[str], threads: Any, results: Connection) -> None:
    def between_steps() -> None:
        parent = multiprocessing.parent_process()
        if parent and not parent.is_alive():
            raise SystemExit(1)
        torch.set_num_threads(threads.value)

    # The parent answers Ctrl-C. When it stops a lane, half-written files are still cleared away.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    for name in names:
        between_steps()
        results.send(work(name, between_steps))

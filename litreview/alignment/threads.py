"""Sharing torch's threads among tasks, since small decompositions cannot use many."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch

_MOST_SIDE_BY_SIDE = 5


@contextmanager
def task_pool(*, side_by_side: bool) -> Iterator[ThreadPoolExecutor]:
    """Yield workers that divide the threads among them, or else one worker with all of them."""
    threads = torch.get_num_threads()
    workers = min(threads, _MOST_SIDE_BY_SIDE) if side_by_side else 1
    pool = ThreadPoolExecutor(
        workers, initializer=torch.set_num_threads, initargs=(threads // workers,)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)

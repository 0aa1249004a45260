"""Worker processes that never outlive the work that they were started for."""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
import time
from multiprocessing.connection import Connection, wait

_SECONDS_TO_TIDY = 0.3


def follow_parent(lifeline: Connection, *, writes_files: bool) -> None:
    """Leave Ctrl-C to the parent, and end this worker once that has gone or says so.

    It says so by closing the other end of ``lifeline``, or by writing to it.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1) if writes_files else os._exit(1))

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel, lifeline])
            _thread.interrupt_main(signal.SIGTERM)  # So that half-written files are cleared away.
            time.sleep(_SECONDS_TO_TIDY)
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()

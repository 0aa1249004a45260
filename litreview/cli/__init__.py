"""The command line. Nothing slow is imported before Ctrl-C is taken care of."""

import signal
import sys
import threading
from types import FrameType


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Ctrl-C or SIGTERM stops it quietly, and clears away half-written files."""
    received: list[int] = []

    def stop(number: int, frame: FrameType | None) -> None:
        received.append(number)
        raise KeyboardInterrupt

    is_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main_thread else ()
    # A signal that the shell has set to be ignored, as for a job in the background, stays so.
    earlier = {n: signal.signal(n, stop) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    try:
        from litreview.cli.app import run

        run(arguments)
    except BaseException:
        # A library that is interrupted while it loads may raise any error in its place.
        if not received:
            raise
        sys.exit(128 + received[0])
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)

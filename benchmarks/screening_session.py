"""What a screener waits for in a simulated search of 50,000 records, after its duplicates.

Usage: python benchmarks/screening_session.py [N_RECORDS]
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from commands import many_citations, seconds
from timing import describe_machine

from litreview.records import load_review
from litreview.screening import Session

N_DECISIONS, SECONDS_OF_READING = 200, 0.15


def main() -> None:
    """Print the time to import and to start, and from a key to the next record."""
    print(describe_machine())
    n_records = int(sys.argv[1]) if sys.argv[1:] else 50_000
    with tempfile.TemporaryDirectory() as name:
        folder = many_citations(Path(name, "review"), n_records * 5 // 4)
        print(f"import: {seconds(folder, 'import search.ris', repeat=False):.1f} s")
        start, waits = time.perf_counter(), []
        with Session(load_review(folder)) as session:
            record = session.next()
            print(f"start on {session.n_waiting:,} records: {time.perf_counter() - start:.1f} s")
            for number in range(N_DECISIONS):
                time.sleep(SECONDS_OF_READING)
                start = time.perf_counter()
                status = {0: "shortlisted", 10: "included"}.get(number % 20, "excluded")
                session.decide(status, reason="Off topic" if status == "excluded" else None)
                record, _ = session.next(), session.remaining()
                waits.append(time.perf_counter() - start)
        median, high, most = np.quantile(waits, [0.5, 0.95, 1])
        print(f"next record: median {median:.3f} s, 95% within {high:.3f} s, at most {most:.3f} s")
        command = f"screen {record.key} --shortlist"
        print(f"one decision as a command: {seconds(folder, command, repeat=False):.1f} s")


if __name__ == "__main__":
    main()

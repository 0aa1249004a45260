"""De-duplication beside bib-dedupe, on searches with labelled duplicates, in CPU time.

Usage: python benchmarks/duplicates.py FOLDER [--bib-dedupe PYTHON]

FOLDER holds a folder for each search, with records_pre_merged.csv and merged_record_ids.csv as in
bib-dedupe's repository. PYTHON is an interpreter that has bib-dedupe installed. Neither program's
time includes its imports or reading the file.
"""

import argparse
import csv
import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from litreview.bibliography.entries import make_entry
from litreview.records import Citation
from litreview.records.duplicates import find_matches

RECORDS, LABELS = "records_pre_merged.csv", "merged_record_ids.csv"
BIB_DEDUPE = """
import json, os, sys
import pandas
from bib_dedupe.bib_dedupe import block, cluster, match, prep

records = pandas.read_csv(sys.argv[1])
options = {"verbosity_level": 0, "cpu": 1}
start = sum(os.times()[:4])  # With any child processes.
groups = cluster(match(block(prep(records, **options), **options), **options), verbosity_level=0)
print(json.dumps([sum(os.times()[:4]) - start, [list(group) for group in groups]]))
"""


class Search(NamedTuple):
    """Citations by their ids, and for each labelled id the first id of its paper."""

    citations: dict[str, Citation]
    papers: dict[str, str]

    def paper(self, record: str) -> str:
        """Name the paper that a record is labelled as."""
        return self.papers.get(record, record)

    @property
    def duplicates(self) -> int:
        """The number of records that a perfect program would remove."""
        return len(self.papers) - len(set(self.papers.values()))


class Outcome(NamedTuple):
    """A program's groups and doubtful pairs of ids."""

    seconds: float
    groups: list[list[str]]
    doubtful: list[tuple[str, str]]


def read_search(folder: Path) -> Search:
    """Read a search. A record with no title is left out, and its duplicates count as missed."""
    with (folder / RECORDS).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with (folder / LABELS).open(encoding="utf-8", newline="") as file:
        groups = [row["merged_ids"].split(";") for row in csv.DictReader(file)]
    citations = {row["ID"]: citation for row in rows if (citation := _citation(row))}
    return Search(citations, {record: group[0] for group in groups for record in group})


def _citation(row: dict[str, str]) -> Citation | None:
    plain = ("title", "year", "volume", "pages", "doi", "abstract")
    return make_entry(
        row["ID"],
        authors=row["author"].split(" and "),
        venue=row["journal"] or row.get("booktitle"),
        issue=row["number"],
        **{name: row.get(name) for name in plain},
    ).citation


def run_litreview(search: Search) -> Outcome:
    """Run ``find_matches``. A version counts as a merge, since it is counted once."""
    ids = list(search.citations)
    start = time.process_time()
    matches = find_matches(list(search.citations.values()))
    seconds = time.process_time() - start
    joined, doubtful = defaultdict(list), []
    for match in matches:
        if match.relation == "doubtful":
            doubtful.append((ids[match.record], ids[match.other]))
        else:
            joined[ids[match.other]].append(ids[match.record])
    return Outcome(seconds, [[head, *others] for head, others in joined.items()], doubtful)


def run_bib_dedupe(python: Path, folder: Path) -> Outcome:
    """Run bib-dedupe on one core, in its own interpreter."""
    command = [str(python), "-c", BIB_DEDUPE, str(folder / RECORDS)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    seconds, groups = json.loads(printed.splitlines()[-1])
    return Outcome(seconds, groups, [])


def score(search: Search, groups: Iterable[list[str]]) -> tuple[int, int]:
    """Count the duplicates removed, and the papers lost to false merges."""
    found = lost = 0
    for group in groups:
        papers = {search.paper(record) for record in group}
        found += len(group) - len(papers)
        lost += len(papers) - 1
    return found, lost


def found_among_doubtful(search: Search, outcome: Outcome) -> int:
    """Count the further duplicates that a person would remove by settling the doubtful pairs."""
    group_of: dict[str, set[str]] = {}
    removed = 0
    for one, other in outcome.doubtful:
        if search.paper(one) == search.paper(other) and other not in group_of.get(one, ()):
            joined = group_of.get(one, {one}) | group_of.get(other, {other})
            group_of.update(dict.fromkeys(joined, joined))
            removed += 1
    return removed


def main() -> None:
    """Print a row for each search and program."""
    from timing import describe_machine

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bib-dedupe", type=Path, metavar="PYTHON")
    arguments = parser.parse_args()
    print(describe_machine(), end="\n\n")
    print(
        "| Search | Program | Found | False | Doubtful pairs | Duplicates in them | CPU seconds |"
    )
    print("|---|---|--:|--:|--:|--:|--:|")
    for folder in sorted(file.parent for file in arguments.folder.glob(f"*/{RECORDS}")):
        search = read_search(folder)
        outcomes = {"litreview": run_litreview(search)}
        if arguments.bib_dedupe:
            outcomes["bib-dedupe"] = run_bib_dedupe(arguments.bib_dedupe, folder)
        for program, outcome in outcomes.items():
            found, lost = score(search, outcome.groups)
            doubts = f"{len(outcome.doubtful)} | {found_among_doubtful(search, outcome)}"
            print(
                f"| {folder.name} | {program} | {found} of {search.duplicates} | {lost} "
                f"| {doubts if program == 'litreview' else '|'} | {outcome.seconds:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

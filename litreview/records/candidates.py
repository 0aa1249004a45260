"""Records that have never been included: one JSON object a line, since there may be thousands."""

import json
from collections.abc import Collection, Iterable
from pathlib import Path

from litreview.decoding import UnreadableText, read_text
from litreview.records.base import Names
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.study import Study
from litreview.records.yaml_file import YamlFile, without_collection

CANDIDATES_FILE = Path("studies/candidates.jsonl")


def read_candidates(root: Path, names: Names, taken: Collection[str]) -> dict[str, Study]:
    """Read the candidates, none of which may have a key that is ``taken``."""
    path, name = root / CANDIDATES_FILE, CANDIDATES_FILE.as_posix()
    candidates, faults, keys = {}, [], {key.casefold() for key in taken}
    try:
        lines = read_text(path).split("\n") if path.exists() else []
    except UnreadableText as error:
        raise InvalidRecords([Fault(name, error.line, error.problem)]) from None
    with without_collection():
        for number, line in enumerate(lines, start=1):
            try:
                file = YamlFile(name, json.loads(line) if line.strip() else None, {(): number})
            except (ValueError, RecursionError):
                faults.append(
                    Fault(name, number, "this line is not JSON. Restore it or remove it.")
                )
                continue
            if record := file.validate(Study, names):
                if record.key.casefold() in keys:
                    file.report(
                        (), f"the key '{record.key}' is that of another record. Change one."
                    )
                if record.status == "included":
                    file.report((), "an included study needs its own file. Use 'litreview screen'.")
                keys.add(record.key.casefold())
                candidates[record.key] = record
            faults += file.faults
    if faults:
        raise InvalidRecords(faults)
    return candidates


def as_lines(candidates: Iterable[Study]) -> str:
    """Write candidates in the file's format."""
    return "".join(f"{record.model_dump_json(exclude_defaults=True)}\n" for record in candidates)

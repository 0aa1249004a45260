"""Files with one JSON object a line, for what comes in thousands."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from litreview.decoding import UnreadableText, decode
from litreview.records.faults import Fault, InvalidRecords


def lines_of(content: bytes, name: str) -> list[str]:
    """Split a file into its lines."""
    try:
        return decode(content, name).replace("\r\n", "\n").split("\n")
    except UnreadableText as error:
        raise InvalidRecords([Fault(name, error.line, error.problem)]) from None


def objects_in(lines: list[str], name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each object with its line's number. The lines that hold none are faults, at the end."""
    faults = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            data = from_json(line)
        except ValueError:
            data = None
        if isinstance(data, dict):
            yield number, data
        else:
            faults.append(Fault(name, number, "this line is not JSON. Restore it or remove it."))
    if faults:
        raise InvalidRecords(faults)


def append_lines(path: Path, text: str) -> None:
    """Add lines to a file, and return once they are on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab+") as file:
        file.seek(max(0, file.tell() - 1))
        ends_a_line = file.read() in (b"", b"\n")  # An editor may have dropped the last line end.
        file.write(text.encode() if ends_a_line else f"\n{text}".encode())
        file.flush()
        os.fsync(file.fileno())

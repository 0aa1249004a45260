"""Grouping lines that start with a tag into records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

RIS_TITLES = ("TI", "T1", "CT", "BT")
_RIS_LINE = re.compile(r"[ \ufeff]?([A-Z][A-Z0-9])\s{1,2}[-–](?:\s+(.*))?")
# Text between records may look like a tag, but holds none of these.
_SIGNS_OF_A_RECORD = frozenset(("TY", *RIS_TITLES, "AU", "A1", "AB", "N2", "DO", "PY", "Y1"))


@dataclass(slots=True)
class _Field:
    tag: str
    value: str
    line: int
    follows_blank_line: bool


class Tags:
    """One record's values by tag. A value keeps the line breaks that it had."""

    def __init__(self, fields: list[_Field]) -> None:
        self.place = f"line {fields[0].line}"
        self._values: dict[str, list[str]] = defaultdict(list)
        for field in fields:
            self._values[field.tag].append(field.value)

    def first(self, *tags: str) -> str:
        """Return the first value that is not empty, trying the tags in order."""
        for tag in tags:
            for value in self._values.get(tag, ()):
                if value.strip():
                    return value
        return ""

    def every(self, *tags: str) -> list[str]:
        """Return all the values of these tags."""
        return [value for tag in tags for value in self._values.get(tag, ())]

    def lines(self, *tags: str) -> list[str]:
        """Return every line of these tags' values, for lists that have an item on each."""
        return [line for value in self.every(*tags) for line in value.split("\n")]


def tagged_records(text: str, line_format: re.Pattern[str], start: str) -> Iterator[Tags]:
    """Yield the records of a format in which each begins with the tag ``start``."""
    record: list[_Field] = []
    for field in _fields(text, line_format, blank_line_ends_value=True):
        if field.tag == start and record:
            yield Tags(record)
            record = []
        record.append(field)
    if record:
        yield Tags(record)


def ris_records(text: str) -> Iterator[Tags]:
    """Yield RIS records, whose tags may come in any order. A missing TY or ER loses none."""
    for run in _between_ends(_fields(text, _RIS_LINE, blank_line_ends_value=False)):
        for start, end in pairwise([*_record_starts(run), len(run)]):
            if any(field.tag in _SIGNS_OF_A_RECORD for field in run[start:end]):
                yield Tags(run[start:end])


def _fields(
    text: str, line_format: re.Pattern[str], *, blank_line_ends_value: bool
) -> Iterator[_Field]:
    field, follows_blank_line, is_open = None, False, False
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(map(str.rstrip, lines), start=1):
        if found := line_format.fullmatch(line):
            if field:
                yield field
            field = _Field(found[1], found[2] or "", number, follows_blank_line)
            follows_blank_line, is_open = False, True
        elif not line:
            follows_blank_line, is_open = True, is_open and not blank_line_ends_value
        elif field and is_open:
            field.value += f"\n{line.lstrip()}"
    if field:
        yield field


def _between_ends(fields: Iterable[_Field]) -> Iterator[list[_Field]]:
    run: list[_Field] = []
    for field in fields:
        if field.tag == "ER":
            yield run
            run = []
        else:
            run.append(field)
    yield run


def _record_starts(run: list[_Field]) -> list[int]:
    """Find the records among fields that no ER divides, of which there is usually one."""
    types = [place for place, field in enumerate(run) if field.tag == "TY"]
    if not types or types[0] == 0:
        return types or [0]
    if _opens_a_record(run, types[0]):
        return [0, *types]
    # TY stands inside these records, so each further one begins at the blank line above its TY.
    return [0] + [
        next((n for n in range(own, previous, -1) if run[n].follows_blank_line), own)
        for previous, own in pairwise(types)
    ]


def _opens_a_record(run: list[_Field], place: int) -> bool:
    """Tell whether the TY at ``place`` is apart from the fields above it."""
    below = range(place + 1, len(run))
    end = next((n for n in below if run[n].tag == "TY" or run[n].follows_blank_line), len(run))
    return _has_title(run[place:end]) and (run[place].follows_blank_line or _has_title(run[:place]))


def _has_title(fields: list[_Field]) -> bool:
    return any(field.tag in ("TI", "T1") for field in fields)

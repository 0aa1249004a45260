"""One YAML file: its values as text, the line of each, and its faults."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from litreview.decoding import UnreadableText, decode
from litreview.records.base import Names
from litreview.records.faults import Fault, Place, describe

MOST_BYTES = 2_000_000
MOST_DEPTH = 20
MOST_VALUES = 500_000

_TOO_COMPLEX = f"past the limit of {MOST_DEPTH} levels or {MOST_VALUES:,} values. Simplify it."
_EMPTY = frozenset(("", "~", "null", "Null", "NULL"))

Schema = TypeVar("Schema", bound=BaseModel)


@dataclass
class YamlFile:
    """A file's content. ``data`` is None if it could not be parsed."""

    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def report(self, place: Place, message: str) -> None:
        """Add a fault at the line of ``place``."""
        known = (
            place[:depth] for depth in range(len(place), -1, -1) if place[:depth] in self.lines
        )
        self.faults.append(Fault(self.name, self.lines.get(next(known, ()), 0), message))

    def validate(self, schema: type[Schema], names: Names | None = None) -> Schema | None:
        """Return the file as a ``schema``, or add its faults and return None."""
        if self.data is None:
            return None
        try:
            return schema.model_validate(self.data, context=names)
        except ValidationError as invalid:
            errors = invalid.errors()
        # Another version's fields would all look like faults.
        other_version = [
            e for e in errors if e["loc"] == ("schema_version",) and e["type"] == "value_error"
        ]
        for error in other_version or errors:
            self.report(*describe(error, schema, self.data))
        return None


class _Refusal(Exception):
    """A line and a message for a file that cannot be read further."""


@contextmanager
def without_collection() -> Iterator[None]:
    """Pause the garbage collector, which takes a third of the time of building many records."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def read_yaml(path: Path, name: str | None = None) -> YamlFile:
    """Read a file, as ``parse_yaml`` does."""
    name = name or str(path)
    try:
        with path.open("rb") as file:
            return parse_yaml(file.read(MOST_BYTES + 1), name)
    except OSError as error:
        return YamlFile(name, faults=[Fault(name, 0, f"cannot be read: {error.strerror}.")])


def parse_yaml(content: bytes, name: str) -> YamlFile:
    """Parse YAML without interpreting any scalar, so that 2409.05770 keeps its zero."""
    file = YamlFile(name)
    try:
        if len(content) > MOST_BYTES:
            raise _Refusal(0, f"larger than the limit of {MOST_BYTES:,} bytes. Is it a record?")
        text = decode(content, name).encode()
        file.data = _build(text, file)
    except _Refusal as refusal:
        file.faults.append(Fault(file.name, *refusal.args))
    except UnreadableText as error:
        file.faults.append(Fault(file.name, error.line, error.problem))
    except yaml.MarkedYAMLError as error:
        file.faults.append(_syntax_fault(file.name, error))
    except yaml.reader.ReaderError as error:
        line = text[: error.position].count(b"\n") + 1
        file.faults.append(Fault(file.name, line, f"{error.reason}. Remove it."))
    return file


def to_yaml(record: BaseModel | dict[str, Any]) -> str:
    """Write a record without its defaults, fields in the schema's order, or any plain data."""
    data = record
    if isinstance(record, BaseModel):
        data = record.model_dump(
            mode="json", exclude_none=True, exclude_defaults=True, context="file"
        )
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)


class _Dumper(yaml.SafeDumper):
    """Writes as people do: lists indented, and those of plain values on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_list(self, data: Any) -> Any:
        is_plain = not any(isinstance(item, dict | list) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_plain)

    def represent_str(self, data: str) -> Any:
        # YAML takes these for line breaks unless they are escaped.
        is_risky = any(mark in data for mark in "\u2028\u2029\n")
        return self.represent_scalar("tag:yaml.org,2002:str", data, style='"' if is_risky else None)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)


def _syntax_fault(name: str, error: yaml.MarkedYAMLError) -> Fault:
    if "nesting depth" in (error.problem or ""):  # The parser looks ahead, and may notice first.
        return Fault(name, error.problem_mark.line + 1 if error.problem_mark else 0, _TOO_COMPLEX)
    # An unclosed bracket or quote is noticed only lines later.
    opened = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    return Fault(
        name,
        mark.line + 1 if mark else 0,
        f"broken YAML: {error.problem}. Indent with spaces, close brackets and quotes, and put "
        "text that holds ': ' in quotes.",
    )


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Any
    place: Place
    anchor: str | None = None
    values_before: int = 0
    key: str | None = None


def _build(content: bytes, file: YamlFile) -> Any:
    """Assemble values from the parser's events, which lets limits apply before any recursion."""
    documents: list[Any] = []
    stack = [_Open(documents, ())]
    anchors: dict[str, tuple[Any, int]] = {}
    n_values = 0
    events: Any = yaml.parse(content, Loader=yaml.CBaseLoader)
    for event in events:
        kind, parent, line = type(event), stack[-1], event.start_mark.line + 1
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            stack.pop()
            if parent.anchor:
                anchors[parent.anchor] = parent.value, n_values - parent.values_before
            continue
        if not isinstance(event, yaml.NodeEvent):
            continue
        node: Any = event
        if type(parent.value) is dict and parent.key is None:
            if kind is not yaml.ScalarEvent:
                raise _Refusal(line, "a name must be plain text. Check the brackets and colons.")
            _note_key(file, (*parent.place, node.value), line)
            parent.key = node.value
            continue
        size = 1
        if kind is yaml.ScalarEvent:
            value = None if not node.style and node.value in _EMPTY else node.value
            if node.anchor:
                anchors[node.anchor] = value, size
        elif kind is yaml.AliasEvent:
            if node.anchor not in anchors:
                raise _Refusal(line, f"'*{node.anchor}' names no anchor. Put the text in quotes.")
            value, size = anchors[node.anchor]
        else:
            value = {} if kind is yaml.MappingStartEvent else []
        place = _attach(value, parent, file, line, is_root=len(stack) == 1)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Open(value, place, node.anchor, n_values))
        n_values += size
        if len(stack) > MOST_DEPTH or n_values > MOST_VALUES:
            raise _Refusal(line, _TOO_COMPLEX)
    if not documents or documents[0] is None:
        raise _Refusal(1, "the file is empty. Fill it in or remove it.")
    return documents[0]


def _note_key(file: YamlFile, place: Place, line: int) -> None:
    if place in file.lines:
        message = f"'{place[-1]}' is repeated from line {file.lines[place]}. Keep one of the two."
        file.faults.append(Fault(file.name, line, message))
        # The earlier value's own keys are not repeats of the later one's.
        for inner in [known for known in file.lines if known[: len(place)] == place]:
            del file.lines[inner]
    file.lines[place] = line


def _attach(value: Any, parent: _Open, file: YamlFile, line: int, *, is_root: bool) -> Place:
    if parent.key is not None:
        key, parent.key = parent.key, None
        if value is not None:  # An empty field is an absent one.
            parent.value[key] = value
        return (*parent.place, key)
    if is_root and parent.value and value is not None:
        raise _Refusal(line, "a second document starts here. Give it a file of its own.")
    place = () if is_root else (*parent.place, len(parent.value))
    file.lines.setdefault(place, line)
    parent.value.append(value)
    return place

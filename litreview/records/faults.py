"""Faults in a review's files, each with its place and its remedy."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from litreview.errors import LitreviewError, shortened, suggest
from litreview.formatting import count
from litreview.records.base import ID_PATTERN, SCHEMA_VERSION

Place = tuple[str | int, ...]


@dataclass(frozen=True, order=True)
class Fault:
    """One fault. ``line`` counts from 1 and is 0 where there is none."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return shortened(f"{place}: {self.message}")


class InvalidRecords(LitreviewError):
    """Every fault that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(faults)
        super().__init__(
            "\n".join([f"{count(len(self.faults), 'fault')} found:", *map(str, self.faults)])
        )


def describe(error: ErrorDetails, schema: type[BaseModel], data: Any) -> tuple[Place, str]:
    """Turn one of pydantic's errors into a place in ``data`` and a message with a remedy."""
    place = _place_in(data, error["loc"])
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    name = str(error["loc"][-1]) if error["loc"] else ""
    if kind == "extra_forbidden":
        remedy = suggest(name, _fields_at(schema, error["loc"][:-1]))
        message = f"unknown field. {remedy}"
    elif kind == "missing" and name == "schema_version":
        message = f"the format is not stated. Add 'schema_version: {SCHEMA_VERSION}'."
    elif kind == "missing":
        message = "a value is missing." if name.isdigit() else f"'{name}' is missing. Add it."
    elif kind == "value_error":
        message = str(context["error"])
    elif kind == "string_pattern_mismatch" and context["pattern"] == ID_PATTERN:
        message = (
            f"{given!r} cannot be an id. Start with a letter or digit, and use only "
            "unaccented letters, digits, '-', '_' and '.'."
        )
    elif kind == "string_pattern_mismatch":
        message = "the text holds a control character. Remove it."
    elif kind in ("model_type", "dict_type", "model_attributes_type"):
        message = "expected indented 'name: value' lines here."
    elif kind in ("list_type", "tuple_type"):
        message = "expected a list. Write it as [first, second]."
    elif kind == "string_type":
        message = "expected text. Put it in quotes if it holds ': ' or starts with a bracket."
    elif kind == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        message = f"unknown value {given!r}. {suggest(str(given), choices)}"
    elif kind == "union_tag_not_found":
        message = "'kind' is missing. Add it."
    elif kind == "union_tag_invalid":
        remedy = suggest(context["tag"], re.findall(r"'([^']*)'", context["expected_tags"]))
        message = (
            f"the kind '{context['tag']}' is unknown. {remedy} If another package adds it, "
            "install that."
        )
    else:
        found = f", not {given!r}" if isinstance(given, str | int | float) else ""
        expected = error["msg"].replace("Input should", "should")
        message = f"{expected[0].lower()}{expected[1:]}{found}. Correct it."
    path = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place)
    return place, f"{path[1:]}: {message}" if path else message


def _place_in(data: Any, location: Place) -> Place:
    """Keep the steps that exist in the file; pydantic adds others, such as a union's tag."""
    place: list[str | int] = []
    for step in location:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            place.append(step)
            data = data[step]
    return tuple(place)


@cache
def _json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    return schema.model_json_schema()


def _fields_at(schema: type[BaseModel], location: Place) -> list[str]:
    root = _json_schema(schema)

    def resolve(node: Mapping[str, Any]) -> Mapping[str, Any]:
        if "$ref" in node:
            return resolve(root["$defs"][node["$ref"].rsplit("/", 1)[1]])
        options = [o for o in node.get("anyOf", ()) if o.get("type") not in ("null", "string")]
        return resolve(options[0]) if options else node

    node = resolve(root)
    for step in location:
        if "discriminator" in node:
            node = {"$ref": node["discriminator"]["mapping"][step]}
        elif "properties" in node:
            node = node["properties"][step]
        elif "patternProperties" in node:
            node = next(iter(node["patternProperties"].values()))
        else:
            node = node.get("items") or node["additionalProperties"]
        node = resolve(node)
    return list(node["properties"])

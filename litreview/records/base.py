"""What all schemas share: strictness, text types and references to declared names."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    field_validator,
)
from pydantic_core import CoreSchema, core_schema

from litreview.errors import suggest

SCHEMA_VERSION = 1
#: Marks, in a JSON Schema, which of a review's names a value may take.
KIND_OF_NAME = "x-litreview-name"

TEXT_PATTERN = r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$"
ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]*$"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, pattern=TEXT_PATTERN)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100, pattern=ID_PATTERN)]

#: The names that a review declares, by kind. A kind that is absent goes unchecked.
Names = Mapping[str, Collection[str]]

_REVIEW_FILE = "studies/review.yaml"
_DECLARED_IN = {
    "dataset": "studies/catalogues/datasets.yaml",
    "cohort": "studies/catalogues/datasets.yaml",
    "model": "studies/catalogues/models.yaml",
    "model group": "studies/catalogues/models.yaml",
    "study": "studies/",
}


class Record(BaseModel):
    """A mapping with fixed fields."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Document(Record):
    """A record that is a whole file."""

    #: The version of its format that is written.
    version: ClassVar[int] = SCHEMA_VERSION

    schema_version: int

    @field_validator("schema_version")
    @classmethod
    def _is_readable(cls, version: int) -> int:
        if version != cls.version:
            remedy = "Upgrade litreview" if version > cls.version else "Correct the number"
            raise ValueError(
                f"version {version} is unknown to this litreview, which reads version "
                f"{cls.version}. {remedy}."
            )
        return version


def check_declared(kind: str, name: str, names: Names | None) -> str:
    """Return the declared id that ``name`` means."""
    name = spelled_as_declared(name, names.get(kind, ()) if names else ())
    if names and kind in names and name not in names[kind]:
        raise ValueError(
            f"unknown {kind} '{name}'. {suggest(name, names[kind])} "
            f"New ones go in {_DECLARED_IN.get(kind, _REVIEW_FILE)}."
        )
    return name


@dataclass(frozen=True)
class Declared:
    """Makes an id refer to one of the names of a ``kind`` in the validation context."""

    kind: str

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def check(name: Any, validate: Any, info: Any) -> Any:
            known = info.context.get(self.kind, ()) if info.context else ()
            if type(name) is str and name in known:
                return validate(name)
            return validate(
                check_declared(self.kind, name, info.context) if isinstance(name, str) else name
            )

        return core_schema.with_info_wrap_validator_function(check, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Any:
        return {**handler(schema), KIND_OF_NAME: self.kind}


def other_than(*reserved: str) -> AfterValidator:
    """Refuse ids that already have a meaning."""

    def check(name: str) -> str:
        if name.casefold() in reserved:
            raise ValueError(f"the name '{name}' is reserved. Choose another.")
        return name

    return AfterValidator(check)


def as_id(text: Any) -> Any:
    """Turn "Strong Agreement" into ``strong_agreement``."""
    return re.sub(r"[\s/_-]+", "_", text.strip().casefold()) if isinstance(text, str) else text


def spelled_as_declared(name: Any, known: Collection[str]) -> Any:
    """Return the id that ``name`` is, whatever its capitals and spaces, or that it is the label
    of.
    """
    if not isinstance(name, str) or name in known:
        return name
    matches = [own for own in known if as_id(own) == as_id(name)]
    for own, entry in known.items() if isinstance(known, dict) and not matches else ():
        label = entry.get("label", entry.get("name")) if isinstance(entry, dict) else entry
        if as_id(label) == as_id(name):
            matches.append(own)
    return matches[0] if len(matches) == 1 else name


TYPED_FREELY = BeforeValidator(as_id)


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _without_repeats(items: list[Any]) -> list[Any]:
    if len(set(items)) < len(items):
        repeated = next(item for item in items if items.count(item) > 1)
        raise ValueError(f"'{repeated}' is listed twice. Remove one.")
    return items


class _OneOrMany:
    """Lets one item stand for a list of it."""

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(_as_list, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Any:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


Item = TypeVar("Item")
#: A list for which one item needs no brackets.
OneOrMany = Annotated[list[Item], _OneOrMany()]
#: Such a list in which nothing repeats.
Distinct = Annotated[list[Item], _OneOrMany(), AfterValidator(_without_repeats)]

DatasetId = Annotated[Id, Declared("dataset")]
DomainId = Annotated[Id, Declared("risk of bias")]
EstimandId = Annotated[Id, Declared("estimand")]
EvidenceId = Annotated[Id, Declared("kind of evidence")]
FieldId = Annotated[Id, Declared("field")]
HypothesisId = Annotated[Id, Declared("hypothesis")]
ModelId = Annotated[Id, Declared("model")]
RaterId = Annotated[Id, Declared("rater")]
SetId = Annotated[Id, Declared("set")]
StudyKey = Annotated[Id, Declared("study")]
ThemeId = Annotated[Id, Declared("theme")]
VerdictId = Annotated[Id, Declared("verdict")]


def alone(field: str, schema: Any) -> BeforeValidator:
    """Let a record be written as just its main field."""
    return BeforeValidator(
        lambda value: {field: value} if isinstance(value, str) else value,
        json_schema_input_type=schema,
    )

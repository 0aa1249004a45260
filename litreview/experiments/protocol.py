"""The schemas of how a spec scores its sources."""

from types import NoneType
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from litreview.experiments.kinds import AnyMeasure
from litreview.records.base import Distinct, Names, Record, Text

SMALLEST_GAP = 5
#: How a variant takes back a choice, since an empty value in a file counts as not given.
UNSET = "none"
#: The context in which a result's spec is validated. It was run, so today's rules have no say.
AS_STORED: Names = {"stored": ()}
_OF_MODELS = {
    "pooling", "start_token", "final_norm", "context", "kept_context", "bidirectional_context",
    "context_words", "depths", "template",
}  # fmt: skip


def is_stored(info: ValidationInfo) -> bool:
    """Tell whether what is being validated is part of a result."""
    return info.context is AS_STORED


class Alphas(Record):
    """A grid of ridge penalties, evenly spaced on a log scale."""

    low: PositiveFloat = 1.0
    high: PositiveFloat = 1e7
    count: Annotated[int, Field(ge=1, le=200)] = 15


class Protocol(Record):
    """Every choice between stimuli and a score. docs/replications.md explains each."""

    #: In a variant, a measure other than the spec's.
    measure: AnyMeasure | None = None
    pooling: Literal["last", "first", "mean", "sum", "flatten"] | None = None
    start_token: bool = True
    final_norm: bool = True
    context: Annotated[int, Field(ge=2)] = 512
    kept_context: PositiveInt | None = None
    bidirectional_context: PositiveInt | Literal["passage"] = 32
    context_words: NonNegativeInt | None = None
    template: Text | None = None
    depths: Annotated[int, Field(ge=2)] | None = None
    delays: Annotated[Distinct[NonNegativeInt], Field(min_length=1)] | None = None
    standardise: bool = True
    remove_confounds: bool = False
    subtract_twin: bool = False
    width: PositiveInt | None = None
    split: Literal["grouped", "published", "interleaved", "shuffled"] = "grouped"
    folds: Annotated[int, Field(ge=3)] = 10
    gap: Annotated[int, Field(ge=SMALLEST_GAP)] = SMALLEST_GAP
    tuning: Literal["folds", "leave_one_out"] = "folds"
    alphas: Alphas = Alphas()
    score: Literal["per_fold", "pooled"] = "per_fold"

    @model_validator(mode="before")
    @classmethod
    def _keep_what_was_unset(cls, data: Any, info: ValidationInfo) -> Any:
        """A result leaves out what was not set, which must not take a later default."""
        if not is_stored(info) or not isinstance(data, dict):
            return data
        fields = cls.model_fields.items()
        return {name: None for name, own in fields if NoneType in get_args(own.annotation)} | data

    @field_validator("*", mode="before")
    @classmethod
    def _unset(cls, value: Any) -> Any:
        return None if value == UNSET else value

    @field_validator("template")
    @classmethod
    def _has_one_place(cls, template: str | None) -> str | None:
        if template is not None and template.count("{}") != 1:
            raise ValueError('it needs exactly one {} for the stimulus, as in "The word is {}".')
        return template

    def changes_from(self, base: "Protocol") -> str:
        """Say how it differs from another, as in "pooling mean, standardise false"."""
        old = base.model_dump()
        changed = {name: value for name, value in self.model_dump().items() if value != old[name]}
        if "alphas" in changed:
            grid = self.alphas
            changed["alphas"] = f"{grid.count} from {grid.low:g} to {grid.high:g}"
        if self.measure:
            changed["measure"] = self.measure.label
        return ", ".join(f"{name} {str(value).lower()}" for name, value in changed.items())

    def after_extraction(self) -> dict[str, Any]:
        """Return the choices that still apply to features computed elsewhere."""
        return self.model_dump(exclude=_OF_MODELS)

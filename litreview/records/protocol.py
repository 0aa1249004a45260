"""The schemas of how a spec scores its sources."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from litreview.records.base import Distinct, Id, Record

SMALLEST_GAP = 5
#: How a variant takes back a choice, since an empty value in a file counts as not given.
UNSET = "none"
_OF_MODELS = {
    "pooling", "start_token", "final_norm", "context", "kept_context", "bidirectional_context",
    "context_words", "depths",
}  # fmt: skip
_OF_FITTING = ("delays", "split", "folds", "gap", "tuning", "alphas", "score")
_OF_LAYERS = ("pooling", "final_norm", "depths", "standardise", "remove_confounds", "width")
_NEIGHBOURS = 10
_LABELS = {
    "r": "r",
    "r2": "R²",
    "mae": "mean absolute error",
    "accuracy": "balanced accuracy",
    "cka": "unbiased CKA",
    "mutual_knn": "share of neighbours",
    "geometry": "geometry",
    "mean": "mean",
}


class Measure(Record):
    """What a score is. ``against`` compares with those sources instead of the responses."""

    kind: Literal["encoding", "rsa", "encoding_rsa", "cka", "mutual_knn", "geometry", "mean"] = (
        "encoding"
    )
    metric: Literal["r", "r2", "mae", "accuracy"] = "r"
    against: Distinct[Id] = []
    neighbours: Annotated[int, Field(ge=2, le=100)] = _NEIGHBOURS

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.metric != "r" and self.kind != "encoding":
            raise ValueError("only 'encoding' has a choice of metric. Remove 'metric'.")
        if self.against and self.kind not in ("cka", "mutual_knn"):
            raise ValueError("only 'cka' and 'mutual_knn' compare sources. Remove 'against'.")
        if self.neighbours != _NEIGHBOURS and self.kind not in ("mutual_knn", "geometry"):
            raise ValueError(f"'{self.kind}' has no use for neighbours. Remove them.")
        return self

    @property
    def fits(self) -> bool:
        """Whether it learns from training rows."""
        return self.kind in ("encoding", "encoding_rsa")

    @property
    def ignores(self) -> tuple[str, ...]:
        """The choices of a protocol that make no difference to it."""
        if self.fits:
            return () if (self.kind, self.metric) == ("encoding", "r") else ("score",)
        return _OF_FITTING + _OF_LAYERS * (self.kind == "mean")

    @property
    def label(self) -> str:
        """What a score is called."""
        return _LABELS.get(self.kind) or _LABELS[self.metric]


class Alphas(Record):
    """A grid of ridge penalties, evenly spaced on a log scale."""

    low: PositiveFloat = 1.0
    high: PositiveFloat = 1e7
    count: Annotated[int, Field(ge=1, le=200)] = 15


class Protocol(Record):
    """Every choice between stimuli and a score. docs/replications.md explains each."""

    #: In a variant, a measure other than the spec's.
    measure: Measure | None = None
    pooling: Literal["last", "first", "mean", "sum", "flatten"] | None = None
    start_token: bool = True
    final_norm: bool = True
    context: Annotated[int, Field(ge=2)] = 512
    kept_context: PositiveInt | None = None
    bidirectional_context: PositiveInt | Literal["passage"] = 32
    context_words: NonNegativeInt | None = None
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

    @field_validator("*", mode="before")
    @classmethod
    def _unset(cls, value: Any) -> Any:
        return None if value == UNSET else value

    def after_extraction(self) -> dict[str, Any]:
        """Return the choices that still apply to features computed elsewhere."""
        return self.model_dump(exclude=_OF_MODELS)

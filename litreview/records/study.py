"""The schema of one study's record."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from litreview.records.authors import family_name
from litreview.records.base import (
    TYPED_FREELY,
    DatasetId,
    Distinct,
    Document,
    DomainId,
    EvidenceId,
    FieldId,
    HypothesisId,
    Id,
    ModelId,
    Names,
    RaterId,
    Record,
    Text,
    ThemeId,
    VerdictId,
    alone,
    check_declared,
    other_than,
)
from litreview.records.effect import Effect
from litreview.records.identifiers import ArxivId, Doi

#: review.yaml is taken, and Windows cannot name a file after a device.
RESERVED_KEYS = (
    "review",
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{d}{n}" for d in ("com", "lpt") for n in range(10)),
)
Status = Literal["candidate", "shortlisted", "included", "excluded"]
Stage = Literal["title_abstract", "retrieval", "full_text"]
Risk = Literal["low", "some_concerns", "high", "unclear"]


class Citation(Record):
    """Where a study is published."""

    title: Text
    authors: list[Text] = []
    year: Annotated[int, Field(ge=1000, le=2999)] | None = None
    venue: Text | None = None
    volume: Text | None = None
    issue: Text | None = None
    pages: Text | None = None
    type: (
        Literal["article", "preprint", "conference", "chapter", "book", "thesis", "report", "other"]
        | None
    ) = None
    doi: Doi | None = None
    preprint_doi: Doi | None = None
    arxiv: ArxivId | None = None
    pmid: Text | None = None
    url: Text | None = None
    code: Text | None = None
    abstract: Text | None = None
    keywords: list[Text] = []


class Rating(Record):
    """One rater's verdict on one hypothesis, with its basis and where that was read."""

    verdict: VerdictId
    basis: Text | None = None
    source: Text | None = None
    evidence: EvidenceId | None = None


class RiskJudgement(Record):
    """One rater's judgement of one risk of bias."""

    risk: Annotated[Risk, TYPED_FREELY]
    basis: Text | None = None
    source: Text | None = None


class Exclusion(Record):
    """Why a record was excluded, and at which step of PRISMA's flow."""

    reason: Text
    stage: Annotated[Stage, TYPED_FREELY] = "title_abstract"


class Find(Record):
    """One appearance of a record in an imported file. ``fingerprint`` stops it counting twice."""

    search: Text
    fingerprint: Text


class FieldSource(Record):
    """Where the value of one field was read."""

    source: Text
    evidence: EvidenceId | None = None


class Correction(Record):
    """A place where the record departs from the published review that it encodes."""

    field: Id
    printed: Text
    reason: Text


class Study(Document):
    """One study. Its file is studies/KEY.yaml, or until it is included a line of an import."""

    key: Annotated[Id, other_than(*RESERVED_KEYS)]
    reference: Text | None = None
    status: Annotated[Status, TYPED_FREELY] = "included"
    exclusion: Exclusion | None = None
    #: The study that this is another report of. It shares that one's fate, and adds its effects.
    version_of: Id | None = None
    #: The keys of studies whose citations look like this one's, but which are other studies.
    differs_from: Distinct[Id] = []
    citation: Citation
    themes: Distinct[ThemeId] = []
    datasets: Distinct[DatasetId] = []
    participants: PositiveInt | None = None
    models: Distinct[ModelId] = []
    fields: dict[FieldId, Distinct[Text]] = {}
    sources: dict[Id, FieldSource] = {}
    ratings: dict[
        RaterId, dict[HypothesisId, Annotated[Rating, alone("verdict", VerdictId | Rating)]]
    ] = {}
    risk_of_bias: dict[
        RaterId, dict[DomainId, Annotated[RiskJudgement, alone("risk", Risk | RiskJudgement)]]
    ] = {}
    effects: list[Effect] = []
    corrections: list[Correction] = []
    note: Text | None = None
    found: list[Find] = []

    @model_validator(mode="after")
    def _has_a_reason_if_excluded(self) -> Self:
        if (self.status == "excluded") != (self.exclusion is not None):
            raise ValueError("'status: excluded' and an 'exclusion' with its reason go together.")
        return self

    @field_validator("ratings", "risk_of_bias", "fields", mode="wrap")
    @classmethod
    def _lose_no_entry(cls, given: Any, validate: Any) -> Any:
        """Refuse "H1" beside "h1", which are one name."""

        def size(mapping: Any) -> int:
            return sum(len(v) if isinstance(v, dict) else 1 for v in mapping.values())

        checked = validate(given)
        if size(checked) < size(given):
            raise ValueError("one name is given twice, spelled differently. Keep one.")
        return checked

    @field_validator("fields")
    @classmethod
    def _use_their_vocabularies(
        cls, fields: dict[str, list[str]], info: ValidationInfo
    ) -> dict[str, list[str]]:
        errors: list[InitErrorDetails] = []
        for field, values in fields.items():
            for position in range(len(values)):
                try:
                    values[position] = _checked_value(field, values, position, info.context or {})
                except ValueError as error:
                    place = (field, position)
                    errors.append(
                        {
                            "type": "value_error",
                            "loc": place,
                            "input": values,
                            "ctx": {"error": error},
                        }
                    )
        if errors:
            raise ValidationError.from_exception_data("fields", errors)
        return fields

    @property
    def identity(self) -> str:
        """What the log knows it by. An imported record keeps that whatever its key becomes."""
        return self.found[0].fingerprint if self.found else self.key

    @property
    def counts(self) -> bool:
        """Whether this is an included study of its own."""
        return self.status == "included" and self.version_of is None

    @property
    def label(self) -> str:
        """The study as a text would cite it, such as "Aw & Toneva 2023"."""
        names = [family_name(author) for author in self.citation.authors]
        if not names:
            return self.key
        who = " & ".join(names) if len(names) <= 2 else f"{names[0]} et al."
        return f"{who} {self.citation.year or 'n.d.'}"


def _checked_value(field: str, values: list[str], position: int, names: Names) -> str:
    if position == 1 and field in names.get("single-valued field", ()):
        raise ValueError(
            f"'{field}' takes one value, not {len(values)}. Keep one, or declare the field with "
            "'multiple: true'."
        )
    return check_declared(f"value of {field}", values[position], names)

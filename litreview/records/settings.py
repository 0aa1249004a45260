"""The schema of studies/review.yaml: what a review asks and the words it uses."""

import datetime
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from litreview.records.base import (
    TYPED_FREELY,
    Distinct,
    Document,
    EstimandId,
    FieldId,
    Id,
    RaterId,
    Record,
    SetId,
    StudyKey,
    Text,
    other_than,
)

#: Set names that every review has.
DEFAULT_SET, ALL_STUDIES = "default", "all"
#: What studies can be grouped by in every review, beside the fields that it declares.
BUILT_IN_FIELDS = ("year", "theme", "dataset", "model")


Method = Literal["EE", "DL", "HE", "SJ", "PM", "ML", "REML"]
Test = Literal["knha", "adhoc", "t", "z"]
Concern = Literal["not_serious", "serious", "very_serious"]


class Certainty(Record):
    """A reviewer's certainty in the evidence, with the five domains of GRADE. Never computed."""

    rating: Annotated[Literal["high", "moderate", "low", "very_low"], TYPED_FREELY]
    rater: RaterId
    risk_of_bias: Annotated[Concern, TYPED_FREELY] | None = None
    inconsistency: Annotated[Concern, TYPED_FREELY] | None = None
    indirectness: Annotated[Concern, TYPED_FREELY] | None = None
    imprecision: Annotated[Concern, TYPED_FREELY] | None = None
    publication_bias: Annotated[Concern, TYPED_FREELY] | None = None
    basis: Text | None = None


class Hypothesis(Record):
    """A claim that studies are rated on. A rerun supports it if all of ``needs`` are positive."""

    name: Text
    statement: Text
    needs: Distinct[EstimandId] = []
    #: The smallest effect of interest, as a percentage, for estimands that are log ratios.
    smallest_effect: Annotated[float, Field(gt=0, lt=50)] | None = None
    certainty: Certainty | None = None
    #: The reviewers' own account of why results disagree, or that they cannot tell.
    disagreement: Text | None = None


class Search(Record):
    """One search for studies. ``other`` covers citations followed, experts asked and the like."""

    source: Text
    kind: Literal["database", "register", "other"] = "database"
    date: datetime.date | None = None
    query: Text | None = None


class Level(Record):
    """A verdict. A positive score is for, a negative one against; none means "not tested"."""

    label: Text
    score: int | None = None


class Rater(Record):
    """Who or what gave ratings. With ``only_set``, it rates no study outside that set."""

    name: Text
    model_labelled: bool = False
    only_set: SetId | None = None
    note: Text | None = None

    def marked(self, name: str | None = None) -> str:
        """Return its name, or another for it, and say so if it is a model."""
        name = name or self.name
        return f"{name} (model-labelled)" if self.model_labelled else name


class StudySet(Record):
    """Named studies. Without ``in_default`` they count only when the set is asked for."""

    description: Text
    in_default: bool = True
    studies: Distinct[StudyKey] = []


class Topic(Record):
    """A line of research, or a domain of risk of bias."""

    label: Text
    question: Text | None = None


class StudyField(Record):
    """A property coded for each study: free text, or ids from ``values``."""

    label: Text
    multiple: bool = False
    values: dict[Id, Text] = {}


class Estimand(Record):
    """A quantity that effects estimate. Only effects of one estimand are pooled or compared."""

    label: Text
    scale: Literal[
        "log_ratio", "difference", "standardised_difference", "correlation", "descriptive"
    ]
    #: Whether pooled log ratios are shown as ratios.
    exponentiate: bool = False
    #: The estimand of reruns to compare directions with; by default a hypothesis's first need.
    nearest: EstimandId | None = None


class EvidenceKind(Record):
    """How directly a fact was read. Only primary evidence enters a pooled estimate."""

    description: Text
    primary: bool


class Pooling(Record):
    """How `analyze` and `reconcile` pool, unless an analysis says otherwise."""

    method: Method = "REML"
    #: By default Knapp-Hartung, or z for equal effects.
    test: Test | None = None


class Screening(Record):
    """How records are screened."""

    #: How many screeners must give one decision for it to stand, and on full texts if that differs.
    must_agree: PositiveInt = 1
    must_agree_on_full_text: PositiveInt | None = None
    #: Reasons to exclude, numbered from 1. If screeners give different ones, the first counts.
    reasons: Distinct[Text] = []
    #: Terms to highlight, beside the words of the question and the criteria.
    highlight: Distinct[Text] = []

    def needed(self, round: str) -> int:
        """Return how many must agree in a round of screening."""
        return (round == "full_text" and self.must_agree_on_full_text) or self.must_agree

    @property
    def needs_several(self) -> bool:
        """Whether more than one screener must agree, in either round."""
        return max(self.needed("title_abstract"), self.needed("full_text")) > 1

    def reason_meant(self, given: str) -> str:
        """Return a reason as the list has it, if it is one of those or the number of one."""
        numbered = {str(number): reason for number, reason in enumerate(self.reasons, start=1)}
        listed = numbered | {reason.casefold(): reason for reason in self.reasons}
        return listed.get(given.strip().casefold(), given)


class Settings(Document):
    """A review's question and vocabularies. Raters are listed in order of precedence."""

    title: Text
    question: Text | None = None
    credit: Text | None = None
    hypotheses: Annotated[dict[Annotated[Id, other_than("key")], Hypothesis], Field(min_length=1)]
    scale: Annotated[dict[Id, Level], Field(min_length=1)]
    raters: Annotated[dict[Id, Rater], Field(min_length=1)]
    sets: dict[Annotated[Id, other_than(DEFAULT_SET, ALL_STUDIES)], StudySet] = {}
    themes: dict[Id, Topic] = {}
    fields: dict[Annotated[Id, other_than(*BUILT_IN_FIELDS)], StudyField] = {}
    group_by: FieldId | None = None
    estimands: dict[Id, Estimand] = {}
    pooling: Pooling = Pooling()
    #: The kind of model whose reruns are pooled. By default it is the one with most datasets.
    lead_modality: Id | None = None
    evidence: dict[Id, EvidenceKind] = {}
    risk_of_bias: dict[Id, Topic] = {}
    eligibility: list[Text] = []
    screening: Screening = Screening()
    searches: dict[Id, Search] = {}
    #: The set of studies that an earlier version of the review included.
    updates: SetId | None = None

    def estimand_label(self, estimand: str) -> str:
        """Return an estimand in words, or its id if it is not declared."""
        known = self.estimands.get(estimand)
        return known.label if known else estimand

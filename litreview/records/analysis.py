"""The schema of analyses/NAME.yaml: which evidence, which model, which sensitivity checks."""

from typing import Annotated, Literal

from pydantic import Field

from litreview.records.base import (
    Distinct,
    Document,
    EstimandId,
    HypothesisId,
    RaterId,
    Record,
    SetId,
    Text,
)
from litreview.records.settings import DEFAULT_SET, Method, Test

VoteCheck = Literal["clusters", "authors", "fragility", "leave_one_dataset_out"]
PoolCheck = Literal[
    "leave_one_out",
    "cumulative",
    "influence",
    "permutation",
    "egger",
    "rank_test",
    "trim_and_fill",
    "pet_peese",
    "selection",
    "sign_test",
]


class Votes(Record):
    """Vote counting by direction. ``chance`` is a verdict's chance of being for, by hypothesis."""

    hypotheses: Distinct[HypothesisId] = []
    rater: RaterId | None = None
    chance: dict[HypothesisId, Annotated[float, Field(gt=0, lt=1)]] = {}
    by: Distinct[Text] = []
    checks: Distinct[VoteCheck] = []


class Pool(Record):
    """A meta-analysis of the reported effects of one estimand, for each hypothesis or just one.

    Effects that share participants are first averaged, as if they had the correlation ``rho``.
    ``method`` and ``test`` are by default those of ``pooling`` in review.yaml.
    """

    estimand: EstimandId
    hypothesis: HypothesisId | None = None
    over: Text | None = None
    method: Method | None = None
    test: Test | None = None
    rho: Annotated[float, Field(ge=0, le=1)] = 1.0
    subgroups: Text | None = None
    checks: Distinct[PoolCheck] = []


class CombineP(Record):
    """The reported p values of one estimand, combined for each hypothesis or just one."""

    estimand: EstimandId
    hypothesis: HypothesisId | None = None
    method: Literal["stouffer", "fisher"] = "stouffer"


class Analysis(Document):
    """One synthesis of the studies in ``sets``."""

    title: Text
    note: Text | None = None
    sets: Annotated[Distinct[SetId], Field(min_length=1)] = [DEFAULT_SET]
    votes: Votes | None = None
    agreement: tuple[RaterId, RaterId] | None = None
    pool: list[Pool] = []
    combine_p: list[CombineP] = []

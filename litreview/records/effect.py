"""The schema of an effect, whether a paper reported it or a rerun measured it."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, ValidationInfo, model_validator

from litreview.formatting import MOST_LOPSIDED
from litreview.records.base import (
    DatasetId,
    Distinct,
    EstimandId,
    EvidenceId,
    HypothesisId,
    Id,
    Record,
    Text,
)

# A log ratio of this size is a 150-fold change, and far likelier a percentage or a ratio.
_LARGEST_LOG_RATIO = 5

#: Why an effect's scores deserve less trust. ``leaky``: neighbouring rows fall on both sides of the
#: split. ``in_sample``: a fit is scored on its own rows. ``digitised``: they are read off a figure.
Caveat = Literal["leaky", "in_sample", "digitised"]


class Estimate(Record):
    """A value and what is known of its uncertainty. ``ci`` is a 95% interval."""

    value: float | None = None
    se: PositiveFloat | None = None
    ci: tuple[float, float] | None = None
    df: PositiveFloat | None = None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.value is None:
            if self.se or self.ci:
                raise ValueError("an uncertainty needs a value. Add 'value'.")
        elif self.ci and not (self.ci[0] <= self.value <= self.ci[1] and self.ci[0] < self.ci[1]):
            raise ValueError(
                f"the interval {list(self.ci)} must run from below the value {self.value} to "
                "above it. Check the signs and the order."
            )
        return self


class ScoreProtocol(Record):
    """What a score means, so that unlike scores are not taken for like."""

    metric: Text | None = None
    split: Text | None = None
    ceiling: Text | None = None


class Effect(Estimate):
    """One finding.

    The numbers stand as the source gives them, and ``given_as`` says how they relate to the
    estimand; ``squared`` marks a ratio of squared scores. ``sd`` and ``n`` describe the units
    named in ``over``. Without ``pool``, the effect is shown but enters no pooled estimate.
    """

    hypothesis: HypothesisId | None = None
    estimand: EstimandId
    label: Text
    given_as: Literal["estimand", "percent_gain", "ratio", "log_ratio"] = "estimand"
    squared: bool = False
    printed: Text | None = None
    sd: PositiveFloat | None = None
    t: float | None = None
    groups: tuple[PositiveInt, PositiveInt] | None = None
    n: PositiveInt | None = None
    over: Text | None = None
    p: Annotated[float, Field(gt=0, le=1)] | None = None
    #: False where a paper says only "n.s.".
    significant: bool | None = None
    difference: Estimate | None = None
    datasets: Distinct[DatasetId] = []
    protocol: ScoreProtocol | None = None
    source: Text
    evidence: EvidenceId | None = None
    pool: bool = True
    caveats: Distinct[Caveat] = []
    #: What its models were given, where a review has a ``lead_modality`` and this is another.
    modality: Id | None = None
    #: The sizes of its smallest and largest model.
    parameters: tuple[PositiveFloat, PositiveFloat] | None = None
    note: Text | None = None

    @model_validator(mode="after")
    def _fits_its_estimand(self, info: ValidationInfo) -> Self:
        if self.sd and not self.n:
            raise ValueError("'sd' needs 'n', the number of units that it is over.")
        if self.sd and self.value is None:
            raise ValueError("an uncertainty needs a value. Add 'value'.")
        if (self.se or self.sd or self.ci or self.t is not None) and not self.over:
            raise ValueError("say what the uncertainty is over, such as 'over: participants'.")
        scale = (info.context or {}).get("scale of estimand", {}).get(self.estimand)
        if self.t is not None:
            self._check_t(scale)
        if scale not in (None, "log_ratio") and self.given_as != "estimand":
            raise ValueError(
                f"a {self.given_as} converts to a log ratio, and '{self.estimand}' is a {scale}. "
                "Remove 'given_as' or name another estimand."
            )
        if scale not in (None, "log_ratio") and self.squared:
            raise ValueError(f"'squared' applies to ratios, and '{self.estimand}' is a {scale}.")
        numbers = [number for number in (self.value, *(self.ci or ())) if number is not None]
        floor = {"ratio": 0, "percent_gain": -100}.get(self.given_as)
        if floor is not None and any(number <= floor for number in numbers):
            raise ValueError(f"a {self.given_as} must be above {floor}. Check the value.")
        if scale == "correlation" and any(abs(number) >= 1 for number in numbers):
            raise ValueError("a correlation must lie between -1 and 1. Check the value.")
        is_ratio = self.estimand in (info.context or {}).get("estimand shown as a ratio", ())
        if is_ratio and numbers and self.given_as == "estimand":
            raise ValueError(
                f"{self.value} could be a ratio or its log. Add 'given_as: ratio' or "
                "'given_as: log_ratio'."
            )
        is_bare_log = scale == "log_ratio" and self.given_as == "estimand"
        if is_bare_log and abs(self.value or 0) > _LARGEST_LOG_RATIO:
            raise ValueError(
                f"{self.value:g} is very large for a log ratio. Say what it is, with 'given_as: "
                "percent_gain', 'ratio' or 'log_ratio'."
            )
        if scale and self.ci and self.pool and not (self.se or self.sd):
            self._check_symmetry(numbers, scale)
        return self

    def _check_symmetry(self, numbers: list[float], scale: str) -> None:
        if scale == "correlation":
            numbers = [math.atanh(number) for number in numbers]
        elif self.given_as in ("ratio", "percent_gain"):
            offset = 100 if self.given_as == "percent_gain" else 0
            numbers = [math.log(number + offset) for number in numbers]
        value, low, high = numbers
        short, long = sorted((value - low, high - value))
        if scale != "descriptive" and long > MOST_LOPSIDED * short:
            raise ValueError(
                "the interval is too lopsided to give a standard error. Check it; if it is as "
                "printed, add the 'se' or 'pool: false'."
            )

    def _check_t(self, scale: str | None) -> None:
        if self.df is None:
            raise ValueError("'t' needs its 'df'. Add it.")
        if self.groups and not min(self.groups) - 1 <= self.df <= sum(self.groups) - 2:
            raise ValueError(
                f"groups of {self.groups[0]} and {self.groups[1]} cannot give a t on {self.df:g} "
                "degrees of freedom. Check both."
            )
        if self.value is not None and scale != "correlation":
            null = 1 if self.given_as == "ratio" else 0
            if not self.t or (self.value - null) * self.t <= 0:
                raise ValueError("'t' must have the sign of the effect, and neither may be zero.")
        elif scale == "standardised_difference" and self.groups is None:
            raise ValueError(
                "'t' alone needs the sizes of the two independent 'groups', as [20, 22]."
            )
        elif scale not in (None, "correlation", "standardised_difference"):
            raise ValueError(f"'t' alone gives no {scale}. Add the 'value' that it tests.")

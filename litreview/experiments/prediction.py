"""What a confirmation expects to find, written down before its data are seen."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from litreview.records.base import EstimandId, HypothesisId, Id, Record

_Percent = Annotated[float, Field(gt=-100, allow_inf_nan=False)]


class Prediction(Record):
    """The mean of a run's effects of one ``estimand`` lies ``above`` or ``below`` some percent.

    Its 95% interval decides. That is for new stimuli, and for new ``participants`` too unless the
    prediction is only of those who were recorded.
    """

    hypothesis: HypothesisId
    estimand: EstimandId
    variant: Id | None = None
    above: _Percent | None = None
    below: _Percent | None = None
    participants: Literal["new", "recorded"] = "new"

    @model_validator(mode="after")
    def _can_come_true(self) -> Self:
        if self.above is None and self.below is None:
            raise ValueError("a prediction needs a bound in percent. Add 'above:' or 'below:'.")
        if self.bounds[0] >= self.bounds[1]:
            raise ValueError("no effect is both 'above' and 'below' these. Swap or widen them.")
        return self

    @property
    def bounds(self) -> tuple[float, float]:
        """The range that it predicts, as log ratios."""
        return (
            -math.inf if self.above is None else math.log1p(self.above / 100),
            math.inf if self.below is None else math.log1p(self.below / 100),
        )

    @property
    def is_of_sign_only(self) -> bool:
        """Whether a raw difference can decide it, as well as a ratio."""
        return not (self.above or self.below)

    @property
    def in_words(self) -> str:
        """Its range, as in "above -5% and below +5%"."""
        bounds = {"above": self.above, "below": self.below}
        return " and ".join(
            f"{side} {percent:+g}%" if percent else f"{side} zero"
            for side, percent in bounds.items()
            if percent is not None
        )

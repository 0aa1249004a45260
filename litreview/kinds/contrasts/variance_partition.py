"""Variance partitioning."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from litreview.experiments.contrast import ContrastSpec, Finding
from litreview.experiments.measure import MeasureSpec
from litreview.records.base import Distinct, Id, Text

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence
    from litreview.experiments.spec import Spec


class VariancePartition(ContrastSpec):
    """The R² of the source ``joint``, split into what its two parts explain alone and share."""

    links = ("of", "joint")

    kind: Literal["variance_partition"]
    of: Annotated[Distinct[Text], Field(min_length=2, max_length=2)]
    joint: Id

    def applies_to(self, measure: MeasureSpec) -> bool:
        return measure.metric == "r2"

    def check(self, spec: "Spec") -> None:
        if not any(map(self.applies_to, spec.measures.values())):
            raise ValueError("only R² can be partitioned. Give the measure 'metric: r2'.")
        first, second = self.of
        if spec.bands(self.joint) != spec.bands(first) | spec.bands(second):
            raise ValueError(
                f"'{self.joint}' must be a banded source of just what is in '{first}' and "
                f"'{second}'."
            )

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        from litreview.contrasts import variance_partition

        first, second = self.of
        labels = f"{first} beyond {second}", f"{second} beyond {first}", f"{first} and {second}"
        estimands = "unique_variance", "unique_variance", "shared_variance"
        shares = variance_partition(*map(evidence.best, self.inputs))
        for label, estimand, share in zip(labels, estimands, shares, strict=True):
            yield Finding(label, evidence.numbers(share), estimand=estimand)

"""A model's untrained twin."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from litreview.experiments.source import SourceSpec
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures


class Untrained(SourceSpec):
    """The architecture of a model with seeded random weights."""

    is_runnable = is_twin = is_altered = True

    kind: Literal["untrained"]
    of: Id

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        (base,) = inputs
        return replace(base, model=replace(base.model, twin_seed=builder.spec.seed))

    def check(self, spec: "Spec", name: str) -> None:
        if self.of not in spec.models:
            raise ValueError(
                f"'{name}' is of '{self.of}', whose kind is {spec.features[self.of].kind}. It "
                "takes a trained model as it is."
            )

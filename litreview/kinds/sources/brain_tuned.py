"""A text model tuned on responses."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import PositiveFloat, PositiveInt

from litreview.experiments.source import OfTrainedTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures


class BrainTuned(OfTrainedTextModel):
    """A text model tuned on each fold's training responses, or on a permutation of them."""

    is_learnt = True
    methods = (
        "Models were tuned on responses within each training fold, after Schwartz et al. 2019."
    )
    references = {
        "Schwartz et al. 2019": (
            "Inducing brain-relevant bias in natural language processing models. NeurIPS."
        ),
    }

    kind: Literal["brain_tuned"]
    of: Id
    permuted: bool = False
    epochs: PositiveInt = 2
    learning_rate: PositiveFloat = 5e-5

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        from litreview.replication.sources.tuned import Recipe, Tuned

        recipe = Recipe(self.permuted, self.epochs, self.learning_rate, builder.spec.seed)
        return Tuned(recipe, replace(inputs[0]))

    def has_layers(self, spec: "Spec") -> bool:
        return True

"""A text model's attention weights."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from litreview.experiments.source import OfTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import LayerSource
    from litreview.replication.parts import Float32Array
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures
    from litreview.replication.sources.reading import Pass


class Attention(OfTextModel):
    """How much each head attends to each of a ``window`` of words, at the last of them."""

    methods = "Attention weights were taken after Lamarre et al. 2022."
    references = {
        "Lamarre et al. 2022": (
            "Attention weights accurately predict language representations in the brain. Findings "
            "of EMNLP."
        ),
    }

    kind: Literal["attention"]
    of: Id
    window: Annotated[int, Field(ge=2, le=100)] = 10

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        return inputs[0].reading(
            self, self._weights, window=self.window, is_by_block=True, uses_start_token=True
        )

    def has_layers(self, spec: "Spec") -> bool:
        return True

    def _weights(self, given: "Pass") -> "list[Float32Array]":
        from litreview.features.influence import attention_weights

        passages, start_token = given.passages_in_order(self.kind), given.shown.start_token
        weights = attention_weights(given.model, passages, self.window, start_token=start_token)
        return [given.part.from_words(weights[own.layer - 1]) for own in given.readouts]

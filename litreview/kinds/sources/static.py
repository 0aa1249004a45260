"""A text model's embedding table."""

from typing import TYPE_CHECKING, Literal

from litreview.experiments.source import OfTrainedTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.parts import Float32Array
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures
    from litreview.replication.sources.reading import Pass


class Static(OfTrainedTextModel):
    """A text source's embedding table, which knows neither context nor position."""

    kind: Literal["static"]
    of: Id

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        return inputs[0].reading(self, _embeddings)


def _embeddings(given: "Pass") -> "list[Float32Array]":
    model, part = given.model, given.part
    if part.stories:
        return [model.static([ids for p in part.passages for ids in model.tokenizer.words(p)])]
    return [model.static(model.tokenizer.texts(part.contents))]

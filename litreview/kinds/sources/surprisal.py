"""A text model's surprisal."""

from typing import TYPE_CHECKING, Literal

from litreview.experiments.source import OfTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.parts import Float32Array
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures
    from litreview.replication.sources.reading import Pass


class Surprisal(OfTextModel):
    """Each word's surprisal in nats; for a sentence, the mean over its words."""

    is_one_number = True
    methods = (
        "Surprisal has the whitespace correction (Pimentel and Meister 2024; Oh and Schuler 2024) "
        "unless a replication says otherwise."
    )
    references = {
        "Oh and Schuler 2024": (
            "Leading whitespaces of language models' subword vocabulary pose a confound for "
            "calculating word probabilities. EMNLP."
        ),
        "Pimentel and Meister 2024": "How to compute the probability of a word. EMNLP.",
    }

    kind: Literal["surprisal"]
    of: Id
    correct_whitespace: bool = True

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        return inputs[0].reading(
            self, self._surprisals, window=1, needs_head=True, uses_context=True
        )

    def _surprisals(self, given: "Pass") -> "list[Float32Array]":
        from litreview.features.surprisal import word_surprisals

        passages, shown = given.as_words()
        by_word = word_surprisals(
            given.model, passages, shown, correct_whitespace=self.correct_whitespace
        )
        return [given.part.from_words(by_word[:, None])]

"""A text model on scrambled words."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from litreview.experiments.source import OfTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures


class Scrambled(OfTextModel):
    """A text model that gets the words in a random order."""

    is_runnable = is_altered = True
    methods = "Words were scrambled after Merlin and Toneva 2024."
    references = {
        "Merlin and Toneva 2024": (
            "Language models and brains align due to more than next-word prediction and word-"
            "level information. EMNLP."
        ),
    }

    kind: Literal["scrambled"]
    of: Id

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        from litreview.features.edits import Edit

        return replace(inputs[0], edit=Edit("scramble", builder.spec.seed))

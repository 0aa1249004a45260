"""A text model that is told what some participants were."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.source import OfTextModel
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures


class Cued(OfTextModel):
    """A text model that first reads each passage's cue, or with ``mismatched`` another's."""

    is_runnable = is_altered = True

    kind: Literal["cued"]
    of: Id
    mismatched: bool = False

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        from litreview.features.cache import digest

        cues = [story.cue for part in builder.parts for story in part.stories]
        if not any(cues):
            raise LitreviewError("The dataset has no cues.")
        given, cued = iter(cues[1:] + cues[:1] if self.mismatched else cues), []
        for part in builder.parts:
            prompts = [next(given) for _ in part.stories]
            cued.append(replace(part, key=digest(part.key, prompts), prompts=prompts))
        return replace(inputs[0], parts=cued)

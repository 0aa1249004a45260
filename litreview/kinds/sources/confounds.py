"""The baseline: properties of the stimuli that have no content."""

from functools import partial
from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from litreview.errors import LitreviewError
from litreview.experiments.source import OfTrainedTextModel
from litreview.modalities import MODALITIES
from litreview.records.base import Distinct, Id

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import LayerSource
    from litreview.replication.parts import Float32Array
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.model import ModelFeatures


class Confounds(OfTrainedTextModel):
    """Content-free properties of the stimuli.

    ``tokens`` are those of the source ``of``, and ``frequency`` is that in ``language``.
    """

    is_baseline = True

    kind: Literal["confounds"]
    use: Distinct[Id] = []
    of: Id | None = None
    language: Id = "en"

    @model_validator(mode="after")
    def _can_be_computed(self) -> Self:
        known = [name for own in MODALITIES.values() for name in own.confounds]
        if unknown := [name for name in self.use if name not in known]:
            raise ValueError(f"'{unknown[0]}' is no confound. Choose from: {', '.join(known)}.")
        if "tokens" in self.use and self.of is None:
            raise ValueError("'tokens' needs a tokenizer. Add 'of:' with a text source's name.")
        return self

    def check_stimuli(self, spec: "Spec", name: str, modality: str) -> None:
        allowed = MODALITIES[modality].confounds
        if unknown := set(self.use) - set(allowed):
            raise LitreviewError(
                f"{spec.dataset} has no confound '{min(unknown)}'. "
                f"Choose from: {', '.join(sorted(allowed))}."
            )

    def build(self, builder: "SourceBuilder", inputs: "list[ModelFeatures]") -> "LayerSource":
        import numpy as np

        from litreview.datasets import Stories
        from litreview.features import controls
        from litreview.features.tokens import Tokenizer

        stimuli = builder.data.stimuli
        describe = partial(
            controls.stimulus_confound,
            modality=stimuli.modality,
            tokenizer=Tokenizer(inputs[0].model) if "tokens" in self.use else None,
            running=isinstance(stimuli, Stories),
            language=self.language,
        )

        def confound(name: str) -> "Float32Array":
            if name == "position":
                return controls.position(stimuli.row_groups)
            return np.vstack(
                [part.to_rows(describe(name, part.contents)) for part in builder.parts]
            )

        names = self.use or MODALITIES[stimuli.modality].baseline
        return builder.fixed({0: np.hstack([confound(name) for name in names])})

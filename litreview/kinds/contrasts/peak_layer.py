"""The layer with the best score, as papers report it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from litreview.experiments.contrast import Finding, TableContrast

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence


class PeakLayer(TableContrast):
    """The number of each model's best layer."""

    scales = ("descriptive",)

    kind: Literal["peak_layer"]

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        for model in self.of or evidence.models():
            scores = {layer: own.value for layer, own in evidence.curve(model).layers.items()}
            peak = max(scores, key=scores.__getitem__)
            yield Finding(model, {"value": peak, "printed": f"layer {peak} of {max(scores)}"})

"""The middle third of a model's layers against its last layer, or its first third."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.contrast import LayerPair

if TYPE_CHECKING:
    from litreview.contrasts import Contrast, Score
    from litreview.experiments.evidence import Evidence


class _MiddleThird(LayerPair):
    def of_model(self, evidence: "Evidence", model: str) -> "Contrast":
        return self._of_layers(self._layers(evidence, model))

    def _layers(self, evidence: "Evidence", model: str) -> "Mapping[int, Score]":
        """Return a model's scores by layer, up to the ``blocks`` that its table gives it."""
        layers = evidence.curve(model).layers
        if "blocks" not in evidence.scores.columns or model not in evidence.models("blocks"):
            return layers
        last, deepest = int(float(evidence.property_of(model, "blocks"))), max(layers, default=0)
        if deepest > last:
            raise LitreviewError(
                f"'{model}' has {last} blocks and a layer {deepest}. Leave that out with 'where'."
            )
        if deepest < last:
            self._check_without_last_layer(model, deepest, last)
        # The deepest score stands in for the last, so that the thirds are the whole model's.
        return {**layers, last: layers[deepest]}

    def _check_without_last_layer(self, model: str, deepest: int, last: int) -> None:
        """Raise an error if the contrast cannot do without a score in the last layer."""

    @abstractmethod
    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast": ...


class MiddleVsLast(_MiddleThird):
    """For each source, the middle third of its layers over its last layer."""

    kind: Literal["middle_vs_last"]

    def _check_without_last_layer(self, model: str, deepest: int, last: int) -> None:
        if 3 * deepest <= 2 * last:
            raise LitreviewError(f"'{model}' has no score in the last third of its {last} blocks.")
        if self.estimand in (None, self.kind):
            raise LitreviewError(
                f"'{model}' has no score in its last layer, {last}. To use layer {deepest} "
                "instead, name another 'estimand'."
            )

    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast":
        from litreview.contrasts import middle_vs_last

        return middle_vs_last(layers)


class MiddleVsFirst(_MiddleThird):
    """For each source, the middle third of its layers over the first third."""

    kind: Literal["middle_vs_first"]

    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast":
        from litreview.contrasts import middle_vs_first

        return middle_vs_first(layers)

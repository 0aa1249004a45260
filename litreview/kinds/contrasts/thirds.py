"""The middle third of a model's layers against its last layer, or its first third."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal

from litreview.experiments.contrast import Finding, LayerContrast

if TYPE_CHECKING:
    from litreview.contrasts import Contrast, Score
    from litreview.experiments.evidence import Evidence


class _MiddleThird(LayerContrast):
    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        from litreview.contrasts import mean_contrast

        models = self.of or evidence.models()
        each = [self._of_layers(evidence.curve(model).layers) for model in models]
        if self.label:
            yield Finding(" and ".join(models), evidence.numbers(mean_contrast(each)))
        else:
            yield from map(Finding, models, map(evidence.numbers, each))

    @abstractmethod
    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast": ...


class MiddleVsLast(_MiddleThird):
    """For each source, the middle third of its layers over its last layer."""

    kind: Literal["middle_vs_last"]

    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast":
        from litreview.contrasts import middle_vs_last

        return middle_vs_last(layers)


class MiddleVsFirst(_MiddleThird):
    """For each source, the middle third of its layers over the first third."""

    kind: Literal["middle_vs_first"]

    def _of_layers(self, layers: "Mapping[int, Score]") -> "Contrast":
        from litreview.contrasts import middle_vs_first

        return middle_vs_first(layers)

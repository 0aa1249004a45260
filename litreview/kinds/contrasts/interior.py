"""A model's best interior layer against its first block, or its last layer."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.contrast import LayerPair

if TYPE_CHECKING:
    from litreview.contrasts import Contrast, Score
    from litreview.experiments.evidence import Evidence
    from litreview.experiments.scores import Curve
    from litreview.experiments.spec import Spec


class _BestInterior(LayerPair):
    """The interior layer is chosen on training folds, so a flat curve gives no gain."""

    def of_model(self, evidence: "Evidence", model: str) -> "Contrast":
        from litreview.contrasts import pair

        curve = evidence.curve(model)
        if curve.interior is None:
            raise LitreviewError(
                f"no interior layer of '{model}' was chosen on training folds. That takes a run "
                "that scores a layer between the first block and the last."
            )
        return pair(curve.interior, self._end(curve))

    @abstractmethod
    def _end(self, curve: "Curve") -> "Score": ...


class InteriorVsLast(_BestInterior):
    """For each source, its best interior layer over its last layer."""

    kind: Literal["interior_vs_last"]

    def _end(self, curve: "Curve") -> "Score":
        return curve.layers[max(curve.layers)]


class InteriorVsFirst(_BestInterior):
    """For each source, its best interior layer over its first block, which is layer 1."""

    kind: Literal["interior_vs_first"]

    def check(self, spec: "Spec") -> None:
        super().check(spec)
        if spec.protocol.depths:
            raise ValueError(
                f"{self.kind} needs layer 1, which 'depths' may skip. Remove 'depths'."
            )

    def _end(self, curve: "Curve") -> "Score":
        if 1 not in curve.layers:
            raise LitreviewError("layer 1 was not scored.")
        return curve.layers[1]

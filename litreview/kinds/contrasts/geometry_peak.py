"""The layer where a measure of geometry peaks, against the best one."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.contrast import Finding, LayerContrast

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence
    from litreview.experiments.scores import Curve
    from litreview.experiments.spec import Spec


# Straight paths and a small loss are the marks of a good layer, so these peak where they are low.
_PEAKS_LOW = ("curvature", "InfoNCE")


class AtGeometryPeak(LayerContrast):
    """For each source, the layer where each measure of geometry peaks over the selected one."""

    kind: Literal["at_geometry_peak"]

    def check(self, spec: "Spec") -> None:
        super().check(spec)
        if not any(map(spec.geometry_of, spec.protocols)):
            raise ValueError(
                "at_geometry_peak needs a variant that only adds 'measure: {kind: geometry}'."
            )

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        variant = evidence.record.spec.geometry_of(evidence.variant)
        for model in self.of:
            curve = evidence.curve(model)
            for measure, shape in evidence.curves_in(variant, model) if variant else ():
                yield _at_peak(evidence, model, curve, measure, shape)


def _at_peak(
    evidence: "Evidence", model: str, curve: "Curve", measure: str, shape: "Curve"
) -> Finding:
    """The embedding is left out, as it is from the thirds of a layer contrast."""
    from litreview.contrasts import pair, rank_correlation

    values = {n: score.value for n, score in shape.layers.items() if n and n in curve.layers}
    if len(values) < 2:
        raise LitreviewError("A peak needs two layers after the embedding.")
    is_low = measure in _PEAKS_LOW
    peak = (min if is_low else max)(values, key=values.__getitem__)
    label = f"{model}, layer {peak}, where {measure} is {'lowest' if is_low else 'highest'}"
    rank = rank_correlation(list(values.values()), [curve.layers[n].value for n in values])
    note = f"Spearman r with the score over {len(values)} layers is {rank:.2f}."
    numbers = evidence.numbers(pair(curve.layers[peak], curve.best()))
    return Finding(f"{model}, {measure}", numbers, label, note=note)

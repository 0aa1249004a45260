"""Sources that are computed from the layers of others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from litreview.alignment.learned import Features
from litreview.errors import LitreviewError
from litreview.experiments.source import Combination
from litreview.features.cache import digest
from litreview.replication.layers import Layer, LayerSource, Setting


@dataclass(frozen=True)
class Combined(LayerSource):
    """It has the layers of its first input. Each other has the same layers, or only one."""

    record: Combination
    inputs: Sequence[LayerSource]
    seed: int

    def layers(self, setting: Setting) -> dict[int, Layer]:
        first, *others = (source.layers(setting) for source in self.inputs)
        for name, other in zip(self.record.inputs[1:], others, strict=True):
            if len(other) > 1 and other.keys() != first.keys():
                raise LitreviewError(
                    f"'{name}' has other layers than '{self.record.inputs[0]}'. Put the source "
                    "with layers first."
                )
        recipe = self.record.options(), self.seed
        return {
            n: joined(
                [layer, *(other.get(n) or next(iter(other.values())) for other in others)],
                partial(self.record.combine, seed=self.seed),
                recipe,
            )
            for n, layer in first.items()
        }


def joined(
    layers: Sequence[Layer], combine: Callable[[Sequence[Layer]], Features], recipe: object
) -> Layer:
    """Return the layer that ``combine`` makes of others. ``recipe`` identifies what it does."""
    return Layer(
        digest(recipe, [layer.key for layer in layers]),
        max(layer.width for layer in layers),
        partial(combine, layers),
        tuple(need for layer in layers for need in layer.needs),
    )

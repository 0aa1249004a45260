"""A source with some properties removed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from litreview.experiments.source import Combination
from litreview.experiments.spec_checks import require_fixed
from litreview.records.base import Distinct, Id

if TYPE_CHECKING:
    from litreview.alignment.learned import Features
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import Layer


class Residual(Combination):
    """What other sources cannot predict of a source. ``permuted`` shuffles their rows first."""

    links = ("of", "remove")
    is_learnt = True
    revisions = {3: "a residual removes all of a property"}
    methods = "Properties were removed from features on training rows, after Toneva et al. 2022."
    references = {
        "Toneva et al. 2022": (
            "Combining computational controls with natural text reveals aspects of meaning "
            "composition. Nature Computational Science 2."
        ),
    }

    kind: Literal["residual"]
    of: Id
    remove: Annotated[Distinct[Id], Field(min_length=1)]
    permuted: bool = False

    def check(self, spec: "Spec", name: str) -> None:
        for other in self.remove:
            require_fixed(spec, f"'{name}'", other)

    def combine(self, layers: "Sequence[Layer]", seed: int) -> "Features":
        import numpy as np

        from litreview.alignment.learned import residual

        properties = [layer.fixed() for layer in layers[1:]]
        if self.permuted:
            order = np.random.default_rng(seed).permutation(len(properties[0]))
            properties = [values[order] for values in properties]
        return residual(layers[0].load(), properties)

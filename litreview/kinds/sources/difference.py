"""The difference of two sources."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.source import Combination
from litreview.experiments.spec_checks import require_fixed
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.alignment.learned import Features
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import Layer


class Difference(Combination):
    """One source ``less`` another of the same shape."""

    links = ("of", "less")
    is_one_number = True

    kind: Literal["difference"]
    of: Id
    less: Id

    def check(self, spec: "Spec", name: str) -> None:
        for other in self.inputs:
            require_fixed(spec, f"'{name}'", other)

    def combine(self, layers: "Sequence[Layer]", seed: int) -> "Features":
        first, second = (layer.fixed() for layer in layers)
        if first.shape != second.shape:
            raise LitreviewError(f"'{self.of}' and '{self.less}' differ in width.")
        return first - second

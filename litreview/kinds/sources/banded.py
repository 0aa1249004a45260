"""Banded ridge."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from litreview.experiments.source import Combination
from litreview.records.base import Distinct, Id

if TYPE_CHECKING:
    from litreview.alignment.learned import Features
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import Layer


class Banded(Combination):
    """Sources side by side, each with a ridge penalty of its own."""

    is_learnt = True
    methods = (
        "Banded ridge (Nunez-Elizalde et al. 2019) was tuned by random search (Dupré la Tour et "
        "al. 2022)."
    )
    references = {
        "Dupré la Tour et al. 2022": (
            "Feature-space selection with banded ridge regression. NeuroImage 264."
        ),
        "Nunez-Elizalde et al. 2019": (
            "Voxelwise encoding models with non-spherical multivariate normal priors. NeuroImage "
            "197."
        ),
    }

    kind: Literal["banded"]
    of: Annotated[Distinct[Id], Field(min_length=2)]
    candidates: Annotated[int, Field(ge=1, le=1000)] = 30

    def combine(self, layers: "Sequence[Layer]", seed: int) -> "Features":
        from litreview.alignment.learned import banded

        return banded([layer.load() for layer in layers], self.candidates)

    def bands(self, spec: "Spec", name: str) -> set[str]:
        return {band for other in self.of for band in spec.bands(other)}

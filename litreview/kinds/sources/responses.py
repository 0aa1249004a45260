"""The responses themselves, to set beside a model's numbers."""

from typing import TYPE_CHECKING, Literal

from litreview.errors import require_known
from litreview.experiments.source import SourceSpec
from litreview.records.base import Text

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder


class Responses(SourceSpec):
    """What people did: the mean of the dataset's responses in a region."""

    is_one_number = is_built_first = True

    kind: Literal["responses"]
    region: Text

    def check(self, spec: "Spec", name: str) -> None:
        if not all(measure.can_take_responses for measure in spec.measures.values()):
            raise ValueError("responses cannot be scored on themselves. Use the measure 'mean'.")

    def build(self, builder: "SourceBuilder", inputs: "list[LayerSource]") -> "LayerSource":
        data = builder.data
        require_known("region", self.region, data.regions)
        responses = data.responses[:, data.regions[self.region]]
        return builder.fixed({0: responses.mean(axis=1, keepdims=True, dtype="float32")})

"""A text model without some of its units."""

from typing import TYPE_CHECKING, Literal

from litreview.experiments.source import OfTextModel, SourceSpec
from litreview.kinds.sources.units import LanguageUnits
from litreview.records.base import Id

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder
    from litreview.replication.sources.units import Units


class Ablated(OfTextModel):
    """A text model with the units ``of`` a units source set to zero."""

    takes = "a source of the kind units"
    is_runnable = is_altered = True

    kind: Literal["ablated"]
    of: Id

    def accepts(self, other: SourceSpec) -> bool:
        return isinstance(other, LanguageUnits)

    def build(self, builder: "SourceBuilder", inputs: "list[Units]") -> "LayerSource":
        return inputs[0].ablated()

"""A source that knows only which rows are near one another."""

from typing import TYPE_CHECKING, Literal

from pydantic import PositiveFloat

from litreview.experiments.source import SourceSpec

if TYPE_CHECKING:
    from litreview.replication.layers import LayerSource
    from litreview.replication.sources import SourceBuilder


class SmoothedIdentity(SourceSpec):
    """An identity matrix smoothed over ``sigma`` rows. It can score only through leakage."""

    kind: Literal["smoothed_identity"]
    sigma: PositiveFloat = 1.0

    def build(self, builder: "SourceBuilder", inputs: "list[LayerSource]") -> "LayerSource":
        from litreview.features.controls import smoothed_identity

        return builder.fixed({0: smoothed_identity(builder.data.stimuli.row_groups, self.sigma)})

"""Sources whose arrays are at hand, and the same under every protocol."""

from collections.abc import Mapping
from functools import partial

import torch

from litreview.features.cache import digest
from litreview.replication.layers import Layer, LayerSource, Setting
from litreview.replication.parts import Float32Array


class FixedFeatures(LayerSource):
    """Arrays (n_rows, n_features) by layer."""

    def __init__(self, arrays: Mapping[int, Float32Array], device: torch.device) -> None:
        self._layers = {
            n: Layer(digest(rows), rows.shape[1], partial(torch.as_tensor, rows, device=device))
            for n, rows in sorted(arrays.items())
        }

    def layers(self, setting: Setting) -> dict[int, Layer]:
        return self._layers

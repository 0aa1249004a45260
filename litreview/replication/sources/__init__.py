"""What the kinds of source build themselves with."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch

from litreview.datasets import Dataset
from litreview.datasets.own.paths import OwnFiles
from litreview.experiments.inputs import model_folder
from litreview.experiments.source import Combination, ModelSpec
from litreview.experiments.spec import Spec
from litreview.features.cache import Cache
from litreview.features.identity import ModelRef, resolve_model
from litreview.replication.layers import LayerSource
from litreview.replication.parts import Float32Array, split_into_parts
from litreview.replication.sources.combined import Combined
from litreview.replication.sources.fixed import FixedFeatures
from litreview.replication.sources.model import ModelFeatures


def locate_model(source: ModelSpec, folder: Path) -> ModelRef:
    """Pin a model. A folder's path is taken from the spec's own folder."""
    path = model_folder(source.model, folder)
    is_folder = path.is_dir() or source.model.startswith(".")
    return resolve_model(str(path) if is_folder else source.model, source.kind, source.revision)


class SourceBuilder:
    """A spec and its dataset, and the usual ways to make a source. Paths start at ``folder``."""

    def __init__(
        self, spec: Spec, data: Dataset, cache: Cache, device: torch.device, folder: Path
    ) -> None:
        self.spec, self.data, self.cache, self.device = spec, data, cache, device
        self.folder, self.own_files = folder, OwnFiles(folder)
        self.parts = split_into_parts(data.stimuli)

    def build(self, name: str, built: Mapping[str, LayerSource]) -> LayerSource:
        """Return a source, given those that it is made of."""
        record = self.spec.features[name]
        source: LayerSource = record.build(self, [built[other] for other in record.inputs])
        return source

    def model(self, record: ModelSpec) -> ModelFeatures:
        """Return a trained model's layers."""
        model = locate_model(record, self.folder)
        return ModelFeatures(model, self.parts, self.cache.of_models([model.known_as]), self.device)

    def fixed(self, arrays: Mapping[int, Float32Array]) -> LayerSource:
        """Return arrays (n_rows, n_features), by layer, that no protocol changes."""
        return FixedFeatures(arrays, self.device)

    def combined(self, record: Combination, inputs: Sequence[LayerSource]) -> LayerSource:
        """Return what a record makes of its inputs, layer by layer."""
        return Combined(record, inputs, self.spec.seed)

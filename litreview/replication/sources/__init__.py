"""A spec's sources on one dataset."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import torch

from litreview.datasets import Dataset, load_dataset
from litreview.datasets.own.paths import OwnFiles
from litreview.errors import LitreviewError
from litreview.features.cache import Cache, digest
from litreview.features.controls import smoothed_identity
from litreview.features.edits import Edit
from litreview.features.identity import ModelRef, resolve_model
from litreview.records import Spec
from litreview.records import sources as records
from litreview.replication.layers import Source
from litreview.replication.parts import Part, row_groups, split_into_parts
from litreview.replication.sources import fixed
from litreview.replication.sources.combined import Combined
from litreview.replication.sources.model import ModelFeatures, Reads
from litreview.replication.sources.tuned import Tuned
from litreview.replication.sources.units import Units, localiser_sentences


def locate_model(source: records.ModelSource, folder: Path) -> ModelRef:
    """Pin a model. A folder's path is taken from the spec's own folder."""
    is_folder = (folder / source.model).is_dir() or source.model.startswith(".")
    name = str(folder / source.model) if is_folder else source.model
    return resolve_model(name, source.kind, source.revision)


class SourceBuilder:
    """Turns a spec's records into sources. Paths start at ``folder``."""

    def __init__(
        self, spec: Spec, data: Dataset, cache: Cache, device: torch.device, folder: Path
    ) -> None:
        self.spec, self.data, self.cache, self.device = spec, data, cache, device
        self.folder, self.own_files = folder, OwnFiles(folder)
        self.parts = split_into_parts(data.stimuli)

    def build(self, name: str, built: Mapping[str, Source]) -> Source:
        """Return a source, given those that it is made of."""
        record, stimuli = self.spec.features[name], self.data.stimuli
        inputs = {other: built[other] for other in record.inputs}
        base = next(iter(inputs.values()), None)
        match record:
            case records.ModelSource():
                model = locate_model(record, self.folder)
                cache = self.cache.of_models([model.known_as])
                return ModelFeatures(model, self.parts, cache, self.device)
            case records.BandedSource() | records.ResidualSource() | records.DifferenceSource():
                return Combined(record, inputs, self.spec.seed)
            case records.AblatedSource():
                assert isinstance(base, Units)
                return base.ablated()
            case records.PrecomputedSource():
                arrays = fixed.precomputed(record, stimuli, self.parts, self.own_files)
            case records.ConfoundSource():
                tokens_of = base.model if isinstance(base, ModelFeatures) else None
                arrays = {0: fixed.confounds(record, stimuli, self.parts, tokens_of)}
            case records.IdentitySource():
                arrays = {0: smoothed_identity(row_groups(stimuli), record.sigma)}
            case records.ResponsesSource():
                arrays = {0: fixed.mean_response(self.data, record.region)}
            case _:
                assert isinstance(base, ModelFeatures)
                return self._wrap(record, base)
        return fixed.FixedFeatures(arrays, self.device)

    def _wrap(self, record: records.SourceRecord, base: ModelFeatures) -> Source:
        seed = self.spec.seed
        match record:
            case records.UntrainedSource():
                return replace(base, model=replace(base.model, twin_seed=seed))
            case records.ScrambledSource():
                return replace(base, edit=Edit("scramble", seed))
            case records.CuedSource():
                return replace(base, parts=_with_cues(self.parts, record.mismatched))
            case records.UnitsSource():
                data = load_dataset(record.sentences) if record.sentences else self.data
                return Units(record, base, localiser_sentences(data.stimuli), seed)
            case records.TunedSource():
                return Tuned(record, replace(base), seed)
        return replace(base, reads=Reads(**record.options()))


def _with_cues(parts: list[Part], mismatched: bool) -> list[Part]:
    cues = [story.cue for part in parts for story in part.stories]
    if not any(cues):
        raise LitreviewError("The dataset has no cues.")
    given, cued = iter(cues[mismatched:] + cues[:mismatched]), []
    for part in parts:
        prompts = [next(given) for _ in part.stories]
        cued.append(replace(part, key=digest(part.key, prompts), prompts=prompts))
    return cued

"""A finished experiment as the files that a run writes."""

from dataclasses import asdict, dataclass

import pandas as pd
import torch

from litreview.datasets import SOURCES, dataset_files
from litreview.datasets.own import describe_own
from litreview.features.cache import library_versions
from litreview.records import Result, Spec
from litreview.records.base import SCHEMA_VERSION
from litreview.records.result import DataUsed, ModelUsed
from litreview.records.review import (
    MAPS_FOLDER,
    RESULT_FILE,
    RESULT_HEADER,
    SCORES_FILE,
    text_digest,
)
from litreview.records.spec import PRIMARY
from litreview.records.yaml_file import to_yaml
from litreview.replication.curves import collect_curves, scores_table
from litreview.replication.effects import collect_effects
from litreview.replication.experiment import Experiment
from litreview.replication.maps import score_maps
from litreview.replication.sources.model import ModelFeatures


@dataclass(frozen=True)
class Outputs:
    """A result, its scores, and its score maps by file name."""

    result: Result
    scores: pd.DataFrame
    maps: dict[str, bytes]

    def files(self) -> dict[str, str | bytes]:
        """Return each file's content by its path."""
        return {f"{MAPS_FOLDER}/{name}": content for name, content in self.maps.items()} | {
            SCORES_FILE: _as_csv(self.scores),
            RESULT_FILE: RESULT_HEADER + to_yaml(self.result, omit_defaults=False),
        }


def collect_outputs(experiment: Experiment, written: Spec) -> Outputs:
    """Summarise the cached scores. ``written`` is the spec before its controls were added."""
    spec, device = experiment.spec, experiment.device
    models = {
        name: ModelUsed(
            model=spec.models[name].model,
            revision=source.model.revision,
            perplexity=(perplexity := experiment.perplexity(name)) and round(perplexity, 2),
            **asdict(source.shape),
        )
        for name, source in experiment.sources.items()
        if name in spec.models
        and name not in experiment.failures
        and isinstance(source, ModelFeatures)
    }
    curves, warnings = collect_curves(experiment)
    effects, skipped = collect_effects(experiment, curves, models)
    scores, maps = scores_table(experiment, curves), score_maps(experiment)
    result = Result(
        schema_version=SCHEMA_VERSION,
        spec=spec,
        spec_digest=written.digest(),
        scores_digest=text_digest(_as_csv(scores).encode()),
        complete=not experiment.failures,
        failures=experiment.failures,
        warnings=[*experiment.data.notes, *experiment.own_files.notes, *warnings, *skipped],
        data=_data_used(experiment),
        models=models,
        versions=library_versions(),
        device=torch.cuda.get_device_name(device) if device.type == "cuda" else "cpu",
        maps=list(maps),
        effects=effects,
    )
    return Outputs(result, scores, maps)


def _data_used(experiment: Experiment) -> DataUsed:
    name, own, measure = experiment.spec.dataset, experiment.spec.data, experiment.measures[PRIMARY]
    source = None if own else SOURCES.get(name)
    built_in = {file.name: file.sha256 for file in (dataset_files(name) if source else ())}
    for other in {
        getattr(s, "sentences", None) or name for s in experiment.spec.features.values()
    } - {name}:
        built_in |= {f"{other}/{file.name}": file.sha256 for file in dataset_files(other)}
    return DataUsed(
        citation=source.citation if source else (own and own.citation) or "No citation given",
        description=source.description if source else describe_own(experiment.data),
        rows=len(measure.responses),
        targets=len(measure.targets),
        targets_set_aside=measure.n_set_aside,
        checksums=built_in | experiment.data.checksums | experiment.own_files.checksums,
        behavioural=experiment.data.is_behavioural,
    )


def _as_csv(scores: pd.DataFrame) -> str:
    return scores.to_csv(index=False, float_format="%.6g", lineterminator="\n")

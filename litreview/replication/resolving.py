"""From the spec that a person wrote to the spec that runs."""

import re
from collections.abc import Sequence
from pathlib import Path

from litreview.datasets import Dataset, load_dataset, load_own_data
from litreview.errors import LitreviewError
from litreview.experiments.kinds import SOURCES
from litreview.experiments.source import SourceSpec
from litreview.experiments.spec import Spec, free_name


def load_data(spec: Spec, folder: Path) -> Dataset:
    """Load a spec's built-in dataset, or its own files from ``folder``."""
    if spec.data is None:
        return load_dataset(spec.dataset)
    if spec.data.has_split and not _uses_published_split(spec):
        raise LitreviewError(
            "The data set test rows apart, and no protocol uses them. Add 'protocol: {split: "
            "published}', or remove the split from 'data'."
        )
    classes = spec.measure.metric == "accuracy"
    data = load_own_data(spec.data, folder, regions=spec.regions, classes=classes)
    for name in data.selections:
        if not any(measure.fits for measure in spec.measures.values()):
            raise LitreviewError(
                f"'{name}' is chosen on training rows, and {spec.measure.label} has none. Use an "
                "encoding measure, or remove 'reliable'."
            )
        if spec.regions and name not in spec.regions:
            raise LitreviewError(f"'regions' leaves out '{name}'. Add it, or remove 'reliable'.")
    return data


def _uses_published_split(spec: Spec) -> bool:
    protocols = spec.protocols.items()
    return any(own.split == "published" and spec.measures[name].fits for name, own in protocols)


def with_models(spec: Spec, models: Sequence[str], folder: Path = Path()) -> Spec:
    """Run the experiment on ``models`` instead of the spec's own.

    Each takes the part of the spec's first model, with its controls and layer contrasts. Two
    models take the parts of a pair (tuned, then base), and two or more those of a size series.
    In a spec without models, they take the parts of its precomputed features, and its data are
    read from ``folder`` to learn which kind of model suits them.
    """
    if spec.table:
        raise LitreviewError("This replication reanalyses published scores and runs no model.")
    references = (name for measure in spec.measures.values() for name in measure.against)
    kept = set().union(*map(spec.ancestors, references))
    if not spec.models.keys() - kept:
        spec = _precomputed_as_models(spec, kept, folder)
    if len(set(models)) < len(models):
        raise LitreviewError("A model is named twice. Name each once.")
    first, template = next((n, model) for n, model in spec.models.items() if n not in kept)
    uses = {name: spec.ancestors(name) & spec.models.keys() for name in spec.features}
    shared = [name for name in spec.features if not uses[name] - kept]
    own = [
        name for name in spec.features if first in uses[name] and not uses[name] - kept - {first}
    ]
    taken, renamings = set(shared), []
    for model in models:
        renaming = {name: name for name in shared}
        renaming[first] = stem = free_name(short_name(model), taken)
        taken.add(stem)
        for name in (name for name in own if name != first):
            renaming[name] = free_name(f"{stem}-{name.removeprefix(f'{first}-')}", taken)
            taken.add(renaming[name])
        renamings.append(renaming)
    features: dict[str, SourceSpec] = {}
    for model, renaming in zip(models, renamings, strict=True):
        features[renaming[first]] = template.with_model(model)
        features |= {renaming[n]: spec.features[n].renamed(renaming) for n in own if n != first}
    features |= {name: spec.features[name] for name in shared}
    contrasts = [new for old in spec.contrasts for new in old.recast(spec, first, renamings)]
    changes: dict[str, object] = {"features": features, "contrasts": contrasts}
    if spec.predictions:  # They were made of the spec's own models.
        changes |= {"purpose": "check", "predictions": []}
    return spec.model_copy(update=changes)


def _precomputed_as_models(spec: Spec, kept: set[str], folder: Path) -> Spec:
    """Put a model, yet to be named, in the place of each set of features from elsewhere."""
    names = [name for name in spec.layered if name not in kept and spec.features[name].scored]
    if not names:
        raise LitreviewError("This replication has no model to replace.")
    kind = load_data(spec, folder).stimuli.modality
    models = {name: SOURCES[kind].model_validate({"kind": kind, "model": name}) for name in names}
    return spec.model_copy(update={"features": spec.features | models})


def short_name(model: str) -> str:
    """Make a source's name from a hub name or a folder."""
    name = Path(model).resolve().name if Path(model).is_dir() else model.rstrip("/").split("/")[-1]
    return re.sub(r"[^A-Za-z0-9_.-]+", "-", name).strip("-_.")[:60] or "model"

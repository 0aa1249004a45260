"""The built-in datasets: what they are, where they come from and how they load."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from litreview.datasets import perception, reading, sentences, stories
from litreview.datasets.dataset import Dataset
from litreview.datasets.fetching import RemoteFile, registry
from litreview.errors import LitreviewError, require_known


@dataclass(frozen=True)
class BuiltInDataset:
    """Where a dataset comes from.

    ``shape`` (rows, targets fitted by default) sizes a run before any download.
    A source without a ``load`` is an author's table of scores.
    """

    description: str
    citation: str
    licence: str
    third_party_copy: bool
    load: Callable[[Mapping[str, Path]], Dataset] | None = None
    shape: tuple[int, int] = (0, 0)
    is_time_series: bool = False
    #: The registries of its files, if it shares the folder of the dataset named ``folder``.
    parts: tuple[str, ...] = ()
    folder: str | None = None


_LEBEL = (
    "LeBel et al. (2023), doi:10.1038/s41597-023-02437-z; components from Benara et al. (2024) "
    "and Antonello et al. (2024), arXiv:2410.00812"
)
_LEBEL_LICENCE = "MIT for the repository; the recordings' terms were not checked"

DATASETS = {
    "lebel2023": BuiltInDataset(
        "3 listeners, 15 stories, principal components of fMRI voxels",
        _LEBEL,
        _LEBEL_LICENCE,
        third_party_copy=False,
        load=stories.load_lebel2023,
        shape=(4864, 60),
        is_time_series=True,
    ),
    "lebel2023-full": BuiltInDataset(
        "3 listeners, 93 stories, principal components of fMRI voxels",
        _LEBEL,
        _LEBEL_LICENCE,
        third_party_copy=False,
        load=stories.load_lebel2023,
        shape=(32_000, 60),
        is_time_series=True,
        parts=("lebel2023", "lebel2023-further"),
        folder="lebel2023",
    ),
    "lebel2023-further": BuiltInDataset(
        "the same 3 listeners, on the 78 stories that lebel2023 lacks",
        _LEBEL,
        _LEBEL_LICENCE,
        third_party_copy=False,
        load=stories.load_lebel2023,
        shape=(27_000, 60),
        is_time_series=True,
        folder="lebel2023",
    ),
    "tuckute2024": BuiltInDataset(
        "1,000 read sentences, language regions averaged over participants",
        "Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7",
        "none stated",
        third_party_copy=True,
        load=sentences.load_tuckute2024,
        shape=(1000, 6),
    ),
    "alice": BuiltInDataset(
        "27 listeners, one 12-minute story, six language regions",
        "Brennan et al. (2016), doi:10.1016/j.bandl.2016.04.008; Bhattasali et al. (2020)",
        "CC BY 4.0",
        third_party_copy=True,
        load=stories.load_alice,
        shape=(362, 162),
        is_time_series=True,
    ),
    "pieman": BuiltInDataset(
        "62 listeners, one 7-minute story, 248 parcels",
        "Nastase et al. (2021), doi:10.1038/s41597-021-01033-3; parcels from Schmälzle et al. "
        "(2022), doi:10.1080/03637751.2022.2032229",
        "none stated for the parcels; GPL-3.0 for the transcript's repository",
        third_party_copy=True,
        load=stories.load_pieman,
        shape=(300, 15_376),
        is_time_series=True,
    ),
    "pereira2018-concepts": BuiltInDataset(
        "15 participants, 180 concepts, 500 random voxels each",
        "Pereira et al. (2018), doi:10.1038/s41467-018-03068-4; voxels from Hollenstein et al. "
        "(2019), doi:10.18653/v1/K19-1050",
        "none stated",
        third_party_copy=True,
        load=sentences.load_pereira2018_concepts,
        shape=(180, 7500),
    ),
    "algonauts92": BuiltInDataset(
        "15 viewers, 92 object images, RDMs of IT and early visual cortex",
        "Cichy et al. (2014), doi:10.1038/nn.3635; Cichy et al. (2019), arXiv:1905.05675",
        "BSD 3-clause for the repository; none stated for the data",
        third_party_copy=True,
        load=perception.load_algonauts92,
        shape=(4186, 30),
    ),
    "kriegeskorte92": BuiltInDataset(
        "4 viewers, the same 92 object images, RDMs of IT",
        "Kriegeskorte et al. (2008), doi:10.1016/j.neuron.2008.10.043",
        "MIT for the repository; none stated for the data",
        third_party_copy=False,
        load=perception.load_kriegeskorte92,
        shape=(4186, 4),
    ),
    "natural-sounds": BuiltInDataset(
        "165 sounds, six components of auditory cortex pooled over 10 listeners",
        "Norman-Haignere et al. (2015), doi:10.1016/j.neuron.2015.11.035",
        "none stated",
        third_party_copy=False,
        load=perception.load_natural_sounds,
        shape=(165, 6),
    ),
    "natural-stories": BuiltInDataset(
        "10 stories, self-paced reading times averaged over 62 to 97 readers",
        "Futrell et al. (2021), doi:10.1007/s10579-020-09503-7",
        "CC BY-NC-SA 4.0",
        third_party_copy=False,
        load=reading.load_natural_stories,
        shape=(10_256, 1),
        is_time_series=True,
    ),
    "ucl-reading": BuiltInDataset(
        "205 sentences, eye-tracking and self-paced reading times averaged over readers",
        "Frank et al. (2013); means from de Varda et al. (2024), doi:10.3758/s13428-023-02261-8",
        "none stated",
        third_party_copy=True,
        load=reading.load_ucl_reading,
        shape=(1931, 4),
        is_time_series=True,
    ),
    "cmcl2022": BuiltInDataset(
        "eye-tracking in four languages, scaled from 0 to 100; three misaligned corpora left out",
        "Hollenstein et al. (2022), the CMCL 2022 shared task",
        "none stated",
        third_party_copy=True,
        load=reading.load_cmcl2022,
        shape=(12_995, 4),
    ),
    "shannon-game": BuiltInDataset(
        "24 people guessing the words of 13 captions, with or without the image or its labels",
        "Zouhar et al. (2023), arXiv:2303.11192",
        "none stated",
        third_party_copy=False,
        load=reading.load_shannon_game,
        shape=(146, 5),
    ),
    "scores-schrimpf2021": BuiltInDataset(
        "the authors' scores by model, layer and benchmark",
        "Schrimpf et al. (2021), doi:10.1073/pnas.2105646118",
        "MIT",
        third_party_copy=False,
    ),
    "scores-hadidi2026": BuiltInDataset(
        "the authors' scores by layer under contiguous and shuffled folds",
        "Hadidi et al. (2026), doi:10.1038/s41467-026-72253-7",
        "MIT",
        third_party_copy=False,
    ),
    "scores-conwell2024": BuiltInDataset(
        "the authors' scores by model and participant",
        "Conwell et al. (2024), doi:10.1038/s41467-024-53147-y",
        "GPL-3.0",
        third_party_copy=False,
    ),
    "scores-bavaresco-captions": BuiltInDataset(
        "the authors' scores of vision models by training, region and participant",
        "Bavaresco et al., github.com/dmg-illc/linguistic-representations-visual-perception",
        "Apache-2.0",
        third_party_copy=False,
    ),
    "scores-gao2025": BuiltInDataset(
        "the authors' in-sample scores of attention heads by layer and participant",
        "Gao et al. (2025), doi:10.1038/s43588-025-00863-0",
        "none stated",
        third_party_copy=False,
    ),
}


def dataset_files(name: str) -> list[RemoteFile]:
    """List the files of a built-in dataset."""
    require_known("dataset", name, DATASETS)
    dataset = DATASETS[name]
    parts = dataset.parts or [name]
    return [file for part in parts for file in registry(dataset.folder or name, part)]


def fetch_dataset(name: str) -> dict[str, Path]:
    """Return a dataset's files by name, each checked, and downloaded if it is absent."""
    return {file.name: file.fetch() for file in dataset_files(name)}


def load_dataset(name: str) -> Dataset:
    """Load a built-in dataset. No file is opened before its checksum has matched."""
    require_known("dataset", name, DATASETS)
    load = DATASETS[name].load
    if load is None:
        raise LitreviewError(f"'{name}' is a table of published scores, not of responses.")
    return load(fetch_dataset(name))


def list_datasets() -> pd.DataFrame:
    """Describe the built-in datasets."""
    return pd.DataFrame(
        {
            "name": name,
            "description": source.description,
            "megabytes": round(sum(file.bytes for file in dataset_files(name)) / 1e6, 2),
            "present": all(file.local() for file in dataset_files(name)),
            "licence": source.licence,
            "third_party_copy": source.third_party_copy,
            "citation": source.citation,
        }
        for name, source in DATASETS.items()
    )

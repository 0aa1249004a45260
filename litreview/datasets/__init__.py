"""Human data as stimuli and responses."""

from litreview.datasets.catalogue import (
    DATASETS,
    dataset_files,
    fetch_dataset,
    list_datasets,
    load_dataset,
)
from litreview.datasets.dataset import Dataset, Items, Stories, Story, Words
from litreview.datasets.own import load_own_data

__all__ = [
    "DATASETS",
    "Dataset",
    "Items",
    "Stories",
    "Story",
    "Words",
    "dataset_files",
    "fetch_dataset",
    "list_datasets",
    "load_dataset",
    "load_own_data",
]

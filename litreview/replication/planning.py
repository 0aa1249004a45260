"""What runs would download, and how much memory they would need."""

import math
from collections.abc import Iterator, Sequence

import pandas as pd
import torch

from litreview.datasets import DATASETS, Dataset, Stories, Words, dataset_files
from litreview.datasets.own.runs import stimulus_end
from litreview.errors import LitreviewError
from litreview.features.cache import Cache
from litreview.records import Review
from litreview.replication.experiment import Experiment
from litreview.replication.resolving import load_data
from litreview.replication.runs import choose_spec
from litreview.replication.sources import locate_model
from litreview.replication.sources.model import cached_shape, scored_layers
from litreview.replication.tables import require_every_contrast, table_outputs

_MEGABYTE = 1e6
# Python, torch and transformers before any work.
_BASE_BYTES = 600e6
_BATCH_TOKENS = 1500
_MOST_DELAYS = 5


def plan_replication(review: Review, name: str, *, models: Sequence[str] = ()) -> pd.DataFrame:
    """List the dataset and each model, with estimates in megabytes. Fetches only configurations.

    Each run of your own recordings is listed with its scan's and its stimulus's length, which a
    wrong TR sets apart. A model's download is given at four bytes a weight;
    half-precision checkpoints are smaller.
    """
    replication, spec = choose_spec(review, name, models)
    if spec.table:
        require_every_contrast(table_outputs(spec, replication.folder).result(replication.scales))
        return _in_megabytes(
            [(spec.table.file, 0, math.nan, "a table of scores, read without fault")]
        )
    runs: list[tuple[str, float, float, str]] = []
    if spec.data:  # Reading the user's files checks them too.
        data = load_data(spec, replication.folder)
        runs += [(f"run {run}", math.nan, math.nan, note) for run, note in _run_lengths(data)]
        failures = Experiment(spec, data, torch.device("cpu"), replication.folder).failures
        for source_name, reason in failures.items():
            if not spec.ancestors(source_name) & failures.keys() & spec.models.keys():
                raise LitreviewError(f"'{source_name}' cannot be run. {reason}")
        (n_rows, n_targets), is_time_series = (
            data.responses.shape,
            isinstance(data.stimuli, Stories),
        )
        absent, about = 0, f"{n_rows:,} rows by {n_targets:,} targets, read without fault"
    else:
        absent = sum(file.bytes for file in dataset_files(spec.dataset) if not file.local())
        source = DATASETS[spec.dataset]
        (n_rows, n_targets), is_time_series = source.shape, source.is_time_series
        about = source.description
    data_bytes = _BASE_BYTES + 40 * n_rows * n_targets
    rows = [(spec.dataset, absent, data_bytes, about), *runs]
    for model_source in spec.models.values():
        try:
            model = locate_model(model_source, replication.folder)
            shape = cached_shape(model, Cache("cpu").of_models([model.known_as]))
        except (LitreviewError, OSError, ValueError) as error:
            rows.append(
                (model_source.model, float("nan"), float("nan"), f"cannot be loaded: {error}")
            )
            continue
        protocols = spec.protocols.values()
        layers = max(len(scored_layers(shape.layers, protocol.depths)) for protocol in protocols)
        width = max(min(shape.width, protocol.width or shape.width) for protocol in protocols)
        columns = width * (_MOST_DELAYS if is_time_series else 1)
        weights = 4 * shape.parameters
        states = 4 * shape.width * (_BATCH_TOKENS * (shape.layers + 16) + 2000 * layers)
        fitting = 8 * (6 * n_rows * max(columns, shape.width) + 8 * min(n_rows, columns) ** 2)
        # Converting a checkpoint holds some of it twice.
        memory = data_bytes + 1.5 * weights + max(states, fitting)
        note = f"{shape.parameters / 1e6:,.0f}M parameters, {layers} layers scored"
        rows.append((model_source.model, weights if model.needs_download() else 0, memory, note))
    return _in_megabytes(rows)


def _in_megabytes(rows: Sequence[tuple[str, float, float, str]]) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=["item", "download_mb", "memory_mb", "note"])
    table[["download_mb", "memory_mb"]] = (table[["download_mb", "memory_mb"]] / _MEGABYTE).round(1)
    return table


def _run_lengths(data: Dataset) -> Iterator[tuple[str, str]]:
    stimuli = data.stimuli
    if not isinstance(stimuli, Stories) or isinstance(stimuli, Words):
        return
    for story in stimuli.stories:
        n_volumes, end = len(story.row_times), stimulus_end(story)
        start = story.row_times[0] - stimuli.tr / 2
        overhang = start + n_volumes * stimuli.tr - end
        late = f", from {start:g} s on" if abs(start) > 1e-9 else ""
        note = (
            f"scan {n_volumes * stimuli.tr:,.1f} s ({n_volumes:,} volumes of {stimuli.tr:g} s"
            f"{late}), stimulus {end:,.1f} s; the scan ends {abs(overhang):,.1f} s "
            f"{'after' if overhang >= 0 else 'before'} it"
        )
        yield story.name, note

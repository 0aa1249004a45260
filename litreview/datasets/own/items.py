"""A table of separate stimuli, with responses or RDMs."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from litreview.datasets.dataset import Dataset, Items, rdm_dataset, rows_by_id
from litreview.datasets.own.arrays import Matrix, read_matrix, require_one_each
from litreview.datasets.own.copies import DistinctRecordings, grouped
from litreview.datasets.own.paths import OwnFiles, reading
from litreview.datasets.own.responses import Responses
from litreview.errors import LitreviewError
from litreview.experiments.inputs import stimulus_paths
from litreview.experiments.own_data import OwnItems
from litreview.modalities import MODALITIES
from litreview.sheets import Sheet


def load_items(data: OwnItems, files: OwnFiles, wanted: Collection[str]) -> Dataset:
    """Join each participant's rows to the stimuli by id."""
    with reading(path := files.find(data.stimuli)):
        sheet = files.table(path, ["id", "passage", *MODALITIES], named_by=["id", *MODALITIES])
    stimuli, recordings = read_stimuli(data.stimuli, sheet, files), DistinctRecordings()
    require_one_each(data.responses, participant=data.participants, region=data.rdms)
    if data.rdms:

        def rdm(who: str, region: str) -> NDArray[np.float32]:
            matrix = read_matrix(data.responses, files, participant=who, region=region)
            recordings.add(f"{matrix.path} ({who}, {region})", values := _rdm(matrix, stimuli))
            return values

        rdms = {r: np.stack([rdm(who, r) for who in data.participants]) for r in data.rdms}
        return rdm_dataset(stimuli, rdms)
    responses, rows = Responses(data, files), []
    for who in data.participants:
        matrix = responses.read(who)
        rows.append(matrix.values[matrix.rows_for(stimuli.ids)])
        recordings.add(f"{matrix.path} ({who})", rows[-1], matrix.columns)
    return Dataset(stimuli, **responses.join(rows, wanted))


def read_stimuli(name: str, sheet: Sheet, files: OwnFiles, *, needs_ids: bool = True) -> Items:
    """Take the stimuli from the table ``name``. Ids are needed to join it to anything else."""
    with reading(files.locate(name)):
        present = [modality for modality in MODALITIES if sheet.has(modality)]
        if len(present) != 1:
            raise LitreviewError(
                f"it needs exactly one of the columns {', '.join(MODALITIES)}. Give the column "
                "of stimuli that name."
            )
        cells = sheet.text(modality := present[0])
        has_ids = needs_ids or sheet.has("id")
        ids = sheet.text("id") if has_ids else cells.index.to_series().astype(str)
        for row in ids.index[(ids == "") | (cells == "")]:
            raise LitreviewError(f"row {row} lacks its id or its {modality}.")
        passages = sheet.labels("passage").to_numpy() if sheet.has("passage") else None
    kind = MODALITIES[modality]
    contents = list(map(kind.content, cells))
    if kind.are_files:
        contents = list(
            map(str, files.find_all(f"{modality} files", stimulus_paths(name, contents)))
        )
    identities = list(map(kind.identity, contents))
    return Items(modality, list(ids), contents, grouped(passages, identities))


def _rdm(matrix: Matrix, stimuli: Items) -> NDArray[np.float32]:
    rows = matrix.rows_for(stimuli.ids)
    with reading(matrix.path):
        if matrix.values.shape[1] != len(rows):
            raise LitreviewError(
                f"it is {matrix.values.shape}, and {len(rows)} stimuli need a square."
            )
        columns = rows if matrix.columns is None else rows_by_id(stimuli.ids, matrix.columns)
        rdm = matrix.values[np.ix_(rows, columns)]
        if not np.allclose(rdm, rdm.T, atol=1e-5 * np.nanmax(np.abs(rdm)), equal_nan=True):
            raise LitreviewError("it is not symmetric. Fill both of its triangles.")
        if np.nanmean(rdm.diagonal()) > np.nanmean(rdm):
            raise LitreviewError("its diagonal is large, so it holds similarities. Give distances.")
    return rdm

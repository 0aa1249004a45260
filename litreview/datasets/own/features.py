"""Features that were computed elsewhere."""

import numpy as np
from numpy.typing import NDArray

from litreview.datasets.dataset import Items, Stories
from litreview.datasets.own.arrays import Matrix, read_matrix, require_one_each
from litreview.datasets.own.paths import OwnFiles
from litreview.errors import LitreviewError
from litreview.experiments.own_data import ArrayFile


def read_layer(
    array: ArrayFile, layer: int, per: str, stimuli: Items | Stories, files: OwnFiles
) -> list[NDArray[np.float32]]:
    """Return the items' rows in their order, or each run's rows: one ``per`` word or volume."""
    if isinstance(stimuli, Items):
        matrix = _finite(read_matrix(array, files, layer=layer))
        return [matrix.values[matrix.rows_for(stimuli.ids)]]
    require_one_each(array, run=stimuli.stories)
    matrices = [
        _finite(read_matrix(array, files, layer=layer, run=s.name)) for s in stimuli.stories
    ]
    for story, matrix in zip(stimuli.stories, matrices, strict=True):
        rows = len(story.words if per == "word" else story.row_times)
        if matrix.values.shape != (rows, width := matrices[0].values.shape[1]):
            raise LitreviewError(
                f"{matrix.path} is {matrix.values.shape}, and the run '{story.name}' needs "
                f"{(rows, width)}: a row for each {per}."
            )
    return [matrix.values for matrix in matrices]


def _finite(matrix: Matrix) -> Matrix:
    if not np.isfinite(matrix.values).all():
        raise LitreviewError(f"{matrix.path} has missing or infinite values. Features need none.")
    return matrix

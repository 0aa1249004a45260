"""Stimuli and recordings that are copies of one another, and so could leak or count twice."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from litreview.errors import LitreviewError

# Recordings are compared on this many rows and columns, to this share of their spread.
_SAMPLE, _ROUNDING = (1000, 50), 1e-3


def grouped(passages: Any, contents: Any) -> NDArray[np.intp] | None:
    """Number the items that must share a fold: a passage's, and the copies of one stimulus."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    rows = np.arange(len(contents))
    links = pd.DataFrame({"row": rows, "passage": passages, "content": contents})
    firsts = [
        links.groupby(by)["row"].transform("min").fillna(links["row"])
        for by in ("passage", "content")
    ]
    pairs = np.tile(rows, 2), np.concatenate(firsts).astype(int)
    count, groups = connected_components(
        coo_array((np.ones(len(pairs[0])), pairs), (len(rows),) * 2)
    )
    return None if count == len(rows) else groups


class DistinctRecordings:
    """Remembers recordings, and refuses one that holds the values of another but for rounding."""

    def __init__(self) -> None:
        self._samples: dict[tuple[int, ...], dict[str, NDArray[np.floating]]] = {}

    def add(
        self, name: str, values: NDArray[np.floating], columns: list[str] | None = None
    ) -> None:
        """Take a recording with its rows in the order of the stimuli, and its columns' names."""
        order = np.argsort(columns) if columns else np.arange(values.shape[1])
        row_step, column_step = (
            1 + n // most for n, most in zip(values.shape, _SAMPLE, strict=True)
        )
        sample = np.nan_to_num(values[::row_step][:, order[::column_step]], posinf=0, neginf=0)
        slack = _ROUNDING * sample.std(axis=0, dtype=float).mean() if sample.size else 0
        alike = self._samples.setdefault(values.shape, {})
        for earlier, theirs in alike.items():
            if slack and abs(sample - theirs).max() <= slack:
                raise LitreviewError(
                    f"{earlier} and {name} hold identical values, which two recordings never do. "
                    "One is a copy, and would count twice. Replace it, or leave it out."
                )
        alike[name] = sample

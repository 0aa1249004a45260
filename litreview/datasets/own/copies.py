"""Stimuli and recordings that are copies of one another, and so could leak or count twice."""

import hashlib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from litreview.datasets.dataset import Modality
from litreview.errors import LitreviewError
from litreview.files import file_sha256, remembered

# Punctuation, spaces and invisible characters, and accents or letters that people type as quotes.
_IGNORED_CATEGORIES, _TYPED_AS_QUOTES = "PZC", "`´ʼʻ"
# Recordings are compared on this many rows and columns, to this share of their spread.
_SAMPLE, _ROUNDING = (1000, 50), 1e-3


def bare_text(text: str) -> str:
    """Reduce a text to what is left without case, spacing, quotes and punctuation."""
    unquoted = "".join(letter for letter in text if letter not in _TYPED_AS_QUOTES)
    letters = unicodedata.normalize("NFKC", unquoted).casefold()
    return "".join(c for c in letters if unicodedata.category(c)[0] not in _IGNORED_CATEGORIES)


def decoded_digest(path: Path, modality: Modality) -> str:
    """Identify what a file shows or sounds like, whatever its format and its tags."""

    def compute() -> str:
        from litreview.media_files import decoded_content

        try:
            return _digest(decoded_content(str(path), modality))
        except Exception:  # Features from elsewhere need no file that we can decode.
            return file_sha256(path)

    return remembered(f"decoded {modality} {file_sha256(path)}", compute)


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


def _digest(arrays: Iterable[NDArray[Any]]) -> str:
    digest = hashlib.sha256()
    for array in arrays:
        digest.update(str(array.shape).encode())
        digest.update(np.ascontiguousarray(array).tobytes())
    return digest.hexdigest()

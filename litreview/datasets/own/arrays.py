"""A matrix from a table or from a NumPy, MATLAB or HDF5 file. Nothing is unpickled."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from litreview.datasets.dataset import rows_by_id
from litreview.datasets.own.paths import OwnFiles, filled, reading, require_varying
from litreview.errors import LitreviewError, require_known
from litreview.experiments.own_data import ArrayFile
from litreview.sheets import slips
from litreview.sheets.reading import WORKBOOKS
from litreview.sheets.sheet import fold

_TABLES = (".csv", ".tsv", ".txt", *WORKBOOKS)
_ROW_LABELS = ("id", "index", "unnamed: 0", "column 1")
_TIME_LABELS = ("time", "onset", "tr", "volume")
_FEWEST_STEPS = 5
_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+(e[-+]?\d+)?", re.IGNORECASE)
_HDF5 = (".h5", ".hdf5", ".hf5")


@dataclass(frozen=True)
class Matrix:
    """Values (n_rows, n_columns), with the names of either if the file has them."""

    path: Path
    values: NDArray[np.float32]
    ids: list[str] | None = None
    columns: list[str] | None = None

    def __post_init__(self) -> None:
        # A code lies far from the rest, so it is its column's least or greatest value.
        ends = np.fmin.reduce(self.values, axis=0), np.fmax.reduce(self.values, axis=0)
        for column in np.flatnonzero(np.isin(ends, slips.MISSING_CODES).any(axis=0)):
            for row in np.flatnonzero(slips.is_missing_code(self.values[:, column])):
                raise LitreviewError(
                    f"{self.path}: {self.values[row, column]:g} in row {row + 1}, column "
                    f"{column + 1} looks like a code for a missing value. Put NaN in its place."
                )

    def rows_for(self, ids: Sequence[str]) -> NDArray[np.intp]:
        """Return the row of each stimulus."""
        if self.ids is None:
            raise LitreviewError(
                f"{self.path} does not say which stimulus each row is. Add 'ids:' with a variable "
                "in it, or with a table whose column 'id' is in the order of its rows."
            )
        if len(self.ids) != len(self.values):
            raise LitreviewError(
                f"{self.path} has {len(self.values)} rows and there are {len(self.ids)} ids. If "
                "its rows and columns are swapped, add 'transpose: true'."
            )
        with reading(self.path):
            return rows_by_id(ids, self.ids)


def require_one_each(array: ArrayFile, **values: Sequence[object]) -> None:
    """Refuse an array that would be the same for several participants, runs or layers."""
    for name, own in values.items():
        require_varying(f"{array.file} {array.variable or ''}".strip(), name, own)


def read_matrix(
    array: ArrayFile, files: OwnFiles, *, tr: float | None = None, **names: object
) -> Matrix:
    """Read one array, whose file, variable and ids may hold patterns. ``tr`` marks a series."""
    path = files.find(array.file, **names)
    ids, columns = listed_ids(array, files, **names), None
    with reading(path):
        if path.suffix.lower() in _TABLES:
            values, own_ids, columns = _table(path, files, tr)
            ids = own_ids or ids
        else:
            with _variables(path) as found:
                label = filled(array.ids or "", **names)
                if label and ids is None:
                    require_known("variable", label, found)
                    ids = [_as_id(one) for one in np.ravel(found[label])]
                rest = [name for name in found if name != label]
                values = np.asarray(found[_chosen(filled(array.variable or "", **names), rest)])
        if values.ndim not in (1, 2) or values.dtype.kind not in "fiub":
            raise LitreviewError(
                f"it holds {values.dtype} {values.shape}, not a matrix of numbers."
            )
        if not values.size:
            raise LitreviewError(f"it holds no values: its shape is {values.shape}.")
    values = values.T if array.transpose else values
    try:
        with np.errstate(over="raise"):
            values = values.reshape(len(values), -1).astype(np.float32, copy=False)
    except FloatingPointError:
        raise LitreviewError(f"{path} holds values beyond ±3e38. Check them.") from None
    if array.transpose and columns is not None:
        raise LitreviewError(f"{path} is a table, which needs a row for each stimulus or volume.")
    return Matrix(path, values, ids, columns)


def listed_ids(array: ArrayFile, files: OwnFiles, **names: object) -> list[str] | None:
    """Return the ids of an array's rows, if they are in a table."""
    if array.ids is None or Path(array.ids).suffix.lower() not in _TABLES:
        return None
    with reading(path := files.find(array.ids, **names)):
        return list(files.table(path, ["id"], named_by=["id"]).text("id"))


def _table(
    path: Path, files: OwnFiles, tr: float | None
) -> tuple[NDArray[Any], list[str] | None, list[str]]:
    labels = _ROW_LABELS if tr is None else _ROW_LABELS + _TIME_LABELS
    sheet = files.table(path, ["id"], named_by=labels)
    columns = [name for name in sheet.cells.columns if fold(name) not in labels]
    if not columns:
        raise LitreviewError("it has no column of values.")
    numbered = [name for name in columns if _NUMBER.fullmatch(name)]
    rows, ids = sheet.cells.index, list(sheet.text("id")) if sheet.has("id") else None
    is_numbering = all(map(str.isdigit, numbered)) and sorted({*numbered}, key=int) == numbered
    if len(columns) == len(sheet.cells.columns) and not is_numbering:
        raise LitreviewError("its first row holds values. Add a row of column names.")
    if ids is None and len(gaps := np.flatnonzero(np.diff(rows) > 1)):
        raise LitreviewError(f"row {rows[gaps[0]] + 1} holds no values. Remove it or fill it in.")
    for name in filter(sheet.has, _TIME_LABELS if tr else ()):
        step = tr if name in ("time", "onset") and tr else 1
        uneven = ~np.isclose(np.diff(sheet.numbers(name)), step, atol=0.01 * step)
        for row in rows[1:][uneven]:
            raise LitreviewError(
                f"'{name}' does not rise by {step:g} at row {row}. Give every volume, in order."
            )
    values = np.column_stack([sheet.measurements(name) for name in columns])
    steps = np.diff(values, axis=0)
    if len(steps) > _FEWEST_STEPS:
        for name in np.array(columns)[np.isclose(steps, steps[0]).all(axis=0) & (steps[0] != 0)]:
            raise LitreviewError(f"'{name}' counts rows, and is no response. Remove it.")
    return values, ids, columns


@contextmanager
def _variables(path: Path) -> Iterator[Mapping[str, Any]]:
    ending = path.suffix.lower()
    if ending == ".npy":
        yield {path.stem: np.load(path, allow_pickle=False)}
    elif ending == ".npz":
        with np.load(path, allow_pickle=False) as archive:
            yield archive
    elif ending == ".mat":
        from pymatreader import read_mat

        yield dict(_fields(read_mat(path)))
    elif ending in _HDF5:
        import h5py

        with h5py.File(path) as file:
            names: list[str] = []
            file.visit(names.append)
            yield {name: file[name] for name in names if isinstance(file[name], h5py.Dataset)}
    else:
        raise LitreviewError("its format is not read. Save it as CSV, .npy, .npz, .mat or HDF5.")


def _fields(struct: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in struct.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{name}.")
        elif not name.startswith("__"):
            yield f"{prefix}{name}", value


def _chosen(wanted: str, names: list[str]) -> str:
    if not wanted and len(names) != 1:
        raise LitreviewError(f"it holds {', '.join(names) or 'nothing'}. Name one as 'variable:'.")
    require_known("variable", wanted or names[0], names)
    return wanted or names[0]


def _as_id(value: Any) -> str:
    """MATLAB keeps 7 as 7.0, and pads names with spaces."""
    if isinstance(value, float | np.floating) and float(value).is_integer():
        return str(int(value))
    return (value.decode() if isinstance(value, bytes) else str(value)).strip()

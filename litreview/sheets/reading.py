"""Finding the table in a file: its separator, its sheet and its header row."""

import re
import zipfile
from collections.abc import Collection
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from litreview.decoding import decode
from litreview.errors import LitreviewError, require_known
from litreview.formatting import without_controls
from litreview.sheets.delimited import split_table
from litreview.sheets.sheet import Sheet, fold
from litreview.sheets.stacked import unstacked

MOST_BYTES = 200_000_000
MOST_EXPORT_BYTES = 1_000_000_000
MOST_TITLE_ROWS = 50
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
#: The workbooks of which we can tell how a cell is shown.
SHOWING_FORMATS = (".xlsx", ".xlsm")
# A percent sign in quotes or after a backslash is only decoration, and scales nothing.
_PERCENT_FORMAT = re.compile(r'[0#?] ?%(?!")')

#: A row's number as its program shows it, and its cells.
_Row = tuple[int, list[Any]]


def read_sheet(
    path: Path | str,
    *,
    expected: Collection[str] = (),
    sheet: str | None = None,
    percent_signs: bool = False,
) -> Sheet:
    """Read a table. Its header is the first row with the most ``expected`` column names.

    With ``percent_signs``, a cell that an xlsx file shows as 4% is that text, and not 0.04.
    """
    path, names = Path(path), _folded(expected)
    rows, separator = _rows(path, names, sheet, MOST_BYTES, percent_signs=percent_signs)
    position = _header_position(rows, names)
    for number, cells in rows[position:] if separator == " " else ():
        if len(cells) < len(rows[position][1]):
            raise LitreviewError(
                f"{path}: row {number} lacks a cell, and between spaces there is no telling which. "
                "Write NA for a missing value."
            )
    return Sheet(_as_frame(rows[position], rows[position + 1 :], path), separator)


def read_export(path: Path | str, *, expected: Collection[str], sheet: str | None = None) -> Sheet:
    """Read a database's table of records, as ``read_sheet`` does.

    It may be larger, may have a row for each field of each record, and is never split at spaces.
    """
    path, names = Path(path), _folded(expected)
    rows, separator = _rows(path, names, sheet, MOST_EXPORT_BYTES, spaces=False)
    rows = unstacked(rows, names) or rows
    position = _header_position(rows, names)
    return Sheet(_as_frame(rows[position], rows[position + 1 :], path), separator)


def _folded(expected: Collection[str]) -> set[str]:
    return {fold(own) for name in expected for own in (name, name.rsplit("#", 1)[0])}


def _rows(
    path: Path,
    names: set[str],
    sheet: str | None,
    most_bytes: int,
    *,
    percent_signs: bool = False,
    spaces: bool = True,
) -> tuple[list[_Row], str | None]:
    """Return a file's rows that are not empty, and its separator."""
    try:
        if _unpacked_size(path) > most_bytes:
            raise LitreviewError(f"{path} holds more than the limit of {most_bytes:,} bytes.")
        if path.suffix.lower() in WORKBOOKS:
            (sheet, rows), separator = _workbook_rows(path, names, sheet), None
            if percent_signs and sheet and path.suffix.lower() in SHOWING_FORMATS:
                _add_percent_signs(path, sheet, rows)
        elif sheet is not None:
            raise LitreviewError(f"{path} is a text file, which has no sheet '{sheet}'.")
        else:
            rows, separator = _text_rows(path, names, spaces)
    except OSError as error:
        raise LitreviewError(f"{path} cannot be read: {error.strerror or error}.") from error
    except zipfile.BadZipFile as error:
        raise LitreviewError(f"{path} is not a workbook that can be opened: {error}.") from None
    if not rows:
        raise LitreviewError(f"{path} is empty.")
    return rows, separator


def _unpacked_size(path: Path) -> int:
    if path.suffix.lower() in WORKBOOKS and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    return path.stat().st_size


def _filled(rows: Any) -> list[_Row]:
    stripped = (
        (number, [cell.strip() if isinstance(cell, str) else cell for cell in cells])
        for number, cells in enumerate(rows, start=1)
    )
    # A table that was pasted from Markdown has a fence above and below it.
    return [
        (number, cells)
        for number, cells in stripped
        if any(cell != "" for cell in cells) and not str(cells[0]).startswith("```")
    ]


def _text_rows(path: Path, names: set[str], spaces: bool) -> tuple[list[_Row], str]:
    text = decode(path.read_bytes(), path)
    try:
        rows, separator = split_table(
            text, lambda sample: _best_match(_filled(sample), names), spaces=spaces
        )
    except LitreviewError as error:
        raise LitreviewError(f"{path}: {error}") from None
    if separator == " ":  # Spaces at the end of a line separate nothing.
        rows = [cells[:-1] if cells[-1:] == [""] else cells for cells in rows]
    return _filled(rows), separator


def _workbook_rows(path: Path, names: set[str], sheet: str | None) -> tuple[str | None, list[_Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(str(path)) as book:
            if sheet is not None:
                require_known("sheet", sheet, book.sheet_names)
            tables = {
                name: _filled(
                    book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                        skip_empty_area=False
                    )
                )
                for name in (book.sheet_names if sheet is None else [sheet])
            }
    except CalamineError as error:
        raise LitreviewError(f"{path} is not a workbook that can be opened: {error}.") from None
    matches = {name: _best_match(rows, names) for name, rows in tables.items() if rows}
    best = [name for name, found in matches.items() if found == max(matches.values())]
    if len(best) > 1:
        raise LitreviewError(f"{path} has tables on several sheets: {', '.join(best)}. Name one.")
    return (best[0], tables[best[0]]) if best else (None, [])


def _add_percent_signs(path: Path, sheet: str, rows: list[_Row]) -> None:
    from openpyxl import load_workbook  # The faster reader does not see how a cell is shown.

    by_number = dict(rows)
    with closing(load_workbook(path, read_only=True, data_only=True)) as book:
        book[sheet].reset_dimensions()
        for cell in chain.from_iterable(book[sheet].iter_rows()):
            if type(cell.value) in (int, float) and _PERCENT_FORMAT.search(cell.number_format):
                by_number[cell.row][cell.column - 1] = f"{100 * cell.value:.12g}%"


def _matches(cells: list[Any], names: set[str]) -> int:
    return len(names & {fold(cell) for cell in cells if isinstance(cell, str)})


def _best_match(rows: list[_Row], names: set[str]) -> int:
    return max((_matches(cells, names) for _, cells in rows[: MOST_TITLE_ROWS + 1]), default=0)


def _header_position(rows: list[_Row], names: set[str]) -> int:
    top = [cells for _, cells in rows[: MOST_TITLE_ROWS + 1]]
    widths = [sum(cell != "" for cell in cells) for cells in top]
    is_wide = [width > max(widths) / 2 for width in widths]
    return max(range(len(top)), key=lambda row: (_matches(top[row], names), is_wide[row], -row))


def _as_frame(header: _Row, rows: list[_Row], path: Path) -> pd.DataFrame:
    titles = [
        f"{cell:g}" if isinstance(cell, float) else without_controls(str(cell)).strip()
        for cell in header[1]
    ]
    rows = [(number, cells) for number, cells in rows if cells != header[1]]
    if titles[0] and rows and all(len(c) == len(titles) + 1 and c[-1] != "" for _, c in rows):
        if [cells[0] for _, cells in rows] != [str(n + 1) for n in range(len(rows))]:
            raise LitreviewError(
                f"{path}: every row has one more cell than the header. Name each column, and put "
                "quotes around any value that holds the separator."
            )
        titles = ["", *titles]  # R's write.table numbers the rows in a column with no title.
    for number, cells in rows:
        if len(cells) > len(titles) and any(cell != "" for cell in cells[len(titles) :]):
            raise LitreviewError(
                f"{path}: row {number} has {len(cells)} cells and the header has {len(titles)}. "
                "A separator inside a value needs quotes around the value."
            )
    padded = [(cells + [""] * len(titles))[: len(titles)] for _, cells in rows]
    frame = pd.DataFrame(padded, [number for number, _ in rows], range(len(titles)), dtype=object)
    kept = [place for place, title in enumerate(titles) if title or (frame[place] != "").any()]
    return frame[kept].set_axis([titles[place] or f"column {place + 1}" for place in kept], axis=1)

"""What a coding sheet's columns mean, and the values in its cells."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from litreview.bibliography.coding_columns import (
    DECISIONS,
    EFFECT,
    REVISION,
    Column,
    by_any_name,
)
from litreview.bibliography.table_columns import is_citation_column
from litreview.errors import LitreviewError, closest, suggest, warn
from litreview.formatting import listed
from litreview.records import Review
from litreview.records.base import as_id
from litreview.records.rater_files import RATED_SECTIONS
from litreview.sheets import Sheet, find_totals, read_sheet
from litreview.sheets.reading import SHOWING_FORMATS
from litreview.sheets.sheet import fold
from litreview.sheets.writing import unguarded

_DECISIONS = {
    "include": "included",
    "exclude": "excluded",
    "shortlist": "shortlisted",
    "maybe": "shortlisted",
}
_NOTES = re.compile(r"\b(notes?|comments?|remarks?)\b", re.IGNORECASE)
# A title this like a known one is a slip, and leaving its column out would lose what was typed.
_NEAR_MISS = 0.8
# With this many columns that only exporters write, one called 'Status' or the like is theirs too.
_LEAST_EXPORTED_COLUMNS = 5


def is_coding_sheet(review: Review, titles: Sequence[str], *, is_of_a_search: bool) -> bool:
    """Tell a coding sheet from a database's export, which has no column that only coding has.

    One with nothing but a citation's own columns is an export only if it ``is_of_a_search``.
    """
    named = by_any_name(review)
    ours = [title for title in titles if _column(named, title)]
    sections = {column.path[0] for title in ours if (column := _column(named, title))}
    if sections & {*RATED_SECTIONS, DECISIONS, REVISION}:
        return True
    if any(not is_citation_column(title) for title in ours):
        n_exported = sum(map(is_citation_column, titles)) - sum(map(is_citation_column, ours))
        return n_exported < _LEAST_EXPORTED_COLUMNS
    others = [title for title in titles if title not in ours and not _NOTES.search(title)]
    return not is_of_a_search and not any(map(is_citation_column, others))


def _column(named: dict[str, Column], title: str) -> Column | None:
    return named.get(fold(title)) or named.get(fold(title).replace(" ", "_"))


def read_coding_sheet(
    review: Review, path: Path, sheet_name: str | None, rater: str | None
) -> tuple[Sheet, dict[str, Column]]:
    """Return a sheet's rows, and the meaning of each column that is to be imported."""
    named = by_any_name(review, rater)
    sheet = read_sheet(path, expected=named, sheet=sheet_name, percent_signs=True)
    layout: dict[str, Column] = {}
    faults, unknown = [], []
    for title in sheet.cells.columns:
        column = _column(named, title)
        if column is None:
            unknown.append(title)
        elif column in layout.values():
            faults.append(f"{path}: two columns mean '{column.name}'. Remove one.")
        else:
            layout[title] = column
    naming = [t for name in ("key", "title") for t, column in layout.items() if column.name == name]
    if not naming:
        raise LitreviewError(
            f"{path} is not RIS, BibTeX, CSL-JSON, PubMed or EndNote text, nor a table with a"
            " column 'key' or 'title'."
        )
    # A column such as "#comments" is the user's own, and needs no mention.
    unknown = [title for title in dict.fromkeys(unknown) if not title.startswith("#")]
    faults += [
        f"{path}: unknown column '{title}'. {suggest(title, named)}"
        for title in unknown
        if _seems_meant_for_import(review, sheet, title, named)
    ]
    if faults:
        raise LitreviewError("\n".join([*faults, "To leave a column out, start its name with #."]))
    if unknown:
        titles = listed([f"'{title}'" for title in unknown])
        warn(f"{path}: these columns match no field, and are left out: {titles}.")
    return _without_totals(review, sheet, naming, path), layout


def _seems_meant_for_import(
    review: Review, sheet: Sheet, title: str, named: dict[str, Column]
) -> bool:
    """Tell a misnamed field, or one full of numbers or verdicts, from a coder's own notes."""
    if _NOTES.search(title):
        return False
    if "/" in title or closest(title, named, cutoff=_NEAR_MISS):
        return True
    cells = pd.Series(sheet.cells[[title]].to_numpy().ravel()).map(str)
    filled = cells[cells != ""]
    is_coded = filled.str.fullmatch(r"[-−+]?[\d.,]+%?") | filled.map(as_id).isin(
        [*review.settings.scale, *_DECISIONS, *_DECISIONS.values()]
    )
    return bool(2 * is_coded.sum() > len(filled))


def _without_totals(review: Review, sheet: Sheet, naming: list[str], path: Path) -> Sheet:
    """Leave out totals. A row with a recorded study's key is never one, whatever its numbers."""
    names = sheet.text(naming[0])
    totals = find_totals(sheet, names, names_are_data=True).found
    rows = [row for row in totals if names[row] not in review.records]
    for row in rows:
        warn(f"Row {row} of {path} is left out: {totals[row]}.")
    return sheet.rows(sheet.cells.index.difference(rows))


def column_values(
    sheet: Sheet, title: str, layout: dict[str, Column], path: Path
) -> "pd.Series[Any]":
    """Return a column as numbers or text, with empty cells as empty strings."""
    column = layout[title]
    if column.kind in ("number", "count"):
        try:
            if column.kind == "count":
                numbers = sheet.measurements(title, counts=True)
            else:
                numbers = _as_printed(sheet, title, layout, path)
        except LitreviewError as error:
            raise LitreviewError(f"{path}: {error}") from None
        return numbers.astype(object).where(numbers.notna(), "")
    text = sheet.text(title)
    text = text.map(unguarded) if sheet.separator else text
    if column.name == "arxiv":  # A spreadsheet makes 2409.05770 a number and drops its zero.
        for row, cell in sheet.column(title).items():
            if isinstance(cell, float):
                text.at[row] = f"{cell:010.5f}" if cell >= 1501 else f"{cell:09.4f}"
    return text


def _as_printed(
    sheet: Sheet, title: str, layout: dict[str, Column], path: Path
) -> "pd.Series[float]":
    """Read an effect's numbers. A percent gain of "4%" is 4, and no other effect takes a %."""
    cells = sheet.column(title)
    is_percent = cells.map(lambda cell: str(cell).endswith("%"))
    given_as = next(
        (t for t, column in layout.items() if column.path == (EFFECT, "given_as")), None
    )
    is_gain = sheet.text(given_as).map(as_id) == "percent_gain" if given_as else is_percent & False
    for row in cells.index[is_percent & ~is_gain]:
        raise LitreviewError(
            f"Row {row}, column '{title}': '{cells[row]}' is a percentage. For a gain, put "
            "percent_gain under 'given_as'; otherwise write the number on its estimand's scale."
        )
    if not sheet.separator and path.suffix.lower() not in SHOWING_FORMATS:
        is_fraction = cells.map(lambda cell: isinstance(cell, float) and 0 < abs(cell) < 1)
        for row in cells.index[is_gain & is_fraction & (layout[title].path[1] == "value")]:
            raise LitreviewError(
                f"Row {row}, column '{title}': in this format, a gain of {cells[row]:g}% cannot be "
                f"told from one shown as {100 * cells[row]:g}%. Save the sheet as .xlsx or .csv."
            )
    bare = cells.where(~is_percent, cells.map(lambda cell: str(cell).removesuffix("%")))
    others = sheet.cells.loc[:, sheet.cells.columns != cells.name]
    return Sheet(pd.concat([others, bare], axis=1), sheet.separator).measurements(title)


def parsed_cell(cell: Any, column: Column) -> Any:
    """Turn a cell into the value of its field, such as a list."""
    if column.kind == "json" or (column.kind == "list" and cell.startswith("[")):
        try:
            return json.loads(cell)
        except (ValueError, RecursionError):
            raise ValueError(
                f"'{column.name}' is not the JSON that was exported. Restore it."
            ) from None
    if column.kind == "list":
        return [
            item.strip()
            for item in re.split(r"[;\n]" if column.name == "authors" else ";", cell)
            if item.strip()
        ]
    return _DECISIONS.get(as_id(cell), as_id(cell)) if column.path[-1] == "status" else cell

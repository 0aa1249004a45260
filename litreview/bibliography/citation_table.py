"""Citations in a table, as databases and screening tools export them."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from litreview.bibliography.author_lists import split_authors
from litreview.bibliography.decisions import asreview_note, with_decisions
from litreview.bibliography.entries import Entry, make_entry, split_keywords
from litreview.bibliography.publication_types import publication_type
from litreview.bibliography.table_cells import Unreadable, cell_value, reference_parts
from litreview.bibliography.table_columns import KNOWN_NAMES, is_citation_column, places_by_field
from litreview.errors import LitreviewError, warn
from litreview.formatting import at_most
from litreview.sheets import Sheet, read_export

__all__ = ["column_titles", "is_citation_column", "read_citation_table"]

_ASREVIEW_LABELS = {
    "1": asreview_note("include"), "true": asreview_note("include"),
    "0": asreview_note("exclude"), "false": asreview_note("exclude"),
    "-1": "", "": "",
}  # fmt: skip
_LISTS = ("keywords", "notes")
_MOST_CELLS_NAMED = 5
_MOST_COLUMNS_NAMED = 25


def column_titles(path: Path | str, sheet: str | None = None) -> list[str]:
    """Return the titles of a table's columns."""
    return list(_opened(Path(path), sheet).cells.columns)


def read_citation_table(path: Path | str, sheet: str | None = None) -> list[Entry]:
    """Read a citation from each row, and warn of the columns and cells that are left out."""
    columns = _Columns(_opened(Path(path), sheet))
    _parsed.cache_clear()
    if not columns.places["title"]:
        raise LitreviewError(
            f"{path} has no column of titles, such as 'Title'. Its columns are: "
            f"{', '.join(at_most(_MOST_COLUMNS_NAMED, columns.titles))}"
        )
    fields: dict[str, list[Any]] = {
        field: columns.every(field) if field in _LISTS else columns.first(field)
        for field, places in columns.places.items()
        if places and field != "type"
    }
    fields["type"] = columns.first("type", publication_type)
    fields["authors"] = split_authors(fields.get("authors") or [""] * len(columns.rows))
    entries = [
        _entry(path, number, dict(zip(fields, values, strict=True)))
        for number, *values in zip(columns.rows, *fields.values(), strict=True)
    ]
    if left_out := columns.left_out():
        names = ", ".join(at_most(_MOST_COLUMNS_NAMED, left_out))
        warn(f"{path}: these columns are left out: {names}")
    if columns.unreadable:
        warn(
            f"{path}: these cells cannot be read, and are left out. A spreadsheet may have made "
            "dates or numbers of them, so import the file as it was exported if you can: "
            + "; ".join(at_most(_MOST_CELLS_NAMED, columns.unreadable))
        )
    return entries


def _opened(path: Path, sheet: str | None) -> Sheet:
    """Parse a table, unless it is the very one whose titles were just asked for."""
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise LitreviewError(f"{path} cannot be read: {error.strerror}.") from None
    return _parsed(path, sheet, digest)


@lru_cache(maxsize=1)
def _parsed(path: Path, sheet: str | None, _digest: bytes) -> Sheet:
    return read_export(path, expected=KNOWN_NAMES, sheet=sheet)


class _Columns:
    """A table's values by field, with an account of what was not taken."""

    def __init__(self, table: Sheet) -> None:
        self.titles: list[str] = list(table.cells.columns)
        self.rows: list[int] = list(table.cells.index)
        self.places = places_by_field(self.titles)
        self.unreadable: list[str] = []
        self._cells = table.cells.to_numpy()
        self._taken: set[int] = set()

    def first(self, field: str, convert: Callable[[str], str | None] = str) -> list[str]:
        """Return each row's value from the best of a field's columns that has one."""
        values = [""] * len(self.rows)
        for place in self.places[field]:
            for row, value in enumerate(values):
                if not value and (found := convert(self._value(field, row, place))):
                    values[row] = found
                    self._taken.add(place)
        return values

    def every(self, field: str) -> list[list[str]]:
        """Return each row's values from all of a field's columns."""
        places = self.places[field]
        self._taken.update(places)
        return [[self._value(field, row, n) for n in places] for row in range(len(self.rows))]

    def left_out(self) -> list[str]:
        """Name the filled columns that gave nothing. The user's own come before an exporter's."""
        titles = [
            title
            for place, title in enumerate(self.titles)
            if place not in self._taken and any(cell != "" for cell in self._cells[:, place])
        ]
        return sorted(titles, key=is_citation_column)

    def _value(self, field: str, row: int, place: int) -> str:
        cell = self._cells[row, place]
        try:
            return "" if cell == "" else cell_value(field, cell)
        except Unreadable:
            self.unreadable.append(f"row {self.rows[row]}, '{self.titles[place]}': {cell}")
            return ""


def _entry(path: Path | str, number: int, fields: dict[str, Any]) -> Entry:
    for field, part in reference_parts(fields.pop("reference", "")).items():
        fields[field] = fields.get(field) or part
    ends = dict.fromkeys(filter(None, (fields.pop("first_page", ""), fields.pop("last_page", ""))))
    article_number = fields.pop("article_number", "")
    fields["pages"] = fields.get("pages") or "-".join(ends) or article_number
    fields["doi"] = [fields.get("doi"), fields.get("url")]
    fields["keywords"] = [k for cell in fields.get("keywords", ()) for k in split_keywords(cell)]
    label = fields.pop("asreview_label", "").lower()
    if label not in _ASREVIEW_LABELS:
        raise LitreviewError(
            f"{path}: row {number} has the ASReview label '{label}'. Write 1 for relevant, 0 for "
            "irrelevant, or nothing."
        )
    fields["notes"] = [*fields.get("notes", ()), _ASREVIEW_LABELS[label]]
    return with_decisions(make_entry(f"row {number}", **fields))

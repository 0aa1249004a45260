"""What a table's rows are called."""

from collections.abc import Collection

import pandas as pd

from litreview.sheets import Sheet

_LABELS = ("label", "slab", "author", "authors", "study", "source", "trial", "key", "name", "id")


def study_column(sheet: Sheet) -> str | None:
    """Return the column whose title says that it names the studies."""
    titles = sheet.cells.columns
    return next((t for wanted in _LABELS for t in titles if t.casefold() == wanted), None)


def worded_column(sheet: Sheet, inputs: Collection[str]) -> str | None:
    """Return the first column of words that is not among the ``inputs``."""
    titles = list(sheet.cells.columns)
    others = (title for title in titles if title not in inputs and titles.count(title) == 1)
    return next((title for title in others if _is_worded(sheet, title)), None)


def row_labels(sheet: Sheet, column: str | None, *, add_year: bool) -> "pd.Series[str]":
    """Name each row by ``column``, or by its number. ``add_year`` completes an author's name."""
    numbers = "row " + sheet.cells.index.to_series().astype(str)
    if column is None:
        return numbers
    text = sheet.text(column)
    if add_year and column.casefold().startswith("author") and sheet.has("year"):
        text = (text + " " + sheet.text("year")).str.strip()
    return text.where(text != "", numbers).astype(str)


def _is_worded(sheet: Sheet, title: str) -> bool:
    top = sheet.rows(sheet.cells.index[:20]).text(title)
    filled = top[top != ""]
    return 2 * len(filled) > len(top) and bool(filled.str.contains(r"[^\W\d]{2}").all())

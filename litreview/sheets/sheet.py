"""A table's cells, read as text or as numbers however they were typed."""

import datetime
import math
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from litreview.errors import LitreviewError, suggest, warn
from litreview.formatting import at_most, without_controls
from litreview.sheets import slips

#: What people and programs write for a missing value.
MISSING = frozenset(
    ("", "na", "n/a", "n.a.", "#n/a", "nan", "null", "nr", "n.r.", ".", "-", "–", "—", "?")
)

_SPELLINGS = str.maketrans(
    {
        "−": "-",
        "–": "-",
        "\u00a0": " ",
        "\u202f": " ",
        "\u2009": " ",
        "’": "'",
        "．": ".",
        "－": "-",
    }
)
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ',.])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?")
_NUMBER_START = re.compile(r"'?[-+−–]?[.,]?\d")
_MISSING_CODE = "this looks like a code for a missing value, such as -999. Leave the cell empty."
_MOST_NAMED = 10
_SAMPLE_CELLS = 20
_NEGATIVE_CODES = [str(code) for code in slips.MISSING_CODES if code < 0]


def fold(name: str) -> str:
    """Reduce a column's name to what matters in it."""
    return " ".join(name.casefold().split())


@dataclass(frozen=True)
class Sheet:
    """Cells, indexed by the row numbers that the user sees. A workbook has no ``separator``."""

    cells: pd.DataFrame
    separator: str | None = None

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Sheet":
        """Wrap a data frame, numbering its rows from 1."""
        cells = frame.astype(object).where(frame.notna(), "").rename(columns=str)
        return cls(cells.set_axis(range(1, len(frame) + 1)))

    def rows(self, numbers: Any) -> "Sheet":
        """Keep the rows with these numbers."""
        if self.cells.index.equals(pd.Index(numbers)):
            return self
        return Sheet(self.cells.loc[numbers], self.separator)

    def has(self, name: str) -> bool:
        """Tell whether there is such a column, whatever its capitals."""
        return bool(self._places(name))

    def column(self, name: str) -> "pd.Series[Any]":
        """Return a column's cells as they are. "N#2" is the second of those called N."""
        place = self._place(name)
        column: pd.Series[Any] = self.cells.iloc[:, place]
        return column if fold(self._titles[place]) == fold(name) else column.rename(name)

    @cached_property
    def _titles(self) -> list[str]:
        return list(self.cells.columns)

    def _place(self, name: str) -> int:
        found = self._places(name)
        if not found:
            raise LitreviewError(f"There is no column '{name}'. {suggest(name, self._titles)}")
        if len(found) > 1:
            raise LitreviewError(
                f"{len(found)} columns are called '{name}'. Rename all but one, or where you name "
                f"the column yourself, write '{name}#1' or '{name}#2'."
            )
        return found[0]

    def _places(self, name: str) -> list[int]:
        found = self._by_folded_title.get(fold(name), [])
        found = [n for n in found if self._titles[n] == name] or found
        if not found and (numbered := re.fullmatch(r"(.+)#([1-9]\d?)", name)):
            return self._places(numbered[1])[int(numbered[2]) - 1 :][:1]
        return found

    @cached_property
    def _by_folded_title(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, title in enumerate(self._titles):
            places.setdefault(fold(title), []).append(place)
        return places

    def text(self, name: str) -> "pd.Series[Any]":
        """Return a column as text, with empty cells as empty strings."""
        return self.column(name).map(_as_text).astype(object)

    def labels(self, name: str) -> "pd.Series[Any]":
        """Return a column of categories. Two that differ only in form, as in case, are refused."""
        text = self.text(name)
        labels = text.where(~text.map(fold).isin(("", "na", "n/a", "#n/a", "nan")))
        _refuse(name, dict.fromkeys(text.index[text.isin(_NEGATIVE_CODES)], _MISSING_CODE))
        spellings: dict[str, str] = {}
        for label in labels.dropna().unique():
            plain = fold(unicodedata.normalize("NFKC", label)).removesuffix(".")
            if (other := spellings.setdefault(plain, label)) != label:
                raise LitreviewError(
                    f"Column '{name}' has both '{other}' and '{label}'. Spell them alike if they "
                    "are one thing, and more differently if they are two."
                )
        return labels

    def numbers(self, name: str, *, counts: bool = False) -> "pd.Series[float]":
        """Return a column as numbers, with 12% as 0.12.

        ``counts`` are never as precise as 1.234, so among them that is 1234.
        """
        column = self.column(name)
        values, faults = self._parsed(self._place(name), counts)
        if not faults and self.has_percentages(name):
            is_wrong = values.notna() & (values != 0) & (column.map(_is_percentage) == counts)
            problem = (
                "a count is no percentage" if counts else "the others have %, and this has not"
            )
            faults = dict.fromkeys(column.index[is_wrong], f"{problem}. Correct it.")
        _refuse(str(column.name), faults)
        return values.rename(str(column.name))

    def measurements(self, name: str, *, counts: bool = False) -> "pd.Series[float]":
        """Return ``numbers`` to compute with, none of which is a missing-value code or a date."""
        values = self.numbers(name, counts=counts)
        rows, array = values.index, values.to_numpy(np.float64)
        is_code, is_date = slips.is_missing_code(array, counts=counts), slips.is_date_serial(array)
        faults = {}
        for position in np.flatnonzero(is_code | is_date).tolist():
            value = array[position]
            fault = (
                "a code for a missing value. Leave the cell empty"
                if is_code[position]
                else f"a date ({slips.serial_date(value)}) that a spreadsheet made of the number. "
                "Type the number again"
            )
            faults[rows[position]] = (
                f"{value:g} looks like {fault}, or if it is real, write {value:g}.0000001."
            )
        _refuse(str(values.name), faults)
        if self.has_percentages(name):
            warn(percent_note(str(values.name)))
        return values

    def has_percentages(self, name: str) -> bool:
        """Tell whether any cell of a column ends in a percent sign."""
        place = self._place(name)
        cells = self._array[:, place]
        return "%" in _joined_text(cells) and any(map(_is_percentage, cells))

    @cached_property
    def _array(self) -> NDArray[Any]:
        return self.cells.to_numpy()

    def numbers_or_labels(self, name: str) -> "pd.Series[Any]":
        """Return ``measurements`` if most filled cells are, so that a typo makes no factor."""
        values, faults = self._parsed(self._place(name), counts=False)
        n_unclear = sum("could mean" in fault for fault in faults.values())
        is_numeric = values.count() + n_unclear > len(faults) - n_unclear
        return self.measurements(name) if is_numeric else self.labels(name)

    def numeric_columns(self, counts: Collection[str] = ()) -> pd.DataFrame:
        """Return the columns that hold numbers, with NaN for any cell that is none."""
        titles, top = self.cells.columns, self._array[:_SAMPLE_CELLS].T
        places = [n for n, cells in enumerate(top) if any(map(_starts_as_number, cells))]
        columns = [self._parsed(n, titles[n] in counts)[0].to_numpy() for n in places]
        values = np.reshape(columns, (len(places), len(self.cells))).T
        return pd.DataFrame(values, self.cells.index, titles[places])

    @cached_property
    def _parsings(self) -> dict[tuple[int, bool], tuple["pd.Series[float]", dict[Any, str]]]:
        return {}

    def _parsed(self, place: int, counts: bool) -> tuple["pd.Series[float]", dict[Any, str]]:
        if (place, counts) not in self._parsings:
            self._parsings[place, counts] = self._parse(self.cells.iloc[:, place], counts)
        return self._parsings[place, counts]

    @cached_property
    def _decimal_marks(self) -> set[str]:
        return set().union(*(_marks_shown(column) for _, column in self.cells.items()))

    def _parse(
        self, column: "pd.Series[Any]", counts: bool
    ) -> tuple["pd.Series[float]", dict[Any, str]]:
        try:  # Most columns are plain, and need no look at each cell.
            plain = column.astype(float)
            written = _joined_text(column.to_numpy())
            is_clear = "." not in written or (self.separator == "," and not counts)
            if is_clear and np.isfinite(plain).all() and "_" not in written:
                return plain, {}
        except (ValueError, TypeError, OverflowError):
            pass
        marks = _marks_shown(column)
        values, faults = np.full(len(column), np.nan), {}
        for position, (row, cell) in enumerate(column.items()):
            try:
                values[position] = self._number(cell, marks, counts)
            except ValueError as error:
                faults[row] = str(error)
        return pd.Series(values, column.index, name=column.name), faults

    def _number(self, cell: Any, marks: set[str], counts: bool) -> float:
        if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
            raise ValueError(
                f"the spreadsheet has made this a date ({cell}). Type the number again."
            )
        if not isinstance(cell, str):
            value = float(cell)
        elif cell.casefold() in MISSING:
            return math.nan
        else:
            text = _bare(cell)
            is_plain = bool(_PLAIN.fullmatch(text))
            if _EITHER.fullmatch(text):
                is_plain = self._is_decimal(text, marks, counts)
            grouped = None if is_plain else _GROUPED.fullmatch(text)
            if not is_plain and not grouped:
                raise ValueError(f"'{cell}' is not a number. Correct it, or leave the cell empty.")
            value = float((text.replace(grouped[1], "") if grouped else text).replace(",", "."))
            value = value / 100 if _is_percentage(cell) else value
        if math.isinf(value):
            raise ValueError(f"'{cell}' is not a finite number. Correct it.")
        return value

    def _is_decimal(self, text: str, marks: set[str], counts: bool) -> bool:
        """Settle 1,234 or 1.234 by the column's other cells, or else by the table's."""
        # Among the column's own decimals, the other mark is as likely a slip as a thousand.
        could_be_slip = not counts and text[-4] not in (marks or text)
        mark, marks = text[-4], marks or self._decimal_marks
        if len(marks) == 1 and not could_be_slip:
            return mark in marks
        if not marks and counts:
            return False
        if not marks and mark == "." and self.separator != ";":
            return True
        raise ValueError(
            f"'{text}' could mean {text.replace(mark, '')} or about {text[:-4]}. Write "
            f"{text.replace(mark, '')} or {text}0."
        )


def percent_note(name: str) -> str:
    """State the unit of a column of percentages."""
    return f"Column '{name}' holds percentages, which are read as fractions: 12% is 0.12."


def _refuse(name: str, faults: dict[Any, str]) -> None:
    lines = [f"Row {row}, column '{name}': {fault}" for row, fault in faults.items()]
    if lines:
        raise LitreviewError("\n".join(at_most(_MOST_NAMED, lines)))


def _bare(cell: str) -> str:
    """Return a number's digits, in plain signs and without its percent sign."""
    return cell.translate(_SPELLINGS).removeprefix("'").removesuffix("%").rstrip()


def _joined_text(cells: NDArray[Any]) -> str:
    try:
        return "".join(cells)
    except TypeError:  # A workbook's or a data frame's cells may be numbers.
        return "".join([cell for cell in cells if isinstance(cell, str)])


def _is_percentage(cell: Any) -> bool:
    return isinstance(cell, str) and cell.endswith("%")


def _starts_as_number(cell: Any) -> bool:
    return isinstance(cell, int | float) or bool(_NUMBER_START.match(str(cell)))


def _marks_shown(column: "pd.Series[Any]") -> set[str]:
    """Return the decimal marks of the cells that can be read in only one way."""
    marks = set()
    for cell in column.unique():
        if isinstance(cell, str) and not _EITHER.fullmatch(text := _bare(cell)):
            if _PLAIN.fullmatch(text):
                marks.update({".", ","} & set(text))
            elif (grouped := _GROUPED.fullmatch(text)) and grouped[2]:
                marks.add(grouped[2])
    return marks


def _as_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).lower() if isinstance(cell, bool) else without_controls(str(cell)).strip()

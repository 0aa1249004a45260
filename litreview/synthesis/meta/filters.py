"""Conditions on a table's rows, such as "year >= 2000" or "design = cohort|case-control"."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from litreview.errors import LitreviewError, suggest
from litreview.sheets import Sheet
from litreview.sheets.sheet import fold

_CONDITION = re.compile(r"\s*(.+?)\s*(==|!=|<=|>=|=|<|>)\s*(.+?)\s*")
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Condition:
    """A column, a comparison, and values of which any may match."""

    column: str
    comparison: str
    values: tuple[str, ...]

    def matches(self, sheet: Sheet) -> "pd.Series[bool]":
        """Mark the rows that meet the condition. Those with an empty cell do not."""
        wanted = Sheet.from_frame(pd.DataFrame({self.column: self.values}))
        if self.comparison in _ORDERINGS:
            limit = _numbers(wanted, self.column)
            if limit is None or len(limit) > 1:
                raise LitreviewError(
                    f"'{self.comparison}' needs one number, not '{'|'.join(self.values)}'."
                )
            meets: pd.Series[bool] = _ORDERINGS[self.comparison](
                sheet.numbers(self.column), limit[0]
            )
            return meets
        text = sheet.text(self.column)
        numbers, own_numbers = _numbers(wanted, self.column), _numbers(sheet, self.column)
        if numbers is not None and own_numbers is not None:
            cells = pd.Series(own_numbers, text.index)
            is_equal, is_filled = cells.isin(numbers), cells.notna()
        else:
            folded = text.map(fold)
            for value in self.values:  # A slip here would silently keep or drop everything.
                if not (folded == fold(value)).any():
                    raise LitreviewError(
                        f"No row has '{value}' in '{self.column}'."
                        f" {suggest(value, text[text != ''].unique())}"
                    )
            is_equal, is_filled = folded.isin(list(map(fold, self.values))), text != ""
        return is_filled & ~is_equal if self.comparison == "!=" else is_equal


def parse_conditions(texts: Sequence[str]) -> list[Condition]:
    """Read conditions, all of which must hold. One text may join several with "and"."""
    conditions = []
    for text in texts:
        pieces = re.split(r"\s+(?:and|&+)\s+", text)
        for piece in pieces if all(map(_CONDITION.fullmatch, pieces)) else [text]:
            found = _CONDITION.fullmatch(piece)
            if not found:
                raise LitreviewError(
                    f"'{piece}' is not a condition like 'year >= 2000' or 'design = a|b'."
                )
            values = tuple(value.strip().strip("'\"") for value in found[3].split("|"))
            conditions.append(Condition(found[1].strip("`"), found[2].replace("==", "="), values))
    return conditions


def _numbers(sheet: Sheet, column: str) -> list[float] | None:
    try:
        return list(sheet.numbers(column))
    except LitreviewError:
        return None

"""Values that read as numbers or text, but are a missing-value code or a spreadsheet's date."""

import datetime
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

#: What SPSS, Stata and lab software write in place of a missing value.
MISSING_CODES = (-97, -98, -99, -997, -998, -999, -9999, -99999, 997, 998, 999, 9999, 99999)

# Excel keeps a date as its number of days since this one, and reads "1.30" as January 1930.
_DAY_ZERO = datetime.date(1899, 12, 30)
_FIRST_SERIAL, _YEAR_2000, _LAST_SERIAL = 10_959, 36_526, 55_000
_MONTH = (
    r"(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[yig]|mei|ju[nli]|giu|lug|aug|ago|aoû|se[pt]"
    r"|o[ckut]t|nov|d[eéi][cz])[a-zé]?\.?"
)
_SHOWN_AS_DATE = re.compile(
    rf"\d\d?(-|\. ?){_MONTH}(-\d+)?|{_MONTH}[- ]\d\d|\d\d?[/.]\d\d?[/.]\d\d(\d\d)?"
    r"|\d{4}-\d\d-\d\d( 00:00:00)?",
    re.IGNORECASE,
)


def is_missing_code(values: NDArray[Any], *, counts: bool = False) -> NDArray[np.bool_]:
    """Mark the values of one column that are codes such as -999, and far from all the others.

    Among ``counts``, where one study is often much the largest, a code must be ten times the rest.
    """
    is_code = np.isin(values, MISSING_CODES)
    if not is_code.any():
        return is_code
    if not len(rest := values[~is_code & np.isfinite(values)].astype(float)):
        return is_code & (values <= -999)
    low, high = rest.min(), rest.max()
    gap = np.maximum(low - values, values - high)
    is_far = (gap > 3 * (high - low)) & (gap > abs(values) / 2)
    return is_code & ((values > 10 * high if counts else is_far) | ((values < 0) & (low >= 0)))


def is_date_serial(values: NDArray[Any]) -> NDArray[np.bool_]:
    """Mark whole numbers such as 45413 that a spreadsheet makes of 1.5, among far smaller ones."""
    is_date = (values >= _FIRST_SERIAL) & (values <= _LAST_SERIAL) & (np.floor(values) == values)
    if not is_date.any():
        return is_date
    # A day and month fall in the year of typing; a month and year, on the first of that month.
    is_date[is_date] = [own >= _YEAR_2000 or serial_date(own).day == 1 for own in values[is_date]]
    rest = values[~is_date & np.isfinite(values)]
    has_decimals = bool((np.floor(rest) != rest).any())
    return is_date & has_decimals & (values > 50 * abs(rest).max(initial=0))


def serial_date(serial: float) -> datetime.date:
    """Return the date that a spreadsheet keeps as this number."""
    return _DAY_ZERO + datetime.timedelta(days=serial)


def is_shown_as_date(text: str) -> bool:
    """Tell whether a cell reads as a spreadsheet shows a date, such as "12-Jan" for 1-12."""
    return bool(_SHOWN_AS_DATE.fullmatch(text))


def became_date(typed: str, text: str) -> bool:
    """Tell whether ``text`` is what a spreadsheet makes of a range such as "1-12"."""
    if not (ends := re.fullmatch(r"(\d{1,4}) ?[-/–] ?(\d{1,4})", typed)):
        return False
    if re.fullmatch(r"\d{5}", text):
        date = serial_date(int(text))
        return {int(end) for end in ends.groups()} <= {date.day, date.month, date.year % 100}
    return is_shown_as_date(text)

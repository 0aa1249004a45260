"""Splitting a text file into cells: which separator it has, and what its quotation marks mean."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from litreview.errors import LitreviewError

_SEPARATORS = "\t;,|"  # In order of preference, since a comma may be a decimal one.
_SAMPLE_ROWS = 200
_BLOCK = 100_000

Rows = list[list[str]]

# The default of 131,072 characters is less than a review's references, or a consortium's authors.
csv.field_size_limit(2**31 - 1)


def split_table(
    text: str, header_score: Callable[[Rows], int], *, spaces: bool = True
) -> tuple[Rows, str]:
    """Return the rows and their separator.

    ``header_score`` counts the expected column names among some rows. Without ``spaces``, a
    space is never the separator.
    """
    try:
        separator = _separator(text, header_score, spaces)
        text = _without_backslashes(text, separator)
        is_literal = '"' in text and _quotes_are_text(text, separator)
        return list(_reader(text, separator, literal=is_literal)), separator
    except csv.Error as error:
        raise LitreviewError(f"it is not a table ({error}). Look for an unclosed quote.") from None


def _lines(text: str) -> Iterator[str]:
    """Yield lines with their ends, by the block: StringIO takes four bytes for each character."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield from io.StringIO(text[start:end], newline="")
        start = end


def _reader(
    text: str, separator: str, *, literal: bool = False, strict: bool = False
) -> Iterator[list[str]]:
    return csv.reader(
        _lines(text),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=strict,
    )


def _separator(text: str, header_score: Callable[[Rows], int], spaces: bool) -> str:
    start = "".join(islice(_lines(text), _SAMPLE_ROWS))

    def merit(separator: str) -> tuple[int, int]:
        """Return the expected names found, and the number of rows that split alike."""
        rows = list(_reader(start, separator))
        if separator == " ":
            rows = [[cell for cell in cells if cell] for cells in rows]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        return header_score(rows), max(widths.values(), default=0)

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    if not spaces:
        return best
    (named, alike), (named_by_spaces, alike_by_spaces) = merits[best], merit(" ")
    # Spaces also stand inside cells and titles, so they must do clearly better than the rest.
    is_spaced = named_by_spaces > named or not (named or alike)
    return " " if is_spaced and alike_by_spaces > 2 * alike else best


def _without_backslashes(text: str, separator: str) -> str:
    """Double the quotes that R escapes with a backslash, if the rows then come out alike."""
    if not text.startswith('"') or '\\"' not in text:
        return text
    doubled = text.replace('\\"', '""')
    with suppress(csv.Error):
        _, *rows = filter(None, _reader(doubled, separator, strict=True))
        if len(set(map(len, rows))) == 1:
            return doubled
    return text


def _quotes_are_text(text: str, separator: str) -> bool:
    """Tell quotation marks that belong to the words from those that a program put around cells."""
    lines = [cells for cells in _reader(text, separator, literal=True) if any(cells)]
    unquoted = [cells for cells in lines if len(cells) > 1 and '"' not in "".join(cells)]
    width = Counter(map(len, unquoted or lines)).most_common(1)[0][0]
    is_each_line_a_row = all(len(cells) == width for cells in lines if '"' in "".join(cells))
    n_rows = 0
    try:
        # Spaces after a closing quote are harmless.
        trimmed = text if separator == " " else re.sub(rf'" +(?=[{separator}\r\n]|$)', '"', text)
        for cells in _reader(trimmed, separator, strict=True):
            n_rows += 1
            if is_each_line_a_row and any(_holds_rows(cell, separator) for cell in cells):
                return True
    except csv.Error:
        if is_each_line_a_row:
            return True
        raise LitreviewError(
            f"row {n_rows + 1} has an unclosed quote, or text after a closing one. Put the whole "
            'cell in quotes, and double each quote inside it, as in """Hello,"" she said."'
        ) from None
    rows = [cells for cells in lines if len(cells) == width]
    return separator == "\t" and is_each_line_a_row and _has_needless_quotes(rows)


def _holds_rows(cell: str, separator: str) -> bool:
    return separator in cell and ("\n" in cell or "\r" in cell)


def _has_needless_quotes(rows: Rows) -> bool:
    """Programs quote either all of a column's text or only the cells that need it."""
    if any('""' in cell for cells in rows for cell in cells):
        return False
    bare = "".join(cell for cells in rows for cell in cells if not cell.startswith('"'))
    needing_quotes = {mark for mark in ",;" if mark not in bare}
    for header, *column in zip(*rows, strict=True):
        quoted = [cell for cell in column if cell.startswith('"')]
        if header.startswith('"') or any(not cell.rstrip().endswith('"') for cell in quoted):
            return False
        if len(quoted) < len(column) and any(needing_quotes.isdisjoint(own) for own in quoted):
            return True
    return False

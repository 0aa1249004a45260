"""Tables with a row for each field of each record, as Embase exports "fields by row"."""

from typing import Any

from litreview.sheets.sheet import fold

_SAMPLE_ROWS = 200

_Rows = list[tuple[int, list[Any]]]


def unstacked(rows: _Rows, names: set[str]) -> _Rows | None:
    """Return a header and a row for each record, or None if the table is not laid out so.

    ``rows`` are numbered, and ``names`` are the folded names of the fields that are expected.
    Several values of one field, such as its authors, are joined by semicolons.
    """
    labels = [fold(str(cells[0])) for _, cells in rows[:_SAMPLE_ROWS]]
    start = next((place for place, label in enumerate(labels) if label in names), len(labels))
    known = [label for label in labels[start:] if label in names]
    if len(set(known)) < 2 or len(known) <= len(labels[start:]) / 2:
        return None
    if any(fold(str(cell)) in names for cell in rows[start][1][1:]):  # An ordinary header.
        return None
    records = _records(rows[start:])
    titles = list(dict.fromkeys(title for _, fields in records for title in fields))
    return [
        (rows[start][0], titles),
        *((number, [_cell(own.get(title, [])) for title in titles]) for number, own in records),
    ]


def _records(rows: _Rows) -> list[tuple[int, dict[str, list[Any]]]]:
    first_title = str(rows[0][1][0])
    spellings: dict[str, str] = {}
    records: list[tuple[int, dict[str, list[Any]]]] = []
    previous = 0
    for number, (label, *values) in rows:
        title = spellings.setdefault(fold(str(label)), str(label))
        follows_empty_row = number > previous + 1
        # A record that lacks the first field must not run into the one above it.
        if title == first_title or (follows_empty_row and title in records[-1][1]):
            records.append((number, {}))
        records[-1][1].setdefault(title, []).extend(value for value in values if value != "")
        previous = number
    return records


def _cell(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else "; ".join(map(str, values))

"""Reading a coding sheet into records, without undoing anyone's edit."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from litreview.bibliography.coding_cells import column_values, parsed_cell, read_coding_sheet
from litreview.bibliography.coding_columns import DECISIONS, EFFECT, REVISION, Column, value_at
from litreview.bibliography.coding_merge import losses
from litreview.bibliography.coding_rows import Rows, SheetImport, nested
from litreview.bibliography.coding_snapshot import Snapshot
from litreview.bibliography.entries import Remark
from litreview.bibliography.importing import Finds, ImportResult
from litreview.errors import suggest
from litreview.formatting import listed
from litreview.records import Fault, Study
from litreview.records.draft import Draft
from litreview.records.keys import plain_words
from litreview.records.rewriting import plain
from litreview.records.store import match_records
from litreview.sheets import Sheet, slips

_NUMBERED = [("citation", name) for name in ("volume", "issue", "pages")]


def add_sheet(
    draft: Draft,
    path: Path,
    sheet_name: str | None,
    search: str | None,
    *,
    include: bool,
    rater: str | None,
) -> ImportResult:
    """Apply a sheet to a draft. Any fault in it stops the whole import."""
    sheet, layout = read_coding_sheet(draft.review, path, sheet_name, rater)
    groups = _group_rows(draft, sheet, layout, path)
    result, applying = (
        ImportResult(len(groups)),
        SheetImport(draft, str(path), [*layout.values()], rater),
    )
    earlier, finds = list(draft.records.values()), Finds(draft, path, search)
    # A record stands before its duplicates here, so that a title finds the record.
    by_title = {_title(dict(own.citation)): own.key for own in reversed(earlier)}
    added: dict[str, str] = {}
    for rows in groups:
        key, namesake = _key_of(draft, rows), by_title.get(_title(_citation_in(rows.cells)))
        old = draft.records.get(key or (namesake and draft.store.head(namesake)) or "")
        if key and not old and (fault := _unknown_key(draft, rows, key, namesake)):
            draft.faults.append(Fault(str(path), rows.first, fault))
            continue
        result.remarks += _undo_dates(draft, rows, old, path)
        n_decisions = applying.n_decisions
        new = applying.update(rows, old) if old else _added(applying, rows, finds, include=include)
        if new is None or (new == old and applying.n_decisions == n_decisions):
            result.duplicates += 1
            continue
        result.updated += old is not None
        result.added += old is None
        if old and (lost := list(losses(plain(old), plain(new)))):
            result.remarks.append(Remark(f"row {rows.first}", "loss", new.key, None, listed(lost)))
        added |= {} if old else {new.key: f"row {rows.first}"}
    result.decisions = applying.n_decisions
    result.remarks += _doubts(draft, earlier, added)
    return result


def _key_of(draft: Draft, rows: Rows) -> str | None:
    """Return a row's key, or its record's present one if that has changed since the export."""
    key: str | None = rows.cells.get(("key",))
    match rows.cells.get(("found",)):
        case [{"fingerprint": str(identity)}, *_]:
            with suppress(ValueError):  # A damaged revision is reported with its row.
                exported = Snapshot.parse(rows.cells.get((REVISION,)))
                if exported and exported.held(("key",), key):
                    return draft.store.keys_by_identity.get(identity, key)
    return key


def _added(applying: SheetImport, rows: Rows, finds: Finds, *, include: bool) -> Study | None:
    """Add a new record, which was found in this sheet unless another review exported it."""
    if (record := applying.add(rows, include=include)) is None:
        return None
    find = None if record.found or (REVISION,) in rows.cells else finds.of(record.citation)
    if find and not isinstance(find, str):
        record = record.model_copy(update={"found": [find]})
    applying.draft.records[record.key] = record
    is_stored = record.status == rows.cells.get(("status",))
    decided = {
        path: own for path, own in rows.cells.items() if path[0] == DECISIONS or not is_stored
    }
    applying.decide_on(record.key, rows, decided, {})
    return record


def _unknown_key(draft: Draft, rows: Rows, key: str, namesake: str | None) -> str | None:
    """Say why a row with an unknown key is not a new study, if it is not."""
    if ("citation", "title") not in rows.cells:
        return (
            f"there is no study '{key}', and a new one needs a title. {suggest(key, draft.records)}"
        )
    if namesake and (REVISION,) in rows.cells:
        return f"'{key}' is '{namesake}' in the review. Correct the key, or export again."
    return None


def _undo_dates(draft: Draft, rows: Rows, old: Study | None, path: Path) -> list[Remark]:
    """Put back the ranges that a spreadsheet has made dates, and refuse those that are lost."""
    remarks, stored = [], plain(old) if old else {}
    for place, cell in rows.cells.items():
        was = value_at(stored, place)
        typed = was[0] if isinstance(was, list) and len(was) == 1 else was
        shown = cell[0] if isinstance(cell, list) and len(cell) == 1 else cell
        if not isinstance(shown, str) or shown == typed:
            continue
        if old and isinstance(typed, str) and slips.became_date(typed, shown):
            rows.cells[place] = was
            why = f"its {place[-1]} '{typed}', which a spreadsheet has made the date '{shown}'"
            remarks.append(Remark(f"row {rows.first}", "kept", old.key, None, why))
        elif place in _NUMBERED and slips.is_shown_as_date(shown):
            message = (
                f"a spreadsheet has made a date of the {place[-1]}: '{shown}'. Format the column "
                "as text, and type it again."
            )
            draft.faults.append(Fault(str(path), rows.first, message))
    return remarks


def _group_rows(draft: Draft, sheet: Sheet, layout: dict[str, Column], path: Path) -> list[Rows]:
    table = {
        column: column_values(sheet, title, layout, path).to_list()
        for title, column in layout.items()
    }
    groups: dict[Any, Rows] = {}
    for position, row in enumerate(sheet.cells.index):
        cells: dict[tuple[str, ...], Any] = {}
        for column, values in table.items():
            try:
                cells |= (
                    {column.path: parsed_cell(values[position], column)}
                    if values[position] != ""
                    else {}
                )
            except ValueError as error:
                draft.faults.append(Fault(str(path), row, str(error)))
        identity = cells.get(("key",)) or _title(_citation_in(cells))
        rows = groups.setdefault(identity if identity != _title({}) else row, Rows(row))
        for place, value in cells.items():
            if place[-1] == "reason":  # It may be given by its number.
                value = draft.review.settings.screening.reason_meant(value)
            if place[0] == EFFECT:
                rows.effects.setdefault(row, {})[place[1]] = value
            elif rows.cells.setdefault(place, value) != value:
                message = (
                    f"'{'/'.join(place)}' differs from row {rows.first} of the same study. Make"
                    " them agree."
                )
                draft.faults.append(Fault(str(path), row, message))
    return [rows for rows in groups.values() if rows.cells or rows.effects]


def _citation_in(cells: dict[tuple[str, ...], Any]) -> dict[str, Any]:
    return dict(nested(cells).get("citation", {}))


def _title(citation: dict[str, Any]) -> tuple[Any, ...]:
    author = plain_words(" ".join(citation.get("authors", [])[:1]))
    return (
        tuple(plain_words(citation.get("title", ""))),
        tuple(sorted(author)),
        citation.get("year"),
    )


def _doubts(draft: Draft, earlier: list[Study], added: dict[str, str]) -> Iterator[Remark]:
    """A row is someone's work, so it is never merged into a record that it resembles."""
    records = [*earlier, *(draft.records[key] for key in added)]
    matches = match_records(records, draft.store.links, first_new=len(earlier)) if added else []
    for record, other, match in matches:
        yield Remark(
            added.get(record.key, record.key), "doubtful", record.key, other.key, match.reason
        )

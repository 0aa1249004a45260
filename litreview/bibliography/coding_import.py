"""Reading a coding sheet into records, without undoing anyone's edit."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from litreview.bibliography.coding_cells import column_values, parsed_cell, read_coding_sheet
from litreview.bibliography.coding_columns import (
    EFFECT,
    EFFECT_ID,
    REVISION,
    Column,
    join_pairs,
    revision,
    value_at,
)
from litreview.bibliography.coding_merge import losses, merged_effects
from litreview.bibliography.importing import ImportResult, Remark
from litreview.errors import suggest
from litreview.formatting import listed
from litreview.records import Fault, Study
from litreview.records.draft import Draft
from litreview.records.duplicates import Fingerprint, neighbours, relate
from litreview.records.editing import default_stage
from litreview.records.keys import plain_words
from litreview.records.rewriting import plain
from litreview.records.yaml_file import YamlFile
from litreview.sheets import Sheet, slips

_NUMBERED = [("citation", name) for name in ("volume", "issue", "pages")]


@dataclass
class _Rows:
    """The rows of one study: its own cells by path, and its effects with their row numbers."""

    first: int
    cells: dict[tuple[str, ...], Any] = field(default_factory=dict)
    effects: dict[int, dict[str, Any]] = field(default_factory=dict)


def add_sheet(draft: Draft, path: Path, sheet_name: str | None, *, include: bool) -> ImportResult:
    """Apply a sheet to a draft. Any fault in it stops the whole import."""
    sheet, layout = read_coding_sheet(draft.review, path, sheet_name)
    groups = _group_rows(draft, sheet, layout, path)
    result = ImportResult(read=len(groups))
    by_title = {_title(plain(record)): key for key, record in draft.records.items()}
    added: dict[str, str] = {}
    for rows in groups:
        key, namesake = rows.cells.get(("key",)), by_title.get(_title(_nested(rows.cells)))
        old = draft.records.get(key or namesake or "")
        if key and not old and (fault := _unknown_key(draft, rows, key, namesake)):
            draft.faults.append(Fault(str(path), rows.first, fault))
            continue
        result.remarks += _undo_dates(draft, rows, old, path)
        new = _applied(draft, rows, old, list(layout.values()), str(path), include)
        if new is None or new == old:
            result.duplicates += 1
            continue
        result.updated += old is not None
        result.added += old is None
        if old and (lost := list(losses(plain(old), plain(new)))):
            result.remarks.append(Remark(f"row {rows.first}", "loss", new.key, None, listed(lost)))
        draft.records[new.key] = new
        added |= {} if old else {new.key: f"row {rows.first}"}
    result.remarks += _doubts(draft, added)
    return result


def _unknown_key(draft: Draft, rows: _Rows, key: str, namesake: str | None) -> str | None:
    """Say why a row with an unknown key is not a new study, if it is not."""
    if ("citation", "title") not in rows.cells:
        return (
            f"there is no study '{key}', and a new one needs a title. {suggest(key, draft.records)}"
        )
    if namesake and (REVISION,) in rows.cells:
        return f"'{key}' is '{namesake}' in the review. Correct the key, or export again."
    return None


def _undo_dates(draft: Draft, rows: _Rows, old: Study | None, path: Path) -> list[Remark]:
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


def _group_rows(draft: Draft, sheet: Sheet, layout: dict[str, Column], path: Path) -> list[_Rows]:
    table = {
        column: column_values(sheet, title, layout, path).to_list()
        for title, column in layout.items()
    }
    groups: dict[Any, _Rows] = {}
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
        identity = cells.get(("key",)) or _title(_nested(cells))
        rows = groups.setdefault(identity if identity != _title({}) else row, _Rows(row))
        for place, value in cells.items():
            if place[0] == EFFECT:
                rows.effects.setdefault(row, {})[place[1]] = value
            elif rows.cells.setdefault(place, value) != value:
                message = (
                    f"'{'/'.join(place)}' differs from row {rows.first} of the same study. Make"
                    " them agree."
                )
                draft.faults.append(Fault(str(path), row, message))
    return [rows for rows in groups.values() if rows.cells or rows.effects]


def _applied(
    draft: Draft, rows: _Rows, old: Study | None, layout: list[Column], name: str, include: bool
) -> Study | None:
    """Return the record as the sheet would have it, or None if it should stay as it is."""
    exported_as = rows.cells.pop((REVISION,), None)
    data: dict[str, Any] = plain(old) if old else {"status": "included" if include else "candidate"}
    # Only in an export does an empty cell say that a value was removed.
    cleared = {
        column.path: None
        for column in layout
        if exported_as and column.path[0] not in (EFFECT, REVISION, "found", "status")
    }
    if old:
        rows.cells.pop(("found",), None)
    data = _nested(cleared | rows.cells, data)
    if data.get("status") != "excluded" and old and old.exclusion:
        data.pop("exclusion", None)
    elif "exclusion" in data:
        data["exclusion"].setdefault("stage", default_stage(old))
    origins = {row: effect.pop(EFFECT_ID, None) for row, effect in rows.effects.items()}
    filled = {row: effect for row, effect in rows.effects.items() if effect}
    effects = [
        join_pairs({"source": _as_source(name), "label": effect.get("estimand", "effect")} | effect)
        for effect in filled.values()
    ]
    lines: Any = {(): rows.first} | {("effects", n): row for n, row in enumerate(filled)}
    in_sheet = draft.validate(YamlFile(name, data | {"effects": effects}, lines))
    if in_sheet is None or old is None:
        return in_sheet
    by_row = dict(zip(filled, in_sheet.effects, strict=True))
    merged = merged_effects(
        old.effects, [(origin, by_row.get(row)) for row, origin in origins.items()]
    )
    new = in_sheet.model_copy(update={"effects": merged})
    if not exported_as or new == old or revision(old) == exported_as:
        return new
    has_effects = any(column.path[0] == EFFECT for column in layout)
    if revision(in_sheet if has_effects else new) != exported_as:
        message = (
            f"'{old.key}' has changed both here and in the review since the export. Export again"
            " and redo this row."
        )
        draft.faults.append(Fault(name, rows.first, message))
    return None


def _as_source(path: str) -> str:
    """Name a sheet as the source of its effects, without its folder."""
    return f"coding sheet {Path(path).name}"


def _nested(
    cells: dict[tuple[str, ...], Any], data: dict[str, Any] | None = None
) -> dict[str, Any]:
    """Put cells at their paths in ``data``, and drop what that leaves empty."""
    data = data or {}
    for place, value in cells.items():
        node = data
        for step in place[:-1]:
            node = node.setdefault(step, {})
        node[place[-1]] = value
    return _pruned(data)


def _pruned(node: dict[str, Any]) -> dict[str, Any]:
    inner = {
        key: _pruned(value) if isinstance(value, dict) else value for key, value in node.items()
    }
    return {key: value for key, value in inner.items() if value not in (None, {})}


def _title(data: dict[str, Any]) -> tuple[Any, ...]:
    citation = data.get("citation", {})
    author = plain_words(" ".join(citation.get("authors", [])[:1]))
    return (
        tuple(plain_words(citation.get("title", ""))),
        tuple(sorted(author)),
        citation.get("year"),
    )


def _doubts(draft: Draft, added: dict[str, str]) -> Iterator[Remark]:
    """A row is someone's work, so it is never merged into a record that it resembles."""
    keys = list(draft.records) if added else []
    prints = [Fingerprint(draft.records[key].citation) for key in keys]
    for number, others in enumerate(neighbours(prints)):
        for other in sorted(others) if keys[number] in added else ():
            if relation := relate(prints[number], prints[other]):
                yield Remark(
                    added[keys[number]], "doubtful", keys[number], keys[other], relation[1]
                )

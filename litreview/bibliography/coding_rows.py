"""One study's rows of a coding sheet, applied to its record without undoing anyone's edit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from litreview.bibliography.coding_columns import (
    DECISIONS,
    EFFECT,
    EFFECT_ID,
    REVISION,
    Column,
    effect_cells,
    join_pairs,
    mark_of,
    mark_of_screener,
    record_cells,
    revision,
)
from litreview.bibliography.coding_merge import Merge, merge_cells, merged_effects, origin_of
from litreview.bibliography.coding_snapshot import Cells, Snapshot, are_alike
from litreview.formatting import listed
from litreview.records import Effect, Fault, Study
from litreview.records.base import as_id
from litreview.records.deciding import decide, default_stage, screener_named
from litreview.records.draft import Draft
from litreview.records.rater_files import RATED_SECTIONS
from litreview.records.rewriting import plain
from litreview.records.yaml_file import YamlFile

_STATUS = {
    ("status",): "status",
    ("exclusion", "reason"): "reason",
    ("exclusion", "stage"): "stage",
}


@dataclass
class Rows:
    """The rows of one study: its own cells by path, and its effects with their row numbers."""

    first: int
    cells: dict[tuple[str, ...], Any] = field(default_factory=dict)
    effects: dict[int, dict[str, Any]] = field(default_factory=dict)


@dataclass
class SheetImport:
    """Applies rows to a draft. The column ``status`` is the decision of any ``rater``."""

    draft: Draft
    name: str
    layout: Sequence[Column]
    rater: str | None
    n_decisions: int = 0

    def add(self, rows: Rows, *, include: bool) -> Study | None:
        """Return the new record that some rows describe. Its decisions come with ``decide_on``."""
        as_stored = self.rater is None and self.draft.review.settings.screening.must_agree == 1
        cells = {
            path: value
            for path, value in rows.cells.items()
            if path[0] not in (DECISIONS, REVISION) and (as_stored or path not in _STATUS)
        }
        data = nested(cells, {"status": "included" if include else "candidate"})
        effects = {row: self._effect_data(cells) for row, cells in rows.effects.items()}
        return self._validated(data, rows, {row: own for row, own in effects.items() if own})

    def update(self, rows: Rows, old: Study) -> Study | None:
        """Return a stored record with the sheet's edits, or None if they cannot be made."""
        current = self.draft.store.as_it_stands(old.key) if old.key in self.draft.store else old
        in_review = record_cells(self.draft.review, current, self.layout)
        if (merge := self._merge(rows, current, in_review)) is None:
            return old
        edits = {
            path: value
            for path, value in merge.edits.items()
            if path[0] != DECISIONS and path not in _STATUS
        }
        own = record_cells(self.draft.review, old, self.layout)
        if any(path[0] in RATED_SECTIONS and not edits[path] and path not in own for path in edits):
            message = (
                f"an emptied rating of '{old.key}' is on one of its other reports or duplicates. "
                "Empty it there, or give the study a rating of its own."
            )
            self.draft.faults.append(Fault(self.name, rows.first, message))
        origins, effects = self._effect_rows(rows, old)
        new = self._validated(nested(edits, plain(old)), rows, effects)
        if new is None:
            return None
        checked = record_cells(self.draft.review, new, self.layout)
        clashes = [
            path
            for path in merge.contested
            if (path in edits and not are_alike(checked.get(path), in_review.get(path)))
            or (path not in edits and not (path in _STATUS and self.rater))
        ]
        if clashes:
            self._clash(rows.first, f"'{old.key}'", clashes)
            return None
        by_row = dict(zip(effects, new.effects, strict=True))
        merged = merged_effects(
            old.effects, [(own, by_row.get(row)) for row, own in origins.items()]
        )
        if _replaces_a_newer_effect(rows, old, merged, set(origins.values())):
            self._clash(rows.first, f"an effect of '{old.key}' with this estimand and label", [])
            return None
        new = self.draft.records[old.key] = new.model_copy(update={"effects": merged})
        decided = dict(merge.edits)
        # A named screener has decided even if another has already brought the record to that.
        if self.rater and ((REVISION,) not in rows.cells or _STATUS.keys() & merge.touched):
            decided |= {path: rows.cells.get(path) for path in _STATUS}
        self.decide_on(old.key, rows, decided, in_review)
        return self.draft.records[old.key]

    def decide_on(self, key: str, rows: Rows, edits: Cells, in_review: Cells) -> None:
        """Log the decisions among a record's edited cells."""
        cells = {**in_review, **edits}
        for path in edits:
            status = cells.get((*path[:-1], "status") if path[0] == DECISIONS else ("status",))
            if path[-1] == "reason" and edits[path] and status in (None, "candidate"):
                message = "there is a reason, but no decision. Write 'exclude' as its status."
                self.draft.faults.append(Fault(self.name, rows.first, message))
        for rater in dict.fromkeys(path[1] for path in edits if path[0] == DECISIONS):
            own = {name: cells.get((DECISIONS, rater, name)) for name in _STATUS.values()}
            self._decide(key, rows, rater, own, edits.get((DECISIONS, rater, "stage")))
        if _STATUS.keys() & edits.keys() and cells.get(("status",)):
            own = {name: cells.get(path) for path, name in _STATUS.items()}
            self._decide(key, rows, self.rater, own, edits.get(("exclusion", "stage")))

    def _decide(
        self, key: str, rows: Rows, rater: str | None, cells: dict[str, Any], stage: str | None
    ) -> None:
        draft, status = self.draft, cells["status"] or "candidate"
        screener, record = screener_named(draft.review, rater), draft.records[key]
        reason = cells["reason"] if status == "excluded" else None
        head = draft.store.key_of_head(record.identity) or key
        if problem := _problem_with(status, reason, stage) or _is_not_its_own(key, head):
            draft.faults.append(Fault(self.name, rows.first, problem))
            return
        own = draft.store.decisions.of_screener(record.identity, screener)
        stage = as_id(stage) or (own.exclusion.stage if own.exclusion else None)
        stage = stage or default_stage(draft, record, rater)
        is_repeat = own.status == status and (
            not own.exclusion or (own.exclusion.reason, own.exclusion.stage) == (reason, stage)
        )
        if is_repeat and (status != "candidate" or rater):
            return
        exported = Snapshot.parse(rows.cells.get((REVISION,))) if key in draft.store else None
        n_made = draft.store.decisions.n_made(record.identity).get(screener)
        if exported and not is_repeat and not exported.held(mark_of_screener(screener), n_made):
            self._clash(rows.first, f"{screener}'s decision on '{key}'", [])
            return
        decide(draft, key, screener, status, stage=stage, reason=reason)
        self.n_decisions += 1

    def _merge(self, rows: Rows, current: Study, in_review: Cells) -> Merge | None:
        """Find the edited cells. Only in an export does an empty one say that a value is gone."""
        columns = [
            own.path for own in self.layout if own.path[0] not in (EFFECT, REVISION, "found")
        ]
        exported_as = rows.cells.get((REVISION,))
        if not exported_as:
            columns = [path for path in columns if path in rows.cells]
        elif ("status",) not in rows.cells:
            columns = [path for path in columns if path not in _STATUS]
        try:
            exported = Snapshot.parse(exported_as)
        except ValueError as error:
            self.draft.faults.append(Fault(self.name, rows.first, str(error)))
            return None
        merge = merge_cells(rows.cells, in_review, exported or Snapshot.of(in_review), columns)
        if exported or not exported_as or exported_as == revision(current):
            return merge
        return self._of_a_whole_revision(rows, current, merge, exported_as)

    def _of_a_whole_revision(
        self, rows: Rows, current: Study, merge: Merge, exported_as: str
    ) -> Merge | None:
        """The first release's sheets show only that a record has changed since, and not where."""
        data = nested(merge.edits, plain(current))
        effects = [own for cells in rows.effects.values() if (own := self._effect_data(cells))]
        if any(column.path[0] == EFFECT for column in self.layout):
            data["effects"] = effects
        if data.get("status") != "excluded":
            data.pop("exclusion", None)
        in_sheet = YamlFile(self.name, data).validate(Study, self.draft.review.names)
        if in_sheet is None or (revision(in_sheet) != exported_as and in_sheet != current):
            self._clash(rows.first, f"'{current.key}'", [])
        return None

    def _effect_rows(
        self, rows: Rows, old: Study
    ) -> tuple[dict[int, str | None], dict[int, dict[str, Any]]]:
        """Return the revision of the effect that each row replaces, and each filled row's data."""
        columns = [own.path[1:] for own in self.layout if own.path[0] == EFFECT]
        columns = [path for path in columns if path != (EFFECT_ID,)]
        origins, effects = {}, {}
        for row, given in rows.effects.items():
            cells: Cells = {(name,): value for name, value in given.items() if name != EFFECT_ID}
            origin_id = given.get(EFFECT_ID)
            try:
                exported = Snapshot.parse(origin_id)
            except ValueError as error:
                self.draft.faults.append(Fault(self.name, row, str(error)))
                continue
            origin = origin_of(cells, exported, old.effects) if exported else None
            if exported and (REVISION,) not in rows.cells:  # Then the sheet is to overwrite.
                origin_id = origin and revision(origin)
            elif exported:
                if (merged := self._merged_effect(row, cells, origin, exported, columns)) is None:
                    continue
                cells, origin_id = merged, origin and revision(origin)
            origins[row] = origin_id
            if data := self._effect_data({path[0]: value for path, value in cells.items()}):
                effects[row] = data
        return origins, effects

    def _merged_effect(
        self,
        row: int,
        cells: Cells,
        origin: Effect | None,
        exported: Snapshot,
        columns: list[tuple[str, ...]],
    ) -> Cells | None:
        """Return an effect's cells with a row's edits, none if it is emptied, or None to skip."""
        in_review = effect_cells(origin) if origin else {}
        merge = merge_cells(cells, in_review, exported, columns)
        is_edited_here = origin is not None and Snapshot.of(in_review) != exported
        if merge.contested or (merge.edits and not origin) or (not cells and is_edited_here):
            self._clash(row, "this effect", merge.contested)
            return None
        if origin is None:
            return None
        return {**in_review, **merge.edits} if cells else {}

    def _effect_data(self, cells: dict[str, Any]) -> dict[str, Any]:
        given = {name: own for name, own in cells.items() if name != EFFECT_ID and own is not None}
        source = f"coding sheet {Path(self.name).name}"
        defaults = {"source": source, "label": given.get("estimand", "effect")}
        return join_pairs(defaults | given) if given else {}

    def _validated(
        self, data: dict[str, Any], rows: Rows, effects: dict[int, dict[str, Any]]
    ) -> Study | None:
        lines: Any = {(): rows.first} | {("effects", n): row for n, row in enumerate(effects)}
        data = data | {"effects": list(effects.values())}
        return self.draft.validate(YamlFile(self.name, data, lines))

    def _clash(self, row: int, what: str, paths: Sequence[tuple[str, ...]]) -> None:
        names = {own.path[own.path[0] == EFFECT :]: f"'{own.name}'" for own in self.layout}
        where = f" in {listed([names[path] for path in paths])}," if paths else ""
        remedy = "Export again and redo this row."
        if _STATUS.keys() & set(paths):
            remedy = "If this is another screener's sheet, import it with --rater."
        message = (
            f"{what} has changed{where} both here and in the review since the export. {remedy}"
        )
        self.draft.faults.append(Fault(self.name, row, message))


def _replaces_a_newer_effect(
    rows: Rows, old: Study, merged: list[Effect], origins: set[str | None]
) -> bool:
    """Tell whether a new row would replace an effect that its author has never seen."""
    exported = Snapshot.parse(rows.cells.get((REVISION,)))
    replaced = [own for own in old.effects if own not in merged and revision(own) not in origins]
    return bool(exported and any(not exported.held(mark_of(own), 1) for own in replaced))


def _problem_with(status: str, reason: str | None, stage: str | None) -> str | None:
    if status not in ("candidate", "shortlisted", "included", "excluded"):
        return f"unknown status '{status}'. Write include, shortlist, exclude or candidate."
    if status == "excluded" and not reason:
        return "an exclusion needs a reason. Give one under 'reason'."
    if stage and as_id(stage) not in ("title_abstract", "retrieval", "full_text"):
        return f"unknown stage '{stage}'. Write title_abstract, retrieval or full_text."
    return None


def _is_not_its_own(key: str, head: str) -> str | None:
    return None if key == head else f"'{key}' shares the fate of '{head}'. Decide on that one."


def nested(cells: Cells, data: dict[str, Any] | None = None) -> dict[str, Any]:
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

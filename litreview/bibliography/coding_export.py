"""Records as a coding sheet: a row for each study, and one more for each further effect."""

import json
import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from litreview.bibliography.coding_columns import (
    DECISIONS,
    EFFECT,
    EFFECT_ID,
    REVISION,
    Column,
    columns,
    effect_cells,
    mark_of,
    mark_of_screener,
    record_cells,
)
from litreview.bibliography.coding_snapshot import Snapshot
from litreview.records import Review, Study
from litreview.records.rater_files import RATED_SECTIONS


def coding_sheet(
    review: Review, records: Sequence[Study], *, rater: str | None = None
) -> pd.DataFrame:
    """Lay records out. Columns that are empty are left out, but for those a coder would fill.

    For a ``rater`` it has their own decisions and ratings, and neither another's nor the status.
    """
    settings = review.settings
    open_raters = [
        name for name, own in settings.raters.items() if not own.only_set and not own.model_labelled
    ]
    open_raters = [rater] if rater else open_raters
    is_team = rater is not None or settings.screening.needs_several
    layout = [own for own in columns(review) if _is_shown(own, rater, is_team=is_team)]
    rows = []
    for record in records:
        cells = record_cells(review, record, layout)
        marks = dict.fromkeys(map(mark_of, record.effects), 1) | {
            mark_of_screener(screener): n_made
            for screener, n_made in review.store.decisions.n_made(record.identity).items()
            if rater in (None, screener)
        }
        cells[REVISION,] = str(Snapshot.of(cells | marks))
        for number, effect in enumerate(
            map(effect_cells, record.effects) if record.effects else [{}]
        ):
            own = {("key",): record.key} if number else dict(cells)
            own |= {(EFFECT, *path): value for path, value in effect.items()}
            own[EFFECT, EFFECT_ID] = str(Snapshot.of(effect)) if effect else None
            rows.append([_cell(own.get(column.path), column) for column in layout])
    table = pd.DataFrame(rows, columns=[column.name for column in layout], dtype=object)
    return table[
        [c.name for c in layout if _is_for_coders(c, open_raters) or table[c.name].notna().any()]
    ]


def _is_shown(column: Column, rater: str | None, *, is_team: bool) -> bool:
    section = column.path[0]
    if section in (DECISIONS, *RATED_SECTIONS):
        return rater in (None, column.path[1]) and (is_team or section != DECISIONS)
    return rater is None or section not in ("status", "exclusion")


def _is_for_coders(column: Column, raters: list[str]) -> bool:
    if column.path[0] in RATED_SECTIONS:
        return column.path[1] in raters and column.path[-1] in ("verdict", "risk", "basis")
    if column.path[0] == DECISIONS:
        return column.path[1] in raters
    return (
        column.path[0] in ("key", "status", "exclusion", "fields", "datasets")
        or column.name == "title"
    )


def _cell(value: Any, column: Column) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or column.kind in ("number", "count"):
        return value
    if column.kind == "text":
        return value[0] if isinstance(value, list) else value
    if column.kind == "list" and not any(re.search(r"^\[|[;\n]", item) for item in value):
        return "; ".join(value)
    return json.dumps(value, ensure_ascii=False)

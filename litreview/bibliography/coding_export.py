"""Records as a coding sheet: a row for each study, and one more for each further effect."""

import json
import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from litreview.bibliography.coding_columns import (
    EFFECT,
    EFFECT_ID,
    REVISION,
    Column,
    columns,
    revision,
    split_pairs,
    value_at,
)
from litreview.records import Review, Study
from litreview.records.rewriting import plain


def coding_sheet(review: Review, records: Sequence[Study]) -> pd.DataFrame:
    """Lay records out. Columns that are empty are left out, but for those a coder would fill."""
    layout = list(columns(review))
    rows = []
    for record in records:
        data: dict[str, Any] = plain(record) | {"status": record.status, REVISION: revision(record)}
        if record.exclusion:
            data["exclusion"] = record.exclusion.model_dump()
        effects = [split_pairs(plain(own)) | {EFFECT_ID: revision(own)} for own in record.effects]
        for number, effect in enumerate(effects or [{}]):
            own = ({"key": record.key} if number else data) | {EFFECT: effect}
            rows.append([_cell(own, column) for column in layout])
    table = pd.DataFrame(rows, columns=[column.name for column in layout], dtype=object)
    open_raters = [
        name
        for name, rater in review.settings.raters.items()
        if not rater.only_set and not rater.model_labelled
    ]
    return table[
        [c.name for c in layout if _is_for_coders(c, open_raters) or table[c.name].notna().any()]
    ]


def _is_for_coders(column: Column, raters: list[str]) -> bool:
    if column.path[0] in ("ratings", "risk_of_bias"):
        return column.path[1] in raters and column.path[-1] in ("verdict", "risk", "basis")
    return (
        column.path[0] in ("key", "status", "exclusion", "fields", "datasets")
        or column.name == "title"
    )


def _cell(data: dict[str, Any], column: Column) -> Any:
    value = value_at(data, column.path)
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or column.kind in ("number", "count"):
        return value
    if column.kind == "text":
        return value[0] if isinstance(value, list) else value
    if column.kind == "list" and not any(re.search(r"^\[|[;\n]", item) for item in value):
        return "; ".join(value)
    return json.dumps(value, ensure_ascii=False)

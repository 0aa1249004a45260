"""JSON Schemas, with which editors complete and check a review's YAML."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from litreview.files import write_all
from litreview.records.analysis import Analysis
from litreview.records.attachments import attachment_schema
from litreview.records.base import KIND_OF_NAME, Names
from litreview.records.catalogues import DatasetCatalogue, ModelCatalogue
from litreview.records.review import Review
from litreview.records.settings import Settings
from litreview.records.study import Study

_SCHEMAS: dict[str, Any] = {
    "review": Settings,
    "study": Study,
    "datasets": DatasetCatalogue,
    "models": ModelCatalogue,
    "analysis": Analysis,
}


def json_schemas(review: Review) -> dict[str, str]:
    """Return each schema's text by file name. The review's own names are offered as examples."""
    return {
        f"{name}.json": json.dumps(
            _for_editors(TypeAdapter(kind).json_schema(), review.names), indent=1
        )
        + "\n"
        for name, kind in (_SCHEMAS | {"spec": attachment_schema()}).items()
    }


def write_schemas(review: Review) -> Path:
    """Write the schemas to the review's schemas/ and return that folder."""
    folder = review.root / "schemas"
    write_all({folder / name: text for name, text in json_schemas(review).items()})
    return folder


def _for_editors(node: Any, names: Names) -> Any:
    if isinstance(node, list):
        return [_for_editors(item, names) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {
        key: _for_editors(value, names)
        for key, value in node.items()
        if key != KIND_OF_NAME and not (key == "title" and isinstance(value, str))
    }
    if KIND_OF_NAME in node:
        schema.pop("pattern", None)  # A label may stand for its id.
        if node[KIND_OF_NAME] != "study":
            schema["examples"] = list(names.get(node[KIND_OF_NAME], ()))
    if schema.get("type") == "string" and "enum" not in schema and "const" not in schema:
        schema["type"] = ["string", "number"]  # Every scalar is read as text.
    return schema

"""How a record's fields map to the columns of a coding sheet."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from litreview.records import Citation, Effect, Review, Study
from litreview.records.rewriting import plain

Kind = Literal["text", "number", "count", "list", "json"]
Path = tuple[str, ...]

EFFECT, REVISION, DECISIONS = "effect", "revision", "decisions"
#: Which of its record's effects a row was exported from.
EFFECT_ID = "exported_as"
_EFFECT_KINDS: dict[str, Kind] = {"n": "count", "datasets": "list", "caveats": "list"}
_EFFECT_KINDS |= dict.fromkeys(("value", "se", "sd", "t", "df", "p"), "number")
_EFFECT_KINDS |= dict.fromkeys(("difference", "protocol", "parameters"), "json")
_PAIRS: dict[str, tuple[Kind, tuple[str, str]]] = {
    "ci": ("number", ("ci_low", "ci_high")),
    "groups": ("count", ("n1", "n2")),
}


@dataclass(frozen=True)
class Column:
    """A column and its place in a record's data, or in an effect's if the path starts with
    EFFECT.
    """

    name: str
    path: Path
    kind: Kind = "text"


def value_at(data: Any, path: Path) -> Any:
    """Return what a record's data hold at a column's path, or None."""
    for step in path:
        data = data.get(step) if isinstance(data, dict) else None
    return data


def columns(review: Review) -> Iterator[Column]:
    """Yield every column that a review's sheet can have, in the order of an export."""
    settings = review.settings
    yield from (Column(name, (name,)) for name in ("key", "status"))
    yield from (Column(name, ("exclusion", name)) for name in ("reason", "stage"))
    kinds: dict[str, Kind] = {"authors": "list", "year": "count", "keywords": "list"}
    yield from (
        Column(name, ("citation", name), kinds.get(name, "text")) for name in Citation.model_fields
    )
    yield from (Column(name, (name,), "list") for name in ("themes", "datasets", "models"))
    yield Column("participants", ("participants",), "count")
    for name, field in settings.fields.items():
        yield Column(f"field/{name}", ("fields", name), "list" if field.multiple else "text")
    for rater in settings.raters:
        for part in ("status", "reason", "stage"):
            yield Column(f"{rater}/{part}", (DECISIONS, rater, part))
        for section, names, parts in (
            ("ratings", settings.hypotheses, ("verdict", "basis", "source", "evidence")),
            ("risk_of_bias", settings.risk_of_bias, ("risk", "basis", "source")),
        ):
            for name in names:
                stem = f"{rater}/{name}" if section == "ratings" else f"{rater}/risk/{name}"
                yield Column(stem, (section, rater, name, parts[0]))
                yield from (
                    Column(f"{stem}/{part}", (section, rater, name, part)) for part in parts[1:]
                )
    for name in Effect.model_fields:
        kind, parts_of_pair = _PAIRS.get(name, (_EFFECT_KINDS.get(name, "text"), (name,)))
        yield from (Column(f"{EFFECT}/{part}", (EFFECT, part), kind) for part in parts_of_pair)
    yield Column(f"{EFFECT}/{EFFECT_ID}", (EFFECT, EFFECT_ID))
    yield from (Column(name, (name,)) for name in ("note", "reference", "version_of"))
    yield Column("differs_from", ("differs_from",), "list")
    yield from (Column(name, (name,), "json") for name in ("sources", "corrections", "found"))
    yield Column(REVISION, (REVISION,))


def by_any_name(review: Review, rater: str | None = None) -> dict[str, Column]:
    """Return columns by full name and by the short ones people type, such as "H1" or "se".

    A rating without a rater's name is that of ``rater``, or else of the first.
    """
    named = {column.name.casefold(): column for column in columns(review)}
    prefixes = (
        "field/",
        f"{(rater or next(iter(review.settings.raters))).casefold()}/",
        "risk/",
        f"{EFFECT}/",
    )
    for name, column in list(named.items()):
        for prefix in prefixes:
            name = name.removeprefix(prefix)
        named.setdefault(name, column)
    spellings = {
        "author": "authors",
        "journal": "venue",
        "decision": "status",
        "dataset": "datasets",
    }
    return {short: named[full] for short, full in spellings.items()} | named


def record_cells(review: Review, record: Study, layout: Iterable[Column]) -> dict[Path, Any]:
    """Return what a record's row holds in some columns, but for its effects."""
    data: dict[str, Any] = plain(record) | {"status": record.status}
    data |= {"exclusion": record.exclusion.model_dump()} if record.exclusion else {}
    decisions = review.store.decisions
    for rater in decisions.screeners(record.identity):
        status, exclusion = decisions.of_screener(record.identity, rater)
        own = {"status": status} | (exclusion.model_dump() if exclusion else {})
        data.setdefault(DECISIONS, {})[rater] = own
    cells = ((column.path, value_at(data, column.path)) for column in layout)
    return {path: value for path, value in cells if value is not None}


def effect_cells(effect: Effect) -> dict[Path, Any]:
    """Return what an effect's row holds."""
    cells = split_pairs(plain(effect))
    return {(name,): value for name, value in cells.items() if name not in _PAIRS}


def mark_of(effect: Effect) -> Path:
    """Return the path under which an export's revision notes that a record had this effect."""
    return EFFECT, revision(effect)


def mark_of_screener(screener: str) -> Path:
    """Return the path under which a revision notes how many decisions a screener had made."""
    return DECISIONS, screener


def split_pairs(effect: dict[str, Any]) -> dict[str, Any]:
    """Give each end of an interval, and each group's size, a name of its own."""
    for name, (_, parts) in _PAIRS.items():
        effect = effect | dict(zip(parts, effect.get(name, ()), strict=False))
    return effect


def join_pairs(effect: dict[str, Any]) -> dict[str, Any]:
    """Undo ``split_pairs``."""
    for name, (_, parts) in _PAIRS.items():
        if found := [effect.pop(part) for part in parts if part in effect]:
            effect[name] = found
    return effect


def revision(record: Study | Effect) -> str:
    """Identify all that a person may have edited in a record, as the first release's sheets do."""
    content = {name: value for name, value in plain(record).items() if name != "found"}
    return "r" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]

"""What a sheet's rows do to a record that already exists, cell by cell."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from litreview.bibliography.coding_columns import effect_cells, revision
from litreview.bibliography.coding_snapshot import Cells, Snapshot, are_alike
from litreview.formatting import count
from litreview.records import Effect

_NAMES_AN_EFFECT = (("estimand",), ("label",))


class Merge(NamedTuple):
    """The cells that a sheet has ``touched``. Its ``edits`` are those that the review lacks, and
    the ``contested`` ones among them have changed in the review too.
    """

    touched: list[tuple[str, ...]]
    edits: dict[tuple[str, ...], Any]
    contested: list[tuple[str, ...]]


def merge_cells(
    in_sheet: Cells, in_review: Cells, exported: Snapshot, columns: Collection[tuple[str, ...]]
) -> Merge:
    """Compare the sheet's ``columns``, and the review's, with what they held when ``exported``."""
    touched = [path for path in columns if not exported.held(path, in_sheet.get(path))]
    edits = {
        path: in_sheet.get(path)
        for path in touched
        if not are_alike(in_sheet.get(path), in_review.get(path))
    }
    contested = [path for path in edits if not exported.held(path, in_review.get(path))]
    return Merge(touched, edits, contested)


def origin_of(row: Cells, exported: Snapshot, effects: list[Effect]) -> Effect | None:
    """Find the effect that a row was exported from, though someone may have edited it since."""
    cells = [effect_cells(effect) for effect in effects]
    tests = (
        lambda own: Snapshot.of(own) == exported,
        lambda own: all(exported.held(path, own.get(path)) for path in _NAMES_AN_EFFECT),
        lambda own: all(are_alike(row.get(path), own.get(path)) for path in _NAMES_AN_EFFECT),
    )
    found = (
        effect for test in tests for effect, own in zip(effects, cells, strict=True) if test(own)
    )
    return next(found, None)


def merged_effects(old: list[Effect], rows: list[tuple[str | None, Effect | None]]) -> list[Effect]:
    """Apply rows, each with the revision of the effect that it was exported from, if any.

    A row replaces that effect, or else one of the same estimand and label. An emptied row removes
    it. An effect without a row stays, since the sheet may have been filtered.
    """
    kept: dict[int, Effect | None] = dict(enumerate(old))
    free = {number: revision(effect) for number, effect in enumerate(old)}

    def is_origin(number: int, origin: str | None, effect: Effect | None) -> bool:
        return free[number] == origin

    def is_equal(number: int, origin: str | None, effect: Effect | None) -> bool:
        return old[number] == effect

    def is_namesake(number: int, origin: str | None, effect: Effect | None) -> bool:
        own = old[number]
        return bool(effect and (own.estimand, own.label) == (effect.estimand, effect.label))

    for matches in (is_origin, is_equal, is_namesake):
        unmatched = []
        for origin, effect in rows:
            number = next((n for n in free if matches(n, origin, effect)), None)
            if number is None:
                unmatched.append((origin, effect))
            else:
                kept[number] = effect
                del free[number]
        rows = unmatched
    return [effect for effect in (*kept.values(), *(own for _, own in rows)) if effect]


def losses(old: dict[str, Any], new: dict[str, Any], path: str = "") -> Iterator[str]:
    """Name the values and effects that a record no longer has."""
    for name, value in old.items():
        if name == "exclusion":  # The log keeps it.
            continue
        if isinstance(value, dict):
            yield from losses(value, new.get(name, {}), f"{path}{name}/")
        elif name == "effects" and (lost := len(value) - len(new.get(name, ()))) > 0:
            yield count(lost, "effect")
        elif name not in new and name != "status":
            yield f"{path}{name}"

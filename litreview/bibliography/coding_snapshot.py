"""What each cell of a row held when it was exported, so that an import can tell who changed it."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Cells = Mapping[tuple[str, ...], Any]

_MARK = "c"
_COLUMN_BYTES, _VALUE_BYTES = 3, 3


@dataclass(frozen=True)
class Snapshot:
    """A short hash of each filled cell, by a hash of its column."""

    hashes: Mapping[bytes, bytes]

    @classmethod
    def of(cls, cells: Cells) -> "Snapshot":
        """Take it of some cells, by their paths."""
        filled = ((path, value) for path, value in cells.items() if value is not None)
        return cls({_column_hash(path): _value_hash(value) for path, value in filled})

    @classmethod
    def parse(cls, text: str | None) -> "Snapshot | None":
        """Undo ``str``. The first release wrote one hash for a whole record, which gives None."""
        if not text or text.startswith("r"):
            return None
        size = _COLUMN_BYTES + _VALUE_BYTES
        try:
            packed = base64.urlsafe_b64decode(text[1:])
        except ValueError:
            packed = b""
        if not text.startswith(_MARK) or not packed or len(packed) % size:
            raise ValueError(f"'{text[:20]}' is not the revision that was exported. Restore it.")
        parts = (packed[start : start + size] for start in range(0, len(packed), size))
        return cls({part[:_COLUMN_BYTES]: part[_COLUMN_BYTES:] for part in parts})

    def __str__(self) -> str:
        packed = b"".join(column + value for column, value in self.hashes.items())
        return _MARK + base64.urlsafe_b64encode(packed).decode()

    def held(self, path: tuple[str, ...], value: Any) -> bool:
        """Tell whether a cell had this value, or with None was empty."""
        return self.hashes.get(_column_hash(path)) == (
            None if value is None else _value_hash(value)
        )


def are_alike(one: Any, other: Any) -> bool:
    """Tell whether two cells hold the same, however a spreadsheet has typed them."""
    return bool(_as_text(one) == _as_text(other))


def _column_hash(path: tuple[str, ...]) -> bytes:
    return hashlib.sha256("/".join(path).encode()).digest()[:_COLUMN_BYTES]


def _value_hash(value: Any) -> bytes:
    text = json.dumps(_as_text(value), sort_keys=True)
    return hashlib.sha256(text.encode()).digest()[:_VALUE_BYTES]


def _as_text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return _as_text(value[0]) if len(value) == 1 else list(map(_as_text, value))
    if isinstance(value, dict):
        return {name: _as_text(own) for name, own in value.items()}
    if isinstance(value, bool) or value in ("TRUE", "FALSE", "True", "False"):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.12g}"
    return value and " ".join(str(value).split())

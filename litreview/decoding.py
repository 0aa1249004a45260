"""Turning the bytes of a user's file into text. Every reader of text comes through here."""

import math
import re
from pathlib import Path

from charset_normalizer import from_bytes

from litreview.errors import LitreviewError, warn

# In order of preference: nearly any bytes are valid Windows-1252, so it must come last.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CONFLICT_MARKER = re.compile(r"^(<{7}|>{7}) ", re.MULTILINE)


class UnreadableText(LitreviewError):
    """A file that cannot be read as text. ``line`` is 0 where no one line is at fault."""

    def __init__(self, name: str, line: int, problem: str) -> None:
        self.line, self.problem = line, problem
        super().__init__(f"{name}:{line}: {problem}" if line else f"{name}: {problem}")


def decode(content: bytes, name: Path | str) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and warn of the last. ``name`` is for messages."""
    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, steps=1, preemptive_behaviour=False
    )
    reading = min(readings, key=lambda own: _ENCODINGS.index(own.encoding), default=None)
    if reading is None or "\0" in (text := str(reading)):
        raise UnreadableText(
            str(name), 0, "not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        )
    if reading.encoding == "cp1252":
        warn(f"{name} is not Unicode, and was read as Windows-1252. Check its accented letters.")
    if ("<" * 7 in text or ">" * 7 in text) and (marker := _CONFLICT_MARKER.search(text)):
        raise UnreadableText(
            str(name),
            text.count("\n", 0, marker.start()) + 1,
            "an unresolved merge conflict. Keep one side, and remove the lines that start with "
            "<<<<<<<, ======= and >>>>>>>.",
        )
    return text.removeprefix("\ufeff")


def has_merge_conflict(content: bytes) -> bool:
    """Tell whether a file that we wrote holds git's conflict markers."""
    return bool(_CONFLICT_MARKER.search(content.decode(errors="replace")))


def read_text(path: Path) -> str:
    """Read and ``decode`` a file, with every line end as a line feed."""
    return decode(path.read_bytes(), path).replace("\r\n", "\n").replace("\r", "\n")

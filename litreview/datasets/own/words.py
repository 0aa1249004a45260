"""Timed words from a TextGrid, a table or BIDS events."""

import math
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from litreview.datasets.own.paths import OwnFiles, reading
from litreview.datasets.textgrid import read_tiers
from litreview.errors import LitreviewError, require_known
from litreview.sheets import Sheet

# What aligners write for pauses, breaths and noises.
_NOT_A_WORD = re.compile(r"\{.*\}|<.*>|\[.*\]|sp|sil|spn|br|lg|ls|ns|sentence_(start|end)|", re.I)
_WORDS, _STARTS = ("word", "text"), ("onset", "start")
# Aligners round an interval's ends apart, so a very short one may end this much before it starts.
_ROUNDING_SECONDS = 0.01


def read_words(
    path: Path, files: OwnFiles, tier: str | None = None
) -> tuple[list[str], NDArray[np.float64]]:
    """Return the words in order, and the middle of each in seconds."""
    with reading(path):
        timed = (
            _from_grid(path, tier)
            if path.suffix.lower() == ".textgrid"
            else _from_table(path, files, tier)
        )
        if not timed:
            raise LitreviewError("it holds no word.")
        for start, end, word in timed:
            if not -_ROUNDING_SECONDS <= end - start < math.inf:
                raise LitreviewError(f"'{word}' at {start:g} s ends at {end:g} s. Correct it.")
    timed.sort(key=lambda entry: entry[0])
    return [word for _, _, word in timed], np.array([(start + end) / 2 for start, end, _ in timed])


def _from_grid(path: Path, tier: str | None) -> list[tuple[float, float, str]]:
    tiers = read_tiers(path)
    if not tiers:
        return []
    likely = [name for name in tiers if "word" in name.lower()] or list(tiers)
    if tier is None and len(likely) != 1:
        raise LitreviewError(f"it has the tiers {', '.join(likely)}. Name one as 'tier:'.")
    require_known("tier", tier or likely[0], tiers)
    entries = [entry for entry in tiers[tier or likely[0]] if not _NOT_A_WORD.fullmatch(entry[2])]
    # Aligners write in capitals, which models take for other words.
    shouts = " ".join(word for _, _, word in entries).isupper()
    return [(start, end, word.lower() if shouts else word) for start, end, word in entries]


def _from_table(path: Path, files: OwnFiles, column: str | None) -> list[tuple[float, float, str]]:
    named_by = [column] if column else _WORDS
    sheet = files.table(path, [*named_by, *_STARTS], named_by=named_by)
    words = sheet.text(column or _first_of(sheet, _WORDS))
    for row in words.index[words.str.contains(r"[\t\r\n]")]:
        raise LitreviewError(f"the word in row {row} spans cells or lines. Look for a stray quote.")
    sheet = sheet.rows(words.index[~words.isin(["", "n/a"])])
    starts = ends = sheet.measurements(_first_of(sheet, _STARTS))
    for row in starts.index[starts.isna()]:
        raise LitreviewError(f"the word in row {row} has no time. Fill it in.")
    if sheet.has("duration"):
        ends = starts + sheet.measurements("duration")
    elif sheet.has("end") or sheet.has("offset"):
        ends = sheet.measurements(_first_of(sheet, ("end", "offset")))
    for row in starts.index[ends < starts]:
        raise LitreviewError(f"the word in row {row} ends before it starts.")
    return list(zip(starts, ends.fillna(starts), words[starts.index], strict=True))


def _first_of(sheet: Sheet, names: tuple[str, ...]) -> str:
    if not any(map(sheet.has, names)):
        raise LitreviewError(f"it needs a column called {' or '.join(names)}.")
    return next(filter(sheet.has, names))

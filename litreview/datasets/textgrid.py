"""Praat's TextGrid files, in the long, short and chronological forms.

Aligners write intervals that overlap a little, start before zero or use exponents, all of which
Praat itself opens. So times are taken as they stand.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from litreview.decoding import read_text
from litreview.errors import LitreviewError

# Praat reads only the quoted texts and the free-standing numbers, and takes the rest as comment.
_TOKEN = re.compile(
    r'"(?P<text>[^"]*(?:""[^"]*)*)"|![^\n]*|\[[^\]\n"]*\]'
    r"|(?<![^\s=])(?P<number>[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?![^\s!])"
)
_CHRONOLOGICAL = "Praat chronological TextGrid text file"
_TIMES_PER_ENTRY = {"IntervalTier": 2, "TextTier": 1}


class Interval(NamedTuple):
    """A label and its time in seconds. A point has no length."""

    start: float
    end: float
    label: str


def read_tiers(path: Path) -> dict[str, list[Interval]]:
    """Return each tier's labelled intervals, by its name. Of two with one name, the first."""
    tokens = _Tokens(read_text(path))
    try:
        tiers = _chronological(tokens) if tokens.text() == _CHRONOLOGICAL else _by_tier(tokens)
    except LitreviewError as error:
        raise LitreviewError(f"{path}:{tokens.line}: {error}") from None
    named: dict[str, list[Interval]] = {}
    for name, intervals in tiers:
        named.setdefault(name, [interval for interval in intervals if interval.label])
    return named


class _Tokens:
    """A file's texts and numbers, taken in turn."""

    def __init__(self, content: str) -> None:
        self._content, self._position = content, 0
        self._matches: Iterator[re.Match[str]] = (
            m for m in _TOKEN.finditer(content) if m.lastgroup
        )
        self._next = next(self._matches, None)

    @property
    def line(self) -> int:
        return self._content.count("\n", 0, self._position) + 1

    @property
    def upcoming(self) -> str | None:
        """Either "text" or "number", or None at the end."""
        return self._next.lastgroup if self._next else None

    def text(self) -> str:
        return self._take("text").replace('""', '"').strip()

    def number(self) -> float:
        return float(self._take("number"))

    def interval(self, n_times: int) -> Interval:
        times = [self.number() for _ in range(n_times)]
        return Interval(times[0], times[-1], self.text())

    def tier_heading(self) -> tuple[str, int]:
        """Return a tier's name, and how many times each of its entries has."""
        if (kind := self.text()) not in _TIMES_PER_ENTRY:
            raise LitreviewError(f"'{kind}' stands where a time should. Look for a stray quote.")
        name, _, _ = self.text(), self.number(), self.number()
        return name, _TIMES_PER_ENTRY[kind]

    def _take(self, kind: str) -> str:
        match = self._next
        self._position = match.start() if match else len(self._content)
        if match is None or match.lastgroup != kind:
            raise LitreviewError(
                f"a {kind} is missing here, so this is not a whole TextGrid. Save it from Praat "
                "as a text file."
            )
        self._next = next(self._matches, None)
        return match[kind]


def _by_tier(tokens: _Tokens) -> list[tuple[str, list[Interval]]]:
    tokens.text()  # The class, which the time domain and the number of tiers follow.
    while tokens.upcoming == "number":
        tokens.number()
    tiers = []
    while tokens.upcoming:
        (name, n_times), stated, intervals = tokens.tier_heading(), tokens.number(), []
        while tokens.upcoming == "number":
            intervals.append(tokens.interval(n_times))
        # Counts in hand-edited files are often off, but one at the very end shows a cut file.
        if not tokens.upcoming and len(intervals) < stated - 1:
            raise LitreviewError(
                f"the file ends after {len(intervals)} of the {stated:g} intervals of '{name}'."
            )
        tiers.append((name, intervals))
    return tiers


def _chronological(tokens: _Tokens) -> list[tuple[str, list[Interval]]]:
    while tokens.upcoming == "number":
        tokens.number()
    headings = []
    while tokens.upcoming == "text":
        headings.append(tokens.tier_heading())
    tiers: list[tuple[str, list[Interval]]] = [(name, []) for name, _ in headings]
    while tokens.upcoming:
        if (number := tokens.number()) not in range(1, len(tiers) + 1):
            raise LitreviewError(f"there is no tier {number:g}.")
        tiers[int(number) - 1][1].append(tokens.interval(headings[int(number) - 1][1]))
    return tiers

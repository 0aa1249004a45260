"""The error and the warning whose messages are written for the user."""

import warnings
from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 12
_LONGEST_LINE = 600
_LONGEST_MESSAGE = 4000


class LitreviewError(ValueError):
    """A fault that the user can mend. The command line prints it without a traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(shortened(message))


class LitreviewWarning(UserWarning):
    """Something that litreview decided about an input, such as leaving out a row of totals."""


def warn(message: str) -> None:
    """Tell the user how their input was taken. The command line prints it as one plain line."""
    warnings.warn(shortened(message), LitreviewWarning, stacklevel=2)


def shortened(message: str) -> str:
    """Cap a message, which may quote a file. Lines keep their ends, where cause and remedy are."""
    lines, length = message.split("\n"), 0
    kept: list[str] = []
    for line in lines:
        if len(line) > _LONGEST_LINE:
            line = f"{line[: _LONGEST_LINE // 2]} … {line[3 - _LONGEST_LINE // 2 :]}"
        length += len(line) + 1
        if length > _LONGEST_MESSAGE and len(kept) < len(lines) - 1:
            return "\n".join([*kept, f"... and {len(lines) - len(kept):,} more lines."])
        kept.append(line)
    return "\n".join(kept)


def closest(name: str, known: Iterable[str], *, cutoff: float = 0.7) -> str | None:
    """Return the ``known`` name that ``name`` is likeliest a slip for, if any is near enough."""
    by_folded = {choice.casefold(): choice for choice in known}
    near = get_close_matches(name.casefold()[:_LONGEST_LINE], by_folded, n=1, cutoff=cutoff)
    return by_folded[near[0]] if near else None


def suggest(name: str, known: Iterable[str]) -> str:
    """Say what an unknown ``name`` may have meant, as a sentence."""
    choices = list(known)
    if near := closest(name, choices):
        return f"Did you mean '{near}'?"
    if not choices:
        return "None is defined yet."
    rest = len(choices) - _MOST_LISTED
    listed = ", ".join(choices[:_MOST_LISTED])
    return f"Choose from: {listed}" + (f" and {rest} more." if rest > 0 else ".")


def require_known(kind: str, name: str, known: Iterable[str]) -> None:
    """Refuse a ``name`` that is not among the ``known`` ones of its ``kind``."""
    choices = list(known)
    if name not in choices:
        raise LitreviewError(f"Unknown {kind} '{name}'. {suggest(name, choices)}")

"""Numbers and names as text, the same in every table, figure and sentence."""

import math
import re
from collections.abc import Sequence

#: A printed interval gives a standard error only if no arm is this many times the other.
MOST_LOPSIDED = 5

# Word, Excel and SVG files cannot hold these, and a terminal may obey them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def without_controls(text: str) -> str:
    """Put a space for each control character, such as the line break of text pasted from Word."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def number(value: float | None) -> str:
    """Write three decimals, or two significant digits where those would hide the value."""
    if value is None or math.isnan(value):
        return ""
    size = abs(value)
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if size == 0:
        return "0"
    if size < 1e-4 or size >= 1e7:
        return f"{value:.1e}"
    if size < 0.01:
        return f"{value:#.2g}"
    return f"{value:.3f}" if size < 100 else f"{value:,.1f}"


def interval(low: float | None, high: float | None) -> str:
    """Write "[low, high]", or nothing if there is no interval."""
    return f"[{number(low)}, {number(high)}]" if number(low) else ""


def with_interval(value: float | None, low: float | None, high: float | None) -> str:
    """Write "value [low, high]"."""
    return f"{number(value)} {interval(low, high)}".strip()


def percent(log_ratio: float) -> str:
    """Write a natural-log ratio as a gain or a loss, such as "+12.5%"."""
    change = 100 * math.expm1(min(log_ratio, 100))
    return f"{change:+.1f}%" if abs(change) < 100 else f"{change:+,.0f}%"


def percent_with_interval(value: float, low: float, high: float) -> str:
    """Write log ratios as "+12.5% (-1.0% to +27.8%)"."""
    return percent(value) + ("" if math.isnan(low) else f" ({percent(low)} to {percent(high)})")


def p_value(p: float) -> str:
    """Write a p value. One too small for a float is not zero."""
    return "<1e-300" if p < 1e-300 else number(p)


def p_equals(p: float) -> str:
    """Write "p = 0.03", or a bound."""
    return f"p = {p_value(p)}".replace("= <", "< ")


def multiple(times: float) -> str:
    """Write how many times as much is needed."""
    if math.isnan(times):
        return "unknown"
    return "over 100" if times > 100 else f"{times:.0f}" if times >= 10 else f"{times:.1f}"


def parameter_range(smallest: float, largest: float) -> str:
    """Write models' sizes, as "70M to 6.9B"."""
    ends = [
        f"{round(size / 1e9, 1):g}B" if size >= 999.5e6 else f"{size / 1e6:.3g}M"
        for size in (smallest, largest)
    ]
    return " to ".join(dict.fromkeys(ends))


def disk_size(n_bytes: float) -> str:
    """Write a size on disk, such as "1.2 GB"."""
    return f"{n_bytes / 1e9:,.1f} GB" if n_bytes >= 1e9 else f"{n_bytes / 1e6:,.1f} MB"


def count(n: int, noun: str, plural: str | None = None) -> str:
    """Write "1 study" or "2 studies"."""
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def at_most(n: int, lines: Sequence[str]) -> list[str]:
    """Keep the first ``n`` lines, and say how many more there are."""
    return [*lines[:n], f"... and {len(lines) - n} more."] if len(lines) > n else list(lines)


def listed(names: Sequence[str]) -> str:
    """Write "a, b and c"."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


_LATEX = {mark: f"\\{mark}" for mark in "&%$#_"} | {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    # LaTeX's default text font has no straight quote, and its typewriter font has.
    '"': r"\texttt{\symbol{34}}",
}

_NEAREST_PUNCTUATION = {"‑": "-", "„": ",{},", "‚": ","}
# LaTeX's default font encoding lacks these.
_ONLY_IN_T1 = "«»‹›ÐÞðþĄąĐđĘęĮįŊŋŲų"
# Latin and Greek letters, punctuation, and the commonest signs of mathematics.
_IN_EVERY_LATEX = re.compile("[\xa0-ňŊ-ɏΑ-Ωα-ω\u2002-‰−∞≈≠≤≥→]")
_NEEDS_FONTS = re.compile(r"\\text(?!degree|times|dagger|pm|.*dash|quote)")


def latex_text(text: str, *, portable: bool = False) -> str:
    """Make text stay text in LaTeX. If ``portable``, it also compiles without Unicode fonts."""
    escaped = " ".join(without_controls(text).split()).translate(str.maketrans(_LATEX))
    escaped = re.sub(r"([-'])(?=\1)", r"\1{}", escaped)  # Two in a row would make a ligature.
    return re.sub(r"[^\x00-\x7f]", _portable_letter, escaped) if portable else escaped


def _portable_letter(match: re.Match[str]) -> str:
    from pylatexenc.latexencode import unicode_to_latex

    letter = match[0]
    if letter in "¹²³":
        return f"\\textsuperscript{{{'¹²³'.index(letter) + 1}}}"
    if letter in _NEAREST_PUNCTUATION:
        return _NEAREST_PUNCTUATION[letter]
    command = unicode_to_latex(letter, unknown_char_warning=False)
    as_unicode = f"\\ifdefined\\Umathcode {letter}\\else[U+{ord(letter):04X}]\\fi"
    if letter in _ONLY_IN_T1:
        return f"{{\\fontencoding{{T1}}\\selectfont{command}}}"
    if _IN_EVERY_LATEX.fullmatch(letter) and command.isascii() and not _NEEDS_FONTS.search(command):
        return f"{{{command}}}"
    # LaTeX defines \sqsubset and \sqsupset only to say that they need a package.
    if symbol := re.fullmatch(r"\\ensuremath\{(\\(?!sqsu)[A-Za-z]+)\}", command):
        return f"{{\\ifdefined{symbol[1]}{command}\\else{as_unicode}\\fi}}"
    return f"{{{as_unicode}}}"

"""Splitting a cell of authors into names, in whichever style its exporter writes them."""

import re
from collections.abc import Sequence
from typing import Literal

from litreview.bibliography.entries import clean
from litreview.records.authors import name_parts

_SUFFIX = r"(?:Jr|Sr|JR|Jnr|II|III|2nd|3rd|[4-9]th)\.?"
_LAST_SUFFIX = re.compile(rf"(.+?),? ({_SUFFIX})")
_MIDDLE_SUFFIX = re.compile(rf"([^,]+), ({_SUFFIX}), ([^,]+)")
# Scopus puts an id after each name, and RefWorks writes null for a missing given name.
_NOT_A_NAME = re.compile(r" \(\d{6,}\)|,null\b|[,;]?( and)? et al\.?$| and others$")
_PLAINLY_INITIALS = re.compile(r"(\w\.-?)+|\w")
_AND = re.compile(r"(,? (?:and|&) )")
_GROUP_WORD = re.compile(
    r"\b(academy|administration|agency|alliance|association|cent(er|re)s?|collaborat\w+|college"
    r"|commission|committee|consortium|council|department|foundation|group|initiative|institutes?"
    r"|investigators|ministry|network|office|organi[sz]ation|panel|program(me)?|project|society"
    r"|study|task force|team|trial|university)\b",
    re.IGNORECASE,
)


def split_authors(cells: Sequence[str]) -> list[list[str]]:
    """Split each cell of a column of authors.

    The whole column decides whether "Garcia Marquez, Ana Maria" is one person or two.
    """
    texts = [_NOT_A_NAME.sub("", "; ".join(map(clean, cell.splitlines()))) for cell in cells]
    with_commas = [text for text in texts if "," in text]
    n_plain_lists = sum(map(_is_plain_list, with_commas))
    commas_separate = n_plain_lists > len(with_commas) / 4
    return [_names(text, commas_separate) for text in texts]


def without_suffix(name: str) -> tuple[str, str]:
    """Return a name without its Jr. or III, and that suffix, which may be empty."""
    if found := _MIDDLE_SUFFIX.fullmatch(name):
        return f"{found[1]}, {found[3]}", found[2]
    found = _LAST_SUFFIX.fullmatch(name)
    # In "Smith JR" and "Ivanov, II" they are initials.
    return (found[1], found[2]) if found and re.search("[ ,]", found[1]) else (name, "")


def _names(text: str, commas_separate: bool) -> list[str]:
    if ";" in text or "|" in text:
        pieces = [own for piece in re.split(r"[;|]", text) for own in _people_in(piece.strip())]
    else:
        pieces = _split_at_and(text)
        # Only a list that ends "C and D", unlike BibTeX's, may have commas between its people.
        commas_separate |= len(pieces) == 2 and _is_plain_list(", ".join(pieces))
    names = [
        name.removeprefix("and ")
        for piece in pieces
        for name in _split_at_commas(piece, commas_separate)
    ]
    # PubMed ends its list with a full stop.
    if names and text.endswith(".") and text.count(".") == 1 and "," not in names[-1]:
        names[-1] = names[-1].removesuffix(".")
    return [_family_first(name) for name in names]


def _people_in(piece: str) -> list[str]:
    """Split what stands between semicolons at "and" only if people are plainly on both sides."""
    halves = _split_at_and(piece)
    return halves if all("," in half or _side_of_initials(half) for half in halves) else [piece]


def _split_at_and(text: str) -> list[str]:
    """Split at "and", except within a name such as "Food and Drug Administration"."""
    first, *rest = _AND.split(text)
    pieces = [first]
    for conjunction, piece in zip(rest[::2], rest[1::2], strict=True):
        above = pieces[-1]
        is_in_braces = above.count("{") > above.count("}")
        if is_in_braces or _are_halves_of_a_group(above, conjunction, piece):
            pieces[-1] += conjunction + piece
        else:
            pieces.append(piece)
    return pieces


def _are_halves_of_a_group(first: str, conjunction: str, second: str) -> bool:
    if _is_group(first) == _is_group(second) or first.endswith("}") or second.startswith("{"):
        return False
    other = second if _is_group(first) else first
    is_inverted_name = "," in other and not conjunction.startswith(",")
    return not is_inverted_name and not any(map(_are_initials, other.replace(",", " ").split()))


def _split_at_commas(text: str, commas_separate: bool) -> list[str]:
    if text.startswith("{") and text.endswith("}"):
        return [text]
    parts: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if parts and _completes(parts[-1], part):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    if len(parts) < 2:
        return parts
    sides = [_side_of_initials(part) for part in parts]
    if max(sides.count("before"), sides.count("after")) >= 2 or (sides[0] and _is_group(parts[1])):
        is_one_with_suffix = len(parts) == 2 and re.search(r" III?, \w+ \w\.$", text)
        return [text] if is_one_with_suffix else parts
    if all(" " in part for part in parts) and (commas_separate or len(parts) > 2):
        return parts
    if len(parts) == 2 or (_is_group(text) and not commas_separate):
        return [", ".join(parts)]
    if len(parts) % 2 == 0 and sum(" " not in part for part in parts[::2]) >= len(parts) / 4:
        return [f"{family}, {given}" for family, given in zip(parts[::2], parts[1::2], strict=True)]
    return parts if commas_separate or len(parts) > 3 else [", ".join(parts)]


def _completes(name: str, part: str) -> bool:
    """Tell whether what follows a comma is the initials or the suffix of the name before it."""
    are_initials = all(map(_are_initials, part.split()))
    return bool(re.fullmatch(_SUFFIX, part)) or (
        are_initials and _side_of_initials(name) != "after"
    )


def _is_plain_list(text: str) -> bool:
    """Recognise "Ada Okafor, Per Lindqvist, Li Wei"."""
    parts = [part.strip() for part in text.split(",")]
    return ";" not in text and " and " not in text and len(parts) > 2 and all(map(_is_plain, parts))


def _is_plain(name: str) -> bool:
    return " " in name and not _are_initials(name.rsplit(" ", 1)[1])


def _side_of_initials(name: str) -> Literal["before", "after"] | None:
    """Tell whether a name has initials before or after its family name."""
    words = without_suffix(name)[0].split()
    if len(words) < 2:
        return None
    if _are_initials(words[-1]) and not _PLAINLY_INITIALS.fullmatch(words[0]):
        return "after"
    return "before" if _are_initials(words[0]) else None


def _is_group(name: str) -> bool:
    return bool(_GROUP_WORD.search(name))


def _are_initials(word: str) -> bool:
    if not word.isupper():
        return False
    if "." in word or "-" in word:
        return all(len(letters) <= 2 for letters in re.split(r"[.-]", word))
    return len(word) <= 3


def _family_first(name: str) -> str:
    """Write "Kim J.-S." as "Kim, J.-S.", so that its last word is not taken for the family name."""
    name = name.replace("{", "").replace("}", "")
    if "," in name or _is_group(name):
        return name
    name, suffix = without_suffix(name)
    words = name.split()
    end = len(words)
    # Four capitals are initials only after a name that is not in capitals itself.
    if end > 1 and words[-1].isupper() and len(words[-1]) == 4 and not words[-2].isupper():
        end -= 1
    while end > 1 and _are_initials(words[end - 1]):
        end -= 1
    if end < len(words) and not _PLAINLY_INITIALS.fullmatch(words[0]):
        name = f"{' '.join(words[:end])}, {' '.join(words[end:])}"
    elif suffix:
        name = ", ".join(name_parts(name))
    return f"{name}, {suffix}" if suffix else name

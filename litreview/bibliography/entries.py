"""One record of a citation file, cleaned into a Citation or rejected with a reason."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from litreview.records import Citation
from litreview.records.identifiers import bare_arxiv_id, bare_doi

_ARXIV_DOI = re.compile(r"10\.48550/arxiv\.(.+)", re.IGNORECASE)
_ARXIV_IN_TEXT = re.compile(r"(?:arxiv\.org/(?:abs|pdf)/|arxiv:\s*)([\w./-]*\d)", re.IGNORECASE)
_MARKUP = re.compile(r"</?(?:jats:\w+|mml:\w+|i|b|em|strong|su[bp]|scp|p|inf)(?:\s[^<>]*)?/?>")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]")
_ENTITY = re.compile(r"&#?\w+;")
# A semicolon in brackets is part of its keyword, as in the translocation t(9;22).
_OUTSIDE_BRACKETS = r"(?![^(){}]{0,200}[)}])"
_BETWEEN_KEYWORDS = re.compile(f";{_OUTSIDE_BRACKETS}")
_LINE_BREAK = re.compile(r"[\r\n]|</p>|<br ?/?>")
_LIBRARY_PROXY = re.compile(r"https?://(?:dx[.-])?doi[.-]org[\w.:-]*/")

Verdict = Literal["include", "exclude", "maybe"]


class Screened(NamedTuple):
    """One screener's decision on a record. ``screener`` is None where the file names nobody."""

    screener: str | None
    verdict: Verdict
    reason: str | None = None


@dataclass(frozen=True)
class Entry:
    """A citation, or why there is none. ``place`` is where the record stands in its file."""

    place: str
    citation: Citation | None = None
    problem: str | None = None
    note: str | None = None
    decisions: tuple[Screened, ...] = ()
    #: Its id in the file. If the file came from this review, that is its record's key.
    key: str | None = None


@dataclass(frozen=True)
class Remark:
    """What happened to one record of a file, other than simply being added."""

    place: str
    what: str
    key: str | None
    other: str | None
    reason: str


def make_entry(place: str, *, key: str | None = None, **fields: Any) -> Entry:
    """Clean a record's fields, which have a Citation's names.

    ``doi`` may list several guesses, and ``notes`` lists the texts that make up the entry's note.
    """
    keywords, notes = fields.pop("keywords", ()), list(fields.pop("notes", ()))
    doi_guesses, authors = fields.pop("doi", None), fields.pop("authors", ())
    data: dict[str, Any] = {name: text for name, value in fields.items() if (text := clean(value))}
    if "title" not in data:
        return Entry(place, problem="it has no title")
    data["authors"] = [name for author in authors if (name := clean(author).rstrip(","))]
    year = re.search(r"(?<!\d)[12]\d{3}", data.pop("year", ""))
    data["year"] = year and year[0]
    guesses = [
        clean(guess) for guess in (doi_guesses if isinstance(doi_guesses, list) else [doi_guesses])
    ]
    data["doi"] = _first(bare_doi, _possible_dois(guesses))
    if not data["doi"]:
        notes += [f"Unreadable DOI: {guess}" for guess in guesses if guess.startswith("10.")]
    data["keywords"] = _distinct_keywords(keywords)
    mentions = _ARXIV_IN_TEXT.findall(f"{data.get('url', '')} {data.get('venue', '')}")
    data["arxiv"] = _first(
        bare_arxiv_id, [data.get("arxiv", ""), *_ARXIV_DOI.findall(data["doi"] or ""), *mentions]
    )
    if "pages" in data:
        data["pages"] = re.sub(r"\s*[-–]+\s*", "-", data["pages"])
    try:
        return Entry(place, Citation(**data), note=_joined_notes(notes), key=key)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        return Entry(place, problem=f"{error['loc'][0]}: {error['msg']}")


def clean(value: Any) -> str:
    """Return text on one line, without publishers' markup."""
    text = "" if value is None else str(value)
    if "<" in text:
        text = _MARKUP.sub("", text.replace("</jats:p>", " ").replace("</jats:title>", ": "))
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join((text if text.isprintable() else _CONTROLS.sub(" ", text)).split())


def _possible_dois(guesses: list[str]) -> Iterator[str]:
    yield from (guess.split(" [")[0] for guess in guesses)
    for guess in guesses:
        # Only a list of DOIs and links is split, lest a DOI with a stray space be cut short.
        words = guess.replace("; ", " ").split()
        if all(re.match(r"https?://|10\.\d+/", word) for word in words):
            yield from (_LIBRARY_PROXY.sub("https://doi.org/", word) for word in words)


def split_keywords(text: str) -> list[str]:
    """Split keywords at semicolons, bars or line breaks, or where there are none, at commas."""
    text = "\n".join(map(clean, text.splitlines()))
    separator = r"[;|\n]" if re.search(rf"[;|\n]{_OUTSIDE_BRACKETS}", text) else r",(?!(?<=\d,)\d)"
    return re.split(separator + _OUTSIDE_BRACKETS, text)


def _distinct_keywords(texts: Iterable[str]) -> list[str]:
    keywords: list[str] = []
    for text in map(clean, texts):
        keywords += map(str.strip, _BETWEEN_KEYWORDS.split(text)) if ";" in text else [text]
    return list(dict.fromkeys(filter(None, keywords)))


def _joined_notes(notes: Iterable[str]) -> str | None:
    lines = (clean(line) for note in notes for line in _LINE_BREAK.split(note))
    return "\n".join(filter(None, lines)) or None


def unfolded(value: str) -> str:
    """Cut off the RIS lines that Rayyan does not know, and appends to the value above them."""
    return re.split(r" {3}[A-Z][A-Z0-9] {2}- ", value)[0].rstrip() if "  - " in value else value


def _first(parse: Callable[[str], str], texts: Iterable[str]) -> str | None:
    for text in filter(None, texts):
        try:
            return parse(text)
        except ValueError:
            continue
    return None

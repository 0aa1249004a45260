"""One record of a citation file, cleaned into a Citation or rejected with a reason."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from litreview.records import Citation
from litreview.records.identifiers import bare_arxiv_id, bare_doi

_ARXIV_DOI = re.compile(r"10\.48550/arxiv\.(.+)", re.IGNORECASE)
_ARXIV_IN_TEXT = re.compile(r"(?:arxiv\.org/(?:abs|pdf)/|arxiv:\s*)([\w./-]*\d)", re.IGNORECASE)
_MARKUP = re.compile(r"</?(?:jats:\w+|mml:\w+|i|b|em|strong|su[bp]|scp|p|inf)(?:\s[^<>]*)?/?>")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]")
_ENTITY = re.compile(r"&#?\w+;")


@dataclass(frozen=True)
class Entry:
    """A citation, or why there is none. ``place`` is where the record stands in its file."""

    place: str
    citation: Citation | None = None
    problem: str | None = None


def make_entry(place: str, **fields: Any) -> Entry:
    """Clean a record's fields, which have a Citation's names. ``doi`` may list several guesses."""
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
    data["doi"] = _first(bare_doi, (guess.split(" [")[0] for guess in guesses))
    mentions = _ARXIV_IN_TEXT.findall(f"{data.get('url', '')} {data.get('venue', '')}")
    data["arxiv"] = _first(
        bare_arxiv_id, [data.get("arxiv", ""), *_ARXIV_DOI.findall(data["doi"] or ""), *mentions]
    )
    if "pages" in data:
        data["pages"] = re.sub(r"\s*[-–]+\s*", "-", data["pages"])
    try:
        return Entry(place, Citation(**data))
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


def _first(parse: Callable[[str], str], texts: Iterable[str]) -> str | None:
    for text in filter(None, texts):
        try:
            return parse(text)
        except ValueError:
            continue
    return None

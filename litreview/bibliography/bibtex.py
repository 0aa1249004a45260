"""BibTeX."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any

from litreview.bibliography.author_lists import without_suffix
from litreview.bibliography.entries import Entry, make_entry, split_keywords
from litreview.errors import warn
from litreview.formatting import latex_text
from litreview.records import Study
from litreview.records.authors import name_parts

_TYPES = {
    "article": "article", "preprint": "unpublished", "conference": "inproceedings",
    "chapter": "incollection", "book": "book", "thesis": "phdthesis", "report": "techreport",
    "other": "misc",
}  # fmt: skip
_FROM_TYPE = {theirs: ours for ours, theirs in _TYPES.items()} | {
    "conference": "conference",
    "mastersthesis": "thesis",
}
_FIELDS = {
    "title": "title",
    "volume": "volume",
    "issue": "number",
    "pages": "pages",
    "pmid": "pmid",
    "abstract": "abstract",
}
# Databases export these unescaped, and LaTeX would take them for a comment, a table and maths.
_BARE_SPECIALS = re.compile(r"(?<!\\)[%&#]")
# A tilde ties two words together, unless it means "about", as in ~5, or "to", as in 5~10.
_LITERAL_TILDE = re.compile(r"(?<![^\s(\[=<>/])~|(?<=[\d%])~(?=\d)")
_KEYWORD_FIELDS = ("keywords", "keyword", "author_keywords", "keywords-plus")
_NOTE_FIELDS = ("note", "notes", "annote", "annotation", "comment")
#: What an entry takes from the one that its crossref names. A book's DOI is not its chapter's.
_INHERITED = ("author", "year", "date", "booktitle", "journal", "journaltitle", "volume", "number")


def read_bibtex(text: str) -> Iterator[Entry]:
    """Read every entry, also those that repeat a field or a key."""
    import bibtexparser
    from bibtexparser import model

    logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # Failures are reported as entries.
    library = bibtexparser.parse_string(text, parse_stack=[])
    strings: dict[str, str] = {}
    for string in library.strings:
        strings[string.key.lower()] = _unwrapped(string.value, strings)

    def fields_of(entry: model.Entry) -> dict[str, str]:
        return {f.key.lower(): _unwrapped(f.value, strings) for f in reversed(entry.fields)}

    by_key = {entry.key.lower(): entry for entry in library.entries}
    for block in library.blocks:
        place, inner = f"line {(block.start_line or 0) + 1}", block
        while getattr(inner, "ignore_error_block", None) is not None:
            inner = inner.ignore_error_block
        if isinstance(inner, model.Entry):
            fields = fields_of(inner)
            if (parent := fields.get("crossref", "").strip()).lower() in by_key:
                fields = _inherited(fields_of(by_key[parent.lower()])) | fields
            elif parent:
                warn(
                    f"The entry at {place} takes fields from '{parent}', which is not in the file. "
                    "Check its year and venue."
                )
            yield _entry(place, inner.entry_type.lower(), fields)
        elif isinstance(inner, model.ParsingFailedBlock):
            yield Entry(place, problem="its braces, quotes or commas do not match")


def write_bibtex(studies: Iterable[Study], *, portable: bool = False) -> str:
    """Write BibTeX under the studies' keys.

    If ``portable``, it compiles with any engine, and holds no keywords or notes.
    """
    escape = partial(latex_text, portable=portable)
    entries = []
    for study in studies:
        citation, kind = study.citation, study.citation.type or "article"
        fields = {
            "author": " and ".join(_written_name(author, escape) for author in citation.authors),
            "year": str(citation.year or ""),
        }
        texts = {theirs: getattr(citation, ours) for ours, theirs in _FIELDS.items()}
        texts["booktitle" if kind in ("conference", "chapter") else "journal"] = citation.venue
        fields |= {name: escape(text) for name, text in texts.items() if text}
        fields["title"] = f"{{{fields['title']}}}"
        verbatim = {"doi": citation.doi, "url": citation.url, "eprint": citation.arxiv}
        for name, text in verbatim.items():
            fields[name] = re.sub(r"[{}\\\s]", lambda mark: f"%{ord(mark[0]):02X}", text or "")
        fields["archiveprefix"] = "arXiv" if citation.arxiv else ""
        if not portable:
            keywords = map(escape, citation.keywords)
            fields["keywords"] = ", ".join(f"{{{k}}}" if "," in k else k for k in keywords)
            fields["annote"] = escape(study.note or "")  # Styles would print a field called note.
        body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        entries.append(f"@{_TYPES[kind]}{{{study.key},\n{body}}}\n")
    return "\n".join(entries)


def _written_name(author: str, escape: Callable[[str], str]) -> str:
    name, suffix = without_suffix(author)
    family, given = name_parts(name)
    if not given:
        return f"{{{escape(author)}}}"
    parts = map(escape, filter(None, (family, suffix, given)))
    return ", ".join(f"{{{part}}}" if re.search(r"(?i)\band\b|,", part) else part for part in parts)


def _unwrapped(value: str, strings: dict[str, str]) -> str:
    pieces = map(str.strip, _concatenated(value) if "#" in value else [value])
    return "".join(
        piece[1:-1] if piece[:1] in ("{", '"') else strings.get(piece.lower(), piece)
        for piece in pieces
    )


def _concatenated(value: str) -> Iterator[str]:
    """Split a value at each # that is outside braces and quotes."""
    depth, is_quoted, start = 0, False, 0
    for mark in re.finditer(r'\\.|[{}"#]', value):
        if mark[0] in "{}":
            depth += 1 if mark[0] == "{" else -1
        elif mark[0] == '"' and not depth:
            is_quoted = not is_quoted
        elif mark[0] == "#" and not depth and not is_quoted:
            yield value[start : mark.start()]
            start = mark.end()
    yield value[start:]


def _inherited(parent: dict[str, str]) -> dict[str, str]:
    fields = {name: parent[name] for name in _INHERITED if name in parent}
    return {"booktitle": parent.get("title", "")} | fields


def _entry(place: str, kind: str, fields: dict[str, str]) -> Entry:
    from bibtexparser.middlewares.names import split_multiple_persons_names

    def first(*names: str) -> str:
        return next(filter(None, map(fields.get, names)), "") or ""

    authors = split_multiple_persons_names(" ".join(first("author").split()))
    return make_entry(
        place,
        authors=[_decoded(author) for author in authors if author != "others"],
        year=first("year", "date"),
        venue=_decoded(first("journal", "journaltitle", "booktitle")),
        type=_FROM_TYPE.get(kind),
        doi=[re.sub(r"[\\{}]", "", first(name)) for name in ("doi", "url")],
        arxiv=(
            first("eprint")
            if first("archiveprefix", "eprinttype").lower() in ("arxiv", "")
            else None
        ),
        url=first("url"),
        keywords=[_decoded(own) for name in _KEYWORD_FIELDS for own in _keywords(first(name))],
        notes=[_decoded(first(name)) for name in _NOTE_FIELDS],
        **{ours: _decoded(first(theirs)) for ours, theirs in _FIELDS.items()},
    )


def _keywords(text: str) -> list[str]:
    # Web of Science wraps its lines, and puts a second pair of braces around the whole list.
    text = " ".join(text.split())
    return split_keywords(text[1:-1] if re.fullmatch(r"\{[^{}]*;[^{}]*\}", text) else text)


def _decoded(text: str) -> str:
    if "\\" not in text and text.count("$") < 2:
        pieces = _LITERAL_TILDE.split(text) if "~" in text else [text]
        text = "~".join(piece.replace("~", " ") for piece in pieces)
        return text.replace("{", "").replace("}", "")
    text = _LITERAL_TILDE.sub(r"\\textasciitilde{}", text)
    text = text.replace(latex_text('"'), '"')
    return str(_decoder().latex_to_text(_BARE_SPECIALS.sub(r"\\\g<0>", text)))


@cache
def _decoder() -> Any:
    from pylatexenc import latex2text

    context = latex2text.get_default_latex_context_db()
    plain = {"textbraceleft": "{", "textbraceright": "}", "textasciicircum": "^", "textless": "<"}
    plain |= {"textgreater": ">", "textbar": "|", "textasciigrave": "`", "textquotedbl": '"'}
    context.add_context_category(
        "plain", [latex2text.MacroTextSpec(*pair) for pair in plain.items()], prepend=True
    )
    return latex2text.LatexNodes2Text(context)

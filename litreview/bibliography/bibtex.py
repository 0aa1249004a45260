"""BibTeX."""

import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any

from litreview.bibliography.entries import Entry, make_entry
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


def read_bibtex(text: str) -> Iterator[Entry]:
    """Read every entry, also those that repeat a field or a key."""
    import bibtexparser
    from bibtexparser import model

    logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # Failures are reported as entries.
    library = bibtexparser.parse_string(text, parse_stack=[])
    strings = {string.key.lower(): _unwrapped(string.value, {}) for string in library.strings}
    for block in library.blocks:
        place, inner = f"line {(block.start_line or 0) + 1}", block
        while getattr(inner, "ignore_error_block", None) is not None:
            inner = inner.ignore_error_block
        if isinstance(inner, model.Entry):
            fields = {f.key.lower(): _unwrapped(f.value, strings) for f in reversed(inner.fields)}
            yield _entry(place, inner.entry_type.lower(), fields)
        elif isinstance(inner, model.ParsingFailedBlock):
            yield Entry(place, problem="its braces, quotes or commas do not match")


def write_bibtex(studies: Iterable[Study], *, portable: bool = False) -> str:
    """Write BibTeX under the studies' keys. If ``portable``, it compiles with any engine."""
    escape = partial(latex_text, portable=portable)
    entries = []
    for study in studies:
        citation, kind = study.citation, study.citation.type or "article"
        names = (map(escape, name_parts(author)) for author in citation.authors)
        fields = {
            "author": " and ".join(_joined(*name) for name in names),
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
        body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        entries.append(f"@{_TYPES[kind]}{{{study.key},\n{body}}}\n")
    return "\n".join(entries)


def _joined(family: str, given: str) -> str:
    protected = (
        f"{{{part}}}" if re.search(r"(?i)\band\b|,", part) else part for part in (family, given)
    )
    return ", ".join(protected) if given else f"{{{family}}}"


def _unwrapped(value: str, strings: dict[str, str]) -> str:
    value = value.strip()
    if len(pieces := re.split(r'(?<=["}\w])\s*#\s*(?=["{\w])', value)) > 1 and value[0] != "{":
        return "".join(_unwrapped(piece, strings) for piece in pieces)
    return value[1:-1] if value[:1] in ("{", '"') else strings.get(value.lower(), value)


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
        **{ours: _decoded(first(theirs)) for ours, theirs in _FIELDS.items()},
    )


def _decoded(text: str) -> str:
    if "\\" not in text and text.count("$") < 2:
        return text.replace("{", "").replace("}", "")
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

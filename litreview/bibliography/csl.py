"""CSL-JSON, of which Crossref's replies are a dialect."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from litreview.bibliography.author_lists import without_suffix
from litreview.bibliography.entries import Entry, make_entry, split_keywords
from litreview.errors import LitreviewError
from litreview.records import Study
from litreview.records.authors import name_parts

_TYPES = {
    "article": "article-journal", "preprint": "article", "conference": "paper-conference",
    "chapter": "chapter", "book": "book", "thesis": "thesis", "report": "report",
    "other": "document",
}  # fmt: skip
_FROM_TYPE = {theirs: ours for ours, theirs in _TYPES.items()} | {
    "journal-article": "article", "posted-content": "preprint", "proceedings-article": "conference",
    "book-chapter": "chapter", "dissertation": "thesis",
}  # fmt: skip
_FIELDS = {
    "title": "title", "venue": "container-title", "volume": "volume", "issue": "issue",
    "pages": "page", "doi": "DOI", "pmid": "PMID", "url": "URL", "abstract": "abstract",
}  # fmt: skip


def read_csl(text: str) -> Iterator[Entry]:
    """Read a list of items, or a single one."""
    try:
        content = json.loads(text, strict=False)  # Abstracts hold raw control characters.
    except (ValueError, RecursionError) as error:
        raise LitreviewError(f"it is not valid JSON: {error}.") from None
    if isinstance(content, dict):
        content = content["items"] if isinstance(content.get("items"), list) else [content]
    for number, item in enumerate(content, start=1):
        yield csl_entry(f"item {number}", item)


def csl_entry(place: str, item: Any) -> Entry:
    """Read one item."""
    try:
        fields = {ours: _first(item.get(theirs)) for ours, theirs in _FIELDS.items()}
        if subtitle := _first(item.get("subtitle")):
            fields["title"] = f"{fields['title']}: {subtitle}"
        fields["venue"] = fields["venue"] or (_first(item.get("institution")) or {}).get("name")
        fields["pages"] = fields["pages"] or _article_number(item)
        keywords = item.get("keyword") or []
        dates = (item.get(name) for name in ("issued", "published", "posted"))
        return make_entry(
            place,
            authors=[_name(author) for author in item.get("author") or ()],
            year=next(filter(None, map(_year, dates)), None),
            type=_FROM_TYPE.get(item.get("type")),
            arxiv=item.get("number") if str(item.get("number")).startswith("arXiv:") else None,
            keywords=split_keywords(keywords) if isinstance(keywords, str) else keywords,
            notes=[str(item[name]) for name in ("note", "annote") if item.get(name)],
            **fields,
        )
    except (AttributeError, TypeError):
        return Entry(place, problem="it is not laid out as a CSL item")


def write_csl(studies: Iterable[Study]) -> str:
    """Write CSL-JSON."""
    items = []
    for study in studies:
        citation = study.citation
        item = {"id": study.key, "type": _TYPES[citation.type or "article"]}
        item |= {theirs: getattr(citation, ours) for ours, theirs in _FIELDS.items()}
        more: dict[str, Any] = {
            "author": [_name_object(author) for author in citation.authors],
            "keyword": _keyword_text(citation.keywords),
            "note": study.note,
            "issued": citation.year and {"date-parts": [[citation.year]]},
        }
        more |= {"number": citation.arxiv and f"arXiv:{citation.arxiv}"}
        items.append({name: value for name, value in (item | more).items() if value})
    return json.dumps(items, ensure_ascii=False, indent=1) + "\n"


def _name_object(author: str) -> dict[str, str]:
    name, suffix = without_suffix(author)
    family, given = name_parts(name)
    if not given:
        return {"literal": author}
    return {"family": family, "given": given} | ({"suffix": suffix} if suffix else {})


def _keyword_text(keywords: list[str]) -> str:
    """Separate by commas, as is usual, unless a keyword has one."""
    has_comma = any("," in keyword for keyword in keywords)
    return "; ".join(keywords) + ";" if has_comma else ", ".join(keywords)


def _article_number(item: Any) -> Any:
    """Return the number that stands for pages in a journal that has none."""
    number = item.get("number") if item.get("type") == "article-journal" else None
    return item.get("article-number") or (None if str(number).startswith("arXiv:") else number)


def _first(value: Any) -> Any:
    return next(iter(value), None) if isinstance(value, list) else value


def _name(author: Any) -> str:
    if isinstance(author, str):
        return author
    family = " ".join(filter(None, (author.get("non-dropping-particle"), author.get("family"))))
    given = " ".join(filter(None, (author.get("given"), author.get("dropping-particle"))))
    parts = filter(None, (family, given, author.get("suffix")))
    return author.get("literal") or author.get("name") or ", ".join(parts)


def _year(date: Any) -> Any:
    if not isinstance(date, dict):
        return date
    return _first(_first(date.get("date-parts"))) or date.get("raw") or date.get("literal")

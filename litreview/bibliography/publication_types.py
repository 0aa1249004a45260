"""The names that tables and EndNote give to kinds of publication."""

import re

_NAMES = {
    "article": "article; journal article; journal; journals; article in press; review; "
    "electronic article; scholarly journals; academic journal; early access articles",
    "preprint": "preprint; posted content; unpublished; unpublished work",
    "conference": "conference; conferences; conference paper; conference abstract; "
    "conference proceeding; conference proceedings; conference proceedings article; "
    "conference papers & proceedings; proceeding; proceedings article; proceedings paper; "
    "meeting abstract; inproceedings",
    "chapter": "chapter; book chapter; book section; electronic book section; incollection; inbook",
    "book": "book; books; edited book; electronic book; monograph",
    "thesis": "thesis; dissertation; dissertation/thesis; dissertations & theses; phdthesis; "
    "mastersthesis",
    "report": "report; reports; techreport",
    "other": "other; misc; generic",
}


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())


_BY_NAME = {_letters(name): ours for ours, names in _NAMES.items() for name in names.split(";")}


def publication_type(name: str) -> str | None:
    """Return our type for a name such as "Book Section" or "Article; Early Access", if any fits."""
    types = [_BY_NAME.get(_letters(part)) for part in name.removeprefix("IEEE").split(";")]
    # PubMed's records call a preprint a journal article as well.
    return "preprint" if "preprint" in types else next(filter(None, types), None)

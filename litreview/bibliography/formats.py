"""Telling citation formats apart by their content, and writing them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from litreview.bibliography import bibtex, csl, tagged
from litreview.bibliography.entries import Entry
from litreview.decoding import read_text
from litreview.errors import LitreviewError
from litreview.records import Study

MOST_BYTES = 1_000_000_000

WRITERS: dict[str, Callable[[Iterable[Study]], str]] = {
    "ris": tagged.write_ris,
    "bibtex": bibtex.write_bibtex,
    "csl": csl.write_csl,
    "pubmed": tagged.write_pubmed,
}
_SIGNS: dict[str, Callable[[str], Iterable[Entry]]] = {
    r"\A\s*(\[\s*[{\]]|\{\s*\")": csl.read_csl,
    r"^ ?TY {1,2}- ": tagged.read_ris,
    r"^PMID-": tagged.read_pubmed,
    r"^%0 ": tagged.read_endnote,
    r"^\s*@\w+\s*[{(]": bibtex.read_bibtex,
}
_SAMPLE = 100_000


def read_citations(path: Path | str) -> list[Entry] | None:
    """Read RIS, BibTeX, CSL-JSON, PubMed or EndNote text. Returns None for any other format."""
    path = Path(path)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise LitreviewError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
        text = read_text(path)
    except OSError as error:
        raise LitreviewError(f"{path} cannot be read: {error.strerror}.") from None
    found = [
        (sign.start(), read)
        for s, read in _SIGNS.items()
        if (sign := re.search(s, text[:_SAMPLE], re.MULTILINE))
    ]
    return list(min(found, key=lambda pair: pair[0])[1](text)) if found else None

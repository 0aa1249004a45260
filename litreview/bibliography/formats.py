"""Telling citation formats apart by their content, and writing them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from litreview.bibliography import bibtex, csl, endnote_xml, tagged
from litreview.bibliography.decisions import with_decisions
from litreview.bibliography.entries import Entry
from litreview.decoding import read_text
from litreview.errors import LitreviewError
from litreview.records import Study

MOST_BYTES = 1_000_000_000
TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")

WRITERS: dict[str, Callable[[Iterable[Study]], str]] = {
    "ris": tagged.write_ris,
    "bibtex": bibtex.write_bibtex,
    "csl": csl.write_csl,
    "pubmed": tagged.write_pubmed,
}
_SIGNS: dict[str, Callable[[str], Iterable[Entry]]] = {
    r"\A\s*(\[\s*[{\]]|\{\s*\")": csl.read_csl,
    r"\A\s*<(\?xml|xml|records|!DOCTYPE (?!html|HTML))": endnote_xml.read_endnote_xml,
    r"^ ?(TY\s{1,2}[-–]\s|ER  -)": tagged.read_ris,
    r"^FN .*\s+VR \d": tagged.read_web_of_science,
    r"^PMID-": tagged.read_pubmed,
    r"^%0 ": tagged.read_endnote,
    r"^\s*@\w+\s*[{(]": bibtex.read_bibtex,
}
_SAMPLE = 100_000


def read_citations(path: Path | str, sheet: str | None = None) -> list[Entry] | None:
    """Read RIS, BibTeX, CSL-JSON, EndNote XML, or PubMed's, EndNote's or Web of Science's text.

    Returns None for a table, which alone can have a ``sheet``, and for any other format.
    """
    path = Path(path)
    if path.suffix.lower() in TABLE_ENDINGS:
        return None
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
    if not found:
        return None
    if sheet is not None:
        raise LitreviewError(f"{path} is a text file, which has no sheet '{sheet}'.")
    _, read = min(found, key=lambda pair: pair[0])
    try:
        return [with_decisions(entry) for entry in read(text)]
    except LitreviewError as error:
        raise LitreviewError(f"{path}: {error}") from None

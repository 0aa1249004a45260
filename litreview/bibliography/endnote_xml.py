"""EndNote's XML, which Zotero, Mendeley and Covidence also write."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from litreview.bibliography.entries import Entry, make_entry
from litreview.bibliography.publication_types import publication_type
from litreview.errors import LitreviewError

# XML forbids these even as references, but EndNote copies them from PDFs into abstracts.
_CONTROLS = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#(?:x0*(?:[0-8bcef]|1[0-9a-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));",
    re.IGNORECASE,
)


def read_endnote_xml(text: str) -> Iterator[Entry]:
    """Read every record. A file that declares a document type, and so entities, is refused."""
    if not re.search(r"<records[\s/>]", text):
        raise LitreviewError(
            "it is XML, but not EndNote's. Export the citations as RIS or CSV, or from PubMed in "
            "the format 'PubMed'."
        )
    if "<!DOCTYPE" in text:
        raise LitreviewError(
            "it declares a DOCTYPE, whose entities could read other files or fill the memory. "
            "EndNote writes none, so export the library again."
        )
    try:
        root = ElementTree.fromstring(_CONTROLS.sub(" ", text).lstrip())
    except ElementTree.ParseError as error:
        raise LitreviewError(f"it is not valid XML ({error}). Export the library again.") from None
    for number, record in enumerate(root.iter("record"), start=1):
        yield _entry(f"record {number}", record)


def _entry(place: str, record: ElementTree.Element) -> Entry:
    def every(*paths: str) -> list[str]:
        # Text is spread over <style> elements, one for each change of font.
        found = (element for path in paths for element in record.iterfind(path))
        return [text for element in found if (text := "".join(element.itertext()).strip())]

    def first(*paths: str) -> str:
        return next(iter(every(*paths)), "")

    kind = record.find("ref-type")
    links = every("urls/related-urls/url", "urls/web-urls/url")
    accession = first("accession-num")
    source = " ".join(every("remote-database-name", "remote-database-provider"))
    is_pubmed = accession.isdigit() and re.search(r"(?i)pubmed|\bnlm\b", source)
    return make_entry(
        place,
        title=first("titles/title"),
        authors=every("contributors/authors/author"),
        year=first("dates/year", "dates/pub-dates/date"),
        venue=first("titles/secondary-title", "periodical/full-title", "titles/alt-title"),
        volume=first("volume"),
        issue=first("number", "issue"),
        pages=first("pages"),
        type=None if kind is None else publication_type(kind.get("name", "")),
        doi=[*every("electronic-resource-num"), *links],
        pmid=accession if is_pubmed else None,
        url=next(iter(links), None),
        abstract=first("abstract"),
        keywords=[line for text in every("keywords/keyword") for line in text.splitlines()],
        notes=every("notes", "research-notes"),
    )

"""RIS, PubMed, EndNote and Web of Science files, which are all lines that start with a tag."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from litreview.bibliography.decisions import as_notes
from litreview.bibliography.entries import Entry, Screened, make_entry, unfolded
from litreview.bibliography.publication_types import publication_type
from litreview.bibliography.tag_lines import RIS_TITLES, ris_records, tagged_records
from litreview.records import Citation, Study
from litreview.records.authors import name_parts

PUBMED_LINE = re.compile(r"\ufeff?(?=.{4}[-–])([A-Z]{2,4})\s*[-–](?:\s(.*))?")
ENDNOTE_LINE = re.compile(r"\ufeff?(%\S)(?:\s(.*))?")
WEB_OF_SCIENCE_LINE = re.compile(r"\ufeff?([A-Z][A-Z0-9])(?:\s(.*))?")

_ARXIV_NOTE = re.compile(r"arXiv:\s*(\d{4}\.\d{4,5}|[\w.-]+/\d{7})(v\d+)?")
_RIS_TYPES = {
    "article": "JOUR", "preprint": "UNPB", "conference": "CONF", "chapter": "CHAP", "book": "BOOK",
    "thesis": "THES", "report": "RPRT", "other": "GEN",
}  # fmt: skip
_FROM_RIS_TYPE = {code: name for name, code in _RIS_TYPES.items()} | {
    "EJOUR": "article", "INPR": "article", "CPAPER": "conference", "ECHAP": "chapter",
}  # fmt: skip


def read_ris(text: str) -> Iterator[Entry]:
    """Read RIS, whatever stands between its records."""
    for tags in ris_records(text):
        is_pubmed = "pubmed" in tags.first("DB", "DP").lower()
        yield make_entry(
            tags.place,
            key=tags.first("ID").strip() or None,
            title=tags.first(*RIS_TITLES),
            authors=tags.every("AU") or tags.every("A1"),
            year=tags.first("PY", "Y1", "DA"),
            venue=tags.first("T2", "JF", "JO", "JA", "J2"),
            volume=tags.first("VL"),
            issue=tags.first("IS"),
            pages="-".join(filter(None, (tags.first("SP"), tags.first("EP")))),
            type=_FROM_RIS_TYPE.get(tags.first("TY").strip()),
            doi=[unfolded(value) for value in tags.every("DO", "L3", "M3", "L2", "UR", "L1", "DI")],
            arxiv=next((note for note in tags.every("N1") if note.startswith("arXiv:")), None),
            pmid=tags.first("AN") if is_pubmed and tags.first("AN").isdigit() else None,
            url=unfolded(tags.first("UR")),
            abstract=tags.first("AB", "N2"),
            keywords=tags.lines("KW"),
            notes=[note for note in tags.every("N1", "RN") if not _ARXIV_NOTE.fullmatch(note)],
        )


def read_pubmed(text: str) -> Iterator[Entry]:
    """Read PubMed's own format, as in .nbib files."""
    for tags in tagged_records(text, PUBMED_LINE, "PMID"):
        pmid, kinds = tags.first("PMID"), tags.every("PT")
        yield make_entry(
            tags.place,
            title=tags.first("TI", "BTI").removesuffix("."),
            authors=tags.every("FAU") or tags.every("AU") or tags.every("CN"),
            year=tags.first("DP"),
            venue=tags.first("JT", "TA"),
            volume=tags.first("VI"),
            issue=tags.first("IP"),
            pages=tags.first("PG"),
            type=(
                "preprint"
                if "Preprint" in kinds
                else "article"
                if "Journal Article" in kinds
                else None
            ),
            doi=[value for value in tags.every("LID", "AID") if value.endswith("[doi]")],
            pmid=pmid if pmid.isdigit() else None,
            abstract=tags.first("AB"),
            keywords=tags.every("OT", "MH"),
            notes=[note.replace("\n", " ") for note in tags.every("GN")],
        )


def read_endnote(text: str) -> Iterator[Entry]:
    """Read EndNote's tagged text."""
    names = {
        "title": "%T",
        "year": "%D",
        "volume": "%V",
        "issue": "%N",
        "pages": "%P",
        "url": "%U",
        "abstract": "%X",
    }
    for tags in tagged_records(text, ENDNOTE_LINE, "%0"):
        fields = {name: tags.first(tag) for name, tag in names.items()}
        yield make_entry(
            tags.place,
            authors=tags.every("%A"),
            venue=tags.first("%J", "%B"),
            doi=tags.every("%R", "%U"),
            keywords=tags.lines("%K"),
            notes=tags.every("%Z", "%<"),
            **fields,
        )


def read_web_of_science(text: str) -> Iterator[Entry]:
    """Read Web of Science's plain text."""
    for tags in tagged_records(text, WEB_OF_SCIENCE_LINE, "PT"):
        if not tags.every("PT", "TI"):  # The file's own heading.
            continue
        yield make_entry(
            tags.place,
            title=tags.first("TI"),
            authors=tags.lines("AF") or tags.lines("AU") or tags.lines("CA"),
            year=tags.first("PY", "EA"),
            venue=tags.first("SO"),
            volume=tags.first("VL"),
            issue=tags.first("IS"),
            pages="-".join(filter(None, (tags.first("BP"), tags.first("EP")))) or tags.first("AR"),
            type=publication_type(tags.first("DT")),
            doi=tags.every("DI"),
            pmid=tags.first("PM"),
            abstract=tags.first("AB"),
            keywords=tags.every("DE", "ID"),
        )


def write_ris(records: Iterable[Study], decisions: Mapping[str, Sequence[Screened]] = {}) -> str:
    """Write RIS, with any ``decisions``, by key, in notes that Rayyan and ASReview read."""

    def lines(study: Study, c: Citation) -> list[tuple[str, object]]:
        first_page, _, last_page = (c.pages or "").partition("-")
        notes = [*_note_lines(study), *as_notes(decisions.get(study.key, ()))]
        return [
            ("TY", _RIS_TYPES[c.type or "article"]), ("ID", study.key), ("TI", c.title),
            *(("AU", _inverted(author)) for author in c.authors), ("PY", c.year), ("T2", c.venue),
            ("VL", c.volume), ("IS", c.issue), ("SP", first_page), ("EP", last_page), ("DO", c.doi),
            ("N1", c.arxiv and f"arXiv:{c.arxiv}"), ("DB", c.pmid and "PubMed"), ("AN", c.pmid),
            ("UR", c.url), ("AB", c.abstract), *(("KW", keyword) for keyword in c.keywords),
            *(("N1", note) for note in notes),
        ]  # fmt: skip

    return "".join(
        _written(lines(study, study.citation), "{}  - {}\n") + "ER  - \n\n" for study in records
    )


def write_pubmed(studies: Iterable[Study]) -> str:
    """Write PubMed's format. It has no place for an arXiv id or a URL."""

    def lines(study: Study, c: Citation) -> list[tuple[str, object]]:
        kind = {"preprint": "Preprint", "article": "Journal Article"}.get(c.type or "")
        return [
            ("TI", f"{c.title}."), *(("FAU", _inverted(author)) for author in c.authors),
            ("DP", c.year), ("JT", c.venue), ("VI", c.volume), ("IP", c.issue), ("PG", c.pages),
            ("PT", kind), ("LID", c.doi and f"{c.doi} [doi]"), ("AB", c.abstract),
            *(("OT", keyword) for keyword in c.keywords),
            *(("GN", note) for note in _note_lines(study)),
        ]  # fmt: skip

    return "".join(
        f"PMID- {study.citation.pmid or ''}\n"
        + _written(lines(study, study.citation), "{:<4}- {}\n")
        + "\n"
        for study in studies
    )


def _note_lines(study: Study) -> list[str]:
    return (study.note or "").splitlines()


def _inverted(author: str) -> str:
    return ", ".join(filter(None, name_parts(author)))


def _written(lines: list[tuple[str, object]], form: str) -> str:
    return "".join(form.format(tag, " ".join(str(value).split())) for tag, value in lines if value)

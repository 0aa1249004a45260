"""Tables of citations. The small ones are invented, under their exporters' column names."""

import csv
import datetime
import json
import warnings

import pytest
from openpyxl import Workbook

from litreview.bibliography import citation_table, read_citations
from litreview.bibliography.citation_table import (
    column_titles,
    is_citation_column,
    read_citation_table,
)
from litreview.bibliography.entries import Screened
from litreview.errors import LitreviewError, LitreviewWarning
from litreview.records.authors import family_name

pytestmark = pytest.mark.filterwarnings("ignore:.*columns are left out")

DOI = "10.5555/hip.1"
EMBASE_SOURCE = "Bone (2020) 7:2 (10-19). Date of Publication: 1 Feb 2020"
EXPORTS = {
    "Scopus": {
        "Authors": "Ng A.; Lind P.", "Title": "Hips", "Year": 2020, "Source title": "Bone",
        "Volume": 7, "Issue": 2, "Page start": 10, "Page end": 19, "DOI": DOI, "Source": "Scopus",
    },
    "PubMed": {
        "Title": "Hips", "Authors": "Ng A, Lind P.", "Citation": "Bone. 2020 Feb;7(2):10-19. doi:",
        "First Author": "Ng A", "Journal/Book": "Bone", "Publication Year": 2020, "DOI": DOI,
    },
    "Embase": {
        "Title": "Hips", "Author Names": "Ng A., Lind P.", "Source": EMBASE_SOURCE, "DOI": DOI,
    },
    "Web of Science": {
        "PT": "J", "AU": "Ng, A; Lind, P", "TI": "Hips", "SO": "Bone", "PY": 2020, "VL": 7,
        "IS": 2, "BP": 10, "EP": 19, "DI": DOI,
    },
    "Zotero": {
        "Key": "X", "Item Type": "journalArticle", "Publication Year": 2020,
        "Author": "Ng, A; Lind, P", "Title": "Hips", "Publication Title": "Bone", "DOI": DOI,
        "Pages": "10–19", "Issue": 2, "Volume": 7, "Number": "",
    },
    "Dimensions": {
        "Rank": 1, "DOI": DOI, "Title": "Hips", "Source title/Anthology title": "Bone",
        "PubYear": 2020, "Volume": 7, "Issue": 2, "Pagination": "10-19",
        "Authors": "Ng, A; Lind, P",
    },
    "IEEE": {
        "Document Title": "Hips", "Authors": "A. Ng; P. Lind", "Publication Title": "Bone",
        "Publication Year": 2020, "Volume": 7, "Issue": 2, "Start Page": 10, "End Page": 19,
        "DOI": DOI,
    },
    "Lens": {
        "Lens ID": "0", "Title": "Hips", "Date Published": "2020-02-01", "Source Title": "Bone",
        "Author/s": "Ada Ng; Per Lind", "Volume": 7, "Issue Number": 2, "Start Page": 10,
        "End Page": 19, "DOI": DOI,
    },
    "EBSCO": {
        "longDBName": "X", "title": "Hips", "publicationDate": 20200201, "source": "Bone",
        "contributors": "Ng, A ; Lind, P", "volume": 7, "issue": 2, "pageStart": 10,
        "pageEnd": 19, "doi": DOI,
    },
    "ProQuest": {
        "Title": "Hips", "Authors": "Ng, A;Lind, P", "digitalObjectIdentifier": DOI, "issue": 2,
        "pages": "10-19", "pubdate": "Feb 2020", "pubtitle": "Bone", "volume": 7,
    },
    "OpenAlex": {
        "doi": f"https://doi.org/{DOI}", "display_name": "Hips", "publication_year": 2020,
        "primary_location.source.display_name": "Bone", "biblio.volume": "7.0",
        "biblio.issue": "2.0", "biblio.first_page": 10, "biblio.last_page": 19,
        "authorships.author.display_name": "Ada Ng|Per Lind",
    },
}  # fmt: skip


@pytest.fixture
def table(tmp_path):
    def write(*rows, ending=".csv"):
        path = tmp_path / f"table{ending}"
        if ending == ".xlsx":
            book = Workbook()
            for row in rows:
                book.active.append(list(row))
            book.save(path)
        else:
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, delimiter="," if ending == ".csv" else "\t").writerows(rows)
        return path

    return write


def citations(path):
    return [entry.citation for entry in read_citation_table(path)]


@pytest.mark.parametrize("ending", [".csv", ".txt", ".xlsx"])
@pytest.mark.parametrize("exporter", EXPORTS)
def test_each_exporters_columns(table, exporter, ending):
    columns = EXPORTS[exporter]
    path = table(["Exported on 1 May"], [], columns, columns.values(), ending=ending)
    assert read_citations(path) is None
    assert column_titles(path) == list(columns)
    assert all(map(is_citation_column, columns))
    (c,) = citations(path)
    found = (c.title, c.year, c.venue, c.volume, c.issue, c.pages, c.doi)
    assert found == ("Hips", 2020, "Bone", "7", "2", "10-19", DOI)
    assert [family_name(author) for author in c.authors] == ["Ng", "Lind"]


def test_a_coding_sheets_own_columns_are_no_exporters():
    own = ("status", "reason", "H1", "se", "effect/value", "revision", "themes")
    assert not any(map(is_citation_column, own))


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_embase_with_a_row_for_each_field(table, ending):
    path = table(
        ["SEARCH QUERY", "hip"], ["-----"], [],
        ["TITLE", "Hips"], ["AUTHOR NAMES", "Ng A.", "Lind P."], ["SOURCE", EMBASE_SOURCE],
        ["EMTREE MEDICAL INDEX TERMS", "hip", "fracture, open"], [],
        ["AUTHOR NAMES", "Nobody N."], [],
        ["Title", "Knees"], ["SOURCE", "Joint (2021) 3 Article Number: e5. Date of Publication:"],
        ending=ending,
    )  # fmt: skip
    hips, untitled, knees = read_citation_table(path)
    assert hips.citation.authors == ["Ng, A.", "Lind, P."]
    assert hips.citation.keywords == ["hip", "fracture, open"]
    assert (untitled.place, untitled.problem) == ("row 9", "it has no title")
    assert (knees.citation.venue, knees.citation.year, knees.citation.pages) == (
        "Joint",
        2021,
        "e5",
    )


def test_no_row_is_taken_for_a_total_or_a_field(table):
    titles = ["Abstract", "Year", "Total hip replacement", "Total"]
    path = table(["Title", "Year"], *([title, 2020] for title in titles))
    assert [citation.title for citation in citations(path)] == titles


def test_a_single_column_is_not_split_at_spaces(table):
    titles = ["Source and volume by year", "Notes on a journal issue"]
    assert [c.title for c in citations(table(["Title"], *zip(titles)))] == titles


def test_a_very_long_cell(table):
    abstract = 'A "long", line.\n' * 20_000
    first, second = citations(table(["Title", "Abstract"], ["A", abstract], ["B", "Short"]))
    assert (first.abstract, second.abstract) == (" ".join(abstract.split()), "Short")


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("pages", "12-Jan"),
        ("pages", datetime.date(2024, 1, 12)),
        ("pages", "2.00E+03"),
        ("issue", "03/04/2024"),
        ("issue", 45385),
        ("year", datetime.date(1905, 7, 12)),
        ("pmid", "3.85807E+07"),
        ("arxiv", 2409.0577),
        ("doi", "see the PDF"),
        ("abstract", "#NAME?"),
    ],
)
def test_what_a_spreadsheet_spoilt_is_left_out_and_named(table, column, cell):
    ending = ".csv" if isinstance(cell, str) else ".xlsx"
    with pytest.warns(LitreviewWarning, match=f"row 2, '{column}'"):
        (citation,) = citations(table(["title", column], ["A", cell], ending=ending))
    assert getattr(citation, column) is None


@pytest.mark.parametrize(
    "cell",
    [38580657.0, "38580657.0", "3.8580657E7", "38,580,657", "３８５８０６５７",
     "PUBMED 38580657",
     "https://pubmed.ncbi.nlm.nih.gov/38580657"],
)  # fmt: skip
def test_an_id_that_has_all_its_digits(table, cell):
    assert citations(table(["title", "pmid"], ["A", cell], ending=".xlsx"))[0].pmid == "38580657"


def test_filled_columns_that_are_left_out_are_named_once(table):
    path = table(["Title", "ISSN", "Empty", "Mine"], ["A", "1", "", "x"], ["B", "2", "", ""])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        read_citation_table(path)
    assert [str(own.message) for own in caught] == [
        f"{path}: these columns are left out: Mine, ISSN"
    ]


def test_a_table_without_titles_is_refused(table):
    with pytest.raises(LitreviewError, match=r"no column of titles.*Heading, Year"):
        read_citation_table(table(["Heading", "Year"], ["A", 2020]))


def test_a_table_is_parsed_once_unless_it_changes(table, monkeypatch):
    calls, read_export = [], citation_table.read_export

    def counted(*arguments, **options):
        calls.append(arguments)
        return read_export(*arguments, **options)

    monkeypatch.setattr(citation_table, "read_export", counted)
    column_titles(path := table(["Title"], ["A"]))
    assert (citations(path)[0].title, len(calls)) == ("A", 1)
    column_titles(path)
    assert citations(table(["Title"], ["B"]))[0].title == "B"


@pytest.mark.parametrize(
    ("columns", "are_decisions"),
    [
        (["asreview_label", "x"], True),
        (["included", "asreview_ranking"], True),
        (["included", "x"], False),
        (["label_included", "asreview_ranking"], False),
    ],
)
def test_only_asreviews_own_labels_are_decisions(table, columns, are_decisions):
    path = table(["title", *columns], *(["A", label, 1] for label in ("1.0", "0", "-1", "")))
    decided = [(Screened(None, "include"),), (Screened(None, "exclude"),), (), ()]
    entries = read_citation_table(path)
    assert [entry.decisions for entry in entries] == (decided if are_decisions else [()] * 4)
    assert not any(entry.note for entry in entries)


def test_an_unknown_label_is_refused(table):
    with pytest.raises(LitreviewError, match="row 2 has the ASReview label '2'"):
        read_citation_table(table(["title", "asreview_label"], ["A", 2]))


def test_rayyans_notes_and_keywords(table):
    note = 'RAYYAN-INCLUSION: {"Ada"=>"Maybe"} | RAYYAN-LABELS: rct'
    (entry,) = read_citation_table(table(["title", "notes", "keywords"], ["A", note, "a, b;c"]))
    assert (entry.decisions, entry.note) == ((Screened("Ada", "maybe"),), "RAYYAN-LABELS: rct")
    assert entry.citation.keywords == ["a, b", "c"]


def test_real_exports(reference):
    folder, read = reference / "exports", {}
    for file in json.loads((folder / "SOURCE.json").read_text())["files"]:
        path = folder / file["file"]
        entries = read[path.name] = read_citations(path) or read_citation_table(path)
        assert len(entries) == file["records"], path.name
        assert all(entry.citation.year for entry in entries), path.name
        n_dois = sum(bool(entry.citation.doi) for entry in entries)
        assert n_dois == (3 if path.name == "eric_ovid.ris" else len(entries)), path.name
    assert read["embase.csv"] == read["embase.xlsx"]

    def essentials(name):
        return sorted((e.citation.doi, e.citation.authors, e.decisions) for e in read[name])

    assert essentials("rayyan.csv") == essentials("rayyan.ris")
    assert [own[:2] for own in essentials("embase.csv")] == [
        own[:2] for own in essentials("rayyan.ris")
    ]
    assert sum(len(entry.decisions) for entry in read["rayyan.csv"]) == 6

"""Sheets and citation files that have been through Excel or Windows."""

import datetime

import openpyxl
import pytest

from litreview.bibliography.formats import read_citations
from litreview.records import add_study, load_review

CITATION = {"title": 'The "first" trial', "issue": "3-4", "pages": "1-12"}


@pytest.fixture
def trial(blank):
    add_study(load_review(), {"key": "t", "citation": CITATION})
    return lambda: load_review().studies["t"]


@pytest.mark.parametrize(
    ("issue", "pages"),
    [("04-Mar", "12-Jan"), ("03. Apr", "01. Dez"), ("3/4/2026", "46034"), ("Mar-04", "Jan-12")],
)
def test_pages_that_became_dates_are_kept(blank, cli, trial, issue, pages):
    (blank / "s.csv").write_text(f"key,issue,pages,H1\nt,{issue},{pages},agreement\n")
    assert "a spreadsheet has made the date" in cli("import", "s.csv").err
    assert (trial().citation.issue, trial().citation.pages) == ("3-4", "1-12")
    assert trial().ratings["own"]["H1"].verdict == "agreement"


def test_a_date_whose_pages_are_lost_is_refused(blank, cli, trial):
    book = openpyxl.Workbook()
    book.active.append(["title", "pages"])
    book.active.append(["Another trial", datetime.datetime(2026, 1, 12)])
    book.save("s.xlsx")
    assert "made a date of the pages" in cli("import", "s.xlsx", status=1).err
    (blank / "s.csv").write_text("key,pages\nt,45413\n")
    cli("import", "s.csv")
    assert trial().citation.pages == "45413"


@pytest.mark.parametrize("title", ["notes", "Comments (JB)", "to do", ""])
def test_a_column_of_notes_is_left_out_by_name(blank, cli, trial, title):
    (blank / "s.csv").write_text(f"key,{title},H1\nt,ask the authors,agreement\n")
    assert "match no field, and are left out" in cli("import", "s.csv").err
    assert (trial().note, trial().ratings["own"]["H1"].verdict) == (None, "agreement")


@pytest.mark.parametrize(
    "columns", ["autors\nt,Hart", "own/H9\nt,agreement", "mine\nt,agreement", "lower\nt,0.3"]
)
def test_a_column_that_was_meant_for_import_is_refused(blank, cli, trial, columns):
    (blank / "s.csv").write_text(f"key,{columns}\n")
    assert "unknown column" in cli("import", "s.csv", status=1).err


def test_a_total_is_no_study(blank, cli, trial):
    (blank / "s.csv").write_text("title,participants\nOne trial,20\nA second,35\nTotal,55\n")
    assert "Row 4 of s.csv is left out" in cli("import", "s.csv").err
    assert len(load_review().records) == 3


def test_a_percent_gain_keeps_its_size(example, cli):
    header = "key,estimand,label,given_as,value,effect/evidence\n"
    row = "aw2024instruction,instruction_tuned_vs_base,Mine,{},4%,paper_text\n"
    (example / "s.csv").write_text(header + row.format(""))
    assert "is a percentage" in cli("import", "s.csv", status=1).err
    (example / "s.csv").write_text(header + row.format("percent_gain"))
    cli("import", "s.csv")
    assert load_review().studies["aw2024instruction"].effects[-1].value == 4


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_citations_in_other_encodings(blank, cli, encoding):
    text = "TY  - JOUR\r\nTI  - Über etwas\r\nAU  - Müller, K.\r\nER  -\r\n"
    (blank / "a.ris").write_bytes(text.encode(encoding))
    assert ("is not Unicode" in cli("import", "a.ris").err) == (encoding == "cp1252")
    (record,) = load_review().records.values()
    assert record.citation.authors == ["Müller, K."]


def test_a_straight_quote_survives_bibtex(blank, cli, trial):
    cli("export", "--out", "t.bib")
    assert read_citations("t.bib")[0].citation.title == CITATION["title"]


def test_a_gain_that_a_workbook_shows_as_4_percent_is_4(example, cli):
    book = openpyxl.Workbook()
    book.active["B2"] = "My effects"
    book.active.append([None, "key", "estimand", "label", "given_as", "value", "effect/evidence"])
    for label, value in (("Shown", 0.04), ("Small", 0.04)):
        row = ["aw2024instruction", "instruction_tuned_vs_base", label, "percent_gain", value]
        book.active.append([None, *row, "paper_text"])
    book.active["F4"].number_format = "0.0%"
    book.save("s.xlsx")
    cli("import", "s.xlsx")
    assert [e.value for e in load_review().studies["aw2024instruction"].effects[-2:]] == [4, 0.04]

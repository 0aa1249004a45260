import datetime

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview.errors import LitreviewError
from litreview.sheets import Sheet, read_sheet, reading
from litreview.sheets.writing import guarded, to_csv, to_workbook, unguarded


def read(tmp_path, content):
    (tmp_path / "t.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_sheet(tmp_path / "t.csv", expected=["yi", "n"])


@pytest.mark.parametrize(
    "text",
    [
        "yi,n\n-0.25,1200\n1.125,30\n",
        "\ufeffyi,n\r\n-0.25,1200\r\n1.125,30",
        "yi,n\r-0.25,1200\r1.125,30\r",
        "yi;n\n-0,25;1.200\n1,125;30\n",
        "sep=;\nMy data, 2026;\n\n YI ;N;;\n−0,25;1 200;;\n;;;\n1,125;30;;\n",
        'yi\tn\n-0.25\t"1,200"\nyi\tn\n1.125\t30\n',
        'yi, n\n"-0,25" , 1200\n"1,125", 30\n',
        "```csv\nyi,n\n-0.25,1200\n1.125,30\n```\n",
        "Exported,today\nyi,n\n-2.5E-1,1'200\n+1.125,30.0\n",
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    sheet = read(tmp_path, text)
    assert list(sheet.numbers("yi")) == [-0.25, 1.125]
    assert list(sheet.numbers("n", counts=True)) == [1200, 30]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("yi;n\n1,234;3\n", "Row 2, column 'yi': '1,234' could mean 1234 or about 1"),
        ("yi;n\n1.234;3\n", "could mean"),
        ("yi;n\n0,412;3\n1.125;3\n", "could mean"),
        ('yi,n\n0.1,3\n"1,250",3\n', "could mean"),
        ("yi,n\n1,3\n\n0.2x,3\n", "Row 4, column 'yi': '0.2x' is not a number"),
        ("yi,n\ninf,3\n", "not a number"),
        ("yi,n\n1_0,3\n", "not a number"),
        ("yi,n\n0.1,3\n0,2,3\n", "row 3 has 3 cells and the header has 2"),
        ('yi,n\n"0,1,3\n0.2,3\n', "unclosed quote"),
        ("yi,yi\n1,2\n", "2 columns are called 'yi'"),
        ("", "is empty"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named(tmp_path, content, words):
    with pytest.raises(LitreviewError, match=words):
        read(tmp_path, content).numbers("yi")


def test_a_typo_does_not_turn_numbers_into_categories(tmp_path):
    sheet = read(tmp_path, "yi,n,arm\n1,1990,Drug\n2,199o,drug\n3,1992,x\n")
    with pytest.raises(LitreviewError, match="'199o' is not a number"):
        sheet.numbers_or_labels("n")
    with pytest.raises(LitreviewError, match="both 'Drug' and 'drug'"):
        sheet.numbers_or_labels("arm")


def test_workbooks(tmp_path, monkeypatch):
    book, path = openpyxl.Workbook(), tmp_path / "t.xlsx"
    book.active.append(["Read me first"])
    data = book.create_sheet("data")
    for row in [
        [],
        ["Title"],
        [None, "yi", "n"],
        [None, 1.234, "0,5"],
        [None, 2, datetime.date(2026, 5, 1)],
    ]:
        data.append(row)
    book.save(path)
    sheet = read_sheet(path, expected=["yi"])
    assert sheet.numbers("yi").to_dict() == {4: 1.234, 5: 2}
    with pytest.raises(LitreviewError, match=r"Row 5.*made this a date"):
        sheet.numbers("n")
    book.copy_worksheet(data)
    book.save(path)
    with pytest.raises(LitreviewError, match="several sheets"):
        read_sheet(path, expected=["yi"])
    assert read_sheet(path, expected=["yi"], sheet="data Copy").has("n")
    monkeypatch.setattr(reading, "MOST_BYTES", path.stat().st_size + 1)
    with pytest.raises(LitreviewError, match="more than the limit"):
        read_sheet(path)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=9))
def test_numbers_come_back_exactly(tmp_path, numbers):
    table = pd.DataFrame({"yi": numbers, "n": "a"})
    (tmp_path / "t.xlsx").write_bytes(to_workbook({"t": table}))
    assert list(read(tmp_path, to_csv(table)).numbers("yi")) == numbers
    assert list(read_sheet(tmp_path / "t.xlsx").numbers("yi")) == numbers


@given(st.text("'=+-@a1 "))
def test_text_never_becomes_a_formula(text):
    assert not guarded(text).startswith(tuple("=+-@"))
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize("other", ["Café", "cafe\u0301", "café.", "ｃａｆé"])
def test_one_category_in_two_forms_is_refused(other):
    with pytest.raises(LitreviewError, match="Spell them alike"):
        Sheet.from_frame(pd.DataFrame({"group": ["café", other]})).labels("group")

"""Encodings, quotation marks, percentages and slips, as people's files have them."""

import csv
import io
import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview.decoding import decode
from litreview.errors import LitreviewError, LitreviewWarning
from litreview.sheets import read_sheet, slips


def read(tmp_path, text, expected=("word", "rt")):
    (tmp_path / "t.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_sheet(tmp_path / "t.txt", expected=expected)


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_taken_for_anything_else(text, encoding):
    with warnings.catch_warnings(action="error"):
        assert decode(f"# coding: cp1252\n{text}".encode(encoding), "f").endswith(text)


def test_windows_1252_is_read_and_named(tmp_path):
    with pytest.warns(LitreviewWarning, match=r"t\.txt is not Unicode"):
        sheet = read(tmp_path, "word,rt\r\nMüller,1\r\nO’Neil,2\r\n".encode("cp1252"))
    assert list(sheet.text("word")) == ["Müller", "O’Neil"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (bytes(range(256)), "not text in UTF-8"),
        (b"word,rt\n<<<<<<< HEAD\na,1\n=======\na,2\n>>>>>>> b\n", ":2: an unresolved merge"),
        (b"word rt n\na 1 2\nb 3\nc 4 5\nd 6 7\n", "row 3 lacks a cell"),
        (b'word,rt\n"a, b",1\n"Hello," she said.,2\n', "row 3 has an unclosed quote"),
    ],
)
def test_what_is_no_table_is_named(tmp_path, content, words):
    with pytest.raises(LitreviewError, match=words):
        read(tmp_path, content)


@pytest.mark.parametrize(
    "words",
    [
        ['"Hello', "there", 'world"', "she", "said."],
        ['"Hello,', "she", "said."],
        ['"Hello," she said.', "So did he."],
        ["He", "said,", '"no"', "twice."],
        ["Well,", '"Hello,"', "she", "said."],
        ['"', "Hello", '"', "there"],
    ],
)
def test_quotation_marks_in_a_tsv_belong_to_its_words(tmp_path, words):
    text = "word\trt\n" + "".join(f"{word}\t{n}\n" for n, word in enumerate(words))
    assert list(read(tmp_path, text).text("word")) == words


@given(
    st.lists(st.text('ab",; ', min_size=1).map(str.strip).filter(bool), min_size=2, max_size=8),
    st.sampled_from("\t,;"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC]),
)
def test_a_programs_quotes_are_taken_off(tmp_path, words, separator, quoting):
    written = io.StringIO()
    rows = [("word", "rt"), *((word, n) for n, word in enumerate(words))]
    csv.writer(written, delimiter=separator, quoting=quoting).writerows(rows)
    assert list(read(tmp_path, written.getvalue()).text("word")) == words


@pytest.mark.parametrize(
    "text",
    [
        "word rt\na 1.5\nb 2\n",
        "word   rt \n   a  1.5\nb 2 \n",
        '"word" "rt"\n"1" "a" 1.5\n"2" "b" 2\n',
    ],
)
def test_a_table_separated_by_spaces(tmp_path, text):
    sheet = read(tmp_path, text)
    assert (list(sheet.text("word")), list(sheet.numbers("rt"))) == (["a", "b"], [1.5, 2])


def test_quotes_that_r_has_escaped(tmp_path):
    text = '"word"\t"rt"\n"\\"Hello,\\" she"\t1\n"\\""\t2\n'
    assert list(read(tmp_path, text).text("word")) == ['"Hello," she', '"']


def test_sentences_are_not_split_at_their_spaces(tmp_path):
    assert list(read(tmp_path, "word\na b\nc d\ne f\n").text("word")) == ["a b", "c d", "e f"]


def test_percentages_are_fractions_as_in_a_workbook(tmp_path):
    with pytest.warns(LitreviewWarning, match=r"12% is 0\.12"):
        values = read(tmp_path, "word;rt\na;12%\nb;-2,5 %\nc;\n").measurements("rt")
    assert list(values.dropna()) == [0.12, -0.025]
    with pytest.raises(LitreviewError, match=r"Row 3.*the others have %"):
        read(tmp_path, "word,rt\na,12%\nb,15\n").numbers("rt")
    with pytest.raises(LitreviewError, match="a count is no percentage"):
        read(tmp_path, "word,rt\na,12%\n").numbers("rt", counts=True)


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([30, -999, 45, 52], [-999]),
        ([30, -99, 45, 52], [-99]),
        ([1990, 9999, 2020], [9999]),
        ([200, 3000, -999], [-999]),
        ([0.1, 999, -9999, 0.3], [999, -9999]),
        ([400, 999, 620], []),
        ([900, 910, 999], []),
        ([22, 71, -99, -98], [-99, -98]),
        ([1998, 999, 2012], [999]),
        ([20, -150, -99], []),
        ([-1200, 800, -999], []),
    ],
)
def test_a_code_is_one_only_far_from_the_rest(values, codes):
    values = np.array(values, float)
    assert list(values[slips.is_missing_code(values)]) == codes


def test_a_serial_is_a_date_only_among_small_decimals(tmp_path):
    with pytest.raises(LitreviewError, match=r"Row 3.*looks like a date \(2024-05-01\)"):
        read(tmp_path, "word,rt\na,0.5\nb,45413\nc,0.7\n").measurements("rt")
    assert read(tmp_path, "word,rt\na,3.5\nb,11250\n").measurements("rt").max() == 11250
    for others in ("120", "31000.5"):
        assert read(tmp_path, f"word,rt\na,{others}\nb,45413\n").measurements("rt").max() == 45413


@given(st.text(), st.integers(1, 5000), st.integers(1, 300))
def test_every_message_is_short(text, width, n_lines):
    message = str(LitreviewError("\n".join([f"{text}{'x' * width} Mend it."] * n_lines)))
    assert len(message) < 5000 and "Mend it." in message

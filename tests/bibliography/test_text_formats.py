"""What the formats other than tables hold, read and written."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview.bibliography import read_citations
from litreview.bibliography.bibtex import write_bibtex
from litreview.bibliography.entries import Screened
from litreview.bibliography.formats import WRITERS
from litreview.bibliography.tagged import write_ris
from litreview.errors import LitreviewError, LitreviewWarning
from litreview.records import Citation, Study

ENDNOTE_XML = """<?xml version="1.0" encoding="UTF-8" ?><xml><records><record>
<ref-type name="Journal Article">17</ref-type>
<contributors><authors><author><style>Müller, Ada</style></author><author>Lind, P.</author>
</authors><secondary-authors><author>Editor, E.</author></secondary-authors></contributors>
<titles><title><style>Hips &amp; </style><style face="italic">knees</style></title></titles>
<periodical><full-title>Bone</full-title></periodical><pages>10-19</pages><volume>7</volume>
<number>2</number><keywords><keyword>hip</keyword><keyword>knee</keyword></keywords>
<dates><year>2020</year></dates><accession-num>123</accession-num>
<abstract>One\x02two&#x0B;three&#xD;four</abstract><notes>Mine&#xD;ASReview_relevant</notes>
<electronic-resource-num>10.5555/a</electronic-resource-num>
<remote-database-provider>NLM</remote-database-provider></record><record/></records></xml>"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        return read_citations(tmp_path / "file")

    return read


def ris(*lines):
    """Write "TI A" as "TI  - A". A line that starts with ">" is kept as it is."""
    return "\n".join(line[1:] if line[:1] in ">" else f"{line[:2]}  - {line[3:]}" for line in lines)


def study(note=None, **fields):
    return Study(schema_version=1, key="k", citation=Citation(title="A", **fields), note=note)


def test_endnote_xml(read):
    entry, empty = read(ENDNOTE_XML)
    assert entry.citation == Citation(
        title="Hips & knees", authors=["Müller, Ada", "Lind, P."], year=2020, venue="Bone",
        volume="7", issue="2", pages="10-19", type="article", doi="10.5555/a", pmid="123",
        abstract="One two three four", keywords=["hip", "knee"],
    )  # fmt: skip
    assert (entry.note, entry.decisions) == ("Mine", (Screened(None, "include"),))
    assert (empty.place, empty.problem) == ("record 2", "it has no title")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE xml [<!ENTITY a "b">]><xml><records>&a;</records></xml>', "DOCTYPE"),
        (ENDNOTE_XML[:-30], "not valid XML"),
        ('<?xml version="1.0"?><PubmedArticleSet/>', "not EndNote's"),
    ],
)
def test_xml_that_is_refused(read, text, cause):
    with pytest.raises(LitreviewError, match=cause):
        read(text)


def test_web_of_sciences_plain_text(read):
    (entry,) = read(
        "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Ng, A\n   Lind, P\nTI Hips and\n"
        "   knees\nSO BONE\nDE hip; open\n   fracture\nPY 2020\nAR e5\nDI 10.5555/a\nER\n\nEF"
    )
    assert entry.citation == Citation(
        title="Hips and knees", authors=["Ng, A", "Lind, P"], year=2020, venue="BONE", pages="e5",
        doi="10.5555/a", keywords=["hip", "open fracture"],
    )  # fmt: skip


@pytest.mark.parametrize(
    "lines",
    [
        ["AU X", "TI A", "TY JOUR", "ER", "AU Y", "TY JOUR", "TI B", "ER"],
        ["AU X", "", "TY JOUR", "", "TI A", "", "ER", "", "AU Y", "", "TI B", "", "TY JOUR"],
        ["TI A", "TY JOUR", "AU X", "", "AU Y", "TI B", "TY JOUR"],
        ["AU X", "TI A", "ER", "TI B", "AU Y", "ER"],
        ["TI A", "AU X", "TY JOUR", "TI B", "AU Y", "ER"],
        ["TY JOUR", "TI A", "AU X", "ER", "", "N1 Searched", ">1 hip/", "", "TY JOUR", "TI B",
         "AU Y", "ER", "C1 The end"],
    ],
)  # fmt: skip
def test_ris_tags_in_any_order_and_text_between_records(read, lines):
    found = [(e.citation.title, e.citation.authors, e.note) for e in read(ris(*lines))]
    assert found == [("A", ["X"], None), ("B", ["Y"], None)]


@pytest.mark.parametrize(
    "line",
    [
        "DO 10.5555/a     LK  - https://library.example/link",
        "L1 https://dx.doi.org/10.5555/a",
        "UR https://library.example/1 http://dx.doi.org/10.5555/a",
        "DO https://dx-doi-org.library.example/10.5555/a",
    ],
)
def test_where_ris_has_its_doi(read, line):
    assert read(ris("TY JOUR", "TI A", line))[0].citation.doi == "10.5555/a"


def test_a_broken_doi_is_not_cut_short(read):
    (entry,) = read(ris("TY JOUR", "TI A", "DO 10.5555/a. 2020"))
    assert (entry.citation.doi, entry.note) == (None, "Unreadable DOI: 10.5555/a. 2020")


def test_ris_types(read):
    text = "".join(ris(f"TY {kind}", "TI A", "ER\n") + "\n" for kind in ("EJOUR", "INPR", "ECHAP"))
    assert [entry.citation.type for entry in read(text)] == ["article", "article", "chapter"]


@pytest.mark.parametrize(
    "text",
    [
        ris("TY JOUR", "TI A", "KW hip", ">t(9;22); hip", "N1 Mine", "AB a\x02b"),
        "%0 Book\n%T A\n%K hip\nt(9;22)\n%Z Mine\n%X a\x0bb",
        "PMID- 1\nTI\u00a0\u00a0– A\nOT  - hip\nMH  - t(9;22)\nGN  - Mine\nAB  - a\x1fb",
        "@book{k, title={A}, author_keywords={hip;  t(9;22)}, note={Mine}, abstract={a\x02b}}",
        '[{"title": "A", "keyword": "hip, t(9;22)", "note": "Mine", "abstract": "a\x02b"}]',
    ],
)
def test_keywords_notes_and_control_characters(read, text):
    (entry,) = read(text)
    found = (entry.citation.keywords, entry.note, entry.citation.abstract)
    assert found == (["hip", "t(9;22)"], "Mine", "a b")


@pytest.mark.parametrize("keywords", [["hip", "50% & β"], ["Fracture, Open"], ["a, b", "t(9;22)"]])
@pytest.mark.parametrize("format", WRITERS)
def test_keywords_and_notes_survive_each_format(read, format, keywords):
    (entry,) = read(WRITERS[format]([study("One.\nTwo {3}.", keywords=keywords, year=2020)]))
    note = "One. Two {3}." if format == "bibtex" else "One.\nTwo {3}."
    assert (entry.citation.keywords, entry.note) == (keywords, note)


def test_portable_bibtex_has_no_keywords_or_notes():
    written = write_bibtex([study("Mine", keywords=["hip"])], portable=True)
    assert written == write_bibtex([study()], portable=True)


@pytest.mark.parametrize(
    ("value", "title"),
    [
        ('{On } # j # " and {"}C#{"}"', 'On Bone Joint and "C#"'),
        ('"Issue # 3"', "Issue # 3"),
        ("{Part~1 by A.~Ng}", "Part 1 by A. Ng"),
        ("{In ~5 of 5~10}", "In ~5 of 5~10"),
        (r"{Pe\~na~II in ~5}", "Peña II in ~5"),
    ],
)
def test_bibtex_concatenation_and_tildes(read, value, title):
    strings = '@string{b = "Bone"}\n@string{j = b # { Joint}}\n'
    assert read(f"{strings}@article{{k, title = {value}}}")[0].citation.title == title


def test_bibtex_crossref(read):
    child = "@inproceedings{k, title={A}, crossref={Conf}}\n"
    paper, _ = read(child + "@proceedings{conf, title={Meeting}, year=2020, doi={10.5555/all}}")
    assert paper.citation == Citation(title="A", venue="Meeting", year=2020, type="conference")
    with pytest.warns(LitreviewWarning, match="'Conf', which is not in the file"):
        read(child)


def test_name_suffixes_and_article_numbers(read):
    junior = study(authors=["Ng, Al, Jr."])
    (item,) = json.loads(WRITERS["csl"]([junior]))
    assert item["author"] == [{"family": "Ng", "given": "Al", "suffix": "Jr."}]
    assert "author = {Ng, Jr., Al}" in write_bibtex([junior])
    citation = read(json.dumps([item | {"number": "e5"}]))[0].citation
    assert (citation.authors, citation.pages) == (["Ng, Al, Jr."], "e5")


@pytest.mark.parametrize(
    ("notes", "decisions", "rest"),
    [
        (
            ['Mine | RAYYAN-INCLUSION: {"Ada"=>"Included", "Per"=>"Excluded"} | RAYYAN-LABELS: a,b'
             " | RAYYAN-EXCLUSION-REASONS: wrong drug,animals"],
            [("Ada", "include", None), ("Per", "exclude", "wrong drug,animals")],
            "Mine | RAYYAN-LABELS: a,b",
        ),
        (['RAYYAN-INCLUSION: {"Ada"=>false}'], [("Ada", "exclude", None)], None),
        (['RAYYAN-INCLUSION: {"Ada"=>"Later"}'], [], 'RAYYAN-INCLUSION: {"Ada"=>"Later"}'),
        (["RAYYAN-EXCLUSION-REASONS: x"], [], "RAYYAN-EXCLUSION-REASONS: x"),
        (["<p>ASReview_irrelevant</p>", "Mine"], [(None, "exclude", None)], "Mine"),
        (["ASReview_not_seen"], [], None),
        (
            ['RAYYAN-INCLUSION: {"Ada"=>"Maybe"}', "ASReview_relevant"],
            [("Ada", "maybe", None), (None, "include", None)],
            None,
        ),
    ],
)  # fmt: skip
def test_decisions_in_notes(read, notes, decisions, rest):
    (entry,) = read(ris("TY JOUR", "TI A", *(f"N1 {note}" for note in notes)))
    assert (list(entry.decisions), entry.note) == (decisions, rest)


WORDS = st.sampled_from(["Ada", 'P. "Q" Lind', "Žižka, 王", "a | b", "x}\\", "n => 3"])
VERDICTS = st.sampled_from(["include", "exclude", "maybe"])


@given(
    st.lists(
        st.builds(Screened, WORDS, VERDICTS, st.none() | WORDS), unique_by=lambda own: own.screener
    )
    | st.lists(st.builds(Screened, st.none(), VERDICTS, st.none() | WORDS), max_size=1)
)
def test_decisions_survive_ris(read, decisions):
    (entry,) = read(write_ris([study("Mine")], {"k": decisions}))
    assert (list(entry.decisions), entry.note) == (decisions, "Mine")


def test_asreviews_tag_is_written_only_where_screeners_agree():
    def notes(*decisions):
        lines = write_ris([study()], {"k": decisions}).splitlines()
        return [line[6:] for line in lines if line.startswith("N1")]

    ada = Screened("Ada", "exclude", "animals")
    assert notes(ada, ada._replace(screener="Per")) == [
        'RAYYAN-INCLUSION: {"Ada"=>"Excluded", "Per"=>"Excluded"} | '
        "RAYYAN-EXCLUSION-REASONS: animals",
        "ASReview_irrelevant",
    ]
    assert "ASReview" not in "".join(notes(ada, Screened("Per", "maybe")))
    assert notes(Screened(None, "include")) == ["ASReview_relevant"]


def test_reported_faults(reference):
    folder = reference / "faults/citations"
    walking, protein = read_citations(folder / "decisions.ris")
    assert (walking.citation.doi, protein.citation.doi) == ("10.5555/abc.1", "10.5555/abc.2")
    assert walking.decisions + protein.decisions == (
        ("A", "include", None),
        (None, "exclude", None),
    )
    assert walking.citation.keywords == ["Randomized Controlled Trial"]
    between = read_citations(folder / "text-between-records.ris")
    assert [entry.citation.year for entry in between] == [2019, 2020]

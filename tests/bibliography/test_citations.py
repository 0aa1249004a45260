import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview.bibliography import export_records, import_file, read_citations
from litreview.bibliography.entries import clean
from litreview.bibliography.tagged import write_ris
from litreview.records import Citation, Study, load_review, screen
from litreview.records.duplicates import find_matches
from litreview.synthesis import prisma_flow

TITLE = "Microvascular effects of vitamin D in randomised trials of men"
PAPER = {"title": TITLE, "authors": ["Okafor, Ada"], "year": 2021}


def ris(*citations):
    studies = [Study(schema_version=1, key="k", citation=citation) for citation in citations]
    return write_ris(studies)


def test_real_exports_have_their_true_counts_and_import_once(reference, blank, snapshot):
    folder = reference / "bibliography"
    files = json.loads((folder / "SOURCE.json").read_text())["files"]
    for file in files:
        citations = [entry.citation for entry in read_citations(folder / file["file"])]
        assert len(citations) == file["records"], file["file"]
        assert all(c and c.year for c in citations), file["file"]
        # One ERIC record really is anonymous.
        assert sum(not c.authors for c in citations) == (file["file"] == "ovid_eric.ris")
        result = import_file(load_review(), folder / file["file"])
        assert result.read == result.added + result.duplicates == file["records"]
    once = snapshot(blank)
    assert [import_file(load_review(), folder / file["file"]).added for file in files] == [0] * len(
        files
    )
    assert snapshot(blank) == once
    assert load_review().select() == []


def test_reported_faults(reference, blank, cli):
    def expected(name):
        return json.loads((reference / f"user-faults/{name}.expected.json").read_text())

    def read(name):
        return [entry.citation for entry in read_citations(reference / "user-faults" / name)]

    for name in ("09_ovid_link_lines", "10_endnote_tagged"):
        fields = {"title", "authors", "year", "doi"}
        assert [c.model_dump(include=fields) for c in read(f"{name}.ris")] == expected(name)[
            "records"
        ]
    dated = read("13_csl_dates.json")
    assert {
        "years": [c.year for c in dated],
        "first_authors": [c.authors[0] for c in dated],
    } == expected("13_csl_dates")
    counts = json.loads(
        cli("import", reference / "user-faults/12_dedup_missing_doi.ris", "-f", "json").out
    )
    assert [counts[name] for name in ("read", "added", "duplicates", "rejected")] == [5, 4, 1, 0]


WORDS = st.lists(
    st.sampled_from([*"\\{}$&%#_~^<>|\"'`-", "--", "and", "Žižka", "王", "β", "@a", "x"]),
    min_size=1,
    max_size=6,
)
TEXT = st.tuples(WORDS, st.sampled_from(["", " "])).map(
    lambda parts: clean("A" + parts[1].join(parts[0]))
)


@pytest.mark.parametrize("format", ["ris", "bibtex", "csl", "pubmed"])
@given(title=TEXT, family=TEXT, abstract=TEXT)
def test_citations_survive_each_format(bundled, tmp_path, format, title, family, abstract):
    citation = Citation(
        title=title, authors=[f"{family}, Ada", "Demo and Trial Consortium"], year=2020,
        venue=abstract, volume="3", issue="2", pages="10-19", type="article",
        doi="10.5555/a_b(1)<2>", pmid="123", abstract=abstract,
        arxiv=None if format == "pubmed" else "2409.05770",
    )  # fmt: skip
    (tmp_path / "file").write_bytes(
        export_records(bundled, [Study(schema_version=1, key="k", citation=citation)], format)
    )
    assert [entry.citation for entry in read_citations(tmp_path / "file")] == [citation]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (
            "TY  - JOUR\nTI  - One\nTY  - JOUR\nAU  - X\nER  -\nTI  - Three\n  more",
            ["One", None, "Three more"],
        ),
        (
            '@string{j="J"}\n@article{a,title={One},title={Again}}\n@article{a,title="Two" # j}',
            ["One", "TwoJ"],
        ),
        ('@article{a,title={Open\n@article{b,title={50% of {\\"u}ber}}', [None, "50% of über"]),
        ('[{"title": "One"}, 3, {"author": []}]', ["One", None, None]),
    ],
)
def test_no_record_is_dropped_silently(blank, cli, text, titles):
    (blank / "file.txt").write_text(text)
    assert [
        entry.citation and entry.citation.title for entry in read_citations("file.txt")
    ] == titles
    printed = cli("import", "file.txt", status=int(None in titles))
    assert printed.err.count("is rejected") == titles.count(None)


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ({}, {"title": TITLE.upper() + ".", "authors": ["Okafor A"]}, "duplicate"),
        ({}, {"title": TITLE.replace("ised", "ized").replace("effects", "efects")}, "duplicate"),
        ({}, {"title": TITLE.replace("Micro", "Macro")}, "doubtful"),
        ({}, {"title": TITLE.replace("men", "women")}, "doubtful"),
        ({}, {"title": TITLE.replace(" D ", " A ")}, "doubtful"),
        ({}, {"title": f"Erratum: {TITLE}"}, "doubtful"),
        ({}, {"year": 2022}, "doubtful"),
        ({}, {"authors": ["Silva, Ana"]}, "doubtful"),
        ({"doi": "10.5555/a"}, {"doi": "10.5555/b"}, "doubtful"),
        (
            {"doi": "10.5555/a"},
            {"doi": "10.5555/A", "title": "Another abstract in the supplement"},
            "doubtful",
        ),
        ({"doi": "10.5555/a"}, {"doi": "10.1101/2020.01.01.5", "year": 2020}, "version"),
        (
            {"doi": "10.5555/a", "arxiv": "2101.00010"},
            {"arxiv": "2101.00010v2", "title": "An early title"},
            "version",
        ),
        ({"title": "Editorial"}, {"title": "Editorial", "authors": ["Silva, Ana"]}, None),
        ({"title": "语言模型与大脑"}, {"title": "视觉皮层的编码"}, None),
    ],
)
def test_what_counts_as_the_same_paper(first, second, relation):
    found = find_matches([Citation(**PAPER | changes) for changes in (first, second)])
    assert (found[0].relation if found else None) == relation


def test_a_dry_run_writes_nothing_and_a_doubtful_pair_stays_two(blank, cli, snapshot):
    (blank / "a.ris").write_text(ris(PAPER, PAPER | {"title": TITLE.replace("Micro", "Macro")}))
    before = snapshot(blank)
    printed = cli("import", "a.ris", "--dry-run")
    assert printed.out.startswith("2 read, 2 added")
    assert "'okafor2021macrovascular' may be 'okafor2021microvascular'" in printed.err
    assert snapshot(blank) == before


def test_the_flow_of_an_updated_review(example, cli):
    known = load_review().studies["kauf2024lexical"].citation
    others = [
        {"title": title, "year": 2026}
        for title in ("Alpha waves", "Beta bursts", "Gamma power", "Delta sleep", "Theta phase")
    ]
    preprint, published = PAPER | {"doi": "10.1101/2020.01.01.5"}, PAPER | {"doi": "10.5555/a"}
    (example / "a.ris").write_text(ris(known, preprint, published, published, *others))
    assert import_file(load_review(), "a.ris").duplicates == 2
    assert len(load_review().select()) == 25
    assert (
        load_review().records["okafor2021microvascular-2"].version_of == "okafor2021microvascular"
    )
    cli("screen", "okafor2021microvascular", "--include")
    cli("screen", "study2026alpha", "--exclude", "Off topic")
    cli("screen", "study2026beta", "study2026gamma", "--shortlist")
    screen(load_review(), ["study2026beta"], "excluded", reason="No fMRI")
    cli("screen", "study2026delta", "--exclude", "No full text", "--stage", "retrieval")
    flow = prisma_flow(load_review())
    arm = flow.searches
    assert (arm.identified, arm.duplicates, arm.unread, arm.screened) == ({"a.ris": 9}, 2, 1, 6)
    assert (arm.excluded, arm.sought, arm.not_retrieved, arm.awaiting_assessment) == (1, 5, 1, 1)
    assert (arm.assessed, arm.excluded_reports, flow.new_reports) == (3, {"No fMRI": 1}, 2)
    assert (flow.previous_studies, flow.new_studies, flow.total_studies) == (25, 1, 26)
    cli("screen", "okafor2021microvascular", "--exclude", "On second thought")
    assert (example / "studies/okafor2021microvascular.yaml").exists()
    assert len(load_review().select()) == 25


def test_ris_that_went_through_a_word_processor(blank):
    text = "TY  - JOUR\nTI  – A title\nAU\u00a0\u00a0-\u00a0Lee, B.\nER  - \n"
    (blank / "pasted.ris").write_text(text, encoding="utf-8")
    import_file(load_review(), blank / "pasted.ris")
    (record,) = load_review().records.values()
    assert (record.citation.title, record.citation.authors) == ("A title", ["Lee, B."])

"""No paper counts twice, and no draft or accident locks a review."""

import pytest

from litreview.errors import LitreviewError, LitreviewWarning
from litreview.records import check_review, load_review

TITLE = "Vaccination and the risk of tuberculosis"
FIRST = ("study", "add", "--key", "one", "--title", TITLE, "--author", "Hart, P.", "--year", "1977")


@pytest.mark.parametrize(
    "citation",
    [
        ("--title", TITLE, "--year", "1977"),
        ("--title", f"{TITLE}: a randomised trial", "--author", "Hart, P.", "--year", "1977"),
        ("--title", f"{TITLE.upper()}.", "--author", "P Hart"),
        ("--title", TITLE, "--author", "Hart, P.", "--year", "1978", "--arxiv", "2409.05770"),
    ],
)
def test_one_paper_under_two_keys_is_refused_unless_they_differ(blank, cli, citation):
    cli(*FIRST)
    assert "as 'one'" in cli("study", "add", "--key", "two", *citation, status=1).err
    cli("study", "add", "--key", "two", *citation, "--differs-from", "one")
    cli("study", "rename", "one", "hart")
    assert (load_review().studies["two"].differs_from, check_review()) == (["hart"], [])


def test_other_papers_of_one_author_are_let_in(blank, cli):
    cli(*FIRST)
    for key, title, year in (("two", f"{TITLE}: part 2", "1977"), ("three", TITLE, "1990")):
        cli("study", "add", "--key", key, "--title", title, "--author", "Hart, P.", "--year", year)
    assert len(load_review().select()) == 3


def test_two_abstracts_may_share_a_supplements_doi(blank, cli):
    cli(*FIRST, "--doi", "10.1000/x")
    second = ("study", "add", "--key", "two", "--title", "Another abstract", "--doi", "10.1000/x")
    assert "already that of 'one'" in cli(*second, status=1).err
    cli(*second, "--differs-from", "one")
    assert check_review() == []


def test_a_sheet_and_screening_count_no_paper_twice(blank, cli):
    cli(*FIRST)
    (blank / "s.csv").write_text(f"key,title,year,status\ntwo,{TITLE},1977,included\n")
    assert "as 'one'" in cli("import", "s.csv", status=1).err
    (blank / "s.csv").write_text(f"key,title,year\ntwo,{TITLE},1977\n")
    cli("import", "s.csv")
    assert "as 'one'" in cli("screen", "two", "--include", status=1).err
    cli("screen", "two", "--include", "--differs-from", "one")


def test_check_finds_a_pair_that_a_merge_brought_in(blank, cli):
    cli(*FIRST)
    text = (blank / "studies/one.yaml").read_text()
    (blank / "studies/two.yaml").write_text(text.replace("key: one", "key: two"))
    assert "'two' and 'one' seem to be one paper" in cli("check", status=1).out
    with pytest.warns(LitreviewWarning, match="counts twice"):
        assert len(load_review().studies) == 2


@pytest.mark.parametrize("name", ["one.yaml", "review.yaml", "candidates.jsonl"])
def test_conflict_markers_are_called_a_merge_conflict(blank, cli, name):
    cli(*FIRST)
    with (blank / "studies" / name).open("a") as file:
        file.write("<<<<<<< HEAD\nnote: mine\n=======\nnote: theirs\n>>>>>>> other\n")
    (fault,) = check_review()
    assert (fault.file, "merge conflict" in fault.message) == (f"studies/{name}", True)


def test_a_spec_or_a_set_that_names_a_study_lets_it_be_added(example, cli):
    (example / "studies/aw2024instruction.yaml").unlink()
    assert "unknown study 'aw2024instruction'" in cli("check", status=1).out
    spec = example / "replications/reanalysis-hadidi2026/spec.yaml"
    key = load_review(all_recorded=False).replications[spec.parent.name].spec.study
    spec.write_text(spec.read_text().replace(f"study: {key}", "study: later2027"))
    cli("study", "add", "--key", "aw2024instruction", "--title", "The first to be added")
    assert "'later2027' is not recorded" in cli("check", status=1).out
    assert "counts nowhere" in cli("reconcile", "H1").err
    cli("study", "add", "--key", "later2027", "--title", "The second to be added")
    assert check_review() == []


@pytest.mark.parametrize("content", ["", "[[1]]", '{"a": 1}', "\xff"])
def test_a_damaged_journal_is_named(blank, content):
    (blank / ".litreview.journal").write_text(content)
    with pytest.raises(LitreviewError, match=r"\.litreview\.journal is empty or damaged"):
        load_review()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_record_saved_in_another_encoding_is_read_and_edited(blank, cli, encoding):
    text = "schema_version: 1\r\nkey: m\r\ncitation: {title: Müller’s trial}  # Größe\r\n"
    (blank / "studies/m.yaml").write_bytes(text.encode(encoding))
    said = cli("study", "rate", "m", "H1=agreement").err
    assert said.count("is not Unicode") == (encoding == "cp1252")
    assert load_review().studies["m"].citation.title == "Müller’s trial"
    assert "# Größe" in (blank / "studies/m.yaml").read_text(encoding="utf-8")

"""Work on separate git branches, with real git and invented records."""

import subprocess

import pandas as pd
import pytest

from litreview import synthesis
from litreview.records import check_review, load_review

APPLES, BRIDGES = "okafor2020apples", "okafor2020bridges"


@pytest.fixture
def on_two_branches(team):
    def git(*arguments):
        people = "-c", "user.name=Tester", "-c", "user.email=tester@example.org"
        subprocess.run(["git", *people, *arguments], cwd=team, check=True, capture_output=True)

    def commit():
        git("add", "-A")
        git("commit", "--allow-empty", "-m", "Work")

    def work(first, second):
        commit()
        git("branch", "-f", "other")
        first()
        commit()
        git("checkout", "other")
        second()
        commit()
        git("checkout", "main")
        git("merge", "--no-edit", "other")
        assert check_review() == []

    git("init", "-b", "main")
    return work


def test_branches_that_import_screen_and_rate_merge_without_conflict(
    on_two_branches, write_search, cli
):
    def importing(rater, search, *files):
        for file in files:
            cli("import", file, "--search", search)
        cli("screen", BRIDGES, "--include", "--rater", rater)
        cli("screen", APPLES, "--exclude", rater, "--rater", rater)

    # Both find the same bridges, in other capitals, and another paper that takes the key APPLES.
    ours = write_search("one.ris", ["apples", "bridges", "comets"])
    same = write_search("two.ris", ["bridges"])
    same.write_text(same.read_text().replace("as a neglected", "As A Neglected"))
    namesake = write_search("more.ris", ["apples"], about="in the diet of early farmers")
    on_two_branches(
        lambda: importing("ana", "one", ours), lambda: importing("ben", "two", same, namesake)
    )
    review = load_review()
    assert [study.key for study in review.select()] == [BRIDGES]
    arm = synthesis.prisma_flow(review).searches
    assert (arm.identified.total(), arm.duplicates, arm.undecided, arm.unread) == (5, 1, 2, 1)
    reasons = {
        record.citation.title: [
            v.reason
            for v in review.store.decisions.votes(record.identity, "title_abstract").values()
        ]
        for record in review.records.values()
        if record.key.startswith(APPLES)
    }
    assert reasons == {
        "Apples as a neglected cause of spring tides": ["ana"],
        "Apples in the diet of early farmers": ["ben"],
    }

    for verdicts in (("agreement", "unclear"), ("disagreement", "agreement")):
        on_two_branches(
            lambda v=verdicts: cli("study", "rate", BRIDGES, f"H1={v[0]}", "--rater", "ana"),
            lambda v=verdicts: cli("study", "rate", BRIDGES, f"H1={v[1]}", "--rater", "ben"),
        )
        ratings = load_review().studies[BRIDGES].ratings
        assert (ratings["ana"]["H1"].verdict, ratings["ben"]["H1"].verdict) == verdicts
    cli("study", "rename", BRIDGES, "renamed")
    assert list(load_review().studies["renamed"].ratings) == ["ana", "ben"]
    assert BRIDGES not in load_review().store


def test_one_person_on_two_branches_and_one_file_imported_on_both(
    on_two_branches, write_search, cli
):
    def work(search, key):
        cli("import", write_search("a.ris"), "--search", search)
        cli("screen", key, "--shortlist", "--rater", "ana")

    on_two_branches(lambda: work("one", APPLES), lambda: work("two", BRIDGES))
    arm = synthesis.prisma_flow(load_review()).searches
    assert (arm.identified, arm.duplicates, arm.undecided) == ({"Scopus": 8, "ICTRP": 8}, 8, 2)


def test_ratings_and_sheets_follow_a_record_whose_key_a_merge_has_changed(
    on_two_branches, write_search, cli, tmp_path
):
    sheet, farmers = tmp_path / "ben.csv", "in the diet of early farmers"

    def bens_work():
        cli("import", write_search("b.ris", ["apples"], about=farmers), "--search", "two")
        cli("study", "rate", APPLES, "H1=disagreement", "--rater", "ben")
        cli("export", "--status", "all", "--rater", "ben", "--out", sheet)

    on_two_branches(lambda: cli("import", write_search("a.ris"), "--search", "one"), bens_work)
    (his,) = (key for key, own in load_review().records.items() if farmers in own.citation.title)
    assert his != APPLES
    cli("study", "rate", APPLES, "H1=agreement", "--rater", "ben")
    pd.read_csv(sheet).assign(**{"ben/status": "shortlist"}).to_csv(sheet, index=False)
    cli("import", sheet)
    review = load_review()
    verdicts = [review.records[key].ratings["ben"]["H1"].verdict for key in (APPLES, his)]
    assert verdicts == ["agreement", "disagreement"]
    assert [event.key for event in review.store.events if event.by] == [his]


def test_two_raters_each_include_and_rate_one_record(on_two_branches, team, write_search, cli):
    settings = team / "studies/review.yaml"
    settings.write_text(settings.read_text().replace("must_agree: 2", "must_agree: 1"))
    cli("import", write_search("a.ris"))

    def work(rater, verdict):
        cli("screen", APPLES, "--include", "--rater", rater)
        cli("study", "rate", APPLES, f"H1={verdict}", "--rater", rater)

    on_two_branches(lambda: work("ana", "agreement"), lambda: work("ben", "unclear"))
    assert list(load_review().studies[APPLES].ratings) == ["ana", "ben"]


def test_opposite_merges_leave_one_study(on_two_branches, write_search, cli):
    cli("import", write_search("a.ris", ["apples", "bridges"]), "--include")
    on_two_branches(
        lambda: cli("study", "merge", APPLES, BRIDGES),
        lambda: cli("study", "merge", BRIDGES, APPLES, "--rater", "ben"),
    )
    assert [study.key for study in load_review().select()] == [BRIDGES]


def test_a_study_keeps_the_find_of_another_branchs_search(on_two_branches, write_search, cli):
    file = write_search("a.ris", ["apples"])

    def including():
        cli("import", file, "--search", "one")
        cli("screen", APPLES, "--include", "--resolve", "--rater", "cy")

    on_two_branches(including, lambda: cli("import", file, "--search", "two"))
    arm = synthesis.prisma_flow(load_review()).searches
    assert (arm.identified, arm.duplicates) == ({"Scopus": 1, "ICTRP": 1}, 1)

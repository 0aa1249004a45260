"""Several screeners, on invented records unless a real search is named."""

import json
import subprocess

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score

from litreview import synthesis
from litreview.bibliography import import_file
from litreview.records import check_review, load_review, screen
from litreview.screening import Session

APPLES, BRIDGES, COMETS = (f"okafor2020{topic}" for topic in ("apples", "bridges", "comets"))


def status(key):
    return load_review().records[key].status


def conflicts(cli):
    return json.loads(cli("table", "conflicts", "--format", "json").out)


def test_a_decision_stands_once_enough_agree_and_a_conflict_until_it_is_resolved(
    team, write_search, cli
):
    cli("import", write_search("a.ris"))
    assert "--rater" in cli("screen", APPLES, "--shortlist", status=1).err
    assert "does not settle" in cli("screen", APPLES, BRIDGES, "--shortlist", "--rater", "ana").err
    assert status(APPLES) == "candidate"
    cli("screen", APPLES, "--shortlist", "--rater", "ben")
    cli("screen", BRIDGES, "--exclude", "2", "--rater", "ben")
    assert (status(APPLES), status(BRIDGES)) == ("shortlisted", "candidate")
    (row,) = conflicts(cli)
    assert (row["decisions"], row["outcome"]) == (
        "ana: include; ben: exclude (Not a trial)",
        "conflict",
    )
    cli("screen", "--resolve", "--rater", "cy", answers="s\n")
    assert (status(BRIDGES), conflicts(cli)[0]["settled_by"]) == ("shortlisted", "cy")
    cli("screen", APPLES, "--exclude", "not a trial", "--rater", "ana")
    cli("screen", APPLES, "--exclude", "1", "--rater", "ben")
    exclusion = load_review().records[APPLES].exclusion
    assert (exclusion.reason, exclusion.stage) == ("Wrong population", "full_text")
    for rater in ("ana", "ben"):
        cli("screen", BRIDGES, "--include", "--rater", rater)
    assert (team / f"studies/{BRIDGES}.yaml").exists() and len(load_review().select()) == 1
    cli("screen", BRIDGES, "--undo", "--stage", "full_text", "--rater", "ben")
    assert (status(BRIDGES), load_review().select(), check_review()) == ("shortlisted", [], [])


def test_a_second_screeners_sheet_overwrites_nothing(blank, write_search, cli):
    cli("import", write_search("a.ris"))
    cli("export", "--status", "all", "--out", "sheet.csv")
    sheet = pd.read_csv("sheet.csv", dtype=str, keep_default_na=False)
    for name, n_kept in (("own", 3), ("second", 1)):
        statuses = ["shortlist"] * n_kept + ["exclude"] * (8 - n_kept)
        reasons = [""] * n_kept + ["Off topic"] * (8 - n_kept)
        sheet.assign(status=statuses, reason=reasons).to_csv(f"{name}.csv", index=False)
    cli("import", "own.csv")
    assert "import it with --rater" in cli("import", "second.csv", status=1).err
    cli("import", "second.csv", "--rater", "second")
    assert [(row["key"], row["stage"]) for row in conflicts(cli)] == [
        (BRIDGES, "title_abstract"),
        (COMETS, "title_abstract"),
    ]
    (agreement,) = synthesis.screener_agreement(load_review()).itertuples()
    assert (agreement.records, agreement.same) == (8, 6)
    assert agreement.kappa == pytest.approx(cohen_kappa_score([1] * 3 + [0] * 5, [1] + [0] * 7))
    assert cli("import", "second.csv", "--rater", "second").out.startswith("8 read, 0 added, 0 upd")


def test_a_screener_sees_no_one_elses_decision(team, write_search, cli):
    cli("import", write_search("a.ris"))
    before = cli("screen", "--rater", "ben", answers="k\n" * 8)
    cli("screen", COMETS, "--shortlist", "--rater", "ana")
    cli("screen", APPLES, "--exclude", "A secret reason", "--rater", "ana")
    assert cli("screen", "--rater", "ben", answers="k\n" * 8) == before
    for format in ("csv", "ris"):
        everyones, bens = (
            cli("export", "--status", "all", "--format", format, *rater).out
            for rater in ([], ["--rater", "ben"])
        )
        assert "A secret reason" in everyones and "A secret reason" not in bens


def test_each_key_is_on_the_disk_at_once_and_can_be_undone(blank, write_search, cli):
    cli("import", write_search("a.ris"))
    with Session(load_review()) as session:
        first = session.next()
        session.decide("included")
        assert status(first.key) == "included"
        assert session.undo().key == session.next().key == first.key
        assert status(first.key) == "candidate"
    assert "1 shortlisted, 1 excluded" in cli("screen", answers="s\ni\nu\nx\n").err
    assert synthesis.prisma_flow(load_review()).searches.unread == 6


def test_decisions_come_from_rayyan_and_go_back_without_new_records(team, write_search, cli):
    note = 'N1  - RAYYAN-INCLUSION: {"Ana"=>"Included", "Dee Ray"=>"Excluded"}\n'
    cli("import", write_search("a.ris"), "--search", "one")
    back = write_search(
        "rayyan.ris", ["apples"], about="as a Neglected Cause of Spring Tides", note=note
    )
    back.write_text(back.read_text().replace("SP  - ", "N2  - An abstract.\nM3  - "))
    assert "2 screening decisions" in cli("import", back).err
    assert conflicts(cli)[0]["decisions"] == "Dee Ray: exclude; ana: include"
    assert synthesis.prisma_flow(load_review()).searches.identified == {"Scopus": 8}
    cli("screen", APPLES, "--exclude", "1", "--rater", "ana")
    cli("import", back)
    assert status(APPLES) == "excluded"
    exported = cli("export", "--status", "excluded", "--format", "ris").out
    assert '"Dee Ray"=>"Excluded"' in exported and '"ana"=>"Excluded"' in exported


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


def test_the_nagtegaal_search_from_its_csv_to_its_flow(team, reference, cli, tmp_path):
    """Two simulated screeners each slip on some abstracts, and a third resolves by the labels."""
    path = reference / "screening/Nagtegaal_2019.csv"
    table, rng = pd.read_csv(path), np.random.default_rng(0)
    result = import_file(load_review(), path, search="one")
    assert (result.read, result.rejected) == (2019, 0)
    records = load_review().records.values()
    labels = table.groupby(table["title"].str.split().str.join(" "))[
        ["label_abstract_screening", "label_included"]
    ].max()
    truth = labels.reindex([record.citation.title for record in records]).fillna(0).astype(bool)
    keys, (passes, is_included) = np.array([record.key for record in records]), truth.to_numpy().T
    passes = passes | is_included
    said = {rater: passes ^ (rng.random(len(keys)) < 0.03) for rater in ("ana", "ben")}

    def decide(rater, kept, dropped, status, reason, **options):
        screen(load_review(), list(keys[kept]), status, rater=rater, **options)
        screen(
            load_review(), list(keys[dropped]), "excluded", reason=reason, rater=rater, **options
        )

    for rater, own in said.items():
        decide(rater, own, ~own, "shortlisted", "Off topic")
    differ = said["ana"] != said["ben"]
    assert {row["key"] for row in conflicts(cli)} == set(keys[differ])
    kappa = synthesis.screener_agreement(load_review())["kappa"].iloc[0]
    assert kappa == pytest.approx(cohen_kappa_score(*said.values()))
    assert synthesis.prisma_flow(load_review()).searches.undecided == differ.sum()
    decide("cy", differ & passes, differ & ~passes, "shortlisted", "Off topic", resolve=True)
    sought = np.where(differ, passes, said["ana"])
    for rater in said:
        decide(rater, sought & is_included, sought & ~is_included, "included", "Not a trial")

    steps = dict(synthesis.prisma_flow(load_review()).table().to_numpy())
    expected = {
        "Records identified from Scopus": 2019,
        "Duplicate records removed": 2019 - len(keys),
        "Records screened": len(keys),
        "Records awaiting screening": 0,
        "Records excluded": (~sought).sum(),
        "Reports assessed for eligibility": sought.sum(),
        "Reports excluded: Not a trial": (sought & ~is_included).sum(),
        "Total studies included": (sought & is_included).sum(),
    }
    assert {step: steps[step] for step in expected} == expected
    assert 95 < expected["Total studies included"] <= 101
    cli("report", "--out", tmp_path / "report")
    diagram = (tmp_path / "report/figures/prisma.svg").read_text()
    assert f"Records screened (n = {len(keys):,})" in diagram and ">Identification<" in diagram

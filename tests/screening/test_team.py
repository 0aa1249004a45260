"""Several screeners, on invented records unless a real search is named."""

import json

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
    assert "enough screeners" in cli("screen", APPLES, BRIDGES, "--shortlist", "--rater", "ana").err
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


def test_an_open_session_overwrites_nothing_that_a_colleague_has_saved(team, write_search, cli):
    cli("import", write_search("a.ris", ["apples"]))
    cli("screen", APPLES, "--shortlist", "--rater", "ben")
    cli("screen", APPLES, "--include", "--rater", "ana")
    with Session(load_review(), rater="ben", round="full_text") as session:
        assert session.next().key == APPLES
        cli("screen", APPLES, "--include", "--rater", "cy")
        cli("study", "rename", APPLES, "renamed")
        file = team / "studies/renamed.yaml"
        file.write_text(file.read_text() + "participants: 12\n")
        session.decide("included")
    assert [(own.key, own.participants) for own in load_review().select()] == [("renamed", 12)]


def test_a_resolution_outlasts_the_overruled_screeners_undo(team, write_search, cli):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, "--include", "--rater", "ana")
    cli("screen", APPLES, "--exclude", "1", "--stage", "full_text", "--rater", "ben")
    cli("screen", APPLES, "--include", "--resolve", "--rater", "cy")
    cli("screen", APPLES, "--undo", "--rater", "ben")
    assert status(APPLES) == "included"


def test_the_walk_through_conflicts_leaves_one_that_was_settled_meanwhile(
    team, write_search, cli, monkeypatch
):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, "--shortlist", "--rater", "ana")
    cli("screen", APPLES, "--exclude", "1", "--rater", "ben")
    walk = "screen", "--resolve", "--rater", "cy"
    assert "Conflict 1" not in cli(*walk, "--stage", "full_text").err

    def while_the_question_is_open(*_):
        screen(load_review(), [APPLES], "shortlisted", rater="ben")
        return "1"

    monkeypatch.setattr("litreview.cli.screening.ask_key", while_the_question_is_open)
    assert "in the meantime" in cli(*walk).err
    assert status(APPLES) == "shortlisted"


@pytest.mark.parametrize(("column", "later"), [("status", "--include"), ("ana/status", "--undo")])
def test_an_old_sheet_undoes_no_later_decision(team, write_search, cli, tmp_path, column, later):
    cli("import", write_search("a.ris", ["apples"]))
    cli("export", "--status", "all", "--out", sheet := tmp_path / "sheet.csv")
    pd.read_csv(sheet).assign(**{column: "shortlist"}).to_csv(sheet, index=False)
    cli("import", sheet, "--rater", "ana")
    cli("screen", APPLES, later, "--rater", "ana")
    assert "since the export" in cli("import", sheet, "--rater", "ana", status=1).err


def test_a_study_counts_only_while_enough_screeners_include_it(team, write_search, cli):
    cli("import", write_search("a.ris"))
    for rater in ("ana", "ben"):
        cli("screen", APPLES, "--include", "--rater", rater)
    cli("screen", APPLES, "--shortlist", "--rater", "ana")
    assert status(APPLES) == "shortlisted" and check_review() == []


def test_one_of_two_screeners_cannot_undo_a_study_that_was_added_by_hand(team, cli):
    cli("study", "add", "--key", "hand", "--title", "A study found by hand", "--year", "2020")
    assert "no decision" in cli("screen", "hand", "--undo", "--rater", "ben", status=1).err
    cli("screen", "hand", "--exclude", "1", "--rater", "ben")
    cli("screen", "hand", "--undo", "--rater", "ben")
    assert status("hand") == "included"


def test_deciding_by_key_tells_nothing_of_the_others_decisions(team, write_search, cli):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, "--shortlist", "--rater", "ana")
    said = cli("screen", APPLES, BRIDGES, "--shortlist", "--rater", "ben").err
    assert said.count(APPLES) == said.count(BRIDGES)


def test_a_label_changed_in_asreview_is_the_importing_raters(team, write_search, cli, tmp_path):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, "--shortlist", "--rater", "ana")
    exported, back = cli("export", "--status", "all", "-f", "ris").out, tmp_path / "back.ris"
    back.write_text(exported.replace("ASReview_relevant", "ASReview_irrelevant"))
    assert "8 already there" in cli("import", back, "--rater", "ben").out
    assert conflicts(cli)[0]["decisions"] == "ana: include; ben: exclude"


def test_an_import_says_whose_decisions_it_takes_and_which_it_leaves(team, write_search, cli):
    def from_rayyan(name, verdict, *options):
        note = f'N1  - RAYYAN-INCLUSION: {{"{name}"=>"{verdict}"}}\n'
        return cli("import", write_search("r.ris", ["apples"], note=note), *options).err

    from_rayyan("Ana Lopez", "Included", "--rater", "ana")
    cli("screen", APPLES, "--shortlist", "--rater", "ana")
    assert status(APPLES) == "candidate"  # One person is not two screeners.
    assert "'Dee Ray' is no rater" in from_rayyan("Dee Ray", "Included")
    from_rayyan("Dee Ray", "Excluded")
    assert "has since changed the decision" in from_rayyan("Dee Ray", "Included")


def test_a_rating_without_a_name_is_the_importing_raters(team, write_search, cli, tmp_path):
    cli("import", write_search("a.ris"), "--include")
    for rater, verdict in (("ana", "agreement"), ("ben", "disagreement")):
        (tmp_path / "sheet.csv").write_text(f"key,H1\n{APPLES},{verdict}\n")
        cli("import", tmp_path / "sheet.csv", "--rater", rater)
    ratings = load_review().studies[APPLES].ratings
    assert [ratings[rater]["H1"].verdict for rater in ratings] == ["agreement", "disagreement"]


def test_a_numbered_reason_can_be_imported_twice_and_needs_a_decision(
    team, write_search, cli, tmp_path
):
    cli("import", write_search("a.ris", ["apples"]))
    cli("export", "--status", "all", "--rater", "ana", "--out", sheet := tmp_path / "ana.csv")
    pd.read_csv(sheet).assign(**{"ana/reason": 2}).to_csv(sheet, index=False)
    assert "no decision" in cli("import", sheet, status=1).err
    pd.read_csv(sheet).assign(**{"ana/status": "exclude"}).to_csv(sheet, index=False)
    cli("import", sheet)
    cli("import", sheet)
    assert [event.reason for event in load_review().store.events] == ["Not a trial"]


def test_two_new_effects_of_one_name_clash(team, write_search, cli, tmp_path):
    cli("import", write_search("a.ris", ["apples"]), "--include")
    cli("export", "--out", exported := tmp_path / "sheet.csv")

    def with_effect(value):
        cells = {"hypothesis": "H1", "estimand": next(iter(load_review().settings.estimands))}
        cells |= {"given_as": "log_ratio", "value": value, "se": 1, "over": "participants"}
        sheet = pd.read_csv(exported).assign(**{f"effect/{n}": own for n, own in cells.items()})
        sheet.to_csv(tmp_path / "edited.csv", index=False)
        return tmp_path / "edited.csv"

    cli("import", with_effect(0.5))
    cli("import", with_effect(0.5))
    assert (
        "has changed both here and in the review" in cli("import", with_effect(0.8), status=1).err
    )
    assert [effect.value for effect in load_review().studies[APPLES].effects] == [0.5]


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

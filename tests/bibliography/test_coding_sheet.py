from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litreview.bibliography import export_records, import_file
from litreview.records import Study, init_review, load_review

TEXT = st.lists(
    st.sampled_from([*"=+-@';,\"[\n", "1,5", "NA", "007", "Ž", "王", "a b"]), min_size=1, max_size=5
)
TEXT = TEXT.map(lambda parts: "".join(parts).strip()).filter(bool)


def edit(path, key, **cells):
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    for column, value in cells.items():
        table.loc[table.index[table["key"] == key][0], column] = value
    table.to_csv(path, index=False)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_bundled_review_goes_out_and_in_without_loss(example, cli, snapshot, ending):
    cli("export", "--set", "all", "--out", f"sheet.{ending}")
    before, studies = snapshot(example), load_review().studies
    assert cli("import", f"sheet.{ending}").out.startswith("43 read, 0 added, 0 updated")
    assert snapshot(example) == before
    for key, study in studies.items():
        stub = f"schema_version: 1\nkey: {key}\ncitation: {{title: {study.reference or key}}}\n"
        (example / f"studies/{key}.yaml").write_text(stub)
    table = pd.read_csv("sheet.csv", dtype=str, keep_default_na=False) if ending == "csv" else None
    if table is None:
        book = openpyxl.load_workbook("sheet.xlsx")
        book.active.delete_cols(book.active.max_column)
        book.save("sheet.xlsx")
    else:
        table.drop(columns="revision").to_csv("sheet.csv", index=False)
    cli("import", f"sheet.{ending}")
    assert load_review().studies == studies


@settings(max_examples=15)
@given(TEXT, st.lists(TEXT, max_size=2), st.floats(-6, 6), st.sampled_from(["csv", "xlsx"]))
def test_any_record_survives_a_sheet(tmp_path_factory, text, authors, value, ending):
    review = load_review(init_review(tmp_path_factory.mktemp("review")))
    effect = {
        "estimand": "difference",
        "label": text,
        "source": text,
        "value": value,
        "ci": [-10, 10],
        "over": text,
    }
    study = Study(
        schema_version=1, key="a",
        citation={"title": text, "authors": authors, "arxiv": "2409.05770"},
        ratings={"second": {"H1": {"verdict": "unclear", "basis": text}}},
        effects=[effect, effect | {"pool": False}],
    )  # fmt: skip
    path = review.root / f"sheet.{ending}"
    path.write_bytes(export_records(review, [study], ending))
    import_file(review, path)
    assert load_review(review.root).studies == {"a": study}


def test_a_sheet_as_a_team_types_it(blank, cli, snapshot):
    Path("team.csv").write_bytes(
        "\ufeffOur coding,"
        " March;;\r\nTitle;Authors;Year;DOI;H1;Estimand;Value;SE;Over;#mine\r\nFirst;Žák,"
        " J.;2020;https://doi.org/10.5555/a;Strong"
        " Agreement;difference;0,5;0,1;people;x\r\n"
        "First;Žák, J.;2020;;;smd;−0,25;0,2;people;\r\n".encode()
    )
    assert "1 read, 1 added" in cli("import", "team.csv", "--include").out
    study = load_review().studies["zak2020first"]
    assert (study.citation.doi, study.ratings["own"]["H1"].verdict) == (
        "10.5555/a",
        "strong_agreement",
    )
    assert [(e.value, e.se) for e in study.effects] == [(0.5, 0.1), (-0.25, 0.2)]
    once = snapshot(blank)
    cli("import", "team.csv", "--include")
    assert snapshot(blank) == once


def test_any_fault_stops_the_whole_import(blank, cli, snapshot):
    Path("bad.csv").write_text("title,year,H1\nGood,2020,agreement\nBad,2020,agrement\nWorse,20,\n")
    before = snapshot(blank)
    message = cli("import", "bad.csv", status=1).err
    assert (
        "bad.csv:3: " in message
        and "Did you mean 'agreement'?" in message
        and "bad.csv:4: " in message
    )
    assert snapshot(blank) == before
    Path("bad.csv").write_text("title,yeer\nGood,2020\n")
    assert "unknown column 'yeer'. Did you mean 'year'?" in cli("import", "bad.csv", status=1).err


def test_a_stale_sheet_undoes_no_edit(blank, cli):
    for key in "ab":
        cli("study", "add", "--title", f"Paper {key}", "--key", key, "--rate", "H1=unclear")
    cli("export", "--out", "sheet.csv")
    assert "--force" in cli("export", "--out", "sheet.csv", status=1).err
    cli("study", "rate", "a", "H1=agreement")
    edit("sheet.csv", "b", **{"own/H1": "", "second/H1": "disagreement"})
    cli("import", "sheet.csv")
    ratings = {
        k: {r: h["H1"].verdict for r, h in s.ratings.items()}
        for k, s in load_review().studies.items()
    }
    assert ratings == {"a": {"own": "agreement"}, "b": {"second": "disagreement"}}
    edit("sheet.csv", "a", title="Renamed")
    cli("import", "sheet.csv")
    study = load_review().studies["a"]
    assert (study.citation.title, study.ratings["own"]["H1"].verdict) == ("Renamed", "agreement")
    edit("sheet.csv", "a", **{"own/H1": "disagreement"})
    assert "in 'own/H1', both here and in the review" in cli("import", "sheet.csv", status=1).err


def test_two_peoples_edits_to_one_effect_merge_cell_by_cell(blank, cli):
    cli("study", "add", "--title", "A paper", "--key", "a")
    for label in ("Pain", "Sleep"):
        numbers = "--value", 1, "--se", 0.5, "--label", label
        cli("study", "effect", "a", "--estimand", "difference", "--source", "Table 1", *numbers)
    for name in ("first", "second", "third"):
        cli("export", "--out", f"{name}.csv")
    edit("first.csv", "a", **{"effect/value": "2"})
    edit("second.csv", "a", **{"effect/source": "Table 2"})
    edit("third.csv", "a", **{"effect/value": "3"})
    for name in ("first", "second", "first"):
        cli("import", f"{name}.csv")
    effects = [(own.label, own.value, own.source) for own in load_review().studies["a"].effects]
    assert effects == [("Pain", 2, "Table 2"), ("Sleep", 1, "Table 1")]
    assert "changed in 'effect/value', both" in cli("import", "third.csv", status=1).err


def test_screening_through_the_sheet(blank, cli):
    Path("found.csv").write_text("key,title\na,Alpha\nb,Beta\nc,Gamma\n")
    cli("import", "found.csv")
    cli("export", "--status", "candidate", "--out", "screen.csv")
    edit("screen.csv", "a", status="Include")
    edit("screen.csv", "b", status="exclude", reason="Not a trial")
    cli("import", "screen.csv")
    review = load_review()
    assert [record.status for record in review.records.values()] == [
        "included",
        "excluded",
        "candidate",
    ]
    assert (list(review.studies), review.records["b"].exclusion.reason) == (["a"], "Not a trial")


def test_a_missing_row_removes_no_effect_and_an_emptied_one_is_named(blank, cli, snapshot):
    cli("study", "add", "--title", "Paper", "--key", "a", "--rate", "H1=agreement")
    for value in (1, 2, 3):
        effect = ("--estimand", "smd", "--label", f"Arm {value}", "--value", value)
        cli("study", "effect", "a", *effect, "--source", "T1")
    cli("export", "--out", "sheet.csv")
    table = pd.read_csv("sheet.csv", dtype=str, keep_default_na=False).drop(1)
    table.loc[2, "effect/value"] = "4"
    table.to_csv("sheet.csv", index=False)
    cli("import", "sheet.csv")
    assert [effect.value for effect in load_review().studies["a"].effects] == [1, 2, 4]
    once = snapshot(blank)
    cli("import", "sheet.csv")
    assert snapshot(blank) == once

    cli("export", "--out", "sheet.csv", "--force")
    table = pd.read_csv("sheet.csv", dtype=str, keep_default_na=False)
    table.loc[1, [c for c in table if c.startswith("effect/") and "exported" not in c]] = ""
    table.assign(**{"own/H1": ""}).to_csv("sheet.csv", index=False)
    assert "'a' loses ratings/own/H1/verdict and 1 effect" in cli("import", "sheet.csv").err
    assert [effect.value for effect in load_review().studies["a"].effects] == [1, 4]


def test_an_unknown_key_makes_no_second_study(blank, cli):
    cli("study", "add", "--title", "Paper", "--key", "old", "--rate", "H1=agreement")
    cli("export", "--out", "sheet.csv")
    cli("study", "rename", "old", "newer")
    assert "'old' is 'newer' in the review" in cli("import", "sheet.csv", status=1).err
    Path("typo.csv").write_text("key,H1\nnewe,agreement\n")
    assert "Did you mean 'newer'?" in cli("import", "typo.csv", status=1).err


@pytest.mark.parametrize(
    ("columns", "cells", "words"),
    [
        ("value,ci_low,ci_high", "ratio,0.6,0.4,0.9", "could be a ratio or its log"),
        ("given_as,value,ci_low,ci_high", "ratio,ratio,1.5,1.4,9", "too lopsided"),
        ("t,df,n1,n2", "smd,2.5,38,200,200", "cannot give a t on 38"),
    ],
)
def test_an_effect_that_would_be_misread_is_refused(blank, cli, columns, cells, words):
    Path("sheet.csv").write_text(f"title,over,estimand,{columns}\nPaper,people,{cells}\n")
    assert words in cli("import", "sheet.csv", status=1).err

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litreview import records
from litreview.errors import LitreviewError
from litreview.records import Study, load_review, transaction
from litreview.records.rewriting import plain, rewrite
from litreview.records.yaml_file import parse_yaml, to_yaml
from litreview.synthesis import reported_effects

COMMENTED = """\
# About this study
key: mine   # chosen by hand
schema_version: 1
ratings:
  own:
    # Read twice.
    H1: unclear  # for now
citation:
  title: 'Quoted: a title'
  arxiv: 2409.05770
note:
# The end
"""
TEXTS = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]), min_size=1) | st.sampled_from(
    ["null", "~", "0.10", "yes", "a: b", "# c", "- d", "[e]", "two\nlines", "it's", "word " * 40]
)
TEXTS = TEXTS.map(str.strip).filter(bool)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_keeps_comments_order_and_spelling(blank, line_end):
    path = blank / "studies/mine.yaml"
    path.write_bytes(COMMENTED.replace("\n", line_end).encode())
    records.rate_study(
        load_review(), "mine", {"H1": {"verdict": "Strong Agreement", "basis": "Yes: see #2"}}
    )
    lines = path.read_bytes().decode().split(line_end)
    kept = [line for line in COMMENTED.splitlines() if "H1" not in line]
    assert [line for line in lines if line in kept] == kept
    assert "# for now" in "".join(lines)
    rating = load_review().studies["mine"].ratings["own"]["H1"]
    assert (rating.verdict, rating.basis) == ("strong_agreement", "Yes: see #2")


@given(TEXTS, TEXTS, st.lists(TEXTS, max_size=3))
def test_any_text_survives_writing_and_editing(title, note, authors):
    old = Study(schema_version=1, key="a", citation={"title": title, "authors": [note]})
    content = to_yaml(old).encode()
    assert parse_yaml(content, "a").validate(Study) == old
    new = Study(**plain(old) | {"note": note, "citation": {"title": note, "authors": authors}})
    assert parse_yaml(rewrite(content, old, new, {}, "a"), "a").validate(Study) == new


def test_every_bundled_record_can_be_edited(bundled):
    for key, old in bundled.studies.items():
        content, new = (
            (bundled.root / f"studies/{key}.yaml").read_bytes(),
            old.model_copy(update={"participants": 999}),
        )
        assert b"participants: 999" in rewrite(content, old, new, bundled.names, key)


def test_adding_by_flags_shows_in_the_next_table(example, cli):
    added = cli(
        "study", "add", "--title", "On Šárka's test", "--author", "Dvořák, A.", "--year", 2026,
        "--arxiv", "2409.05770", "--dataset", "narratives", "--field", "modality=text",
        "--rate", "H3=Disagreement", "--basis", "H3=No gain.",
    )  # fmt: skip
    assert added.out == "dvorak2026sarka\n"
    assert (
        "H3: 8 for, 0 against (p = 0.0078); by cohort 8 to 0 -> 8 for, 1 against (p = 0.039)"
        in added.err
    )
    assert "dvorak2026sarka,,,disagreement," in cli("table", "support", "-f", "csv").out
    assert "dvorak" not in cli("table", "support", "--set", "published", "-f", "csv").out
    cli("study", "rate", "kauf2024lexical", "H4", "disagreement")
    changes = json.loads(cli("table", "summary", "--against", "published", "-f", "json").out)
    assert [tuple(row.values()) for row in changes["changes"]] == [
        ("dvorak2026sarka", "H3", None, "disagreement"),
        ("kauf2024lexical", "H4", "strong_agreement", "disagreement"),
    ]
    listed = json.loads(
        cli(
            "study", "list", "--where", "dataset=narratives", "--where", "year=2026", "-f", "json"
        ).out
    )
    assert [row["key"] for row in listed] == ["dvorak2026sarka"]
    assert "No gain." in cli("study", "show", "dvorak2026sarka").out


def test_adding_by_prompts_offers_choices_and_suggests(example, cli):
    citation = [
        "A title",
        "Ada Okafor; Per Lindqvist",
        "soon",
        "2026",
        "",
        "https://doi.org/10.5555/x",
    ]
    coding = ["2", "narrativs", "narratives", "GPT-2, bert", "text", "", "", "", ""]
    ratings = ["agreement", "It grew.", "Figure 2", "", "", "not tested"]
    asked = cli("study", "add", answers="\n".join(citation + coding + ratings) + "\n").err
    assert "2=scaling" in asked
    assert "Did you mean 'narratives'?" in asked
    study = load_review().studies["okafor2026title"]
    assert (study.themes, study.models, study.citation.doi) == (
        ["scaling"],
        ["gpt2", "bert"],
        "10.5555/x",
    )
    assert {h: r.verdict for h, r in study.ratings["own"].items()} == {
        "H1": "agreement",
        "H4": "not_tested",
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--key", "../outside"], "cannot be an id"),
        (["--key", "Review"], "reserved"),
        (["--key", "NUL"], "reserved"),
        (["--key", "KAUF2024lexical"], "is taken"),
        (["--doi", "10.1162/NOL_a_00116"], "already that of 'kauf2024lexical'"),
        (["--rate", "H1=agreement", "--rater", "published"], "Rate as another rater"),
        (["--model", "gtp2"], "Did you mean 'gpt2'?"),
        (["--prompt"], "ended early"),
    ],
)
def test_a_refused_add_writes_nothing(example, cli, snapshot, arguments, words):
    before = snapshot(example.parent)
    assert words in cli("study", "add", "--title", "New", *arguments, status=1).err
    assert snapshot(example.parent) == before


def test_adding_from_a_file_and_adding_twice(blank, cli):
    (blank / "one.yaml").write_text("citation: {title: One, year: 2020}\n")
    assert cli("study", "add", "one.yaml").out == "study2020one\n"
    assert "already recorded as 'study2020one'" in cli("study", "add", "one.yaml", status=1).err


@pytest.mark.parametrize(
    ("flags", "value", "se"),
    [
        ("ratio --ratio 0.5 --ci 0.25 1", -0.693147, 0.353653),
        ("ratio --percent 10 --se 2.2", 0.095310, 0.02),
        ("difference --value 3 --sd 2 --n 16", 3, 0.5),
        ("difference --value -3 --t -2 --df 9", -3, 1.5),
        ("correlation --r 0.5 --n 28", 0.549306, 0.2),
        ("correlation --t 3 --df 27", 0.549306, 26**-0.5),
        ("smd --t 2 --df 38 --groups 20 20", 0.619877, 0.323733),
    ],
)
def test_effects_as_papers_print_them(blank, cli, flags, value, se):
    cli("study", "add", "--title", "T", "--key", "a")
    cli("study", "effect", "a", "--source", "Table 1", "--estimand", *flags.split())
    row = reported_effects(load_review()).iloc[0]
    assert (row["value"], row["se"]) == pytest.approx((value, se), abs=1e-5)


@pytest.mark.parametrize(
    "flags",
    [
        "ratio --value 0.5",
        "difference --r 0.5",
        "difference --value 1 --ci 2 3",
        "correlation --r 1.2",
        "smd --t 2 --df 9",
    ],
)
def test_effects_that_cannot_be_right_are_refused(blank, cli, flags):
    cli("study", "add", "--title", "T", "--key", "a")
    cli("study", "effect", "a", "--source", "Table 1", "--estimand", *flags.split(), status=1)
    assert load_review().studies["a"].effects == []


def test_renaming_follows_every_reference(example, cli):
    comments = [
        line for line in (example / "studies/review.yaml").read_text().splitlines() if "#" in line
    ]
    cli("study", "rename", "aw2024instruction", "aw2024")
    review = load_review()
    assert "aw2024" in review.settings.sets["published"].studies
    assert review.replications["reanalysis-aw2024"].spec.study == "aw2024"
    assert review.replications["reanalysis-aw2024"].status == "current"
    assert not (example / "studies/aw2024instruction.yaml").exists()
    assert all(line in (example / "studies/review.yaml").read_text() for line in comments)


def test_eight_concurrent_adds_all_land(blank):
    code = (
        "import sys; from litreview.records import *; add_study(load_review(), {'citation':"
        " {'title': 'Paper ' + sys.argv[1]}})"
    )
    adds = [subprocess.Popen([sys.executable, "-c", code, str(number)]) for number in range(8)]
    assert [add.wait() for add in adds] == [0] * 8
    assert sorted(s.citation.title for s in load_review().studies.values()) == [
        f"Paper {n}" for n in range(8)
    ]


def test_an_edit_from_a_stale_review_loses_no_other(blank):
    records.add_study(load_review(), {"key": "a", "citation": {"title": "T"}})
    stale = load_review()
    records.rate_study(stale, "a", {"H1": "agreement"})
    records.rate_study(stale, "a", {"H1": "unclear"}, rater="second")
    assert set(load_review().studies["a"].ratings) == {"own", "second"}


def test_a_change_that_is_killed_or_fails_is_undone(blank, snapshot, monkeypatch):
    (blank / "sheet.csv").write_text("key,title\n" + "".join(f"k{n},Title {n}\n" for n in range(6)))
    before = snapshot(blank)
    code = """
import os, pathlib
from litreview.bibliography import import_file
from litreview.records import load_review
replace, calls = pathlib.Path.replace, []
def die_midway(self, target):
    calls.append(target)
    return os._exit(9) if len(calls) == 4 else replace(self, target)
pathlib.Path.replace = die_midway
import_file(load_review(), "sheet.csv", include=True)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 9
    assert len(list(blank.glob("studies/k*.yaml"))) == 2
    assert load_review().studies == {}
    assert snapshot(blank) == before

    def full_disk(contents, write=transaction.write_all):
        if any(path.name == "c.yaml" for path in contents):
            raise OSError(28, "No space left on device")
        write(contents)

    monkeypatch.setattr(transaction, "write_all", full_disk)
    with pytest.raises(OSError, match="No space"):
        transaction.commit(
            blank, {blank.joinpath(f"{n}.yaml").relative_to(blank): b"x" for n in "abc"}
        )
    assert snapshot(blank) == before


def test_init_never_overwrites(example):
    with pytest.raises(LitreviewError, match="already exists"):
        records.init_review(example)


def test_a_slip_in_an_effect_is_refused_or_can_be_corrected(example, cli):
    command = [
        "study",
        "effect",
        "antonello2023scaling",
        "--source",
        "Fig. 4",
        "--evidence",
        "paper_text",
    ]
    command += ["--estimand", "interior_vs_last", "--se", "3", "--hypothesis"]
    assert "very large for a log ratio" in cli(*command, "H4", "--value", "12", status=1).err
    assert "tests H4, not H1" in cli(*command, "H1", "--percent", "12", status=1).err
    cli(*command, "H4", "--percent", "21")
    assert "another label" in cli(*command, "H4", "--percent", "12", status=1).err
    cli(*command, "H4", "--percent", "12", "--replace")
    effects = load_review().studies["antonello2023scaling"].effects
    assert [effect.value for effect in effects if effect.label == "interior_vs_last"] == [12]

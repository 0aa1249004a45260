"""Merging and splitting invented records, and the PRISMA counts that follow."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litreview import records, synthesis
from litreview.bibliography import import_file
from litreview.errors import LitreviewError
from litreview.records import load_review

APPLES, BRIDGES, COMETS = (f"okafor2020{topic}" for topic in ("apples", "bridges", "comets"))
EFFECT = {"estimand": "difference", "value": 1, "source": "Table 1"}


def duplicates(cli):
    rows = json.loads(cli("table", "duplicates", "--format", "json").out)
    return [(row["key"], row["relation"], row["of"], row["by"]) for row in rows]


def test_an_imports_merge_is_kept_shown_and_reversible(team, write_search, cli):
    cli("import", write_search("a.ris"), "--search", "one")
    second = write_search("b.ris", ["apples"], note="AB  - Only here.\n")
    cli("import", second, "--search", "two")
    assert duplicates(cli) == [(f"{APPLES}-2", "duplicate", APPLES, None)]
    assert load_review().records[APPLES].citation.abstract == "Only here."
    assert (
        "is a duplicate of"
        in cli("screen", f"{APPLES}-2", "--undo", "--rater", "ana", status=1).err
    )
    cli("study", "split", APPLES)
    cli("import", second, "--search", "two")
    cli("import", write_search("c.ris", ["islands"]), "--search", "two")
    found = load_review().records
    assert (found[APPLES].citation.abstract, found[f"{APPLES}-2"].citation.abstract) == (
        None,
        "Only here.",
    )
    assert duplicates(cli) == []
    assert synthesis.prisma_flow(load_review()).searches.duplicates == 0


@pytest.mark.parametrize(
    ("answer", "left"), [("d", ["duplicate"]), ("r", ["version"]), ("n", []), ("k", ["doubtful"])]
)
def test_the_walk_settles_a_doubtful_pair(blank, write_search, cli, answer, left):
    cli("import", write_search("a.ris", ["apples"]))
    later = write_search("b.ris", ["apples"])
    later.write_text(later.read_text().replace("VL  - 1", "VL  - 2"))
    assert "study merge" in cli("import", later).err
    shown = cli("study", "merge", answers=f"{answer}\n").out
    assert "volume" in shown and "venue" not in shown
    assert [relation for _, relation, _, _ in duplicates(cli)] == left


@pytest.mark.parametrize("excluded", [0, 1])
def test_the_walk_keeps_the_record_that_is_not_excluded(blank, write_search, cli, excluded):
    cli("import", write_search("a.ris", ["apples"]))
    later = write_search("b.ris", ["apples"])
    later.write_text(later.read_text().replace("VL  - 1", "VL  - 2"))
    cli("import", later)
    cli("screen", list(load_review().records)[excluded], "--exclude", "Only an abstract")
    assert "excluded" in cli("study", "merge", answers="d\n").out
    assert [record.status for record in load_review().records.values()] == ["candidate"]


def test_a_sheet_cannot_seem_to_empty_a_further_reports_rating(blank, write_search, cli, tmp_path):
    cli("import", write_search("a.ris", ["apples", "bridges"]), "--include")
    cli("study", "rate", BRIDGES, "H1=agreement")
    cli("study", "merge", APPLES, BRIDGES, "--report")
    cli("export", "--out", sheet := tmp_path / "sheet.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b",agreement,", b",,"))
    assert "other reports" in cli("import", sheet, status=1).err


def test_a_follow_up_papers_effect_belongs_to_the_study(blank, write_search, cli):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, COMETS, "--include")
    assert "Name it first" in cli("study", "merge", BRIDGES, APPLES, status=1).err
    cli("study", "merge", APPLES, BRIDGES, "--report")
    for key, label in ((APPLES, "At once"), (BRIDGES, "A year on"), (COMETS, "At once")):
        records.add_effect(load_review(), key, EFFECT | {"label": label})

    def effects():
        return list(
            synthesis.reported_effects(load_review())[["key", "label"]].itertuples(index=False)
        )

    assert effects() == [(APPLES, "At once"), (APPLES, "A year on"), (COMETS, "At once")]
    flow = synthesis.prisma_flow(load_review())
    assert (flow.total_studies, flow.total_reports) == (2, 3)
    cli("study", "merge", APPLES, COMETS)
    assert effects() == [(APPLES, "At once"), (APPLES, "A year on")]
    assert synthesis.prisma_flow(load_review()).searches.duplicates == 1
    cli("study", "split", COMETS)
    assert len(effects()) == 3 and records.check_review() == []


def test_a_further_reports_other_finding_is_no_repeat(blank, write_search, cli):
    cli("import", write_search("a.ris"), "--include")
    for key, value in ((APPLES, 0.25), (BRIDGES, 0.5)):
        records.add_effect(load_review(), key, EFFECT | {"label": "Main", "value": value})
    cli("study", "merge", APPLES, BRIDGES, "--report")
    review = load_review()
    assert [own.value for own in review.effects_of(review.studies[APPLES])] == [0.25, 0.5]


@pytest.mark.parametrize(
    ("reason", "options"), [("duplicate", []), ("Secondary report", ["--report"]), ("Abstract", [])]
)
def test_merging_an_excluded_record_does_not_exclude_the_study(
    blank, write_search, cli, reason, options
):
    cli("import", write_search("a.ris"))
    cli("screen", APPLES, "--include")
    cli("screen", BRIDGES, "--exclude", reason)
    cli("study", "merge", APPLES, BRIDGES, *options)
    assert [study.key for study in load_review().select()] == [APPLES]
    cli("study", "split", BRIDGES)
    assert load_review().records[BRIDGES].exclusion.reason == reason


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_that_was_excluded_as_a_duplicate_in_rayyan_excludes_nothing(
    blank, write_search, cli, order
):
    notes = ('"Included"}', '"Excluded"} | RAYYAN-EXCLUSION-REASONS: duplicate')[::order]
    texts = [
        write_search(
            "a.ris", ["apples"], note=f'N1  - RAYYAN-INCLUSION: {{"Dee"=>{own}\n'
        ).read_text()
        for own in notes
    ]
    (file := write_search("both.ris")).write_text("".join(texts))
    cli("import", file)
    assert [record.status for record in load_review().records.values()] == ["shortlisted"]


def test_other_methods_have_their_own_arm_and_a_sheets_records_are_counted(team, write_search, cli):
    cli("import", write_search("a.ris", ["apples", "bridges"]), "--search", "one")
    cli("import", write_search("b.ris", ["bridges", "comets"]), "--search", "cited")
    (team / "typed.csv").write_text(
        "key,title,ana/status,ben/status\nx,A typed one,include,include\n"
    )
    cli("import", "typed.csv")
    cli("study", "add", "--title", "Known from the start")
    for rater in ("ana", "ben"):
        cli("screen", APPLES, "--exclude", "Duplicate", "--rater", rater)
    flow = synthesis.prisma_flow(load_review())
    searches, other = flow.searches, flow.other
    assert (searches.identified, searches.duplicates, searches.screened) == (
        {"Scopus": 2, "typed.csv": 1},
        1,
        1,
    )
    assert other.identified == {"Citation searching": 2, "Added by hand": 1}
    assert (other.duplicates, other.unread, other.included_studies, flow.total_studies) == (
        1,
        1,
        1,
        2,
    )


STEP = st.tuples(
    st.sampled_from(
        ["included", "shortlisted", "excluded", "lost", "candidate", "merge", "report", "split"]
    ),
    st.integers(0, 7),
    st.integers(0, 7),
    st.sampled_from(["ana", "ben", "resolve", "resolve"]),
)


@settings(max_examples=12)
@given(st.lists(STEP, min_size=8, max_size=14))
def test_the_flow_always_adds_up(team, write_search, tmp_path_factory, steps):
    root = shutil.copytree(team, tmp_path_factory.mktemp("flow") / "review")
    found = {
        "one": ["apples", "bridges", "comets"],
        "two": ["comets", "deltas"],
        "cited": ["apples", "engines", "forests"],
    }
    for search, topics in found.items():
        import_file(load_review(root), write_search("a.ris", topics), search=search)
    keys = list(load_review(root).store)
    for action, first, second, who in steps:
        review, key = load_review(root), keys[first]
        try:
            if action in ("merge", "report"):
                records.merge_records(review, key, keys[second], as_report=action == "report")
            elif action == "split":
                records.split_record(review, key)
            else:
                records.screen(
                    review, [key], "excluded" if action == "lost" else action,
                    reason="A reason" if action in ("excluded", "lost") else None,
                    stage="retrieval" if action == "lost" else None,
                    rater="cy" if who == "resolve" else who, resolve=who == "resolve",
                )  # fmt: skip
        except LitreviewError:
            continue
    review = load_review(root)
    flow = synthesis.prisma_flow(review)
    arms = flow.searches, flow.other
    assert [arm.identified.total() for arm in arms] == [5, 3]
    assert all(n >= 0 for arm in arms for _, n in arm.steps())
    n_copies = sum(review.store.links.is_duplicate(own.identity) for own in review.store.values())
    assert sum(arm.duplicates for arm in arms) == n_copies
    assert sum(arm.screened + arm.unread + arm.undecided for arm in arms) == 8 - n_copies
    included = [own.key for own in review.select()]
    reports = [own for own in review.records.values() if (own.version_of or own.key) in included]
    assert (flow.total_studies, flow.total_reports) == (len(included), len(reports))

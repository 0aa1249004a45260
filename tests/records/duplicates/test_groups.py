"""How pairs become groups."""

import random

import pytest

from litreview.records import Citation
from litreview.records.duplicates import Fingerprint, Match, find_matches, neighbours

TITLE = "Microvascular effects of aspirin in adults with haemolytic anaemia"
SPARSE = Citation(title=TITLE, authors=["Okafor, Ada"], year=2019)


def changed(citation, **changes):
    return Citation(**citation.model_dump() | changes)


ARTICLE = changed(SPARSE, venue="Blood", volume="14", issue="3", pages="276-287", doi="10.5555/a")
REPRINT = changed(SPARSE, venue="Renal Care", volume="7", pages="40-51", doi="10.5555/b")
PREPRINT = changed(SPARSE, doi="10.1101/2019.01.01.5")


def matches(*citations, **options):
    return [match[:3] for match in find_matches(citations, **options)]


def test_no_records_and_no_new_records():
    assert matches() == matches(ARTICLE) == matches(ARTICLE, ARTICLE, first_new=2) == []


def test_duplicates_join_the_first_and_say_why():
    assert find_matches([SPARSE, ARTICLE, ARTICLE]) == [
        Match(1, 0, "duplicate", "same title, authors and year"),
        Match(2, 0, "duplicate", "same DOI"),
    ]


def test_a_sparse_record_that_fits_two_papers_joins_neither():
    assert matches(SPARSE, ARTICLE, REPRINT, SPARSE) == [
        (1, 0, "doubtful"),
        (2, 0, "doubtful"),
        (3, 0, "duplicate"),
    ]


def test_stronger_evidence_settles_the_choice():
    assert (2, 1, "duplicate") in matches(ARTICLE, REPRINT, changed(SPARSE, doi=REPRINT.doi))


def test_a_group_is_named_by_its_head_and_matched_by_any_member():
    renamed = changed(SPARSE, title="Another name altogether", pmid="1")
    known = changed(ARTICLE, pmid="1")
    assert matches(known, renamed, known, groups=[1, 1, 2]) == [(2, 1, "duplicate")]


def test_a_conflict_with_any_member_keeps_a_record_out():
    assert matches(SPARSE, ARTICLE, REPRINT, groups=[0, 0, 2], first_new=2) == [(2, 0, "doubtful")]


def test_groups_told_apart_are_neither_joined_nor_doubted():
    assert matches(ARTICLE, ARTICLE, apart=[(1, 0)]) == []
    assert matches(ARTICLE, ARTICLE, ARTICLE, groups=[0, 0, 2], apart=[(1, 2)]) == []
    assert matches(ARTICLE, PREPRINT, apart=[(0, 1)]) == []
    assert matches(ARTICLE, ARTICLE, ARTICLE, apart=[(0, 1)]) == [
        (2, 0, "doubtful"),
        (2, 1, "doubtful"),
    ]


def test_included_studies_take_duplicates_but_become_none():
    assert matches(ARTICLE, ARTICLE, ARTICLE, fixed=2) == [(1, 0, "doubtful"), (2, 0, "duplicate")]
    assert matches(PREPRINT, ARTICLE, fixed=2) == [(1, 0, "doubtful")]


def test_a_new_record_does_not_join_two_earlier_groups():
    assert matches(ARTICLE, ARTICLE, ARTICLE, first_new=2) == [
        (1, 0, "doubtful"),
        (2, 0, "duplicate"),
    ]


@pytest.mark.parametrize(
    ("options", "expected"), [({}, (0, 1)), ({"fixed": 1}, (1, 0)), ({"first_new": 1}, (1, 0))]
)
def test_the_preprint_is_the_version_unless_it_was_there_before(options, expected):
    assert matches(PREPRINT, ARTICLE, **options) == [(*expected, "version")]


def test_a_copy_of_a_preprint_is_a_duplicate_and_no_third_report():
    assert matches(PREPRINT, PREPRINT, ARTICLE, ARTICLE) == [
        (0, 2, "version"),
        (1, 0, "duplicate"),
        (3, 2, "duplicate"),
    ]


def test_a_preprint_does_not_join_two_published_papers():
    assert matches(PREPRINT, ARTICLE, REPRINT, first_new=1) == [
        (1, 0, "version"),
        (2, 0, "doubtful"),
    ]


def look_alikes():
    """Different papers, which share all that they can."""
    abstract = changed(ARTICLE, issue="Suppl 1", pages="S12", doi="10.5555/suppl")
    return [
        ARTICLE,
        REPRINT,
        abstract,
        changed(abstract, title=TITLE.replace("adults", "children")),
        changed(ARTICLE, title=f"Erratum: {TITLE}", issue="9", pages="905", doi="10.5555/c"),
        changed(ARTICLE, authors=["Silva, Ana"], issue="5", pages="512-513", doi="10.5555/d"),
        changed(ARTICLE, title=f"{TITLE}: part II", pages="288-299", doi="10.5555/e"),
        changed(ARTICLE, year=2020, volume="15", doi="10.5555/f"),
    ]


@pytest.mark.parametrize("seed", range(40))
def test_no_order_of_records_causes_a_false_merge(seed):
    rng = random.Random(seed)
    records = []
    for paper, citation in enumerate(look_alikes()):
        records.append((paper, citation))
        for _ in range(2):
            # Each copy keeps something that tells its paper from the others.
            kept = rng.choice([("pages", "volume"), ("doi",)])
            fields = ("venue", "volume", "issue", "pages", "doi", "year")
            lost = {name: None for name in fields if name not in kept and rng.random() < 0.5}
            records.append((paper, changed(citation, **lost)))
    records.append((None, SPARSE))
    rng.shuffle(records)
    papers, citations = zip(*records, strict=True)
    found = find_matches(citations)
    heads = {match.record: match.other for match in found if match.relation != "doubtful"}
    doubts = [match[:2] for match in found if match.relation == "doubtful"]
    assert all(papers[record] == papers[head] for record, head in heads.items())
    assert len(heads) >= len(look_alikes())
    assert len(heads) + len(set(doubts)) == len(found)
    assert heads.keys().isdisjoint([*heads.values(), *(head for pair in doubts for head in pair)])


@pytest.mark.parametrize("crowd", ["editorials", "supplement", "copies"])
def test_a_crowd_takes_few_comparisons_and_its_duplicates_are_found(crowd):
    rng = random.Random(0)

    def record(number):
        if crowd == "editorials":
            place = {"volume": str(1 + number // 12), "issue": str(1 + number % 12), "pages": "1"}
            return changed(SPARSE, title="Editorial", **place)
        if crowd == "supplement":
            title = " ".join("".join(rng.choices("bcdfghklmn", k=7)) for _ in range(6))
            return changed(SPARSE, title=title, doi="10.5555/suppl")
        return ARTICLE

    citations = [record(number) for number in range(300)] * 2
    assert sum(map(len, neighbours([Fingerprint(own) for own in citations]))) < 10 * len(citations)
    if crowd == "copies":
        assert matches(*citations) == [(number, 0, "duplicate") for number in range(1, 600)]
    else:
        assert matches(*citations) == [(300 + n, n, "duplicate") for n in range(300)]

import numpy as np
import pandas as pd
import pytest

from litreview.errors import LitreviewError
from litreview.screening import Prioritiser

SUBJECTS = [
    "sleep memory nap dream recall night insomnia waking",
    "soil erosion river sediment slope flood runoff clay",
    "bank credit loan interest market debt saving price",
    "star galaxy orbit planet comet nebula quasar telescope",
]
SUBJECT_OF = np.arange(120) % 4
SLEEP, SOIL = np.flatnonzero(SUBJECT_OF == 0), np.flatnonzero(SUBJECT_OF == 1)


@pytest.fixture(scope="module")
def texts():
    """Records about each subject in turn, in which most words are filler."""
    rng = np.random.default_rng(0)
    filler = [f"word{number}" for number in range(150)]

    def text(subject):
        words = rng.permutation([*rng.choice(subject.split(), 14), *rng.choice(filler, 26)])
        return " ".join(words[:8]) + "\n" + " ".join(words[8:])

    return [text(SUBJECTS[subject]) for subject in SUBJECT_OF]


@pytest.mark.parametrize("excluded", [[], [1], [1, 2, 3]])
def test_records_like_the_included_come_first(texts, excluded):
    order = Prioritiser(texts).order([0, 4], excluded)
    assert order.dtype.kind == "i"
    assert sorted([*order, 0, 4, *excluded]) == list(range(120))
    assert set(order[:28]) == set(SLEEP[2:])


def test_with_only_exclusions_records_like_them_come_last(texts):
    assert set(Prioritiser(texts).order([], SOIL[:5])[-25:]) == set(SOIL[5:])


@pytest.mark.parametrize("query", ["", "nowhere mentioned"])
def test_with_nothing_to_go_by_the_given_order_stays(texts, query):
    assert Prioritiser(texts, query=query).order([], []).tolist() == list(range(120))


@pytest.mark.parametrize("excluded", [[], [1, 2]])
def test_the_query_ranks_until_there_is_an_inclusion(texts, excluded):
    prioritiser = Prioritiser(texts, query="Does sleep, or a nap, help memory and recall at night?")
    assert set(prioritiser.order([], excluded)[:20]) <= set(SLEEP)


def test_decisions_overrule_the_query(texts):
    order = Prioritiser(texts, query=SUBJECTS[0]).order(SOIL[:5], [2])
    assert set(order[:25]) == set(SOIL[5:])


def test_the_query_finds_a_word_that_only_one_record_has():
    assert Prioritiser(["soil", "banks", "Sleep"], query="sleep").order([], [])[0] == 2


def test_the_order_depends_only_on_the_decisions(texts):
    used = Prioritiser(texts)
    used.order([2], [0])
    expected = Prioritiser(texts).order([0, 4], [1, 2]).tolist()
    assert used.order(np.array([4, 0, 4]), {2, 1}).tolist() == expected


def test_a_space_may_join_title_and_abstract(texts):
    joined = [text.replace("\n", " ") for text in texts]
    np.testing.assert_array_equal(
        Prioritiser(joined).order([0], [1]), Prioritiser(texts).order([0], [1])
    )


def test_equal_texts_keep_their_given_order(texts):
    order = Prioritiser(texts + [texts[8]] * 7).order([0], [1]).tolist()
    first = order.index(8)
    assert order[first : first + 8] == [8, *range(120, 127)]


@pytest.mark.parametrize(
    "records",
    [
        ["睡眠与记忆的关系", "河流的土壤侵蚀", "山坡土壤侵蚀研究", "午间睡眠改善记忆"],
        ["การนอนหลับและความจำ", "ดินถล่มริมฝั่ง", "ดินถล่มบนภูเขา", "ความจำหลังการนอนหลับ"],
        ["नींद और स्मृति", "मिट्टी का कटाव", "नदी से मिट्टी कटाव", "स्मृति पर नींद"],
        ["Ύπνος και μνήμη", "Διάβρωση εδάφους", "Διάβρωση ακτών", "ΜΝΉΜΗ μετά"],
        ["Me\u0301moire", "Érosion des sols", "Érosion côtière", "Mémoire et sieste"],
        ["Randomised", "Observed", "Observed again", "Randomisation"],
    ],
    ids=["Chinese", "Thai", "Hindi", "Greek", "accents", "inflections"],
)
def test_any_language(records):
    assert Prioritiser(records).order([0], [])[0] == 3


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("query", ["", "sleep"])
@pytest.mark.parametrize(
    "records", [[], ["sleep"], [""], ["", "\n", ""], ["?", "!", "-"], ["a b"] * 60, ["a", "b", "c"]]
)
def test_searches_with_nothing_to_learn_from_keep_their_order(records, query):
    prioritiser, positions = Prioritiser(records, query=query), list(range(len(records)))
    assert prioritiser.order([], []).tolist() == positions
    assert prioritiser.order(positions[:1], []).tolist() == positions[1:]
    assert prioritiser.order([], positions[:1]).tolist() == positions[1:]
    assert prioritiser.order(positions[:1], positions[1:2]).tolist() == positions[2:]
    assert prioritiser.order(positions[:1], positions[1:]).tolist() == []


def test_a_record_without_text_is_neither_first_nor_buried(texts):
    # Real searches include such records, which stopping early would miss if they came last.
    order = Prioritiser([*texts, ""]).order([0, 4], [1, 2, 3]).tolist()
    assert order.index(SLEEP[-1]) < order.index(120) < order.index(SOIL[-1])


@pytest.mark.parametrize(
    ("included", "excluded", "message"),
    [
        ([3], [], "Position 3 in `included` is out of range"),
        ([0], [-1], "Position -1 in `excluded` is out of range"),
        ([0, 1], [1], "position 1 is both included and excluded"),
        ([0.5], [], "whole numbers, not 0.5"),
        ([True, False, False], [], "whole numbers, not True"),
    ],
)
def test_bad_positions_are_named(included, excluded, message):
    with pytest.raises(LitreviewError, match=message):
        Prioritiser(["a", "b", "c"]).order(included, excluded)


def test_a_missing_text_is_named():
    with pytest.raises(LitreviewError, match="position 1 is nan"):
        Prioritiser(["sleep", float("nan")])


def test_a_real_search_is_ranked_better_than_by_asreview(reference):
    search = pd.read_csv(reference / "screening" / "Nagtegaal_2019.csv")
    relevant = search["label_included"].to_numpy() == 1
    prioritiser = Prioritiser(
        (search["title"].fillna("") + "\n" + search["abstract"].fillna("")).tolist()
    )
    read = np.array([relevant.argmax(), relevant.argmin()])
    while len(read) < len(search):
        order = prioritiser.order(read[relevant[read]], read[~relevant[read]])
        read = np.append(read, order[: 1 + len(read) // 10])
    found = relevant[read[2:]]
    loss = np.cumsum(~found)[found].sum() / (found.sum() * (~found).sum())
    assert loss < 0.071  # With the settings of ASReview 3's default model.

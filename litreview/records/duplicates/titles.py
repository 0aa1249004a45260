"""Comparing titles word by word, since one word can be all that tells two trials apart."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import chain, groupby

from rapidfuzz.distance import OSA, Indel
from rapidfuzz.fuzz import ratio, token_set_ratio

from litreview.records.duplicates.title_notes import strip_notes
from litreview.records.keys import plain_words

_SIMILAR_PERCENT = 90
_RELATED_PERCENT = 75
_FEWEST_TELLING_LETTERS = 20
_SHORTEST_MISSPELT_WORD = 6

_GREEK = {"α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "κ": "kappa"}
_SYMBOLS = str.maketrans(
    {letter: f" {name} " for letter, name in _GREEK.items()} | dict.fromkeys("™®©", " ")
)
_SYNONYMS = {"versus": "vs"} | {
    word: str(number)
    for words in ("i ii iii iv", "one two three four five six seven eight nine ten")
    for number, word in enumerate(words.split(), start=1)
}
_BRITISH_SPELLING = re.compile(r"[ao](?=e)|(?<=\w\wo)u(?=r)")
_BREAK = re.compile(r"[:;?!]|\.(?!\w)| - |--|(?<!\w)[(\[]")
_PART = re.compile(r"\b(?:part|pt|study|experiment) (?:\d+|[a-evx]|[vx][ivx]+)\b")
_YEARLY = re.compile(r"\b(?:annual|yearly|updated?|year in|statistics|surveillance report)\b")
_PROTOCOL = re.compile(r"\bprotocol\b|\brationale and design\b|\bdesign and rationale\b")


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_IDLE_WORDS = _any_of("an the and")
# Exports drop Greek letters and trade marks, and write "≥" as "> or =". "A" may be a vitamin.
_OFTEN_DROPPED = _any_of("a of in or s r tm registered trademark sup sub") | {*_GREEK.values()}
# The words of headings that a journal uses again and again.
_HEADING_WORDS = _IDLE_WORDS | _any_of(
    "a abstract abstracts announcement announcements annual author authors board book books case "
    "chief comment commentary comments conference contents correction corrections correspondence "
    "corrigendum discussion editor editorial editorials editors errata erratum for foreword from "
    "guest highlights in index introduction issue journal letter letters meeting message month "
    "news note notes obituary of on oral poster posters preface presentations president "
    "proceedings remarks reply report response review reviews s section session special this to"
)
_FOREIGN_WORDS = _any_of(
    "als bei da das de dei del della der des di die dos du el en et fur het la las le les los mit "
    "nach para por pour sur und une van voor zum zur"
)


class Likeness(IntEnum):
    """How alike two titles are."""

    UNLIKE = 0
    #: They share most of their words.
    RELATED = 1
    #: A word or two differ.
    SIMILAR = 2
    #: One has a subtitle or a section's heading that the other lacks.
    SHORTENED = 3
    #: A letter is replaced or a symbol lost, which now and then changes the meaning.
    MISSPELT = 4
    SAME = 5


class Title:
    """A title's words in one spelling, without its notes."""

    def __init__(self, text: str) -> None:
        self.bare = strip_notes(text)
        plain = self.bare.text.lower().translate(_SYMBOLS)
        self._clauses = [words for clause in _BREAK.split(plain) if (words := plain_words(clause))]
        self._written_words = [*chain.from_iterable(self._clauses)]
        self.words = [_respelt(word) for word in self._written_words]
        #: Without spaces, which hyphens make unreliable.
        self.letters = "".join(self.words)
        self.text = " ".join(self.words)

    @cached_property
    def main(self) -> str:
        """The letters before any subtitle."""
        return "".join(self.words[: len(self._clauses[0])]) if self._clauses else ""

    @cached_property
    def _own_letters(self) -> int:
        return sum(len(word) for word in self._written_words if word not in _HEADING_WORDS)

    @property
    def is_heading(self) -> bool:
        """Whether it says no more than "Editorial" or "Letter to the editor"."""
        return self._own_letters == 0

    @property
    def is_telling(self) -> bool:
        """Whether it says enough to name one paper among an author's."""
        return self._own_letters >= _FEWEST_TELLING_LETTERS

    @cached_property
    def is_foreign(self) -> bool:
        """Whether it seems to be in another language than English."""
        return not (self.letters.isascii() and _FOREIGN_WORDS.isdisjoint(self._written_words))

    @cached_property
    def is_protocol(self) -> bool:
        """Whether it may announce a study, and not report one."""
        return bool(_PROTOCOL.search(self.text))

    @property
    def may_recur(self) -> bool:
        """Whether next year's report may have the same title."""
        return bool(_YEARLY.search(self.text))

    @cached_property
    def parts(self) -> list[str]:
        """The parts of a series that it names, such as "part 2"."""
        return _PART.findall(self.text)

    @cached_property
    def numbers(self) -> frozenset[str]:
        """The numbers in it, however they were written."""
        return frozenset(re.findall(r"\d+", self.text))

    def includes(self, other: "Title") -> bool:
        """Tell whether it has all of another's words."""
        return {*other.words} <= {*self.words}

    def shortenings(self) -> Iterator[list[str]]:
        """Yield the words that are left when clauses are cut from either end."""
        cut = 0
        for clause in self._clauses[:-1]:
            cut += len(clause)
            yield self.words[:cut]
            yield self.words[cut:]


def compare_titles(one: Title, other: Title) -> Likeness:
    """Say how alike two titles are."""
    if one.letters == other.letters:
        return Likeness.SAME if one.letters else Likeness.UNLIKE
    percent = ratio(one.letters, other.letters)
    if percent < _RELATED_PERCENT and token_set_ratio(one.text, other.text) < _RELATED_PERCENT:
        return Likeness.UNLIKE
    if likeness := _compare_wording(one.words, other.words):
        return likeness
    shorter, longer = sorted((one, other), key=lambda title: len(title.letters))
    if any(_compare_wording(shorter.words, words) for words in longer.shortenings()):
        return Likeness.SHORTENED
    return Likeness.SIMILAR if are_close(one.letters, other.letters) else Likeness.RELATED


def are_close(one: str, other: str) -> bool:
    """Tell quickly whether two titles' letters differ little, or one begins or ends the other."""
    shorter, longer = sorted((one, other), key=len)
    if longer.startswith(shorter) or longer.endswith(shorter):
        return len(shorter) >= _FEWEST_TELLING_LETTERS or shorter == longer
    return bool(ratio(one, other, score_cutoff=_SIMILAR_PERCENT))


@lru_cache(maxsize=2**16)
def _respelt(word: str) -> str:
    return _SYNONYMS.get(word) or _BRITISH_SPELLING.sub("", word).replace("z", "s")


def _compare_wording(one: list[str], other: list[str]) -> Likeness:
    """Return SAME or MISSPELT, or UNLIKE if any difference may be meant."""
    likeness = Likeness.SAME
    # The alignment may depend on which comes first.
    one, other = sorted((one, other))
    for is_equal, run in groupby(Indel.opcodes(one, other), key=lambda step: step.tag == "equal"):
        if not is_equal:
            steps = list(run)
            left = one[steps[0].src_start : steps[-1].src_end]
            right = other[steps[0].dest_start : steps[-1].dest_end]
            likeness = min(likeness, _compare_difference(left, right))
            if not likeness:
                break
    return likeness


def _compare_difference(left: Sequence[str], right: Sequence[str]) -> Likeness:
    a, b = "".join(left), "".join(right)
    unshared = {*left, *right}
    if a == b or unshared <= _IDLE_WORDS:
        return Likeness.SAME
    if not a or not b:
        is_dropped = len(unshared) == 1 and unshared <= _OFTEN_DROPPED
        return Likeness.MISSPELT if is_dropped else Likeness.UNLIKE
    # A word's first letters carry too much: "micro" and "macro", "typical" and "atypical".
    is_slip = (
        max(len(a), len(b)) >= _SHORTEST_MISSPELT_WORD
        and (a + b).isalpha()
        and a[:2] == b[:2]
        and OSA.distance(a, b) == 1
    )
    if not is_slip:
        return Likeness.UNLIKE
    return Likeness.SAME if len(a) != len(b) else Likeness.MISSPELT

"""Comparing lists of authors, whose names databases split, swap and misspell."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from litreview.records.authors import is_group, name_parts
from litreview.records.keys import plain_words

# Databases cut long lists short, each at its own length.
_MOST_COMPARED = 10
# "Mu?oz" is "Munoz", but "Zhang" is not "Chang".
_SAME_NAME_PERCENT = 85
_SHARE_OF_A_TEAM = 0.75
_NOBODY = re.compile(r"\W*(anon(ymous)?|unknown|n/a|others|et\W+al|.*\bno author.*)?\W*", re.I)
_PARTICLE = re.compile(r"jr|sr|\drd|\dnd|iii?|van|von|der|den|del|de|da|di|la|le|el|al|dos")


class Overlap(IntEnum):
    """How far two lists name the same people."""

    NONE = 0
    #: A list is empty, or names a group where the other names its members.
    UNKNOWN = 1
    #: The first author is the same, or half of the authors are.
    SOME = 2
    #: Nearly all of the shorter list are in the longer.
    ALL = 3


class Person(NamedTuple):
    """The words of a family name, and those of the whole name without initials."""

    family: tuple[str, ...]
    words: frozenset[str]


class Byline(NamedTuple):
    """The first few people among a record's authors, and the words of its groups' names."""

    people: tuple[Person, ...]
    group_words: frozenset[str]


def read_byline(authors: Sequence[str]) -> Byline:
    """Sort authors into people and groups, leaving out "Anonymous" and "et al."."""
    people: list[Person] = []
    group_words: set[str] = set()
    for author in authors[:_MOST_COMPARED]:
        if is_group(author):
            group_words.update(plain_words(author))
        elif not _NOBODY.fullmatch(author):
            people.append(_read_person(author))
    return Byline(tuple(people), frozenset(group_words))


def compare_bylines(one: Byline, other: Byline) -> Overlap:
    """Say how far two records have the same authors, in any order."""
    if not one.people or not other.people:
        fewer, more = sorted((one.group_words, other.group_words), key=len)
        if fewer and fewer <= more:
            return Overlap.ALL
        are_other_groups = fewer and not (one.people or other.people) and len(fewer & more) < 2
        return Overlap.NONE if are_other_groups else Overlap.UNKNOWN
    shorter, longer = sorted((one.people, other.people), key=lambda people: (len(people), people))
    is_led_alike = _is_same_person(shorter[0], longer[0])
    shared = sum(any(_is_same_person(a, b) for b in longer) for a in shorter)
    if shared < 2 and not is_led_alike:
        return Overlap.NONE
    if shared >= _SHARE_OF_A_TEAM * len(shorter):
        return Overlap.ALL
    return Overlap.SOME if is_led_alike or 2 * shared >= len(shorter) else Overlap.NONE


def _is_same_person(one: Person, other: Person) -> bool:
    """Allow for a family name that is misspelt, split in two, or taken for the given name."""
    if not (one.words.isdisjoint(other.family) and other.words.isdisjoint(one.family)):
        return True
    return ratio("".join(one.family), "".join(other.family)) >= _SAME_NAME_PERCENT


def _read_person(author: str) -> Person:
    # A question mark stands for a letter that an export could not write.
    family, given = name_parts(author.replace("?", ""))
    family_words = _name_words(family)
    given_words = [] if given.isupper() and not family.isupper() else _name_words(given)
    family_words = family_words or given_words[:1] or plain_words(family)
    return Person(tuple(family_words), frozenset(family_words + given_words))


def _name_words(text: str) -> list[str]:
    return [word for word in plain_words(text) if len(word) > 1 and not _PARTICLE.fullmatch(word)]

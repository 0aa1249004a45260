"""Comparing the names of journals and conferences, in full, abbreviated or as initials."""

import re
from functools import lru_cache

from litreview.records.duplicates.agreement import DIFFERENT, SAME, UNKNOWN, Agreement
from litreview.records.keys import plain_words

_Name = tuple[str, ...]

# Embase appends the meeting to the journal that printed its abstracts.
_APPENDED_MEETING = re.compile(r"\. ?conference:(.*)", re.IGNORECASE)
_MEETING = re.compile(r"\b(conference|congress|symposium|workshop|meeting)\b", re.IGNORECASE)
_PARALLEL_NAME = re.compile(r" = | / |(?<=[a-z]{5})\.(?=[A-Z][a-z]+ )")
_SUBTITLE = re.compile(r"[:(\[]| - |-[Tt]he |\.An? ")
_FILLER = re.compile(
    r"the|of|and|for|in|on|de|des|der|du|la|et|und|fur|d|l|s|annual|\d+(st|nd|rd|th)?"
)
_FEWEST_INITIALS = 3
_FEWEST_MEETING_WORDS = 3


def names_a_meeting(venue: str | None) -> bool:
    """Tell whether a venue is a conference, or a journal's report of one."""
    return bool(venue and _MEETING.search(venue))


def names_proceedings(venue: str | None) -> bool:
    """Tell whether a venue is a conference, and no journal."""
    return names_a_meeting(_APPENDED_MEETING.sub("", venue or ""))


@lru_cache(maxsize=2**14)
def compare_venues(one: str | None, other: str | None, *, same_volume: bool) -> Agreement:
    """Say whether two names are one venue's.

    "Lancet" is not "Lancet Oncology", but with ``same_volume`` a name may have been cut short.
    """
    if not one or not other or not (_names(one) and _names(other)):
        return UNKNOWN
    if names_a_meeting(one) and names_a_meeting(other):
        # A conference's name comes with or without its number, its town and its theme.
        fewer, more = sorted((_meeting_words(one), _meeting_words(other)), key=len)
        if len(fewer) >= _FEWEST_MEETING_WORDS and fewer <= more:
            return SAME
    for a in _names(one):
        for b in _names(other):
            if (same_volume or len(a) == len(b)) and all(map(_is_one_word, a, b)):
                return SAME
            if _are_initials(a, b) or _are_initials(b, a):
                return SAME
    return DIFFERENT


@lru_cache(maxsize=2**14)
def _names(venue: str) -> frozenset[_Name]:
    """Return the words of the whole name, of each language's, and of each without its subtitle."""
    whole = _APPENDED_MEETING.sub("", venue)
    texts = [whole, *_PARALLEL_NAME.split(whole)]
    texts += [_SUBTITLE.split(text)[0] for text in texts]
    return frozenset(filter(None, map(_words, texts)))


def _meeting_words(venue: str) -> set[str]:
    appended = _APPENDED_MEETING.search(venue)
    return {*_words(appended[1] if appended else venue)} - {"proceedings"}


def _words(text: str) -> _Name:
    return tuple(word for word in plain_words(text) if not _FILLER.fullmatch(word))


def _is_one_word(one: str, other: str) -> bool:
    """Allow a word to be cut short, as in "Nephrol", or contracted, as in "Natl"."""
    shorter, longer = sorted((one, other), key=len)
    if longer.startswith(shorter):
        return True
    letters = iter(longer)
    is_contraction = shorter[0] == longer[0] and shorter[-1] == longer[-1] and len(shorter) <= 5
    return is_contraction and all(letter in letters for letter in shorter)


def _are_initials(short: _Name, long: _Name) -> bool:
    return len(long) >= _FEWEST_INITIALS and short == ("".join(word[0] for word in long),)

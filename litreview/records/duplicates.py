"""Finding the records that are one paper, one paper's versions, or perhaps either."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rapidfuzz.distance import Levenshtein
from rapidfuzz.fuzz import ratio, token_set_ratio

from litreview.records.authors import family_name
from litreview.records.keys import plain_words
from litreview.records.study import Citation

Relation = Literal["duplicate", "version", "doubtful"]

_SIMILAR_TITLES = 90
_RELATED_TITLES = 70
# "Editorial" and "Reply to Smith" name many papers.
_SHORTEST_TELLING_TITLE = 20
# Each title is compared with this many on either side of it, sorted forwards and backwards.
_NEIGHBOURS = 4
_SHORTEST_VARIANT = 6
# A preprint and its article are seldom further apart.
_MOST_YEARS_APART = 3
_NUMBERS_A_PART = re.compile(r"\b((?i:part|study|experiment) \d+|(?i:part) \w+|[IV]+)\b")
# bioRxiv and medRxiv (whose publisher's journals share the first prefix), PsyArXiv, OSF, Research
# Square, SSRN, Preprints.org and ChemRxiv.
_PREPRINT_DOI = re.compile(r"10\.(1101/\d|64898/|31234/|31219/|21203/|2139/|20944/|26434/|48550/)")
_PREPRINT_VENUE = re.compile(r"rxiv|preprint|^corr$|research square|ssrn", re.IGNORECASE)


def is_preprint(citation: Citation) -> bool:
    """Tell a preprint by its type, its DOI or its venue."""
    if citation.type == "preprint" or _PREPRINT_DOI.match(citation.doi or ""):
        return True
    if citation.doi:
        return False
    return bool(_PREPRINT_VENUE.search(citation.venue) if citation.venue else citation.arxiv)


@dataclass(frozen=True)
class Fingerprint:
    """What a citation is compared by."""

    citation: Citation

    @cached_property
    def words(self) -> list[str]:
        """The title's words."""
        return plain_words(self.citation.title)

    @cached_property
    def title(self) -> str:
        """The title without spaces, which hyphens make unreliable."""
        return "".join(self.words)

    @cached_property
    def main_title(self) -> str:
        """The title without its subtitle, unless that numbers a part."""
        main, _, subtitle = self.citation.title.partition(": ")
        return self.title if _NUMBERS_A_PART.search(subtitle) else "".join(plain_words(main))

    @cached_property
    def author(self) -> str:
        """The last word of the first author's family name."""
        names = self.citation.authors
        return "".join(plain_words(family_name(names[0]))[-1:]) if names else ""

    @cached_property
    def ids(self) -> list[tuple[str, str]]:
        """The identifiers, a preprint's DOI among the DOIs."""
        c = self.citation
        ids = (
            ("DOI", c.doi),
            ("DOI", c.preprint_doi),
            ("PMID", c.pmid),
            ("arXiv id", re.sub(r"v\d+$", "", c.arxiv or "")),
        )
        return [(kind, value.casefold()) for kind, value in ids if value]


def neighbours(prints: Sequence[Fingerprint]) -> list[set[int]]:
    """Return, for each citation, the earlier ones worth comparing it with. Near-linear in time."""
    earlier: list[set[int]] = [set() for _ in prints]
    first_with: dict[object, list[int]] = {}
    for number, own in enumerate(prints):
        by_author = [
            (title, own.author, own.citation.year) for title in (own.title, own.main_title)
        ]
        for sign in (*own.ids, own.title, *by_author):
            others = first_with.setdefault(sign, [])
            earlier[number].update(others)
            if len(others) < _NEIGHBOURS and number not in others[-1:]:
                others.append(number)
        earlier[number].discard(number)
    titles = [sign for sign in first_with if isinstance(sign, str)]
    for ordered in (sorted(titles), sorted(titles, key=lambda title: title[::-1])):
        for one, other in _near_pairs(ordered):
            for a in first_with[one]:
                for b in first_with[other]:
                    earlier[max(a, b)].add(min(a, b))
    return earlier


def relate(one: Fingerprint, other: Fingerprint) -> tuple[Relation, str] | None:
    """Say how two citations are related, and why."""
    a, b = one.citation, other.citation
    are_versions = is_preprint(a) != is_preprint(b)
    if shared := next((kind for kind, value in one.ids if (kind, value) in other.ids), None):
        if are_versions and (a.doi or "").casefold() != (b.doi or "").casefold():
            return "version", f"same {shared}"
        # A supplement's abstracts share its DOI.
        if shared == "DOI" and not _is_one_item(one, other):
            return "doubtful", "same DOI, but another title"
        return "duplicate", f"same {shared}"
    if ratio(one.title, other.title) < _SIMILAR_TITLES:
        return None
    same_author = bool(one.author) and one.author == other.author
    if len(one.title) < _SHORTEST_TELLING_TITLE and not (same_author and a.year == b.year):
        return None
    if not _is_same_title(one, other):
        both_named = one.author and other.author
        return None if both_named and not same_author else ("doubtful", "similar titles")
    if not same_author:
        return "doubtful", "same title, but not the same first author"
    if are_versions:
        return "version", "same title and first author"
    if conflict := "year" if a.year != b.year else _conflicting_detail(a, b):
        return "doubtful", f"same title and first author, but another {conflict}"
    if len(one.title) < _SHORTEST_TELLING_TITLE and not (a.pages and b.pages):
        return "doubtful", "same short title, first author and year"
    return "duplicate", "same title, first author and year"


def is_same_paper(one: Fingerprint, other: Fingerprint) -> bool:
    """Tell whether two citations are one paper, or its versions, unless a reviewer knows better.

    This also takes in the doubtful pairs whose titles are the same and which nothing sets apart.
    """
    a, b = one.citation, other.citation
    if (relation := relate(one, other)) and relation[0] != "doubtful":
        return True
    if not one.title or _conflicting_detail(a, b):
        return False
    if not _is_same_title(one, other):
        lacks_subtitle = one.title == other.main_title or other.title == one.main_title
        is_telling = len(one.main_title) >= _SHORTEST_TELLING_TITLE
        return lacks_subtitle and is_telling and (one.author, a.year) == (other.author, b.year)
    years_apart = abs(a.year - b.year) if a.year and b.year else 0
    if one.author and other.author and one.author == other.author:
        return years_apart <= _MOST_YEARS_APART
    is_telling = len(one.title) >= _SHORTEST_TELLING_TITLE
    return years_apart == 0 and (is_telling or not (one.author and other.author))


def _near_pairs(ordered: list[str]) -> Iterator[tuple[str, str]]:
    for step in range(1, _NEIGHBOURS + 1):
        for one, other in zip(ordered, ordered[step:], strict=False):
            if ratio(one, other, score_cutoff=_SIMILAR_TITLES):
                yield one, other


def _is_one_item(one: Fingerprint, other: Fingerprint) -> bool:
    similarity = token_set_ratio(" ".join(one.words), " ".join(other.words))
    return similarity >= (_RELATED_TITLES if one.author == other.author else _SIMILAR_TITLES + 5)


def _is_same_title(one: Fingerprint, other: Fingerprint) -> bool:
    """Allow a letter more or less, or s for z, in long words. "Micro" is not "macro"."""
    if one.title == other.title:
        return True
    return len(one.words) == len(other.words) and all(
        a.replace("z", "s") == b.replace("z", "s")
        or (
            max(len(a), len(b)) >= _SHORTEST_VARIANT
            and (a + b).isalpha()
            and a[:2] == b[:2]
            and len(a) != len(b)
            and Levenshtein.distance(a, b) == 1
        )
        for a, b in zip(one.words, other.words, strict=True)
    )


def _conflicting_detail(a: Citation, b: Citation) -> str | None:
    def lead(value: str | None) -> str:
        return (value or "").casefold().split("-")[0]

    for name, one, other in (
        ("DOI", (a.doi or "").casefold(), (b.doi or "").casefold()),
        ("PMID", a.pmid, b.pmid),
        ("arXiv id", a.arxiv, b.arxiv),
        ("volume", lead(a.volume), lead(b.volume)),
        ("first page", lead(a.pages), lead(b.pages)),
    ):
        if one and other and one != other:
            return name
    return None

"""Choosing the pairs of records that are worth comparing, in near-linear time."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, product
from typing import TypeVar

from litreview.records.duplicates.fingerprint import Fingerprint
from litreview.records.duplicates.titles import are_close

_Item = TypeVar("_Item")

# Records that share a key are all compared, unless there are more than this, as with "Editorial".
_LARGEST_BLOCK = 16
# In a sorted list, each is compared with this many on either side of it.
_WINDOW = 4


def neighbours(prints: Sequence[Fingerprint]) -> list[set[int]]:
    """Return, for each citation, the earlier ones worth comparing it with."""
    earlier: list[set[int]] = [set() for _ in prints]
    for pairs in (_sharing_a_key(prints), _with_close_titles(prints)):
        for one, other in pairs:
            earlier[max(one, other)].add(min(one, other))
    return earlier


def _keys(own: Fingerprint) -> set[Hashable]:
    """The narrow keys bring together the duplicates that a crowd under a wide key keeps apart."""
    title, page, year = own.title.letters, own.pages.first, own.citation.year
    keys: set[Hashable] = {
        *own.ids,
        ("title", title),
        ("title and year", title, own.author, year),
        ("title and place", title, own.volume, own.issue, page),
    }
    if own.author:
        keys.add(("main title", own.title.main, own.author))
    if page:
        keys.add(("author and page", own.author, own.volume or year, page))
    if own.pages.is_article_length and page != 1:
        keys.add(("range", page, own.pages.last, year))
    return keys


def _sharing_a_key(prints: Sequence[Fingerprint]) -> Iterator[tuple[int, int]]:
    blocks: dict[Hashable, list[int]] = defaultdict(list)
    for position, own in enumerate(prints):
        for key in _keys(own):
            blocks[key].append(position)
    for block in blocks.values():
        if len(block) <= _LARGEST_BLOCK:
            yield from combinations(block, 2)
            continue
        block.sort(key=lambda position: _sorting_key(prints[position]))
        for one, other in _near_pairs(block):
            if are_close(prints[one].title.letters, prints[other].title.letters):
                yield one, other


def _sorting_key(own: Fingerprint) -> tuple[str | int, ...]:
    c = own.citation
    place = own.volume or 0, own.pages.first or 0, min(own.issue, default="")
    return own.title.letters, own.author, c.year or 0, *place, (c.venue or "").lower(), c.doi or ""


def _with_close_titles(prints: Sequence[Fingerprint]) -> Iterator[tuple[int, int]]:
    """Sort the titles forwards and backwards, so that a slip at either end leaves them together."""
    holders: dict[str, list[int]] = defaultdict(list)
    for position, own in enumerate(prints):
        holders[own.title.letters].append(position)
    for ordered in (sorted(holders), sorted(holders, key=lambda title: title[::-1])):
        for one, other in _near_pairs(ordered):
            if are_close(one, other):
                yield from product(holders[one][:_WINDOW], holders[other][:_WINDOW])


def _near_pairs(ordered: list[_Item]) -> Iterator[tuple[_Item, _Item]]:
    for step in range(1, _WINDOW + 1):
        yield from zip(ordered, ordered[step:], strict=False)

"""Joining pairs of records into groups in which no two records conflict."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from litreview.records.duplicates.blocking import neighbours
from litreview.records.duplicates.comparison import Comparison
from litreview.records.duplicates.fingerprint import Fingerprint
from litreview.records.duplicates.rules import Evidence, Relation, Verdict, judge
from litreview.records.study import Citation

# No paper is described in more ways than this, and checking a group takes their number squared.
_MOST_DESCRIPTIONS = 50


class Match(NamedTuple):
    """A group of records and the group that it belongs to, or may. Each is named by its head."""

    record: int
    other: int
    relation: Relation
    reason: str


def find_matches(
    citations: Sequence[Citation],
    *,
    groups: Sequence[int] | None = None,
    apart: Collection[tuple[int, int]] = (),
    fixed: int = 0,
    first_new: int = 0,
) -> list[Match]:
    """Find the duplicates, the versions and the doubtful pairs among citations.

    A head is the ``record`` of at most one duplicate or version. Doubtful matches are between final
    heads, once for each pair. Matches are sorted by ``record``.

    Parameters
    ----------
    citations
        The records, which the other arguments and the result name by position.
    groups
        For each record, the head of the group that it is already in, or itself.
    apart
        Pairs that a person has told apart. Their groups are neither joined nor doubted.
    fixed
        The number of leading records that may take duplicates and versions, but become none.
    first_new
        The first record that has not been matched before. Earlier ones are not compared with each
        other, and their groups stay separate.
    """
    prints = [Fingerprint(citation) for citation in citations]
    heads = range(len(prints)) if groups is None else groups
    grouping = _Grouping(prints, heads, apart, fixed, first_new)
    links = sorted(_links(prints, heads, first_new), key=lambda link: link.verdict.evidence)
    duplicates = [link for link in links if link.verdict.relation == "duplicate"]
    # The strongest evidence goes first, so that sparse records meet groups that are complete.
    for evidence in Evidence:
        grouping.join_duplicates([link for link in duplicates if link.verdict.evidence is evidence])
    grouping.join_versions([link for link in links if link.verdict.relation == "version"])
    return sorted([*grouping.joins(), *grouping.doubts(links)])


class _Link(NamedTuple):
    later: int
    earlier: int
    verdict: Verdict


def _links(prints: Sequence[Fingerprint], heads: Sequence[int], first_new: int) -> Iterator[_Link]:
    if first_new >= len(prints):
        return
    for later, others in enumerate(neighbours(prints)[first_new:], start=first_new):
        for earlier in sorted(others):
            if heads[later] == heads[earlier]:
                continue
            if verdict := judge(Comparison(prints[later], prints[earlier])):
                yield _Link(later, earlier, verdict)


@dataclass(eq=False)
class _Group:
    head: int
    members: list[int] = field(default_factory=list)
    #: The records that a person has told apart from a member.
    apart: set[int] = field(default_factory=set)
    #: One member for each way in which the paper is described. Filled when first needed.
    descriptions: dict[Hashable, Fingerprint] = field(default_factory=dict)
    #: For each head that has joined this group, how and why.
    joined: dict[int, Verdict] = field(default_factory=dict)
    is_fixed: bool = False
    is_old: bool = False


class _Grouping:
    """The groups as they grow."""

    def __init__(
        self,
        prints: Sequence[Fingerprint],
        heads: Sequence[int],
        apart: Collection[tuple[int, int]],
        fixed: int,
        first_new: int,
    ) -> None:
        self._prints = prints
        #: A preprint's copies stay its duplicates when it becomes a version of its article.
        self._of_versions: list[Match] = []
        by_head = {head: _Group(head) for head in heads}
        self._group_of = [by_head[head] for head in heads]
        for position, group in enumerate(self._group_of):
            group.members.append(position)
            group.is_fixed |= position < fixed
            group.is_old |= position < first_new
        for one, other in apart:
            self._group_of[one].apart.add(other)
            self._group_of[other].apart.add(one)

    def join_duplicates(self, links: Sequence[_Link]) -> None:
        """Join along links of equal strength, but for those that leave a record a choice."""
        for link in self._unambiguous(links):
            one, other = self._ends(link)
            if self._may_join(one, other) and not self._conflict(one, other):
                keeper, joiner = sorted((one, other), key=lambda g: (*_claim(g), g.head))
                self._join(keeper, joiner, link.verdict)

    def join_versions(self, links: Sequence[_Link]) -> None:
        """Join preprints to articles, and to a conference's abstract only if there is none."""

        def preference(link: _Link) -> tuple[Evidence, bool]:
            ends = self._prints[link.later], self._prints[link.earlier]
            return link.verdict.evidence, any(own.is_from_meeting for own in ends)

        for link in sorted(links, key=preference):
            one, other = self._ends(link)
            # Two published papers must not become one through a preprint that resembles both.
            if self._may_join(one, other) and (self._is_preprint(one) or self._is_preprint(other)):
                keeper, joiner = sorted(
                    (one, other), key=lambda g: (*_claim(g), self._is_preprint(g), g.head)
                )
                self._of_versions += _matches_in(joiner)
                joiner.joined = {}
                self._join(keeper, joiner, link.verdict)

    def joins(self) -> Iterator[Match]:
        """Yield a match for each head that has joined another group."""
        yield from self._of_versions
        for group in dict.fromkeys(self._group_of):
            yield from _matches_in(group)

    def doubts(self, links: Sequence[_Link]) -> Iterator[Match]:
        """Yield a match for each pair of groups that are linked but were not joined."""
        reasons: dict[tuple[int, int], str] = {}
        # A link that would have joined them explains more than one that was doubtful anyway.
        for link in sorted(links, key=lambda link: link.verdict.relation == "doubtful"):
            one, other = self._ends(link)
            heads = max(one.head, other.head), min(one.head, other.head)
            if one is not other and heads not in reasons and not self._are_apart(one, other):
                reasons[heads] = _reason_for_doubt(link.verdict, one, other)
        return (Match(*heads, "doubtful", reason) for heads, reason in reasons.items())

    def _unambiguous(self, links: Sequence[_Link]) -> list[_Link]:
        """Drop the links from a group to two that conflict, since either may be the wrong one."""
        partners: dict[_Group, set[_Group]] = defaultdict(set)
        for one, other in map(self._ends, links):
            if one is not other and not self._conflict(one, other):
                partners[one].add(other)
                partners[other].add(one)
        choices: set[tuple[_Group, _Group]] = set()
        for group, others in partners.items():
            for one, other in combinations(others, 2):
                if other not in partners[one] and self._conflict(one, other):
                    choices.update([(group, one), (one, group), (group, other), (other, group)])
        return [link for link in links if self._ends(link) not in choices]

    def _ends(self, link: _Link) -> tuple[_Group, _Group]:
        return self._group_of[link.later], self._group_of[link.earlier]

    def _are_apart(self, one: _Group, other: _Group) -> bool:
        return any(self._group_of[position] is other for position in one.apart)

    def _may_join(self, one: _Group, other: _Group) -> bool:
        are_settled = (one.is_fixed and other.is_fixed) or (one.is_old and other.is_old)
        return one is not other and not are_settled and not self._are_apart(one, other)

    def _conflict(self, one: _Group, other: _Group) -> bool:
        ours, theirs = self._descriptions(one), self._descriptions(other)
        if self._are_apart(one, other) or len(ours.keys() | theirs.keys()) > _MOST_DESCRIPTIONS:
            return True
        # Descriptions that already share a group have been found compatible, or declared so.
        pairs = product(
            [own for essence, own in ours.items() if essence not in theirs],
            [own for essence, own in theirs.items() if essence not in ours],
        )
        comparisons = (Comparison(a, b) for a, b in pairs)
        return any(not pair.are_versions and pair.conflict for pair in comparisons)

    def _descriptions(self, group: _Group) -> dict[Hashable, Fingerprint]:
        if not group.descriptions:
            members = (self._prints[position] for position in group.members)
            group.descriptions = {own.essence: own for own in members}
        return group.descriptions

    def _is_preprint(self, group: _Group) -> bool:
        return all(own.is_preprint for own in self._descriptions(group).values())

    def _join(self, keeper: _Group, joiner: _Group, verdict: Verdict) -> None:
        self._descriptions(keeper).update(self._descriptions(joiner))
        keeper.members += joiner.members
        keeper.apart |= joiner.apart
        keeper.joined |= {joiner.head: verdict, **joiner.joined}
        keeper.is_old |= joiner.is_old
        for position in joiner.members:
            self._group_of[position] = keeper


def _matches_in(group: _Group) -> list[Match]:
    joined = group.joined.items()
    return [Match(head, group.head, verdict.relation, verdict.reason) for head, verdict in joined]


def _claim(group: _Group) -> tuple[bool, bool]:
    """Sort first the group with the better claim to stay a head."""
    return not group.is_fixed, not group.is_old


def _reason_for_doubt(verdict: Verdict, one: _Group, other: _Group) -> str:
    if verdict.relation == "doubtful":
        return verdict.reason
    if one.is_fixed and other.is_fixed:
        return f"{verdict.reason}, but both are included or coded"
    return f"{verdict.reason}, but one also matches a different record"

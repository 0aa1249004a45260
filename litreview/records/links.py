"""Which records are duplicates or further reports of which, by the log."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from litreview.records.log import Event


class Links:
    """Records, by identity, in groups. Each group has one head, which stands for all of it.

    A person's last word on a pair outranks any match that an import found.
    """

    def __init__(self, events: Iterable[Event], known: Container[str]) -> None:
        last: dict[frozenset[str], Event] = {}
        for event in events:
            if event.other and event.other in known and event.record in known:
                pair = frozenset((event.record, event.other))
                if event.by or pair not in last:
                    last.pop(pair, None)
                    last[pair] = event
        #: The pairs that someone has said are different.
        self.apart = {pair for pair, event in last.items() if event.action == "distinct"}
        #: For each record that is no head, what joined it to its ``other``.
        self.joined: dict[str, Event] = {}
        self._below: dict[str, list[str]] = defaultdict(list)
        for event in last.values():
            self.add(event)

    def add(self, event: Event) -> None:
        """Join the group of an event's record to its other, unless they are one or kept apart."""
        assert event.other is not None
        own, other = self.head(event.record), self.head(event.other)
        if event.action == "distinct":
            self.apart.add(frozenset((event.record, event.other)))
        if event.action == "distinct" or own == other:
            return
        if not event.by and self.are_apart(own, other):
            return
        self.joined[own] = event
        self._below[event.other].append(own)

    def head(self, identity: str) -> str:
        """Return the record that stands for one."""
        while event := self.joined.get(identity):
            identity = event.other or ""
        return identity

    def members(self, identity: str) -> Iterator[str]:
        """Yield the records that have been joined to one, directly or not."""
        for member in self._below.get(identity, ()):
            yield member
            yield from self.members(member)

    def is_duplicate(self, identity: str) -> bool:
        """Tell whether a record is a copy of another, and not a report of its own."""
        event = self.joined.get(identity)
        return bool(event and event.action == "duplicate")

    def is_matched_copy(self, identity: str) -> bool:
        """Tell whether a record is the same paper as its head, by imports' matches alone."""
        while event := self.joined.get(identity):
            if event.by or event.action != "duplicate":
                return False
            identity = event.other or ""
        return True

    def copies(self, identity: str) -> Iterator[str]:
        """Yield a record's duplicates, without those of its other reports."""
        for member in filter(self.is_duplicate, self._below.get(identity, ())):
            yield member
            yield from self.copies(member)

    def are_apart(self, one: str, other: str) -> bool:
        """Tell whether someone has set any record of one group apart from any of another."""
        if not self.apart:
            return False
        first, second = ([own, *self.members(own)] for own in (one, other))
        return any(frozenset((a, b)) in self.apart for a in first for b in second)

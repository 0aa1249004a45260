"""Finding a paper that is included twice, under two keys, and so would count twice."""

from collections.abc import Iterable, Iterator

from litreview.records.duplicates import Fingerprint, is_same_paper, neighbours
from litreview.records.study import Study


def recorded_twice(records: Iterable[Study]) -> Iterator[tuple[Study, Study]]:
    """Yield the pairs of included studies that are one paper, the later of the two first.

    A pair is let through if either lists the other in ``differs_from``.
    """
    counted = [record for record in records if record.counts]
    prints = [Fingerprint(record.citation) for record in counted]
    for number, earlier in enumerate(neighbours(prints)):
        for position in sorted(earlier):
            one, other = counted[number], counted[position]
            if not are_told_apart(one, other) and is_same_paper(prints[number], prints[position]):
                yield one, other


def are_told_apart(one: Study, other: Study) -> bool:
    """Tell whether a reviewer has said that two records are different studies."""
    return other.key in one.differs_from or one.key in other.differs_from

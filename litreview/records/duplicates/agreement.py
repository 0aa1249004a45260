"""Whether two records agree on a field."""

from enum import Enum, auto


class Agreement(Enum):
    """A missing value is no evidence either way, so there are three answers."""

    SAME = auto()
    UNKNOWN = auto()
    DIFFERENT = auto()


SAME, UNKNOWN, DIFFERENT = Agreement.SAME, Agreement.UNKNOWN, Agreement.DIFFERENT


def compare_values(one: object, other: object) -> Agreement:
    """Compare two values, of which an empty one is missing."""
    if not one or not other:
        return UNKNOWN
    return SAME if one == other else DIFFERENT

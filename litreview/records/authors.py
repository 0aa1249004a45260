"""Authors' names, however they are written."""

import re

_GROUP_WORDS = frozenset(
    [
        "association",
        "centre",
        "center",
        "collaboration",
        "collaborators",
        "committee",
        "consortium",
        "group",
        "institute",
        "investigators",
        "network",
        "organisation",
        "organization",
        "project",
        "society",
        "team",
        "trial",
        "university",
    ]
)
# These also show a group, but not surely enough to stop a name from being split.
_FURTHER_GROUP_WORDS = frozenset(
    ["academy", "agency", "college", "council", "inc", "ltd", "panel", "study", "trialists"]
)


def is_group(author: str) -> bool:
    """Tell a group from a person, even if an export has written it as "Group, ALTS Study"."""
    words = re.findall(r"\w+", author.lower())
    return not (_GROUP_WORDS.isdisjoint(words) and _FURTHER_GROUP_WORDS.isdisjoint(words))


def name_parts(author: str) -> tuple[str, str]:
    """Split "Family, Given", "Given van Family" or PubMed's "Family AB".

    A group has no given name.
    """
    if "," in author:
        family, _, given = author.partition(",")
        return family.strip(), given.strip()
    words = author.split()
    if len(words) == 1 or _GROUP_WORDS.intersection(author.lower().split()):
        return author, ""
    if re.fullmatch(r"([A-Z]\.?){1,3}", words[-1]):
        return " ".join(words[:-1]), words[-1]
    first = next((i for i, word in enumerate(words) if i and word.islower()), len(words) - 1)
    return " ".join(words[first:]), " ".join(words[:first])


def family_name(author: str) -> str:
    """Return an author's family name."""
    return name_parts(author)[0]

"""One rater's ratings of a study, in a file apart, so that raters' branches merge in git."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from litreview.records.base import (
    SCHEMA_VERSION,
    Document,
    DomainId,
    HypothesisId,
    Text,
    VerdictId,
    alone,
)
from litreview.records.study import Rating, Risk, RiskJudgement, Study

RATERS_FOLDER = Path("studies/raters")
RATED_SECTIONS = ("ratings", "risk_of_bias")


class RaterFile(Document):
    """studies/raters/RATER/KEY.yaml."""

    #: An imported record's fingerprint, since on another branch its key may change.
    record: Text | None = None
    ratings: dict[HypothesisId, Annotated[Rating, alone("verdict", VerdictId | Rating)]] = {}
    risk_of_bias: dict[DomainId, Annotated[RiskJudgement, alone("risk", Risk | RiskJudgement)]] = {}


def rater_file(rater: str, key: str) -> Path:
    """Return where a rater's ratings of a record are."""
    return RATERS_FOLDER / rater / f"{key}.yaml"


def with_ratings(record: Study, files: Mapping[str, RaterFile]) -> Study:
    """Add the ratings in some raters' files to a record's own."""
    sections = {name: dict(getattr(record, name)) for name in RATED_SECTIONS}
    for rater, file in files.items():
        for name, by_rater in sections.items():
            if cells := getattr(file, name):
                by_rater[rater] = by_rater.get(rater, {}) | cells
    return record.model_copy(update=sections) if files else record


def rated_twice(record: Study, rater: str, file: RaterFile) -> Iterator[tuple[str, str]]:
    """Yield the cells of a rater's file that the record itself has too."""
    for name in RATED_SECTIONS:
        own = getattr(record, name).get(rater, {})
        yield from ((name, cell) for cell in getattr(file, name) if cell in own)


def divided(
    record: Study, own: Study, files: Mapping[str, RaterFile], raters: Sequence[str]
) -> tuple[Study, dict[str, RaterFile]]:
    """Undo ``with_ratings``, given the record's ``own`` content and its ``files`` before an edit.

    A rating stays where it was. A new one goes in the record only if it is the first rater's, and
    not even then if several raters may each write an imported record's file on their own branch.
    """
    fingerprint = record.identity if record.found else None
    first_rater = None if fingerprint and len(raters) > 1 else raters[0]
    kept: dict[str, dict[str, Any]] = {name: {} for name in RATED_SECTIONS}
    apart: dict[str, dict[str, Any]] = {}
    for name in RATED_SECTIONS:
        for rater, cells in getattr(record, name).items():
            in_file = getattr(files.get(rater), name, {})
            for cell, rating in cells.items():
                was_own = cell in getattr(own, name).get(rater, {})
                if was_own or (rater == first_rater and cell not in in_file):
                    kept[name].setdefault(rater, {})[cell] = rating
                else:
                    apart.setdefault(rater, {}).setdefault(name, {})[cell] = rating
    return record.model_copy(update=kept), {
        rater: RaterFile(schema_version=SCHEMA_VERSION, record=fingerprint, **sections)
        for rater, sections in apart.items()
    }

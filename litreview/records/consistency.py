"""Checks that need more than one record."""

import re
from collections.abc import Iterator

from litreview.errors import suggest
from litreview.records.analysis import Analysis
from litreview.records.faults import Place
from litreview.records.same_paper import are_told_apart
from litreview.records.settings import BUILT_IN_FIELDS, Settings
from litreview.records.study import Study

Problems = Iterator[tuple[Place, str]]


def study_problems(study: Study, settings: Settings) -> Problems:
    """Find what is wrong with a study in the light of review.yaml."""
    for rater in study.ratings:
        only = settings.raters[rater].only_set
        if only in settings.sets and study.key not in settings.sets[only].studies:
            yield (
                ("ratings", rater),
                f"the rater '{rater}' covers only the set '{only}'. Rate as another rater.",
            )
    if study.version_of == study.key:
        yield ("version_of",), "a record cannot be a version of itself. Name the other record."
    known = [*Study.model_fields, *settings.fields]
    for field in study.sources:
        if field not in known:
            yield ("sources", field), f"a source for no field: '{field}'. {suggest(field, known)}"
    for position, effect in enumerate(study.effects):
        owners = [name for name, h in settings.hypotheses.items() if effect.estimand in h.needs]
        if owners and effect.hypothesis not in (None, *owners):
            yield (
                ("effects", position),
                f"'{effect.estimand}' tests {owners[0]}, not {effect.hypothesis}. Check both.",
            )
        if settings.evidence and effect.evidence is None:
            yield (
                ("effects", position),
                f"say how directly this effect was read. Add 'evidence:' with one of: "
                f"{', '.join(settings.evidence)}.",
            )


def analysis_problems(analysis: Analysis, settings: Settings) -> Problems:
    """Find the fields that an analysis groups by and the review lacks."""
    known = [*BUILT_IN_FIELDS, *settings.fields]
    for field in analysis.votes.by if analysis.votes else ():
        if field not in known:
            yield ("votes", "by"), f"unknown field '{field}'. {suggest(field, known)}"
    for position, pool in enumerate(analysis.pool):
        if pool.subgroups not in (None, *known):
            message = f"unknown field '{pool.subgroups}'. {suggest(pool.subgroups or '', known)}"
            yield ("pool", position, "subgroups"), message


class Identities:
    """Remembers studies, so that none is recorded, and counted, twice."""

    def __init__(self) -> None:
        self._owners: dict[tuple[str, str], list[Study]] = {}

    def claim(self, study: Study) -> Problems:
        """Take the study's key and identifiers, and report those that another study has."""
        citation = study.citation
        claims: list[tuple[Place, str, str | None]] = [
            (("key",), "key", study.key),
            (("citation", "doi"), "DOI", citation.doi),
            (("citation", "preprint_doi"), "DOI", citation.preprint_doi),
            (("citation", "arxiv"), "arXiv id", re.sub(r"v\d+$", "", citation.arxiv or "")),
        ]
        claims = claims if study.counts else claims[:1]
        for place, kind, value in claims:
            owners = self._owners.get((kind, (value or "").casefold()), [])
            # The abstracts of a supplement share its DOI.
            others = [own for own in owners if kind == "key" or not are_told_apart(study, own)]
            if others:
                owner = others[0].key
                remedy = (
                    f"Keep one record, or if they are two studies, add 'differs_from: [{owner}]'"
                )
                remedy = "Choose another key" if kind == "key" else remedy
                yield place, f"the {kind} '{value}' is already that of '{owner}'. {remedy}."
        for kind, value in {(kind, value.casefold()) for _, kind, value in claims if value}:
            self._owners.setdefault((kind, value), []).append(study)

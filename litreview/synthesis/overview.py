"""What the studies are about and what they used."""

from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

import pandas as pd

from litreview.errors import require_known
from litreview.records import Review, Study
from litreview.records.editing import declared_name
from litreview.records.keys import plain_words
from litreview.records.review import Sets
from litreview.records.settings import BUILT_IN_FIELDS, DEFAULT_SET
from litreview.records.study import Status
from litreview.synthesis.clusters import cohorts_of


def themes_table(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return each theme with its question and the keys of its studies."""
    studies = review.select(sets)
    rows = [
        (theme.label, theme.question, [study.key for study in studies if name in study.themes])
        for name, theme in review.settings.themes.items()
    ]
    return pd.DataFrame([row for row in rows if row[2]], columns=["theme", "question", "studies"])


def studies_table(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return each study with its group, datasets and models."""
    entries = review.datasets.datasets
    names = {key: f"{e.name} ({e.kind})" if e.kind else e.name for key, e in entries.items()}
    rows = [
        (s.key, s.label, review.group(s), [names[d] for d in s.datasets], review.values(s, "model"))
        for s in review.select(sets)
    ]
    return pd.DataFrame(rows, columns=["key", "study", "group", "datasets", "models"])


def models_table(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return the models that the studies use, by group."""
    used = {model for study in review.select(sets) for model in study.models}
    catalogue = review.models
    rows = [
        (label, [m.name for key, m in catalogue.models.items() if key in used and m.group == group])
        for group, label in (*catalogue.groups.items(), (None, "Other"))
    ]
    return pd.DataFrame([row for row in rows if row[1]], columns=["group", "models"])


def cohorts_table(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return which studies share participants. The last row lists those whose cohort is unknown."""
    members: dict[str | None, list[str]] = defaultdict(list)
    for study in review.select(sets):
        known, has_unknown = cohorts_of(review, study.datasets)
        for cohort in (*sorted(known), *([None] if has_unknown else [])):
            members[cohort].append(study.key)
    order = sorted(members, key=lambda cohort: (cohort is None, -len(members[cohort]), cohort))
    rows = [(c or "unknown", review.datasets.cohorts.get(c or ""), members[c]) for c in order]
    return pd.DataFrame(rows, columns=["cohort", "description", "studies"])


def find_records(
    review: Review,
    *,
    sets: Sets | None = None,
    statuses: Sequence[str] = (),
    where: Sequence[str] = (),
    text: str | None = None,
) -> list[Study]:
    """Return the studies of ``sets``, or the records with one of ``statuses`` ("all" for any).

    Each of ``where`` is "NAME=VALUE" for a field or a hypothesis; ``text`` is looked for in the
    key, title, authors and abstract.
    """
    for status in statuses:
        require_known("status", status, ["all", *get_args(Status)])
    records = (
        review.select(sets or DEFAULT_SET)
        if sets or not statuses
        else list(review.records.values())
    )
    records = [r for r in records if not statuses or {"all", r.status} & set(statuses)]
    for condition in where:
        name, _, value = (part.strip() for part in condition.partition("="))
        require_known(
            "field or hypothesis",
            name,
            [*BUILT_IN_FIELDS, *review.settings.fields, *review.settings.hypotheses],
        )
        kind = (
            "verdict"
            if name in review.settings.hypotheses
            else f"value of {name}"
            if name in review.settings.fields
            else name
        )
        wanted = declared_name(review, kind, value)
        records = [record for record in records if wanted in _ids(review, record, name)]
    words = set(plain_words(text or ""))
    return [r for r in records if not words or words <= set(plain_words(_searchable(r)))]


def records_table(records: Sequence[Study]) -> pd.DataFrame:
    """List records by key."""
    rows = [
        (
            r.key,
            r.label,
            r.citation.title,
            f"version of {r.version_of}" if r.version_of else r.status,
        )
        for r in records
    ]
    return pd.DataFrame(rows, columns=["key", "study", "title", "status"])


def _ids(review: Review, study: Study, name: str) -> list[str]:
    if name in review.settings.hypotheses:
        return [rated[1].verdict] if (rated := review.rating(study, name)) else []
    built_in = {
        "year": [str(study.citation.year)],
        "theme": study.themes,
        "dataset": study.datasets,
        "model": study.models,
    }
    return built_in.get(name) or study.fields.get(name, [])


def _searchable(record: Study) -> str:
    citation = record.citation
    return " ".join([record.key, citation.title, *citation.authors, citation.abstract or ""])

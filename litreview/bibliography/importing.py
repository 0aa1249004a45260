"""Importing citations as candidates."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from litreview.bibliography.entries import Entry
from litreview.records import Change, Citation, Study
from litreview.records.base import SCHEMA_VERSION
from litreview.records.draft import Draft
from litreview.records.duplicates import Fingerprint, is_preprint, neighbours, relate
from litreview.records.study import Find


@dataclass(frozen=True)
class Remark:
    """What happened to one record of a file, other than simply being added."""

    place: str
    what: str
    key: str | None
    other: str | None
    reason: str


@dataclass
class ImportResult:
    """``read`` = ``added`` + ``updated`` + ``duplicates`` + ``rejected``."""

    read: int = 0
    added: int = 0
    updated: int = 0
    duplicates: int = 0
    rejected: int = 0
    remarks: list[Remark] = field(default_factory=list)
    change: Change | None = None


def add_entries(
    draft: Draft, entries: Sequence[Entry], file: Path, search: str | None, *, include: bool
) -> ImportResult:
    """Add a file's entries to a draft. A doubtful pair stays two records."""
    result = ImportResult(read=len(entries))
    searches = draft.review.settings.searches
    seen: dict[str, list[tuple[str, Find]]] = {}
    for key, record in draft.records.items():
        for find in record.found:
            seen.setdefault(find.fingerprint, []).append((key, find))
    repeats: Counter[str] = Counter()
    fresh = []
    for entry in entries:
        if entry.citation is None:
            result.rejected += 1
            result.remarks.append(Remark(entry.place, "rejected", None, None, entry.problem or ""))
            continue
        content = entry.citation.model_dump_json(exclude_defaults=True)
        repeats[content] += 1
        fingerprint = hashlib.sha256(f"{content}{repeats[content]}".encode()).hexdigest()[:16]
        find = Find(search=search or file.name, fingerprint=fingerprint)
        # The very same record counts again only if another declared search found it.
        earlier = [
            (k, f)
            for k, f in seen.get(fingerprint, ())
            if not search or f.search == search or f.search not in searches
        ]
        if not earlier:
            fresh.append((entry.place, entry.citation, find))
            continue
        result.duplicates += 1
        key, old = earlier[0]
        if search and all(f.search != search for _, f in earlier):
            found = [find if f == old else f for f in draft.records[key].found]
            draft.records[key] = draft.records[key].model_copy(update={"found": found})
    _match(draft, fresh, result, include)
    return result


def _match(
    draft: Draft, fresh: list[tuple[str, Citation, Find]], result: ImportResult, include: bool
) -> None:
    if not fresh:
        return
    # Published versions go first, so that they are the record and preprints the versions of it.
    fresh = sorted(fresh, key=lambda item: is_preprint(item[1]))
    keys = list(draft.records)
    prints = [Fingerprint(record.citation) for record in draft.records.values()]
    prints += [Fingerprint(citation) for _, citation, _ in fresh]
    candidates = neighbours(prints)
    for number, (place, citation, find) in enumerate(fresh, start=len(keys)):
        relations: dict[str, tuple[str, str]] = {}
        for key in dict.fromkeys(keys[other] for other in sorted(candidates[number])):
            # The record as merged so far, whose DOI may have come from an earlier duplicate.
            if relation := relate(prints[number], Fingerprint(draft.records[key].citation)):
                relations.setdefault(relation[0], (key, relation[1]))
        if "duplicate" in relations:
            key, reason = relations["duplicate"]
            draft.records[key] = _merged(draft.records[key], citation, find)
            result.duplicates += 1
            result.remarks.append(Remark(place, "duplicate", None, key, reason))
        else:
            key, main = draft.keys.make(citation), None
            if "version" in relations:
                main = draft.records[relations["version"][0]].version_of or relations["version"][0]
            draft.records[key] = Study(
                schema_version=SCHEMA_VERSION,
                key=key,
                status="included" if include and not relations else "candidate",
                version_of=main,
                citation=citation,
                found=[find],
            )
            result.added += 1
            result.remarks += [Remark(place, what, key, *relations[what]) for what in relations]
        keys.append(key)


def _merged(record: Study, citation: Citation, find: Find) -> Study:
    """Note the find. A candidate also gains what it lacked; a study's citation is its keepers'."""
    changes: dict[str, object] = {"found": [*record.found, find]}
    if record.status == "candidate":
        gained = {name: value for name, value in citation if not getattr(record.citation, name)}
        changes["citation"] = record.citation.model_copy(update=gained)
    return record.model_copy(update=changes)

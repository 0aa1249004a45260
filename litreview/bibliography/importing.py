"""Importing citations as candidates, with their duplicates and any decisions made elsewhere."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from litreview.bibliography.entries import Entry, Remark
from litreview.bibliography.imported_decisions import take_decisions
from litreview.records import Change, Citation, Study
from litreview.records.base import SCHEMA_VERSION
from litreview.records.draft import Draft
from litreview.records.duplicates import is_preprint
from litreview.records.keys import plain_words
from litreview.records.store import completed, link_event, match_records
from litreview.records.study import Find


@dataclass
class ImportResult:
    """``read`` = ``added`` + ``updated`` + ``duplicates`` + ``rejected``.

    ``decisions`` counts the screening decisions that came with them.
    """

    read: int = 0
    added: int = 0
    updated: int = 0
    duplicates: int = 0
    rejected: int = 0
    decisions: int = 0
    remarks: list[Remark] = field(default_factory=list)
    change: Change | None = None


class Finds:
    """Tells the records of one file that the review has not had from its search before."""

    def __init__(self, draft: Draft, file: Path, search: str | None) -> None:
        self._draft, self._search, self._name = draft, search, search or file.name
        self._repeats: Counter[str] = Counter()
        self._seen: dict[str, list[tuple[str, Find]]] = {}
        for key, record in draft.records.items():
            for find in record.found:
                self._seen.setdefault(find.fingerprint, []).append((key, find))

    def of(self, citation: Citation) -> Find | str:
        """Return a new find, or else the key of the record that this very one already is."""
        content = citation.model_dump_json(exclude_defaults=True, exclude={"keywords"})
        self._repeats[content] += 1
        plain = _digest(f"{content}{self._repeats[content]}")
        # The very same record counts again, as a record of its own, if another search found it.
        again = _digest(f"{plain}{self._search}")
        searches = self._draft.review.settings.searches
        for key, find in (*self._seen.get(again, ()), *self._seen.get(plain, ())):
            if not self._search or find.search == self._search:
                return key
        for key, find in self._seen.get(plain, ()):
            if find.search not in searches:
                self._name_its_search(key, find)
                return key
        return Find(search=self._name, fingerprint=again if plain in self._seen else plain)

    def _name_its_search(self, key: str, find: Find) -> None:
        record, named = self._draft.records[key], find.model_copy(update={"search": self._name})
        found = [named if own == find else own for own in record.found]
        self._draft.records[key] = record.model_copy(update={"found": found})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def add_entries(
    draft: Draft,
    entries: Sequence[Entry],
    file: Path,
    search: str | None,
    *,
    include: bool,
    rater: str | None,
) -> ImportResult:
    """Add a file's entries to a draft. A doubtful pair stays two records."""
    result, finds = ImportResult(read=len(entries)), Finds(draft, file, search)
    fresh: dict[str, tuple[Study, Entry]] = {}
    screened: list[tuple[str, Entry]] = []
    # Records that come back from a screening tool were not found a second time.
    are_returning = search is None and any(entry.decisions for entry in entries)
    # Published versions go first, so that they are the record and preprints the versions of it.
    for entry in sorted(entries, key=lambda own: bool(own.citation and is_preprint(own.citation))):
        if entry.citation is None:
            result.rejected += 1
            result.remarks.append(Remark(entry.place, "rejected", None, None, entry.problem or ""))
        elif are_returning and (key := _key_in_review(draft, entry.key, entry.citation)):
            result.duplicates += 1
            screened.append((key, entry))
        elif isinstance(find := finds.of(entry.citation), str):
            result.duplicates += 1
            screened.append((find, entry))
        else:
            fresh[find.fingerprint] = _new_record(entry, entry.citation, find), entry
    screened += _match(draft, fresh, result, include=include, are_returning=are_returning)
    result.decisions, remarks = take_decisions(draft, screened, rater)
    result.remarks += remarks
    return result


def _key_in_review(draft: Draft, key: str | None, citation: Citation) -> str | None:
    """Return the key that a record was exported with, if the review still has it by that key."""
    record = draft.records.get(key or "")
    is_it = record and plain_words(record.citation.title) == plain_words(citation.title)
    return key if is_it else None


def _new_record(entry: Entry, citation: Citation, find: Find) -> Study:
    """Its key is given once it is known to stay, so that the plainest key goes to no duplicate."""
    return Study(
        schema_version=SCHEMA_VERSION,
        key=find.fingerprint,
        status="candidate",
        citation=citation,
        note=entry.note,
        found=[find],
    )


def _match(
    draft: Draft,
    fresh: dict[str, tuple[Study, Entry]],
    result: ImportResult,
    *,
    include: bool,
    are_returning: bool,
) -> list[tuple[str, Entry]]:
    """Add the fresh records, each linked to any that it is. Returns the entries by record."""
    earlier = list(draft.records.values())
    records = [*earlier, *(record for record, _ in fresh.values())]
    matches = match_records(records, draft.store.links, first_new=len(earlier)) if fresh else []
    copies = {own.identity: other for own, other, match in matches if match.relation == "duplicate"}
    returned = {own for own, other in copies.items() if other.identity not in fresh}
    returned = returned & fresh.keys() if are_returning else set()
    keyed = {record.identity: record for record in earlier}
    for identity in sorted(fresh, key=copies.__contains__):
        if identity not in returned:
            record = fresh[identity][0]
            keyed[identity] = record.model_copy(update={"key": draft.keys.make(record.citation)})
    added = {identity: keyed[identity] for identity in fresh if identity not in returned}
    in_doubt = set()
    for record, other, match in matches:
        if record.identity in returned:
            continue
        record, other = keyed[record.identity], keyed[other.identity]
        place = fresh[record.identity][1].place if record.identity in fresh else record.key
        result.remarks.append(Remark(place, match.relation, record.key, other.key, match.reason))
        in_doubt.add(record.identity)
        if match.relation != "doubtful":
            draft.link(link_event(record, other, match))
    for identity, record in added.items():
        if include and identity not in in_doubt:
            own = [added[copy] for copy in draft.store.links.copies(identity) if copy in added]
            record = completed(record, own).model_copy(update={"status": "included"})
        draft.records[record.key] = record
    n_copies = len(copies.keys() & fresh.keys())
    result.added, result.duplicates = len(fresh) - n_copies, result.duplicates + n_copies
    return [
        (keyed[copies[identity].identity if identity in returned else identity].key, entry)
        for identity, (_, entry) in fresh.items()
    ]

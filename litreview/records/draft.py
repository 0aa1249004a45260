"""Changes to a review: made under its lock, checked together, and written all or not at all."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, cast

from pydantic import BaseModel

from litreview.errors import require_known
from litreview.records.base import SCHEMA_VERSION
from litreview.records.consistency import Identities, study_problems
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.folder import load_review
from litreview.records.json_lines import append_lines
from litreview.records.keys import KeyMaker
from litreview.records.log import Event, event_lines, log_file, next_time
from litreview.records.review import Review
from litreview.records.same_paper import recorded_twice
from litreview.records.store import Store
from litreview.records.study import Study
from litreview.records.transaction import commit, locked
from litreview.records.writing import Edit, contents_of
from litreview.records.yaml_file import YamlFile, without_collection


@dataclass(frozen=True)
class Change:
    """A review before and after an edit, and the keys of the records that the edit touched."""

    before: Review
    after: Review
    keys: list[str]


@dataclass
class Draft:
    """The records as they will be stored. Nothing is written until ``save``.

    Its decisions take effect in its ``store`` at once, so it needs a review of its own.
    """

    review: Review
    faults: list[Fault] = field(default_factory=list)
    edit: Edit = field(default_factory=Edit)
    #: The keys of the records that were decided on or merged.
    decided: dict[str, None] = field(default_factory=dict)

    @property
    def store(self) -> Store:
        """The records as they are stored now."""
        return self.review.store

    @property
    def records(self) -> ChainMap[str, Study]:
        """Every record by key. Assign to it to add or replace one."""
        return ChainMap(self.edit.records, cast(dict[str, Study], self.store))

    def get(self, key: str) -> Study:
        """Return a record, or say what its key may have been."""
        if key not in self.records:
            require_known("key", key, self.records)
        return self.records[key]

    def validate(self, file: YamlFile) -> Study | None:
        """Check a record's data, keeping any faults. One without a key is given a new one."""
        has_key = not isinstance(file.data, dict) or "key" in file.data
        if isinstance(file.data, dict):
            file.data = {"schema_version": SCHEMA_VERSION, "key": "unnamed"} | file.data
        record = file.validate(Study, self.review.names)
        if record and not has_key:
            record = record.model_copy(update={"key": self.keys.make(record.citation)})
        for problem in study_problems(record, self.review.settings) if record else ():
            file.report(*problem)
        self.faults += file.faults
        return record

    def put(self, data: Mapping[str, Any], origin: str) -> None:
        """Add or replace a record, given as the data of its file."""
        if record := self.validate(YamlFile(origin, dict(data))):
            self.records[record.key] = record

    def log(self, record: Study, **fields: Any) -> None:
        """Add someone's decision on a record to the log, given its ``Event``'s other fields."""
        time = next_time(self.edit.events or self.store.events)
        event = Event(key=record.key, record=record.identity, time=time, **fields)
        self.edit.events.append(event)
        self.decided[record.key] = None
        if event.stage:
            self.store.decisions.add(event)
        else:
            self.store.links.add(event)

    def link(self, match: Event) -> None:
        """Join a new record to the one that an import has found it to be."""
        self.edit.matches.append(match)
        self.store.links.add(match)

    def rewrite(self, path: Path, old: BaseModel, new: BaseModel) -> None:
        """Change a YAML file that is no record."""
        self.edit.documents[path] = old, new

    @cached_property
    def keys(self) -> KeyMaker:
        """The source of new keys."""
        return KeyMaker([*self.records, *self.store.candidates.taken])

    def save(self, *, dry_run: bool = False) -> Change:
        """Write every change, or none if there is any fault."""
        before, must_reread = self.review, bool(self.edit.documents or self.edit.old_keys)
        keys = list(dict.fromkeys([*self.edit.changed(self.store), *self.decided]))
        has_links = any(event.other for event in self.edit.events)
        contents, store = self.write(dry_run=dry_run), self.store
        if must_reread and not dry_run:
            return Change(before, load_review(before.root, all_recorded=False), keys)
        names = {**before.names, "study": store.filed}
        # The store has taken in mere decisions already, and reading many candidates is slow.
        if contents or has_links:
            store = replace(store, names=names, unwritten=contents if dry_run else {})
        after = replace(before, studies=store.studies(), names=names, store=store)
        return Change(before, after, keys)

    def write(self, *, dry_run: bool = False) -> dict[Path, bytes | None]:
        """Do ``save`` without reading the result, and return the files' new content.

        After mere decisions the draft can be used again.
        """
        edit, store, changed = self.edit, self.store, self.edit.changed(self.store)
        self._check_identities(changed)
        self._check_counted_once(changed)
        if self.faults:
            raise InvalidRecords(self.faults)
        contents = contents_of(edit, store)
        if not dry_run:
            commit(store.root, contents)
            by_screener = sorted(edit.events, key=lambda event: event.by or "")
            for screener, events in groupby(by_screener, key=lambda event: event.by or ""):
                append_lines(store.root / log_file(screener), event_lines(events))
        store.events += edit.events
        self.edit, self.decided = Edit(), {}
        return contents

    def _included_after(self, changed: Mapping[str, Study]) -> list[Study]:
        """List the studies that will count, those that this edit changes last."""
        replaced = {self.edit.old_keys.get(key, key) for key in changed}
        studies = self.review.studies
        # A draft that is used again has filed studies since its review was read.
        known = studies | {key: own for key, own in self.store.filed.items() if key not in studies}
        counted = [own for key, own in known.items() if key not in replaced and own.counts]
        counted = [own for own in counted if own.identity not in self.store.links.joined]
        counted = [own for own in counted if self.store.standing(own.key).status == "included"]
        return counted + [record for record in changed.values() if record.counts]

    def _check_identities(self, changed: Mapping[str, Study]) -> None:
        new = [key for key in changed if key not in self.store]
        taken = {key.casefold(): key for key in self.store} if new else {}
        for key in new:
            if (owner := taken.setdefault(key.casefold(), key)) != key:
                message = f"the key '{key}' is already that of '{owner}'. Choose another key."
                self.faults.append(Fault(key, 0, message))
        identities = Identities()
        for record in self._included_after(changed) if changed and not self.faults else ():
            problems = list(identities.claim(record))
            if record.key in changed:
                self.faults += [Fault(record.key, 0, message) for _, message in problems]

    def _check_counted_once(self, changed: Mapping[str, Study]) -> None:
        """Refuse a newly included study that is already counted under another key."""
        before = {key: self.review.studies.get(self.edit.old_keys.get(key, key)) for key in changed}
        entering = {
            key for key, old in before.items() if changed[key].counts and not (old and old.counts)
        }
        if not entering or self.faults:
            return
        ordered = sorted(self._included_after(changed), key=lambda record: record.key in entering)
        for new, other in recorded_twice(ordered):
            is_told_apart = self.store.links.are_apart(new.identity, other.identity)
            if new.key in entering and not is_told_apart:
                message = (
                    f"this paper is already recorded as '{other.key}', and would count twice. If "
                    f"they are two studies, say so with --differs-from {other.key}, or in a file "
                    "or sheet with 'differs_from'."
                )
                self.faults.append(Fault(new.key, 0, message))


@contextmanager
def editing(review: Review) -> Iterator[Draft]:
    """Lock a review and read it afresh, so that no one else's edit is overwritten."""
    with locked(review.root), without_collection():
        yield Draft(load_review(review.root, all_recorded=False))

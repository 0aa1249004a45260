"""Changes to a review: made under its lock, checked together, and written all or not at all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from litreview.errors import require_known
from litreview.records.base import SCHEMA_VERSION
from litreview.records.candidates import CANDIDATES_FILE, as_lines
from litreview.records.consistency import Identities, study_problems
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.folder import load_review
from litreview.records.keys import KeyMaker
from litreview.records.review import Review
from litreview.records.rewriting import rewrite
from litreview.records.same_paper import recorded_twice
from litreview.records.study import Study
from litreview.records.transaction import commit, locked
from litreview.records.yaml_file import MOST_BYTES, YamlFile, to_yaml

_SCHEMA_LINE = "# yaml-language-server: $schema=../schemas/study.json\n"


@dataclass(frozen=True)
class Change:
    """A review before and after an edit, and the keys of the records that the edit touched."""

    before: Review
    after: Review
    keys: list[str]


@dataclass
class Draft:
    """The records as they will be. Nothing is written until ``save``."""

    review: Review
    records: dict[str, Study]
    faults: list[Fault] = field(default_factory=list)
    #: Each renamed record's key before the edit.
    old_keys: dict[str, str] = field(default_factory=dict)
    other_files: dict[Path, tuple[BaseModel, BaseModel]] = field(default_factory=dict)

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

    @cached_property
    def keys(self) -> KeyMaker:
        """The source of new keys."""
        return KeyMaker(self.records)

    def save(self, *, dry_run: bool = False) -> Change:
        """Write every change, or none if there is any fault."""
        before = self.review
        changed = [key for key, record in self.records.items() if record != before.records.get(key)]
        self._check_identities(set(changed))
        self._check_counted_once(changed)
        if self.faults:
            raise InvalidRecords(self.faults)
        studies = {
            key: record
            for key, record in self.records.items()
            if record.status == "included" or self.old_keys.get(key, key) in before.studies
        }
        names = {**before.names, "study": studies}
        contents: dict[Path, bytes | None] = {
            _file(key): None for key in before.studies.keys() - studies.keys()
        }
        for key in studies.keys() & changed:
            old = before.studies.get(self.old_keys.get(key, key))
            if old is None:
                contents[_file(key)] = (_SCHEMA_LINE + to_yaml(studies[key])).encode()
            else:
                contents[_file(key)] = self._rewritten(_file(old.key), old, studies[key], names)
            if len(contents[_file(key)] or b"") > MOST_BYTES:
                raise InvalidRecords(
                    [Fault(key, 0, f"the record would exceed {MOST_BYTES:,} bytes.")]
                )
        for path, (old_document, new_document) in self.other_files.items():
            contents[path] = self._rewritten(path, old_document, new_document, names)
        if any(key not in before.studies for key in changed):
            lines = as_lines(record for key, record in self.records.items() if key not in studies)
            contents[CANDIDATES_FILE] = lines.encode() or None
        if not dry_run:
            commit(before.root, contents)
        after = (
            load_review(before.root, all_recorded=False)
            if self.other_files
            else replace(before, studies=studies, names=names)
        )
        return Change(before, after, changed)

    def _rewritten(self, path: Path, old: BaseModel, new: BaseModel, names: Any) -> bytes:
        return rewrite((self.review.root / path).read_bytes(), old, new, names, path.as_posix())

    def _check_identities(self, changed: set[str]) -> None:
        identities = Identities()
        for key in sorted(self.records, key=changed.__contains__):
            problems = list(identities.claim(self.records[key]))
            self.faults += [Fault(key, 0, message) for _, message in problems if key in changed]

    def _check_counted_once(self, changed: list[str]) -> None:
        """Refuse a newly included study that is already counted under another key."""
        before = self.review.records
        earlier = {key: before.get(self.old_keys.get(key, key)) for key in changed}
        entering = {
            key
            for key, old in earlier.items()
            if self.records[key].counts and not (old and old.counts)
        }
        if not entering or self.faults:
            return
        ordered = sorted(self.records.values(), key=lambda record: record.key in entering)
        for new, other in recorded_twice(ordered):
            if new.key in entering:
                message = (
                    f"this paper is already recorded as '{other.key}', and would count twice. If "
                    f"they are two studies, say so with --differs-from {other.key}, or in a file "
                    "or sheet with 'differs_from'."
                )
                self.faults.append(Fault(new.key, 0, message))


def _file(key: str) -> Path:
    return Path("studies", f"{key}.yaml")


@contextmanager
def editing(review: Review) -> Iterator[Draft]:
    """Lock a review and read it afresh, so that no one else's edit is overwritten."""
    with locked(review.root):
        current = load_review(review.root, all_recorded=False)
        yield Draft(current, dict(current.records))

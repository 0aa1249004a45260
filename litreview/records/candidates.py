"""Imported records: a file for each import, so that two people's imports merge in git.

A record keeps its line for good. Once it has a file of its own in studies/, that one counts.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from litreview.records.base import Names
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.json_lines import lines_of, objects_in
from litreview.records.study import Find, Study
from litreview.records.yaml_file import YamlFile

CANDIDATES_FOLDER = Path("studies/candidates")
#: Where the first release kept all of them. It is read as one more import.
SINGLE_FILE = Path("studies/candidates.jsonl")


@dataclass(slots=True)
class _Line:
    file: Path
    number: int
    data: dict[str, Any]
    record: Study | None = None


class Candidates(Mapping[str, Study]):
    """The records without a file of their own, by key. Each is checked when it is first used.

    ``unwritten`` gives files' content in place of the disk's.
    """

    def __init__(
        self,
        root: Path,
        names: Names,
        filed: Mapping[str, Study],
        unwritten: Mapping[Path, bytes | None],
    ) -> None:
        self._names, self._lines = names, dict[str, _Line]()
        #: Each candidate's key by its ``identity``, and the study that any is a report of.
        self.keys_by_identity: dict[str, str] = {}
        self.versions: dict[str, str] = {}
        #: Every key that is or was in use, without capitals.
        self.taken = {key.casefold() for key in filed}
        #: The lines of each record that now has a file.
        self._filed: dict[str, list[_Line]] = {study.identity: [] for study in filed.values()}
        on_disk = [root / SINGLE_FILE, *(root / CANDIDATES_FOLDER).glob("[!.]*.jsonl")]
        paths = {path.relative_to(root) for path in on_disk if path.is_file()}
        paths |= {path for path in unwritten if CANDIDATES_FOLDER in path.parents}
        self._texts: dict[Path, list[str]] = {}
        for path in sorted(paths, key=lambda path: (path != SINGLE_FILE, path.name)):
            content = unwritten[path] if path in unwritten else (root / path).read_bytes()
            self._texts[path] = lines_of(content or b"", path.as_posix())
            for number, data in objects_in(self._texts[path], path.as_posix()):
                self._add(_Line(path, number, data))

    def __getitem__(self, key: str) -> Study:
        line = self._lines[key]
        line.record = line.record or self._checked(line)
        return line.record

    def __contains__(self, key: object) -> bool:
        return key in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    @property
    def files(self) -> list[Path]:
        """The imports' files, the earliest first."""
        return list(self._texts)

    def file_of(self, key: str) -> Path:
        """Return the file that holds a candidate."""
        return self._lines[key].file

    def was_undecided(self, identity: str) -> bool:
        """Tell whether a record that has a file was imported as a mere candidate."""
        return any(line.data.get("status") == "candidate" for line in self._filed.get(identity, ()))

    def former_finds(self, identity: str) -> list[Find]:
        """Return the finds in the lines of a record that has a file."""
        finds: list[Find] = []
        for line in self._filed.get(identity, ()):
            for data in line.data.get("found", ()):
                find = YamlFile(line.file.as_posix(), data).validate(Find)
                finds += [find] if find and find not in finds else []
        return finds

    def faults(self) -> Iterator[Fault]:
        """Check every candidate."""
        for key in self:
            try:
                self[key]
            except InvalidRecords as invalid:
                yield from invalid.faults

    def replaced(self, records: Mapping[str, Study | None]) -> dict[Path, bytes]:
        """Put other records, or none, in the lines of some keys. Returns the files' new content."""
        for key, record in records.items():
            line = self._lines[key]
            self._texts[line.file][line.number - 1] = as_lines([record]).strip() if record else ""
            line.record = record or line.record
        changed = {self._lines[key].file for key in records}
        return {path: "\n".join(self._texts[path]).encode() for path in changed}

    def new_file(self, records: Sequence[Study]) -> tuple[Path, bytes]:
        """Name and write an import. The same import on two branches gives the same file."""
        content, finds = as_lines(records).encode(), records[0].found
        source = re.sub(r"[^a-z0-9]+", "-", finds[0].search.lower()).strip("-") if finds else ""
        stem = f"{len(self._texts) + 1:03}-{source[:40] or 'added'}"
        digest = hashlib.sha256(content).hexdigest()[:8]
        return CANDIDATES_FOLDER / f"{stem}-{digest}.jsonl", content

    def _add(self, line: _Line) -> None:
        key, identity = self._key_and_identity(line)
        if identity in self._filed:
            # If its study is renamed, the key must not pass to a record that had to do without it.
            self.taken.add(key.casefold())
            self._filed[identity].append(line)
            return
        if same := self.keys_by_identity.get(identity):
            self._join(self._lines[same], line)
            return
        if key.casefold() in self.taken:  # Two branches gave one key to different records.
            key = line.data["key"] = f"{key}-{identity[:6]}"
        self.taken.add(key.casefold())
        self._lines[key], self.keys_by_identity[identity] = line, key
        if line.data.get("version_of"):
            self.versions[key] = self[key].version_of or ""

    def _key_and_identity(self, line: _Line) -> tuple[str, str]:
        match line.data:
            case {"key": str(key), "found": [{"fingerprint": str(identity)}, *_]}:
                return key, identity
        line.record = self._checked(line)
        return line.record.key, line.record.identity

    def _join(self, first: _Line, second: _Line) -> None:
        """Keep one record where two branches imported the very same, with both of its searches."""
        kept, other = self._checked(first), self._checked(second)
        if not other.found:
            message = f"the key '{other.key}' is that of another record. Change one."
            raise InvalidRecords([Fault(second.file.as_posix(), second.number, message)])
        further = [find.model_dump() for find in other.found if find not in kept.found]
        first.data["found"], first.record = first.data["found"] + further, None

    def _checked(self, line: _Line) -> Study:
        file = YamlFile(line.file.as_posix(), line.data, {(): line.number})
        record = file.validate(Study, self._names)
        if record and record.status == "included":
            file.report((), "an included study needs its own file. Use 'litreview screen'.")
        if record is None or file.faults:
            raise InvalidRecords(file.faults)
        return record


def as_lines(candidates: Iterable[Study]) -> str:
    """Write candidates in the files' format. Git merges edits only to lines that do not touch."""
    return "\n".join(f"{record.model_dump_json(exclude_defaults=True)}\n" for record in candidates)

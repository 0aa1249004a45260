"""The files that an edit of the records comes to."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from litreview.records.faults import Fault, InvalidRecords
from litreview.records.log import GIT_ATTRIBUTES, Event, event_lines, matches_file
from litreview.records.rater_files import RaterFile, divided, rater_file
from litreview.records.rewriting import rewrite
from litreview.records.store import Store, study_file
from litreview.records.study import Study
from litreview.records.yaml_file import MOST_BYTES, to_yaml

_SCHEMA_LINE = "# yaml-language-server: $schema=../schemas/study.json\n"

Contents = dict[Path, bytes | None]


@dataclass
class Edit:
    """What is to change in a review."""

    records: dict[str, Study] = field(default_factory=dict)
    #: Each renamed record's key before the edit.
    old_keys: dict[str, str] = field(default_factory=dict)
    #: People's decisions, and the matches of the records that the edit adds.
    events: list[Event] = field(default_factory=list)
    matches: list[Event] = field(default_factory=list)
    #: Other YAML files, each with its content before and after.
    documents: dict[Path, tuple[BaseModel, BaseModel]] = field(default_factory=dict)
    #: Any other files' new content.
    files: Contents = field(default_factory=dict)

    def changed(self, store: Store) -> dict[str, Study]:
        """Return the records that differ from the stored ones."""
        return {key: record for key, record in self.records.items() if record != store.get(key)}


def contents_of(edit: Edit, store: Store) -> Contents:
    """Return each file's new content, or None to delete it. The ``store`` takes on the changes."""
    contents, lines, added = dict(edit.files), dict[str, Study | None](), []
    contents |= dict.fromkeys(store.misplaced.values())
    contents |= {path: (store.root / now).read_bytes() for path, now in store.misplaced.items()}
    matches = [*store.unsaved_matches, *edit.matches]
    for key, record in edit.changed(store).items():
        old_key = edit.old_keys.get(key, key)
        own = store.own(old_key) if old_key in store else None
        if own:
            record = _without_further_raters(record, own, store, contents)
        if record == own:
            continue
        if own and old_key not in store.filed and store.standing(old_key).status == "included":
            record = store.for_its_own_file(record)  # Its screeners agreed on different branches.
        if old_key in store.filed or record.status == "included":
            if own and not own.found and old_key not in store.filed:
                lines[old_key] = None  # Only its key would tie that line to the file.
            _write_study(record, old_key, store, contents)
        elif own:
            lines[old_key] = record
        else:
            added.append(record)
    contents |= store.candidates.replaced(lines)
    imports = store.candidates.files
    if added:
        path, contents[path] = store.candidates.new_file(added)
        imports.append(path)
    marker = matches_file(imports)
    if added or matches or store.has_unmatched_imports:
        earlier = (store.root / marker).read_bytes() if (store.root / marker).exists() else b""
        contents[marker] = earlier + event_lines(matches).encode()
        store.events[:0], store.unsaved_matches = matches, []
    if edit.events and not (store.root / GIT_ATTRIBUTES[0]).exists():
        contents[GIT_ATTRIBUTES[0]] = GIT_ATTRIBUTES[1]
    for path, (old, new) in edit.documents.items():
        contents[path] = _rewritten(store, path, old, new)
    store.misplaced = {}
    return contents


def _without_further_raters(record: Study, own: Study, store: Store, contents: Contents) -> Study:
    before = store.rater_files.pop(own.key, {})
    record, files = divided(record, own, before, list(store.settings.raters))
    contents |= {rater_file(rater, own.key): None for rater in before}
    for rater, file in files.items():
        old: RaterFile | None = before.get(rater)
        contents[rater_file(rater, record.key)] = (
            _rewritten(store, rater_file(rater, own.key), old, file)
            if old
            else to_yaml(file).encode()
        )
    store.rater_files[record.key] = files
    return record


def _write_study(record: Study, old_key: str, store: Store, contents: Contents) -> None:
    old = store.filed.pop(old_key, None)
    store.filed[record.key] = record
    if old:
        contents[study_file(old_key)] = None
        content = _rewritten(store, study_file(old_key), old, record)
    else:
        content = (_SCHEMA_LINE + to_yaml(record)).encode()
    if len(content) > MOST_BYTES:
        message = f"the record would exceed {MOST_BYTES:,} bytes."
        raise InvalidRecords([Fault(record.key, 0, message)])
    contents[study_file(record.key)] = content


def _rewritten(store: Store, path: Path, old: BaseModel, new: BaseModel) -> bytes:
    content = (store.root / store.misplaced.get(path, path)).read_bytes()
    names = {**store.names, "study": store.filed}
    return content if old == new else rewrite(content, old, new, names, path.as_posix())

"""The log of screening: each person's decisions in a file of their own, which only ever grows."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, Self

from pydantic import AwareDatetime, model_validator

from litreview.records.base import Record, Text
from litreview.records.faults import InvalidRecords
from litreview.records.json_lines import lines_of, objects_in
from litreview.records.keys import plain_words
from litreview.records.study import Stage
from litreview.records.yaml_file import YamlFile

LOG_FOLDER = Path("studies/screening")
MATCHES_FOLDER = LOG_FOLDER / "matches"
#: If one person decides on two branches, git keeps the lines of both, and their times order them.
GIT_ATTRIBUTES = LOG_FOLDER / ".gitattributes", b"*.jsonl merge=union\n"
Decision = Literal["include", "exclude", "undo"]
Relation = Literal["duplicate", "version", "distinct"]


class Event(Record):
    """One decision on a ``record``, or on how it relates to an ``other``. Both are identities.

    ``key`` is only for people who read the file. A match that an import found is ``by`` no one.
    """

    key: Text
    action: Decision | Relation
    stage: Stage | None = None
    reason: Text | None = None
    #: Whether it settles the stage, whatever the screeners decided.
    resolves: bool = False
    #: Whether the record was shown likeliest first, which the rule for stopping depends on.
    ranked: bool = False
    by: Text | None = None
    time: AwareDatetime | None = None
    record: Text
    other: Text | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        is_decision = self.action in ("include", "exclude", "undo")
        for name in ("stage", "by", "time") if is_decision else ("other",):
            if getattr(self, name) is None:
                raise ValueError(f"'{name}' is missing. Restore this line or remove it.")
        return self


def read_log(root: Path) -> list[Event]:
    """Return the imports' matches, and then everyone's decisions in the order of their times."""
    events, faults = [], []
    for folder in (MATCHES_FOLDER, LOG_FOLDER):
        for path in sorted((root / folder).glob("[!.]*.jsonl")):
            name = path.relative_to(root).as_posix()
            for number, data in objects_in(lines_of(path.read_bytes(), name), name):
                file = YamlFile(name, data, {(): number})
                events.append(file.validate(Event))
                faults += file.faults
    if faults:
        raise InvalidRecords(faults)
    earliest = datetime.min.replace(tzinfo=UTC)
    return sorted(filter(None, events), key=lambda event: event.time or earliest)


def next_time(events: Sequence[Event]) -> datetime:
    """Return the time now, or just after the last event's if someone's clock is ahead."""
    now, last = datetime.now(UTC), events[-1].time if events else None
    return max(now, last + timedelta(microseconds=1)) if last else now


def log_file(screener: str) -> Path:
    """Return the file of one person's decisions."""
    return LOG_FOLDER / f"{'-'.join(plain_words(screener))[:60] or 'screener'}-log.jsonl"


def matches_file(imports: Sequence[Path]) -> Path:
    """Return the file that exists once these imports have all been compared with one another."""
    digest = hashlib.sha256(" ".join(sorted(path.name for path in imports)).encode()).hexdigest()
    return MATCHES_FOLDER / f"{len(imports):03}-{digest[:8]}.jsonl"


def event_lines(events: Iterable[Event]) -> str:
    """Write events in the log's format."""
    return "".join(f"{event.model_dump_json(exclude_defaults=True)}\n" for event in events)

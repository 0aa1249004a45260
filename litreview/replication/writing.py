"""A result as the files that hold it, and putting those in a folder."""

import gzip
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from litreview.experiments.engine import engine_version
from litreview.experiments.replications import parse_result
from litreview.experiments.result import (
    MAPS_FOLDER,
    RESULT_FILE,
    RESULT_VERSION,
    SCORES_FILE,
    SUMMARY_FILE,
    Result,
    ResultRecord,
)
from litreview.experiments.scores import Scores, compressed, summary_csv
from litreview.experiments.spec import Spec
from litreview.experiments.status import settings
from litreview.files import text_digest, write_all
from litreview.records.yaml_file import read_yaml


@dataclass(frozen=True)
class Outputs:
    """A result's record, and the content of its other files by their paths."""

    record: ResultRecord
    files: dict[str, bytes]

    @classmethod
    def of(
        cls, written: Spec, scores: Scores, maps: Mapping[str, bytes], **fields: Any
    ) -> "Outputs":
        """Join scores to a record's ``fields``. ``written`` is the spec before any controls."""
        tables = {
            SUMMARY_FILE: summary_csv(scores.summary()),
            SCORES_FILE: compressed(scores.to_csv()),
        }
        record = ResultRecord(
            schema_version=RESULT_VERSION,
            spec=written.with_controls(),
            chosen=list(settings(written, written_only=True)),
            engine=engine_version(),
            maps=list(maps),
            files={name: text_digest(content) for name, content in tables.items()},
            **fields,
        )
        return cls(record, {f"{MAPS_FOLDER}/{name}": own for name, own in maps.items()} | tables)

    def result(self, scales: Mapping[str, str]) -> Result:
        """Return the result, just as it will be read from its files."""
        read = partial(_unpacked, self.files[SCORES_FILE])
        return Result.of(self.record, read, self.record.spec, scales)

    def write(self, folder: Path) -> None:
        """Write all of the files or none, and remove an earlier run's other maps."""
        earlier = record_in(folder, self.record.spec)
        files = self.files | {RESULT_FILE: self.record.to_yaml().encode()}
        write_all({folder / name: content for name, content in files.items()})
        for name in set(earlier.maps if earlier else ()) - set(self.record.maps):
            (folder / MAPS_FOLDER / name).unlink(missing_ok=True)


def record_in(folder: Path, spec: Spec) -> ResultRecord | None:
    """Return the result that a folder holds, if one can be read."""
    return parse_result(read_yaml(folder / RESULT_FILE), spec, folder)


def _unpacked(scores: bytes, name: str) -> bytes:
    return gzip.decompress(scores)

"""All that a review knows of the folders under replications/.

What a spec is, and what it finds, is another room's business. That room is named here as an entry
point would be, and is imported only for a review that has such folders.
"""

import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from pydantic import BaseModel

from litreview.records.effect import Effect
from litreview.records.faults import Fault

FOLDER, SPEC_FILE = "replications", "spec.yaml"
_READER = "litreview.experiments.replications:read_replications"
_SCHEMA = "litreview.experiments.spec:Spec"


class Attachment(Protocol):
    """A folder with a spec. It may hold effects that count as reported by one of the studies."""

    @property
    def folder(self) -> Path: ...

    @property
    def spec(self) -> BaseModel:
        """The content of its spec.yaml, whose field ``study`` follows a study that is renamed."""

    @property
    def study(self) -> str | None: ...

    def reported_effects(self) -> list[Effect]: ...

    def faults(self) -> Iterator[Fault]:
        """Find the faults that take too long to look for on every load."""


def attachment_reader() -> Any:
    """Return the function that reads such folders."""
    return pkgutil.resolve_name(_READER)


def attachment_schema() -> Any:
    """Return the schema of their spec.yaml."""
    return pkgutil.resolve_name(_SCHEMA)

"""The schema of result.yaml, which a run writes, and a result with its scores."""

import hashlib
import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Final, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from litreview.experiments.contrast import ContrastSpec
from litreview.experiments.spec import Spec
from litreview.records.base import ID_PATTERN, Document, Id, Record, Text
from litreview.records.effect import Effect, Estimate, ScoreProtocol
from litreview.records.yaml_file import parse_yaml, to_yaml

if TYPE_CHECKING:
    import pandas as pd

    from litreview.experiments.effects import Derived
    from litreview.experiments.paired import Paired
    from litreview.experiments.scores import Scores

RESULT_FILE = "result.yaml"
SUMMARY_FILE: Final = "scores.csv"
SCORES_FILE: Final = "replicates.csv.gz"
MAPS_FOLDER = "maps"
RESULT_VERSION = 2
_HEADER = "# Written by `litreview replicate`. Any edit breaks the checksum at its end.\n"


class RerunEffect(Effect):
    """An effect taken on scores. With ``below_baseline``, confounds beat all of its models."""

    of: Text
    variant: Id
    region: Text | None = None
    below_baseline: bool = False
    #: A slope's family, and how that slope changes over each tenfold parameters.
    family: Id | None = None
    change_with_size: Estimate | None = None


class DataUsed(Record):
    """The data behind a result. ``checksums`` are the SHA-256 of built-in files."""

    citation: Text
    description: Text
    rows: NonNegativeInt = 0
    targets: NonNegativeInt = 0
    targets_set_aside: NonNegativeInt = 0
    checksums: dict[Text, Text] = {}
    #: Such a result is reported apart and enters no synthesis.
    behavioural: bool = False


class ModelUsed(Record):
    """A model behind a result. ``revision`` is a hub commit or a digest of a folder's files."""

    model: Text
    revision: Text
    parameters: NonNegativeInt
    layers: NonNegativeInt
    width: NonNegativeInt
    perplexity: float | None = None


class StandardUsed(Record):
    """The standard protocol behind a result. ``own_data`` is a digest of a user's own files."""

    version: PositiveInt
    own_data: Text | None = None


class Scoring(Record):
    """What the scores of one variant mean."""

    protocol: ScoreProtocol | None = None
    replicates_over: Text | None = None
    #: 1 if more is better, -1 if less is, and 0 if there is no best layer.
    direction: Annotated[int, Field(ge=-1, le=1)] = 1
    #: Where a contrast that names no region is taken. In a table, that is in all its rows.
    first_region: Text | None = None


class ResultRecord(Document):
    """What a run was, and all that is needed to run it again. Its scores are in files beside it.

    ``spec`` has every default filled in and its controls added. ``chosen`` lists the settings in
    it that were written and not defaults, and ``inputs`` the SHA-256 of the user's own files.
    """

    version: ClassVar[int] = RESULT_VERSION

    spec: Spec
    chosen: list[Text] = []
    engine: PositiveInt
    complete: bool = True
    failures: dict[Text, Text] = {}
    warnings: list[Text] = []
    data: DataUsed
    inputs: dict[Text, Text] = {}
    models: dict[Id, ModelUsed] = {}
    #: What each confound baseline was made of.
    confounds: dict[Id, list[Text]] = {}
    scoring: dict[Id, Scoring] = {}
    #: Only in a result of `litreview score`.
    standard: StandardUsed | None = None
    versions: dict[Text, Text]
    device: Text = "cpu"
    #: The NIfTI files in maps/.
    maps: list[Annotated[str, Field(pattern=ID_PATTERN)]] = []
    #: The checksums of the files of scores.
    files: dict[Literal["scores.csv", "replicates.csv.gz"], Text] = {}
    #: Only in a result from before scores were kept, whose effects cannot be derived again.
    stored_effects: list[RerunEffect] | None = None
    #: True for such a result of a table, if its spec was another one, which it did not record.
    spec_is_unknown: bool = False

    @property
    def is_evidence(self) -> bool:
        """Whether its effects may enter a synthesis as a rerun's."""
        return self.spec.purpose == "evidence" and not (self.data.behavioural or self.spec.table)

    def to_yaml(self) -> str:
        """Write result.yaml. A run's spec is written whole, so that no later default changes it."""
        content = self.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
        content["spec"] = self.spec.model_dump(
            mode="json", exclude_none=True, exclude_unset=bool(self.spec.table), context="file"
        )
        text = _HEADER + to_yaml(content)
        return f"{text}checksum: {checksum_of(parse_yaml(text.encode(), RESULT_FILE).data)}\n"


class Result(ResultRecord):
    """A result with its scores. Those are read, and its effects derived, when first asked for."""

    #: The spec whose contrasts are taken, and the scale of each of the review's estimands.
    _asked: Spec
    _scales: Mapping[str, str]
    _read: Callable[[str], bytes]

    @classmethod
    def of(
        cls,
        record: ResultRecord,
        read: Callable[[str], bytes],
        asked: Spec,
        scales: Mapping[str, str],
    ) -> "Result":
        """Join a record to its files, whose content ``read`` gives by name."""
        result = cls.model_construct(**dict(record))
        result._asked, result._scales, result._read = asked, scales, read
        return result

    def __eq__(self, other: object) -> bool:
        """Its record has the checksums of its scores, so it does not matter where those are."""
        return isinstance(other, Result) and (self.model_dump(), self.effects) == (
            other.model_dump(),
            other.effects,
        )

    @cached_property
    def scores(self) -> "Scores | None":
        """The scores by participant and replicate, unless it is from before they were kept."""
        from litreview.experiments.scores import Scores  # It brings pandas.

        return Scores.from_csv(self._read(SCORES_FILE)) if SCORES_FILE in self.files else None

    @cached_property
    def summary(self) -> "pd.DataFrame | None":
        """Each score over its participants, with its interval: the table of scores.csv."""
        from litreview.experiments.scores import read_summary

        if self.scores is not None:
            return self.scores.summary()
        return read_summary(self._read(SUMMARY_FILE)) if SUMMARY_FILE in self.files else None

    @property
    def contrasts(self) -> list[ContrastSpec]:
        """The contrasts that its effects are of: unless it is stale, those now in its spec.yaml."""
        return self._asked.contrasts

    def modality_of(self, sources: Collection[str]) -> str:
        """Name what some sources were given. Of features from files, only their spec can say."""
        return self.spec.modality_of(sources) or self._asked.modality or ""

    @property
    def effects(self) -> list[RerunEffect]:
        """Its effects, each on the scale of its estimand."""
        return self._derived.effects

    @property
    def effect_replicates(self) -> "list[Paired | None]":
        """The replicates behind each of its effects, where it has kept them."""
        return self._derived.replicates

    @property
    def skipped(self) -> list[str]:
        """Why any contrast gave no effect."""
        return [sentence for _, sentence in self._derived.skipped]

    @property
    def skipped_since(self) -> list[str]:
        """The same, of the contrasts that have been added or changed since the run."""
        if self.contrasts == self.spec.contrasts:  # Then nothing need be derived.
            return []
        skipped = self._derived.skipped
        return [sentence for contrast, sentence in skipped if contrast not in self.spec.contrasts]

    @cached_property
    def _derived(self) -> "Derived":
        from litreview.experiments.effects import Derived, derive_effects, on_its_scale

        stored = self.stored_effects or []
        found = Derived(stored, [None] * len(stored), [])
        if self.scores is not None:
            found = derive_effects(self, self.scores, self._asked)
        return replace(found, effects=[on_its_scale(own, self._scales) for own in found.effects])


def checksum_of(content: Any) -> str:
    """Hash the values in a YAML file, whatever its layout and line ends."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

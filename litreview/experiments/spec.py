"""The schema of a replication's spec.yaml: where its scores come from, and its contrasts."""

import hashlib
import json
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    SerializationInfo,
    ValidationInfo,
    model_serializer,
    model_validator,
)

from litreview.experiments.contrast import ContrastSpec
from litreview.experiments.kind import Kind
from litreview.experiments.kinds import (
    BASELINE,
    DEFAULT_MEASURE,
    SOURCES,
    TWIN,
    AnyContrast,
    AnyMeasure,
    AnySource,
    default_measure,
)
from litreview.experiments.measure import MeasureSpec
from litreview.experiments.own_data import OwnData
from litreview.experiments.prediction import Prediction
from litreview.experiments.protocol import UNSET, Protocol, is_stored
from litreview.experiments.source import ModelSpec
from litreview.experiments.spec_checks import check_spec
from litreview.experiments.table import TableSpec
from litreview.records.base import Distinct, Document, Id, Text, other_than
from litreview.records.effect import Caveat

#: The variant name of a spec's own protocol.
PRIMARY = "primary"
_RESERVED_SOURCE = "ceiling"
Purpose = Literal["evidence", "confirmation", "exploration", "check", "leak_demonstration"]


class Spec(Document):
    """One experiment: a ``dataset`` x ``features`` x a ``measure``, or else a ``table`` of scores.

    Only a run whose ``purpose`` is evidence is pooled. A confirmation is judged by its
    ``predictions``. A table's effects count as reported by its ``study``, from the place that
    ``source`` names.
    """

    title: Text
    note: Text | None = None
    purpose: Purpose = "evidence"
    dataset: Id = ""
    #: The user's own files. ``dataset`` is then only their name.
    data: OwnData | None = None
    regions: Distinct[Text] = []
    features: dict[Annotated[Id, other_than(_RESERVED_SOURCE)], AnySource] = {}
    controls: bool = True
    measure: AnyMeasure = Field(default_factory=default_measure)
    protocol: Protocol = Field(default_factory=Protocol)
    variants: dict[Annotated[Id, other_than(PRIMARY)], Protocol] = {}
    study: Id | None = None
    table: TableSpec | None = None
    source: Text | None = None
    #: These hold for every contrast, beside its own.
    caveats: Distinct[Caveat] = []
    #: What the models of a table were given. A run knows that from its sources.
    modality: Id | None = None
    contrasts: list[AnyContrast] = []
    predictions: list[Prediction] = []
    seed: NonNegativeInt = 0

    @model_validator(mode="before")
    @classmethod
    def _complete_variants(cls, data: Any) -> Any:
        """A variant lists only what it changes."""
        if not isinstance(data, dict) or not isinstance(data.get("variants"), dict):
            return data
        primary, measure = (_written(data.get(name)) for name in ("protocol", "measure"))

        def completed(changes: Any) -> Any:
            if not isinstance(changes, dict):
                return changes
            own = changes.get("measure")
            kind = measure.get("kind", DEFAULT_MEASURE)
            if isinstance(own, dict) and own.get("kind", kind) == kind:
                return primary | changes | {"measure": measure | own}
            return primary | changes

        variants = {name: completed(changes) for name, changes in data["variants"].items()}
        return data | {"variants": variants}

    @model_serializer(mode="wrap")
    def _variants_as_changes(self, write: Any, info: SerializationInfo) -> Any:
        """In a file, a variant must state each change, even one back to a default or to none."""
        written = write(self)
        if info.context == "file" and "variants" in written:
            primary = self.protocol.model_dump(mode="json")
            for name, own in self.variants.items():
                changes = {
                    k: UNSET if v is None else v
                    for k, v in own.model_dump(mode="json").items()
                    if v != primary[k]
                }
                kept = {} if info.exclude_defaults else written["variants"][name]
                written["variants"][name] = kept | changes
        return written

    @model_validator(mode="after")
    def _is_coherent(self, info: ValidationInfo) -> Self:
        if not is_stored(info):
            check_spec(self)
        return self

    @property
    def models(self) -> dict[str, ModelSpec]:
        """The sources that are trained models."""
        return {name: s for name, s in self.features.items() if isinstance(s, ModelSpec)}

    @property
    def layered(self) -> list[str]:
        """The sources that are studied: trained models, and features from elsewhere."""
        return [name for name, source in self.features.items() if source.is_studied]

    @property
    def baseline(self) -> str | None:
        """The name of the first confound baseline."""
        return next((name for name, source in self.features.items() if source.is_baseline), None)

    @property
    def twins(self) -> dict[str, str]:
        """The model of each untrained twin."""
        return {name: source.inputs[0] for name, source in self.features.items() if source.is_twin}

    def twins_of(self, model: str) -> list[str]:
        """Return the names of a model's untrained twins, one for each seed."""
        return [twin for twin, own in self.twins.items() if own == model]

    @property
    def protocols(self) -> dict[str, Protocol]:
        """The primary protocol and then each variant, by name."""
        return {PRIMARY: self.protocol, **self.variants}

    @property
    def measures(self) -> dict[str, MeasureSpec]:
        """The measure of each protocol."""
        return {name: own.measure or self.measure for name, own in self.protocols.items()}

    @property
    def parts(self) -> list[Kind]:
        """The measures and sources that a run of it uses."""
        return [] if self.table else [*self.measures.values(), *self.features.values()]

    def origin(self, name: str) -> str:
        """Return the source that a source is made of, in the end."""
        inputs = self.features[name].inputs
        return self.origin(inputs[0]) if inputs else name

    def modality_of(self, names: Collection[str]) -> str | None:
        """Return the kind of stimulus that the models behind some sources take."""
        behind = {other for name in names for other in self.ancestors(name)}
        kinds = {model.kind for name, model in self.models.items() if name in behind}
        return " and ".join(sorted(kinds)) or None

    def ancestors(self, name: str) -> set[str]:
        """Return a source and all that it is made of."""
        return {name}.union(*map(self.ancestors, self.features[name].inputs))

    def is_learnt(self, name: str) -> bool:
        """Tell whether a source differs between folds."""
        return any(self.features[other].is_learnt for other in self.ancestors(name))

    def bands(self, name: str) -> set[str]:
        """Return the sources that a source fits side by side, or just itself."""
        return self.features[name].bands(self, name)

    def geometry_of(self, variant: str) -> str | None:
        """Return the variant that describes the geometry of the very layers that one scores."""
        bare = {n: own.model_copy(update={"measure": None}) for n, own in self.protocols.items()}
        shapes = (name for name, own in self.measures.items() if own.is_geometry)
        return next(
            (name for name in shapes if name != variant and bare[name] == bare[variant]), None
        )

    def in_every_variant(self, contrast: ContrastSpec) -> bool:
        """Tell whether a contrast is taken under the variants too."""
        return contrast.hypothesis is not None or self.purpose == "exploration"

    def caveats_of(self, contrast: ContrastSpec) -> list[Caveat]:
        """Return the spec's caveats and then a contrast's own."""
        return list(dict.fromkeys([*self.caveats, *contrast.caveats]))

    def with_controls(self) -> Self:
        """Add the confound baseline and the untrained twins that a run's spec does not name."""
        if self.table:
            return self
        protocols, features = self.protocols.values(), dict(self.features)
        wants_twins = self.controls or any(protocol.subtract_twin for protocol in protocols)
        for name, model in self.models.items():
            wanted = int(wants_twins and model.scored) if model.twins is None else model.twins
            for seed in self._seeds_of_further_twins(name, wanted):
                twin = {"kind": TWIN, "of": name} | ({} if seed == self.seed else {"seed": seed})
                features[free_name(f"{name}-{TWIN}", features)] = SOURCES[TWIN].model_validate(twin)
        wants_baseline = self.controls or any(protocol.remove_confounds for protocol in protocols)
        if wants_baseline and self.baseline is None:
            baseline = SOURCES[BASELINE].model_validate({"kind": BASELINE})
            features[free_name(BASELINE, features)] = baseline
        return self.model_copy(update={"features": features})

    def _seeds_of_further_twins(self, model: str, wanted: int) -> list[int]:
        """Count up from the spec's seed, past those of the twins that it names."""
        named = [self.features[twin].options().get("seed") for twin in self.twins_of(model)]
        taken = {self.seed if seed is None else seed for seed in named}
        free = [seed for seed in range(self.seed, self.seed + wanted) if seed not in taken]
        return free[: max(0, wanted - len(named))]

    def digest(self) -> str:
        """Hash what the spec asks for; its title, note, comments and layout do not count."""
        content = self.model_dump(mode="json", exclude={"title", "note"}, exclude_defaults=True)
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def free_name(name: str, taken: Collection[str]) -> str:
    """Return a source's name, with a number after it if it is taken."""
    candidates = (name, *(f"{name}-{number}" for number in range(2, len(taken) + 3)))
    return next(c for c in candidates if c not in taken and c != _RESERVED_SOURCE)


def _written(part: Any) -> dict[str, Any]:
    """Return what was given of a protocol or measure. A fault in it is reported where it stands."""
    if isinstance(part, Protocol | MeasureSpec):
        return part.model_dump(exclude_unset=True)
    return part if isinstance(part, dict) else {}

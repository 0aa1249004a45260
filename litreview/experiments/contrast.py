"""What every kind of contrast states about itself."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field, PositiveFloat, model_validator

from litreview.experiments.kind import Kind
from litreview.experiments.measure import MeasureSpec
from litreview.records.base import DatasetId, Distinct, EstimandId, HypothesisId, Text
from litreview.records.effect import Caveat, ScoreProtocol

if TYPE_CHECKING:
    from litreview.contrasts import Contrast
    from litreview.experiments.evidence import Evidence
    from litreview.experiments.spec import Spec

#: For each model that a spec is given in place of its own, the new names of the spec's sources.
Renamings = Sequence[Mapping[str, str]]


class Finding(NamedTuple):
    """One effect of a contrast.

    ``of`` names what was contrasted in a way that is the same in every variant. ``numbers`` are
    fields of an ``Effect``, as ``Evidence.numbers`` gives them.
    """

    of: str
    numbers: dict[str, Any]
    label: str | None = None
    estimand: str | None = None
    note: str | None = None


class ContrastSpec(Kind):
    """A contrast. It is taken in each of ``regions``, or else in the spec's first.

    It reads the scores whose columns match ``where``. Without ``of``, it is of all their models.
    ``parameters`` gives the sizes that a table lacks.
    """

    #: Whether it needs its models' perplexities, which a run then measures.
    needs_perplexity: ClassVar[bool] = False
    #: The scales that its estimand may have.
    scales: ClassVar[tuple[str, ...]] = ("log_ratio", "difference", "descriptive")

    of: Distinct[Text] = []
    hypothesis: HypothesisId | None = None
    regions: Distinct[Text] = []
    where: dict[Text, Distinct[Text]] = {}
    label: Text | None = None
    estimand: EstimandId | None = None
    datasets: Distinct[DatasetId] = []
    protocol: ScoreProtocol | None = None
    pool: bool = True
    caveats: Distinct[Caveat] = []
    parameters: list[PositiveFloat] = []
    note: Text | None = None

    @model_validator(mode="after")
    def _has_a_size_each(self) -> Self:
        if self.parameters and len(self.parameters) != len(self.of):
            raise ValueError(
                "'parameters' needs one entry for each in 'of'. Make them equally long."
            )
        return self

    def sizes(self, evidence: "Evidence", models: Sequence[str]) -> list[float]:
        """Return each model's number of parameters."""
        given = dict(zip(self.of, self.parameters, strict=False))
        return [given.get(own) or float(evidence.property_of(own, "parameters")) for own in models]

    @abstractmethod
    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        """Take the contrast on the scores of one variant and region."""

    def check(self, spec: "Spec") -> None:
        """Raise a ValueError if a run of the spec would not give what it needs."""

    def applies_to(self, measure: MeasureSpec) -> bool:
        """Tell whether it can be taken on a measure's scores."""
        return True

    def parts(self) -> list[Self]:
        """Split it into those that can be taken apart, so a failed model costs only its own."""
        return [self]

    def fixed_depth(self) -> float | None:
        """Return the depth at which it reads each model, unless that is at its chosen layer."""
        return None

    def regions_read(self) -> list[str]:
        """Return the regions that it names."""
        return self.regions

    def families(self) -> dict[str, list[str]]:
        """Return its sources by family, if they are sizes to be drawn as a scaling curve."""
        return {}

    def recast(self, spec: "Spec", first: str, renamings: Renamings) -> list[Self]:
        """Return it for other models, each of which takes the part of the source ``first``."""
        if not all(source in renamings[0] for source in self.inputs):
            return []
        recast = [self.renamed(renaming) for renaming in renamings]
        return [own for number, own in enumerate(recast) if own not in recast[:number]]


class ModelContrast(ContrastSpec):
    """A contrast between models, each at its chosen layer or else at one ``depth`` from 0 to 1."""

    depth: Annotated[float, Field(ge=0, le=1)] | None = None

    @model_validator(mode="after")
    def _is_kept_apart(self) -> Self:
        if self.depth is not None and not self.estimand:
            raise ValueError("a contrast at one 'depth' needs an 'estimand' of its own. Name one.")
        return self

    def fixed_depth(self) -> float | None:
        return self.depth


class LayerContrast(ContrastSpec):
    """A contrast within each source's layers. With a ``label``, the sources are averaged."""

    def check(self, spec: "Spec") -> None:
        for name in self.of:
            if not spec.features[name].has_layers(spec):
                raise ValueError(f"{self.kind} needs a model, and '{name}' is not one.")

    def parts(self) -> list[Self]:
        if self.label or not self.of:
            return [self]
        return [
            self.model_copy(update={"of": [name], "parameters": self.parameters[place : place + 1]})
            for place, name in enumerate(self.of)
        ]

    def recast(self, spec: "Spec", first: str, renamings: Renamings) -> list[Self]:
        kept = [r[source] for r in renamings for source in self.of if source in r]
        return [self.model_copy(update={"of": list(dict.fromkeys(kept))})] if kept else []


class LayerPair(LayerContrast):
    """Some of each source's layers over others."""

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        from litreview.contrasts import mean_contrast

        models = self.of or evidence.models()
        each = [self.of_model(evidence, model) for model in models]
        if not self.label:
            yield from map(Finding, models, map(evidence.numbers, each))
        elif evidence.record.spec.table and each[0].difference.replicates.size == 1:
            numbers = evidence.numbers(mean_contrast(each, models), "models")
            yield Finding(" and ".join(models), numbers)
        else:
            yield Finding(" and ".join(models), evidence.numbers(mean_contrast(each)))

    @abstractmethod
    def of_model(self, evidence: "Evidence", model: str) -> "Contrast":
        """Take it on one source."""


class TableContrast(ContrastSpec):
    """A statistic that papers print. It has no interval, and so is taken only of their tables."""

    def check(self, spec: "Spec") -> None:
        raise ValueError(f"{self.kind} describes an author's table, and is not taken of a run.")

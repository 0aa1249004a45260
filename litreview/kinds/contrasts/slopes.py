"""The slope of scores over a family's sizes, or over its falling perplexity."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from litreview.experiments.contrast import Finding, ModelContrast, Renamings
from litreview.records.base import Id, Text

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence
    from litreview.experiments.spec import Spec


class _Slope(ModelContrast):
    """With ``each_against``, each model is read against its own of the measure's ``against``.

    ``within`` names a table's column of families. They share the slope, each at its own level.
    """

    family: Id | None = None
    within: Text | None = None
    each_against: list[Id] = []

    @model_validator(mode="after")
    def _has_one_each(self) -> Self:
        if self.each_against and (self.regions or len(self.each_against) != len(self.of)):
            raise ValueError("'each_against' needs one source for each of 'of', and no 'regions'.")
        return self

    def check(self, spec: "Spec") -> None:
        if self.family is None:
            raise ValueError(f"{self.kind} needs a name for its models. Add 'family:'.")
        if len(self.of) < 2:
            raise ValueError(f"{self.kind} needs at least 2 models. Add one to 'of'.")
        if self.within:
            raise ValueError("'within' names a table's column. Give each family its own slope.")
        for name in self.of:
            if spec.origin(name) not in spec.models or spec.features[name].is_baseline:
                raise ValueError(f"{self.kind} needs a model, and '{name}' is not one.")

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        from litreview.contrasts import per_tenfold
        from litreview.kinds.contrasts.over_models import change_with_size, slope_over_models
        from litreview.stats.family_slopes import relative_sizes

        family_of = self._family_of_each(evidence)
        models, families = list(family_of), list(family_of.values())
        regions: Sequence[str | None] = self.each_against or [None] * len(models)
        scores, sizes = list(map(evidence.best, models, regions)), self.sizes(evidence, models)
        family = self.family or "the models"
        label = f"{family}, {min(sizes) / 1e6:,.0f}M to {max(sizes) / 1e6:,.0f}M"
        if self.each_against:
            label += f", against {self.each_against[0]} to {self.each_against[-1]}"
        steps = self._steps(evidence, models)
        relative = list(relative_sizes(steps, families)) if self.within else steps
        numbers = evidence.numbers(per_tenfold(scores, relative)) | {"family": self.family}
        numbers["change_with_size"] = (
            change_with_size(scores, sizes, families) if steps == sizes else None
        )
        if evidence.record.spec.table and scores[0].replicates.size == 1:
            numbers |= slope_over_models([score.value for score in scores], steps, families)
        # An estimand of the review's own may be named for another unit, so this one is stated.
        note = f"A slope {self.kind.replace('_', ' ')}." if self.estimand else None
        yield Finding(family, numbers, label, note=note)

    def regions_read(self) -> list[str]:
        return self.regions + self.each_against

    def families(self) -> dict[str, list[str]]:
        return {self.family: self.of} if self.family else {}

    def recast(self, spec: "Spec", first: str, renamings: Renamings) -> list[Self]:
        lead = next((n for n in self.of if n in renamings[0] and spec.origin(n) == first), None)
        if lead is None or len(renamings) < 2 or self.each_against:
            return []
        return [self.model_copy(update={"of": [r[lead] for r in renamings], "family": "given"})]

    def _family_of_each(self, evidence: "Evidence") -> dict[str, str]:
        """Return the models with their families. Without ``within`` they are all of one."""
        models = self.of or evidence.models()
        if not self.within:
            return dict.fromkeys(models, "")
        return {model: evidence.property_of(model, self.within.casefold()) for model in models}

    def _steps(self, evidence: "Evidence", models: list[str]) -> list[float]:
        """Return what the slope is per tenfold of."""
        return self.sizes(evidence, models)


class PerTenfoldParameters(_Slope):
    """The slope of log score over a family's sizes."""

    kind: Literal["per_tenfold_parameters"]


class PerTenfoldPerplexity(_Slope):
    """The slope of log score over a family's falling perplexity."""

    needs_perplexity = True

    kind: Literal["per_tenfold_perplexity"]

    def check(self, spec: "Spec") -> None:
        super().check(spec)
        for name in self.of:
            ancestors = [spec.features[own] for own in spec.ancestors(name)]
            if altered := [own.kind for own in ancestors if own.is_altered]:
                raise ValueError(
                    f"perplexity is taken of a model as it is, and '{name}' is {min(altered)}."
                )

    def _steps(self, evidence: "Evidence", models: list[str]) -> list[float]:
        return [1 / float(evidence.property_of(own, "perplexity")) for own in models]

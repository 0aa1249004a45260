"""The correlation between models' scores and their sizes, as papers report it."""

import math
from collections.abc import Iterator
from statistics import correlation
from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.contrast import Finding, ModelContrast, TableContrast

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence


class ScoreVsLogSize(ModelContrast, TableContrast):
    """The Pearson correlation over models between best score and log size."""

    scales = ("correlation", "descriptive")

    kind: Literal["score_vs_log_size"]

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        models = self.of or evidence.models()
        scores = [evidence.best(model).value for model in models]
        sizes = self.sizes(evidence, models)
        try:
            r = correlation([math.log(size) for size in sizes], scores)
        except ValueError:
            raise LitreviewError(
                "it needs models that differ in score and in size, above 0."
            ) from None
        yield Finding("the models", {"value": round(r, 6), "n": len(models), "over": "models"})

"""Whether participants agree on how models rank."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from litreview.experiments.contrast import Finding, TableContrast

if TYPE_CHECKING:
    from litreview.experiments.evidence import Evidence


class RankingStability(TableContrast):
    """The mean Spearman correlation between participants' rankings of the models."""

    scales = ("correlation", "descriptive")

    kind: Literal["ranking_stability"]

    def take(self, evidence: "Evidence") -> Iterator[Finding]:
        import numpy as np

        from litreview.contrasts import ranking_stability

        models = self.of or evidence.models()
        r, p = ranking_stability(np.vstack([evidence.best(own).by_participant for own in models]))
        numbers = {"value": round(r, 6), "p": p, "n": len(models), "over": "models"}
        yield Finding("the models", numbers)

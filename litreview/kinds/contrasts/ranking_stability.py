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
        from litreview.stats.replicates import by_participant

        models = self.of or evidence.models()
        scores = [by_participant(own.replicates, own.scheme) for own in map(evidence.best, models)]
        r, p = ranking_stability(np.vstack(scores))
        numbers = {"value": round(r, 6), "p": p, "n": len(models), "over": "models"}
        yield Finding("the models", numbers)

"""Voxel-encoding RSA."""

from typing import TYPE_CHECKING, Literal

from litreview.errors import LitreviewError
from litreview.experiments.measure import MeasureSpec

if TYPE_CHECKING:
    from torch import device

    from litreview.alignment.metrics import Metric
    from litreview.datasets import Dataset
    from litreview.experiments.spec import Spec
    from litreview.replication.measures.base import Scorer


class EncodingRsa(MeasureSpec):
    """How well the RDM of ridge's held-out predictions matches that of the responses."""

    fits = True
    methods = (
        "Voxel-encoding RSA, after Conwell et al. 2024, correlates the distances between "
        "predicted responses with those between observed ones."
    )
    references = {
        "Conwell et al. 2024": (
            "A large-scale examination of inductive biases shaping high-level visual "
            "representation in brains and machines. Nature Communications 15."
        ),
    }

    kind: Literal["encoding_rsa"]

    def scorer(self, spec: "Spec", variant: str, data: "Dataset", where: "device") -> "Scorer":
        from litreview.replication.measures.encoding import Assessment
        from litreview.replication.measures.published import ridge_scorer

        return ridge_scorer(
            spec, variant, data, where, Assessment("Pearson r between RDMs", _metric)
        )


def _metric(scorer: "Scorer") -> "Metric":
    import numpy as np

    from litreview.alignment.rsa import rdm_score

    sizes = np.unique(scorer.participants, return_counts=True)[1]
    if len(scorer.regions) > 1 or scorer.data.reliable_regions or sizes.min() < 3:
        raise LitreviewError(
            "'encoding_rsa' needs one fixed region, with three or more targets per participant."
        )
    return rdm_score(scorer.participants)

"""Centred kernel alignment."""

from typing import TYPE_CHECKING, Literal

from litreview.experiments.measure import MeasureSpec

if TYPE_CHECKING:
    from torch import Tensor, device

    from litreview.datasets import Dataset
    from litreview.experiments.spec import Spec
    from litreview.replication.measures.base import Scorer


class Cka(MeasureSpec):
    """Unbiased CKA with the responses, or with the sources that it is ``against``."""

    called = "unbiased CKA"
    uses = ("against",)
    is_jackknifed = True
    methods = "CKA (Kornblith et al. 2019) uses the unbiased estimator of Song et al. 2012."
    references = {
        "Kornblith et al. 2019": "Similarity of neural network representations revisited. ICML.",
        "Song et al. 2012": (
            "Feature selection via dependence maximization. Journal of Machine Learning Research "
            "13."
        ),
    }

    kind: Literal["cka"]

    def scorer(self, spec: "Spec", variant: str, data: "Dataset", where: "device") -> "Scorer":
        from litreview.alignment.kernels import Kernel
        from litreview.replication.measures.agreement import Comparison, agreement_scorer

        def ready(similarity: "Tensor", subsets: "Tensor", side: int) -> Kernel:
            return Kernel(similarity, subsets)

        comparison = Comparison(self.called, Kernel.similarity, ready)
        return agreement_scorer(spec, variant, data, where, comparison)

"""The mean of a source that is one number."""

from typing import TYPE_CHECKING, Literal

from litreview.experiments.measure import OF_FITTING, MeasureSpec

if TYPE_CHECKING:
    from torch import device

    from litreview.datasets import Dataset
    from litreview.experiments.spec import Spec
    from litreview.replication.measures.base import Scorer


_OF_LAYERS = ("pooling", "final_norm", "depths", "standardise", "remove_confounds", "width")


class Mean(MeasureSpec):
    """The mean over scored rows of a source that is one number, such as surprisal."""

    called = "mean"
    can_take_responses = is_jackknifed = True

    kind: Literal["mean"]

    def scorer(self, spec: "Spec", variant: str, data: "Dataset", where: "device") -> "Scorer":
        from litreview.replication.measures.descriptive import MeanScorer

        return MeanScorer(spec, variant, data, where)

    @property
    def ignores(self) -> tuple[str, ...]:
        return OF_FITTING + _OF_LAYERS

"""Contrasts that were taken on the same replicates, and so can be averaged within them."""

from collections.abc import Sequence
from dataclasses import dataclass

from litreview.contrasts import Contrast, mean_contrast
from litreview.experiments.evidence import Evidence

_DECIDE_THE_REPLICATES = {"split", "folds", "gap"}


@dataclass(frozen=True, eq=False)
class Paired:
    """A contrast's replicates. Those with one ``design`` are of the same stimuli and people."""

    contrast: Contrast
    participants: tuple[str, ...]
    design: str
    #: The sources that it read.
    models: tuple[str, ...] = ()

    @classmethod
    def of(cls, contrast: Contrast, evidence: Evidence) -> "Paired":
        """Describe a contrast that has just been taken on ``evidence``."""
        record, score, participants = evidence.record, contrast.difference, evidence.participants()
        spec = record.spec
        data = spec.dataset, record.data.rows, record.data.checksums, spec.data
        splitting = spec.protocols[evidence.variant].model_dump(include=_DECIDE_THE_REPLICATES)
        replicates = score.scheme, score.replicates.shape, spec.measures[evidence.variant].kind
        design = repr((data, spec.seed, splitting, replicates, participants))
        models = tuple(dict.fromkeys(model for model, _ in evidence.read))
        return cls(contrast, tuple(participants), design, models)


def paired_mean(parts: Sequence[Paired | None]) -> Paired | None:
    """Average within each replicate, unless some part has none or others."""
    known = [part for part in parts if part]
    if len(known) < len(parts) or len({part.design for part in known}) != 1:
        return None
    mean = mean_contrast([part.contrast for part in known])
    return Paired(mean, known[0].participants, known[0].design)

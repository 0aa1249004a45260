"""Spec to tasks to scores to result. Needs the extra ``replicate``."""

from litreview.replication.copying import copy_replication
from litreview.replication.planning import by_dataset, plan_replication
from litreview.replication.reanalyses import reanalyse
from litreview.replication.runs import Run, replicate, run_spec

__all__ = [
    "Run",
    "by_dataset",
    "copy_replication",
    "plan_replication",
    "reanalyse",
    "replicate",
    "run_spec",
]

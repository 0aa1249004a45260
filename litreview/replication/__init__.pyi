from .batches import by_dataset as by_dataset
from .batches import replicate_all as replicate_all
from .copying import copy_replication as copy_replication
from .planning import plan_replication as plan_replication
from .runs import Run as Run
from .runs import reanalyse as reanalyse
from .runs import replicate as replicate
from .runs import run_spec as run_spec

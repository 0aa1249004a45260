from .prioritiser import Prioritiser as Prioritiser
from .stopping import Remaining as Remaining
from .stopping import estimate_remaining as estimate_remaining

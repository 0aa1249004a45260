from .prioritiser import Prioritiser as Prioritiser
from .session import Session as Session
from .stopping import Remaining as Remaining
from .stopping import estimate_remaining as estimate_remaining

"""Finding the records that are one paper, one paper's versions, or perhaps either.

``blocking`` picks the pairs worth comparing, ``comparison`` says where a pair agrees, ``rules``
judges it, and ``grouping`` joins the pairs into groups that hold no conflict.
"""

from litreview.records.duplicates.blocking import neighbours
from litreview.records.duplicates.fingerprint import Fingerprint, is_preprint
from litreview.records.duplicates.grouping import Match, find_matches
from litreview.records.duplicates.rules import is_same_paper

__all__ = ["Fingerprint", "Match", "find_matches", "is_preprint", "is_same_paper", "neighbours"]

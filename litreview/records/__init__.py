"""A review's schemas, and reading and writing its folder."""

from litreview.records.analysis import Analysis
from litreview.records.deciding import screen
from litreview.records.draft import Change
from litreview.records.editing import add_effect, add_study, rate_study, rename_study
from litreview.records.effect import Effect, Estimate
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.folder import check_review, find_review, load_review
from litreview.records.json_schemas import write_schemas
from litreview.records.merging import doubtful_pairs, merge_records, split_record
from litreview.records.review import Review
from litreview.records.settings import Settings
from litreview.records.starting import init_review
from litreview.records.study import Citation, Rating, Study

__all__ = [
    "Analysis",
    "Change",
    "Citation",
    "Effect",
    "Estimate",
    "Fault",
    "InvalidRecords",
    "Rating",
    "Review",
    "Settings",
    "Study",
    "add_effect",
    "add_study",
    "check_review",
    "doubtful_pairs",
    "find_review",
    "init_review",
    "load_review",
    "merge_records",
    "rate_study",
    "rename_study",
    "screen",
    "split_record",
    "write_schemas",
]

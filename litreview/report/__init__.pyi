from .meta_report import write_meta_figures as write_meta_figures
from .meta_report import write_meta_report as write_meta_report
from .publishing import stale_files as stale_files
from .publishing import write_report as write_report
from .reruns.scores import scores_table as scores_table
from .review_tables import review_table as review_table
from .table import Table as Table

"""The one reader of users' CSV, TSV and spreadsheet files."""

from litreview.sheets.reading import read_export, read_sheet
from litreview.sheets.sheet import Sheet
from litreview.sheets.total_names import summaries_among
from litreview.sheets.totals import find_totals

__all__ = ["Sheet", "find_totals", "read_export", "read_sheet", "summaries_among"]

"""A meta-analysis of a table, written out for a paper."""

from pathlib import Path

from litreview.report.document import Command, Facts, Section, present
from litreview.report.formats.bundle import report_files
from litreview.report.formats.images import rendering
from litreview.report.meta_figures import meta_figures
from litreview.report.meta_tables import (
    effects_table,
    meta_summary,
    meta_tables,
    summary_lines_table,
)
from litreview.report.output import write_generated
from litreview.report.table import Table
from litreview.synthesis.meta.analysis import MetaResult


def write_meta_figures(
    result: MetaResult, folder: Path | str, *, force: bool = False
) -> list[Path]:
    """Write its figures as SVG, PDF and PNG."""
    with rendering(meta_figures(result)) as images:
        return write_generated(Path(folder), dict(images), kind="figures", force=force)


def write_meta_report(
    result: MetaResult, folder: Path | str, *, title: str, force: bool = False
) -> Path:
    """Write index.html, README.md, tables/ and figures/. Returns the page's path."""
    forest, *figures = meta_figures(result)
    left_out = Table("left_out", "Rows left out", result.left_out)
    blocks = present(
        Section("result", "Result", [Facts(meta_summary(result)), *result.warnings, forest]),
        Section("checks", "Model and checks", [*meta_tables(result, with_fit=True), *figures]),
        Section("data", "Data", present(effects_table(result), left_out)),
        Section("in-r", "The same in R", ["With the table in dat:", Command(result.metafor)]),
    )
    files = report_files(title, blocks, summary_lines_table(result))
    write_generated(Path(folder), files, kind="report", force=force)
    return Path(folder) / "index.html"

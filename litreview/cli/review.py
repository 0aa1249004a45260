"""Commands on a review as a whole."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from litreview.cli.options import Format, FormatOption
from litreview.cli.output import printable, say, show_tables


def init(
    folder: Annotated[Path, Argument(help="Where the review goes.")],
    example: Annotated[
        bool, Option("--example", help="Copy the bundled brain-language review.")
    ] = False,
) -> None:
    """Start a review."""
    from litreview.records import init_review

    init_review(folder, example=example)
    next_step = (
        "Run 'litreview report' in it."
        if example
        else "State its hypotheses in studies/review.yaml."
    )
    say(f"Started a review in {folder}. {next_step}")


def check(format: FormatOption = Format.text) -> None:
    """List every fault in the review's files. Exits with 1 if there is any."""
    from litreview.formatting import count
    from litreview.records import check_review

    faults = check_review()
    if format is Format.text:
        for fault in faults:
            print(printable(str(fault)))
        say(f"{count(len(faults), 'fault')} found." if faults else "No faults.")
    else:
        import pandas as pd

        from litreview.report.table import Table

        show_tables(
            [Table("faults", "Faults", pd.DataFrame(faults, columns=["file", "line", "message"]))],
            format,
        )
    raise Exit(int(bool(faults)))


def report(
    out: Annotated[Path | None, Option(help="A folder other than the review's reports/.")] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing; exit with 1 if the report is stale.")
    ] = False,
    force: Annotated[
        bool,
        Option("--force", help="Replace files that litreview did not write, or that were edited."),
    ] = False,
) -> None:
    """Write the report: index.html, README.md, tables and figures."""
    from litreview.records import load_review
    from litreview.report import stale_files, write_report

    review = load_review()
    if not check:
        print(write_report(review, out, workers=min(8, os.cpu_count() or 1), force=force))
        return
    stale = stale_files(review, out)
    for path in stale:
        say(f"Stale: {path}")
    say("Run 'litreview report'." if stale else "The report is current.")
    raise Exit(int(bool(stale)))


def schemas() -> None:
    """Refresh the JSON Schemas that editors use to complete and check the YAML."""
    from litreview.records import load_review, write_schemas

    print(write_schemas(load_review()))

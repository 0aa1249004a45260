"""Commands that bring records in and send them out."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from litreview.cli.options import (
    Format,
    FormatOption,
    SetsOption,
    StatusOption,
    split_commas,
)
from litreview.cli.output import say, show_change, show_json, show_tables
from litreview.errors import LitreviewError
from litreview.formatting import at_most, count

_REMARKS = {
    "rejected": "{place} is rejected: {reason}.",
    "doubtful": "{place}: '{key}' may be '{other}' ({reason}). Both are kept.",
    "loss": "{place}: '{key}' loses {reason}.",
    "kept": "{place}: '{key}' keeps {reason}.",
    "version": "{place}: '{key}' is linked as a version of '{other}' ({reason}).",
    "superseded": (
        "{place}: {other} has since changed the decision to {reason} '{key}', which stays so. "
        "To make it again, use 'litreview screen'."
    ),
    "screener": "'{other}' is no rater in review.yaml, and counts as a further screener.",
}
_OF_PAIRS, _MOST_PAIRS_NAMED = ("doubtful", "version"), 10


def import_(
    file: Annotated[
        Path, Argument(help="A search's export, tagged or as a table, or a coding sheet.")
    ],
    search: Annotated[
        str | None, Option(help="The search in review.yaml that found these citations.")
    ] = None,
    sheet: Annotated[str | None, Option(help="The workbook's sheet.")] = None,
    include: Annotated[
        bool, Option("--include", help="Include new records at once, without screening.")
    ] = False,
    rater: Annotated[
        str | None, Option(help="Whose decisions the file holds, where it does not say.")
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Say what would happen and write nothing.")
    ] = False,
    format: FormatOption = Format.text,
) -> None:
    """Import citations or a coding sheet. Exits with 1 if a record was rejected."""
    from litreview.bibliography import import_file
    from litreview.records import load_review

    review = load_review(all_recorded=False)
    result = import_file(
        review, file, search=search, sheet=sheet, include=include, rater=rater, dry_run=dry_run
    )
    counts = {
        name: getattr(result, name)
        for name in ("read", "added", "updated", "duplicates", "rejected")
    }
    for what, sentence in _REMARKS.items():
        lines = [sentence.format(**vars(own)) for own in result.remarks if own.what == what]
        # 'table duplicates' lists these, and nothing else would name what is rejected or lost.
        for line in at_most(_MOST_PAIRS_NAMED, lines) if what in _OF_PAIRS else lines:
            say(line)
    if any(remark.what == "doubtful" for remark in result.remarks):
        say("Settle the doubtful pairs with 'litreview study merge'.")
    if result.decisions:
        say(f"{count(result.decisions, 'screening decision')} came with the file.")
    if format is Format.json:
        show_json(
            counts | {"decisions": result.decisions, "dry_run": dry_run, "remarks": result.remarks}
        )
    elif format is Format.text:
        print(
            ", ".join(f"{n:,} {name}" for name, n in counts.items()).replace(
                "duplicates", "already there"
            )
            + (". Nothing was written." if dry_run else "")
        )
    else:
        import pandas as pd

        from litreview.report.table import Table

        show_tables([Table("import", "Import", pd.DataFrame([counts]))], format)
    change = result.change
    for key, study in change.before.studies.items() if change else ():
        if change and study.counts and not change.after.studies.get(key, study).counts:
            say(f"'{key}' is no longer included.")
    if change and any(key in change.after.studies for key in change.keys):
        show_change(change)
    elif result.added and not dry_run:
        say(
            "New records are candidates and count nowhere yet. Decide on them with 'litreview"
            " screen'."
        )
    raise Exit(int(bool(result.rejected)))


def export(
    out: Annotated[
        Path | None,
        Option("--out", "-o", help="A file, whose ending gives the format. Default: stdout."),
    ] = None,
    format: Annotated[
        str | None,
        Option(
            "--format",
            "-f",
            help="csv or xlsx (a coding sheet); ris, bibtex, csl (or json) or pubmed.",
        ),
    ] = None,
    sets: SetsOption = None,
    status: StatusOption = None,
    rater: Annotated[
        str | None, Option(help="Write only this rater's decisions and ratings, to work blind.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Export the studies, or with --status the candidates, as a coding sheet or as citations."""
    from litreview.bibliography.exchange import ENDINGS, export_records
    from litreview.files import write_all
    from litreview.records import load_review
    from litreview.synthesis import find_records

    format = (
        ENDINGS.get(f".{format}", format)
        if format
        else ENDINGS.get(out.suffix.lower())
        if out
        else "csv"
    )
    if format is None or (format == "xlsx" and not out):
        raise LitreviewError(f"Give --out a file that ends in one of: {', '.join(ENDINGS)}.")
    if out and out.exists() and not force:
        raise LitreviewError(
            f"{out} exists, and may hold work that is not imported yet. Add --force to replace it."
        )
    review = load_review(results=False)
    records = find_records(review, sets=split_commas(sets), statuses=split_commas(status))
    content = export_records(review, records, format, rater=rater)
    if out:
        write_all({out: content})
        say(f"Wrote {len(records):,} records to {out}.")
    else:
        sys.stdout.write(content.decode("utf-8-sig"))

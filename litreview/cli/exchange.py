"""Commands that bring records in, screen them and send them out."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from litreview.cli.options import (
    DiffersOption,
    Format,
    FormatOption,
    SetsOption,
    StatusOption,
    split_commas,
)
from litreview.cli.output import say, show_change, show_facts, show_json, show_tables
from litreview.errors import LitreviewError

if TYPE_CHECKING:
    from litreview.records import Review

_REMARKS = {
    "rejected": "{place} is rejected: {reason}.",
    "doubtful": "{place}: '{key}' may be '{other}' ({reason}). Both are kept.",
    "loss": "{place}: '{key}' loses {reason}.",
    "kept": "{place}: '{key}' keeps {reason}.",
    "version": "{place}: '{key}' is linked as a version of '{other}' ({reason}).",
}


def import_(
    file: Annotated[
        Path, Argument(help="RIS, BibTeX, CSL-JSON, PubMed or EndNote text, or a coding sheet.")
    ],
    search: Annotated[
        str | None, Option(help="The search in review.yaml that found these citations.")
    ] = None,
    sheet: Annotated[str | None, Option(help="The workbook's sheet.")] = None,
    include: Annotated[
        bool, Option("--include", help="Include new records at once, without screening.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Say what would happen and write nothing.")
    ] = False,
    format: FormatOption = Format.text,
) -> None:
    """Import citations or a coding sheet. Exits with 1 if a record was rejected."""
    from litreview.bibliography import import_file
    from litreview.records import load_review

    review = load_review(all_recorded=False)
    result = import_file(review, file, search=search, sheet=sheet, include=include, dry_run=dry_run)
    counts = {
        name: getattr(result, name)
        for name in ("read", "added", "updated", "duplicates", "rejected")
    }
    for remark in result.remarks:
        if remark.what in _REMARKS:
            say(_REMARKS[remark.what].format(**vars(remark)))
    if format is Format.json:
        show_json(counts | {"dry_run": dry_run, "remarks": result.remarks})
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
    content = export_records(review, records, format)
    if out:
        write_all({out: content})
        say(f"Wrote {len(records):,} records to {out}.")
    else:
        sys.stdout.write(content.decode("utf-8-sig"))


def screen(
    keys: Annotated[
        list[str] | None, Argument(help="The records. Without any: each undecided one in turn.")
    ] = None,
    include: Annotated[bool, Option("--include", help="Count them from now on.")] = False,
    exclude: Annotated[str | None, Option(help="Exclude them, for this reason.")] = None,
    shortlist: Annotated[
        bool, Option("--shortlist", help="They pass on title and abstract; the full text is next.")
    ] = False,
    undo: Annotated[bool, Option("--undo", help="Make them candidates again.")] = False,
    stage: Annotated[
        str | None, Option(help="Of an exclusion: title_abstract, retrieval or full_text.")
    ] = None,
    differs_from: DiffersOption = None,
) -> None:
    """Include or exclude candidates."""
    from litreview import records

    review = records.load_review(all_recorded=False)
    decisions = {
        "included": include,
        "excluded": exclude,
        "shortlisted": shortlist,
        "candidate": undo,
    }
    chosen = [status for status, is_chosen in decisions.items() if is_chosen]
    if not keys and not chosen:
        _screen_in_turn(review)
    elif not keys or len(chosen) != 1:
        raise LitreviewError(
            "Name the records, and give one of --include, --exclude REASON, --shortlist and --undo."
        )
    else:
        change = records.screen(
            review,
            keys,
            chosen[0],
            reason=exclude,
            stage=stage,
            differs_from=split_commas(differs_from),
        )
        say(f"{chosen[0].capitalize()}: {', '.join(keys)}.")
        show_change(change)


def _screen_in_turn(review: "Review") -> None:
    from litreview import records
    from litreview.cli.prompts import ask
    from litreview.errors import require_known
    from litreview.report.sections.studies import reference

    statuses = {"i": "included", "s": "shortlisted", "e": "excluded", "k": None, "q": None}

    def parse(text: str) -> str:
        require_known("answer", text[0].lower(), statuses)
        return text[0].lower()

    waiting = [
        r
        for r in review.records.values()
        if r.status in ("candidate", "shortlisted") and not r.version_of
    ]
    done: Counter[str] = Counter()
    for rule in review.settings.eligibility:
        say(f"Eligible: {rule}")
    for number, record in enumerate(waiting, start=1):
        say(f"\n{number} of {len(waiting)}")
        show_facts(
            [
                (record.key, reference(record.citation)),
                (record.status, record.citation.abstract or "No abstract."),
            ]
        )
        answer = ask("[i]nclude, [s]hortlist, [e]xclude, s[k]ip or [q]uit", parse) or "k"
        if answer == "q":
            break
        if status := statuses[answer]:  # Each decision is saved as it is made.
            reason = ask("Reason", str, required=True) if status == "excluded" else None
            try:
                records.screen(review, [record.key], status, reason=reason)
                done[status] += 1
            except records.InvalidRecords as error:
                say(f"{error}\nIt is left undecided.")
    say(", ".join(f"{n} {status}" for status, n in done.items()) or "Nothing was decided.")
    show_change(records.Change(review, records.load_review(review.root, all_recorded=False), []))

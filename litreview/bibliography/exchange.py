"""Importing and exporting files of any format."""

from collections.abc import Sequence
from pathlib import Path

from litreview.bibliography.entries import Entry, Screened, Verdict
from litreview.bibliography.formats import WRITERS, read_citations
from litreview.bibliography.imported_decisions import MAYBE
from litreview.bibliography.importing import ImportResult, add_entries
from litreview.bibliography.tagged import write_ris
from litreview.errors import LitreviewError, require_known
from litreview.records import Review, Study
from litreview.records.deciding import screener_named
from litreview.records.draft import editing
from litreview.records.yaml_file import without_collection

FORMATS = (*WRITERS, "csv", "xlsx")
#: The format that a file's ending implies.
ENDINGS = {
    ".ris": "ris",
    ".bib": "bibtex",
    ".json": "csl",
    ".nbib": "pubmed",
    ".csv": "csv",
    ".xlsx": "xlsx",
}


def import_file(
    review: Review,
    path: Path | str,
    *,
    search: str | None = None,
    sheet: str | None = None,
    include: bool = False,
    rater: str | None = None,
    dry_run: bool = False,
) -> ImportResult:
    """Import citations or a coding sheet. New records are candidates, unless ``include``.

    ``search`` names the search in review.yaml that found the records. ``rater`` is whose the
    file's decisions are, where it does not say.
    """
    path = Path(path)
    with without_collection():
        entries = read_citations(path)
        entries = _table_of_citations(review, path, sheet, search) if entries is None else entries
        with editing(review) as draft:
            if search is not None:
                require_known(
                    "search in studies/review.yaml", search, draft.review.settings.searches
                )
            rater = rater and screener_named(draft.review, rater)
            if entries is None:
                from litreview.bibliography.coding_import import add_sheet  # It brings pandas.

                result = add_sheet(draft, path, sheet, search, include=include, rater=rater)
            else:
                result = add_entries(draft, entries, path, search, include=include, rater=rater)
            if not result.read:
                raise LitreviewError(f"{path} holds no records.")
            result.change = draft.save(dry_run=dry_run)
    return result


def _table_of_citations(
    review: Review, path: Path, sheet: str | None, search: str | None
) -> list[Entry] | None:
    """Read a table as a search's citations, unless it is a coding sheet."""
    from litreview.bibliography.citation_table import column_titles, read_citation_table
    from litreview.bibliography.coding_cells import is_coding_sheet

    if is_coding_sheet(review, column_titles(path, sheet), is_of_a_search=search is not None):
        return None
    return read_citation_table(path, sheet)


def export_records(
    review: Review, records: Sequence[Study], format: str, *, rater: str | None = None
) -> bytes:
    """Write records as citations ("ris", "bibtex", "csl", "pubmed") or a sheet ("csv", "xlsx").

    RIS has the screeners' decisions on titles and abstracts, as Rayyan and ASReview write them.
    With a ``rater``, no one else's decisions or ratings are written.
    """
    require_known("format", format, FORMATS)
    rater = rater and screener_named(review, rater)
    if format == "ris":
        decisions = {record.key: _decisions(review, record, rater) for record in records}
        return write_ris(records, decisions).encode()
    if format in WRITERS:
        return WRITERS[format](records).encode()
    from litreview.bibliography.coding_export import coding_sheet
    from litreview.sheets.writing import to_csv, to_workbook

    table = coding_sheet(review, records, rater=rater)
    # Without the mark at its start, Excel misreads accents.
    return (
        to_workbook({"studies": table}) if format == "xlsx" else to_csv(table).encode("utf-8-sig")
    )


def _decisions(review: Review, record: Study, rater: str | None) -> list[Screened]:
    decisions = []
    for screener, vote in review.store.decisions.votes(record.identity, "title_abstract").items():
        verdict: Verdict = "maybe" if vote.reason == MAYBE else "include"
        if rater in (None, screener):
            is_excluded = vote.action == "exclude"
            found = ("exclude", vote.reason) if is_excluded else (verdict, None)
            decisions.append(Screened(screener, *found))  # type: ignore[arg-type]
    return decisions

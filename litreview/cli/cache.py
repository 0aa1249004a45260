"""Commands on the cache."""

from typing import Annotated

from typer import Option

from litreview.cli.options import Format, FormatOption
from litreview.cli.output import say, show_tables


def info(format: FormatOption = Format.text) -> None:
    """Show what the cache holds, by model and dataset."""
    from litreview.cache import cache_info
    from litreview.files import cache_folder
    from litreview.formatting import disk_size
    from litreview.report.table import Table

    table = cache_info()
    notes = [f"{disk_size(1e6 * table['megabytes'].sum())} in {cache_folder()}."]
    show_tables([Table("cache", "The cache", table, notes=notes)], format)


def clear(
    older_than: Annotated[
        float | None, Option(metavar="DAYS", min=0, help="Only what has been unused for this long.")
    ] = None,
    model: Annotated[
        list[str] | None, Option(help="Only this model's features and scores. Can be repeated.")
    ] = None,
    max_size: Annotated[
        str | None,
        Option(
            metavar="SIZE", help="Stop at this size, such as 20GB. The longest unused go first."
        ),
    ] = None,
    downloads: Annotated[
        bool, Option("--downloads", help="Remove downloaded datasets too.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Say what would go, and remove nothing.")
    ] = False,
) -> None:
    """Remove cached features and scores: all, or by age, model or size. Results are not touched."""
    from litreview.cache import clear_cache
    from litreview.formatting import count, disk_size

    cleared = clear_cache(
        older_than=older_than,
        models=model or (),
        max_size=max_size,
        downloads=downloads,
        dry_run=dry_run,
    )
    verb = "Would remove" if dry_run else "Removed"
    say(f"{verb} {count(cleared.files, 'file')}, {disk_size(cleared.bytes)}.")

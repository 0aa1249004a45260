"""Printing. Data goes to stdout, and everything else to stderr."""

import io
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from litreview.cli.options import Format
from litreview.errors import LitreviewWarning, shortened

if TYPE_CHECKING:
    from litreview.records import Change
    from litreview.report.table import Table

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PIPED_WIDTH = 160
# rich lays out about a thousand rows a second.
_MOST_BOXED_ROWS = 500


def printable(text: str) -> str:
    """Keep a file's text from steering the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def say(message: str) -> None:
    """Tell the user something that is not data."""
    print(printable(shortened(message)), file=sys.stderr)


def write_unicode() -> None:
    """Make output UTF-8 where it is redirected. Windows would use an encoding that lacks τ."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@contextmanager
def plain_warnings() -> Iterator[None]:
    """Print each of litreview's warnings once, as a plain line."""
    said: set[str] = set()
    show_other = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any, **rest: Any) -> None:
        if not issubclass(category, LitreviewWarning):
            show_other(message, category, *place, **rest)
        elif str(message) not in said:
            said.add(str(message))
            say(str(message))

    with warnings.catch_warnings(action="always", category=LitreviewWarning):
        warnings.showwarning = show
        yield


def show_text(text: str) -> None:
    """Print a paragraph."""
    _console().print(printable(text))


def show_highlighted(text: str, terms: Sequence[str], *, bold: bool = False) -> None:
    """Print a paragraph, marking the words that start with any of some terms."""
    from rich.text import Text

    marked = Text(printable(text), style="bold" if bold else "")
    if terms:
        marked.highlight_regex(rf"(?i)\b(?:{'|'.join(map(re.escape, terms))})\w*", "reverse")
    _console().print(marked)


def show_facts(facts: Sequence[tuple[str, str | None]]) -> None:
    """Print named lines."""
    from rich.table import Table

    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=30)
    grid.add_column(overflow="fold")
    for name, value in facts:
        if value:
            grid.add_row(printable(name), printable(value))
    _console().print(grid)


def show_json(content: Any) -> None:
    """Print frames, dataclasses and plain values as JSON."""
    from litreview.report.formats.text import to_json

    sys.stdout.write(to_json(content))


def show_tables(tables: "Sequence[Table]", format: Format = Format.text) -> None:
    """Print tables. Several in CSV are stacked, with a first column ``table``."""
    from litreview.report.formats import text
    from litreview.sheets.writing import to_csv

    if format in (Format.json, Format.csv):
        for note in dict.fromkeys(note for table in tables for note in table.notes):
            say(note)
    if format is Format.json:
        show_json(
            tables[0].data if len(tables) == 1 else {table.name: table.data for table in tables}
        )
    elif format is Format.csv and tables:
        import pandas as pd

        stacked = pd.concat(
            {t.name: t.data.astype(object) for t in tables}, names=["table"]
        ).reset_index(level=0)
        sys.stdout.write(to_csv(tables[0].data if len(tables) == 1 else stacked))
    elif format is Format.text:
        for table in tables:
            _show_in_colour(table)
    else:
        write = text.latex_table if format is Format.latex else text.markdown_table
        sys.stdout.write("\n".join(map(write, tables)))


def show_change(change: "Change") -> None:
    """Say what an edit did to each hypothesis's support."""
    from litreview.synthesis.votes.changes import describe_change

    for line in describe_change(change):
        say(line)


def _console() -> Any:
    from rich.console import Console

    width = None if sys.stdout.isatty() else _PIPED_WIDTH
    return Console(width=width, markup=False, highlight=False, emoji=False)


def _show_in_colour(table: "Table") -> None:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    console = _console()
    console.print(Text(f"\n{printable(table.title)}", style="bold"))
    widths = [
        min(24, max((len(w) for text in (c.heading, *c.cells) for w in text.split()), default=1))
        for c in table.shown
    ]
    widths = [
        max(width, *map(len, c.cells), 0) if c.is_numeric else width
        for width, c in zip(widths, table.shown, strict=True)
    ]
    if len(table.data) > _MOST_BOXED_ROWS:
        rows = [
            [column.heading for column in table.shown],
            *([text for text, _ in cells] for _, cells in table.rows),
        ]
        print(printable("\n".join("\t".join(row) for row in rows)))
    elif sum(widths) + 2 * len(widths) > console.width:  # No number is ever cut to fit.
        for _, cells in table.rows:
            show_facts(
                [
                    (column.heading, text)
                    for column, (text, _) in zip(table.shown, cells, strict=True)
                ]
            )
            console.print()
    else:
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for column, width in zip(table.shown, widths, strict=True):
            justify: Any = "right" if column.is_numeric else "left"
            grid.add_column(
                printable(column.heading),
                justify=justify,
                overflow="fold",
                min_width=width,
                width=width if column.is_numeric else None,
            )
        for group, cells in table.rows:
            if group:
                grid.add_row(Text(printable(group), style="italic"))
            grid.add_row(
                *(
                    Text(printable(text), style=f"{m.ink} on {m.background}" if m else "")
                    for text, m in cells
                )
            )
        console.print(grid)
    for note in table.notes:
        console.print(Text(printable(note), style="dim"))

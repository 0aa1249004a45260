"""Tables and reports as JSON, Markdown and LaTeX."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, is_dataclass
from typing import Any

import numpy as np
import pandas as pd

from litreview.formatting import latex_text
from litreview.report.document import Answers, Block, Command, Facts, Figure, Matrix, Section
from litreview.report.palette import Mark
from litreview.report.table import Table

_MARKDOWN_MARKS = re.compile(
    r"[\\`*<>|$~&]|\[(?=.*\][(\[:])|(?<![^\W_])_|_(?![^\W_])|^[#+=-](?=[\s#=-])|(?<=^\d)[.)](?=\s)"
)
_MOST_FLOAT_ROWS = 40
_LONGEST_UNWRAPPED = 28


def to_json(content: Any) -> str:
    """Write frames as lists of rows, at full precision. What is missing or infinite is null."""
    return json.dumps(_plain(content), ensure_ascii=False, indent=1, allow_nan=False) + "\n"


def _plain(value: Any) -> Any:
    if isinstance(value, pd.DataFrame):
        value = value.to_dict("records")
    elif is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    elif isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return (
        None if value is pd.NA or (isinstance(value, float) and not math.isfinite(value)) else value
    )


def markdown_text(text: str) -> str:
    """Make text stay text, on one line."""
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", " ".join(text.split()))


def markdown_table(table: Table, *, titled: bool = True) -> str:
    """Write a table with its title and notes."""
    lines = [[markdown_text(column.heading) for column in table.shown]]
    lines.append(["--:" if column.is_numeric else "---" for column in table.shown])
    for group, cells in table.rows:
        if group:
            lines.append([f"*{markdown_text(group)}*", *[""] * (len(cells) - 1)])
        lines.append([markdown_text(text) for text, _ in cells])
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    parts = ([f"**{markdown_text(table.title)}**"] if titled else []) + [
        grid,
        " ".join(map(markdown_text, table.notes)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def markdown_page(title: str, blocks: Sequence[Block]) -> str:
    """Write the report. Its figures are SVG files in figures/."""
    heading = f"<!-- Written by `litreview report`. -->\n\n# {markdown_text(title)}"
    return f"{heading}\n\n{markdown_blocks(blocks)}"


def markdown_blocks(blocks: Sequence[Block]) -> str:
    """Write a part of a page."""
    return "\n\n".join(part.rstrip("\n") for part in _markdown(blocks, 2)) + "\n"


def _markdown(blocks: Sequence[Block], depth: int) -> Iterator[str]:
    for block in blocks:
        match block:
            case str():
                yield markdown_text(block)
            case Table():
                yield markdown_table(block)
            case Matrix():
                yield markdown_table(block.table)
            case Figure():
                yield f"![{block.name}](figures/{block.name}.svg)\n\n{markdown_text(block.caption)}"
            case Facts():
                yield "\n".join(
                    f"- **{markdown_text(n)}:** {markdown_text(v)}" for n, v in block.items if v
                )
            case Command():
                yield "\n".join(f"    {line}" for line in block.text.splitlines())
            case Answers():
                for heading, statement, facts in block.items:
                    yield f"**{markdown_text(heading)}.** {markdown_text(statement)}"
                    yield from _markdown([facts], depth)
            case Section() if not block.page_only:
                yield f"{'#' * depth} {markdown_text(block.title)}"
                yield from _markdown(block.blocks, depth + 1)


def latex_table(table: Table) -> str:
    """Write a table that cites its studies by key. Coloured cells show their symbol."""

    def escape(text: str) -> str:
        return latex_text(text, portable=True)

    def cell(text: str, mark: Mark | None) -> str:
        if mark is None:
            return f"{{{escape(text)}}}"  # The braces keep a leading [ from being an argument.
        colours = f"\\cellcolor[HTML]{{{mark.background[1:]}}}\\textcolor[HTML]{{{mark.ink[1:]}}}"
        return f"{colours}{{{_latex_symbol(mark)}}}"

    shown, width = table.shown, len(table.shown)
    is_long = [
        c.name not in table.marked and max(map(len, c.cells), default=0) > _LONGEST_UNWRAPPED
        for c in shown
    ]
    is_long = [long and column.name != "key" for long, column in zip(is_long, shown, strict=True)]
    share = (0.9 - 0.12 * is_long.count(False)) / max(1, sum(is_long))
    wrapped = f"p{{{max(0.1, share):.2f}\\linewidth}}"
    columns = "".join(
        wrapped if long else "c" if c.name in table.marked else "r" if c.is_numeric else "l"
        for long, c in zip(is_long, shown, strict=True)
    )
    headings = [
        (
            column.name
            if len(table.marked) > 2 and column.name in table.marked and len(column.name) < 5
            else column.heading
        )
        for column in shown
    ]
    head = [
        "\\toprule",
        " & ".join(cell(heading, None) for heading in headings) + " \\\\",
        "\\midrule",
    ]
    body = []
    cited = next((position for position, column in enumerate(shown) if column.name == "key"), None)
    for row, (group, cells) in enumerate(table.rows):
        if group:
            body.append(f"\\multicolumn{{{width}}}{{l}}{{\\emph{{{escape(group)}}}}} \\\\")
        texts = [cell(*own) for own in cells]
        if cited is not None and (key := table.data["key"].iloc[row]) in table.labels:
            texts[cited] = f"{texts[cited]}~\\cite{{{key}}}"
        body.append(" & ".join(texts) + " \\\\")
    used = {mark for column in shown for mark in column.marks}
    legend = [
        f"{_latex_symbol(mark)}~{escape(mark.label)}"
        for mark in table.marks.values()
        if mark in used
    ]
    legend = [
        escape(c.heading) for c, h in zip(shown, headings, strict=True) if h != c.heading
    ] + legend
    text = " ".join(
        [
            f"{escape(table.title)}.",
            *([", ".join(legend) + "."] if legend else []),
            *map(escape, table.notes),
        ]
    )
    caption = f"\\caption{{{text}}}\\label{{tab:{table.name}}}"
    if len(body) > _MOST_FLOAT_ROWS:
        lines = [
            f"\\begin{{longtable}}{{{columns}}}",
            f"{caption}\\\\",
            *head,
            "\\endfirsthead",
            *head,
            "\\endhead",
        ]
        lines += [*body, "\\bottomrule", "\\end{longtable}"]
    else:
        lines = [
            "\\begin{table}",
            "\\centering\\small",
            caption,
            f"\\begin{{tabular}}{{{columns}}}",
            *head,
        ]
        lines += [*body, "\\bottomrule", "\\end{tabular}", "\\end{table}"]
    return (
        "\n".join(
            ["% Needs \\usepackage[table]{xcolor} and \\usepackage{booktabs,longtable}.", *lines]
        )
        + "\n"
    )


def _latex_symbol(mark: Mark) -> str:
    maths = {"−": "{-}", "+": "{+}", "·": "\\cdot", "×": "\\times"}
    return f"${''.join(maths.get(letter, letter) for letter in mark.symbol)}$"

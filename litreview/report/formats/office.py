"""Tables as Word and Excel files."""

import io
import zipfile
from collections.abc import Sequence
from typing import Any

from litreview.formatting import without_controls
from litreview.report.table import Table
from litreview.sheets.writing import FIXED_TIME, to_workbook

_MOST_PORTRAIT_COLUMNS = 6


def excel_tables(tables: Sequence[Table]) -> bytes:
    """Write each table's full data to a sheet, verdicts in their colours."""
    fills = {
        table.name: {
            (row, list(table.data.columns).index(column.name)): (mark.background, mark.ink)
            for column in table.shown
            for row, mark in enumerate(column.marks)
            if mark
        }
        for table in tables
    }
    sheets = {table.name: table.data for table in tables}
    return to_workbook(sheets, fills, cut_mark=" … (cut; the CSV file has it all)")


def word_tables(tables: Sequence[Table]) -> bytes:
    """Write the tables as they are shown, with titles and notes."""
    import docx
    from docx.enum.section import WD_ORIENT
    from docx.oxml import OxmlElement, parse_xml
    from docx.shared import Cm

    document = docx.Document()
    properties = document.core_properties
    properties.author, properties.comments = "", ""
    properties.created = properties.modified = FIXED_TIME
    page: Any = document.sections[0]
    page.left_margin = page.right_margin = Cm(2)
    if any(len(table.shown) > _MOST_PORTRAIT_COLUMNS for table in tables):
        page.orientation, page.page_width, page.page_height = (
            WD_ORIENT.LANDSCAPE,
            page.page_height,
            page.page_width,
        )
    for table in tables:
        heading = document.add_heading(without_controls(table.title), 2)
        # python-docx builds a table cell by cell, some hundred times slower than parsing one.
        parsed, placed = parse_xml(_word_table(table)), OxmlElement("w:tbl")
        heading._p.addnext(placed)
        placed.extend(list(parsed))  # lxml takes quadratic time to move the table whole.
        document.add_paragraph(without_controls(" ".join(table.notes)))
    content = io.BytesIO()
    document.save(content)
    return _undated(content)


def _word_table(table: Table) -> str:
    from xml.sax.saxutils import escape

    from docx.oxml.ns import nsdecls

    def cell(text: str, run: str = "", own: str = "") -> str:
        content = f'<w:t xml:space="preserve">{escape(without_controls(text))}</w:t>'
        paragraph = (
            f'<w:pPr><w:spacing w:after="0"/></w:pPr><w:r><w:rPr>{run}<w:sz'
            f' w:val="16"/></w:rPr>{content}</w:r>'
        )
        return f"<w:tc><w:tcPr>{own}</w:tcPr><w:p>{paragraph}</w:p></w:tc>"

    rows = [
        "<w:trPr><w:tblHeader/></w:trPr>" + "".join(cell(c.heading, "<w:b/>") for c in table.shown)
    ]
    for group, cells in table.rows:
        if group:
            rows.append(cell(group, "<w:i/>", f'<w:gridSpan w:val="{len(cells)}"/>'))
        rows.append(
            "".join(
                (
                    cell(
                        text,
                        f'<w:color w:val="{mark.ink[1:]}"/>',
                        f'<w:shd w:val="clear" w:fill="{mark.background[1:]}"/>',
                    )
                    if mark
                    else cell(text)
                )
                for text, mark in cells
            )
        )
    widths = [
        min(40, max(8, *map(len, column.cells))) if column.cells else 8 for column in table.shown
    ]
    grid = "".join(f'<w:gridCol w:w="{12_000 * width // sum(widths)}"/>' for width in widths)
    style = '<w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/></w:tblPr>'
    body = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return f"<w:tbl {nsdecls('w')}>{style}<w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"


def _undated(archive: io.BytesIO) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return result.getvalue()

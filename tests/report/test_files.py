import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import docx
import openpyxl
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from litreview import synthesis
from litreview.errors import LitreviewError
from litreview.formatting import with_interval
from litreview.records import load_review
from litreview.report import figures, stale_files, write_report
from litreview.report.figures.style import size_for
from litreview.report.formats.office import excel_tables
from litreview.report.table import Table


def compile_latex(program, tables, names, folder):
    body = "".join(f"\\input{{{tables}/{name}}}\\clearpage\n" for name in names)
    shutil.copy(tables / "references.bib", folder)
    (folder / "paper.tex").write_text(
        "\\documentclass{article}\\usepackage[T1]{fontenc}\\usepackage[table]{xcolor}\\usepackage{booktabs,longtable}\n"
        f"\\begin{{document}}\n{body}\\bibliographystyle{{plain}}\\bibliography{{references}}\\end{{document}}\n"
    )
    latex = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "paper"]
    for command in (latex, [program("bibtex"), "paper"], latex, latex):
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
        )
        assert done.returncode == 0, done.stdout[-1500:]
    return done.stdout


def test_table_3_drops_into_a_paper(bundled_report, program, tmp_path):
    source = (bundled_report / "tables/support.tex").read_text()
    assert (source.count("\\cite{"), source.count("\\cellcolor")) == (25, 100)
    log = compile_latex(program, bundled_report / "tables", ["support"], tmp_path)
    assert "undefined" not in log
    assert "Overfull" not in log
    assert (tmp_path / "paper.bbl").read_text().count("\\bibitem") == 25


def test_every_latex_table_compiles(bundled_report, awkward, program, tmp_path):
    for tables in (bundled_report / "tables", awkward / "reports/tables"):
        names = [path.stem for path in tables.glob("*.tex")]
        assert "Output written" in compile_latex(program, tables, names, tmp_path)
        (tmp_path / "paper.bbl").unlink()


def test_one_number_has_one_source(bundled, bundled_report):
    row = synthesis.reconcile(bundled).only("H4").pooled.dropna(subset="value").iloc[-1]
    text = with_interval(row["value"], row["ci_low"], row["ci_high"])
    figure = bundled_report / f"figures/reconciliation-H4-{row['estimand']}.svg"
    for path in (
        figure,
        bundled_report / "index.html",
        bundled_report / "README.md",
    ):
        assert text in path.read_text(), path
    exported = pd.read_csv(bundled_report / "tables/reconciliation-H4-pooled.csv", dtype=str)
    assert row["value"] in set(map(float, exported["value"].dropna()))
    assert not re.search(r"(?<![\d.])-?0\.000(?!\d)", (bundled_report / "README.md").read_text())


def test_text_stays_text(awkward, awkward_texts):
    folder = awkward / "reports"
    cells = [
        cell
        for row in openpyxl.load_workbook(folder / "tables/tables.xlsx")["raters-own-second"]
        for cell in row
    ]
    assert {cell.data_type for cell in cells} <= {"s", "n"}
    in_word = {
        cell.text
        for table in docx.Document(folder / "tables/tables.docx").tables
        for row in table.rows
        for cell in row.cells
    }
    in_figure = "\n".join(ElementTree.parse(folder / "figures/support.svg").getroot().itertext())
    for text in awkward_texts:
        assert text in {cell.value for cell in cells} & in_word
        assert text in in_figure
    assert ",'=1+1," in (folder / "tables/raters-own-second.csv").read_text()
    markdown = (folder / "README.md").read_text()
    for escaped in (r"\<script\>", r"\$x_1\$ \& 50%", r"a\|b", r"\[x](y) \*z\* \\input"):
        assert escaped in markdown
    assert "<script>" not in markdown


def test_sections_without_data_do_not_appear(awkward, blank):
    headings = re.findall(r"^## (.*)", (awkward / "reports/README.md").read_text(), re.MULTILINE)
    assert headings == ["The answer", "The evidence", "Where raters differ", "Analyses", "Methods"]
    assert "2.5e-06" in (awkward / "reports/README.md").read_text()
    assert re.findall("<h2>(.*?)<", write_report(load_review()).read_text()) == [
        "The answer",
        "Methods",
    ]


def test_the_same_inputs_give_the_same_bytes(awkward, snapshot, tmp_path):
    write_report(load_review(awkward), tmp_path, workers=2)
    first, second = (
        {p.relative_to(f): c for p, c in snapshot(f).items()}
        for f in (awkward / "reports", tmp_path)
    )
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_only_its_own_files_are_replaced_or_removed(awkward, tmp_path, snapshot, monkeypatch):
    root, out = (
        shutil.copytree(awkward, tmp_path / "review"),
        shutil.copytree(awkward / "reports", tmp_path / "out"),
    )
    (out / "figures/mine.svg").write_text("mine")
    (out / "figures/pooled-difference-funnel.svg").write_text("edited")
    (root / "analyses/pooled.yaml").unlink()
    before = snapshot(out)
    with monkeypatch.context() as patch:
        patch.setattr("litreview.report.formats.bundle.html_page", None)
        with pytest.raises(TypeError):
            write_report(load_review(root), out)
    assert snapshot(out) == before
    write_report(load_review(root), out)
    assert [path.name for path in sorted(out.glob("figures/[mp]*"))] == [
        "mine.svg",
        "pooled-difference-funnel.svg",
    ]
    (out / "README.md").write_text("Someone else's")
    with pytest.raises(LitreviewError, match=r"README\.md is not a file that litreview wrote"):
        write_report(load_review(root), out)


def test_stale_text_and_stale_figure_data_are_found(awkward, tmp_path):
    root = shutil.copytree(awkward, tmp_path / "review")
    assert stale_files(load_review(root)) == []
    path = root / "studies/s_0.yaml"
    path.write_text(path.read_text().replace("verdict: agreement", "verdict: disagreement"))
    assert {path.name for path in stale_files(load_review(root))} == {
        "README.md",
        "support.svg",
        "harvest.svg",
    }


@pytest.mark.parametrize("k", [3, 200])
def test_labels_neither_overlap_nor_leave_the_figure(k):
    table = pd.DataFrame(
        {"study": [f"A long name, number {n} " * 3 for n in range(k)], "yi": range(k), "vi": 1.0}
    )
    lines = k + 3  # With the heading, the pooled effect and the prediction interval.
    figure = Figure(size_for(lines, 0.8), layout="constrained")
    ax = figures.forest_plot(synthesis.meta_analyse(table), ax=figure.add_subplot())
    FigureCanvasAgg(figure).draw()
    boxes = [text.get_window_extent() for text in ax.texts]
    assert len(boxes) == 2 * lines
    assert all(
        box.count_overlaps(boxes) == 1 and box.x0 >= 0 and box.x1 <= figure.bbox.x1 for box in boxes
    )
    assert ax.bbox.width > figure.bbox.width / 5


def test_a_list_too_long_for_excel_does_not_stop_the_report():
    table = Table("clusters", "Clusters", pd.DataFrame({"studies": [["a study"] * 9000]}))
    (cell,) = pd.read_excel(io.BytesIO(excel_tables([table])), engine="openpyxl")["studies"]
    assert cell.endswith("the CSV file has it all)")

"""The command that meta-analyses any table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from litreview.cli.options import Format, FormatOption, pairs, split_commas
from litreview.cli.output import printable, say, show_facts, show_json, show_tables
from litreview.errors import LitreviewError, warn

if TYPE_CHECKING:
    from litreview.synthesis import MetaResult

_CHECKS = (
    "heterogeneity, leave-one-out, cumulative, influence, permutation, egger, rank-test, "
    "trim-and-fill, pet-peese, selection, sign-test, or all. Can be repeated."
)


def meta(
    file: Annotated[Path, Argument(help="A CSV, TSV or spreadsheet with a row for each effect.")],
    measure: Annotated[
        str | None, Option(help="MD, SMD, SMDH, ROM, OR, RR, HR, RD, COR, ZCOR, MC, SMCC or SMCR.")
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(help="Your name for a column, as in yi=effect, sei=SE or ci_low=Lower."),
    ] = None,
    sheet: Annotated[str | None, Option(help="The workbook's sheet.")] = None,
    where: Annotated[
        list[str] | None, Option(help="Keep rows, as in 'year >= 2000' or 'design = a|b'.")
    ] = None,
    label: Annotated[str | None, Option(help="The column that names the rows.")] = None,
    zero_cells: Annotated[str, Option(help="only0, all, none or drop00.")] = "only0",
    method: Annotated[str, Option(help="REML, ML, PM, DL, HE, SJ or EE.")] = "REML",
    test: Annotated[
        str | None, Option(help="knha, adhoc, t or z. Default: knha; t if multilevel; z for EE.")
    ] = None,
    level: Annotated[float, Option(help="Of the intervals, as 0.95 or 95.")] = 0.95,
    prediction: Annotated[
        str, Option(help="The prediction interval: default or riley.")
    ] = "default",
    moderators: Annotated[
        str | None, Option(help="A formula, as in 'year + factor(design)'.")
    ] = None,
    subgroups: Annotated[
        str | None, Option(help="A column whose groups are pooled apart and compared.")
    ] = None,
    random: Annotated[
        str | None, Option(help="Nested as 'study/esid', crossed as 'article, species'.")
    ] = None,
    cluster: Annotated[str | None, Option(help="A column for cluster-robust inference.")] = None,
    robust: Annotated[str, Option(help="CR2 or CR1.")] = "CR2",
    rho: Annotated[
        float, Option(help="The correlation of sampling errors within a cluster.")
    ] = 0.0,
    check: Annotated[list[str] | None, Option(help=_CHECKS)] = None,
    order: Annotated[
        str | None, Option(help="The column that orders a cumulative analysis.")
    ] = None,
    draws: Annotated[int, Option(help="Of the permutation test.")] = 1000,
    seed: Annotated[int, Option(min=0, help="Of the permutation test.")] = 0,
    step: Annotated[
        list[str] | None,
        Option(help="One-sided p values at which selection changes. Default: 0.025."),
    ] = None,
    alternative: Annotated[
        str | None, Option(help="Whether greater or less effects get published.")
    ] = None,
    trim_estimator: Annotated[str, Option(help="L0 or R0.")] = "L0",
    side: Annotated[
        str | None, Option(help="Where trim-and-fill adds effects: left or right.")
    ] = None,
    funnel_minimum: Annotated[
        int, Option(min=3, help="The fewest studies for a test of funnel asymmetry.")
    ] = 10,
    export: Annotated[
        Path | None, Option(help="Write each row's effect and weight to this .csv or .xlsx.")
    ] = None,
    force: Annotated[
        bool,
        Option("--force", help="Replace files that litreview did not write, or that were edited."),
    ] = False,
    plot: Annotated[bool, Option("--plot", help="Draw the figures, as SVG, PDF and PNG.")] = False,
    report: Annotated[
        bool, Option("--report", help="Write a page, the figures, and tables for Word and LaTeX.")
    ] = False,
    out: Annotated[
        Path | None, Option(help="Their folder. Default: FILE-figures or FILE-report.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """Meta-analyse a table. Needs no review."""
    from litreview.synthesis import meta_analyse

    try:
        steps = [float(value) for value in split_commas(step)] or [0.025]
    except ValueError:
        raise LitreviewError("A step is a p value with a decimal point, such as 0.025.") from None
    if export and export.suffix.lower() not in (".csv", ".xlsx"):
        raise LitreviewError("--export writes .csv or .xlsx. For Word or LaTeX, use --report.")
    if export and export.resolve() == file.resolve():
        raise LitreviewError("--export would overwrite the table itself. Name another file.")
    if export and export.exists() and not force:
        raise LitreviewError(f"{export} exists. Add --force to replace it.")
    result = meta_analyse(
        file, measure=measure, columns=pairs(column, "yi=effect"), sheet=sheet, where=where or (),
        label=label, zero_cells=zero_cells, method=method, test=test,
        level=level / 100 if level > 1 else level, prediction=prediction, moderators=moderators,
        subgroups=subgroups, random=random, cluster=cluster, robust=robust, rho=rho,
        checks=check or (), order=order, draws=draws, seed=seed, steps=steps,
        alternative=alternative, trim_estimator=trim_estimator, side=side,
        funnel_minimum=funnel_minimum,
    )  # fmt: skip
    for row, name, reason in result.left_out.to_numpy():
        say(f"Row {row}{'' if name == f'row {row}' else f' ({name})'} is left out: {reason}.")
    for warning in result.warnings:
        warn(warning)
    if export:
        _export(result, export)
    if report:
        from litreview.report import write_meta_report

        folder = out or Path(f"{file.stem}-report")
        title = f"Meta-analysis of {file.name}"
        say(f"Wrote {write_meta_report(result, folder, title=title, force=force)}")
    elif plot or out:
        from litreview.report import write_meta_figures

        folder = out or Path(f"{file.stem}-figures")
        write_meta_figures(result, folder, force=force)
        say(f"The figures are in {folder}.")
    _show(result, format)


def _export(result: "MetaResult", path: Path) -> None:
    from litreview.files import write_all
    from litreview.sheets.writing import to_csv, to_workbook

    is_workbook = path.suffix.lower() == ".xlsx"
    write_all({path: to_workbook({"effects": result.rows}) if is_workbook else to_csv(result.rows)})


def _show(result: "MetaResult", format: Format) -> None:
    if format is Format.json:
        show_json(result.to_dict())
        return
    from litreview.report.meta_tables import meta_summary, meta_tables, summary_lines_table

    if format is Format.text:
        show_facts(meta_summary(result))
        show_tables(meta_tables(result))
        print(printable(f"\nIn R, with the table in dat:\n{result.metafor}"))
        return
    for name, reason in result.unavailable.items():
        say(f"No {name.replace('_', ' ')}: {reason}")
    tables = meta_tables(result, with_fit=True, natural=format is not Format.csv)
    if format is not Format.csv:
        tables.insert(0, summary_lines_table(result))
    # The fit's own row already has tau², so a plain run gives a plain CSV.
    show_tables(
        [
            t
            for t in tables
            if format is not Format.csv or t.name != "heterogeneity" or result.options.random
        ],
        format,
    )

"""Commands that need the extra ``replicate``."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Argument, Exit, Option

from litreview.cli.options import Format, FormatOption
from litreview.cli.output import say, show_tables
from litreview.errors import LitreviewError, require_known, warn

if TYPE_CHECKING:
    from litreview.records import Review
    from litreview.report.table import Table

_SECONDS_BETWEEN_LOG_LINES = 30

#: A replication's table, if it has one, and whether it is complete.
_Outcome = tuple["Table | None", bool]


class _Options(NamedTuple):
    models: list[str]
    device: str
    scheduler: str | None
    out: Path | None
    dry_run: bool


def replicate(
    name: Annotated[
        str | None, Argument(help="A folder in replications/. Without one: all that have a result.")
    ] = None,
    model: Annotated[
        list[str] | None, Option(help="A hub name or folder, in place of the spec's models.")
    ] = None,
    as_: Annotated[
        str | None,
        Option(
            "--as", metavar="NAME", help="Keep it as a new replication, which the report shows."
        ),
    ] = None,
    device: Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
    out: Annotated[Path | None, Option(help="Write here instead of beside the spec.")] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
    ] = None,
    jobs: Annotated[
        int | None,
        Option(min=1, help="Replications at once, on a CPU. Default: 2, if 14 GB are free."),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="List the downloads and memory needed, and stop.")
    ] = False,
    list_: Annotated[
        bool, Option("--list", help="List the replications and their status, and stop.")
    ] = False,
    format: FormatOption = Format.text,
) -> None:
    """Run a replication. A run that was stopped resumes where it was."""
    from litreview.records import load_review
    from litreview.report.result_tables import replications_table

    review = load_review(results=list_, replication=None if list_ else name)
    if list_:
        show_tables([replications_table(review)], format)
        return
    if name is None and (model or as_):
        raise LitreviewError("--model and --as need a replication's name, such as layer-artefacts.")
    options = _Options(model or [], device, scheduler, out, dry_run)
    if name:
        require_known("replication", name, review.runs)
    if name and as_ and not dry_run:
        outcomes = [_run_as(review, options, name, as_)]
    else:
        outcomes = [_run(review, options, name)] if name else _run_all(review, options, jobs)
    show_tables([table for table, _ in outcomes if table], format)
    raise Exit(int(not all(is_complete for _, is_complete in outcomes)))


def _run_as(review: "Review", options: _Options, name: str, new: str) -> _Outcome:
    """Keep a run as a new replication. If it fails with nothing to show, the name stays free."""
    from litreview.records import load_review
    from litreview.replication import copy_replication

    is_new = not (review.root / "replications" / new).exists()
    spec = copy_replication(review, name, new, models=options.models)
    try:
        return _run(load_review(results=False, replication=new), options._replace(models=[]), new)
    except LitreviewError:
        if is_new and list(spec.parent.iterdir()) == [spec]:
            spec.unlink()
            spec.parent.rmdir()
        raise


def _run_all(review: "Review", options: _Options, jobs: int | None) -> list[_Outcome]:
    names = [name for name, run in review.runs.items() if (run.folder / "result.yaml").exists()]
    if not names:
        raise LitreviewError("No replication has a result yet. Name one; --list shows them.")
    from litreview import replication
    from litreview.cli.lanes import default_lanes, side_by_side
    from litreview.tensors import choose_device

    lists, work = replication.by_dataset(review, names), partial(_run_among, review, options)
    is_here = not (options.dry_run or options.scheduler)
    n_lanes = (jobs or default_lanes()) if is_here and len(lists) > 1 else 1
    if n_lanes == 1 or choose_device(options.device).type != "cpu":
        outcomes = {name: work(name, None) for own in lists for name in own}
    else:
        outcomes = {}
        for name, outcome in side_by_side(work, lists, n_lanes):
            outcomes[name] = outcome or (None, False)
            if outcome is None:
                say(f"{name}: its process died. If memory ran out, resume with --jobs 1.")
    return [outcomes[name] for name in names]


def _run_among(
    review: "Review", options: _Options, name: str, in_lane: Callable[[], None] | None
) -> _Outcome:
    """Run one of several, whose failure does not stop the rest."""
    try:
        return _run(review, options._replace(out=options.out and options.out / name), name, in_lane)
    except LitreviewError as error:
        say(f"{name}: {error}")
        return None, False


def _run(
    review: "Review", options: _Options, name: str, in_lane: Callable[[], None] | None = None
) -> _Outcome:
    from litreview import replication
    from litreview.report.result_tables import reanalysis_table, run_table
    from litreview.report.table import Table

    models, device, scheduler, out, dry_run = options
    if name in review.reanalyses:
        if models:
            raise LitreviewError(f"{name} reanalyses published scores and runs no model.")
        return None if dry_run else reanalysis_table(
            name, replication.reanalyse(review, name, out=out)
        ), True
    if dry_run:
        plan = replication.plan_replication(review, name, models=models)
        notes = ["Estimates. Models run one at a time, so the largest figure is the memory needed."]
        headings = {"download_mb": "Download (MB)", "memory_mb": "Memory (MB)"}
        return Table(name, f"What {name} needs", plan, notes=notes, headings=headings), True
    with _progress(name, in_lane) as progress:
        run = replication.replicate(
            review,
            name,
            models=models,
            device=device,
            out=out,
            scheduler=scheduler,
            progress=progress,
        )
    for warning in run.result.warnings:
        warn(warning)
    for source, reason in run.result.failures.items():
        say(f"{source} failed: {reason}")
    say(f"{name}: wrote {'' if run.result.complete else 'an incomplete result to '}{run.folder}")
    if models:
        say("It is in no table or report. To keep it there, repeat this with --as NEW-NAME.")
    return run_table(review, name, run.result, run.scores), run.result.complete


@contextmanager
def _progress(
    name: str, in_lane: Callable[[], None] | None
) -> Iterator[Callable[[float, str], None]]:
    """Show a bar on a terminal. In a log, or beside other runs, show a line now and then."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = (
        TextColumn(name, markup=False),
        BarColumn(20),
        TaskProgressColumn(),
        TextColumn("{task.description}", markup=False),
    )
    started, logged = 0.0, -float("inf")
    as_lines = in_lane is not None or not sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=as_lines) as bar:
        task = bar.add_task("loading", total=1)

        def update(share: float, description: str) -> None:
            nonlocal started, logged
            if in_lane:
                in_lane()
            now = time.monotonic()
            started = started or now
            seconds = (now - started) * (1 - share) / share if share else None
            left = (
                f", about {seconds / 60:.0f} min left"
                if seconds and seconds > 90
                else f", about {seconds:.0f} s left"
                if seconds
                else ""
            )
            bar.update(task, completed=share, description=description + left)
            if bar.disable and now - logged > _SECONDS_BETWEEN_LOG_LINES:
                logged = now
                say(f"{name}: {share:.0%}, {description}{left}")

        yield update


def list_data(format: FormatOption = Format.text) -> None:
    """Show each dataset's size, licence and citation, and whether it is a third party's copy."""
    from litreview.datasets import list_datasets
    from litreview.report.table import Table

    show_tables([Table("datasets", "Built-in datasets", list_datasets())], format)


def fetch_data(
    names: Annotated[list[str], Argument(help="Datasets, as 'data list' names them.")],
) -> None:
    """Download datasets ahead of a run, and check their checksums."""
    from litreview.datasets import fetch_dataset

    for name in names:
        say(f"{name}: {len(fetch_dataset(name))} files are present and match their checksums.")

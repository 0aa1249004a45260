"""The commands. Each imports what it needs when it runs, so that start-up is quick."""

import os
import sys

import typer

from litreview import __version__
from litreview.cli import (
    cache,
    exchange,
    merging,
    meta,
    replicating,
    review,
    scoring,
    screening,
    study,
    tables,
)
from litreview.cli.output import plain_warnings, say, write_unicode
from litreview.errors import LitreviewError

_EXTRAS = dict.fromkeys(("dask", "distributed"), "cluster") | dict.fromkeys(
    [
        "accelerate",
        "av",
        "h5netcdf",
        "h5py",
        "nilearn",
        "psutil",
        "pymatreader",
        "safetensors",
        "soundfile",
        "torch",
        "transformers",
        "xarray",
    ],
    "replicate",
)

app, study_app, data_app, cache_app = (
    typer.Typer(
        rich_markup_mode=None,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for _ in range(4)
)

for command in (
    review.init, review.check, scoring.score, scoring.leaderboard, tables.table, tables.analyze,
    meta.meta, replicating.replicate, tables.result, tables.reconcile, review.report,
    screening.screen, exchange.export, review.schemas,
):  # fmt: skip
    app.command()(command)
app.command("import")(exchange.import_)
for on_a_study in (
    study.add, study.rate, study.effect, study.show, study.rename, merging.merge, merging.split,
):  # fmt: skip
    study_app.command()(on_a_study)
study_app.command("list")(study.list_)
data_app.command("list")(replicating.list_data)
data_app.command("fetch")(replicating.fetch_data)
cache_app.command()(cache.info)
cache_app.command()(cache.clear)
app.add_typer(study_app, name="study")
app.add_typer(data_app, name="data")
app.add_typer(cache_app, name="cache")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"litreview {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Print the version."
    ),
) -> None:
    """A literature review that you can rerun."""


@study_app.callback()
def _study() -> None:
    """Add, rate and look at studies."""


@data_app.callback()
def _data() -> None:
    """The built-in datasets."""


@cache_app.callback()
def _cache() -> None:
    """Features, scores and downloads kept for later runs."""


def run(arguments: list[str] | None) -> None:
    """Run a command. A fault that the user can mend is printed without a traceback."""
    write_unicode()
    try:
        with plain_warnings():
            app(arguments, prog_name="litreview")
    except LitreviewError as error:
        say(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        say(f"{error.filename or 'A file'}: {error.strerror or error}.")
    except ModuleNotFoundError as error:
        if not (extra := _EXTRAS.get((error.name or "").split(".")[0])):
            raise
        say(
            f"This needs {error.name}, which comes with the extra '{extra}'. In litreview's "
            f"source folder, run: pip install '.[{extra}]'"
        )
    sys.exit(1)

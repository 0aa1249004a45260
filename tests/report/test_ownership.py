"""A report replaces only what litreview wrote, and a killed one leaves nothing behind."""

import os
import signal
import subprocess
import sys

import pandas as pd
import psutil
import pytest
from matplotlib.figure import Figure

from litreview.errors import LitreviewError
from litreview.records import load_review
from litreview.report import figures, write_report


def retitle(review):
    path = review / "studies/review.yaml"
    path.write_text(path.read_text().replace("title: ", "title: New ", 1))


@pytest.mark.parametrize("name", ["README.md", "index.html", "tables/findings.csv"])
def test_a_users_own_file_is_never_overwritten(blank, snapshot, name):
    (blank / "reports" / name).parent.mkdir(parents=True)
    (blank / "reports" / name).write_text("Mine")
    before = snapshot(blank)
    with pytest.raises(LitreviewError, match=f"{name} is not a file that litreview wrote"):
        write_report(load_review())
    assert snapshot(blank) == before


def test_a_report_from_git_is_replaced_and_an_edited_one_is_not(blank):
    readme = write_report(load_review()).with_name("README.md")
    for path in [*(blank / "reports").rglob("*")]:
        if path.is_file() and path != readme:
            path.unlink()
    readme.write_bytes(readme.read_bytes().replace(b"\n", b"\r\n"))
    retitle(blank)
    write_report(load_review())
    assert "# New " in readme.read_text()
    (blank / "reports/.litreview-report.json").unlink()
    for edited in (readme.read_text() + "My words\n", readme.read_text().replace("New", "My")):
        readme.write_text(edited)
        with pytest.raises(LitreviewError, match="has been edited"):
            write_report(load_review())


def test_a_released_report_without_a_seal_is_replaced(blank):
    (blank / "reports").mkdir()
    (blank / "reports/README.md").write_text("<!-- Written by `litreview report`. -->\n\n# Old\n")
    with pytest.warns(UserWarning, match="is the earlier report"):
        assert "# Old" not in write_report(load_review()).with_name("README.md").read_text()
    assert "# Old" in (blank / "reports/README.md.old").read_text()


def test_a_merge_conflict_in_a_report_is_named_and_can_be_written_over(blank, cli):
    readme = write_report(load_review()).with_name("README.md")
    readme.write_text(f"<<<<<<< HEAD\n{readme.read_text()}=======\n>>>>>>> other\n")
    assert "README.md has an unresolved merge conflict" in cli("report", status=1).err
    cli("report", "--force")
    cli("report", "--check")


def test_a_byte_that_is_not_utf_8_makes_a_report_stale(blank, cli):
    readme = write_report(load_review()).with_name("README.md")
    readme.write_bytes(readme.read_bytes() + b"\xfc")
    assert f"Stale: {readme}" in cli("report", "--check", status=1).err


def test_the_next_report_clears_what_a_killed_one_left(blank):
    leftover = blank / "reports/tables" / f".{'a' * 32}.partial"
    leftover.parent.mkdir(parents=True)
    leftover.write_text("half")
    write_report(load_review())
    assert not leftover.exists()


@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="one core draws without workers")
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_killed_report_takes_its_workers_along(example, wait_for, number):
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from litreview.cli import main; main(['report'])"
    )
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE) as command:
        parent = psutil.Process(command.pid)
        workers = wait_for(lambda: len(found := parent.children()) > 1 and found)
        command.send_signal(number)
        assert b"Traceback" not in command.communicate(timeout=60)[1]

    def has_ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_for(lambda: all(map(has_ended, workers)))
    assert not list(example.rglob("*.partial"))


def test_an_interrupt_between_the_starts_of_two_workers_does_not_hang():
    code = """
from contextlib import suppress
from multiprocessing.process import BaseProcess
from litreview.report.formats.images import rendering
start = BaseProcess.start
def start_and_interrupt(process):
    start(process)
    raise KeyboardInterrupt
BaseProcess.start = start_and_interrupt
with suppress(KeyboardInterrupt), rendering([None] * 3, workers=2):
    raise AssertionError("not interrupted")
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_ctrl_c_while_a_library_loads_is_quiet():
    code = """
import os, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupt:
    def find_spec(self, name, *_):
        if name == "typer":
            try:
                os.kill(os.getpid(), signal.SIGINT)
                time.sleep(5)
            except KeyboardInterrupt:
                raise ImportError("as compiled modules do") from None
sys.meta_path.insert(0, Interrupt())
from litreview.cli import main
main(["--help"])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")


def test_layer_curves_keep_regions_apart():
    rows = [
        ("primary", "m", "text", depth, region, score + depth, 0, 1)
        for region, score in (("IT", 0.1), ("V1", 0.5))
        for depth in (0, 0.5, 1)
    ]
    columns = ["variant", "model", "kind", "depth", "region", "score", "ci_low", "ci_high"]
    ax = figures.layer_curves(pd.DataFrame(rows, columns=columns), ax=Figure().add_subplot())
    assert [list(line.get_xdata()) for line in ax.lines] == [[0, 0.5, 1]] * 2
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["m, IT", "m, V1"]

import os
import subprocess
import sys
import zipfile


def test_a_wheel_carries_the_review_and_writes_its_report(bundled, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=bundled.root, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")

    def run(*arguments, cwd):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=cwd,
            env=environment,
            check=True,
            capture_output=True,
            text=True,
        )
        return done.stdout

    assert run("-c", "import litreview; print(litreview.__file__)", cwd=tmp_path).startswith(
        str(tmp_path)
    )
    run("-m", "litreview", "init", "empty", cwd=tmp_path)
    run("-m", "litreview", "init", "x", "--example", cwd=tmp_path)
    run("-m", "litreview", "report", cwd=tmp_path / "x")
    assert (tmp_path / "x/reports/README.md").read_text() == (
        bundled.root / "reports/README.md"
    ).read_text()


def test_help_imports_nothing_heavy():
    code = (
        "import sys, litreview.cli; print({'pandas', 'numpy', 'pydantic', 'torch'} &"
        " set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_replicating_without_the_extra_says_what_to_install(example):
    code = """
import sys
class NoExtra:
    def find_spec(self, name, *_):
        if name in ("torch", "transformers", "sklearn"):
            raise ModuleNotFoundError(name=name)
sys.meta_path.insert(0, NoExtra())
from litreview.cli import main
main(["replicate", "reference-gpt2"])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, "'.[replicate]'" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )

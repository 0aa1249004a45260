import shutil
from pathlib import Path

import pytest

from litreview.records import load_review
from litreview.replication import replicate

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def released(tmp_path, monkeypatch):
    """A copy of a review that the first release wrote, as the working folder. It is simulated."""
    folder = Path(shutil.copytree(RELEASED / "format-1", tmp_path / "released"))
    monkeypatch.chdir(folder / "review")
    return folder


@pytest.fixture(params=["as released", "run again"])
def either(request, released):
    """That review's replications/, with results in each format."""
    for name in load_review().replications if request.param == "run again" else ():
        replicate(load_review(), name, device="cpu")
    return released / "review/replications"


@pytest.fixture
def own(released):
    """The folder of its replication 'own', which has just been run."""
    return replicate(load_review(), "own", device="cpu").folder


@pytest.fixture
def edit():
    def replace(path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))

    return replace

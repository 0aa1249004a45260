"""One layer's nested cross-validation on long recordings, beside the last release and himalaya.

Each version runs in a process of its own, on the same arrays. The release comes from git.
Usage: python benchmarks/nested.py [WORK ...] [--without PEER]...
"""

import argparse
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from scipy.signal import lfilter
from timing import describe_machine

from litreview.alignment import series_folds
from litreview.datasets import load_dataset
from litreview.experiments import Spec
from litreview.replication import run_spec
from litreview.replication.measures import encoding

RELEASE = "a54a3ca"
ROOT = Path(__file__).resolve().parents[1]

#: Features, responses, each fold's rows, the delays and each row's run, as NumPy arrays and lists.
Arrays = dict[str, Any]


def simulated(width: int) -> Arrays:
    """Return 32,000 rows in 93 runs, of slow features with a power-law spectrum."""
    rng, n_rows, n_targets = np.random.default_rng(0), 32_000, 60
    axes = np.linalg.qr(rng.standard_normal((width, width)))[0]
    sources = lfilter([1], [1, -0.5], rng.standard_normal((n_rows, width)), axis=0)
    features = sources / np.sqrt(np.arange(1, width + 1)) @ axes
    signal = np.roll(features, 2, axis=0) @ rng.standard_normal((width, n_targets))
    signal *= np.linspace(0.02, 0.5, n_targets) / signal.std(0)
    runs = np.sort(rng.integers(93, size=n_rows))
    return _arrays(
        features.astype(np.float32),
        (signal + rng.standard_normal(signal.shape)).astype(np.float32),
        series_folds(runs, 10, gap=5).fits(),
        (1, 2, 3, 4, 5),
        runs,
    )


def recorded(dataset: str, model: str) -> Arrays:
    """Return what a run fits for a model's middle layer: real activations and real responses."""
    spec = Spec(
        schema_version=1,
        title="Benchmark",
        dataset=dataset,
        features={"model": {"kind": "text", "model": model}},
        protocol={"depths": 3},
        controls=False,
    )
    with (
        tempfile.TemporaryDirectory() as os.environ["LITREVIEW_CACHE"],
        patch.object(encoding, "predict_held_out", wraps=encoding.predict_held_out) as fitting,
    ):
        run_spec(spec, load_dataset(dataset))
    (features, responses, fits), options = fitting.call_args_list[1]
    steps = options["preparation"]
    return _arrays(features.numpy(), responses.numpy(), fits, steps.delays, steps.runs)


def _arrays(features: Any, responses: Any, fits: Any, delays: Any, runs: Any) -> Arrays:
    plain = [(training.rows, training.splits, test) for training, test in fits]
    return {
        "features": features,
        "responses": responses,
        "fits": plain,
        "delays": delays,
        "runs": runs,
    }


class Work(NamedTuple):
    """Some arrays, and how many of the ten folds each peer is given. Its time is scaled to ten."""

    make: Callable[[], Arrays]
    folds_by_peer: dict[str, int]


WORKS = {
    "long": Work(partial(simulated, 512), {"release": 10, "himalaya": 1}),
    "long-wide": Work(partial(simulated, 1024), {"release": 1}),
    "stories": Work(partial(recorded, "lebel2023", "EleutherAI/pythia-70m"), {"release": 10}),
    "pieman": Work(partial(recorded, "pieman", "EleutherAI/pythia-70m"), {"release": 10}),
}


def run_apart(solver: str, code: Path, arrays: Path, n_folds: int) -> dict[str, Any]:
    """Run nested_fit.py with the package in ``code``, and return what it found."""
    found = arrays.with_name("found.pickle")
    script = Path(__file__).with_name("nested_fit.py")
    command = [sys.executable, str(script), solver, str(arrays), str(n_folds), str(found)]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(code)})
    return pickle.loads(found.read_bytes())


def compare(peer: str, ours: dict[str, Any], theirs: dict[str, Any]) -> str:
    """Describe a peer's time for all folds, and its agreement on the folds that it ran."""
    n_folds = len(theirs["scores"])
    seconds = theirs["seconds"] * len(ours["scores"]) / n_folds
    same = np.isclose(ours["alphas"][:n_folds], theirs["alphas"], rtol=1e-4)
    errors = np.abs(ours["scores"][:n_folds] - theirs["scores"])
    return (
        f"  {peer}, from {n_folds} folds: {seconds:.1f} s, {seconds / ours['seconds']:.1f}x, "
        f"{theirs['gigabytes']:.1f} GB; same alpha {same.sum()} of {same.size}; scores within "
        f"{errors[same].max():.0e} for those, and their mean within "
        f"{abs(ours['scores'][:n_folds].mean() - theirs['scores'].mean()):.0e}"
    )


def main() -> None:
    """Print each work's time, and then each peer's."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("works", nargs="*", default=list(WORKS))
    parser.add_argument("--without", action="append", default=[], choices=["release", "himalaya"])
    options = parser.parse_args()
    print(describe_machine())
    with tempfile.TemporaryDirectory() as temporary:
        folder, file = Path(temporary), Path(temporary, "arrays.pickle")
        if "release" not in options.without:
            archive = subprocess.check_output(["git", "archive", RELEASE, "litreview"], cwd=ROOT)
            subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        for name in options.works:
            arrays = WORKS[name].make()
            file.write_bytes(pickle.dumps(arrays))
            n_rows, width = arrays["features"].shape
            shape = n_rows, width * len(arrays["delays"]), arrays["responses"].shape[1]
            ours = run_apart("litreview", ROOT, file, len(arrays["fits"]))
            print(
                f"{name} {shape}: {ours['seconds']:.2f} s, {ours['gigabytes']:.1f} GB", flush=True
            )
            for peer, n_folds in WORKS[name].folds_by_peer.items():
                if peer in options.without:
                    continue
                theirs = run_apart(peer, folder if peer == "release" else ROOT, file, n_folds)
                print(compare(peer, ours, theirs), flush=True)


if __name__ == "__main__":
    main()

"""Each further method through a whole run, at two sizes. The responses are simulated.

The model is Pythia-70m, at two depths, and the text is the Natural Stories, cut into pieces of
eight words. Usage: python benchmarks/methods.py [METHOD ...]
"""

import os
import sys
import tempfile
import time
from typing import Any

import numpy as np
from timing import describe_machine

from litreview.datasets import Dataset, Items, load_dataset
from litreview.experiments import Spec
from litreview.replication import run_spec

SIZES = (150, 1200)
MODEL = {"kind": "text", "model": "EleutherAI/pythia-70m"}
STATIC = {"static": {"kind": "static", "of": "model", "scored": False}}
# The sources that each adds, and its measure.
METHODS: dict[str, tuple[dict[str, Any], str]] = {
    "encoding": ({}, "encoding"),
    "banded": (STATIC | {"it": {"kind": "banded", "of": ["model", "static"]}}, "encoding"),
    "residual": (
        {
            "length": {"kind": "confounds", "scored": False},
            "it": {"kind": "residual", "of": "model", "remove": "length"},
        },
        "encoding",
    ),
    **{
        kind: ({"it": {"kind": kind, "of": "model"}}, "encoding")
        for kind in ("surprisal", "attention", "attribution", "scrambled", "units", "brain_tuned")
    },
    **{kind: ({}, kind) for kind in ("cka", "mutual_knn", "geometry")},
}


def simulate(n_texts: int) -> Dataset:
    """Return real text with random responses."""
    words = [
        word for story in load_dataset("natural-stories").stimuli.stories for word in story.words
    ]
    texts = [" ".join(words[8 * number : 8 * number + 8]) for number in range(n_texts)]
    responses = np.random.default_rng(0).standard_normal((n_texts, 20), dtype=np.float32)
    return Dataset(
        Items("text", texts, texts), responses, np.zeros(20, int), {"all": np.arange(20)}
    )


def seconds(method: str, data: Dataset) -> float:
    """Time one run on an empty cache."""
    sources, measure = METHODS[method]
    spec = Spec(
        schema_version=1,
        title=method,
        purpose="exploration",
        dataset="simulated",
        controls=False,
        features={"model": MODEL | {"scored": not sources}} | sources,
        measure={"kind": measure},
        protocol={"depths": 2, "pooling": "mean"} | ({"folds": 5} if measure == "encoding" else {}),
    )
    with tempfile.TemporaryDirectory() as os.environ["LITREVIEW_CACHE"]:
        start = time.perf_counter()
        result, _ = run_spec(spec, data)
        assert result.complete, result.failures
        return time.perf_counter() - start


def main() -> None:
    """Print one row per method."""
    print(describe_machine())
    datasets = [simulate(size) for size in SIZES]
    seconds("encoding", datasets[0])  # Imports and downloads.
    for method in sys.argv[1:] or METHODS:
        times = (f"{len(d.responses):,} texts {seconds(method, d):.1f} s" for d in datasets)
        print(f"{method}: {', '.join(times)}", flush=True)


if __name__ == "__main__":
    main()

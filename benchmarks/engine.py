"""Extraction, a nested layer sweep and a whole replication, on GPT-2 and the Tuckute sentences.

The peer is a transformers loop over single sentences, then himalaya's faster estimator here.
Usage: python benchmarks/engine.py [--device cuda]
"""

import argparse
import os
import tempfile
import warnings
from typing import Any

import numpy as np
import torch
from himalaya.backend import set_backend
from himalaya.kernel_ridge import KernelRidgeCV
from himalaya.ridge import RidgeCV
from sklearn.preprocessing import StandardScaler
from timing import best_time, describe_machine

from litreview import alignment
from litreview.alignment.scoring import correlate
from litreview.datasets import load_dataset
from litreview.experiments import Spec
from litreview.features import Readout, TextModel, resolve_model
from litreview.features.network import hub
from litreview.replication import run_spec

MODEL = "openai-community/gpt2"
ALPHAS = np.logspace(0, 7, 15)


def loop_features(sentences: list[str], device: str) -> list[Any]:
    """Load the model and run one sentence at a time, as Brain-Score and LITcoder do."""
    tokenizer = hub().AutoTokenizer.from_pretrained(MODEL)
    model = hub().AutoModelForCausalLM.from_pretrained(MODEL).eval().to(device)
    rows = []
    with torch.no_grad():
        for sentence in sentences:
            ids = tokenizer(tokenizer.bos_token + sentence, return_tensors="pt").to(device)
            states = model(**ids, output_hidden_states=True).hidden_states
            rows.append(torch.stack([layer[0, -1] for layer in states]).cpu().numpy())
    return list(np.stack(rows, axis=1))


def our_features(sentences: list[str], device: str) -> list[Any]:
    """Load the model and extract every layer."""
    model = TextModel(resolve_model(MODEL), torch.device(device))
    return list(model.items(sentences, [Readout(layer) for layer in range(13)]).values())


def peer_fold(
    estimator: Any, features: Any, responses: Any, folds: Any, fold: int
) -> tuple[Any, Any]:
    """Return one fold's correlations and alphas from himalaya."""
    train, test = folds.outer(fold)
    design = StandardScaler().fit(features[train]).transform(features)
    model = estimator(alphas=ALPHAS, cv=folds.inner(fold), fit_intercept=True)
    predicted = torch.as_tensor(model.fit(design[train], responses[train]).predict(design[test]))
    scores = correlate(predicted.cpu(), torch.tensor(responses[test]))
    return scores.numpy(), torch.as_tensor(model.best_alphas_).cpu().numpy()


def our_alphas(features: Any, responses: Any, folds: Any, fold: int) -> Any:
    """Return the alphas that the sweep chooses in one fold."""
    train, _ = folds.outer(fold)
    design = alignment.Preparation().apply(torch.tensor(features), train)[train]
    fit = alignment.fit_ridge(
        design, torch.tensor(responses[train]), alphas=ALPHAS, splits=folds.inner(fold)
    )
    return fit.best_alphas.numpy()


def main() -> None:
    """Print the three comparisons."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    device = parser.parse_args().device
    warnings.simplefilter("ignore")
    print(describe_machine())
    data = load_dataset("tuckute2024")
    sentences, responses = data.stimuli.contents, data.responses
    folds = alignment.item_folds(np.arange(len(sentences)), 10)
    for extract in (our_features, loop_features):  # Imports and downloads are not timed.
        extract(sentences[:2], device)

    extraction, layers = best_time(lambda: our_features(sentences, device))
    loop, expected = best_time(lambda: loop_features(sentences, device))
    error = max(
        np.abs(a - b).max() / np.abs(b).max() for a, b in zip(layers, expected, strict=True)
    )
    print(
        f"extraction: {extraction:.1f} s, loop {loop:.1f} s, {loop / extraction:.1f}x; within"
        f" {error:.0e}"
    )

    def try_peer(backend: str, estimator: Any) -> float:
        set_backend(backend)
        return best_time(lambda: peer_fold(estimator, layers[6], responses, folds, 0))[0]

    backends = ("numpy", "torch") if device == "cpu" else ("torch_cuda",)
    backend, estimator = min(
        ((b, e) for b in backends for e in (RidgeCV, KernelRidgeCV)), key=lambda p: try_peer(*p)
    )
    set_backend(backend)
    known = torch.tensor(responses)
    sweep, ours = best_time(
        lambda: [
            alignment.encoding_scores(
                torch.tensor(x, device=device), known, folds, alphas=ALPHAS
            ).replicates
            for x in layers
        ]
    )
    peer, theirs = best_time(
        lambda: [[peer_fold(estimator, x, responses, folds, n) for n in range(10)] for x in layers]
    )
    scores, alphas = np.moveaxis(np.array(theirs), 2, 0)
    same = np.isclose(
        alphas, [[our_alphas(x, responses, folds, n) for n in range(10)] for x in layers], rtol=1e-4
    )
    print(
        f"sweep: {sweep:.1f} s, {estimator.__name__}/{backend} {peer:.1f} s, {peer / sweep:.1f}x;"
        f" same alpha {same.sum()} of {same.size}; scores within"
        f" {np.abs(scores - ours)[same].max():.0e}"
    )

    features = {"gpt2": {"kind": "text", "model": MODEL}}
    spec = Spec(
        schema_version=1,
        title="Benchmark",
        dataset="tuckute2024",
        features=features,
        controls=False,
    )
    with tempfile.TemporaryDirectory() as cold:
        os.environ["LITREVIEW_CACHE"] = cold
        whole, _ = best_time(lambda: run_spec(spec, data, device=torch.device(device)), budget=1e-9)
    print(
        f"whole replication: {whole:.1f} s, loop and himalaya {loop + peer:.1f} s,"
        f" {(loop + peer) / whole:.1f}x"
    )


if __name__ == "__main__":
    main()

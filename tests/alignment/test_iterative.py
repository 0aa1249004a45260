"""Conjugate gradients on shared moments, against a float64 direct solve of every split and alpha.

Responses are simulated unless said otherwise.
"""

from unittest.mock import patch

import numpy as np
import pytest
import torch
from hypothesis import assume, example, given
from hypothesis import strategies as st
from scipy.stats import pearsonr

from litreview import alignment
from litreview.alignment import iterative, nested, ridge, search
from litreview.alignment.costs import cheapest, strategy_costs
from litreview.errors import LitreviewError

ALPHAS = np.logspace(0, 7, 15)


@pytest.fixture
def fits(monkeypatch):
    """Make every fit iterate, whatever its shape and its rows, and list the outcomes."""
    found, fit = [], iterative.IterativeRidge.fit

    def noted(*arguments, **options):
        found.append(fit(*arguments, **options))
        return found[-1]

    def iterating(costs):
        return "iterate" if "iterate" in costs else cheapest(costs)

    monkeypatch.setattr(iterative.IterativeRidge, "fit", noted)
    monkeypatch.setattr(iterative, "_LEAST_SHARE_TRAINED", 0)
    monkeypatch.setattr(nested, "cheapest", iterating)
    monkeypatch.setattr(ridge, "cheapest", iterating)
    return found


def plain_design(features, train, steps):
    """Prepare as the docs say, in NumPy. The last row is silence."""
    values = np.vstack([np.asarray(features, float), np.zeros(features.shape[1])])
    if steps.confounds is not None:
        others = np.vstack([np.asarray(steps.confounds, float), np.zeros(steps.confounds.shape[1])])
        others = np.column_stack([others, np.ones(len(others))])
        values = values - others @ np.linalg.lstsq(others[train], values[train])[0]
    values = values - values[train].mean(0)
    values = values / values[train].std(0) if steps.standardise else values
    if steps.width:
        values = values @ np.linalg.svd(values[train], full_matrices=False)[2][: steps.width].T
    if steps.runs is None:
        return values[:-1]
    padding, runs = values[-1] * steps.silence_is_zero, steps.runs

    def earlier(row, delay):
        return values[row - delay] if row >= delay and runs[row - delay] == runs[row] else padding

    return np.array([np.hstack([earlier(r, d) for d in steps.delays]) for r in range(len(runs))])


def plain_predictions(design, responses, train, test):
    """Return (n_alphas, n_test, n_targets), less the training mean."""
    centre, known = design[train].mean(0), responses[train] - responses[train].mean(0)
    values, vectors = np.linalg.eigh((design[train] - centre).T @ (design[train] - centre))
    rotated = vectors.T @ ((design[train] - centre).T @ known)
    return (design[test] - centre) @ vectors @ (rotated / (values + ALPHAS[:, None])[..., None])


def plain_fold(features, responses, folds, fold, steps):
    """Return a fold's alphas, its scores, and the mean scores of its inner splits."""
    (train, test), responses = folds.outer(fold), np.asarray(responses, float)
    design, targets = plain_design(features, train, steps), np.arange(responses.shape[1])
    splits = [(train[a], train[b]) for a, b in folds.inner(fold)]
    inner = [plain_predictions(design, responses, *split) for split in splits]
    errors = [
        ((own + responses[a].mean(0) - responses[b]) ** 2).mean(1)
        for own, (a, b) in zip(inner, splits, strict=True)
    ]
    best = np.mean(errors, axis=0).argmin(0)

    def scores(predictions, rows):
        return pearsonr(predictions[best, :, targets].T, responses[rows]).statistic

    by_split = [scores(own, rows) for own, (_, rows) in zip(inner, splits, strict=True)]
    outer = scores(plain_predictions(design, responses, train, test), test)
    return ALPHAS[best], outer, np.mean(by_split, axis=0)


def check(fits, features, responses, folds, steps, *, device="cpu", which=(0, 2), within=1e-4):
    found = alignment.encoding_scores(
        torch.as_tensor(features, device=device), responses, folds, alphas=ALPHAS, preparation=steps
    )
    assert len(fits) == len(folds)
    assert all(fits)
    for fold in which:
        alphas, scores, inner = plain_fold(features, responses, folds, fold, steps)
        assert any(np.allclose(fit.best_alphas.cpu(), alphas) for fit in fits)
        np.testing.assert_allclose(found.replicates[fold], scores, atol=within)
        np.testing.assert_allclose(found.choosing[fold, 0], inner, atol=10 * within)


def recording(features, n_targets=12, seed=0, strongest=1.0):
    """Return responses whose signal, one row late, ranges from none to ``strongest``."""
    rng = np.random.default_rng(seed)
    scaled = (features - features.mean(0)) / features.std(0)
    signal = np.roll(scaled, 1, axis=0) @ rng.normal(size=(features.shape[1], n_targets))
    signal *= np.linspace(0, strongest, n_targets) / signal.std(0)
    return (5 + signal + rng.normal(size=signal.shape)).astype(features.dtype)


RUNS = np.repeat(np.arange(10), 100)
PREPARATIONS = {
    "plain": {},
    "unscaled": {"standardise": False},
    "confounds": {"confounds": True},
    "width": {"width": 30},
    "padded with the mean": {"silence_is_zero": False, "confounds": True},
}


@pytest.mark.parametrize("gapped", [False, True], ids=["whole runs", "gapped blocks"])
@pytest.mark.parametrize("name", PREPARATIONS)
def test_every_preparation_of_real_activations(fits, gpt2_activations, name, gapped, device):
    layers, _ = gpt2_activations
    features = layers[1][:, np.argsort(-layers[1].std(0))[::12]]  # With the most outlying unit.
    runs = RUNS // 4 if gapped else RUNS
    choices = dict(PREPARATIONS[name])
    if "confounds" in choices:
        choices["confounds"] = np.abs(layers[0][:, :2]) + features[:, :2] / 100
    steps = alignment.Preparation(delays=(0, 1, 2), runs=runs, **choices)
    folds = alignment.series_folds(runs, 5, gap=5, scored=np.arange(7, 990))
    check(fits, features, recording(features), folds, steps, device=device)


@pytest.mark.parametrize(("layer", "n_rows"), [(0, 1000), (1, 1000), (1, 300)])
def test_real_responses_to_sentences(fits, gpt2_activations, layer, n_rows):
    layers, responses = gpt2_activations
    folds = alignment.item_folds(np.arange(n_rows), 10)
    features, responses = layers[layer][:n_rows, : n_rows // 4], responses[:n_rows]
    check(fits, features, responses, folds, alignment.Preparation(), which=[3])


@given(st.integers(0, 10**6), st.integers(3, 60), st.floats(0, 3), st.floats(0, 3))
@example(22, 22, 2.198620694590871, 2.198620694590871)  # A second dip, three decades away.
def test_the_search_finds_the_whole_grids_choice(seed, width, decay, strongest):
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(400, width)) * np.logspace(1, 1 - decay, width)
    responses, folds = recording(np.roll(features, -1, 0), 20, seed, strongest), item_folds(400)
    options = {"alphas": ALPHAS, "splits": [folds.outer(fold) for fold in range(5)]}
    found = alignment.fit_ridge(features, responses, strategy="iterate", **options)
    expected = alignment.fit_ridge(features, responses, strategy="rotate", **options)
    assert found.vectors is None
    np.testing.assert_array_equal(found.best_alphas, expected.best_alphas)
    np.testing.assert_allclose(found.errors, expected.errors, rtol=1e-7)
    np.testing.assert_allclose(found.predict(features), expected.predict(features), atol=1e-7)


def item_folds(n_rows):
    return alignment.item_folds(np.arange(n_rows), 5)


def test_the_deeper_of_two_dips_is_found(fits):
    """Signal in the strongest and in the faintest direction, with only noise between them."""
    rng = np.random.default_rng(0)
    sources = rng.normal(size=(1500, 62))
    features = (sources * [30, *[1] * 60, 0.08]).astype(np.float32)
    responses = sources[:, :1] + sources[:, -1:] * np.linspace(0, 0.5, 16)
    responses = (responses + rng.normal(size=responses.shape)).astype(np.float32)
    steps = alignment.Preparation(standardise=False)
    check(fits, features, responses, item_folds(1500), steps)
    assert fits[0].best_alphas.min() < 10
    assert fits[0].best_alphas.max() > 1000


def test_a_strong_signal_in_faint_directions_turns_to_float64(fits, gpt2_activations):
    features = gpt2_activations[0][1][:, np.argsort(-gpt2_activations[0][1].std(0))[::16]]
    responses = recording(np.roll(features, -1, 0), strongest=100)
    check(fits, features, responses, item_folds(1000), alignment.Preparation(standardise=False))
    assert fits[-1].weights.dtype == torch.float64


def test_a_problem_that_converges_slowly_is_decomposed_instead(fits, monkeypatch):
    monkeypatch.setitem(search._MOST_STEPS, torch.float64, 2)
    features = np.random.default_rng(0).normal(size=(250, 50)) * 30
    responses, folds = recording(np.roll(features, -1, 0), strongest=1000), item_folds(250)
    steps = alignment.Preparation(standardise=False)
    found = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS, preparation=steps)
    assert fits[-1] is None
    expected = plain_fold(features, responses, folds, 4, steps)[1]
    np.testing.assert_allclose(found.replicates[4], expected, atol=1e-8)


@pytest.mark.parametrize("factor", [-2, 1e4])
def test_held_out_rows_influence_no_choice(fits, factor):
    rng = np.random.default_rng(0)
    features, confounds = rng.normal(size=(1000, 40)), rng.normal(size=(1000, 2))
    responses, folds = recording(features), alignment.series_folds(RUNS, 5, gap=5)
    steps = alignment.Preparation(confounds, delays=(0, 1), runs=RUNS)
    before = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS, preparation=steps)
    for array in (features, responses, confounds):
        array[folds.blocks[2]] *= factor
    after = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS, preparation=steps)
    np.testing.assert_allclose(after.choosing[2], before.choosing[2], atol=1e-8)


def test_few_rows_with_confounds_whose_slopes_differ_by_run_are_decomposed(fits):
    rng, runs = np.random.default_rng(0), np.repeat(np.arange(5), 100)
    confounds, slopes = rng.normal(size=(500, 2)), rng.normal(size=(5, 2, 200))
    features = rng.normal(size=(500, 200)) + np.einsum("rc,rcf->rf", confounds, slopes[runs])
    responses = recording(np.roll(features, -1, 0), strongest=5)
    folds, steps = alignment.series_folds(runs, 5, gap=5), alignment.Preparation(confounds)
    found = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS, preparation=steps)
    assert not fits
    expected = plain_fold(features, responses, folds, 2, steps)[1]
    np.testing.assert_allclose(found.replicates[2], expected, atol=1e-8)


def test_constant_features_and_rows_that_are_never_scored(fits):
    features = np.random.default_rng(0).normal(size=(300, 6))
    responses, runs = recording(features), np.zeros(300, dtype=int)
    responses[:10] = np.nan
    folds = alignment.series_folds(runs, 4, gap=5, scored=np.arange(10, 300))
    steps = alignment.Preparation(delays=(1,), runs=runs)
    options = {"alphas": ALPHAS, "preparation": steps}
    padded = np.column_stack([features, np.full(300, 7.0)])
    expected = alignment.encoding_scores(features, responses, folds, **options)
    found = alignment.encoding_scores(padded, responses, folds, **options)
    np.testing.assert_allclose(found.replicates, expected.replicates, atol=1e-8)
    assert not alignment.encoding_scores(
        padded[:, -1:], responses, folds, **options
    ).replicates.any()


@pytest.mark.parametrize(
    ("shape", "n_targets", "shared_by", "expected"),
    [
        ((28_800, 2560), 60, 10, "iterate"),
        ((4400, 3840), 60, 10, "downdate"),
        ((900, 768), 6, 10, "downdate"),
        ((240, 3072), 3000, 10, "operators"),
        ((900, 4096), 100, 1, "downdate"),
        ((9000, 3072), 80_000, 10, "rotate"),
    ],
)
def test_the_strategy_follows_the_shape(shape, n_targets, shared_by, expected):
    folds = alignment.item_folds(np.arange(shape[0]), 9)
    splits = [folds.outer(fold) for fold in range(9)]
    assert cheapest(strategy_costs(shape, n_targets, 15, splits, shared_by=shared_by)) == expected


@pytest.mark.parametrize("width", [120, 340])
@pytest.mark.parametrize("run_means", [0, 0.15])
def test_no_dip_is_missed_however_far_off_it_lies(fits, width, run_means):
    """Strong signal in faint directions, and targets with a level for each run."""
    rng, runs = np.random.default_rng(3), np.repeat(np.arange(5), 300)
    features = rng.normal(size=(1500, width)) / np.sqrt(np.arange(1, width + 1))
    features = features @ np.linalg.qr(rng.normal(size=(width, width)))[0]
    features = features / features.std(0) + run_means * rng.normal(size=(5, width))[runs]
    sources = np.linalg.svd(features - features.mean(0), full_matrices=False)[0] * 1500**0.5
    faint = sources[:, width // 2 :] @ rng.normal(size=(width // 2, 8)) / (width / 2) ** 0.5
    two_dips = 0.5 * sources[:, :1] + faint * np.linspace(0.3, 4, 8)
    levels = recording(np.roll(features, -1, 0), 8) + 2 * rng.normal(size=(5, 8))[runs]
    responses = np.hstack([two_dips + rng.normal(size=two_dips.shape), levels])
    data = features.astype(np.float32), responses.astype(np.float32)
    check(fits, *data, alignment.series_folds(runs, 5, gap=5), alignment.Preparation())


@given(st.integers(0, 10**6), st.sampled_from([10, 40, 90]), st.floats(0, 1))
def test_the_true_errors_lie_above_their_floors(seed, width, run_means):
    rng, runs = np.random.default_rng(seed), np.repeat(np.arange(5), 60)
    features = rng.normal(size=(300, width)) + run_means / 3 * rng.normal(size=(5, width))[runs]
    responses = recording(np.roll(features, -1, 0), 6, seed, 3) + rng.normal(size=(5, 6))[runs]
    splits = [(np.flatnonzero(runs != k), np.flatnonzero(runs == k)) for k in range(5)]
    with patch.object(search, "choose_alphas", wraps=search.choose_alphas) as choosing:
        alignment.fit_ridge(features, responses, alphas=ALPHAS, splits=splits, strategy="iterate")
    assume(choosing.called)
    errors = np.mean(
        [
            (
                (plain_predictions(features, responses, a, b) + responses[a].mean(0) - responses[b])
                ** 2
            ).mean(1)
            for a, b in splits
        ],
        axis=0,
    )[::-1]
    assert (choosing.call_args.args[2].floors.numpy() <= errors * (1 + 1e-9)).all()


@pytest.mark.parametrize("width", [20, 200])
def test_a_target_that_varies_only_in_the_held_out_rows_scores_zero(fits, width):
    rng, folds = np.random.default_rng(0), alignment.series_folds(RUNS, 5, gap=5)
    features = rng.normal(size=(1000, width)).astype(np.float32)
    responses = recording(features, 4)
    responses[folds.outer(2)[0], 0] = 0.1
    found = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS)
    assert all(fits) and found.replicates[2, 0] == 0


def test_a_missing_response_is_not_taken_for_zero():
    features = np.random.default_rng(0).normal(size=(400, 5))
    responses, splits = recording(features, 2), [item_folds(400).outer(k) for k in range(5)]
    responses[7, 0] = np.nan
    fit = alignment.fit_ridge(features, responses, alphas=ALPHAS, splits=splits, strategy="iterate")
    assert fit.errors.isnan().tolist() == [True, False]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: alignment.Preparation(delays=(1, 2)), "go together"),
        (lambda: alignment.Preparation(runs=RUNS), "go together"),
        (lambda: alignment.Preparation(delays=(0.5,), runs=RUNS), "whole numbers"),
        (lambda: alignment.Preparation(delays=(-1,), runs=RUNS), "whole numbers"),
        (lambda: alignment.Preparation(width=0), "whole number"),
        (lambda: alignment.Preparation(np.ones(9)), "n_confounds"),
        (lambda: alignment.Preparation(np.ones((9, 1))).apply(np.eye(8), [0, 1]), "has 9 rows"),
        (lambda: alignment.series_folds(RUNS, 5, gap=-1), "from 0 up"),
        (lambda: alignment.series_folds(RUNS, 2, gap=0), "Three folds"),
    ],
)
def test_a_preparation_or_split_that_would_be_ignored_or_leak_is_refused(make, words):
    with pytest.raises(LitreviewError, match=words):
        make()


def unlike_runs(kind, size, seed):
    """Return features whose five runs differ, and responses with signal of every strength."""
    rng, runs = np.random.default_rng(seed), np.repeat(np.arange(5), 200)
    features = rng.normal(size=(1000, 80))
    if kind == "means":
        features += size * rng.normal(size=(5, 80))[runs]
    elif kind == "units in one run":
        features[:, :10] *= np.where(runs == 1, 1 + size, 0)[:, None]
    elif kind == "huge units":
        features[:, :2] *= 10 ** (2 * size)
    signal = features / features.std(0) @ rng.normal(size=(80, 12))
    responses = signal / signal.std(0) * np.logspace(-1.5, 1, 12) + rng.normal(size=signal.shape)
    if kind == "responses' means":
        responses += 10 * size * rng.normal(size=(5, 12))[runs]
    return features.astype(np.float32), responses.astype(np.float32), runs


@pytest.mark.parametrize("kind", ["means", "units in one run", "huge units", "responses' means"])
@pytest.mark.parametrize("size", [0.1, 0.25, 0.5, 1, 2])
def test_runs_that_are_unlike_get_the_least_error_of_the_grid(kind, size):
    for seed in range(3):
        features, responses, runs = unlike_runs(kind, size, seed)
        splits = [(np.flatnonzero(runs != k), np.flatnonzero(runs == k)) for k in range(5)]
        fit = alignment.fit_ridge(
            features, responses, alphas=ALPHAS, splits=splits, strategy="iterate"
        )
        design, known = features.astype(float), responses.astype(float)
        errors = sum(
            ((plain_predictions(design, known, a, b) + known[a].mean(0) - known[b]) ** 2).mean(1)
            for a, b in splits
        )
        chosen = errors[np.searchsorted(ALPHAS, fit.best_alphas), np.arange(12)]
        # On a flat stretch float32 cannot tell neighbours apart, whatever the strategy.
        np.testing.assert_allclose(chosen, errors.min(0), rtol=5e-4)


def test_held_out_responses_change_nothing_where_runs_are_unlike(monkeypatch):
    monkeypatch.setattr(nested, "cheapest", lambda costs: "iterate")
    features, responses, runs = unlike_runs("means", 2, 0)
    folds = alignment.series_folds(runs, 5, gap=5)
    before = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS)
    responses[folds.blocks[3]] = responses[folds.blocks[3][::-1]]
    after = alignment.encoding_scores(features, responses, folds, alphas=ALPHAS)
    np.testing.assert_allclose(after.choosing[3], before.choosing[3], atol=1e-6)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(LitreviewError, match="iterate"):
        alignment.fit_ridge(np.eye(4), np.eye(4), alphas=[1], splits=None, strategy="itterate")

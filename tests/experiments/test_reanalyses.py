"""The bundled reanalyses against figures from plain scripts, which read the authors' files.

reanalysis_checks.csv has those over participants, to four decimals. The scripts average each
participant's own log ratio, at that participant's best layer. An effect is the log ratio of the
group's means, at the group's best layer. So the scores are checked by the first recipe, and the
effects by the second.
"""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from litreview import synthesis

CHECKS = pd.read_csv(Path(__file__).with_name("reanalysis_checks.csv"), keep_default_na=False)
ROUNDING = 5.1e-5


def result_of(review, table):
    return review.replications[f"reanalysis-{table}"].result


def effect_of(review, table, label, kind=""):
    """Return the effect with a label. A layer contrast's two are told apart by ``kind``."""
    effects = [effect for effect in result_of(review, table).effects if effect.label == label]
    (effect,) = [e for e in effects if (e.estimand == "middle_vs_first") == kind.endswith("first")]
    return effect


def scores_of(review, check):
    scores = result_of(review, check.table).scores.by_participant()
    for condition in check.where.split(";"):
        name, value = condition.split("=")
        scores = scores[scores[name] == value]
    return scores[scores["model"].isin(check.models.split())]


def contrast(scores, check, scale=np.log):
    """Take a contrast of the mean over whichever participants ``scores`` has."""
    models = check.models.split()
    curves = scores.groupby(["model", "layer"])["score"].mean()
    if check.kind == "pair":
        return scale(curves[models[0]].max()) - scale(curves[models[1]].max())
    if check.kind == "slope":
        sizes = scores.groupby("model")["parameters"].first().astype(float)[models]
        return np.polyfit(np.log10(sizes), scale(curves.groupby("model").max()[models]), 1)[0]
    curve = curves[models[0]].rename(int).sort_index()
    blocks = float(scores["blocks"].iloc[0]) if "blocks" in scores else curve.index[-1]
    third = np.ceil(3 * curve.index / blocks)
    other = curve.iloc[-1] if check.kind == "middle_vs_last" else curve[third == 1].mean()
    return scale(curve[third == 2].mean()) - scale(other)


def each_check(checks):
    return pytest.mark.parametrize("check", list(checks.itertuples()), ids=list(checks["table"]))


@each_check(CHECKS)
def test_the_committed_scores_give_the_scripts_figures(bundled, check):
    scores = scores_of(bundled, check)
    if check.kind == "slope":  # The scripts' sizes have three digits.
        scores["parameters"] = scores["parameters"].astype(float).map("{:.3g}".format)
    ratios = [contrast(own, check) for _, own in scores.groupby("participant")]
    low, high = stats.ttest_1samp(ratios, 0).confidence_interval()
    expected = (check.value, check.low, check.high)
    assert (np.mean(ratios), low, high) == pytest.approx(expected, abs=ROUNDING)


@each_check(CHECKS[CHECKS["label"] != ""])
def test_an_effect_is_the_contrast_of_the_groups_means(bundled, check):
    scores = scores_of(bundled, check)
    effect = effect_of(bundled, check.table, check.label, check.kind)
    assert (effect.over, effect.n) == ("participants", scores["participant"].nunique())
    assert effect.difference.value == pytest.approx(contrast(scores, check, np.asarray), abs=1e-6)
    if effect.value is not None:  # Three participants do not always give a ratio.
        assert effect.value == pytest.approx(contrast(scores, check), abs=1e-6)


@pytest.mark.parametrize(
    ("table", "label", "expected", "n"),
    [
        ("bonnassegahot2024", "Seven families, 124M to 14B", (0.0555, 0.0465, 0.0645), 27),
        ("bonnassegahot2024", "GPT-2, 124M to 1.6B", (0.075,), 4),
        ("bonnassegahot2024", "OPT, 125M to 13B", (0.048,), 6),
        ("bonnassegahot2024", "Qwen1.5, 464M to 14B", (0.0558,), 5),
        ("bonnassegahot2024", "StableLM, 1.6B to 12B", (0.034,), 3),
        ("bonnassegahot2024", "Mamba, 129M to 2.8B", (0.0691,), 5),
        ("devarda", "XGLM, 564M to 4.5B, within languages", (0.3403,), 4),
        ("devarda", "XGLM, 564M to 4.5B, across languages", (-0.0994,), 4),
        ("devarda", "XGLM, 564M to 4.5B, in new languages", (0.3752,), 4),
        ("devarda", "mT5, 300M to 1.2B, within languages", (0.8755,), 3),
        ("han2024", "Six models, whole brain", (-0.2791, -0.7617, 0.2035), 6),
        ("han2024", "Six models, best tenth of voxels", (-0.1967, -0.5976, 0.2041), 6),
        (
            "wu2026",
            "Three vision-language models over their 7B bases",
            (0.0025, -0.0098, 0.0148),
            3,
        ),
    ],
)
def test_effects_over_models_are_the_scripts(bundled, table, label, expected, n):
    effect = effect_of(bundled, table, label)
    assert (effect.value, *effect.ci)[: len(expected)] == pytest.approx(expected, abs=ROUNDING)
    assert effect.n == n
    assert "models" in effect.over


@pytest.mark.parametrize(
    ("region", "gain", "peaks_in_the_middle"),
    [("whole brain", -0.0939, 2), ("best tenth", -0.0193, 3)],
)
def test_hans_maps_give_the_scripts_figure_and_the_audits_basis(
    bundled, region, gain, peaks_in_the_middle
):
    scores = result_of(bundled, "han2024").summary.query("region == @region")
    best = scores.loc[scores.groupby("model")["score"].idxmax()].set_index("model")
    multimodal, unimodal = (
        best.loc[models, "score"].mean()
        for models in (["BLIP", "LLaVA-OV"], ["ResNet-50", "ViViT"])
    )
    assert np.log(multimodal / unimodal) == pytest.approx(gain, abs=ROUNDING)
    assert best["position"].value_counts().to_dict() == {
        "mid": peaks_in_the_middle,
        "last": 6 - peaks_in_the_middle,
    }


def test_depths_are_of_whole_models_where_the_last_layer_was_not_fitted(bundled):
    scores = result_of(bundled, "benara2024").summary.query("delays == 'averaged'")
    peaks = scores.loc[scores.groupby("model")["score"].idxmax()].set_index("model")["depth"]
    assert peaks.to_dict() == {"llama2-7B": 0.75, "llama3-8B": 0.9375, "llama2-70B": 0.45}


def test_kaufs_curve_peaks_where_their_other_notebooks_say(bundled):
    scores = result_of(bundled, "kauf2024").summary
    peak = scores.loc[scores["score"].idxmax()]
    layer, _, score = (effect.value for effect in bundled.studies["kauf2024lexical"].effects[:3])
    assert (int(peak["layer"]), peak["score"]) == (layer, score)


def test_caveats_follow_the_split(bundled):
    effects = synthesis.reported_effects(bundled, sets="all")
    splits = effects["split"].fillna("")
    # Separate images are shuffled harmlessly, and a passage's rows are not.
    is_leaky = splits.str.contains("shuffled|by sentence") & ~splits.str.contains("images")
    is_stated = splits != ""
    has = {
        caveat: effects["caveats"].map(lambda own, caveat=caveat: caveat in own)
        for caveat in ("leaky", "in_sample", "digitised")
    }
    assert list(has["leaky"][is_stated]) == list(is_leaky[is_stated])
    assert list(has["in_sample"]) == list(splits == "scored on the fitting data")
    assert set(effects.loc[has["digitised"], "key"]) == {"bonnassegahot2024fmri"}

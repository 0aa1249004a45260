"""The bundled records and results against the published review and other outside figures."""

import io
import json
import shutil

import pandas as pd
import pytest

from litreview import synthesis
from litreview.experiments.engine import changes_since
from litreview.records import load_review
from litreview.report.reruns.answer import findings_table

# Table 3 by reference number, one letter for each of H1 to H4. Capitals are strong.
TABLE_3 = (
    "21 .a.A 22 .a.. 28 ...a 7 A..a 26 .aaa 24 .a.a 15 a..A 25 .a.. 5 .... 20 a... 14 ...A 23 .d.. "
    "6 a..A 17 aa.A 18 D... 27 .a.. 16 ...a 19 ad.. 29 ..A. 8 ..Aa 32 ..a. 30 ..Aa 31 ..a. "
    "13 ..aa 9 ..Aa"
)
WAITING = {"confirm-lebel2023", "leak-layers-lebel2023"}
LETTERS = {
    "neutral": ".",
    "agreement": "a",
    "strong_agreement": "A",
    "disagreement": "d",
    "strong_disagreement": "D",
}


def test_all_100_cells_and_their_order(example, cli):
    table = pd.read_csv(io.StringIO(cli("table", "support", "--format", "csv").out))
    assert list(table.columns) == ["key", "H1", "H2", "H3", "H4"]
    studies = load_review().studies
    assert (
        " ".join(
            f"{studies[key].reference} {''.join(map(LETTERS.get, row))}"
            for key, *row in table.to_numpy()
        )
        == TABLE_3
    )


def test_the_summary_and_its_caveat(example, cli):
    printed = cli("table", "summary", "--format", "json")
    rows = json.loads(printed.out)
    assert [(row["for"], row["against"]) for row in rows] == [(6, 1), (7, 2), (8, 0), (14, 0)]
    assert [row["p"] for row in rows] == pytest.approx([16 / 128, 92 / 512, 2 / 256, 2 / 16384])
    assert rows[2]["ci_low"] == pytest.approx(0.025 ** (1 / 8))
    assert "not how strong an effect is" in printed.err
    assert "López-Cardona" in printed.err


@pytest.mark.parametrize("format", ["text", "csv", "json", "markdown", "latex"])
def test_every_table_in_every_format(example, cli, format):
    expected = {
        "themes": "Scaling",
        "studies": "Harry Potter",
        "models": "ImageBind",
        "cohorts": "lebel2023",
    }
    expected |= {
        "ratings": "audit",
        "effects": "Whisper",
        "bias": "nclear",
        "prisma": "25",
        "corrections": "cerebellum",
    }
    for name, word in expected.items():
        assert word in cli("table", name, "--format", format).out


def test_ratings_have_their_grounds(bundled):
    assert (len(bundled.select()), len(bundled.select("further"))) == (25, 18)
    assert bundled.settings.raters["audit"].model_labelled
    for study in bundled.select("all"):
        assert len(study.ratings["audit"]) == 4
        for hypothesis, audit in study.ratings["audit"].items():
            assert audit.basis and audit.source and audit.verdict != "neutral"
            published = study.ratings.get("published", {}).get(hypothesis)
            if published and published.verdict != "neutral":
                assert published.basis and "Section" in published.source
            scores = {
                bundled.settings.scale[r.verdict].score or 0 for r in (audit, published or audit)
            }
            assert len(scores) == 1 or bundled.settings.evidence[audit.evidence].primary


def test_who_shares_participants(bundled):
    cohorts = synthesis.cohorts_table(bundled).set_index("cohort")["studies"]
    assert {"moussa2025braintuned", "moussa2025improving", "antonello2023scaling"} <= set(
        cohorts["lebel2023"]
    )
    tally = synthesis.Tally(bundled)
    tied = tally.clusters().query("hypothesis == 'H1' and vote == 'tie'")
    assert list(tied["studies"]) == [["hosseini2024artificial", "lin2025vectors"]]
    h3 = tally.fragility().query("hypothesis == 'H3' and unit == 'study'").iloc[0]
    assert (h3["unpublished"], round(h3["p_with_unpublished"], 2)) == (2, 0.11)


def test_secondary_evidence_is_never_pooled(bundled):
    effects = synthesis.reported_effects(bundled, sets="all")
    assert (effects.query("evidence == 'secondary'")["unpooled"] != "").all()
    # 4.4% per decade on squared r.
    antonello = effects.query(
        "key == 'antonello2023scaling' and estimand == 'per_tenfold_parameters'"
    )
    assert antonello["value"].iloc[0] == pytest.approx(0.021530, abs=1e-6)


def test_every_analysis_runs(example, cli):
    results = json.loads(cli("analyze", "--format", "json").out)
    assert results["interior-peak"]["votes"][0]["p"] > 0.05
    assert len(results["as-audited"]["conflicts"]) == 12
    pooled = {
        (row["estimand"], row["unit"]): row for row in results["with-further-studies"]["pooled"]
    }
    assert pooled["score_vs_log_size", "cohort"]["estimate"] == pytest.approx(0.95)
    assert pooled["middle_minus_last_r", "cohort"]["estimate"] is None
    assert "Too few" in pooled["middle_minus_last_r", "cohort"]["note"]


def test_every_committed_result_is_complete_and_true_to_its_spec(bundled):
    for name, run in bundled.replications.items():
        if run.status == "not yet run":
            assert name.startswith(("full-", "direct-")) or name in WAITING
        elif run.status != "current":  # Only the engine may have changed since.
            engine_changes = changes_since(run.record.engine, run.record.spec)
            assert run.standing.reasons == tuple(f"now {own}" for own in engine_changes), name


def test_a_stale_reanalysis_is_named_where_it_had_counted(example):
    table = example / "replications/reanalysis-aw2024/table.csv"
    table.write_text(table.read_text().replace("0.", "0.0", 1))
    review = load_review()
    counted = {e.hypothesis for e in review.replications["reanalysis-aw2024"].result.effects}
    naming = [c for c in synthesis.reconcile(review).conclusions if "aw2024" in c.headline]
    assert {c.hypothesis for c in naming} == counted - {None} == {"H1", "H2"}


def test_the_findings_name_stale_results_even_if_none_is_current(example):
    for name, run in load_review().replications.items():
        if name != "bert-alice":
            shutil.rmtree(run.folder)
    spec = example / "replications/bert-alice/spec.yaml"
    spec.write_text(spec.read_text() + "seed: 1\n")
    review = load_review()
    table = findings_table(review, synthesis.reconcile(review)).data
    assert list(table["reruns"].dropna()) == ["Left out as stale: bert-alice."]


def test_checks_and_stale_results_count_in_no_synthesis(example, cli):
    assert "reference-gpt2" in cli("reconcile", "H4").out
    spec = example / "replications/bert-alice/spec.yaml"
    spec.write_text(spec.read_text() + "# A comment changes nothing.\n")
    assert load_review().replications["bert-alice"].standing.counts
    spec.write_text(spec.read_text() + "seed: 1\n")
    result = synthesis.reconcile(load_review())
    assert {"bert-alice", "reference-gpt2"} <= set(result.checks["replication"]) - set(
        result.reruns["replication"]
    )
    naming = [c.hypothesis for c in result.conclusions if "stale" in c.headline]
    assert naming == ["H4"]
    assert result.conclusions[3].headline.endswith("; left out as stale: bert-alice")


def test_the_accounts_of_why_results_differ_are_true_to_the_tests_of_factors(bundled):
    tests = synthesis.reconcile(bundled).factors
    by_size = tests.query("factor == 'model size' and modality not in ['image', 'audio']")
    clear = by_size.query("finding in ['lowers it', 'raises it']")
    assert list(zip(clear["dataset"], clear["of"], clear["finding"], strict=True)) == [
        ("tuckute2024", "GPT-2, 124M to 774M at depth 0.5", "lowers it"),
        ("tuckute2024", "Pythia, 70M to 405M at depth 0.5", "raises it"),
        ("little-prince", "Seven families, 124M to 14B", "lowers it"),
    ]
    twins = tests.query("estimand == 'per_tenfold_parameters' and factor == 'subtract_twin true'")
    assert len(twins) > 1 and (twins["before"] > 0).all() and (twins["after"] > 0).all()
    slip = tests[tests["of"].fillna("").str.startswith("SLIP over SimCLR in ViT-B")]
    assert {"supports", "opposes"} <= set(slip["outcome_after"])
    shuffled = tests[tests["factor"].str.startswith("split shuffled")]
    lowered = shuffled.query("estimand == 'middle_vs_last' and after < before")
    assert {"reanalysis-hadidi2026", "leak-layers-alice"} <= set(lowered["source"])


def test_the_answer_names_a_dataset_that_its_pool_lacks(example):
    for name in ("scale", "tuning", "multimodal"):
        folder = example / f"replications/{name}-lebel2023"
        assert "interior_vs" not in (folder / "spec.yaml").read_text()
    (conclusion,) = synthesis.reconcile(load_review()).only("H4").conclusions
    assert conclusion.size.count("without lebel2023") == 2

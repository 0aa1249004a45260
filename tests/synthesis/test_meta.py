"""``litreview meta``, on a simulated table."""

import json

import numpy as np
import pandas as pd
import pytest

from litreview import stats
from litreview.errors import LitreviewError
from litreview.synthesis import meta_analyse
from litreview.synthesis.meta.checks import CHECKS


@pytest.fixture
def trials(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    sizes = rng.integers(40, 900, 24)
    table = pd.DataFrame({"study": [f"Trial {n // 2}" for n in range(24)], "esid": range(24)})
    table = table.assign(
        year=rng.integers(1990, 2020, 24),
        design=["open", "blind", "open"] * 8,
        n1i=sizes,
        n2i=sizes + 3,
    )
    table = table.assign(
        ai=rng.binomial(sizes, rng.uniform(0.1, 0.3, 24)), ci=rng.binomial(sizes, 0.25)
    )
    table.to_csv("trials.csv", index=False)
    return table.join(stats.effect_sizes("RR", table))


@pytest.fixture
def meta(cli):
    return lambda *flags, file="trials.csv": json.loads(cli("meta", file, "-f", "json", *flags).out)


def test_the_default_is_reml_with_knapp_hartung_and_a_prediction_interval(trials, meta, cli):
    found, fit = (
        meta("--measure", "rr"),
        stats.pool(trials.yi, trials.vi, method="REML", test="knha"),
    )
    assert (found["k"], found["estimate"], tuple(found["ci"])) == (24, fit.estimate, fit.ci)
    assert tuple(found["prediction_interval"]) == fit.prediction_interval()
    assert found["back_transformed"]["estimate"] == np.exp(fit.estimate)
    assert 'rma(yi, vi, method="REML", test="knha", data=dat)' in found["metafor"]
    shown = cli("meta", "trials.csv", "--measure", "RR", "--export", "rows.csv")
    assert f"{np.exp(fit.estimate):.3f}, 95% CI [{np.exp(fit.ci[0]):.3f}" in shown.out
    assert "Several rows are labelled 'Trial 0'" in shown.err
    np.testing.assert_allclose(pd.read_csv("rows.csv")["weight"], fit.weights)


def test_every_check_is_reachable(trials, meta):
    found = meta("--measure", "RR", "--check", "all", "--order", "year", "--subgroups", "design")
    assert set(found["checks"]) == {"subgroups", *CHECKS}
    years = [trials.year[row["row"] - 2] for row in found["checks"]["cumulative"]]
    assert years == sorted(years)
    blind = trials[trials.design == "blind"]
    assert found["checks"]["subgroups"][0]["estimate"] == stats.pool(blind.yi, blind.vi).estimate
    assert found["checks"]["subgroups"][2]["p"] == pytest.approx(
        meta("--measure", "RR", "--moderators", "design")["joint_test"]["p"]
    )


def test_dependent_effects(trials, meta):
    found = meta(
        "--measure",
        "RR",
        "--random",
        "study/esid",
        "--cluster",
        "study",
        "--rho",
        "0.5",
        "--check",
        "all",
    )
    random = {"study": trials.study, "study/esid": trials.esid}
    fit = stats.pool_multilevel(
        trials.yi, trials.vi, random=random, correlated_within=trials.study, rho=0.5
    )
    assert found["se"] == pytest.approx(stats.cluster_robust(fit, trials.study).se)
    assert set(found["checks"]) == {"heterogeneity", "leave_one_out", "egger"}
    assert "assumes independent effects" in found["unavailable"]["trim_and_fill"]


def test_too_few_studies_is_said_in_place_of_a_number(trials, meta):
    found = meta("--measure", "RR", "--where", "esid < 2", "--check", "egger,leave-one-out")
    assert (found["prediction_interval"], list(found["checks"])) == (None, ["heterogeneity"])
    assert (
        found["unavailable"]["egger"] == "Too few studies for Egger's test: it needs 10 and has 2."
    )


def test_own_columns_a_sheet_and_every_row_left_out(trials, cli):
    own = pd.DataFrame(
        {
            "Paper": trials.study,
            "Effect size": trials.yi,
            "SE": trials.vi**0.5,
            "Design": trials.design,
        }
    ).astype(object)
    own.loc[2, "SE"] = "NR"
    own.loc[24], own.loc[25] = (
        ["Total", 1.0, 0.1, "open"],
        ["Note: two were retracted", None, None, None],
    )
    with pd.ExcelWriter("own.xlsx") as book:
        own.to_excel(book, sheet_name="old", index=False)
        own.to_excel(book, sheet_name="final", index=False, startrow=2)
    flags = (
        "--sheet",
        "final",
        "--column",
        "yi=effect size",
        "--column",
        "sei=SE",
        "--where",
        "design = Open",
    )
    printed = cli("meta", "own.xlsx", "-f", "json", *flags)
    found, kept = json.loads(printed.out), trials[trials.design == "open"].drop(2)
    assert found["estimate"] == pytest.approx(stats.pool(kept.yi, kept.vi).estimate)
    assert found["k"] + printed.err.count("is left out") == 26
    assert "Row 6 (Trial 1) is left out: 'SE' is missing" in printed.err
    assert "Row 28 (Total) is left out" in printed.err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "choose one with --measure: OR, RR, RD"),
        ("--measure RR --moderators yeer", "Did you mean 'year'?"),
        ("--measure RR --where design=opne", "Did you mean 'open'?"),
        ("--measure RR --where year>3000", "Too few effects"),
        ("--measure RR --column ai=n2i", "ai exceeds n1i"),
        ("--measure RR --random study --test knha", "not defined for multilevel"),
        ("--measure RR --check eger", "Did you mean 'egger'?"),
        ("--measure RR --export trials.csv", "overwrite the table"),
    ],
)
def test_refusals(trials, cli, flags, words):
    assert words in cli("meta", "trials.csv", *flags.split(), status=1).err


def test_plots(trials, cli, tmp_path):
    cli("meta", "trials.csv", "--measure", "RR", "--check", "leave-one-out,cumulative", "--plot")
    drawn = {path.name for path in (tmp_path / "trials-figures").glob("[!.]*")}
    assert drawn == {
        f"{n}.{e}"
        for n in ("forest", "funnel", "leave-one-out", "cumulative")
        for e in ("svg", "pdf", "png")
    }
    fit = stats.pool(trials.yi, trials.vi)
    assert (
        "[{:.3f}, {:.3f}]".format(*np.exp(fit.ci))
        in (tmp_path / "trials-figures/forest.svg").read_text()
    )
    cli("meta", "trials.csv", "--measure", "RR", "--moderators", "year + design", "--plot")
    assert (tmp_path / "trials-figures/bubble.svg").exists()


def rows_named(tmp_path, header, names):
    rows = [f"{name},0.{number},0.01" for number, name in enumerate(names, start=1)]
    (tmp_path / "t.csv").write_text("\n".join([f"{header},yi,vi", *rows]))
    return tmp_path / "t.csv"


def test_summary_rows_leave_our_fit_and_that_in_r(tmp_path):
    names = ["A", "B", "Subtotal", "C", "Subtotal", "Pooled estimate (RE)"]
    result = meta_analyse(rows_named(tmp_path, "study", names))
    assert list(result.rows["label"]) == ["A", "B", "C"]
    assert '!(study %in% c("Subtotal", "Pooled estimate (RE)"))' in result.metafor


def test_an_outcome_called_total_is_not_taken_for_a_summary(tmp_path):
    path = rows_named(tmp_path, "outcome,study", ["Pain,A", "Total,B", "Mean,C"])
    assert meta_analyse(path, label="outcome").fit.k == 3
    with pytest.raises(LitreviewError, match="Row 3 is named 'Total'"):
        meta_analyse(rows_named(tmp_path, "outcome", ["Pain", "Total", "Function"]))


def test_a_code_for_missing_is_not_pooled():
    with pytest.raises(LitreviewError, match="code for a missing value"):
        meta_analyse(pd.DataFrame({"yi": [0.1, -999, 0.3], "vi": 0.1}))


def test_a_papers_formats_give_the_model_and_the_ratio(tmp_path, cli):
    path = rows_named(tmp_path, "study", "ABC")
    printed = cli("meta", path, "--measure", "RR", "-f", "latex").out
    assert "REML" in printed and "Risk ratio" in printed
    assert "I\\textsuperscript{2}" in printed and "[U+" not in printed
    (tmp_path / "mine.csv").write_text("mine")
    assert "--force" in cli("meta", path, "--export", tmp_path / "mine.csv", status=1).err


@pytest.mark.parametrize(("measure", "back"), [("HR", np.exp), ("ZCOR", np.tanh), (None, np.array)])
def test_estimates_as_papers_print_them_give_the_same_fit(trials, measure, back):
    half = 1.959963984540054 * np.sqrt(trials["vi"])
    ends = {"estimate": 0, "ci_low": -half, "ci_high": half}
    printed = pd.DataFrame({name: back(trials["yi"] + shift) for name, shift in ends.items()})
    found, expected = (
        meta_analyse(printed, measure=measure).fit,
        stats.pool(trials["yi"], trials["vi"]),
    )
    assert found.ci == pytest.approx(expected.ci)


def test_ratios_are_never_pooled_as_if_they_were_logs():
    table = pd.DataFrame(
        {"OR": [0.5, 0.8, 0.7], "SE": 0.2, "low": [0.31, 0.52, 0.4], "high": [0.81, 1.23, 1.22]}
    )
    for measure in ("OR", None):
        with pytest.raises(LitreviewError, match="seems to hold ratios"):
            meta_analyse(table, measure=measure, columns={"yi": "OR", "sei": "SE"})
    columns = {"estimate": "OR", "ci_low": "low", "ci_high": "high"}
    with pytest.raises(LitreviewError, match="the estimates are ratios"):
        meta_analyse(table, columns=columns)
    assert np.exp(meta_analyse(table, measure="OR", columns=columns).fit.estimate) == pytest.approx(
        0.66, abs=0.01
    )
    with pytest.raises(LitreviewError, match="from below the estimate"):
        meta_analyse(table.assign(low=0.6), measure="OR", columns=columns)


def test_two_arms_with_the_same_headings(trials, meta, tmp_path):
    rows = trials[["ai", "n1i", "ci", "n2i"]].to_csv(index=False, header=["Events", "N"] * 2)
    (tmp_path / "arms.csv").write_text(f"Treated,,Control,\n{rows}")
    names = {"ai": "Events#1", "n1i": "N#1", "ci": "Events#2", "n2i": "N#2"}
    flags = [f"--column={role}={name}" for role, name in names.items()]
    assert meta("--measure", "RR", *flags, file="arms.csv")["ci"] == meta("--measure", "RR")["ci"]


def test_a_report_shows_subgroups_as_ratios(trials, cli, tmp_path):
    cli("meta", "trials.csv", "--measure", "RR", "--subgroups", "design", "--report")
    blind = trials[trials["design"] == "blind"]
    expected = f"{np.exp(stats.pool(blind['yi'], blind['vi']).estimate):.3f}"
    for name in ("index.html", "README.md", "tables/subgroups.tex", "figures/forest.svg"):
        assert expected in (tmp_path / "trials-report" / name).read_text(), name
    assert (tmp_path / "trials-report/tables/tables.docx").is_file()
    assert "use --report" in cli("meta", "trials.csv", "--export", "t.docx", status=1).err

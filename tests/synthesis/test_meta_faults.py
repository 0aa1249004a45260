"""Tables that a meta-analysis must refuse, and what it must not misstate. All are invented."""

import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from litreview.errors import LitreviewError
from litreview.report import figures
from litreview.report.meta_tables import effects_table, meta_summary
from litreview.synthesis import meta_analyse

TABLE = pd.DataFrame(
    {
        "study": ["Aa", "Bb", "Cc", "Dd", "Ee"],
        "yi": [0.11, 0.52, 0.98, 1.49, 2.02],
        "vi": [0.02, 0.03, 0.01, 0.02, 0.04],
        "Latitude": [10, 21, 30, 39, 50],
    }
)


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("yi,vi,age\n1,1,30\n2,1,-999\n3,1,45\n2,1,52", ["--moderators", "age"], "missing value"),
        ("yi,vi,g\n1,1,a\n2,1,-999\n3,1,a\n2,1,b", ["--subgroups", "g"], "missing value"),
        ("yi,vi\n0.5,0.1\n45413,0.1\n0.7,0.2", [], "Row 3, column 'yi': 45413 looks like a date"),
        ("ai,n1i,ci,n2i\n0.12,100,2,100\n3,50,4,50", ["--measure", "RR"], "not a whole number"),
        ("yi,sei\n12%,3\n15%,4", [], "units may differ"),
        ("yi,vi\n1e200,1\n2,1\n1,1", [], "Row 2: the effect is beyond"),
        ("yi,vi\n800,1\n2,1\n1,1", ["--measure", "RR"], "Row 2: the log risk ratio is beyond"),
        ("yi,vi\n1,1e-300\n2,1\n1,1", [], "Row 2: the variance is outside"),
        ("yi,vi\n1,1e-20\n2,1\n1,1", [], "The variances run from"),
    ],
)
def test_a_slip_is_refused_with_its_file(tmp_path, cli, content, options, words):
    (tmp_path / "t.csv").write_text(content)
    message = cli("meta", tmp_path / "t.csv", *options, "--check", "all", status=1).err
    assert words in message and "t.csv" in message


@pytest.mark.parametrize("options", [{"moderators": "name"}, {"subgroups": "name"}])
def test_a_column_of_names_is_no_moderator(options):
    table = pd.DataFrame({"yi": np.arange(20_000) % 7, "vi": 1.0})
    table["name"] = [f"s{number // 2}" for number in table.index]
    with pytest.raises(LitreviewError, match="10,000 coefficients, and the limit is 500"):
        meta_analyse(table, **options)


def test_percentages_are_pooled_with_their_unit_stated(tmp_path):
    (tmp_path / "t.csv").write_text("yi,sei\n12%,3%\n15%,4%\n9%,2%")
    with pytest.warns(UserWarning, match="percentages"):
        result = meta_analyse(tmp_path / "t.csv")
    plain = meta_analyse(pd.DataFrame({"yi": [0.12, 0.15, 0.09], "sei": [0.03, 0.04, 0.02]}))
    assert result.fit.ci == pytest.approx(plain.fit.ci)
    assert "12% is 0.12" in result.warnings[0]
    assert 'dat$yi <- as.numeric(sub("%", "", dat$yi)) / 100' in result.metafor


def test_moderators_leave_residual_heterogeneity_and_no_study_weights():
    result = meta_analyse(TABLE, moderators="latitude")
    lines = dict(meta_summary(result))
    assert "Heterogeneity" not in lines and "I² 0.0%" in lines["Residual heterogeneity"]
    assert f"I² {meta_analyse(TABLE).fit.i2:.1f}%" in lines["Without moderators"]
    headings = [column.heading for column in effects_table(result).shown]
    assert "Weight in the regression (%)" in headings and "Weight (%)" not in headings
    ax = figures.forest_plot(result, ax=Figure().add_subplot())
    assert not any("Weight" in text.get_text() for text in ax.texts)


def test_r_is_given_the_tables_own_spelling():
    table = TABLE.assign(**{"Dose mg": [1, 3, 2, 5, 4]})
    call = meta_analyse(table, moderators="log(latitude) + `dose MG`").metafor
    assert "mods=~ log(Latitude) + `Dose mg`" in call


def test_each_region_of_the_funnel_has_its_own_colour_and_entry():
    ax = figures.funnel_plot(meta_analyse(TABLE), ax=Figure().add_subplot())
    legend = ax.get_legend()
    colours = {
        text.get_text(): to_hex(patch.get_facecolor())
        for text, patch in zip(legend.get_texts(), legend.get_patches(), strict=False)
    }
    assert len(set(colours.values())) == 4
    assert colours["p below 0.01"] == to_hex(ax.get_facecolor())
    assert colours["p above 0.10"] == to_hex(ax.patches[-1].get_facecolor())


def test_a_report_survives_any_label(tmp_path, cli, program):
    labels = ['Smith "pilot"', "Jones\x0b2001", "Wałęsa «Dąb»", "„Þór” ‑ ℝ ≲ ⊏", "a\uffffb"]
    TABLE.assign(study=labels).to_csv(tmp_path / "t.csv", index=False)
    cli("meta", tmp_path / "t.csv", "--check", "all", "--report", "--out", tmp_path / "r")
    (tmp_path / "p.tex").write_text(
        r"\documentclass{article}\usepackage[table]{xcolor}\usepackage{booktabs,longtable}"
        r"\begin{document}\input{r/tables/effects}\end{document}"
    )
    latex = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "p"]
    done = subprocess.run(latex, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout[-800:]
    assert "Jones 2001" in (tmp_path / "r/README.md").read_text()


def test_redirected_output_is_utf_8_under_windows_encoding(tmp_path):
    TABLE.assign(study=[*"τσρπο"]).to_csv(tmp_path / "t.csv", index=False)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "litreview", "meta", tmp_path / "t.csv"]
    assert "τ²" in subprocess.check_output(command, env=environment).decode()
    content = subprocess.check_output([*command, "-f", "json"], env=environment)
    assert json.loads(content)["rows"][0]["label"] == "τ"


def test_a_small_multilevel_model_is_refitted_without_each_group():
    """Its search once stepped to a variance of e to the 50."""
    table = pd.DataFrame(
        {
            "yi": [-2.00881, -0.59002, -0.90081, 0.06433, -0.22828, 0.37315, 1.12583, -0.98093],
            "vi": [0.24798, 0.81547, 0.25623, 0.51467, 0.21641, 0.79841, 0.70414, 0.1441],
            "g": [*"abcdabcd"],
            "e": [*"stuvwxyz"],
        }
    )
    result = meta_analyse(table, random="g/e", checks=["leave_one_out"])
    from_metafor = [-0.37244, -0.62345, -0.6916, -0.502]
    assert list(result.checks["leave_one_out"]["estimate"]) == pytest.approx(from_metafor, abs=1e-4)


def test_a_redundant_moderator_is_named_with_its_file(tmp_path):
    TABLE.assign(twice=2 * TABLE["Latitude"]).to_csv(tmp_path / "t.csv", index=False)
    with pytest.raises(
        LitreviewError, match=r"t\.csv: The moderator 'twice' is constant or follows"
    ):
        meta_analyse(tmp_path / "t.csv", moderators="Latitude + twice")

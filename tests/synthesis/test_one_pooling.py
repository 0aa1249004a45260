"""`meta`, `analyze` and `reconcile` pool alike, and as metafor does."""

import json
import subprocess

import pandas as pd
import pytest

from litreview import records, synthesis
from litreview.formatting import percent_with_interval

# Invented effects, so alike that Knapp-Hartung's interval is narrower than that of t.
EFFECTS = pd.DataFrame({"yi": [0.2, 0.21, 0.18, 0.22], "vi": [0.0225] * 4})
# It starts from each dataset's own estimate, and shares no code with us.
IN_R = """
suppressMessages(library(metafor))
dat <- read.csv(file("stdin"))
for (estimand in unique(dat$estimand)) {
  own <- aggregate(cbind(value, se) ~ cohort, dat[dat$estimand == estimand, ], mean)
  own$df <- aggregate(df ~ cohort, dat[dat$estimand == estimand, ], min)$df
  fit <- rma(value, sei=se, data=own, method="REML", control=list(threshold=1e-10))
  limits <- confint(fit, level=80, control=list(tol=1e-12))$random
  wide <- rma(value, sei=se, data=own, tau2=max(limits[1, c(1, 3)]), test="knha")
  shares <- weights(wide) / 100
  floor <- qt(0.975, pmin(own$df, fit$k - 1))^2 * own$se^2 + qt(0.975, fit$k - 1)^2 * fit$tau2
  half <- max(wide$ci.ub - wide$b, sqrt(sum(shares^2 * floor)))
  cat(sprintf('["%s", %.10f, %.10f, %.10f]\\n', estimand, wide$b, wide$b - half, wide$b + half))
}
"""


@pytest.mark.parametrize(
    ("pooling", "options"),
    [
        ("{}", {"test": "knha"}),
        ("{test: adhoc}", {"test": "adhoc"}),
        ("{method: EE}", {"method": "EE", "test": "z"}),
    ],
)
def test_the_three_commands_give_one_interval(blank, pooling, options):
    settings = blank / "studies/review.yaml"
    settings.write_text(settings.read_text().replace("pooling: {}", f"pooling: {pooling}"))
    (blank / "analyses/a.yaml").write_text(
        "schema_version: 1\ntitle: A\npool: [{estimand: ratio}]\n"
    )
    for number, (value, variance) in enumerate(EFFECTS.to_numpy()):
        (blank / f"studies/s{number}.yaml").write_text(
            f"schema_version: 1\nkey: s{number}\n"
            f"citation: {{title: Invented {'abcd'[number] * 30}, "
            f"authors: [A{number}], year: {2000 + 5 * number}}}\n"
            f"effects: [{{hypothesis: H1, estimand: ratio, label: x, value: {value}, "
            f"se: {variance**0.5}, given_as: log_ratio, over: participants, source: invented}}]\n"
        )
    review = records.load_review()
    expected = synthesis.meta_analyse(EFFECTS, **options).fit.ci
    assert synthesis.analyze(review, "a").pools[0].fits["cohort"].fit.ci == pytest.approx(expected)
    (pooled,) = synthesis.reconcile(review).pooled.to_dict("records")
    assert (pooled["ci_low"], pooled["ci_high"]) == pytest.approx(expected)
    said = [
        " ".join(synthesis.meta_analyse(EFFECTS, **options).warnings),
        synthesis.analyze(review, "a").tables["pooled"]["note"].iloc[-1],
        pooled["note"],
    ]
    assert {"narrower than an unadjusted" in text for text in said} == {options["test"] == "knha"}


def test_the_readmes_pools_follow_from_metafors_fits(bundled, program):
    found = synthesis.reconcile(bundled)
    effects = found.datasets.query("modality == 'text' and outcome != 'uninformative'")
    effects = effects[["estimand", "dataset", "value", "se", "df"]].dropna(subset="se")
    cohorts = {
        name: own.cohorts[0] for name, own in bundled.datasets.datasets.items() if own.cohorts
    }
    effects = effects.assign(cohort=lambda own: own["dataset"].replace(cohorts))
    effects = effects.groupby("estimand").filter(lambda own: own["cohort"].nunique() > 1)
    command = [program("Rscript"), "-e", IN_R]
    lines = subprocess.check_output(command, input=effects.to_csv(), text=True).splitlines()
    theirs = {name: numbers for name, *numbers in map(json.loads, lines)}
    ours = found.pooled.dropna(subset="value").query("side == 'rerun'")
    readme = (bundled.root / "README.md").read_text().replace("\\", "")
    assert set(ours["estimand"]) == set(theirs) and len(theirs) >= 4
    for row in ours.itertuples():
        assert [row.value, row.ci_low, row.ci_high] == pytest.approx(theirs[row.estimand], abs=1e-5)
        if row.estimand in bundled.settings.hypotheses[row.hypothesis].needs:
            assert percent_with_interval(*theirs[row.estimand]) in readme

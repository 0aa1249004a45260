"""Kinds that another package adds, and unknown ones. Data are simulated."""

import os
import subprocess
import sys

import pandas as pd
import pytest

from litreview.experiments.kinds import CONTRASTS, MEASURES, SOURCES
from litreview.records import check_review

PACKAGE = """
from typing import Literal

from litreview.experiments import ContrastSpec, Finding, MeasureSpec, SourceSpec
from litreview.modalities import Modality


class Codes(Modality):
    default_pooling, baseline, input_names = "last", ("characters",), ()

    def identity(self, content):
        return content


CODES = Codes()


class Vowels(SourceSpec):
    methods = "Vowels were counted."
    kind: Literal["vowels"]

    def build(self, builder, inputs):
        import numpy as np

        counts = [[text.count(v) for v in "aeiou"] for text in builder.data.stimuli.contents]
        return builder.fixed({0: np.array(counts, dtype="float32")})


class Plain(MeasureSpec):
    fits = True
    kind: Literal["plain"]

    def scorer(self, spec, variant, data, where):
        from litreview.alignment.metrics import pearson
        from litreview.replication.measures.encoding import Assessment, RidgeScorer

        return RidgeScorer(spec, variant, data, where, Assessment("Plain r", lambda _: pearson))


class Doubled(ContrastSpec):
    kind: Literal["doubled"]

    def take(self, evidence):
        for name in self.of:
            yield Finding(name, {"value": 2 * evidence.best(name).value})
"""
ENTRY_POINTS = """
[litreview.sources]
vowels = more_kinds:Vowels
[litreview.measures]
plain = more_kinds:Plain
[litreview.contrasts]
doubled = more_kinds:Doubled
broken = more_kinds:Missing
[litreview.modalities]
code = more_kinds:CODES
"""
SPEC = """
schema_version: 1
title: More kinds
dataset: simulated
data: {kind: items, stimuli: stimuli.csv, responses: a.csv}
features: {v: {kind: vowels}}
measure: {kind: plain}
protocol: {folds: 4}
contrasts: [{kind: doubled, of: v}]
"""


def test_another_package_adds_each_kind_by_entry_point(released, tmp_path):
    (tmp_path / "site/more_kinds-1.0.dist-info").mkdir(parents=True)
    (tmp_path / "site/more_kinds.py").write_text(PACKAGE)
    (tmp_path / "site/more_kinds-1.0.dist-info/METADATA").write_text(
        "Name: more-kinds\nVersion: 1.0"
    )
    (tmp_path / "site/more_kinds-1.0.dist-info/entry_points.txt").write_text(ENTRY_POINTS)
    folder = released / "review/replications/own"
    (folder / "spec.yaml").write_text(SPEC)
    stimuli = pd.read_csv(folder / "stimuli.csv")
    codes = ["a" * (n % 7) + "e" * (n % 3) + str(n) for n in range(len(stimuli))]
    stimuli[["id"]].assign(code=codes).to_csv(folder / "stimuli.csv", index=False)
    code = """
from litreview import records, replication, report
run = replication.replicate(records.load_review(), "own", device="cpu")
print(run.result.effects[0].value, run.scores.set_index("model")["score"]["v"], run.result.complete)
report.write_report(records.load_review())
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    doubled, score, complete = done.stdout.split()
    assert float(doubled) == pytest.approx(2 * float(score)) and complete == "True"
    assert "more_kinds:Missing is left out" in done.stderr
    assert "more-kinds: " in (folder / "result.yaml").read_text()
    assert "install that" in check_review()[0].message
    assert "Vowels were counted." in (released / "review/reports/README.md").read_text()


def test_an_unknown_contrast_is_refused(released, edit):
    edit(released / "review/replications/theirs/spec.yaml", "per_tenfold_parameters", "per_twofold")
    (fault,) = check_review()
    assert "per_twofold" in fault.message


@pytest.mark.parametrize("registry", [SOURCES, MEASURES, CONTRASTS])
def test_each_kind_has_its_registered_name_and_cites_what_it_lists(registry):
    for name, kind in registry.items():
        assert name in kind.model_fields["kind"].annotation.__args__
        assert all(work in kind.methods for work in kind.references)

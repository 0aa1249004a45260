"""Putting an author's own table of scores through the contrasts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from litreview import __version__, contrasts
from litreview.contrasts import Score
from litreview.datasets import dataset_files, fetch_dataset
from litreview.datasets.own.paths import OwnFiles
from litreview.datasets.published import PUBLISHED_TABLES
from litreview.errors import LitreviewError, require_known
from litreview.files import write_all
from litreview.records import Effect, Review
from litreview.records.base import SCHEMA_VERSION
from litreview.records.reanalysis import ReanalysisResult, TableContrast
from litreview.records.review import RESULT_FILE, RESULT_HEADER, SPEC_FILE, Reanalysed, file_digest
from litreview.records.yaml_file import to_yaml
from litreview.replication.effects import effect_fields

_NUMERIC = ("score", "layer", "parameters")


def reanalyse(review: Review, name: str, *, out: Path | str | None = None) -> ReanalysisResult:
    """Compute a reanalysis's effects and write its result.yaml, beside the spec or to ``out``."""
    require_known("reanalysis", name, review.reanalyses)
    reanalysis = review.reanalyses[name]
    folder = Path(out) if out else reanalysis.folder
    if (folder / SPEC_FILE).exists() and not folder.samefile(reanalysis.folder):
        raise LitreviewError(f"{folder} holds another experiment's result. Name another folder.")
    table, checksums = _read_table(reanalysis)
    effects = [
        Effect(
            **wanted.model_dump(
                include={"hypothesis", "label", "datasets", "protocol", "pool", "note"}
            ),
            **_numbers(wanted, _Scores(table, wanted)),
            estimand=wanted.estimand or wanted.kind,
            source=reanalysis.spec.source,
        )
        for wanted in reanalysis.spec.contrasts
    ]
    result = ReanalysisResult(
        schema_version=SCHEMA_VERSION,
        spec_digest=reanalysis.spec.digest(),
        checksums=checksums,
        versions={"litreview": __version__},
        effects=effects,
    )
    write_all({folder / RESULT_FILE: RESULT_HEADER + to_yaml(result)})
    return result


def _read_table(reanalysis: Reanalysed) -> tuple[pd.DataFrame, dict[str, str]]:
    name = reanalysis.spec.table
    if name in PUBLISHED_TABLES:
        checksums = {file.name: file.sha256 for file in dataset_files(name)}
        return PUBLISHED_TABLES[name](fetch_dataset(name)), checksums
    path = reanalysis.folder / name
    sheet = OwnFiles(reanalysis.folder).table(path, ("model", "score"), named_by=["model"])
    titles = dict.fromkeys(["model", "score", *(title.casefold() for title in sheet.cells.columns)])
    columns = {t: sheet.measurements(t) if t in _NUMERIC else sheet.labels(t) for t in titles}
    return pd.DataFrame(columns), {name: file_digest(path)}


class _Scores:
    """The rows that a contrast selects, by model and layer, with a column for each participant."""

    def __init__(self, table: pd.DataFrame, wanted: TableContrast) -> None:
        for column, values in wanted.where.items():
            require_known("column", column, table.columns)
            for value in values:
                require_known(
                    f"value of {column}", value, table[column].dropna().astype(str).unique()
                )
            table = table[table[column].astype(str).isin(values)]
        keys = ["model", "layer", "participant"]
        self.table = table.assign(**{key: 0 for key in keys if key not in table})
        if self.table.duplicated(keys).any() or self.table[keys].isna().any(axis=None):
            raise LitreviewError(
                f"'{wanted.label}' does not select one score for each model, layer and participant."
                " Narrow it with 'where'."
            )
        self.wide = self.table.pivot(index=keys[:2], columns=keys[2], values="score")

    def layers(self, model: str) -> dict[int, Score]:
        require_known("model", model, self.table["model"].unique())
        rows = self.wide.xs(model)
        if np.isnan(rows.to_numpy()).any():
            raise LitreviewError(f"'{model}' lacks a score for some layer or participant.")
        return {
            int(n): Score.printed(list(v)) for n, v in zip(rows.index, rows.to_numpy(), strict=True)
        }

    def best(self, model: str) -> Score:
        """Authors report the best layer, so that is what their models are compared at."""
        return max(self.layers(model).values(), key=lambda score: score.value)

    def property_of(self, models: Sequence[str], column: str) -> list[Any]:
        require_known("column", column, self.table.columns)
        values = self.table.groupby("model")[column].first().reindex(list(models))
        if values.isna().any():
            raise LitreviewError(f"'{values.isna().idxmax()}' has no '{column}' in the table.")
        return list(values)


def _numbers(wanted: TableContrast, scores: _Scores) -> dict[str, Any]:
    has_base = (
        scores.table["base"].notna()
        if wanted.kind == "pair" and "base" in scores.table
        else slice(None)
    )
    models = wanted.of or list(scores.table.loc[has_base, "model"].unique())
    best = [scores.best(model) for model in models]
    match wanted.kind:
        case "pair":
            bases = wanted.over or scores.property_of(models, "base")
            pairs = [
                contrasts.pair(score, scores.best(base))
                for score, base in zip(best, bases, strict=True)
            ]
            by_base = scores.wide.shape[1] == 1
            mean = contrasts.mean_contrast(pairs, bases if by_base else ())
            gain = np.mean([np.expm1(p.log_ratio.value) if p.log_ratio else np.nan for p in pairs])
            printed = (
                f"mean gain {gain:+.1%} over {len(pairs)} pairs"
                if mean.log_ratio and len(pairs) > 1
                else None
            )
            return effect_fields(mean, None, "base models" if by_base else "participants") | {
                "printed": printed
            }
        case "middle_vs_last" | "middle_vs_first":
            each = [getattr(contrasts, wanted.kind)(scores.layers(model)) for model in models]
            return effect_fields(contrasts.mean_contrast(each), None)
        case "peak_layer":
            layers = scores.layers(models[0])
            peak = max(layers, key=lambda layer: layers[layer].value)
            return {"value": peak, "printed": f"layer {peak} of {max(layers)}"}
        case "ranking_stability":
            r, p = contrasts.ranking_stability(np.vstack([score.replicates for score in best]))
            return {"value": round(r, 6), "p": p, "n": len(models), "over": "models"}
    sizes = wanted.parameters or scores.property_of(models, "parameters")
    slope = contrasts.per_tenfold(best, sizes)
    if wanted.kind == "per_tenfold_parameters":
        return effect_fields(slope, None)
    r = np.corrcoef(np.log(sizes), [score.value for score in best])[0, 1]
    return {"value": round(float(r), 6), "n": len(models), "over": "models"}

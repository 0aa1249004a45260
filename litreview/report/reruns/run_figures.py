"""The figures of one replication's result."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pandas as pd

from litreview.experiments.result import MAPS_FOLDER, Result
from litreview.experiments.scores import SELECTED
from litreview.experiments.spec import PRIMARY
from litreview.formatting import count
from litreview.report import figures
from litreview.report.document import Figure

_MOST_MAPS = 12


def run_figures(name: str, folder: Path, result: Result, scores: pd.DataFrame) -> Iterator[Figure]:
    """Yield those that its scores allow."""
    spec, primary = result.spec, scores[scores["variant"] == PRIMARY]
    twins = spec.twins
    if not spec.measure.is_geometry and not primary.empty:
        yield from _layers(name, result, primary, twins)
        yield from _scaling(name, result, primary, twins)
    yield from _geometry(name, result, scores)
    yield from _maps(name, folder, result)


def _layers(
    name: str, result: Result, scores: pd.DataFrame, twins: dict[str, str]
) -> Iterator[Figure]:
    spec, regions = result.spec, list(scores["region"].unique())
    # Regions that the spec names are all drawn; of a dataset's whole list, only the first.
    for number, region in enumerate(regions if spec.regions else regions[:1]):
        own = scores[(scores["region"] == region) & (scores["layer"] != SELECTED)]
        if own["depth"].notna().any() and not spec.measure.against:
            has_bands = len(set(own.dropna(subset="depth")["model"]) - twins.keys()) <= 2
            bands = (
                " Bands are 95% intervals of each score, not of differences." if has_bands else ""
            )
            draw = partial(figures.layer_curves, own, twins, metric=spec.measure.label)
            label = f"{name}-layers" + (f"-{number + 1}" if number else "")
            yield Figure(label, f"Layer curves in {region}.{bands}", draw, own)


def _scaling(
    name: str, result: Result, scores: pd.DataFrame, twins: dict[str, str]
) -> Iterator[Figure]:
    spec, rows = result.spec, []
    families = {
        model: family
        for own in result.contrasts
        for family, models in own.families().items()
        for model in models
    }
    if not spec.measure.against:
        scores = scores[scores["region"] == scores["region"].iloc[0]]
    for row in scores[(scores["layer"] == SELECTED) | scores["depth"].isna()].to_dict("records"):
        model = twins.get(row["model"], row["model"])
        if model in families and (used := result.models.get(spec.origin(model))):
            family = families[model] + (f" with {row['region']}" if spec.measure.against else "")
            sizes = {"parameters": used.parameters, "perplexity": used.perplexity}
            rows.append(row | {"family": family, "trained": model == row["model"]} | sizes)
    points = pd.DataFrame(rows)
    caption = (
        "Scores by size, at the selected layer. Bars are 95% intervals of each score, not of "
        "differences."
    )
    draw = partial(figures.scaling_curves, points, metric=spec.measure.label)
    yield Figure(f"{name}-scaling", caption, draw, points, (7.0, 3.4))


def _geometry(name: str, result: Result, scores: pd.DataFrame) -> Iterator[Figure]:
    spec = result.spec
    variant = next((v for v, measure in spec.measures.items() if measure.is_geometry), None)
    for model in spec.layered if variant else ():
        own = scores[(scores["model"] == model) & (scores["depth"] > 0)]
        is_first = (own["variant"] == PRIMARY) & own["region"].isin(own["region"].head(1))
        own = own[is_first | (own["variant"] == variant)]
        caption = f"The geometry of {model}'s layers, without the embedding."
        yield Figure(
            f"{name}-{model}-geometry", caption, partial(figures.geometry_curves, own), own
        )


def _maps(name: str, folder: Path, result: Result) -> Iterator[Figure]:
    for file in result.maps[:_MOST_MAPS]:
        import nibabel

        from litreview.report.figures.brain import projections

        image = nibabel.as_closest_canonical(nibabel.load(folder / MAPS_FOLDER / file))
        scores, label = image.get_fdata(), file.removesuffix(".nii.gz")
        caption = f"Held-out r in {MAPS_FOLDER}/{file}, one of {count(len(result.maps), 'map')}."
        draw, shown = partial(figures.brain_map, scores), pd.DataFrame(projections(scores))
        yield Figure(f"{name}-{label}", caption, draw, shown, (7.0, 2.6))

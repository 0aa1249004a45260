"""Whether a spec's sources, measures and contrasts make sense together."""

from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from litreview.errors import suggest
from litreview.experiments.protocol import Protocol
from litreview.modalities import MODALITIES

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec

_OF_RUNS = ("data", "regions", "features", "controls", "measure", "protocol", "variants", "seed")


def check_spec(spec: "Spec") -> None:
    """Raise a ValueError for the first of a spec's parts that does not fit the rest."""
    if spec.table:
        _check_table(spec)
        return
    _check_is_a_run(spec)
    _check_sources(spec)
    _check_measures(spec)
    _check_protocols(spec)
    _check_purpose(spec)
    _check_contrasts(spec)
    _check_predictions(spec)


def require_fixed(spec: "Spec", reader: str, name: str) -> None:
    """Refuse to read a source that differs between folds."""
    if spec.is_learnt(name):
        raise ValueError(
            f"{reader} cannot read '{name}', which is learnt in each fold. Name what it is made of."
        )


def _require(spec: "Spec", reader: str, name: str) -> None:
    if name not in spec.features:
        raise ValueError(
            f"{reader} reads '{name}', which is not under 'features'. "
            f"{suggest(name, spec.features)}"
        )


def _check_table(spec: "Spec") -> None:
    for name in _OF_RUNS:
        if name in spec.model_fields_set:
            raise ValueError(f"a table's scores are given, so '{name}' has no use. Remove it.")
    if spec.predictions or spec.purpose == "confirmation":
        raise ValueError("a table's scores are known, so it confirms nothing. Use a run for that.")
    if spec.study and not spec.source:
        raise ValueError("say where the study's scores are from. Add 'source:'.")


def _check_is_a_run(spec: "Spec") -> None:
    if spec.study or spec.source:
        raise ValueError("'study' and 'source' describe a table of scores. Add 'table:'.")
    for name in ("dataset", "features"):
        if not getattr(spec, name):
            raise ValueError(f"'{name}' is missing. Add it.")


def _check_sources(spec: "Spec") -> None:
    features = spec.features
    for name, source in features.items():
        for other in source.inputs:
            _require(spec, f"'{name}'", other)
    try:
        TopologicalSorter({name: source.inputs for name, source in features.items()}).prepare()
    except CycleError as error:
        raise ValueError(f"'{error.args[1][0]}' is made of itself. Name another.") from None
    for name, source in features.items():
        source.check(spec, name)


def _check_measures(spec: "Spec") -> None:
    measures = spec.measures.values()
    if spec.protocol.measure:
        raise ValueError("the primary measure stands beside 'protocol', not in it. Move it.")
    for name in (name for measure in measures for name in measure.against):
        _require(spec, "a measure", name)
        require_fixed(spec, "a measure", name)
    for name in spec.features:
        if spec.is_learnt(name) and not any(measure.fits for measure in measures):
            raise ValueError(
                f"'{name}' is learnt in each fold, so it needs the measure 'encoding'."
            )


def _check_protocols(spec: "Spec") -> None:
    protocols, features = spec.protocols.values(), spec.features
    for name, own in spec.protocols.items():
        base, measure = Protocol() if own is spec.protocol else spec.protocol, spec.measures[name]
        if own is not spec.protocol and own == spec.protocol:
            raise ValueError(
                f"the variant '{name}' changes nothing. To take a choice back, set it to 'none'."
            )
        for option in measure.ignores:
            if getattr(own, option) != getattr(base, option):
                raise ValueError(f"'{option}' makes no difference to {measure.label}. Remove it.")
        if (own.split, own.score) == ("published", "pooled"):
            raise ValueError("a published split has no folds to pool. Remove 'score'.")
    has_text_model = any(not MODALITIES[own.kind].are_files for own in spec.models.values())
    if any(protocol.template for protocol in protocols) and not has_text_model:
        raise ValueError("'template' is for text models, and there is none. Remove it.")
    if any(protocol.subtract_twin for protocol in protocols):
        if spec.layered != list(spec.models):
            raise ValueError("precomputed features have no twin. Remove 'subtract_twin'.")
        if any(source.is_twin and not source.scored for source in features.values()):
            raise ValueError("'subtract_twin' needs the twins' scores. Remove 'scored: false'.")
    bands = {band for name in features for band in spec.bands(name) - {name}}
    has_confound_band = any(features[band].is_baseline for band in bands)
    if has_confound_band and any(protocol.remove_confounds for protocol in protocols):
        raise ValueError(
            "'remove_confounds' would erase a band of confounds. Use one or the other."
        )


def _check_purpose(spec: "Spec") -> None:
    if spec.purpose not in ("evidence", "confirmation"):
        return
    if any(protocol.score == "pooled" for protocol in spec.protocols.values()):
        raise ValueError(
            "pooling predictions over folds biases r. Use 'score: per_fold', or "
            "'purpose: check' to match someone else's numbers."
        )
    if other := next((m.label for m in spec.measures.values() if m.label != "r"), None):
        raise ValueError(
            f"evidence is pooled on the scale of r, and this score is {other}. "
            "Add 'purpose: exploration'."
        )


def _check_contrasts(spec: "Spec") -> None:
    for contrast in spec.contrasts:
        if not contrast.of:
            raise ValueError(f"{contrast.kind} needs its sources. Add 'of:'.")
        if contrast.parameters:
            raise ValueError("a run counts its models' parameters. Remove 'parameters'.")
        if contrast.where:
            raise ValueError("'where' picks the rows of a table. Use 'of' and 'regions'.")
        for name in contrast.inputs:
            _require(spec, "a contrast", name)
            if not spec.features[name].scored:
                raise ValueError(f"a contrast reads '{name}'. Remove its 'scored: false'.")
        contrast.check(spec)


def _check_predictions(spec: "Spec") -> None:
    if bool(spec.predictions) != (spec.purpose == "confirmation"):
        raise ValueError("'purpose: confirmation' and 'predictions' go together. Add the other.")
    taken = {(own.hypothesis, own.estimand or own.kind) for own in spec.contrasts if own.pool}
    for own in spec.predictions:
        if (own.hypothesis, own.estimand) not in taken:
            raise ValueError(
                f"no contrast gives {own.estimand} for {own.hypothesis}, which is predicted. "
                "Add one."
            )
        if own.variant and own.variant not in spec.protocols:
            raise ValueError(
                f"a prediction is of the variant '{own.variant}', which is not under 'variants'. "
                f"{suggest(own.variant, spec.protocols)}"
            )

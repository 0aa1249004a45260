"""A spec's contrasts, taken on a result's scores and written in the schema of reported effects."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from litreview.errors import LitreviewError
from litreview.experiments.contrast import ContrastSpec
from litreview.experiments.evidence import CONTRAST, Evidence, NotScored
from litreview.experiments.paired import Paired
from litreview.experiments.result import RerunEffect, ResultRecord
from litreview.experiments.scores import Scores
from litreview.experiments.spec import PRIMARY, Spec
from litreview.formatting import listed
from litreview.records.effect import Estimate


@dataclass(frozen=True)
class Derived:
    """Effects, and for each contrast that gave none, or not everywhere, a sentence on why."""

    effects: list[RerunEffect]
    #: For each effect of a result that kept its scores, the replicates behind it.
    replicates: list[Paired | None]
    skipped: list[tuple[ContrastSpec, str]]


def derive_effects(record: ResultRecord, scores: Scores, asked: Spec) -> Derived:
    """Take the contrasts of the spec ``asked`` on a result's scores, wherever each applies."""
    derived, tried = Derived([], [], []), []
    for variant in record.scoring:
        for whole, wanted, region in _applicable(record, asked, variant):
            evidence = Evidence(record, scores, variant, region, wanted.where, wanted.fixed_depth())
            try:
                for effect, replicates in list(_effects(wanted, evidence, asked)):
                    derived.effects.append(effect)
                    derived.replicates.append(replicates)
            except NotScored:
                continue
            except LitreviewError as error:
                if (skipped := (whole, f"{_lacking(wanted)}: {error}")) not in derived.skipped:
                    derived.skipped.append(skipped)
            tried.append(wanted)
    derived.skipped.extend(
        (whole, f"{_lacking(wanted)}: no protocol gives those scores.")
        for whole in asked.contrasts
        for wanted in whole.parts()
        if wanted not in tried and not record.failures.keys() & wanted.inputs
    )
    return derived


def on_its_scale(effect: RerunEffect, scales: Mapping[str, str]) -> RerunEffect:
    """Make an effect's value what its estimand's scale says. A contrast gives a log ratio first."""
    scale = scales.get(effect.estimand, "log_ratio")
    if scale == "log_ratio" or effect.difference is None:
        return effect
    # No correlation or standardised difference can be had from a pair of scores.
    estimate = effect.difference if scale in ("difference", "descriptive") else Estimate()
    return effect.model_copy(update=dict(estimate))


def _applicable(
    record: ResultRecord, asked: Spec, variant: str
) -> Iterator[tuple[ContrastSpec, ContrastSpec, str | None]]:
    """Yield each contrast of a variant, with each of its parts and regions."""
    measure = record.spec.measures[variant]
    # No measure of geometry comes first, so one must be named.
    first = [] if measure.is_geometry else [record.scoring[variant].first_region]
    for whole in asked.contrasts:
        if whole.applies_to(measure) and (variant == PRIMARY or asked.in_every_variant(whole)):
            yield from ((whole, part, r) for r in whole.regions or first for part in whole.parts())


def _effects(
    wanted: ContrastSpec, evidence: Evidence, asked: Spec
) -> Iterator[tuple[RerunEffect, Paired | None]]:
    findings, scoring = list(wanted.take(evidence)), evidence.record.scoring[evidence.variant]
    regions = list(dict.fromkeys(region for _, region in evidence.read if region))
    suffix = f" ({evidence.region})" if wanted.regions else ""
    if evidence.depth is not None:
        suffix += f" at depth {evidence.depth:g}"
    below_baseline = _is_below_baseline(evidence)
    for finding in findings:
        label = wanted.label or finding.label or finding.of
        if wanted.label and len(findings) > 1:
            label += f": {finding.label or finding.of}"
        numbers = dict(finding.numbers)
        contrast = numbers.pop(CONTRAST, None)
        effect = RerunEffect(
            hypothesis=wanted.hypothesis,
            estimand=finding.estimand or wanted.estimand or wanted.kind,
            label=label + suffix,
            of=finding.of + suffix,
            variant=evidence.variant,
            region=listed(regions) or None,
            below_baseline=below_baseline,
            datasets=wanted.datasets or ([asked.dataset] if asked.dataset else []),
            protocol=wanted.protocol or scoring.protocol,
            source=asked.source or (asked.table.file if asked.table else "rerun"),
            pool=wanted.pool,
            modality=asked.modality,
            caveats=asked.caveats_of(wanted),
            parameters=_range_of_sizes(wanted, evidence),
            note=" ".join(filter(None, [finding.note, wanted.note])) or None,
            **numbers,
        )
        yield effect, Paired.of(contrast, evidence) if contrast and evidence.read else None


def _range_of_sizes(wanted: ContrastSpec, evidence: Evidence) -> tuple[float, float] | None:
    """Return the smallest and largest of the models read, of those whose size is known."""
    sizes = []
    for model in dict.fromkeys(model for model, _ in evidence.read):
        with suppress(LitreviewError, ValueError):
            sizes += [size for size in wanted.sizes(evidence, [model]) if size > 0]
    return (min(sizes), max(sizes)) if sizes else None


def _is_below_baseline(evidence: Evidence) -> bool:
    """Tell whether the confounds beat every source that a contrast has read."""
    baseline, direction = (
        evidence.record.spec.baseline,
        evidence.record.scoring[evidence.variant].direction,
    )
    other = replace(evidence, read=[])
    with suppress(LitreviewError):
        return bool(baseline and direction) and all(
            direction * (other.best(baseline or "", region).value - other.best(name, region).value)
            > 0
            for name, region in evidence.read
        )
    return False


def _lacking(wanted: ContrastSpec) -> str:
    return f"No {wanted.kind} for {wanted.label or ', '.join(wanted.inputs) or 'the table'}"

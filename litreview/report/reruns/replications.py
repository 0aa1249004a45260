"""Each replication: its protocol, controls, provenance and results."""

import shlex

import pandas as pd

from litreview import synthesis
from litreview.experiments import status
from litreview.experiments.protocol import Protocol
from litreview.experiments.replications import Replication, replications_of
from litreview.experiments.result import Result
from litreview.experiments.scores import SELECTED
from litreview.experiments.source import SourceSpec
from litreview.experiments.spec import PRIMARY
from litreview.formatting import count, listed, number
from litreview.records import Review
from litreview.report.document import Block, Command, Facts, Section, present
from litreview.report.reruns.run_figures import run_figures
from litreview.report.reruns.tables import reanalysis_table, rerun_table
from litreview.report.table import Table
from litreview.synthesis.reconciliation.reruns import with_outcomes

_GROUPS = {
    "replications": ("Replications", None),
    "further-methods": ("Further methods", "These explore, and enter no synthesis."),
    "behaviour": ("Behaviour", "These results are never pooled with those on recordings."),
}
_STATUS = {
    status.STALE: "Stale, so it counts in no synthesis",
    status.INCOMPLETE: "Incomplete",
    status.OUTDATED: "Outdated, but still a true record of what was run",
    status.NOT_CHECKED: "Not checked against its inputs",
    status.NOT_RUN: "Not yet run",
}
_PURPOSE = {
    "evidence": "conceptual replication",
    "confirmation": "test of predictions on unseen data; in no pool",
    "exploration": "exploration; in no synthesis",
    "check": "check; in no synthesis",
    "leak_demonstration": "demonstration of leakage; in no synthesis",
}


def sections(review: Review) -> list[Section]:
    """Build a part for each replication, and group them."""
    effects = with_outcomes(synthesis.rerun_effects(review))
    parts: dict[str, list[Block]] = {anchor: [] for anchor in _GROUPS}
    # Our own runs come before other people's tables.
    for name, run in sorted(
        replications_of(review).items(), key=lambda own: bool(own[1].spec.table)
    ):
        group = "further-methods" if run.spec.purpose == "exploration" else "replications"
        group = "behaviour" if run.result and run.result.data.behavioural else group
        parts[group].append(_replication(name, run, effects[effects["replication"] == name]))
    return [
        Section(anchor, title, present(preface, *parts[anchor]))
        for anchor, (title, preface) in _GROUPS.items()
        if parts[anchor]
    ]


def _titled(name: str, run: Replication, blocks: list[Block]) -> Section:
    title, standing = f"{name}: {run.spec.title}", None
    if run.status != status.CURRENT:
        title += f" ({run.status})"
        standing = ": ".join(filter(None, [_STATUS[run.status], run.standing.because])) + "."
    command = Command(f"litreview replicate {shlex.quote(name)}")
    return Section(
        f"replication-{name}",
        title,
        present(standing, run.spec.note, *blocks, command),
        folded=True,
    )


def _replication(name: str, run: Replication, effects: pd.DataFrame) -> Section:
    result = run.result
    if (result or run).spec.table:
        facts = Facts([("Study", run.study), ("Scores", run.spec.source)])
        return _titled(name, run, [facts, reanalysis_table(name, result)])
    if result is None or result.summary is None:
        models = [
            f"{source.model} at {source.revision}" if source.revision else source.model
            for source in run.spec.models.values()
        ]
        return _titled(
            name, run, [Facts([("Data", run.spec.dataset), ("Models", ", ".join(models))])]
        )
    scores = result.summary
    spec = result.spec
    # An exploration's variants are its other measures, and so as much its point as the first.
    shows_variants = bool(spec.variants) and (spec.purpose == "exploration" or not result.effects)
    first = ("variant",) if shows_variants else ()
    chosen = scores[(scores["layer"] == SELECTED) | scores["depth"].isna()]
    shapes = [variant for variant, own in spec.measures.items() if own.is_geometry]
    chosen = chosen[~chosen["variant"].isin(shapes)]
    chosen = chosen[(chosen["variant"] == PRIMARY) | shows_variants]
    regions = [*chosen["region"].unique()[:2], *spec.measure.against]
    chosen = chosen[chosen["region"].isin(regions + [e.region for e in result.effects])]
    is_main = (effects["variant"] == PRIMARY) | shows_variants
    variants = rerun_table(f"{name}-variants", "Variants", effects[~is_main], first=("variant",))
    blocks = present(
        Facts(_facts(result)),
        *run_figures(name, run.folder, result, scores),
        Table(
            f"{name}-scores",
            "Scores at the layer chosen on training data, with baselines",
            chosen,
            (*first, "region", "model", "kind", "score", "ci_low"),
        ),
        rerun_table(
            f"{name}-effects",
            "Effects" if shows_variants else "Effects under the primary protocol",
            effects[is_main],
            first=first,
        ),
        Section(
            f"replication-{name}-variants",
            "Effects under the variants",
            present(variants),
            folded=True,
            page_only=True,
        ),
    )
    return _titled(name, run, blocks)


def _source(name: str, source: SourceSpec) -> str:
    chosen = source.model_dump(include=set(source.options()) - {"kind"}, exclude_defaults=True)
    options = [
        f"{option} {listed(value) if isinstance(value, list) else value}".removesuffix(" True")
        for option, value in chosen.items()
    ]
    kind = source.kind.replace("_", " ") + (f" of {listed(source.inputs)}" if source.inputs else "")
    return f"{name} ({', '.join([kind, *options])})"


def _facts(result: Result) -> list[tuple[str, str | None]]:
    spec, data = result.spec, result.data
    described = [own.protocol for name, own in result.scoring.items() if name == PRIMARY]
    described += [effect.protocol for effect in result.effects if effect.variant == PRIMARY]
    protocol = next(iter(described), None)
    models = [
        f"{used.model} at {used.revision.removeprefix('sha256:')[:8]}"
        f" ({used.parameters / 1e6:,.0f}M parameters, {used.layers} layers"
        + (f", perplexity {number(used.perplexity)})" if used.perplexity else ")")
        for used in result.models.values()
    ]
    targets = f"; {count(data.targets, 'target')} scored, {data.targets_set_aside} set aside"
    others = [_source(name, own) for name, own in spec.features.items() if name not in spec.layered]
    return [
        ("Kind", "behaviour; in no synthesis" if data.behavioural else _PURPOSE[spec.purpose]),
        (
            "Data",
            f"{spec.dataset}: {data.description}"
            f"{targets if data.targets else ''}. {data.citation}.",
        ),
        ("Models", "; ".join(models)),
        ("Score", f"{protocol.metric}; {protocol.split}" if protocol else None),
        (
            "Protocol",
            (
                f"the defaults, except {changes}"
                if (changes := spec.protocol.changes_from(Protocol()))
                else "the defaults"
            ),
        ),
        (
            "Variants",
            "; ".join(
                f"{name} ({own.changes_from(spec.protocol)})" for name, own in spec.variants.items()
            ),
        ),
        ("Other sources", "; ".join(others)),
        ("Confounds", "; ".join(f"{n}: {listed(own)}" for n, own in result.confounds.items())),
        (
            "Notes" if spec.purpose == "exploration" else "Also differs",
            " ".join(
                f"{e.label}: {e.note}" for e in result.effects if e.note and e.variant == PRIMARY
            ),
        ),
        ("Failures", " ".join(f"{name}: {reason}" for name, reason in result.failures.items())),
        ("Warnings", " ".join(result.warnings + result.skipped)),
        (
            "Provenance",
            (
                f"{', '.join(f'{n} {v}' for n, v in result.versions.items())}; {result.device};"
                f" seed {spec.seed}; "
                f"{count(len(data.checksums) + len(result.inputs), 'checked file')}"
            ),
        ),
    ]

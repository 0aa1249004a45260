"""Whether a result still stands: its spec and inputs then and now, and our defaults and engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from litreview.experiments.engine import changes_since
from litreview.experiments.inputs import check_inputs
from litreview.experiments.result import ResultRecord
from litreview.experiments.spec import Spec

NOT_RUN, STALE, INCOMPLETE = "not yet run", "stale", "incomplete"
OUTDATED, NOT_CHECKED, CURRENT = "outdated", "not checked", "current"
# None of these changes a score.
_NOT_RUN_FROM = {
    "title", "note", "contrasts", "predictions", "study", "source", "caveats", "modality",
}  # fmt: skip
_MOST_REASONS = 4


@dataclass(frozen=True)
class Standing:
    """A result's ``status`` in a word or two, and the ``reasons`` for any but "current"."""

    status: str
    reasons: tuple[str, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether it is still a true record of its spec on its inputs."""
        return self.status not in (NOT_RUN, STALE)

    @property
    def because(self) -> str:
        """The reasons, as one phrase."""
        rest = len(self.reasons) - _MOST_REASONS
        return "; ".join([*self.reasons[:_MOST_REASONS], *([f"{rest} more"] if rest > 0 else [])])


def standing(record: ResultRecord, spec: Spec, folder: Path) -> Standing:
    """Judge a result against the spec that is now in its folder."""
    edits, defaults = _differences(record, spec)
    if record.stored_effects is not None and _contrasts(spec) != _contrasts(record.spec):
        edits.append("its contrasts have changed, and it kept no scores to take them on")
    if spec.predictions and _plan(spec) != _plan(record.spec):
        edits.append("its predictions or contrasts have changed, which were to be fixed in advance")
    if record.spec_is_unknown:
        edits.append("its spec has changed")
    inputs = check_inputs(record, folder)
    if stale := edits + [f"the content of {name} has changed" for name in inputs.changed]:
        return Standing(STALE, tuple(stale))
    reasons = {
        INCOMPLETE: [f"{name} failed" for name in record.failures],
        OUTDATED: defaults + [f"now {what}" for what in changes_since(record.engine, record.spec)],
        NOT_CHECKED: [f"{name} could not be compared, being absent" for name in inputs.absent],
    }
    status = next((status for status, own in reasons.items() if own), CURRENT)
    return Standing(status, tuple(reason for own in reasons.values() for reason in own))


def settings(spec: Spec, *, written_only: bool = False) -> dict[str, Any]:
    """Return all that a spec's scores depend on, by dotted path."""
    content = spec.model_dump(mode="json", exclude=_NOT_RUN_FROM, exclude_unset=written_only)
    return dict(_leaves(content, ""))


def _leaves(node: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in node.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _differences(record: ResultRecord, spec: Spec) -> tuple[list[str], list[str]]:
    """Return the settings that the user has changed, and those whose default has."""
    written = {*record.chosen, *settings(spec, written_only=True)}
    then, now = settings(record.spec), settings(spec.with_controls())
    edits, defaults = [], []
    for path in then | now:
        before, after = then.get(path), now.get(path)
        if before != after and (before or after or None not in (before, after)):
            change = f"{path} was {_shown(before)} and is {_shown(after)}"
            if path in written:
                edits.append(change)
            else:
                defaults.append(f"the default of {change}")
    return edits, defaults


def _contrasts(spec: Spec) -> list[dict[str, Any]]:
    return [
        own.model_dump(exclude_defaults=True, exclude={"also_differs"})
        | {"caveats": spec.caveats_of(own)}
        for own in spec.contrasts
    ]


def _plan(spec: Spec) -> list[dict[str, Any]]:
    return _contrasts(spec) + [own.model_dump() for own in spec.predictions]


def _shown(value: Any) -> str:
    if value is None:
        return "not set"
    return str(value).lower() if isinstance(value, bool) else str(value)

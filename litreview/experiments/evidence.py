"""The scores that one contrast reads, and turning what it finds into an effect's numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from litreview.contrasts import Contrast, Score
from litreview.errors import LitreviewError, require_known
from litreview.experiments.result import ResultRecord
from litreview.experiments.scores import CEILING, SELECTED, Curve, Scores
from litreview.formatting import listed
from litreview.records.effect import Estimate
from litreview.stats.replicates import Interval

CONTRAST = "contrast"
_DIGITS = 6
_MUST_MATCH = ("metric", "region")


class NotScored(LitreviewError):
    """A source has no scores in some variant or region, as when it failed."""


@dataclass(frozen=True)
class Evidence:
    """A result's scores, narrowed to a ``variant`` and a ``region`` and to the rows ``where``."""

    record: ResultRecord
    scores: Scores
    variant: str
    region: str | None
    where: Mapping[str, Sequence[str]] = field(default_factory=dict)
    depth: float | None = None
    #: The sources and regions that have been read, in order.
    read: list[tuple[str, str | None]] = field(default_factory=list)

    def models(self, having: str | None = None) -> list[str]:
        """Return the models that have scores here, or of those the ones ``having`` a property."""
        columns, rows = self.scores.columns, self._rows
        if having in columns:
            rows = rows[columns[having][rows] != ""]
        return [name for name in dict.fromkeys(columns["model"][rows]) if name != CEILING]

    def curve(self, model: str, region: str | None = None) -> Curve:
        """Return a model's scores by layer, in this region or another."""
        columns, region = self.scores.columns, region or self.region
        rows = self._rows[columns["model"][self._rows] == model]
        rows = rows if region is None else rows[columns["region"][rows] == region]
        if not len(rows):
            if self.record.spec.table:
                require_known("model", model, self.models())
            if region and len(columns["region"]):
                require_known("region", region, filter(None, dict.fromkeys(columns["region"])))
            raise NotScored(f"'{model}' has no scores there.")
        self.read.append((model, region))
        layers = columns["layer"][rows]
        scores = {name: self._score(model, rows[layers == name]) for name in dict.fromkeys(layers)}
        if self.record.spec.table:
            self._require_alike(rows)
            # Authors compare models at their best.
            scores.setdefault(SELECTED, max(scores.values(), key=lambda score: score.value))
        return Curve.of_rows(scores)

    def best(self, model: str, region: str | None = None) -> Score:
        """Return a model's score at ``depth``, or else at the layer chosen in training.

        In a table that is its best layer.
        """
        curve = self.curve(model, region)
        return curve.best() if self.depth is None else curve.at_depth(self.depth)

    def participants(self) -> list[str]:
        """Name the participants of the scores that were read first, in the order of a run's."""
        (model, region), columns = self.read[0], self.scores.columns
        is_read = columns["model"][self._rows] == model
        is_read &= region is None or columns["region"][self._rows] == region
        return list(dict.fromkeys(columns["participant"][self._rows[is_read]]))

    def curves_in(self, variant: str, model: str) -> Iterator[tuple[str, Curve]]:
        """Yield a model's curve in each region of another variant."""
        other = replace(self, variant=variant, read=[])
        rows = other._rows[self.scores.columns["model"][other._rows] == model]
        for region in dict.fromkeys(self.scores.columns["region"][rows]):
            yield region, other.curve(model, region)

    def property_of(self, model: str, name: str) -> Any:
        """Return a model's "parameters", "perplexity" or "base", from the run or from the table."""
        spec, columns = self.record.spec, self.scores.columns
        if not spec.table:
            used = self.record.models.get(spec.origin(model)) if model in spec.features else None
            if (value := getattr(used, name, None)) is None:
                raise LitreviewError(f"the run has no {name} of '{model}'. Run it again.")
            return value
        require_known("column", name, columns)
        values = columns[name][self._rows[columns["model"][self._rows] == model]]
        if not (given := list(dict.fromkeys(filter(None, values)))):
            raise LitreviewError(f"'{model}' has no '{name}' in the table.")
        if len(given) > 1:
            raise LitreviewError(f"'{model}' has the {name} {listed(given[:3])}. Give it one.")
        return given[0]

    def numbers(self, contrast: Contrast, members: str = "participants") -> dict[str, Any]:
        """Return an effect's fields, and under ``CONTRAST`` the replicates that they come from.

        ``members`` names the columns of those replicates.
        """
        n_replicates, n_members = contrast.difference.replicates.shape
        unit = self.record.scoring[self.variant].replicates_over
        counts = (unit, n_replicates), (members, n_members)
        return _estimate(contrast.log_ratio).model_dump() | {
            CONTRAST: contrast,
            "difference": _estimate(contrast.difference),
            "over": " and ".join(name for name, count in counts if name and count > 1) or None,
            "n": n_members if n_members > 1 else None,
        }

    @cached_property
    def _rows(self) -> NDArray[np.intp]:
        columns = self.scores.columns
        rows = np.arange(len(self.scores.labels))
        if not self.record.spec.table:
            return rows[columns["variant"] == self.variant]
        for name, values in self.where.items():
            require_known("column", name, columns)
            for value in values:
                require_known(
                    f"value of {name}", value, filter(None, dict.fromkeys(columns[name][rows]))
                )
            rows = rows[np.isin(columns[name][rows], values)]
        return rows

    @cached_property
    def _seen(self) -> dict[str, set[str]]:
        return {}

    @cached_property
    def _n_replicates(self) -> int:
        return max(1, int(np.isfinite(self.scores.values[self._rows]).any(axis=0).sum()))

    @cached_property
    def _participants(self) -> set[str]:
        return set(self.scores.columns["participant"][self._rows])

    def _score(self, model: str, rows: NDArray[np.intp]) -> Score:
        if not self.record.spec.table:
            return self.scores.score(rows)
        # A table's rows come in any order, and may be too many or too few to pair.
        participants = self.scores.columns["participant"][rows]
        if len(set(participants)) < len(rows):
            raise LitreviewError(
                f"'{model}' has several scores for one layer and participant. "
                "Narrow it with 'where'."
            )
        score = self.scores.score(rows[np.argsort(participants)])
        is_whole = np.isfinite(self.scores.values[rows]).sum(axis=1) == self._n_replicates
        for who in sorted(self._participants - set(participants[is_whole])):
            raise LitreviewError(
                f"'{model}' lacks a score in layer {self.scores.columns['layer'][rows[0]]} for the "
                f"participant '{who}', and scores are compared in pairs. Add it, or keep only "
                "complete participants and replicates with 'where'."
            )
        return score

    def _require_alike(self, rows: NDArray[np.intp]) -> None:
        """Refuse to set one model's r beside another's R², or its V1 beside another's IT."""
        for name in _MUST_MATCH:
            seen = self._seen.setdefault(name, set())
            seen.update(self.scores.columns[name][rows] if name in self.scores.columns else ())
            if len(seen) > 1:
                raise LitreviewError(f"its scores differ in {name}: {listed(sorted(seen))}.")


def _estimate(score: Score | None) -> Estimate:
    if score is None:
        return Estimate()
    return rounded(score.interval) or Estimate(value=round(score.value, _DIGITS))


def rounded(interval: Interval | None) -> Estimate | None:
    """Write an interval as a record does. One that only rounding gives a width is none."""
    if interval is None or interval.se < 10**-_DIGITS:
        return None
    value, low, high = (round(number, _DIGITS) for number in (interval.value, *interval.ci))
    se = float(f"{interval.se:.{_DIGITS}g}")
    return Estimate(value=value, se=se, ci=(low, high), df=round(interval.df, 3))

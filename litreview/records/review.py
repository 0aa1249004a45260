"""A review in memory, and the choice of its studies and ratings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from litreview.errors import require_known
from litreview.records.analysis import Analysis
from litreview.records.attachments import Attachment
from litreview.records.base import Names
from litreview.records.catalogues import DatasetCatalogue, ModelCatalogue
from litreview.records.effect import Effect
from litreview.records.settings import ALL_STUDIES, DEFAULT_SET, Settings
from litreview.records.store import Store
from litreview.records.study import Rating, RiskJudgement, Study
from litreview.records.yaml_file import without_collection

#: One set's name, or several whose union is meant.
Sets = str | Sequence[str]


@dataclass(frozen=True)
class Review:
    """A review's folder, read and checked."""

    root: Path
    settings: Settings
    datasets: DatasetCatalogue
    models: ModelCatalogue
    studies: dict[str, Study]
    analyses: dict[str, Analysis]
    replications: Mapping[str, Attachment]
    names: Names
    #: The records as they are stored, with the log of screening.
    store: Store = field(compare=False, repr=False)

    @cached_property
    def records(self) -> dict[str, Study]:
        """Every study and candidate, with its status. A duplicate is part of its record."""
        with without_collection():
            return self.store.records()

    def effects_of(self, study: Study) -> list[Effect]:
        """Return a study's effects, and those of its other reports that do not repeat one."""
        effects = list(study.effects)
        for report in self.store.joined_to(study.key):
            known = set(map(_finding, effects))
            effects += [own for own in report.effects if _finding(own) not in known]
        return effects

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each study's author and year. Those that would be alike get a letter, by key."""
        alike = defaultdict(list)
        for key in sorted(self.studies):
            alike[self.studies[key].label].append(key)
        labels = {}
        for label, keys in alike.items():
            for n, key in enumerate(keys):
                letter = ascii_lowercase[n] if n < 26 else f"-{n + 1}"
                labels[key] = label + letter if len(keys) > 1 else label
        return labels

    def select(self, sets: Sets = DEFAULT_SET) -> list[Study]:
        """Return the studies in ``sets``: by group, then in their sets' order, then by key.

        A named set always means the studies that it lists, even those since excluded.
        """
        declared = self.settings.sets
        chosen: set[str] = set()
        for name in [sets] if isinstance(sets, str) else sets:
            require_known("set", name, [DEFAULT_SET, ALL_STUDIES, *declared])
            counted = {key for key, study in self.studies.items() if study.counts}
            if name == DEFAULT_SET:
                held = {key for s in declared.values() if not s.in_default for key in s.studies}
                kept = {key for s in declared.values() if s.in_default for key in s.studies}
                chosen |= counted - (held - kept)
            else:
                chosen.update(counted if name == ALL_STUDIES else declared[name].studies)
        chosen &= self.studies.keys()  # While studies are being added, a set may list more.
        listed = [key for study_set in declared.values() for key in study_set.studies]
        studies = [self.studies[k] for k in dict.fromkeys(listed + sorted(chosen)) if k in chosen]
        if self.settings.group_by is None:
            return studies
        groups = list(self.settings.fields[self.settings.group_by].values.values())
        rank = {group: position for position, group in enumerate(groups)}
        return sorted(studies, key=lambda s: (rank.get(self.group(s), len(rank)), self.group(s)))

    def group(self, study: Study) -> str:
        """Return the label of the group that tables put ``study`` in, or an empty string."""
        field = self.settings.group_by
        return "; ".join(self.values(study, field)) if field else ""

    def values(self, study: Study, field: str) -> list[str]:
        """Return the labels of what ``study`` has in a built-in or declared field."""
        match field:
            case "year":
                return [str(study.citation.year)] if study.citation.year else []
            case "theme":
                return [self.settings.themes[theme].label for theme in study.themes]
            case "dataset":
                return [self.datasets.datasets[dataset].name for dataset in study.datasets]
            case "model":
                return [self.models.models[model].name for model in study.models]
        labels = self.settings.fields[field].values
        return [labels.get(value, value) for value in study.fields.get(field, [])]

    def risk(self, study: Study, domain: str) -> tuple[str, RiskJudgement] | None:
        """Return the first rater by precedence who judged a risk of bias, and the judgement."""
        judged = (
            (name, study.risk_of_bias.get(name, {}).get(domain)) for name in self.settings.raters
        )
        return next(((name, judgement) for name, judgement in judged if judgement), None)

    def rating(
        self, study: Study, hypothesis: str, rater: str | None = None
    ) -> tuple[str, Rating] | None:
        """Return a rater and its rating: ``rater``'s, or else the first by precedence."""
        if rater is not None:
            require_known("rater", rater, self.settings.raters)
        for candidate in [rater] if rater else self.settings.raters:
            if rating := study.ratings.get(candidate, {}).get(hypothesis):
                return candidate, rating
        return None


def _finding(effect: Effect) -> tuple[object, ...]:
    return effect.hypothesis, effect.estimand, effect.label, effect.value

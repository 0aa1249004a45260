"""Adding, rating, screening and renaming studies."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from litreview.errors import LitreviewError
from litreview.formatting import count
from litreview.records.attachments import SPEC_FILE
from litreview.records.base import check_declared
from litreview.records.draft import Change, Draft, editing
from litreview.records.duplicates import Fingerprint, is_same_paper
from litreview.records.folder import SETTINGS_FILE
from litreview.records.review import Review
from litreview.records.rewriting import plain
from litreview.records.same_paper import are_told_apart
from litreview.records.study import Study
from litreview.records.yaml_file import YamlFile, read_yaml


def add_study(review: Review, record: Mapping[str, Any] | Path) -> Change:
    """Add a study, given as a YAML file or as its data.

    A missing key is made up from the citation. A paper that is already recorded is refused, unless
    the record lists that one's key in ``differs_from``.
    """
    file = read_yaml(record) if isinstance(record, Path) else YamlFile("new study", dict(record))
    with editing(review) as draft:
        if study := draft.validate(file):
            for key in study.differs_from:
                draft.get(key)
            _require_new(study, draft.records.values())
            draft.records[study.key] = study
        return draft.save()


def _require_new(study: Study, records: Iterable[Study]) -> None:
    """Refuse a taken key, and a paper that awaits screening or was excluded."""
    own = Fingerprint(study.citation)
    for other in records:
        if other.key.casefold() == study.key.casefold():
            raise LitreviewError(f"The key '{other.key}' is taken. Choose another.")
        if other.counts or other.version_of or are_told_apart(study, other):
            continue
        if is_same_paper(own, Fingerprint(other.citation)):
            raise LitreviewError(
                f"This is already recorded as '{other.key}'. Include it with 'litreview screen "
                f"{other.key} --include', or if this is another study, add --differs-from "
                f"{other.key}."
            )


def rate_study(
    review: Review,
    key: str,
    ratings: Mapping[str, str | Mapping[str, Any]],
    *,
    rater: str | None = None,
) -> Change:
    """Set verdicts by hypothesis and judgements by risk of bias, by default as the first rater.

    Each is a word, or a mapping such as ``{"verdict": ..., "basis": ..., "source": ...}``.
    """
    with editing(review) as draft:
        data, settings = plain(draft.get(key)), draft.review.settings
        rater = declared_name(draft.review, "rater", rater or next(iter(settings.raters)))
        for name, given in ratings.items():
            is_risk = name in settings.risk_of_bias and name not in settings.hypotheses
            section, word = ("risk_of_bias", "risk") if is_risk else ("ratings", "verdict")
            entry: dict[str, Any] = {word: given} if isinstance(given, str) else dict(given)
            entry[word] = entry.pop("verdict", entry.get(word))
            own = data.setdefault(section, {}).setdefault(rater, {})
            name = name if is_risk else declared_name(draft.review, "hypothesis", name)
            # A new verdict keeps the reasons already written, unless new ones are given.
            own[name] = own.get(name, {}) | {k: v for k, v in entry.items() if v is not None}
        draft.put(data, key)
        return draft.save()


def add_effect(
    review: Review, key: str, effect: Mapping[str, Any], *, replace: bool = False
) -> Change:
    """Add a reported effect to a study, or ``replace`` the one of its estimand and label."""
    with editing(review) as draft:
        data = plain(draft.get(key))
        effects = data.get("effects", [])
        others = [e for e in effects if any(e[n] != effect.get(n) for n in ("estimand", "label"))]
        if len(effects) - len(others) != replace:
            remedy = "Give this one another label, or replace that one"
            raise LitreviewError(
                f"'{key}' has {count(len(effects) - len(others), 'effect')} of this estimand "
                f"labelled '{effect.get('label')}'. {'Check both' if replace else remedy}."
            )
        draft.put(data | {"effects": [*others, dict(effect)]}, key)
        return draft.save()


def screen(
    review: Review,
    keys: Sequence[str],
    status: str,
    *,
    reason: str | None = None,
    stage: str | None = None,
    differs_from: Sequence[str] = (),
) -> Change:
    """Make records "included", "shortlisted", "candidate" again, or "excluded" for a ``reason``.

    ``differs_from`` names included studies that they resemble and are not.
    """
    if (status == "excluded") != bool(reason):
        raise LitreviewError("An exclusion needs a reason, and nothing else takes one.")
    with editing(review) as draft:
        for key in keys:
            data = plain(record := draft.get(key))
            data.pop("exclusion", None)
            others = [draft.get(other).key for other in differs_from if other != key]
            data["differs_from"] = list(dict.fromkeys([*record.differs_from, *others]))
            if reason:
                data["exclusion"] = {"reason": reason, "stage": stage or default_stage(record)}
            if record.version_of:
                raise LitreviewError(
                    f"'{key}' is a version of '{record.version_of}'. Screen that one."
                )
            draft.put(data | {"status": status}, key)
        return draft.save()


def default_stage(record: Study | None) -> str:
    """A record that had passed the first screening can only be excluded on its full text."""
    if record and record.exclusion:
        return record.exclusion.stage
    return "title_abstract" if record is None or record.status == "candidate" else "full_text"


def rename_study(review: Review, old: str, new: str) -> Change:
    """Change a key, in the record's file name and wherever the review refers to it."""
    with editing(review) as draft:
        data = plain(draft.get(old))
        if taken := next((key for key in draft.records if key.casefold() == new.casefold()), None):
            raise LitreviewError(
                f"The key '{taken}' is taken, whatever its capitals. Choose another."
            )
        renamed = YamlFile(new, data | {"key": new})
        record = renamed.validate(Study, draft.review.names)
        draft.faults += renamed.faults
        if record:
            draft.records = {
                new if k == old else k: record if k == old else r for k, r in draft.records.items()
            }
            draft.old_keys[new] = old
            _follow_renaming(draft, old, new)
        return draft.save()


def declared_name(review: Review, kind: str, name: str) -> str:
    """Return the id that ``name`` means among those of a ``kind``, such as "dataset"."""
    try:
        return check_declared(kind, name, review.names)
    except ValueError as error:
        raise LitreviewError(str(error).replace("unknown", "Unknown", 1)) from None


def _follow_renaming(draft: Draft, old: str, new: str) -> None:
    review = draft.review
    for key, record in draft.records.items():
        if record.version_of == old:
            record = record.model_copy(update={"version_of": new})
        if old in record.differs_from:
            others = [new if other == old else other for other in record.differs_from]
            record = record.model_copy(update={"differs_from": others})
        draft.records[key] = record
    sets = {
        name: own.model_copy(
            update={"studies": [new if key == old else key for key in own.studies]}
        )
        for name, own in review.settings.sets.items()
    }
    if sets != review.settings.sets:
        draft.other_files[SETTINGS_FILE] = (
            review.settings,
            review.settings.model_copy(update={"sets": sets}),
        )
    for replication in review.replications.values():
        if replication.study == old:
            path, spec = replication.folder.relative_to(review.root) / SPEC_FILE, replication.spec
            draft.other_files[path] = spec, spec.model_copy(update={"study": new})

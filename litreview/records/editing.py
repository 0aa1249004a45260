"""Adding, rating and renaming studies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from litreview.errors import LitreviewError
from litreview.formatting import count
from litreview.records.attachments import SPEC_FILE
from litreview.records.base import check_declared
from litreview.records.draft import Change, Draft, editing
from litreview.records.duplicates import Fingerprint, is_same_paper
from litreview.records.folder import SETTINGS_FILE
from litreview.records.log import LOG_FOLDER
from litreview.records.review import Review
from litreview.records.rewriting import plain
from litreview.records.same_paper import are_told_apart
from litreview.records.store import Store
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
            _require_new(study, draft.store)
            draft.records[study.key] = study
        return draft.save()


def _require_new(study: Study, store: Store) -> None:
    """Refuse a taken key, and a paper that awaits screening or was excluded."""
    own = Fingerprint(study.citation)
    if taken := next((key for key in store if key.casefold() == study.key.casefold()), None):
        raise LitreviewError(f"The key '{taken}' is taken. Choose another.")
    for other in store.records().values():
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
            draft.records[new], draft.edit.old_keys[new] = record, old
            _follow_in_log(draft, draft.get(old), record)
            _follow_renaming(draft, old, new)
        return draft.save()


def declared_name(review: Review, kind: str, name: str) -> str:
    """Return the id that ``name`` means among those of a ``kind``, such as "dataset"."""
    try:
        return check_declared(kind, name, review.names)
    except ValueError as error:
        raise LitreviewError(str(error).replace("unknown", "Unknown", 1)) from None


def _follow_in_log(draft: Draft, old: Study, new: Study) -> None:
    """The log knows a record that was not imported by its key."""
    if old.identity == new.identity:
        return
    for path in (draft.review.root / LOG_FOLDER).rglob("*.jsonl"):
        content = path.read_bytes()
        for name in ("key", "record", "other"):
            before, after = (f'"{name}":"{own.key}"'.encode() for own in (old, new))
            content = content.replace(before, after)
        draft.edit.files[path.relative_to(draft.review.root)] = content


def _follow_renaming(draft: Draft, old: str, new: str) -> None:
    review = draft.review
    for key in draft.records.keys() - {old}:
        record = draft.records[key]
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
        draft.rewrite(
            SETTINGS_FILE, review.settings, review.settings.model_copy(update={"sets": sets})
        )
    for replication in review.replications.values():
        if replication.study == old:
            path, spec = replication.folder.relative_to(review.root) / SPEC_FILE, replication.spec
            draft.rewrite(path, spec, spec.model_copy(update={"study": new}))

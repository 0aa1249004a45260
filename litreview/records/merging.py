"""Joining records that are one paper or one study, and parting them again."""

from typing import NamedTuple

from litreview.errors import LitreviewError
from litreview.records.deciding import screener_named
from litreview.records.decisions import means_duplicate
from litreview.records.draft import Change, Draft, editing
from litreview.records.review import Review
from litreview.records.store import match_records
from litreview.records.study import Study


class Doubt(NamedTuple):
    """Two records that may be one, and why."""

    record: Study
    other: Study
    reason: str


def doubtful_pairs(review: Review) -> list[Doubt]:
    """List the pairs that may be one paper, and that no one has merged or told apart."""
    store = review.store
    return [
        Doubt(store.as_it_stands(record.key), store.as_it_stands(other.key), match.reason)
        for record, other, match in match_records(list(store.values()), store.links)
    ]


def merge_records(
    review: Review, kept: str, other: str, *, as_report: bool = False, rater: str | None = None
) -> Change:
    """Make the record ``other`` a duplicate of ``kept``, or ``as_report`` another report of it.

    Nothing is deleted, and ``split_record`` undoes it. The ratings, effects and inclusions of both
    count for ``kept``, whose own take precedence.
    """
    with editing(review) as draft:
        join(draft, kept, other, author_named(draft.review, rater), as_report=as_report)
        return draft.save()


def split_record(review: Review, key: str, *, rater: str | None = None) -> Change:
    """Make a duplicate or report a record of its own again, or all that were joined to a record.

    No later import merges them again.
    """
    with editing(review) as draft:
        store, by = draft.store, author_named(draft.review, rater)
        record = draft.get(key)
        is_joined = record.identity in store.links.joined
        parted = [record] if is_joined else store.joined_to(key)
        if not parted:
            raise LitreviewError(
                f"'{key}' has no duplicate or further report. 'litreview table duplicates' lists "
                "those that do."
            )
        for own in parted:
            link = store.links.joined[own.identity]
            if is_joined or link.other == record.identity:
                draft.records[own.key] = own.model_copy(update={"version_of": None})
                # The link may have been made to one of its own duplicates.
                ends = (store.keys_by_identity[end or ""] for end in (link.record, link.other))
                tell_apart(draft, next(ends), next(ends), by)
        return draft.save()


def tell_apart(draft: Draft, key: str, other: str, by: str) -> None:
    """Record that two records are different papers."""
    draft.log(draft.get(key), action="distinct", other=draft.get(other).identity, by=by)
    if key in draft.store.filed and other in draft.store.filed:
        _differ_in_file(draft, key, other)


def author_named(review: Review, rater: str | None) -> str:
    """Return who makes a change that needs no second opinion: by default the first rater."""
    return screener_named(review, rater or next(iter(review.settings.raters)))


def join(
    draft: Draft, kept: str, other: str, by: str, *, as_report: bool, either_way: bool = False
) -> None:
    """Do ``merge_records`` to a draft.

    With ``either_way``, whichever must stay does, and otherwise one that is not excluded.
    """
    store, review = draft.store, draft.review
    kept, other = (store.head(draft.get(key).key) for key in (kept, other))
    if kept == other:
        raise LitreviewError(f"Both are the record '{kept}' already.")
    would_exclude = store.standing(kept).exclusion and not store.standing(other).exclusion
    can_swap = either_way and not _why_it_must_stay(review, kept, other)
    if can_swap and (would_exclude or _why_it_must_stay(review, other, kept)):
        kept, other = other, kept
    if reason := _why_it_must_stay(review, other, kept):
        raise LitreviewError(
            f"'{other}' {reason}, so it must be the one that stays. Name it first."
        )
    record, action = draft.get(other), "version" if as_report else "duplicate"
    draft.log(record, action=action, other=draft.get(kept).identity, by=by)
    if other in store.filed:  # Its file says so too, for anyone who opens it.
        draft.records[other] = record.model_copy(update={"version_of": kept})


def _why_it_must_stay(review: Review, key: str, kept: str) -> str | None:
    store = review.store
    if store.standing(key).status == "included" != store.standing(kept).status:
        return f"is included and '{kept}' is not"
    if _is_excluded_as_duplicate(review, kept) and not _is_excluded_as_duplicate(review, key):
        return f"is what '{kept}' was excluded as a duplicate of"
    for name, listed in review.settings.sets.items():
        if key in listed.studies and kept not in listed.studies:
            return f"is in the set '{name}'"
    reanalyses = (name for name, own in review.replications.items() if own.study == key)
    return next((f"has the reanalysis '{name}'" for name in reanalyses), None)


def _is_excluded_as_duplicate(review: Review, key: str) -> bool:
    exclusion = review.store.standing(key).exclusion
    return exclusion is not None and means_duplicate(exclusion.reason)


def _differ_in_file(draft: Draft, key: str, other: str) -> None:
    """Two studies' files may share a DOI only if one of them says that they differ."""
    record = draft.get(key)
    differs_from = list(dict.fromkeys([*record.differs_from, other]))
    draft.records[key] = record.model_copy(update={"differs_from": differs_from})

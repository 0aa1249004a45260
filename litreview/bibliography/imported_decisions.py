"""Logging the decisions that come with a file from another screening tool."""

from collections import Counter
from collections.abc import Sequence

from litreview.bibliography.entries import Entry, Remark, Screened
from litreview.records.base import spelled_as_declared
from litreview.records.deciding import bring_up_to_date
from litreview.records.decisions import means_duplicate
from litreview.records.draft import Draft

#: A "maybe" passes a record on to its full text, with this as the reason.
MAYBE = "maybe"
_UNNAMED_SCREENER = "ASReview"


def take_decisions(
    draft: Draft, entries: Sequence[tuple[str, Entry]], rater: str | None
) -> tuple[int, list[Remark]]:
    """Log the decisions of some entries, each given with its record's key, and count them.

    One that its screener has made here before is not made again, so an old file undoes nothing.
    """
    store, remarks, n_taken = draft.store, [], 0
    screeners = _screeners(draft, entries, rater)
    known = {*draft.review.settings.raters, *(event.by for event in store.events)}
    heads = [store.links.head(draft.records[key].identity) for key, _ in entries]
    n_entries = Counter(heads)
    for (key, entry), head in zip(entries, heads, strict=True):
        for decision in entry.decisions:
            screener = screeners[decision.screener]
            action = "exclude" if decision.verdict == "exclude" else "include"
            if means_duplicate(decision.reason) and n_entries[head] > 1:
                continue  # The merge says that already, whichever of them it has kept.
            vote = store.decisions.votes(head, "title_abstract").get(screener)
            if not store.decisions.has_ever_made(head, screener, action):
                _log(draft, key, screener, action, decision)
                n_taken += 1
            elif vote is None or vote.action != action:
                remarks.append(Remark(entry.place, "superseded", key, screener, action))
            if screener not in known:
                known.add(screener)
                remarks.append(Remark(entry.place, "screener", None, screener, "is no rater"))
    return n_taken, remarks


def _screeners(
    draft: Draft, entries: Sequence[tuple[str, Entry]], rater: str | None
) -> dict[str | None, str]:
    """Return who each name in a file is. If just one is no rater's, that one is the ``rater``."""
    names = {own.screener for _, entry in entries for own in entry.decisions}
    declared = draft.review.names["rater"]
    screeners = {
        name: spelled_as_declared(name or rater or _UNNAMED_SCREENER, declared) for name in names
    }
    logged = {event.by for event in draft.store.events}
    unknown = [name for name, own in screeners.items() if own not in declared and own not in logged]
    if rater and len(unknown) == 1 and rater not in screeners.values():
        screeners[unknown[0]] = rater
    return screeners


def _log(draft: Draft, key: str, screener: str, action: str, decision: Screened) -> None:
    record, store = draft.records[key], draft.store
    reason = MAYBE if decision.verdict == "maybe" else decision.reason
    reason = reason and draft.review.settings.screening.reason_meant(reason)
    draft.log(record, action=action, stage="title_abstract", reason=reason, by=screener)
    if (head := store.key_of_head(record.identity) or "") in store.filed:
        bring_up_to_date(draft, head, store.unscreened(draft.records[head]))

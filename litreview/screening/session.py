"""One screener's way through the undecided records, the likeliest first."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Self

import numpy as np
from numpy.typing import NDArray

from litreview.records import Review, Study
from litreview.records.deciding import decide, screener_named
from litreview.records.decisions import Round, Standing
from litreview.records.live_draft import LiveDraft
from litreview.screening.prioritiser import Prioritiser
from litreview.screening.stopping import Remaining, estimate_remaining

# In a very large search, the next record comes from the last order if the new one takes longer.
_PATIENCE_SECONDS = 0.06


class Session:
    """Shows a screener the records that wait for them in one ``round``, and saves each decision.

    It learns from their own decisions and from settled ones. So neither a record nor its place in
    the order tells them what another screener has said of one that is still open.
    """

    def __init__(
        self, review: Review, *, rater: str | None = None, round: Round = "title_abstract"
    ) -> None:
        self._live, self.round = LiveDraft(review.root, follows_the_log=False), round
        self.review = self._live.draft.review
        self.screener = screener_named(self.review, rater)
        self._records = [own for own in self.review.records.values() if not own.version_of]
        self._is_waiting = np.array(list(map(self._waits, self._records)), dtype=bool)
        labels = ((place, self._label(record)) for place, record in enumerate(self._records))
        self._labels = {place: label for place, label in labels if label is not None}
        self._in_order = self._read_in_order()
        self._decided: list[int] = []
        self._n_skipped, self._current = 0, -1
        self._order = np.flatnonzero(self._is_waiting)
        self._worker = ThreadPoolExecutor(1)
        self._learning: Future[NDArray[np.intp]] | None = None
        self._prioritiser: Prioritiser | None = None
        if round == "title_abstract" and len(self._order) > 1:
            settings = self.review.settings
            query = " ".join([settings.question or "", *settings.eligibility])
            self._prioritiser = Prioritiser(list(map(_text, self._records)), query=query)
            self._order = self._prioritiser.order(*self._by_label())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.shutdown(cancel_futures=True)

    @property
    def n_waiting(self) -> int:
        """How many records are left, without those that were skipped."""
        return int(self._is_waiting.sum())

    def next(self) -> Study | None:
        """Return the record to decide on, or None if none is left."""
        if self._current < 0:
            if self._learning and wait([self._learning], _PATIENCE_SECONDS).done:
                self._order, self._learning = self._learning.result(), None
            waiting = self._order[self._is_waiting[self._order]]
            # A record whose decision was undone is in no order that was made meanwhile.
            waiting = waiting if len(waiting) else np.flatnonzero(self._is_waiting)
            self._current = int(waiting[0]) if len(waiting) else -1
        return self._records[self._current] if self._current >= 0 else None

    def decide(self, status: str, *, reason: str | None = None, retrieved: bool = True) -> None:
        """Save a decision on the record that ``next`` gave. It is on the disk when this returns."""
        place = self._current
        self._save(place, status, reason, self.round if retrieved else "retrieval")
        self._is_waiting[place], self._current = False, -1
        self._decided.append(place)
        self._labels[place] = self._in_order[place] = status != "excluded"
        self._learn()

    def skip(self) -> None:
        """Pass over that record, for the rest of this session."""
        self._is_waiting[self._current], self._current = False, -1
        self._n_skipped += 1

    def undo(self) -> Study | None:
        """Take back this session's last decision, and return its record, which comes next."""
        if not self._decided:
            return None
        place = self._decided.pop()
        self._save(place, "candidate", None, self.round)
        self._is_waiting[place], self._current = True, place
        del self._labels[place], self._in_order[place]
        self._learn()
        return self._records[place]

    def remaining(self) -> Remaining | None:
        """Estimate how many of the unread records are relevant, if that can be told yet.

        Only decisions made likeliest first say anything of the records that come after them.
        """
        if self.round != "title_abstract" or not self._in_order:
            return None
        n_found_otherwise = sum(self._labels.values()) - sum(self._in_order.values())
        relevant = [True] * n_found_otherwise + list(self._in_order.values())
        return estimate_remaining(relevant, self.n_waiting + self._n_skipped)

    def _save(self, place: int, status: str, reason: str | None, stage: str) -> None:
        record, is_ranked = self._records[place], self.round == "title_abstract"
        with self._live.editing() as draft:
            # A colleague may have renamed it, or merged it into another.
            key = draft.store.key_of_head(record.identity) or record.key
            decide(draft, key, self.screener, status, stage=stage, reason=reason, ranked=is_ranked)

    def _learn(self) -> None:
        if self._prioritiser and (self._learning is None or self._learning.done()):
            self._order = self._learning.result() if self._learning else self._order
            self._learning = self._worker.submit(self._prioritiser.order, *self._by_label())

    def _by_label(self) -> tuple[list[int], list[int]]:
        labels = self._labels.items()
        return [n for n, own in labels if own], [n for n, own in labels if not own]

    def _waits(self, record: Study) -> bool:
        decisions = self.review.store.decisions
        status = "candidate" if self.round == "title_abstract" else "shortlisted"
        is_open = decisions.outcome(record.identity, self.round).state == "waiting"
        has_decided = self.screener in decisions.votes(record.identity, self.round)
        return record.status == status and is_open and not has_decided

    def _label(self, record: Study) -> bool | None:
        """Tell whether a record is relevant by its abstract, if this screener may know that."""
        if record.status != "candidate":
            return Standing(record.status, record.exclusion).is_past_abstract
        own = self.review.store.decisions.votes(record.identity, "title_abstract").get(
            self.screener
        )
        return own.action == "include" if own else None

    def _read_in_order(self) -> dict[int, bool]:
        """Return the records that earlier sessions showed, with their labels, as they were read."""
        store, firsts = self.review.store, []
        for place, label in self._labels.items():
            votes = store.decisions.votes(self._records[place].identity, "title_abstract")
            shown = [votes[self.screener]] if self.screener in votes else votes.values()
            if times := [vote.time for vote in shown if vote.ranked and vote.time]:
                firsts.append((min(times), place, label))
        return {place: label for _, place, label in sorted(firsts)}


def _text(record: Study) -> str:
    citation = record.citation
    return f"{citation.title}\n{citation.abstract or ''} {' '.join(citation.keywords)}"

"""A draft that is kept while someone goes through record after record."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from litreview.records.candidates import CANDIDATES_FOLDER, SINGLE_FILE
from litreview.records.draft import Draft
from litreview.records.folder import load_review
from litreview.records.log import LOG_FOLDER
from litreview.records.rater_files import RATERS_FOLDER
from litreview.records.transaction import locked

_State = set[tuple[Path, int, int]]


class LiveDraft:
    """Reading a large review takes seconds, so it is read again only if a record has changed.

    A colleague's further decisions are a reason to only for someone who can overrule them, and
    so ``follows_the_log``. A screener just adds to it.
    """

    draft: Draft
    _state: _State

    def __init__(self, root: Path, *, follows_the_log: bool) -> None:
        self._root = root
        self._patterns = ["studies/*.yaml", f"{RATERS_FOLDER}/*/*", f"{CANDIDATES_FOLDER}/*"]
        self._patterns += [str(SINGLE_FILE), *[f"{LOG_FOLDER}/*.jsonl"] * follows_the_log]
        self._read()

    @contextmanager
    def editing(self) -> Iterator[Draft]:
        """Make one change under the review's lock, and write it."""
        with locked(self._root):
            if self._state != self._state_on_disk():
                self._read()
            try:
                yield self.draft
                self.draft.write()
            except Exception:
                self._read()  # The draft has taken in a change that was not saved.
                raise
            self._state = self._state_on_disk()

    def _read(self) -> None:
        with locked(self._root):
            self._state = self._state_on_disk()
            self.draft = Draft(load_review(self._root, all_recorded=False))

    def _state_on_disk(self) -> _State:
        paths = (path for pattern in self._patterns for path in self._root.glob(pattern))
        return {(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths}

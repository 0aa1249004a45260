"""Changing several of a review's files at once, or none of them.

Before anything changes, a journal records each file's old content. If the process dies, whoever
next opens the review puts the old content back.
"""

import base64
import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from litreview.errors import LitreviewError
from litreview.files import remove_partial_files, write_all

LOCK_FILE, JOURNAL_FILE = ".litreview.lock", ".litreview.journal"
_WAIT_SECONDS = 600


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Keep other writers out. The system frees the lock if its holder dies."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(root / LOCK_FILE, timeout=_WAIT_SECONDS, is_singleton=True):
            yield
    except Timeout:
        raise LitreviewError(
            f"Another litreview has been changing {root} for ten minutes."
        ) from None


def commit(root: Path, contents: Mapping[Path, bytes | None]) -> None:
    """Give each path under ``root`` its content, or delete it for None.

    The caller holds the lock.
    """
    old = {path: _content(root / path) for path in contents}
    changed = {path: new for path, new in contents.items() if new != old[path]}
    if len(changed) < 2:
        _apply(root, changed)
        return
    journal = [
        (
            path.as_posix(),
            _digest(new),
            None if (was := old[path]) is None else base64.b64encode(was).decode(),
        )
        for path, new in changed.items()
    ]
    write_all({root / JOURNAL_FILE: json.dumps(journal)})
    try:
        _apply(root, changed)
    except BaseException:
        undo_unfinished(root)
        raise
    (root / JOURNAL_FILE).unlink()


def undo_unfinished(root: Path) -> None:
    """Wait for a change that is under way, and undo one that was cut short."""
    journal = root / JOURNAL_FILE
    if not journal.exists():
        return
    with locked(root):
        if not journal.exists():
            return
        try:
            _undo(root, json.loads(journal.read_bytes()))
        except LitreviewError:
            raise
        except (ValueError, TypeError, RecursionError):
            raise LitreviewError(
                f"{journal} is empty or damaged, so the change that it recorded cannot be undone. "
                "Remove it, then run 'litreview check' and look over the files in studies/."
            ) from None
        except OSError as error:
            raise LitreviewError(
                f"The change that {journal} records cannot be undone: {error.strerror}."
            ) from error
        remove_partial_files(root / "studies")
        journal.unlink()


def _undo(root: Path, journal: list[list[Any]]) -> None:
    """Each entry is a file's name, the digest of its new content, and its old content."""
    for name, written, old in reversed(journal):
        if not (root / name).resolve().is_relative_to(root.resolve()):
            raise LitreviewError(
                f"{root / JOURNAL_FILE} names a file outside the review. Remove it."
            )
        # A file that someone has edited since is theirs.
        if _digest(_content(root / name)) == written:
            _apply(
                root, {Path(name): None if old is None else base64.b64decode(old, validate=True)}
            )


def _apply(root: Path, contents: Mapping[Path, bytes | None]) -> None:
    # Deletions go first, since a disk may take a renamed key's new capitals for the old name.
    for path, content in sorted(contents.items(), key=lambda item: item[1] is not None):
        if content is None:
            (root / path).unlink(missing_ok=True)
        else:
            write_all({root / path: content})


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()

"""Where files go, and writing them so that no reader ever sees half of one."""

import errno
import hashlib
import os
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

#: The names of files that are still being written.
PARTIAL_FILES = f".{'[0-9a-f]' * 32}.partial"
_LARGE_BYTES = 10_000_000


def cache_folder() -> Path:
    """Return the folder for downloads, features and scores: LITREVIEW_CACHE, or the system's."""
    return Path(os.environ.get("LITREVIEW_CACHE") or user_cache_path("litreview")).expanduser()


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Yield a temporary path that becomes ``path`` if the block ends without an error."""
    with _temporary_beside(path) as temporary:
        with _naming(path):
            yield temporary
            _flush(temporary, path)
        temporary.replace(path)


def write_all(contents: Mapping[Path, str | bytes]) -> None:
    """Write every file in full before any of them takes its place, which they do in order."""
    with ExitStack() as stack:
        temporaries = {path: stack.enter_context(_temporary_beside(path)) for path in contents}
        for path, content in contents.items():
            with _naming(path):
                as_bytes = content.encode() if isinstance(content, str) else content
                temporaries[path].write_bytes(as_bytes)
                _flush(temporaries[path], path)
        for path, temporary in temporaries.items():
            temporary.replace(path)


def remove_partial_files(folder: Path) -> None:
    """Remove what a killed process was writing in a folder."""
    for leftover in folder.glob(PARTIAL_FILES):
        leftover.unlink(missing_ok=True)


@contextmanager
def _temporary_beside(path: Path) -> Iterator[Path]:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "Is a folder", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Name the file that was meant. A full disk's error names none, and others the temporary."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _flush(temporary: Path, path: Path) -> None:
    with temporary.open("rb+") as written:
        os.fsync(written.fileno())
    if path.exists():
        shutil.copymode(path, temporary)


def file_sha256(path: Path) -> str:
    """Hash a file. A large one is hashed again only once its size or times have changed."""
    return remembered_for(path, "bytes", lambda: fresh_sha256(path))


def fresh_sha256(path: Path) -> str:
    """Hash the bytes that a file has now."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def text_digest(content: bytes) -> str:
    """Hash a file's content, less the line ends that git may change."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def remembered_for(path: Path, method: str, compute: Callable[[], str]) -> str:
    """Return a file's checksum by some ``method``, from the cache if it is large and unchanged."""
    about = path.stat()
    if about.st_size <= _LARGE_BYTES:
        return compute()
    times = f"{about.st_mtime_ns} {about.st_ctime_ns}"
    return remembered(f"{method} {path.resolve()} {about.st_size} {times}", compute)


def remembered(identity: str, compute: Callable[[], str]) -> str:
    """Return a checksum from the cache, or ``compute`` it if its note is absent or damaged."""
    name = hashlib.sha256(os.fsencode(identity)).hexdigest()
    note = cache_folder() / "checksums" / name

    def proof(checksum: str) -> str:
        return hashlib.sha256(f"{name}{checksum}".encode()).hexdigest()

    with suppress(OSError, ValueError):
        checksum, stored_proof = note.read_text(encoding="ascii").split()
        if stored_proof == proof(checksum):
            return checksum
    checksum = compute()
    with suppress(OSError):  # A cache that is full or read-only costs only time here.
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(f"{checksum} {proof(checksum)}", encoding="ascii")
    return checksum

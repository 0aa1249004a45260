"""Finding or downloading a dataset's files. Each is checked against its pinned checksum."""

import csv
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import requests

from litreview import web
from litreview.errors import LitreviewError
from litreview.files import cache_folder, fresh_sha256, write_all

# The pauses add up to two minutes, to outlast a limit on requests per minute.
_PATIENCE = web.Patience(timeout=30, retries=6, offline_retries=2, first_pause=2, longest_pause=300)


@dataclass(frozen=True)
class RemoteFile:
    """One file of a dataset, at a pinned commit."""

    dataset: str
    name: str
    bytes: int
    sha256: str
    url: str

    def local(self) -> Path | None:
        """Return the copy in LITREVIEW_DATA or in the cache, unchecked, if there is one."""
        candidates = (self._users_copy(), self._cached_copy())
        return next((path for path in candidates if path and path.is_file()), None)

    def fetch(self) -> Path:
        """Return a copy whose checksum matches, downloading one if need be."""
        own = self._users_copy()
        if own and own.is_file():
            found = fresh_sha256(own)
            if found != self.sha256:
                raise LitreviewError(
                    f"{own} is not the expected file: its SHA-256 is {found}, not {self.sha256}. "
                    f"Replace it with {self.url}, or remove it so that it is downloaded."
                )
            return own
        path = self._cached_copy()
        if path.is_file() and fresh_sha256(path) == self.sha256:
            return path
        content = self._download().content
        try:
            write_all({path: content})
        except OSError as error:
            raise LitreviewError(
                f"Could not write {path}: {error.strerror or error}. Set LITREVIEW_CACHE to a "
                "folder that has room and that you may write to."
            ) from error
        return path

    def _download(self) -> requests.Response:
        try:
            reply = web.get(self.url, _PATIENCE)
        except requests.RequestException as error:
            cause = f"the connection failed or was cut ({type(error).__name__})"
            raise self._not_downloaded(cause) from error
        if not reply.ok:
            raise self._not_downloaded(f"the server {web.describe_refusal(reply)}")
        if hashlib.sha256(reply.content).hexdigest() != self.sha256:
            raise self._not_downloaded("its checksum is wrong")
        return reply

    def _not_downloaded(self, cause: str) -> LitreviewError:
        return LitreviewError(
            f"Could not download {self.url}: {cause}. Try again later (finished files are kept), "
            f"or put the file at FOLDER/{self.dataset}/{self.name} and set LITREVIEW_DATA=FOLDER."
        )

    def _users_copy(self) -> Path | None:
        folder = os.environ.get("LITREVIEW_DATA")
        return Path(folder).expanduser() / self.dataset / self.name if folder else None

    def _cached_copy(self) -> Path:
        return cache_folder() / "data" / self.dataset / self.name


def registry(dataset: str, part: str | None = None) -> list[RemoteFile]:
    """List a built-in dataset's files, or those of a further ``part`` of it."""
    path = Path(__file__).parent / "registries" / f"{part or dataset}.csv"
    with path.open(encoding="utf-8", newline="") as lines:
        return [
            RemoteFile(dataset, row["name"], int(row["bytes"]), row["sha256"], row["url"])
            for row in csv.DictReader(lines)
        ]

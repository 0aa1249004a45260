"""Arrays on disk, under a key made of everything that changes them."""

import hashlib
import json
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save_file

from litreview import __version__
from litreview.files import cache_folder, staged

#: Raise this when a change to the code changes any cached number.
NUMBERS_VERSION = 2

Arrays = dict[str, NDArray[Any]]


def library_versions() -> dict[str, str]:
    """Return the versions of the packages that compute a result."""
    names = ("torch", "transformers", "tokenizers", "numpy", "scipy", "pillow")
    return {"litreview": __version__} | {name: version(name) for name in names}


def digest(*parts: Any) -> str:
    """Hash JSON values, arrays, dataclasses and the content of paths."""
    return hashlib.sha256(json.dumps(parts, default=_plain, sort_keys=True).encode()).hexdigest()


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        content = np.ascontiguousarray(value)
        return [content.dtype.str, content.shape, hashlib.sha256(content.data).hexdigest()]
    if isinstance(value, Path):
        with value.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    return vars(value)


class Cache:
    """Entries appear whole or not at all. Those of other versions and devices are kept apart."""

    def __init__(self, device_type: str) -> None:
        edition = digest(NUMBERS_VERSION, library_versions(), device_type)
        self.folder = cache_folder() / "arrays" / edition[:16]

    def __contains__(self, key: str) -> bool:
        try:
            with safe_open(self._path(key), "numpy"):  # This checks the length against the header.
                return True
        except (FileNotFoundError, SafetensorError):
            return False

    def __getitem__(self, key: str) -> Arrays:
        arrays: Arrays = load_file(self._path(key))
        return arrays

    def __setitem__(self, key: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        with staged(self._path(key)) as temporary:
            save_file({name: np.ascontiguousarray(a) for name, a in arrays.items()}, temporary)

    def part(self, key: str, name: str) -> NDArray[Any]:
        """Read one array of an entry."""
        with safe_open(self._path(key), "numpy") as entry:
            return np.asarray(entry.get_tensor(name))

    def discard(self, key: str) -> None:
        """Remove an entry, if it is there."""
        self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.safetensors"

"""Looking into the cache, and clearing it. Whatever is cleared is made again when it is needed."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from litreview.errors import LitreviewError, suggest
from litreview.files import PARTIAL_FILES, cache_folder

COMPUTED, DOWNLOADED, OTHER = "features and scores", "dataset", "checksums and fonts"
_SECONDS_A_DAY = 86_400
# A file that has not grown for this long is no longer being written.
_ABANDONED_DAYS = 1 / 24
_SIZE = re.compile(r"(\d+(?:\.\d+)?) ?(|k|m|g|t)b?", re.IGNORECASE)


@dataclass(frozen=True)
class Cleared:
    """What was removed, or would be."""

    files: int
    bytes: int


@dataclass(frozen=True)
class _Entry:
    path: Path
    kind: str
    #: The models that it was computed from, or the dataset that it belongs to.
    names: tuple[str, ...]
    bytes: int
    days_unused: float

    @property
    def label(self) -> str:
        return " + ".join(self.names) or ("no model named" if self.kind == COMPUTED else "")

    @property
    def is_partial(self) -> bool:
        return self.path.match(PARTIAL_FILES)


def cache_info() -> pd.DataFrame:
    """List what the cache holds, by model and by dataset, the largest first.

    The columns are ``kind``, ``name``, ``files``, ``megabytes``, and ``days_unused`` since any of
    those files was last used. Models' own weights are in the Hugging Face cache, not here.
    """
    rows = [(e.kind, e.label, e.bytes / 1e6, e.days_unused) for e in _entries()]
    entries = pd.DataFrame(rows, columns=["kind", "name", "megabytes", "days_unused"])
    table = entries.groupby(["kind", "name"], as_index=False).agg(
        files=("megabytes", "size"),
        megabytes=("megabytes", "sum"),
        days_unused=("days_unused", "min"),
    )
    table = table.astype({"days_unused": int})
    return table.sort_values("megabytes", ascending=False, ignore_index=True)


def clear_cache(
    *,
    older_than: float | None = None,
    models: Sequence[str] = (),
    max_size: int | str | None = None,
    downloads: bool = False,
    dry_run: bool = False,
) -> Cleared:
    """Remove features and scores: all of them, or those that meet every condition given.

    Parameters
    ----------
    older_than
        Only those that have not been used for this many days.
    models
        Only those of these models, each by its hub name, its folder or the last part of either.
    max_size
        Only as many, the longest unused first, as bring the whole cache down to this many bytes,
        or to a size such as "20GB".
    downloads
        Remove downloaded datasets too.
    dry_run
        Remove nothing, and say what would go.
    """
    entries = list(_entries())
    chosen = [
        entry
        for entry in (_of_models(entries, models) if models else entries)
        if (downloads or entry.kind != DOWNLOADED) and entry.days_unused >= (older_than or 0)
        if not entry.is_partial or entry.days_unused > _ABANDONED_DAYS
    ]
    if max_size is not None:
        excess = sum(entry.bytes for entry in entries) - _in_bytes(max_size)
        chosen = list(_longest_unused(chosen, excess))
    for entry in () if dry_run else chosen:
        entry.path.unlink(missing_ok=True)
    return Cleared(len(chosen), sum(entry.bytes for entry in chosen))


def _of_models(entries: list[_Entry], models: Sequence[str]) -> list[_Entry]:
    computed = [entry for entry in entries if entry.kind == COMPUTED]
    known = sorted({name for entry in computed for name in entry.names})
    wanted = set()
    for model in models:
        spellings = {model.casefold(), str(Path(model).resolve()).casefold()}
        found = {n for n in known if spellings & {n.casefold(), Path(n).name.casefold()}}
        if not found:
            hint = suggest(model, known) if known else "It holds no model's features."
            raise LitreviewError(f"The cache has nothing of the model '{model}'. {hint}")
        wanted |= found
    return [entry for entry in computed if wanted.intersection(entry.names)]


def _longest_unused(entries: list[_Entry], n_bytes: int) -> Iterator[_Entry]:
    for entry in sorted(entries, key=lambda entry: -entry.days_unused):
        if n_bytes <= 0:
            return
        n_bytes -= entry.bytes
        yield entry


def _in_bytes(size: int | str) -> int:
    if not (found := _SIZE.fullmatch(str(size).strip())):
        raise LitreviewError(f"'{size}' is not a size such as 500MB or 20GB.")
    return int(float(found[1]) * 1000 ** ["", "k", "m", "g", "t"].index(found[2].lower()))


def _entries() -> Iterator[_Entry]:
    """Yield only files that litreview names so, since LITREVIEW_CACHE may be any folder."""
    root, hexadecimal = cache_folder(), "[0-9a-f]"
    for edition in root.glob(f"arrays/{hexadecimal * 16}"):
        for path in (*edition.glob("*.safetensors"), *edition.glob(PARTIAL_FILES)):
            yield from _entry(path, COMPUTED, _models_behind(path))
    for path in (*root.glob(f"checksums/{hexadecimal * 64}"), *root.glob("latin-*.ttf")):
        yield from _entry(path, OTHER, ())
    for registry in (Path(__file__).parent / "datasets" / "registries").glob("*.csv"):
        for path in root.glob(f"data/{registry.stem}/**/*"):
            yield from _entry(path, DOWNLOADED, (registry.stem,))


def _entry(path: Path, kind: str, names: tuple[str, ...]) -> Iterator[_Entry]:
    with suppress(FileNotFoundError):  # A run may replace a file at any time.
        if path.is_file():
            about = path.stat()
            days = max(0.0, time.time() - about.st_mtime) / _SECONDS_A_DAY
            yield _Entry(path, kind, names, about.st_size, days)


def _models_behind(path: Path) -> tuple[str, ...]:
    from litreview.features.cache import models_behind  # It needs the extra "replicate".

    return models_behind(path)

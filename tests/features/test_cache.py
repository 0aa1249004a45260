import errno
import json
import os
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors import SafetensorError

from litreview.cache import cache_info, clear_cache
from litreview.errors import LitreviewError
from litreview.features import cache as arrays
from litreview.features.cache import Cache
from litreview.files import remembered, write_all

ROWS = {"rows": np.arange(12, dtype=np.float32).reshape(3, 4), "flag": np.array([True])}


@given(st.integers(0, 10_000), st.integers(1, 255))
def test_a_damaged_entry_is_absent_or_still_right(cold_cache, place, change):
    Cache("cpu")["k"] = ROWS
    (path,) = cold_cache.rglob("k.safetensors")
    content = bytearray(path.read_bytes())
    content[-1 - place % len(content)] ^= change
    path.write_bytes(content)
    cache = Cache("cpu")
    if "k" in cache:  # Only if the byte was padding, or the name of a model.
        assert place % len(content) > 48
        np.testing.assert_equal(cache["k"], ROWS)
    else:
        with pytest.raises(LitreviewError, match=r"k\.safetensors was removed or damaged"):
            cache["k"]


def test_a_damaged_note_of_a_checksum_is_not_trusted(cold_cache):
    assert [remembered("file", lambda own=own: own) for own in ("abc", "xyz")] == ["abc", "abc"]
    (note,) = (cold_cache / "checksums").iterdir()
    note.write_text(note.read_text().replace("abc", "abd", 1))
    assert remembered("file", lambda: "xyz") == "xyz"


def test_a_full_disk_names_the_file(cold_cache, monkeypatch, tmp_path):
    def fail(error):
        def raising(*_):
            raise error

        return raising

    monkeypatch.setattr(arrays, "save_file", fail(SafetensorError("No space left on device")))
    with pytest.raises(LitreviewError, match=r"k\.safetensors: No space left.*cache clear"):
        Cache("cpu")["k"] = ROWS
    monkeypatch.setattr(os, "fsync", fail(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(OSError, match=r"result\.yaml"):
        write_all({tmp_path / "result.yaml": "text"})
    assert not list(tmp_path.rglob("*.partial"))


@pytest.fixture
def filled(cold_cache):
    """Entries of a megabyte, named by their model and their age in days, and two other files."""
    for key in ("a1", "a40", "b10", "b90"):
        Cache("cpu").of_models([f"lab/{key[0]}"])[key] = {"rows": np.zeros(125_000)}
        used = time.time() - 86_400 * int(key[1:])
        os.utime(next(cold_cache.rglob(f"{key}.safetensors")), (used, used))
    write_all({cold_cache / "data/alice/download.txt": "x", cold_cache / "data/mine.txt": "x"})
    return lambda: {path.stem for path in cold_cache.rglob("*.*")} - {"download", "mine"}


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ([], set()),
        (["--older-than", "30"], {"a1", "b10"}),
        (["--model", "a"], {"b10", "b90"}),
        (["--model", "lab/b", "--older-than", "30"], {"a1", "a40", "b10"}),
        (["--max-size", "2.5MB"], {"a1", "b10"}),
        (["--dry-run"], {"a1", "a40", "b10", "b90"}),
    ],
)
def test_clearing_by_age_model_or_size(filled, cli, cold_cache, options, left):
    cli("cache", "clear", *options)
    assert filled() == left
    assert (cold_cache / "data/alice/download.txt").exists()


def test_use_renews_an_entry_and_only_our_files_go(filled, cli, cold_cache):
    Cache("cpu")["b90"]
    assert clear_cache(older_than=30).files == 1
    rows = json.loads(cli("cache", "info", "-f", "json").out)
    assert [(row["name"], row["files"]) for row in rows] == [
        ("lab/b", 2),
        ("lab/a", 1),
        ("alice", 1),
    ]
    assert "Did you mean" in cli("cache", "clear", "--model", "lab/bb", status=1).err
    clear_cache(downloads=True)
    assert [path.name for path in cold_cache.rglob("*.*")] == ["mine.txt"]
    assert cache_info().empty and "0.0 MB" in cli("cache", "info").out

import errno
import hashlib
import io
import os
import pickle
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest

from litreview.datasets import DATASETS, dataset_files, load_dataset
from litreview.datasets.dataset import rows_by_id
from litreview.datasets.fetching import RemoteFile
from litreview.datasets.stories import FrameUnpickler
from litreview.errors import LitreviewError

CONTENT = b"a,b\n1,2\n"
PARTICIPANTS = {
    "lebel2023": 3, "tuckute2024": 1, "alice": 27, "pieman": 62, "pereira2018-concepts": 15,
    "algonauts92": 15, "kriegeskorte92": 4, "natural-sounds": 1,
}  # fmt: skip


@pytest.mark.parametrize("name", PARTICIPANTS)
def test_loaders_apply_their_exclusions(real_data, name):
    data = load_dataset(name)
    used = np.unique(np.concatenate(list(data.regions.values())))
    assert (len(data.responses), len(used)) == DATASETS[name].shape
    assert len(set(data.participants)) == PARTICIPANTS[name]
    assert (data.responses.std(axis=0) > 0).all()


def test_story_details(real_data):
    alice, pieman = load_dataset("alice"), load_dataset("pieman")
    assert abs(np.polyfit(np.arange(362), alice.responses, 1)[0]).max() < 1e-7
    assert "what's" in alice.stimuli.stories[0].words
    assert len(pieman.stimuli.stories[0].words) == 957
    assert np.isfinite(pieman.stimuli.stories[0].word_times).all()


def test_a_pickle_is_opened_only_after_its_checksum_and_only_as_a_frame(
    real_data, tmp_path, monkeypatch
):
    hostile = pickle.dumps(os.getcwd)
    with pytest.raises(LitreviewError, match="getcwd, which is not allowed"):
        FrameUnpickler(io.BytesIO(hostile)).load()
    shutil.copytree(real_data / "lebel2023", tmp_path / "lebel2023", copy_function=shutil.copyfile)
    (tmp_path / "lebel2023/UTS03/train/buck.pkl").write_bytes(hostile)
    monkeypatch.setenv("LITREVIEW_DATA", str(tmp_path))
    monkeypatch.setattr(FrameUnpickler, "load", lambda _: pytest.fail("a file was opened"))
    with pytest.raises(LitreviewError, match=r"buck\.pkl is not the expected file"):
        load_dataset("lebel2023")


def test_every_address_is_pinned_to_a_commit():
    for name in DATASETS:
        assert all(
            len(file.url.split("/")[5]) == 40 and len(file.sha256) == 64
            for file in dataset_files(name)
        )
    assert len({file.name.split("/")[-1] for file in dataset_files("lebel2023-full")}) == 93
    seen, further = (dataset_files(name) for name in ("lebel2023", "lebel2023-further"))
    assert len(further) == 3 * 78 and not set(seen) & set(further)


def test_rows_are_joined_by_id():
    assert list(rows_by_id(["s1", "s2", "s10"], ["s10", "s1", "s2"])) == [1, 2, 0]
    for ids, words in (
        (["s1"], "only in the stimuli"),
        (["s1", "s2", "s2"], "repeat"),
        (["s1", "s2", "s3"], "only in the responses"),
    ):
        with pytest.raises(LitreviewError, match=words):
            rows_by_id(["s1", "s2"], ids)


@pytest.fixture
def remote(server, cold_cache, waits):
    return RemoteFile(
        "demo",
        "part/file.csv",
        len(CONTENT),
        hashlib.sha256(CONTENT).hexdigest(),
        server.url + "/file.csv",
    )


def test_a_download_is_checked_and_kept(server, remote):
    server.replies.append((200, {}, CONTENT))
    assert remote.fetch().read_bytes() == remote.fetch().read_bytes() == CONTENT
    assert len(server.requests) == 1


def test_a_damaged_file_in_the_cache_is_downloaded_again(server, remote):
    server.replies.append((200, {}, CONTENT))
    remote.fetch().write_bytes(b"damaged")
    assert remote.fetch().read_bytes() == CONTENT


def test_a_dataset_arrives_whole_from_a_busy_server(server, remote, waits, monkeypatch, cli):
    files = [replace(remote, name=f"{number}.csv") for number in range(3)]
    monkeypatch.setattr("litreview.datasets.catalogue.dataset_files", lambda name: files)
    whole, cut = (200, {}, CONTENT), (200, {"Content-Length": "999"}, CONTENT[:3])
    server.replies += [whole, (429, {"Retry-After": "60"}, b""), whole, (502, {}, b""), cut, whole]
    assert "3 files are present" in cli("data", "fetch", "demo").err
    assert [file.local().read_bytes() for file in files] == [CONTENT] * 3
    assert waits == [60, 2, 4]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((200, {"Content-Length": "999"}, CONTENT[:3]), "failed or was cut"),
        ((200, {}, b"other"), "checksum is wrong"),
        ((404, {}, b""), "answered 404"),
        ((503, {}, b""), "answered 503"),
        ((429, {"Retry-After": "3600"}, b""), "answered 429 .* a wait of at least 60 min"),
        (None, "failed or was cut"),
    ],
)
def test_a_failed_download_leaves_no_file_and_says_what_to_do(
    server, remote, cold_cache, snapshot, reply, words
):
    server.replies.append(reply)
    if reply is None:
        server.shutdown()
        server.server_close()
    with pytest.raises(LitreviewError, match=f"{words}.*LITREVIEW_DATA"):
        remote.fetch()
    assert snapshot(cold_cache) == {}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EROFS])
def test_a_full_or_unwritable_disk_is_not_blamed_on_the_connection(
    server, remote, cold_cache, snapshot, monkeypatch, code
):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    server.replies.append((200, {}, CONTENT))
    words = f"Could not write {cold_cache / 'data/demo/part/file.csv'}: {os.strerror(code)}."
    with pytest.raises(LitreviewError, match=f"{re.escape(words)}.*LITREVIEW_CACHE"):
        remote.fetch()
    assert (snapshot(cold_cache), len(server.requests)) == ({}, 1)


def test_a_cache_that_is_not_a_folder_is_named(server, remote, cold_cache):
    cold_cache.write_text("a file")
    server.replies.append((200, {}, CONTENT))
    with pytest.raises(LitreviewError, match=f"Could not write {re.escape(str(cold_cache))}"):
        remote.fetch()


def test_the_users_folder_comes_first_and_is_never_written(
    server, remote, tmp_path, monkeypatch, snapshot
):
    (tmp_path / "own/demo/part").mkdir(parents=True)
    (tmp_path / "own/demo/part/file.csv").write_bytes(CONTENT)
    monkeypatch.setenv("LITREVIEW_DATA", str(tmp_path / "own"))
    before = snapshot(tmp_path / "own")
    server.replies.append((200, {}, CONTENT))
    assert remote.fetch().is_relative_to(tmp_path / "own")
    assert not replace(remote, name="absent.csv").fetch().is_relative_to(tmp_path / "own")
    assert (snapshot(tmp_path / "own"), len(server.requests)) == (before, 1)


def test_the_list_gives_size_licence_and_origin(cli):
    header, *rows = cli("data", "list", "-f", "csv").out.splitlines()
    assert header == "name,description,megabytes,present,licence,third_party_copy,citation"
    assert len(rows) == len(DATASETS)


@pytest.mark.parametrize(
    ("name", "n_scored"), [("natural-stories", 10_256), ("ucl-reading", 1726), ("cmcl2022", 12_995)]
)
def test_reading_times_line_up_with_their_words(real_data, name, n_scored):
    data = load_dataset(name)
    assert len(data.scored) == n_scored
    lengths = np.array([len(word) for story in data.stimuli.stories for word in story.words])
    times = data.responses[:, 2 if name == "cmcl2022" else 0]
    for rows in data.subsets.values() or [data.scored]:
        assert np.corrcoef(lengths[rows], times[rows])[0, 1] > 0.25


def test_no_sentence_of_the_cmcl_dev_split_is_trained_on(real_data):
    stories = load_dataset("cmcl2022").stimuli.stories
    assert len({tuple(story.words) for story in stories}) == len(stories)


def test_the_shannon_game_keeps_only_real_ratings(real_data):
    data = load_dataset("shannon-game")
    ratings = data.responses[data.scored, :3]
    assert (len(data.stimuli.stories), ratings.min(), ratings.max()) == (13, 0, 4)
    assert data.stimuli.stories[0].cue == "Objects in the picture: person, tie."

"""Writing generated files into a folder that may hold other people's."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path

from litreview.decoding import has_merge_conflict
from litreview.errors import LitreviewError, warn
from litreview.files import remove_partial_files, text_digest, write_all
from litreview.formatting import at_most

# These are the files that get committed, and so arrive by git without the list of what was written.
_SEALED_ENDINGS = (".md", ".svg", ".html")
_SEAL = re.compile(rb"<!-- litreview ([0-9a-f]{16}) -->\r?\n\Z")
#: How a report's files from before the seal name their maker.
_MAKERS_MARK = re.compile(
    rb'\A<!-- Written by `litreview report`|>litreview</dc:title>|"generator" content="litreview"'
)
_MOST_NAMED = 8


def sealed(name: str, content: str | bytes) -> bytes:
    """Return a file's bytes. A page or figure ends in its own checksum, which any edit breaks."""
    content = content.encode() if isinstance(content, str) else content
    if not name.endswith(_SEALED_ENDINGS):
        return content
    return content + f"<!-- litreview {text_digest(content)[:16]} -->\n".encode()


def write_generated(
    folder: Path,
    files: Mapping[str, str | bytes],
    *,
    kind: str,
    force: bool = False,
    trust_marks: bool = False,
) -> list[Path]:
    """Replace an earlier run's files, all of them or none.

    A list of what was written stays in the folder. Without ``force``, a file is replaced only if
    that list or its own seal shows it to be as litreview wrote it, and it is removed only if the
    list does. With ``trust_marks``, one with neither is also replaced if it names litreview as its
    maker; a page may have been edited all the same, so a copy of it is kept.
    """
    listing = folder / f".litreview-{kind}.json"
    contents = {name: sealed(name, content) for name, content in files.items()}
    earlier = _read_listing(listing)
    present = {
        name: path.read_bytes()
        for name in contents | earlier
        if (path := folder / name).is_file()
        and (name in contents or path.resolve().is_relative_to(folder.resolve()))
    }

    def is_listed(name: str) -> bool:
        digests = {_digest(present[name]), text_digest(present[name])}
        return not digests.isdisjoint(earlier.get(name, "").split())

    def is_only_marked(name: str) -> bool:
        is_unsealed = b"<!-- litreview " not in present[name] and name not in earlier
        return trust_marks and is_unsealed and bool(_MAKERS_MARK.search(present[name]))

    changed = {name: new for name, new in contents.items() if new != present.get(name)}
    unproven = [
        n for n in changed if n in present and not is_listed(n) and not _is_intact(present[n])
    ]
    if not force and (theirs := [name for name in unproven if not is_only_marked(name)]):
        raise LitreviewError(_refusal(folder, {name: present[name] for name in theirs}))
    for name in () if force else unproven:
        if not name.endswith(".svg") and not (folder / f"{name}.old").exists():
            changed = {f"{name}.old": present[name]} | changed
            warn(f"{folder / name}.old is the earlier report, in case you had edited it.")
    outdated = [name for name in present if name not in contents and is_listed(name)]
    digests = {name: _digest(content) for name, content in contents.items()}
    # Until every file is in place, the list holds both versions, in case this is killed.
    either = earlier | {name: f"{own} {earlier.get(name, '')}" for name, own in digests.items()}
    for subfolder in {(folder / name).parent for name in contents}:
        remove_partial_files(subfolder)
    write_all({listing: json.dumps(either)} | {folder / name: new for name, new in changed.items()})
    for name in outdated:
        (folder / name).unlink(missing_ok=True)
    write_all({listing: json.dumps(digests, indent=0)})
    return [folder / name for name in contents]


def _is_intact(content: bytes) -> bool:
    seal = _SEAL.search(content[-40:])
    return bool(seal and text_digest(content[: -len(seal[0])]).startswith(seal[1].decode()))


def _refusal(folder: Path, files: Mapping[str, bytes]) -> str:
    lines = [
        f"{folder / name} has an unresolved merge conflict."
        if has_merge_conflict(content)
        else f"{folder / name} is not a file that litreview wrote, or has been edited."
        for name, content in files.items()
    ]
    remedy = "Move what is yours, or name another folder with --out. To replace them, add --force."
    return "\n".join([*at_most(_MOST_NAMED, lines), f"Nothing was written. {remedy}"])


def _read_listing(path: Path) -> dict[str, str]:
    try:
        return {name: str(digest) for name, digest in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

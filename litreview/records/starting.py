"""Starting a review."""

from pathlib import Path

from litreview.errors import LitreviewError
from litreview.files import write_all
from litreview.records.folder import load_review
from litreview.records.json_schemas import write_schemas
from litreview.records.transaction import JOURNAL_FILE, LOCK_FILE

_PACKAGE = Path(__file__).parents[1]
_REVIEW_FILES = (
    "studies/**/*.yaml",
    "studies/**/*.jsonl",
    "analyses/*.yaml",
    "replications/*/*.*",
    "leaderboard/*/*/*.*",
)
_IGNORED = f"{LOCK_FILE}\n{JOURNAL_FILE}\nreplications/*/runs/\nleaderboard/*/layers.png\n"


def bundled_review() -> Path:
    """Return the bundled review's folder. A wheel carries a copy, and a checkout is it."""
    return _PACKAGE / "example" if (_PACKAGE / "example").is_dir() else _PACKAGE.parent


def init_review(folder: Path | str, *, example: bool = False) -> Path:
    """Start an empty review in ``folder``, or with ``example`` a copy of the bundled one."""
    folder, source = Path(folder), bundled_review() if example else _PACKAGE / "records" / "blank"
    contents: dict[Path, str | bytes] = {
        folder / path.relative_to(source): path.read_bytes()
        for pattern in _REVIEW_FILES
        for path in sorted(source.glob(pattern))
    }
    for path in (*sorted(folder.glob("studies/*.yaml")), *folder.glob("schemas/*.json"), *contents):
        if path.exists():
            raise LitreviewError(
                f"{path} already exists. Name another folder; nothing was written."
            )
    extras = {folder / ".gitignore": _IGNORED, folder / LOCK_FILE: ""}
    write_all(contents | {path: text for path, text in extras.items() if not path.exists()})
    (folder / "analyses").mkdir(exist_ok=True)
    write_schemas(load_review(folder))
    return folder

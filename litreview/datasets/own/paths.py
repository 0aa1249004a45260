"""Finding a user's files, and remembering what was read."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from litreview.errors import LitreviewError, warn
from litreview.experiments.inputs import content_sha256, files_sha256
from litreview.sheets import Sheet, find_totals, read_sheet


class OwnFiles:
    """Files below a spec's folder, with the SHA-256 of each one found."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.checksums: dict[str, str] = {}
        self.notes: list[str] = []

    def note(self, sentence: str) -> None:
        """Say how a file was taken, now and in the result."""
        if sentence not in self.notes:
            self.notes.append(sentence)
            warn(sentence)

    def table(
        self,
        path: Path,
        expected: Collection[str],
        *,
        named_by: Sequence[str],
        sheet_name: str | None = None,
    ) -> Sheet:
        """Read a table without its totals. The first of ``named_by`` that it has names its rows."""
        sheet = read_sheet(path, sheet=sheet_name, expected=expected)
        if sheet.cells.empty:
            raise LitreviewError(f"{path} has a header and no rows.")
        column = next(filter(sheet.has, named_by), None)
        totals = find_totals(sheet, sheet.text(column) if column else None, names_are_data=True)
        for row, why in totals.doubtful.items():
            raise LitreviewError(f"{path}: row {row} {why}. If it is a total, remove it.")
        name = path.relative_to(self.folder) if path.is_relative_to(self.folder) else path.name
        for row, why in totals.found.items():
            self.note(f"Row {row} of {Path(name).as_posix()} is left out: {why}.")
        return sheet.rows(sheet.cells.index.difference(list(totals.found)))

    def locate(self, name: str) -> Path:
        """Return where a path in the spec leads."""
        return self.folder / Path(name).expanduser()

    def find(self, pattern: str, **names: object) -> Path:
        """Return the file whose pattern has, for example, ``{run}`` filled in."""
        name = filled(pattern, **names)
        if name not in self.checksums:
            self.checksums[name] = content_sha256(self._existing(name))
        return self.locate(name)

    def find_all(self, label: str, names: Sequence[str]) -> list[Path]:
        """Return files. One checksum is kept for them all, as there may be thousands."""
        paths = list(map(self._existing, names))
        self.checksums[label] = files_sha256(paths)
        return paths

    def _existing(self, name: str) -> Path:
        if not (path := self.locate(name)).is_file():
            raise LitreviewError(f"There is no file {path}. Paths start at the spec's folder.")
        return path


def filled(pattern: str, **names: object) -> str:
    """Fill in a pattern's names and leave any other braces."""
    for name, value in names.items():
        pattern = pattern.replace(f"{{{name}}}", str(value))
    return pattern


def require_varying(pattern: str, name: str, values: Sequence[object]) -> None:
    """Refuse a pattern that would give one file to several participants, runs or layers."""
    if len(values) > 1 and f"{{{name}}}" not in pattern:
        raise LitreviewError(
            f"'{pattern}' is the same for every {name}. Put {{{name}}} where their names go."
        )


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong while it is read."""
    try:
        yield
    except LitreviewError as error:
        raise LitreviewError(
            str(error) if str(path) in str(error) else f"{path}: {error}"
        ) from None
    except Exception as error:  # Each format's library raises its own kinds.
        remedy = (
            " Save ids with astype(str), and values as numbers." if "pickle" in str(error) else ""
        )
        raise LitreviewError(f"{path} cannot be read: {error}.{remedy}") from error

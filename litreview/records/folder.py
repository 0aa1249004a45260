"""Finding and reading a review's folder."""

from collections.abc import Iterator
from pathlib import Path

from litreview.errors import LitreviewError, closest, warn
from litreview.records.analysis import Analysis
from litreview.records.attachments import FOLDER, SPEC_FILE, Attachment, attachment_reader
from litreview.records.base import SCHEMA_VERSION, Names
from litreview.records.catalogues import DatasetCatalogue, ModelCatalogue
from litreview.records.consistency import Identities, analysis_problems, study_problems
from litreview.records.faults import Fault, InvalidRecords
from litreview.records.log import read_log
from litreview.records.names import declared_names
from litreview.records.rater_files import RATERS_FOLDER, RaterFile, rated_twice, rater_file
from litreview.records.review import Review
from litreview.records.same_paper import recorded_twice
from litreview.records.settings import Settings
from litreview.records.store import Store
from litreview.records.study import Study
from litreview.records.transaction import undo_unfinished
from litreview.records.yaml_file import YamlFile, read_yaml, without_collection

SETTINGS_FILE = Path("studies/review.yaml")


def find_review(start: Path | str = ".") -> Path:
    """Return the nearest folder at or above ``start`` that holds a review."""
    start = Path(start).resolve()
    if not start.exists():
        raise LitreviewError(f"{start} does not exist.")
    for folder in (start, *start.parents):
        if (folder / SETTINGS_FILE).is_file():
            return folder
    raise LitreviewError(
        f"No review here: {SETTINGS_FILE.as_posix()} is neither in {start} nor above it. "
        "Start one with 'litreview init DIR', or copy ours with 'litreview init DIR --example'."
    )


def load_review(
    start: Path | str = ".",
    *,
    results: bool = True,
    replication: str | None = None,
    all_recorded: bool = True,
) -> Review:
    """Read the review at or above ``start``.

    Without ``results``, what earlier runs wrote is not read, so a damaged result can be redone.
    With a ``replication`` that exists, the others are not read, so that a draft does not stop it.
    Without ``all_recorded``, a set may list a study that has no record, so that it can be added.

    Raises
    ------
    InvalidRecords
        With every fault in the folder.
    """
    review = _load(start, replication, results=results, all_recorded=all_recorded)
    for fault in (*_counted_twice(review), *_out_of_step(review)):
        warn(str(fault))
    for fault in _without_their_study(review) if all_recorded and not replication else ():
        warn(str(fault))
    return review


def _load(
    start: Path | str, replication: str | None, *, results: bool, all_recorded: bool
) -> Review:
    root = find_review(start)
    undo_unfinished(root)
    with without_collection():
        return _read(FolderReader(root, replication), results=results, all_recorded=all_recorded)


def _read(reader: "FolderReader", *, results: bool, all_recorded: bool) -> Review:
    settings_file = reader.read(reader.root / SETTINGS_FILE)
    datasets_file, models_file = reader.catalogue("datasets"), reader.catalogue("models")
    paths = [path for path in reader.yaml_in("studies") if path.name != SETTINGS_FILE.name]
    names = declared_names(
        settings_file.data, datasets_file.data, models_file.data, [path.stem for path in paths]
    )
    settings = settings_file.validate(Settings, names if all_recorded else _any_study(names))
    datasets = datasets_file.validate(DatasetCatalogue, names)
    models = models_file.validate(ModelCatalogue, names)
    studies = reader.studies(paths, names, settings)
    rater_files = reader.rater_files(names)
    analyses = reader.analyses(names, settings)
    replications = reader.replications(names, results=results)
    faults = [fault for file in reader.files for fault in file.faults]
    if faults or settings is None or datasets is None or models is None:
        raise InvalidRecords(faults)
    store = Store(reader.root, settings, names, studies, read_log(reader.root))
    if faults := list(_add_ratings(store, rater_files)):
        raise InvalidRecords(faults)
    return Review(
        reader.root,
        settings,
        datasets,
        models,
        store.studies(),
        analyses,
        replications,
        names,
        store,
    )


def _add_ratings(store: Store, files: dict[Path, RaterFile]) -> Iterator[Fault]:
    """Give each rater's file to its record, and yield the faults of those that fit none."""
    for path, file in files.items():
        rater, name = path.parent.name, path.as_posix()
        key = store.keys_by_identity.get(file.record or "", path.stem)
        if key not in store:
            yield Fault(name, 0, f"there is no record '{key}'. Rename this file or remove it.")
            continue
        if store.rater_files.setdefault(key, {}).setdefault(rater, file) is not file:
            yield Fault(name, 0, f"another file in this folder rates '{key}' too. Join the two.")
        if key != path.stem:
            store.misplaced[rater_file(rater, key)] = path
        for _, cell in rated_twice(store.own(key), rater, file):
            yield Fault(name, 0, f"the record of '{key}' has this rater's {cell} too. Keep one.")


def check_review(start: Path | str = ".") -> list[Fault]:
    """Return every fault of the review at or above ``start``."""
    try:
        review = _load(start, None, results=True, all_recorded=True)
        faults = list(review.store.candidates.faults()) or list(_lone_versions(review))
        faults += [*_counted_twice(review), *_out_of_step(review), *_without_their_study(review)]
        return faults + [fault for own in review.replications.values() for fault in own.faults()]
    except InvalidRecords as invalid:
        return invalid.faults


def _any_study(names: Names) -> Names:
    return {kind: own for kind, own in names.items() if kind != "study"}


def _lone_versions(review: Review) -> Iterator[Fault]:
    for key, record in review.records.items():
        if (target := record.version_of) and target not in review.store:
            message = (
                f"'{key}' is a version of '{target}', which is no record. Correct 'version_of'."
            )
            yield Fault(review.store.file_of(key).as_posix(), 0, message)


def _counted_twice(review: Review) -> Iterator[Fault]:
    for study, other in recorded_twice(review.studies.values()):
        if review.store.links.are_apart(study.identity, other.identity):
            continue
        message = (
            f"'{study.key}' and '{other.key}' seem to be one paper, which counts twice. Run "
            f"'litreview study merge {other.key} {study.key}', or if they are two studies, add "
            f"'differs_from: [{other.key}]' here."
        )
        yield Fault(review.store.file_of(study.key).as_posix(), 0, message)


def _out_of_step(review: Review) -> Iterator[Fault]:
    """Find the files that differ from the screeners on whether their study counts."""
    for key, stored in review.store.filed.items():
        study = review.studies.get(key, stored)
        if study.status != stored.status and "included" in (study.status, stored.status):
            message = (
                f"this says {stored.status}, but by its screeners' decisions '{key}' is "
                f"{study.status}, and {'counts' if study.counts else 'does not count'}. See "
                "'litreview table conflicts', and settle it with 'litreview screen --resolve'."
            )
            yield Fault(review.store.file_of(key).as_posix(), 0, message)


def _without_their_study(review: Review) -> Iterator[Fault]:
    """Find the reanalyses that wait for their study's record, and until then count nowhere."""
    for name, replication in review.replications.items():
        if (key := replication.study) and key not in review.studies:
            near = closest(key, review.studies)
            message = (
                f"the study '{key}' is not recorded, so this reanalysis counts nowhere. Record it "
                f"with 'litreview study add --key {key}'"
            ) + (f", or did you mean '{near}'?" if near else ".")
            yield Fault(f"replications/{name}/{SPEC_FILE}", 0, message)


class FolderReader:
    """Reads files and keeps them, with their faults."""

    def __init__(self, root: Path, replication: str | None = None) -> None:
        self.root, self.replication = root, replication
        self.files: list[YamlFile] = []

    def read(self, path: Path) -> YamlFile:
        self.files.append(read_yaml(path, path.relative_to(self.root).as_posix()))
        return self.files[-1]

    def refuse(self, path: Path, message: str) -> None:
        self.files.append(YamlFile(path.relative_to(self.root).as_posix()))
        self.files[-1].report((), message)

    def yaml_in(self, folder: str) -> list[Path]:
        """List records. One with a near-miss ending is a fault, lest it silently not count."""
        paths = sorted(p for p in (self.root / folder).glob("*") if not p.name.startswith("."))
        for path in paths:
            if path.suffix != ".yaml" and path.name.lower().endswith(
                (".yaml", ".yml", ".yaml.txt")
            ):
                self.refuse(path, "is not read. Make its name end in .yaml.")
        return [path for path in paths if path.suffix == ".yaml"]

    def catalogue(self, name: str) -> YamlFile:
        path = self.root / "studies" / "catalogues" / f"{name}.yaml"
        return (
            self.read(path) if path.exists() else YamlFile("", {"schema_version": SCHEMA_VERSION})
        )

    def studies(
        self, paths: list[Path], names: Names, settings: Settings | None
    ) -> dict[str, Study]:
        studies, identities = {}, Identities()
        for path in paths:
            file = self.read(path)
            study = file.validate(Study, names)
            key = file.data.get("key") if isinstance(file.data, dict) else None
            if key is not None and key != path.stem:
                file.report(
                    ("key",), f"the key '{key}' differs from the file's name. Make them equal."
                )
            if study is not None:
                studies[study.key] = study
                problems = study_problems(study, settings) if settings else ()
                for problem in (*identities.claim(study), *problems):
                    file.report(*problem)
            file.data, file.lines = None, {}
        return studies

    def rater_files(self, names: Names) -> dict[Path, RaterFile]:
        found = {}
        for folder in sorted((self.root / RATERS_FOLDER).glob("[!.]*/")):
            paths = self.yaml_in(f"{RATERS_FOLDER}/{folder.name}")
            if paths and folder.name not in names.get("rater", [folder.name]):
                self.refuse(folder, "is of no rater in review.yaml. Add them, or rename it.")
            for path in paths:
                if ratings := self.read(path).validate(RaterFile, names):
                    found[path.relative_to(self.root)] = ratings
        return found

    def analyses(self, names: Names, settings: Settings | None) -> dict[str, Analysis]:
        analyses = {}
        for path in self.yaml_in("analyses"):
            file = self.read(path)
            if analysis := file.validate(Analysis, names):
                analyses[path.stem] = analysis
                for problem in analysis_problems(analysis, settings) if settings else ():
                    file.report(*problem)
        return analyses

    def replications(self, names: Names, *, results: bool) -> dict[str, Attachment]:
        folders = sorted((self.root / FOLDER).glob("[!.]*"))
        folders = [own for own in folders if own.name == self.replication] or folders
        return attachment_reader()(self, folders, names, results=results) if folders else {}

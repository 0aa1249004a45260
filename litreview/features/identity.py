"""Which model a name means, settled without loading it."""

from dataclasses import dataclass
from pathlib import Path

from litreview.errors import LitreviewError
from litreview.experiments.inputs import LOCAL_REVISION, folder_revision
from litreview.modalities import MODALITIES

_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")


@dataclass(frozen=True)
class ModelRef:
    """One side of one version of a model. With ``twin_seed``, its untrained twin.

    ``revision`` is a hub commit, or a digest of a folder's files.
    """

    name: str
    side: str
    revision: str
    twin_seed: int | None = None

    @property
    def is_local(self) -> bool:
        """Whether the model is a folder."""
        return self.revision.startswith(LOCAL_REVISION)

    @property
    def takes_text(self) -> bool:
        """Whether this side takes texts, and not files."""
        return not MODALITIES[self.side].are_files

    @property
    def known_as(self) -> str:
        """Its hub name, or its folder's full path."""
        return str(Path(self.name).resolve()) if self.is_local else self.name

    @property
    def options(self) -> dict[str, str | bool | None]:
        """What every ``from_pretrained`` is told."""
        return {"revision": None if self.is_local else self.revision, "trust_remote_code": False}

    def needs_download(self) -> bool:
        """Tell whether the weights are still to be fetched."""
        from huggingface_hub import try_to_load_from_cache

        files = [*_WEIGHT_FILES, *(f"{file}.index.json" for file in _WEIGHT_FILES)]
        return not self.is_local and not any(
            isinstance(try_to_load_from_cache(self.name, file, revision=self.revision), str)
            for file in files
        )


def resolve_model(name: str, side: str = "text", revision: str | None = None) -> ModelRef:
    """Pin a hub name or a folder to its present content."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        if not (folder / "config.json").is_file():
            raise LitreviewError(f"{folder} has no config.json. Write it with save_pretrained().")
        return ModelRef(str(folder), side, folder_revision(folder))
    if folder.is_absolute() or name.startswith("."):
        raise LitreviewError(f"There is no folder {folder}.")
    from huggingface_hub import hf_hub_download

    try:
        config = hf_hub_download(name, "config.json", revision=revision)
    except Exception as error:  # The hub's client raises many kinds.
        raise LitreviewError(
            f"'{name}' is not a folder, and the Hugging Face hub did not give it "
            f"({type(error).__name__}). Check the name, the revision and the network."
        ) from error
    return ModelRef(name, side, Path(config).parent.name)

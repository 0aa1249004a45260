"""The kinds of stimulus. Each says how its stimuli are read, told apart and shown to a model."""

from litreview.modalities.base import FileModality, Modality
from litreview.registry import Registry

MODALITIES: Registry[Modality] = Registry(
    "litreview.modalities",
    {
        "text": "litreview.modalities.text:TEXT",
        "image": "litreview.modalities.image:IMAGE",
        "audio": "litreview.modalities.audio:AUDIO",
        "video": "litreview.modalities.video:VIDEO",
    },
)


def of_files(name: str) -> FileModality:
    """Return a kind whose stimuli are files."""
    modality = MODALITIES[name]
    assert isinstance(modality, FileModality)
    return modality


__all__ = ["MODALITIES", "FileModality", "Modality", "of_files"]

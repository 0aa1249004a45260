"""A Hugging Face model's layers."""

from typing import Literal

from litreview.experiments.source import ModelSpec


class HubModel(ModelSpec):
    """The layers of a Hugging Face model, by hub name or folder. ``kind`` picks its side."""

    kind: Literal["text", "image", "audio", "video"]

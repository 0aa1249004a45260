"""Layers of image, audio and video models."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from litreview.errors import LitreviewError
from litreview.features.identity import ModelRef
from litreview.features.network import hidden_states, hub, load_network
from litreview.features.readout import Readout
from litreview.features.text import Features
from litreview.media_files import read_image, read_sound, read_video


class MediaModel:
    """A loaded image, audio or video model.

    Each file has a pass of its own, so nothing is padded.
    """

    def __init__(self, model: ModelRef, device: torch.device | None = None) -> None:
        self.device = device or torch.device("cpu")
        self.side = model.side
        loader = hub().AutoFeatureExtractor if model.side == "audio" else hub().AutoImageProcessor
        self.processor = loader.from_pretrained(model.name, **model.options)
        self.network = load_network(model, self.device)

    def items(self, paths: Sequence[str], readouts: Sequence[Readout]) -> Features:
        """Return (n_files, n_features) for each readout."""
        rows: dict[Readout, list[NDArray[np.float32]]] = {readout: [] for readout in readouts}
        for path in paths:
            inputs, share = self._inputs(path)
            states, before_norm = hidden_states(self.network, inputs.to(self.device))
            span = torch.tensor([[0, 0, math.ceil(share * states[0].shape[1])]])
            for readout in readouts:
                rows[readout].append(readout.pool(states, before_norm, span)[0].cpu().numpy())
        if any(len({len(row) for row in pooled}) > 1 for pooled in rows.values()):
            raise LitreviewError("Flattening needs stimuli of equal length. Use 'pooling: mean'.")
        return {readout: np.stack(pooled) for readout, pooled in rows.items()}

    def _inputs(self, path: str) -> tuple[Any, float]:
        """Return a model's input and the share of it that is stimulus rather than padding."""
        if self.side == "image":
            return self.processor(images=read_image(path), return_tensors="pt"), 1.0
        if self.side == "video":
            clip = read_video(path, self.network.config.num_frames)
            return self.processor(clip, return_tensors="pt"), 1.0
        rate = self.processor.sampling_rate
        sound = read_sound(path, rate)
        padded_length = getattr(self.processor, "n_samples", len(sound))  # Whisper pads to 30 s.
        if len(sound) > padded_length:
            raise LitreviewError(f"{path} is longer than the model's {padded_length / rate:g} s.")
        inputs = self.processor(sound, sampling_rate=rate, return_tensors="pt")
        return inputs, len(sound) / padded_length

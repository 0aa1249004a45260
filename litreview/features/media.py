"""Layers of image, audio and video models."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from litreview.errors import LitreviewError
from litreview.features.identity import ModelRef
from litreview.features.network import hidden_states, hub, load_network
from litreview.features.readout import Readout
from litreview.features.text import Features
from litreview.modalities import of_files


class MediaModel:
    """A loaded image, audio or video model.

    Each file has a pass of its own, so nothing is padded.
    """

    def __init__(self, model: ModelRef, device: torch.device | None = None) -> None:
        self.device = device or torch.device("cpu")
        self.modality = of_files(model.side)
        loader = getattr(hub(), self.modality.processor)
        self.processor = loader.from_pretrained(model.name, **model.options)
        self.network = load_network(model, self.device)

    def items(self, paths: Sequence[str], readouts: Sequence[Readout]) -> Features:
        """Return (n_files, n_features) for each readout."""
        rows: dict[Readout, list[NDArray[np.float32]]] = {readout: [] for readout in readouts}
        for path in paths:
            inputs, share = self.modality.model_input(path, self.processor, self.network.config)
            states, before_norm = hidden_states(self.network, inputs.to(self.device))
            span = torch.tensor([[0, 0, math.ceil(share * states[0].shape[1])]])
            for readout in readouts:
                rows[readout].append(readout.pool(states, before_norm, span)[0].cpu().numpy())
        if any(len({len(row) for row in pooled}) > 1 for pooled in rows.values()):
            raise LitreviewError("Flattening needs stimuli of equal length. Use 'pooling: mean'.")
        return {readout: np.stack(pooled) for readout, pooled in rows.items()}

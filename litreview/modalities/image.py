"""Images."""

from collections.abc import Iterator
from typing import Any

from litreview.modalities.base import FileModality


class Images(FileModality):
    """Still pictures, upright and on white."""

    default_pooling = "flatten"
    baseline = ("pixels",)
    side_names = ("vision_model", "vision_tower")
    input_names = ("pixel_values",)

    def decoded(self, path: str) -> Iterator[Any]:
        import numpy as np

        from litreview.media_files import read_image

        yield np.asarray(read_image(path))

    def baseline_features(self, path: str) -> Any:
        from litreview.media_files import pixels

        return pixels(path)

    def model_input(self, path: str, processor: Any, config: Any) -> tuple[Any, float]:
        from litreview.media_files import read_image

        return processor(images=read_image(path), return_tensors="pt"), 1.0


IMAGE = Images()

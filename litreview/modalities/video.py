"""Video clips."""

from collections.abc import Iterator
from typing import Any

from litreview.modalities.base import FileModality


class Clips(FileModality):
    """Clips, which a model sees as evenly spaced frames."""

    default_pooling = "mean"
    baseline = ("frames",)
    input_names = ("pixel_values",)

    def decoded(self, path: str) -> Iterator[Any]:
        import av

        with av.open(path) as clip:
            yield from (frame.to_ndarray(format="rgb24") for frame in clip.decode(video=0))

    def baseline_features(self, path: str) -> Any:
        from litreview.media_files import frames

        return frames(path)

    def model_input(self, path: str, processor: Any, config: Any) -> tuple[Any, float]:
        from litreview.media_files import read_video

        return processor(read_video(path, config.num_frames), return_tensors="pt"), 1.0


VIDEO = Clips()

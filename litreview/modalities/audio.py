"""Sounds."""

from collections.abc import Iterator
from typing import Any

from litreview.errors import LitreviewError
from litreview.modalities.base import FileModality


class Sounds(FileModality):
    """Sound files, or stretches of a soundtrack, in one channel."""

    default_pooling = "mean"
    baseline = ("spectrum",)
    side_names = ("audio_model", "audio_tower")
    input_names = ("input_values", "input_features")
    processor = "AutoFeatureExtractor"

    def decoded(self, path: str) -> Iterator[Any]:
        import numpy as np
        import soundfile

        from litreview.media_files import read_sound

        rate = soundfile.info(path).samplerate
        yield from (np.array([rate]), read_sound(path, rate))

    def baseline_features(self, path: str) -> Any:
        from litreview.media_files import spectrum

        return spectrum(path)

    def model_input(self, path: str, processor: Any, config: Any) -> tuple[Any, float]:
        from litreview.media_files import read_sound

        rate = processor.sampling_rate
        sound = read_sound(path, rate)
        padded_length = getattr(processor, "n_samples", len(sound))  # Whisper pads to 30 s.
        if len(sound) > padded_length:
            raise LitreviewError(f"{path} is longer than the model's {padded_length / rate:g} s.")
        return processor(sound, sampling_rate=rate, return_tensors="pt"), len(sound) / padded_length


AUDIO = Sounds()

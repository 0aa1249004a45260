"""Reading images, sounds and clips, and the pixels and spectra that models are compared with."""

import re

import numpy as np
import soundfile
from numpy.typing import NDArray
from PIL import Image, ImageOps
from scipy.signal import resample_poly, welch

from litreview.errors import LitreviewError

_SPAN = re.compile(r"(.*)#t=(-?[\d.]+),(-?[\d.]+)", re.DOTALL)
_BASELINE_FRAMES = 8
_THUMBNAIL = (32, 32)
_SPECTRUM_RATE = 16_000
_SPECTRUM_EDGES = np.geomspace(50, 8000, 33)


def read_image(path: str) -> Image.Image:
    """Read an image upright and in 8-bit RGB, with white behind any transparency."""
    with Image.open(path) as file:
        image = ImageOps.exif_transpose(file)
    if image.mode == "F":
        raise LitreviewError(
            f"{path} holds floats, whose range is unknown. Save it in 8 or 16 bits."
        )
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def read_sound(path: str, rate: int) -> NDArray[np.float32]:
    """Read a sound as one channel between -1 and 1, at ``rate`` samples a second.

    A path that ends in #t=START,END gives those seconds, with silence where the sound has none.
    """
    span = _SPAN.fullmatch(path)
    with soundfile.SoundFile(span[1] if span else path) as file:
        own_rate, first, count = file.samplerate, 0, file.frames
        if span:
            start, end = float(span[2]), float(span[3])
            first, count = round(start * own_rate), round((end - start) * own_rate)
        mono, lead = np.zeros(count), min(max(-first, 0), count)
        file.seek(min(max(first, 0), file.frames))
        mono[lead:] = file.read(count - lead, always_2d=True, fill_value=0).mean(axis=1)
    return np.asarray(resample_poly(mono, rate, own_rate), dtype=np.float32)


def read_video(path: str, n_frames: int) -> list[Image.Image]:
    """Read evenly spaced frames, from the first to the last."""
    import av

    with av.open(
        path
    ) as clip:  # Headers often lack the count, and all frames may not fit in memory.
        total = sum(1 for _ in clip.decode(video=0))
    wanted = np.linspace(0, total - 1, n_frames).round().astype(int)
    with av.open(path) as clip:
        found = {n: frame.to_image() for n, frame in enumerate(clip.decode(video=0)) if n in wanted}
    return [found[number] for number in wanted]


def frames(path: str) -> NDArray[np.float32]:
    """Return a clip's mean colours at 32 by 32, and how much each changes between frames."""
    small = np.array([f.resize(_THUMBNAIL) for f in read_video(path, _BASELINE_FRAMES)], np.float32)
    return np.concatenate([small.mean(axis=0), np.abs(np.diff(small, axis=0)).mean(axis=0)], None)


def pixels(path: str) -> NDArray[np.float32]:
    """Return an image's colours at 32 by 32."""
    return np.asarray(read_image(path).resize(_THUMBNAIL), dtype=np.float32).ravel()


def spectrum(path: str) -> NDArray[np.float32]:
    """Return a sound's log power in 32 log-spaced bands from 50 Hz to 8 kHz."""
    frequencies, power = welch(read_sound(path, _SPECTRUM_RATE), _SPECTRUM_RATE, nperseg=4096)
    bands, _ = np.histogram(frequencies, _SPECTRUM_EDGES, weights=power.astype(float))
    return np.asarray(np.log(bands + 1e-12), dtype=np.float32)

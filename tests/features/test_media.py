import numpy as np
import pytest
import torch
import transformers as hf
from PIL import Image
from scipy.io import wavfile
from simulation import write_clip

from litreview import media_files as media
from litreview.errors import LitreviewError
from litreview.features import MediaModel, Readout, resolve_model
from litreview.features.network import load_network


def tone(path, hertz, *, rate=44_100, seconds=1.0, dtype=np.int16):
    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(int(rate * seconds)) / rate)
    scaled = {np.int16: wave * 32_768, np.uint8: wave * 128 + 128, np.float32: wave}[dtype]
    wavfile.write(path, rate, scaled.astype(dtype))
    return str(path)


@pytest.mark.parametrize("name", ["vit", "clip"])
def test_image_features_equal_a_plain_pass(tiny, tmp_path, name, device):
    image = Image.fromarray(
        np.random.default_rng(0).integers(256, size=(40, 50, 3), dtype=np.uint8)
    )
    image.save(tmp_path / "a.png")
    model = MediaModel(resolve_model(tiny(name), "image"), device)
    flat, mean = model.items(
        [str(tmp_path / "a.png")], [Readout(2, "flatten"), Readout(2, "mean")]
    ).values()
    whole = hf.AutoModel.from_pretrained(tiny(name)).eval()
    inputs = model.processor(images=image, return_tensors="pt")
    with torch.no_grad():
        states = getattr(whole, "vision_model", whole)(
            **inputs, output_hidden_states=True
        ).hidden_states
    np.testing.assert_allclose(flat, states[2].flatten(1), atol=1e-4)
    np.testing.assert_allclose(mean, states[2].mean(1), atol=1e-4)


def test_whisper_pools_the_sound_and_not_its_padding(tiny, tmp_path):
    path, model = (
        tone(tmp_path / "a.wav", 440, seconds=2),
        MediaModel(resolve_model(tiny("whisper"), "audio")),
    )
    (found,) = model.items([path], [Readout(3, "mean")]).values()
    inputs = model.processor(
        media.read_sound(path, 16_000), sampling_rate=16_000, return_tensors="pt"
    )
    frames = hf.AutoModel.from_pretrained(tiny("whisper")).encoder(**inputs).last_hidden_state
    np.testing.assert_allclose(found, frames[:, :100].mean(1).detach(), atol=1e-5)
    with pytest.raises(LitreviewError, match="longer than the model's 30 s"):
        model.items([tone(tmp_path / "long.wav", 440, rate=8000, seconds=31)], [Readout(3, "mean")])


def test_sounds_of_different_lengths_pool_but_do_not_flatten(tiny, tmp_path):
    paths = [tone(tmp_path / f"{seconds}.wav", 300, seconds=seconds) for seconds in (0.3, 0.6)]
    model = MediaModel(resolve_model(tiny("wav2vec2"), "audio"))
    assert model.items(paths, [Readout(1, "mean")])[Readout(1, "mean")].shape == (2, 32)
    with pytest.raises(LitreviewError, match="equal length"):
        model.items(paths, [Readout(1, "flatten")])


@pytest.mark.parametrize("dtype", [np.int16, np.uint8, np.float32])
def test_every_sample_format_gives_the_same_sound(tmp_path, dtype):
    path = tone(tmp_path / "a.wav", 1000, dtype=dtype)
    assert media.read_sound(path, 16_000).std() == pytest.approx(0.5 / 2**0.5, rel=0.01)
    assert media.spectrum(path).argmax() == np.searchsorted(np.geomspace(50, 8000, 33), 1000) - 1


def test_a_model_without_the_side_is_refused(tiny):
    with pytest.raises(Exception, match="has no text side"):
        load_network(resolve_model(tiny("vit"), "text"), torch.device("cpu"))


@pytest.mark.parametrize("name", ["videomae", "vivit"])
def test_a_clip_goes_through_a_video_model(tiny, tmp_path, name):
    shades = np.arange(10) * 25
    path = write_clip(tmp_path / "clip.mp4", [np.full((48, 64, 3), s, np.uint8) for s in shades])
    frames = media.read_video(path, 4)
    assert [np.mean(frame) for frame in frames] == pytest.approx(shades[[0, 3, 6, 9]], abs=3)

    found = MediaModel(resolve_model(tiny(name), "video")).items([path], [Readout(2, "mean")])
    inputs = hf.AutoImageProcessor.from_pretrained(tiny(name))(frames, return_tensors="pt")
    with torch.no_grad():
        states = hf.AutoModel.from_pretrained(tiny(name))(**inputs, output_hidden_states=True)
    assert found[Readout(2, "mean")] == pytest.approx(states.hidden_states[2].mean(1), abs=1e-5)


def test_a_stretch_of_sound_is_padded_with_silence(tmp_path):
    wavfile.write(path := tmp_path / "a.wav", 10, np.arange(1, 21, dtype=np.float32) / 100)
    assert media.read_sound(f"{path}#t=-0.2,0.2", 10) == pytest.approx([0, 0, 0.01, 0.02])
    assert media.read_sound(f"{path}#t=1.8,2.2", 10) == pytest.approx([0.19, 0.2, 0, 0])
    assert not media.read_sound(f"{path}#t=-9,-8", 10).any()
    assert not media.read_sound(f"{path}#t=8,9", 10).any()


def test_deep_and_transparent_images_keep_their_content(tmp_path):
    Image.fromarray(np.array([[0, 32768, 65535]], np.uint16)).save(tmp_path / "deep.png")
    Image.fromarray(np.array([[[0, 0, 0, 0], [0, 0, 0, 255]]], np.uint8)).save(tmp_path / "ink.png")
    deep, ink = (
        np.array(media.read_image(tmp_path / f"{n}.png"))[0, :, 0] for n in ("deep", "ink")
    )
    assert (list(deep), list(ink)) == ([0, 128, 255], [255, 0])

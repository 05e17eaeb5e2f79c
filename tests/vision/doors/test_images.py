import numpy as np
import pytest
from PIL import Image

from tests.photo_kinds import saved
from topiary_vision.doors import images
from topiary_vision.photo.loading import load_photo
from topiary_vision.unreadable import Unreadable

NOISE = np.random.default_rng(0).integers(0, 256, (40, 50, 3), np.uint8)


def test_a_png_comes_back_exactly():
    assert np.array_equal(images.from_png(images.to_png(NOISE)), NOISE)


@pytest.mark.parametrize(
    "content",
    [images.to_jpeg(NOISE[:9, :9]), images.to_png(NOISE[:9, :9])[:99], images.to_png(NOISE), b""],
    ids=["JPEG", "cut", "too large", "empty"],
)
def test_only_a_small_whole_png_is_a_stored_picture(content):
    with pytest.raises(Unreadable):
        images.from_png(content, longest_side_px=49)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "HEIF"])
def test_pillows_own_cap_is_neither_needed_nor_obeyed(kind, monkeypatch):
    content = saved(Image.fromarray(NOISE), kind)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert load_photo(content).pixels.shape == NOISE.shape

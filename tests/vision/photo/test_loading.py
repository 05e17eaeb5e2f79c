import io
import struct
import zlib
from datetime import datetime

import numpy as np
import pytest
from PIL import Image

from tests.photo_kinds import KINDS, dated, saved, sixteen_bit, turned
from topiary_vision.doors.images import to_jpeg
from topiary_vision.photo import loading as photo
from topiary_vision.photo import refusals
from topiary_vision.photo.loading import load_photo
from topiary_vision.unreadable import Unreadable

pytestmark = pytest.mark.filterwarnings("ignore:Corrupt EXIF")

QUARTERS = np.array([[[200, 40, 40], [40, 180, 60]], [[50, 60, 200], [220, 210, 80]]], np.uint8)


def picture(size=(192, 128)):
    return Image.fromarray(QUARTERS).resize(size, Image.Resampling.NEAREST)


def assert_shows(loaded, image):
    assert loaded.pixels.shape == (image.height, image.width, 3)
    assert np.abs(loaded.pixels.astype(int) - np.asarray(image.convert("RGB"))).mean() < 4


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_file_gives_the_same_pixels(kind):
    assert_shows(load_photo(KINDS[kind](picture())), picture())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_upright(orientation, kind):
    assert_shows(load_photo(turned(picture(), orientation, kind)), picture())


def test_sixteen_bit_grey_is_not_clipped():
    assert_shows(load_photo(sixteen_bit(picture().convert("L"))), picture().convert("L"))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_a_heic_of_any_mode_and_an_odd_size(mode):
    image = picture((202, 134)).convert(mode)
    assert_shows(load_photo(saved(image, "HEIF")), image)


def test_a_palette_is_looked_up_and_what_is_transparent_is_white():
    assert_shows(load_photo(saved(picture().quantize(4), "PNG", "P")), picture())
    assert load_photo(saved(Image.new("RGBA", (64, 64)), "PNG")).pixels.min() == 255


@pytest.mark.parametrize("name", ["IMG.PNG", "photo", "夜の 庭 (2).heic", "стол.JPG", "a.json"])
def test_the_name_does_not_matter(tmp_path, name):
    (tmp_path / name).write_bytes(saved(picture()))
    assert_shows(load_photo(tmp_path / name), picture())


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("TIFF", "RGBA"), ("HEIF", "RGB")])
@pytest.mark.parametrize("width", [2500, 6100])
def test_a_large_photo_is_reduced_and_knows_by_how_much(kind, mode, width):
    loaded = load_photo(saved(picture((width, 600)), kind, mode))
    height, reduced = loaded.pixels.shape[:2]
    assert photo.WORKING_SIDE_PX[0] <= reduced <= photo.WORKING_SIDE_PX[1]
    assert reduced * loaded.scale == pytest.approx(width)
    assert_shows(loaded, picture((reduced, height)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_truncated_file_is_refused(kind):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (128, 192, 3), np.uint8))
    content = KINDS[kind](noise)
    with pytest.raises(Unreadable, match="truncated or damaged"):
        load_photo(content[: len(content) // 3])


def png_claiming(width, height):
    content = saved(picture(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary", "not an image"),
        (b"%PDF-1.7" + bytes(100), "not an image"),
        (png_claiming(16_000, 14_000), "210 megapixels"),
        (png_claiming(60_000, 60_000), "210 megapixels"),
        (png_claiming(1, 1), "too small"),
        (png_claiming(100_000, 40), "narrow"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        load_photo(content)


def test_a_bad_path_is_refused_with_the_cause(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as sparse:
        sparse.truncate(refusals.LARGEST_BYTES + 1)
    for name, cause in ("huge.jpg", "256 MB"), ("gone.jpg", "cannot be opened"), ("", "not a file"):
        with pytest.raises(Unreadable, match=cause):
            load_photo(tmp_path / name)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG"])
def test_the_capture_date_is_the_cameras(kind):
    taken = load_photo(dated(picture(), "2025:03:14 21:05:09", kind)).taken
    assert taken == datetime(2025, 3, 14, 21, 5, 9)


def test_hour_24_is_the_hour_after_midnight():
    taken = load_photo(dated(picture(), "2025:03:15 24:20:05")).taken
    assert taken == datetime(2025, 3, 15, 0, 20, 5)


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("IMG-20250314-WA0003.jpg", datetime(2025, 3, 14, 12)),
        ("PXL_20250314_210509123.jpg", datetime(2025, 3, 14, 21, 5, 9)),
        ("WhatsApp Image 2025-03-14 at 9.05.09 PM.jpeg", datetime(2025, 3, 14, 21, 5, 9)),
        ("photo_2025-03-14_21-05-09.jpg", datetime(2025, 3, 14, 21, 5, 9)),
        ("LINE_ALBUM_club_250314_1.jpg", datetime(2025, 3, 14, 12)),
        ("IMG_2025.jpg", None),
        ("S__20251399.jpg", None),
        ("20990101.jpg", None),
    ],
)
def test_with_no_exif_a_photo_was_taken_on_the_date_in_its_name(tmp_path, name, taken):
    (tmp_path / name).write_bytes(saved(picture()))
    assert load_photo(tmp_path / name).taken == taken
    (tmp_path / name).write_bytes(dated(picture(), "2024:01:02 03:04:05"))
    assert load_photo(tmp_path / name).taken == datetime(2024, 1, 2, 3, 4, 5)


def test_a_missing_or_blank_date_is_none():
    assert load_photo(saved(picture())).taken is None
    assert load_photo(dated(picture(), "0000:00:00 00:00:00")).taken is None


def test_a_stored_copy_has_no_metadata():
    copy = to_jpeg(load_photo(dated(picture(), "2025:03:14 21:05:09")).pixels)
    assert not Image.open(io.BytesIO(copy)).getexif()

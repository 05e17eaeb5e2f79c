"""Photos as phones and cameras give them."""

import io
import re
import struct

import numpy as np
import pytest
from PIL import Image, PngImagePlugin, TiffImagePlugin
from pillow_heif import open_heif

from tests.photo_kinds import high_dynamic_range, saved, turned
from tests.tables import SAMPLE_PHOTO
from topiary_vision.photo.loading import load_photo
from topiary_vision.unreadable import Unreadable

JPEGS = [{}, {"progressive": True}, {"restart_marker_blocks": 1}, {"subsampling": 0}]
MAKERS_DATA = b"\0\0\xe0\x08Panorama_Shot_Info\xff\xd8\xff\xda\0\x02" + bytes(range(256)) + b"SEFT"


@pytest.fixture(scope="module")
def table():
    return Image.open(SAMPLE_PHOTO).reduce(4)


def difference(pixels, image):
    return np.abs(pixels.astype(int) - np.asarray(image)).mean()


@pytest.mark.parametrize("trailer", [b"", b"\xff", bytes(50), MAKERS_DATA], ids=range(4))
@pytest.mark.parametrize("options", JPEGS, ids=str)
def test_a_whole_jpeg_needs_no_end_marker(table, options, trailer):
    whole = saved(table, **options)
    assert np.array_equal(load_photo(whole[:-2] + trailer).pixels, load_photo(whole).pixels)


@pytest.mark.parametrize("options", JPEGS, ids=str)
def test_a_jpeg_that_is_cut_short_anywhere_is_refused(table, options):
    whole = saved(table, **options)
    between_parts = [at for at in range(len(whole) - 200) if whole[at : at + 2] == b"\xff\xd3"]
    between_scans = [at for at in range(len(whole)) if whole[at : at + 2] == b"\xff\xc4"]
    for length in *range(100, len(whole) - 100, 1999), *between_parts[::9], *between_scans:
        with pytest.raises(Unreadable, match="truncated"):
            load_photo(whole[:length])


def tiff_with(image, **tags):
    directory = TiffImagePlugin.ImageFileDirectory_v2()
    directory.update({int(name[1:]): value for name, value in tags.items()})
    return saved(image, "TIFF", tiffinfo=directory)


def thumbnail_then_sensor_data(image):
    """As Nikon, Sony and Pentax lay a file out: the sensor's directory hangs from the first."""
    content = tiff_with(image, _330=0xABCD_ABCD)
    sensor = struct.pack("<HHHIII", 1, 262, 3, 1, 32803, 0)
    return content.replace(b"\xcd\xab\xcd\xab", struct.pack("<I", len(content)), 1) + sensor


@pytest.mark.parametrize(
    "make",
    [
        lambda image: tiff_with(image, _50706=b"\1\4\0\0"),
        thumbnail_then_sensor_data,
        lambda _: b"II*\0\x10\0\0\0CR\2\0" + bytes(99),
        lambda _: b"\0\0\0\x18ftypcrx \0\0\0\1" + bytes(99),
        lambda _: b"FUJIFILMCCD-RAW 0201" + bytes(99),
        lambda _: b"IIRO\x08\0\0\0" + bytes(99),
    ],
    ids=["DNG", "NEF", "CR2", "CR3", "RAF", "ORF"],
)
def test_a_raw_file_is_called_raw_whatever_its_name(table, make):
    with pytest.raises(Unreadable, match=r"raw file.*Send the JPEG"):
        load_photo(make(table))


def test_a_raw_files_name_counts_unless_it_holds_a_jpeg(table, tmp_path):
    (path := tmp_path / "a.SRW").write_bytes(saved(table, "TIFF"))
    with pytest.raises(Unreadable, match="raw file"):
        load_photo(path)
    path.write_bytes(saved(table))
    assert difference(load_photo(path).pixels, table) < 4


@pytest.mark.parametrize("start", [b"\xff\x0a\xfa\x7f", b"\0\0\0\x0cJXL \r\n\x87\n"])
def test_jpeg_xl_is_named(start):
    with pytest.raises(Unreadable, match="JPEG XL"):
        load_photo(start + bytes(99))


@pytest.mark.parametrize("curve", ["PQ", "HLG"])
def test_an_hdr_photo_has_the_colours_of_its_ordinary_twin(table, curve):
    assert difference(load_photo(high_dynamic_range(table, curve)).pixels, table) < 2


def test_so_has_an_hdr_avif_or_png(table):
    signal = Image.fromarray(np.asarray(open_heif(io.BytesIO(high_dynamic_range(table)))))
    avif = re.sub(b"(?s)(?<=nclx)....", b"\0\x09\0\x10", saved(signal, "AVIF", quality=100))
    declared = PngImagePlugin.PngInfo()
    declared.add(b"cICP", b"\x09\x10\0\1")
    for content in avif, saved(signal, "PNG", pnginfo=declared):
        assert (
            difference(load_photo(content).pixels, table) < 5 < difference(np.array(signal), table)
        )


def test_a_brighter_hdr_photo_is_not_washed_out(table):
    with_white = table.copy()
    with_white.paste("white", (0, 0, 100, 100))
    bright = high_dynamic_range(with_white, white_nits=1000)
    assert difference(load_photo(bright).pixels, with_white) < 4


@pytest.fixture(scope="module")
def panorama(table):
    whole = Image.new("RGB", (6400, 640), "grey")
    whole.paste(table, (4096, 80))
    return whole


@pytest.mark.parametrize(
    ("kind", "orientation"), [*(("JPEG", n) for n in range(1, 9)), ("HEIF", 6), ("TIFF", 8)]
)
def test_a_region_comes_again_at_the_files_detail(table, panorama, kind, orientation):
    photo = load_photo(turned(panorama, orientation, kind))
    region = photo.closer(np.array([[4096, 80], [4096 + table.width, 80 + table.height]]))
    assert (photo.scale, region.photo.scale, *region.origin_xy) == (4, 1, 4096, 80)
    assert difference(region.photo.pixels, table) < 4


def test_a_region_is_kept_within_the_photo_and_the_working_size(panorama):
    photo = load_photo(saved(panorama, "PNG", "RGBA"))
    region = photo.closer(np.array([[3200, -50], [9000, 900]]))
    assert (region.photo.pixels.shape, region.photo.scale) == ((320, 1600, 3), 2)
    assert difference(region.photo.pixels, panorama.crop((3200, 0, 6400, 640)).reduce(2)) < 1
    assert photo.closer(np.array([[-9, -9], [-5, -5]])).photo.pixels.size


def test_a_photo_that_is_held_whole_has_nothing_closer(table):
    assert load_photo(saved(table)).closer is None


@pytest.mark.parametrize("lost", [512, 5000, 60_000])
def test_a_jpeg_that_lost_bytes_in_the_middle_is_damaged(lost):
    whole = SAMPLE_PHOTO.read_bytes()
    with pytest.raises(Unreadable, match="damaged"):
        load_photo(whole[: len(whole) // 3] + whole[len(whole) // 3 + lost :])


def test_a_jpeg_of_the_decoders_own_grey_is_whole():
    Image.new("RGB", (200, 100), (128, 128, 128)).save(file := io.BytesIO(), "JPEG")
    assert (load_photo(file.getvalue()).pixels == 128).all()

"""Each stand-in, in a browser, gives what the laptop's library gives."""

import io
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.phone import cv2_calls
from tests.phone.hosting import SAMPLE, hosted
from tests.phone.phones import chromium
from tests.phone.sources import cv2_uses
from tests.phone.worker import Worker
from tests.photo_kinds import turned
from topiary_vision.doors import images
from topiary_vision.photo.decoded import Rectangle

DECODE = """
from topiary_vision.doors import images
from topiary_vision.photo.decoded import Rectangle
from topiary_vision.unreadable import Unreadable

def decode(part=None):
    try:
        with open("/tmp/upload", "rb") as stream:
            photo = images.decode(stream, 1500, part and Rectangle(*part))
    except Unreadable as error:
        return str(error)
    return photo.pixels.shape, photo.pixels[::9, ::9].tolist(), photo.size_wh, str(photo.taken)
"""
SCRIBBLE = """
import os, random
model = bytearray()

def scribble(seed):
    chance = random.Random(seed)
    with open("/data/file", "r+b" if seed else "w+b", buffering=0) as file:
        same = file.read() == model
        for _ in range(3):
            at, content = chance.randrange(900_000), chance.randbytes(chance.randrange(300_000))
            model.extend(bytes(max(0, at - len(model))))
            if chance.random() < 0.3:
                del model[file.truncate(at):]
            else:
                os.pwrite(file.fileno(), content, at)
                model[at : at + len(content)] = content
        return same and os.pread(file.fileno(), 2_000_000, 0) == model
"""


@pytest.fixture(scope="module")
def python(playwright, site):
    with hosted(site) as host, chromium(playwright) as browser:
        yield Worker(browser, host.url)


def test_cv2_gives_what_a_laptops_does(python):
    source = Path(cv2_calls.__file__).read_text()
    theirs = python.run(source, "{name: described(each) for name, each in results().items()}")
    for name, result in cv2_calls.results().items():
        for got, wanted in zip(theirs[name], cv2_calls.described(result), strict=True):
            assert (got["kind"], got["shape"]) == (wanted["kind"], wanted["shape"]), name
            slack = 1 if wanted["kind"] == "uint8" and max(wanted["values"]) > 1 else 1e-3
            assert np.allclose(got["values"], wanted["values"], atol=slack), name
    offered = "[n for n, f in vars(cv2).items() if 'opencv.' in str(getattr(f, '__module__', 0))]"
    assert set(python.run("", offered)) - set(theirs) <= set(python.run("", "dir(cv2.calls)"))


def test_cv2_has_every_constant_that_the_product_uses(python):
    names = sorted({use.name for use in cv2_uses() if use.is_constant})
    found = python.run("import cv2", f"[getattr(cv2, name) for name in {names}]")
    assert found == [getattr(cv2_calls.cv2, name) for name in names]


@pytest.mark.parametrize(
    ("kind", "size_wh", "orientation", "part"),
    [
        ("JPEG", (4032, 3024), 6, None),
        ("JPEG", (8064, 6048), 3, None),
        ("JPEG", (4032, 3024), 8, Rectangle(500, 1000, 1900, 2200)),
        ("PNG", (800, 600), 1, None),
    ],
)
def test_the_browser_turns_and_shrinks_a_photo_as_a_laptop_does(
    python, kind, size_wh, orientation, part
):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if kind == "JPEG":
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2024:05:06 19:30:00"
    Image.open(SAMPLE).resize(size_wh).save(file := io.BytesIO(), kind, exif=exif)
    wanted = images.decode(file, 1500, part)
    shape, pixels, *facts = python.run(DECODE, f"decode({part and tuple(part)})", file.getvalue())
    assert [tuple(shape), *facts] == [wanted.pixels.shape, list(wanted.size_wh), str(wanted.taken)]
    assert np.abs(pixels - wanted.pixels[::9, ::9].astype(int)).mean() < 1.5


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE.read_bytes()[:60_000], "truncated"),
        (b"a shopping list", "not an image"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "This browser cannot open"),
    ],
    ids=["cut short", "text", "HEIC"],
)
def test_a_file_that_cannot_be_decoded_is_refused_with_the_cause(python, content, cause):
    assert cause in python.run(DECODE, "decode()", content)


def test_stored_pictures_go_both_ways(python):
    pixels = cv2_calls.rgb
    code = f"{DECODE}\npixels = images.from_png(open('/tmp/upload', 'rb').read())"
    coded = "[images.to_png(pixels).hex(), images.to_jpeg(pixels, 95).hex()]"
    png, jpeg = map(bytes.fromhex, python.run(code, coded, images.to_png(pixels)))
    assert np.array_equal(images.from_png(png), pixels)
    assert np.abs(images.decode(io.BytesIO(jpeg), 1500).pixels - pixels.astype(int)).mean() < 4


def test_a_stored_file_is_as_it_was_written_across_many_saves(python):
    python.run(SCRIBBLE)
    assert all(python.run("", f"scribble({seed})") for seed in range(25))


def test_a_half_copied_jpeg_is_refused_though_the_browser_decodes_it(python):
    lenient = (
        "from topiary_phone.browser import lent\nfind, lent.photos.find = lent.photos.find, str"
    )
    try:
        assert "truncated" in python.run(
            f"{DECODE}\n{lenient}", "decode()", SAMPLE.read_bytes()[:60_000]
        )
    finally:
        python.run("lent.photos.find = find")


def test_a_canvas_that_is_scrambled_for_privacy_is_named(python):
    stand_in = (
        "from pyodide.code import run_js\n"
        "run_js('{ const kind = OffscreenCanvasRenderingContext2D.prototype;"
        "const read = kind.getImageData;"
        "kind.getImageData = () => ((kind.getImageData = read), new ImageData(4, 4)) }; 0')"
    )
    assert "scrambles" in python.run(f"{DECODE}\n{stand_in}", "decode()", SAMPLE.read_bytes())


def test_a_photo_is_decoded_small_unless_a_part_needs_its_detail(python):
    content = turned(Image.open(SAMPLE).resize((4032, 3024)), 6)
    held = (
        "import hashlib\nfrom topiary_phone.browser import lent\n"
        "photo = lent.photos.find(hashlib.sha256(open('/tmp/upload', 'rb').read()).hexdigest())"
    )
    code = f"{DECODE}\n{held}"
    assert python.run(code, "[photo.bitmap.width, decode()[0]]", content) == [2016, [1512, 2016, 3]]
    both = "[decode()[0], decode((0, 0, 900, 800))[0], photo.bitmap.width]"
    assert python.run(code, both, content) == [[1512, 2016, 3], [800, 900, 3], 4032]


def box(kind, *parts):
    return struct.pack(">I4s", 8 + sum(map(len, parts)), kind) + b"".join(parts)


def test_an_hdr_heic_is_dated_though_its_list_of_brands_is_long(python):
    exif = Image.Exif()
    exif[ExifTags.Base.DateTime] = "2024:10:06 19:30:00"
    tags = struct.pack(">I", len(b"Exif\0\0")) + exif.tobytes()

    def head(tags_at):
        brands = box(b"ftyp", b"heic", bytes(4), b"mif1MiHBMiHAheixMiHEMiPrmiafheictmap")
        item = box(b"infe", struct.pack(">B3xHH", 2, 1, 0), b"Exif\0")
        place = struct.pack(">B3xBBHHHHHII", 1, 0x44, 0, 1, 1, 0, 0, 1, tags_at, len(tags))
        items = box(b"iinf", struct.pack(">4xH", 1), item)
        return brands + box(b"meta", bytes(4), items, box(b"iloc", place))

    heic = head(len(head(0)) + 8) + box(b"mdat", tags)
    assert python.facts_of(heic)["taken"] == "2024:10:06 19:30:00"

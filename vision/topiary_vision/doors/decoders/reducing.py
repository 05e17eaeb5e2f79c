"""An opened image to upright pixels, reduced on the way so that a huge one is never copied."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile

from topiary_vision.arrays import Pixels
from topiary_vision.doors.decoders import colours, metadata
from topiary_vision.photo.decoded import Rectangle

_STRIP_ROWS = 128
"""Rows of the reduced picture made at a time."""
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# The orientations whose stored picture is on its side, runs right to left, and runs upwards.
_SIDEWAYS, _LEFTWARDS, _UPWARDS = (5, 6, 7, 8), (2, 3, 7, 8), (3, 4, 6, 7)


def upright_pixels(
    image: ImageFile, stored_wh: tuple[int, int], factor: int, part: Rectangle | None
) -> tuple[Pixels, tuple[int, int]]:
    """The pixels, each `factor` × `factor` block averaged, and the full upright size."""
    light = colours.high_dynamic_range(image)
    if image.format == "HEIF":  # its decoder turns it upright
        return _heic(image, factor, part, light), stored_wh
    _load(image)
    # Only now: a PNG's EXIF may follow its pixels, and decoding turns a TIFF upright.
    orientation = metadata.orientation(image)
    area = _as_stored(part, orientation, stored_wh) if part else Rectangle(0, 0, *stored_wh)
    small = _reduced(image, factor, area.scaled(*np.divide(image.size, stored_wh)))
    pixels = _array(small.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else small)
    size_wh = stored_wh[::-1] if orientation in _SIDEWAYS else stored_wh
    return colours.to_standard_range(pixels, light) if light else pixels, size_wh


def _load(image: ImageFile) -> None:
    if image.format == "TIFF":  # given its memory, it does not apply Pillow's cap
        tags = image.getexif()
        size = tags[ExifTags.Base.ImageWidth], tags[ExifTags.Base.ImageLength]
        image.im = Image.new(image.mode, size, None).im
    image.load()


def _as_stored(part: Rectangle, orientation: int, stored_wh: tuple[int, int]) -> Rectangle:
    (left, top, right, bottom), (width, height) = part, stored_wh
    if orientation in _SIDEWAYS:
        left, top, right, bottom = top, left, bottom, right
    if orientation in _LEFTWARDS:
        left, right = width - right, width - left
    if orientation in _UPWARDS:
        top, bottom = height - bottom, height - top
    return Rectangle(left, top, right, bottom)


def _reduced(image: Image.Image, factor: int, area: Rectangle) -> Image.Image:
    if image.mode == "RGB":
        whole = factor == 1 and area.size_wh == image.size
        return image if whole else image.reduce(factor, area)
    width, height = area.size_wh
    result = Image.new("RGB", (-(-width // factor), -(-height // factor)))
    step = _STRIP_ROWS * factor
    for top in range(area.top, area.bottom, step):
        strip = image.crop((area.left, top, area.right, min(top + step, area.bottom)))
        result.paste(colours.to_rgb(strip).reduce(factor), (0, (top - area.top) // factor))
    return result


def _array(image: Image.Image) -> Pixels:
    """By strips: on the way to an array, Pillow makes two more copies of whatever it is given."""
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, _STRIP_ROWS):
        bottom = min(top + _STRIP_ROWS, image.height)
        pixels[top:bottom] = np.asarray(image.crop((0, top, image.width, bottom)))
    return pixels


def _heic(
    image: ImageFile, factor: int, part: Rectangle | None, light: colours.Light | None
) -> Pixels:
    """Straight from the decoder's own buffer: with Pillow's copy, 200 megapixels exceed 2 GB."""
    from pillow_heif import open_heif

    assert image.fp
    image.fp.seek(0)
    whole = np.asarray(open_heif(image.fp, convert_hdr_to_8bit=light is None))
    if part:
        whole = whole[part.top : part.bottom, part.left : part.right]
    size = whole.shape[1] // factor, whole.shape[0] // factor
    small: NDArray[Any] = cv2.resize(whole, size, interpolation=cv2.INTER_AREA)
    if light:
        return colours.to_standard_range(small, light)
    return np.array(colours.to_rgb(Image.fromarray(small)))

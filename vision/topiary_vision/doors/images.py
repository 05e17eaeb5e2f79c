"""Decode and encode images, with Pillow. None of Pillow's global settings is touched."""

from __future__ import annotations

import io
from contextlib import nullcontext
from functools import partial
from typing import BinaryIO

import numpy as np
from PIL import Image

from topiary_vision.arrays import Pixels
from topiary_vision.doors.decoders import jpeg_ends, metadata, opening, reducing
from topiary_vision.doors.workers import Lock
from topiary_vision.photo import refusals
from topiary_vision.photo.decoded import Decoded, Rectangle

_HUGE_PIXELS = 30_000_000
"""Pictures that decode to more than this take turns, so that two never share the memory."""
_huge_turn = Lock()
_PNG_MODES = ("L", "LA", "I;16", "P", "RGB", "RGBA")


def decode(stream: BinaryIO, least_side_px: int, part: Rectangle | None = None) -> Decoded:
    """A photo, or a part of it, upright and in sRGB; raise `Unreadable` with the cause.

    It is made smaller only where that is cheap, and never below `least_side_px` on the long side.
    """
    decoded = partial(_decode, least_side_px=least_side_px, part=part)
    try:
        photo = decoded(stream)
    except opening.DamagedJpeg:
        return jpeg_ends.decode_unended(stream, decoded)
    if jpeg_ends.runs_out(stream, photo, decoded):
        raise refusals.damaged()
    return photo


def file_of(image: object) -> bytes:
    """A Pillow image as a file that has its pixels, its orientation and its date."""
    if not isinstance(image, Image.Image):
        raise refusals.not_a_photo(image)
    buffer = io.BytesIO()
    try:
        plain = image if image.mode in _PNG_MODES else image.convert("RGB")
        plain.save(buffer, "PNG", compress_level=0, exif=image.getexif())
    except (OSError, ValueError, SystemError):
        raise refusals.damaged() from None
    return buffer.getvalue()


def to_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    """Encode pixels alone, so that a stored copy has no location or other metadata."""
    return _encoded(pixels, "JPEG", quality=quality)


def to_png(pixels: Pixels) -> bytes:
    return _encoded(pixels, "PNG")


def from_png(png: bytes, longest_side_px: int = 4096) -> Pixels:
    """A small stored picture, exactly; raise `Unreadable` if it is damaged, larger or no PNG."""
    with opening.opened(io.BytesIO(png)) as image:
        if image.format != "PNG" or max(image.size) > longest_side_px:
            raise refusals.damaged()
        return np.array(image.convert("RGB"))


def _decode(stream: BinaryIO, least_side_px: int, part: Rectangle | None) -> Decoded:
    with opening.opened(stream) as image:
        refusals.check_size(*image.size, image.format or "")
        stored_wh = image.size
        long_side = part.long_side if part else max(stored_wh)
        if image.format == "JPEG":
            image.draft(None, (max(1, round(image.width * least_side_px / long_side)), 1))
        factor = max(1, round(long_side * image.width / stored_wh[0]) // least_side_px)
        # A progressive JPEG is held whole, however small it is decoded.
        width, height = stored_wh if image.info.get("progressive") else image.size
        with _huge_turn if width * height > _HUGE_PIXELS else nullcontext():
            pixels, size_wh = reducing.upright_pixels(image, stored_wh, factor, part)
        return Decoded(pixels, size_wh, metadata.taken(image))


def _encoded(pixels: Pixels, kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, kind, **options)
    return buffer.getvalue()

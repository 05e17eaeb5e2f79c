"""The limits on a photo's file, and each way of saying that it cannot be used."""

from __future__ import annotations

import os
from typing import BinaryIO

from topiary_scorer.words import one_of, say
from topiary_vision.photo import formats
from topiary_vision.unreadable import Unreadable

LARGEST_BYTES = 256_000_000
MOST_PIXELS = 210_000_000
MOST_PIXELS_BY_FORMAT = {"WEBP": 64_000_000, "AVIF": 64_000_000}
"""These decoders hold several copies of the whole picture."""
SHORTEST_SIDE_PX = 32
MOST_ELONGATION = 46
"""The long side over the short one."""


def check_file(stream: BinaryIO) -> None:
    """Refuse what can be refused without a decoder."""
    size = stream.seek(0, os.SEEK_END)
    if size == 0:
        raise Unreadable(say("The file is empty. Copy the photo again."))
    if formats.is_raw(stream):
        raise raw()
    stream.seek(0)
    if formats.is_jpeg_xl(stream.read(formats.SIGNATURE_BYTES)):
        raise Unreadable(say("This is a JPEG XL file, which cannot be read. Save it as a JPEG."))
    if size > LARGEST_BYTES:
        raise Unreadable(
            say(
                "The file is too large: {size} MB, and the limit is {limit} MB. Save it as a JPEG.",
                size=round(size / 1e6),
                limit=round(LARGEST_BYTES / 1e6),
            )
        )
    stream.seek(0)


def check_size(width: int, height: int, kind: str) -> None:
    if width * height > MOST_PIXELS_BY_FORMAT.get(kind, MOST_PIXELS):
        raise too_many_pixels(kind)
    if min(width, height) < max(SHORTEST_SIDE_PX, max(width, height) / MOST_ELONGATION):
        raise Unreadable(
            say(
                "The image is too small or narrow to read: {width}×{height} pixels. "
                "Use the original photo.",
                width=width,
                height=height,
            )
        )


def raw() -> Unreadable:
    return Unreadable(
        say("This is a camera's raw file, which cannot be read. Send the JPEG instead.")
    )


def no_image() -> Unreadable:
    usable = one_of(formats.FORMATS)
    return Unreadable(
        say("The file is not an image that can be read. Use {usable}.", usable=usable)
    )


def damaged() -> Unreadable:
    return Unreadable(say("The image is truncated or damaged. Copy the photo again."))


def too_many_pixels(kind: str) -> Unreadable:
    return Unreadable(
        say(
            "The image is too large: the limit for its format is {limit} megapixels. "
            "Save a smaller copy.",
            limit=round(MOST_PIXELS_BY_FORMAT.get(kind, MOST_PIXELS) / 1e6),
        )
    )


def too_large_for_memory() -> Unreadable:
    return Unreadable(say("The photo is too large for memory. Save a smaller copy."))


def not_a_photo(given: object) -> Unreadable:
    return Unreadable(
        say(
            "A photo is a path, a file's bytes or a Pillow image, not {kind}.",
            kind=type(given).__name__,
        )
    )

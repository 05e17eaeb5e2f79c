"""Uploaded photos come from the browser's own decoders, and stored pictures from small codecs."""

from __future__ import annotations

import hashlib
import struct
from typing import Any, BinaryIO

import numpy as np

from topiary_phone.browser import ffi, lent, span, to_array, to_js
from topiary_scorer.words import say
from topiary_vision.arrays import Pixels
from topiary_vision.photo import dates, refusals
from topiary_vision.photo.decoded import Decoded, Rectangle
from topiary_vision.photo.formats import SIGNATURE_BYTES, format_of
from topiary_vision.unreadable import Unreadable

_NOT_IN_EVERY_BROWSER = ("HEIF", "TIFF")
_PNG_SIZE = struct.Struct(">16xII")
_SCRAMBLED = say(
    "This browser scrambles pictures, to protect your privacy. Allow this site to use canvas "
    "image data, or turn off fingerprinting protection for it."
)


class _TooCoarse(BaseException):
    """It passes every handler. The worker then decodes the photo whole, and asks again."""


def decode(stream: BinaryIO, least_side_px: int, part: Rectangle | None = None) -> Decoded:
    content = stream.read()
    kind = format_of(content[:SIGNATURE_BYTES])
    if kind is None:
        raise refusals.no_image()
    # Firefox decodes what there is of a JPEG that is cut short, and says nothing.
    cut_short = kind == "JPEG" and _lacks_its_end(content)
    if not cut_short and (photo := lent.photos.find(hashlib.sha256(content).hexdigest())):
        if lent.photos.scrambles():
            raise Unreadable(_SCRAMBLED)
        refusals.check_size(photo.width, photo.height, kind)
        return _uploaded(photo, least_side_px, part)
    if kind in _NOT_IN_EVERY_BROWSER:
        raise Unreadable(
            say("This browser cannot open that kind of photo. Take it here, or save it as a JPEG.")
        )
    pixels = _decoded(lent.codecs.fromJpeg, content)
    height, width = pixels.shape[:2]
    if part:
        pixels = pixels[part.top : part.bottom, part.left : part.right]
    return Decoded(pixels, (width, height), None)


def file_of(image: object) -> bytes:
    """There is no Pillow here, so nothing can be one of its images."""
    raise refusals.not_a_photo(image)


def to_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    return _encoded(lent.codecs.toJpeg, pixels, quality)


def to_png(pixels: Pixels) -> bytes:
    opaque = np.pad(pixels, ((0, 0), (0, 0), (0, 1)), constant_values=255)
    return _encoded(lent.codecs.toPng, opaque)


def from_png(png: bytes, longest_side_px: int = 4096) -> Pixels:
    if len(png) < _PNG_SIZE.size or max(_PNG_SIZE.unpack_from(png)) > longest_side_px:
        raise refusals.damaged()
    return _decoded(lent.codecs.fromPng, png)


def _lacks_its_end(jpeg: bytes) -> bool:
    """The headers are passed over, since a thumbnail among them has an end of its own."""
    at = 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in (b"\xda", b"\xff"):
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return jpeg.find(b"\xff\xd9", at) < 0


def _uploaded(photo: Any, least_side_px: int, part: Rectangle | None) -> Decoded:
    part = part or Rectangle(0, 0, photo.width, photo.height)
    # A power of two, as a JPEG decoder reduces by, so that the pixels match a laptop's.
    factor = 2 ** max(0, (part.long_side // least_side_px).bit_length() - 1)
    if factor < photo.halved and photo.coarse:
        photo.wanted = True
        raise _TooCoarse
    factor = max(factor, photo.halved)
    height, width = (part.bottom - part.top) // factor, (part.right - part.left) // factor
    pixels = np.empty((height, width, 3), np.uint8)
    lent.photos.reduce(_picture(pixels), photo, part.left, part.top, factor)
    return Decoded(pixels, (photo.width, photo.height), dates.from_exif(photo.taken))


def _encoded(codec: Any, pixels: Pixels, *options: int) -> bytes:
    pixels = np.ascontiguousarray(pixels)
    return bytes(codec(_picture(pixels), *options).to_bytes())


def _decoded(codec: Any, content: bytes) -> Pixels:
    try:
        return _pixels(codec(to_js(content)))
    except ffi.JsException as error:
        raise refusals.damaged() from error


def _pixels(picture: Any) -> Pixels:
    """RGB, from a picture of one, three or four channels."""
    channels = picture.bytes.length // (picture.width * picture.height)
    pixels = to_array(picture.bytes, (picture.height, picture.width, channels), np.uint8)
    return np.ascontiguousarray(pixels[..., :3]) if channels > 1 else pixels.repeat(3, axis=2)


def _picture(pixels: Pixels) -> Any:
    return to_js({**span(pixels), "width": pixels.shape[1], "height": pixels.shape[0]})

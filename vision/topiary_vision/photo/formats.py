"""How to tell a photo without decoding it, and so without loading a decoder."""

from __future__ import annotations

import re
import struct
from contextlib import suppress
from typing import BinaryIO

FORMATS = ("JPEG", "HEIC", "AVIF", "WebP", "TIFF", "PNG")
SUFFIXES = (
    ".jpg", ".jpeg", ".jpe", ".jfif", ".heic", ".heif", ".hif", ".avif", ".webp",
    ".tif", ".tiff", ".png", ".bmp", ".gif",
)  # fmt: skip
RAW_SUFFIXES = (
    ".dng", ".3fr", ".arw", ".cr2", ".cr3", ".crw", ".erf", ".iiq", ".mrw", ".nef", ".nrw",
    ".orf", ".pef", ".raf", ".raw", ".rw2", ".rwl", ".sr2", ".srf", ".srw", ".x3f",
)  # fmt: skip
JPEG_XL_SUFFIX = ".jxl"
SIGNATURE_BYTES = 40

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....)*avif)",
    "HEIF": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}
_JPEG_XL = (b"\xff\x0a", b"\0\0\0\x0cJXL ")
# Canon's three, Olympus's, Panasonic's, Fujifilm's, Sigma's and Minolta's.
_RAW = rb"II\*\0....CR|....ftypcrx |II....HEAPCCDR|IIR[OS]|MMOR|IIU\0|FUJIFILM|FOVb|\0MRM"
_PHOTOMETRIC, _SUB_IMAGES, _DNG_VERSION = 262, 330, 50706
_SENSOR_DATA = (32803, 34892)
"""The TIFF photometric interpretations of a colour filter array, and of linear raw."""
_MOST_DIRECTORIES = 8


def format_of(head: bytes) -> str | None:
    """Pillow's name for the format of a file that begins so, if it is one that can be read."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, head, re.S)), None)


def has_photo_signature(head: bytes) -> bool:
    """Whether a file that begins so is a photo, even one that cannot be read."""
    return bool(format_of(head) or is_jpeg_xl(head) or re.match(_RAW, head, re.S))


def is_jpeg_xl(head: bytes) -> bool:
    return head.startswith(_JPEG_XL)


def is_raw(stream: BinaryIO) -> bool:
    """Most raw files are TIFFs whose first picture is a thumbnail, which must not be scored."""
    stream.seek(0)
    head = stream.read(SIGNATURE_BYTES)
    if re.match(_RAW, head, re.S):
        return True
    if head.startswith((b"II*\0", b"MM\0*")):
        with suppress(struct.error):
            return _holds_sensor_data(stream, "<" if head.startswith(b"II") else ">")
    return False


def _holds_sensor_data(tiff: BinaryIO, byte_order: str) -> bool:
    def read(layout: str, at: int) -> tuple[int, ...]:
        tiff.seek(at)
        return struct.unpack(byte_order + layout, tiff.read(struct.calcsize(byte_order + layout)))

    waiting = [*read("I", 4)]
    for _ in range(_MOST_DIRECTORIES):
        if not waiting:
            break
        first = waiting.pop() + 2
        entries = range(first, first + 12 * read("H", first - 2)[0], 12)
        for at in entries:
            tag, _, count, value = read("HHII", at)
            if tag == _DNG_VERSION or (
                tag == _PHOTOMETRIC and read("H", at + 8)[0] in _SENSOR_DATA
            ):
                return True
            if tag == _SUB_IMAGES and count <= _MOST_DIRECTORIES:
                waiting += read(f"{count}I", value) if count > 1 else [value]
        waiting += filter(None, read("I", entries.stop))
    return False

"""Tell a JPEG that only lacks its end marker, as some panoramas do, from one that is cut short."""

from __future__ import annotations

import io
import re
from collections.abc import Callable
from typing import BinaryIO

import numpy as np

from topiary_vision.photo import refusals
from topiary_vision.photo.decoded import Decoded

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _PROGRESSIVE_FRAME = 0xDA, 0xC2
_FRAMES = (0xC0, 0xC1, _PROGRESSIVE_FRAME)
_COEFFICIENTS = 64
"""Of each channel. A progressive JPEG sends them over several scans, the last bits last."""
_AFTER_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]|\Z")
"""Within a scan, 0xFF is followed only by stuffing or a restart marker."""
_FILLERS = (bytes(4096), bytes(range(255)) * 16)
_UNPAINTED = 128
"""The grey that the decoder leaves where it had no data."""


def decode_unended(stream: BinaryIO, decode: Callable[[BinaryIO], Decoded]) -> Decoded:
    """The picture is whole if what is put between its data and an end marker never shows."""
    one, other = map(decode, _filled(stream))
    edges = one.pixels[0], one.pixels[-1], one.pixels[:, 0], one.pixels[:, -1]
    if np.array_equal(one.pixels, other.pixels) and all((e != _UNPAINTED).any() for e in edges):
        return one
    raise refusals.damaged()


def runs_out(stream: BinaryIO, photo: Decoded, decode: Callable[[BinaryIO], Decoded]) -> bool:
    """Whether a JPEG has lost bytes on the way, so that its data ends before its last corner."""
    stream.seek(0)
    corners = photo.pixels[[0, 0, -1, -1], [0, -1, 0, -1]]
    if stream.read(len(_START)) != _START or not (corners == _UNPAINTED).all(1).any():
        return False
    one, other = map(decode, _filled(stream))
    return not np.array_equal(one.pixels, other.pixels)


def _filled(stream: BinaryIO) -> list[BinaryIO]:
    stream.seek(0)
    content = stream.read()
    picture = content[: _picture_length(content)]
    return [io.BytesIO(picture + filler + _END) for filler in _FILLERS]


def _picture_length(content: bytes) -> int:
    """Up to the end of the scan that completes the picture: a maker's own data may follow it."""
    at, unsent, progressive = 2, 0, False
    while at + 4 <= len(content) and content[at] == 0xFF:
        marker, end = content[at + 1], at + 2 + int.from_bytes(content[at + 2 : at + 4])
        header, at = content[at + 4 : end], end
        if end >= len(content) or (marker in (*_FRAMES, _SCAN) and len(header) < 6):
            break
        if marker in _FRAMES:
            unsent, progressive = _COEFFICIENTS * header[5], marker == _PROGRESSIVE_FRAME
        elif marker == _SCAN:
            at = next(_AFTER_SCAN.finditer(content, at)).start()
            channels, (first, last, bits_left) = header[0], header[-3:]
            if bits_left & 0x0F == 0:
                unsent -= channels * ((last if progressive else _COEFFICIENTS - 1) - first + 1)
            if unsent <= 0:
                return at
    raise refusals.damaged()

"""Tell a JPEG that only lacks its end marker, as some panoramas do, from one that is cut short."""

from __future__ import annotations

import io
import re
from collections.abc import Callable
from typing import BinaryIO

import numpy as np

from topiary_vision.photo import refusals
from topiary_vision.photo.decoded import Decoded

_END = b"\xff\xd9"
_SCAN, _PROGRESSIVE_FRAME = 0xDA, 0xC2
_BETWEEN_SCANS = (_SCAN, 0xC4, 0xDB, 0xDD)
_AFTER_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]|\Z")
"""Within a scan, 0xFF is followed only by stuffing or a restart marker."""
_FILLERS = (bytes(4096), bytes(range(255)) * 16)
_UNPAINTED = 128
"""The grey that the decoder leaves where it had no data."""


def decode_unended(stream: BinaryIO, decode: Callable[[BinaryIO], Decoded]) -> Decoded:
    """The picture is whole if what is put between its data and an end marker never shows."""
    stream.seek(0)
    content = stream.read()
    picture = content[: _picture_length(content)]
    one, other = (decode(io.BytesIO(picture + filler + _END)) for filler in _FILLERS)
    edges = one.pixels[0], one.pixels[-1], one.pixels[:, 0], one.pixels[:, -1]
    if np.array_equal(one.pixels, other.pixels) and all((e != _UNPAINTED).any() for e in edges):
        return one
    raise refusals.damaged()


def _picture_length(content: bytes) -> int:
    """Up to the end of the last scan: a maker's own data may follow it."""
    at, progressive = 2, False
    while at + 4 <= len(content) and content[at] == 0xFF:
        marker = content[at + 1]
        progressive |= marker == _PROGRESSIVE_FRAME
        at += 2 + int.from_bytes(content[at + 2 : at + 4])
        if marker == _SCAN and (end := _AFTER_SCAN.search(content, at)):
            at = end.start()
            if not (progressive and end[0] and end[0][1] in _BETWEEN_SCANS):
                return at
    raise refusals.damaged()

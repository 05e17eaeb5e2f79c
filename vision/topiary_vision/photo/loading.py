"""The one loader: any photo, as people have them, to upright RGB pixels of a handy size."""

from __future__ import annotations

import io
import os
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

from topiary_scorer.words import cause_of, say
from topiary_vision.arrays import Points
from topiary_vision.doors import images
from topiary_vision.maths.pictures import shrink
from topiary_vision.photo import dates, refusals
from topiary_vision.photo.decoded import Decoded, Rectangle
from topiary_vision.photo.formats import RAW_SUFFIXES, SIGNATURE_BYTES, format_of
from topiary_vision.photo.upright import Photo, Region
from topiary_vision.unreadable import Unreadable

Source = str | os.PathLike[str] | bytes

WORKING_SIDE_PX = (1500, 2100)
"""A larger photo is brought down until its long side is in this range."""


def load_photo(source: Source) -> Photo:
    """Decode a file or its bytes, whatever it is called; raise `Unreadable` with the cause."""
    decoded = _decoded(source)
    pixels = shrink(decoded.pixels, WORKING_SIDE_PX[1])
    scale = max(decoded.size_wh) / max(pixels.shape[:2])
    closer = partial(_region, source, decoded.size_wh) if scale > 1 else None
    name = "" if isinstance(source, bytes) else Path(source).name
    return Photo(pixels, scale, decoded.taken or dates.from_name(name), closer)


def _region(source: Source, size_wh: tuple[int, int], points_xy: Points) -> Region:
    least = refusals.SHORTEST_SIDE_PX
    first_xy = np.floor(points_xy.min(axis=0)).clip(0, np.subtract(size_wh, least))
    last_xy = np.ceil(points_xy.max(axis=0)).clip(first_xy + least, size_wh)
    part = Rectangle(*map(int, first_xy), *map(int, last_xy))
    decoded = _decoded(source, part)
    pixels = shrink(decoded.pixels, WORKING_SIDE_PX[1])
    photo = Photo(pixels, part.long_side / max(pixels.shape[:2]), decoded.taken)
    return Region(photo, first_xy.astype(np.float32))


def _decoded(source: Source, part: Rectangle | None = None) -> Decoded:
    with _stream(source) as stream:
        refusals.check_file(stream)
        # Some makers' raw files pass for a TIFF in all but name.
        named_raw = not isinstance(source, bytes) and Path(source).suffix.lower() in RAW_SUFFIXES
        if named_raw and format_of(stream.read(SIGNATURE_BYTES)) in ("TIFF", None):
            raise refusals.raw()
        stream.seek(0)
        return images.decode(stream, WORKING_SIDE_PX[0], part)


def _stream(source: Source) -> BinaryIO:
    if isinstance(source, bytes):
        return io.BytesIO(source)
    path = Path(source)
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(say("This is not a file. Name a photo."))
        return path.open("rb")
    except OSError as error:
        cause = cause_of(error)
        raise Unreadable(say("The file cannot be opened: {cause}.", cause=cause)) from None

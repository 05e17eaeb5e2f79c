"""What is wrong with a photo of pyramids as a photo, and what to change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_vision.grid.quality import edge_width
from topiary_vision.pyramids.frame import SHORT_STRIP_PX, STRIP_BASE_PX, Frame, Halvings
from topiary_vision.reading import Pixels

DARK = 60
"""The brightest parts of a dark photo are below this, of 255."""
SMALLEST_BASE_PX = 22
"""Of the largest piece in the photo."""
BLURRED_BASES = 0.06
"""The width of an edge from which the rims of a stack run together."""
SHORTEST_PIECE_BASES = 1.2
"""From a base to its tip, as a camera well above the table sees it."""

TOO_DARK = "The photo is dark. Add light and take it again."


def is_dark(pixels: Pixels) -> bool:
    return bool(np.percentile(pixels[::8, ::8].max(axis=2), 99) < DARK)


def photo_doubts(
    pixels: Pixels, frames: Sequence[Frame], top_rims: Sequence[float]
) -> tuple[PyramidDoubt, ...]:
    """`top_rims` are the heights of each group's highest known rim, in its bases."""
    return tuple(PyramidDoubt("photo", text) for text in _complaints(pixels, frames, top_rims))


def _complaints(
    pixels: Pixels, frames: Sequence[Frame], top_rims: Sequence[float]
) -> Iterator[str]:
    if is_dark(pixels):
        yield TOO_DARK
    elif max(frame.base_px for frame in frames) < SMALLEST_BASE_PX:
        yield "The pyramids are very small in this photo. Move closer, or use the original file."
    elif _edge_bases(pixels, frames) > BLURRED_BASES:
        yield "The photo is blurred. Hold still, tap a pyramid to focus, and take it again."
    ends = [
        frame.point(across, along)
        for frame, top in zip(frames, top_rims, strict=True)
        for across, along in ((-0.3, 0), (0.3, 0), (0, max(top + 0.7, SHORTEST_PIECE_BASES)))
    ]
    if np.any((np.array(ends) < 0) | (np.array(ends) > pixels.shape[1::-1])):
        yield "The photo cuts off some pyramids. Move back until the table shows all round them."


def _edge_bases(pixels: Pixels, frames: Sequence[Frame]) -> float:
    picture = Halvings(pixels)
    strips = (picture.strip(frame, SHORT_STRIP_PX) for frame in frames)
    widths = [edge_width(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)) for strip in strips]
    return float(np.median(widths)) / STRIP_BASE_PX

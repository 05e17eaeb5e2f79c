"""What is wrong with a photo of pyramids as a photo, and what to change."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

import cv2
import numpy as np

from topiary_scorer.places import PHOTO
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.words import Message, say
from topiary_vision.arrays import Pixels
from topiary_vision.grid.quality import edge_width
from topiary_vision.pyramids.frame import SHORT_STRIP_PX, STRIP_BASE_PX, Frame, Halvings

DARK = 60
"""The brightest parts of a dark photo are below this, of 255."""
SMALLEST_BASE_PX = 22
"""Of the largest piece in the photo."""
BLURRED_BASES = 0.06
"""The width of an edge from which the rims of a stack run together."""
TIP_SLACK_BASES = 0.7
"""So much of a tip may be out of the picture: a top piece can be much smaller than the base."""
HIGHEST_ELEVATION = math.radians(60)
"""From higher up, the pieces of a stack hide each other's rims."""

TOO_DARK = say("The photo is dark. Add light and take it again.")
CUT_OFF = say("The photo cuts off some pyramids. Move back until the table shows all round them.")


def is_dark(pixels: Pixels) -> bool:
    return bool(np.percentile(pixels[::8, ::8].max(axis=2), 99) < DARK)


def photo_doubts(
    pixels: Pixels, tips: Mapping[Frame, float], elevation: float
) -> tuple[PyramidDoubt, ...]:
    """`tips` has the height of each group's tip, in its bases."""
    return tuple(PyramidDoubt(PHOTO, said) for said in _complaints(pixels, tips, elevation))


def is_inside(pixels: Pixels, points_xy: Sequence[tuple[float, float]]) -> bool:
    return bool(np.all((np.array(points_xy) >= 0) & (np.array(points_xy) <= pixels.shape[1::-1])))


def _complaints(pixels: Pixels, tips: Mapping[Frame, float], elevation: float) -> Iterator[Message]:
    if is_dark(pixels):
        yield TOO_DARK
    elif max(frame.base_px for frame in tips) < SMALLEST_BASE_PX:
        yield say(
            "The pyramids are very small in this photo. Move closer, or use the original file."
        )
    elif _edge_bases(pixels, list(tips)) > BLURRED_BASES:
        yield say("The photo is blurred. Hold still, tap a pyramid to focus, and take it again.")
    if elevation > HIGHEST_ELEVATION:
        yield say(
            "From so high up, one piece can hide another. Check the reading, or step back and "
            "hold the camera lower, about as far above the table as half its distance."
        )
    ends = [
        frame.point(across, along)
        for frame, tip in tips.items()
        for across, along in ((-0.3, 0), (0.3, 0), (0, tip - TIP_SLACK_BASES))
    ]
    if not is_inside(pixels, ends):
        yield CUT_OFF


def _edge_bases(pixels: Pixels, frames: Sequence[Frame]) -> float:
    picture = Halvings(pixels)
    strips = (picture.strip(frame, SHORT_STRIP_PX) for frame in frames)
    widths = [edge_width(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)) for strip in strips]
    return float(np.median(widths)) / STRIP_BASE_PX

"""Where a group of pyramids is in a picture, and the strip of it that the reader looks at."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Pixels
from topiary_vision.maths.pictures import shrink

STRIP_WIDTH_PX = 56
STRIP_BASE_PX = 30.0
"""How long a side of the widest piece's base is in a strip."""
STRIP_FOOT_PX = 20
"""From the bottom of a strip up to the group's foot."""
SHORT_STRIP_PX = 104
"""High enough for any stack of a trio."""
ANCHOR_BASES = 0.5
"""How far along its axis a group is marked; two lying pieces may have their feet together."""
SAME_GROUP_BASES = 0.42
PIECE_BASES = 1.75
"""The height of a piece."""
CUT_OUT_PX = 360


@dataclass(frozen=True, slots=True)
class Frame:
    """A group's axis and size. The foot is the middle of the lowest piece's base."""

    x: float
    y: float
    lean: float
    """Radians from straight up, clockwise, of the line from the foot to the tip."""
    base_px: float
    """A side of the widest piece's base, were it square on to the camera at the foot."""

    def point(self, across: float, along: float) -> tuple[float, float]:
        """The place that is so many bases to the right of the axis, and so many up it."""
        sin, cos = math.sin(self.lean) * self.base_px, math.cos(self.lean) * self.base_px
        return self.x + across * cos + along * sin, self.y + across * sin - along * cos

    @property
    def anchor_xy(self) -> tuple[float, float]:
        return self.point(0, ANCHOR_BASES)

    def moved(self, across: float, along: float, turn: float, log_growth: float) -> Frame:
        x, y = self.point(across, along)
        return Frame(x, y, self.lean + turn, self.base_px * math.exp(log_growth))

    def move_to(self, other: Frame) -> tuple[float, float, float, float]:
        """The arguments of `moved` that give `other`."""
        sin, cos = math.sin(self.lean) / self.base_px, math.cos(self.lean) / self.base_px
        right, down = other.x - self.x, other.y - self.y
        turn = math.remainder(other.lean - self.lean, math.tau)
        growth = math.log(other.base_px / self.base_px)
        return right * cos + down * sin, right * sin - down * cos, turn, growth

    def is_near(self, other: Frame) -> bool:
        """Whether the two are rough frames of one group."""
        reach = SAME_GROUP_BASES * max(self.base_px, other.base_px)
        return math.dist(self.anchor_xy, other.anchor_xy) < reach

    def covers(self, other: Frame, tip: float) -> bool:
        """Whether `other` is marked on this group, whose tip is so many bases up."""
        across, along, _, _ = self.move_to(other.moved(0, ANCHOR_BASES, 0, 0))
        return along > -0.4 and abs(across) < min(0.55, 0.7 * (tip - along) / PIECE_BASES)

    def scaled(self, factor: float) -> Frame:
        """The same group in the picture resized by `factor`."""
        x, y = (self.x + 0.5) * factor - 0.5, (self.y + 0.5) * factor - 0.5
        return Frame(x, y, self.lean, self.base_px * factor)


def cut_out(pixels: Pixels, frames: Sequence[Frame], height_bases: float) -> Pixels:
    """A small picture of some groups, for a person to check a reading against."""
    ends = (-0.8, height_bases)
    points = np.array([f.point(side, end) for f in frames for side in (-1, 1) for end in ends])
    last = np.array(pixels.shape[1::-1]) - 1
    left, top = np.clip(points.min(axis=0), 0, last).astype(int)
    right, bottom = np.clip(points.max(axis=0), 0, last).astype(int)
    return shrink(pixels[top : bottom + 1, left : right + 1].copy(), CUT_OUT_PX)


class Halvings:
    """A picture at every power-of-two reduction, so that shrunken cuts of it don't alias."""

    def __init__(self, pixels: Pixels) -> None:
        self._levels: list[NDArray[np.uint8]] = [pixels]

    def cut(self, to_picture: NDArray[np.float64], size_wh: tuple[int, int]) -> Pixels:
        """Sample the picture through a (2, 3) map from the cut's pixels to its own."""
        step = math.hypot(to_picture[0, 0], to_picture[1, 0])
        level = max(0, math.floor(math.log2(step) + 0.4))
        while len(self._levels) <= level:
            self._levels.append(np.asarray(cv2.pyrDown(self._levels[-1]), np.uint8))
        cut = cv2.warpAffine(
            self._levels[level],
            to_picture / 2**level,
            size_wh,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return np.asarray(cut, np.uint8)

    def strip(self, frame: Frame, height_px: int) -> Pixels:
        """The group turned tip up, at a standard size, with its foot near the bottom."""
        step = frame.base_px / STRIP_BASE_PX
        sin, cos = math.sin(frame.lean) * step, math.cos(frame.lean) * step
        left, top = -(STRIP_WIDTH_PX - 1) / 2, height_px - STRIP_FOOT_PX - 0.5
        x, y = frame.point(left / STRIP_BASE_PX, top / STRIP_BASE_PX)
        return self.cut(np.array([[cos, -sin, x], [sin, cos, y]]), (STRIP_WIDTH_PX, height_px))

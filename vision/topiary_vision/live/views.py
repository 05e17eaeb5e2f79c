"""The table seen from straight above, where two pictures compare though the camera was nudged."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from topiary_scorer.garden import CELLS, SIZE
from topiary_vision.arrays import Pixels, Points
from topiary_vision.live.motion import Mask, changed_pixels
from topiary_vision.maths.geometry import project
from topiary_vision.maths.pictures import shrink
from topiary_vision.maths.plan import square_xy
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading

_MARGIN_TILES = 2
_TILE_PX = 24
_PLAN_PX = (SIZE + 2 * _MARGIN_TILES) * _TILE_PX
_CHANGED_SHARE = 0.06
"""The share of a place's pixels that must differ for the place to have changed."""
_CELL_REACH_TILES, _FOOT_REACH_TILES = 0.3, 0.2
_ARM_AREA_TILES = 1.0
_ARM_REACH_TILES = 0.6
"""Something large that comes in from outside to this near the garden may hide a visitor."""

Window = tuple[slice, slice]
"""A place in a view."""


def steady_corners(reading: Reading) -> Points:
    """The garden's corners by all 25 tiles, so that one that is laid askew does not move them."""
    plan = np.array([(cell.column, cell.row) for cell in CELLS], np.float32)
    centres = np.array([reading.cells[cell].outline_xy.mean(0) for cell in CELLS], np.float32)
    return project(np.asarray(cv2.findHomography(plan, centres)[0], np.float64), square_xy())


def plan_view(frame: Photo, corners_xy: Points) -> Pixels:
    side = 2 * _PLAN_PX
    source = corners_xy.astype(np.float32) / np.float32(frame.scale)
    matrix = cv2.getPerspectiveTransform(source, 2 * _plan_px(square_xy()))
    # Repeating the frame's edge carries an arm that crosses it on to the plan's edge.
    view = cv2.warpPerspective(frame.pixels, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.blur(shrink(np.asarray(view, np.uint8), _PLAN_PX), (3, 3)), np.uint8)


def _plan_px(plan_xy: Points) -> Points:
    return np.asarray((plan_xy + 0.5 + _MARGIN_TILES) * _TILE_PX, np.float32)


def _window(middle_xy: ArrayLike, reach_tiles: float) -> Window:
    ends_xy = np.add(middle_xy, [[-reach_tiles], [reach_tiles]])
    (left, top), (right, bottom) = _plan_px(ends_xy).clip(0, _PLAN_PX - 1).astype(int)
    return slice(top, bottom + 1), slice(left, right + 1)


CELL_WINDOWS = {cell: _window((cell.column, cell.row), _CELL_REACH_TILES) for cell in CELLS}


def foot_window(foot_xy: Points) -> Window:
    return _window(foot_xy, _FOOT_REACH_TILES)


@dataclass(frozen=True, slots=True)
class Change:
    """Where one view differs from an earlier one."""

    mask: Mask

    @classmethod
    def between(cls, before: Pixels, after: Pixels) -> Change:
        return cls(changed_pixels(before, after) | changed_pixels(after, before))

    def __bool__(self) -> bool:
        return bool(self.mask.any())

    def touches(self, window: Window) -> bool:
        return bool(self.mask[window].mean() > _CHANGED_SHARE)

    def arms(self) -> Change:
        """The parts that are large, and reach from outside up to the garden."""
        solid = cv2.morphologyEx(self.mask, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        _, labels, stats, _ = cv2.connectedComponentsWithStats(solid)
        rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
        garden = _window([(SIZE - 1) / 2] * 2, SIZE / 2 + _ARM_REACH_TILES)
        reaching = np.intersect1d(rim, labels[garden])
        large = stats[reaching, cv2.CC_STAT_AREA] > _ARM_AREA_TILES * _TILE_PX**2
        return Change(np.isin(labels, reaching[large & (reaching > 0)]).astype(np.uint8))

"""The garden seen from straight above, in tiles, with A1's centre at (0, 0)."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import ArrayLike

from topiary_scorer.garden import CELLS, SIZE, SPOTS, Cell, Spot
from topiary_vision.arrays import Points

PLACES: tuple[Cell | Spot, ...] = (*CELLS, *SPOTS)
_THRESHOLDS_XY = np.array([spot.threshold_xy for spot in SPOTS], np.float32)
STANDING_XY = _THRESHOLDS_XY + (_THRESHOLDS_XY - _THRESHOLDS_XY.clip(0, SIZE - 1)) * 0.6
"""About where the figure on each of `SPOTS` has its foot."""


def square_xy(margin: float = 0.0) -> Points:
    """The garden's outer corners, clockwise from A1's, each `margin` tiles further out."""
    near, far = -0.5 - margin, SIZE - 0.5 + margin
    return np.array([[near, near], [far, near], [far, far], [near, far]], np.float32)


def to_photo(plan_xy: ArrayLike, corners_xy: Points) -> Points:
    """Where (N, 2) points of the plan lie in a photo that has the garden at `corners_xy`."""
    return _mapped(plan_xy, square_xy(), corners_xy)


def to_plan(photo_xy: ArrayLike, corners_xy: Points) -> Points:
    return _mapped(photo_xy, corners_xy, square_xy())


def _mapped(points_xy: ArrayLike, old_xy: Points, new_xy: Points) -> Points:
    matrix = cv2.getPerspectiveTransform(old_xy.astype(np.float32), new_xy.astype(np.float32))
    points = np.asarray(points_xy, np.float32).reshape(1, -1, 2)
    return np.asarray(cv2.perspectiveTransform(points, matrix)[0], np.float32)

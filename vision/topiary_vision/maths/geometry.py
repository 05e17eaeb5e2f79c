"""Plane geometry: homographies, quadrilaterals, and cutting pictures out by them."""

from __future__ import annotations

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Pixels, Points
from topiary_vision.maths.pictures import halved

Homography = NDArray[np.float64]
"""(3, 3)"""

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
"""Clockwise on screen, from the top left."""
_LONGEST_STEP_PX = 2.4
"""Between two samples of a photo, each of which blends two pixels. Halving sooner blurs."""
_SMALLEST_PX = 4
_TO_CENTRES, _FROM_CENTRES = (np.array([[1, 0, d], [0, 1, d], [0, 0, 1]]) for d in (-0.5, 0.5))
"""OpenCV has (0, 0) in the middle of the first pixel."""


def project(homography: Homography, points_xy: NDArray[Any]) -> Points:
    flat = np.asarray(points_xy, np.float64).reshape(-1, 1, 2)
    if not len(flat):
        return np.zeros(np.shape(points_xy), np.float32)
    moved = cv2.perspectiveTransform(flat, homography)
    return moved.reshape(np.shape(points_xy)).astype(np.float32)


def between(source_xy: NDArray[Any], target_xy: NDArray[Any]) -> Homography:
    """The homography that takes four points to four others."""
    source, target = (np.ascontiguousarray(xy, np.float32) for xy in (source_xy, target_xy))
    return np.asarray(cv2.getPerspectiveTransform(source, target), np.float64)


def inverse(homography: Homography) -> Homography:
    return np.asarray(np.linalg.inv(homography), np.float64)


def scaling(factor: float, shift_x: float = 0, shift_y: float = 0) -> Homography:
    return np.array([[factor, 0, shift_x], [0, factor, shift_y], [0, 0, 1]], np.float64)


def side_vectors(quads_xy: Points) -> Points:
    """(..., 4, 2), the first being from corner 0 to corner 1."""
    return quads_xy.take((1, 2, 3, 0), -2) - quads_xy


def side_lengths(quads_xy: Points) -> Points:
    """(..., 4), in the order of `side_vectors`."""
    sides = side_vectors(quads_xy)
    return np.asarray(np.hypot(sides[..., 0], sides[..., 1]))


def area(quad_xy: Points) -> float:
    """Positive where the corners run clockwise on screen."""
    return float(cv2.contourArea(np.ascontiguousarray(quad_xy, np.float32), oriented=True))


def rectify(pixels: Pixels, to_photo: Homography, size_wh: tuple[int, int]) -> Pixels:
    """The picture whose points `to_photo` maps into the photo, without aliasing.

    Both pictures have (0, 0) at the outer corner of their first pixel.
    """
    step = _step_at(to_photo, size_wh[0] / 2, size_wh[1] / 2)
    while step > _LONGEST_STEP_PX and min(pixels.shape[:2]) > _SMALLEST_PX:
        pixels, to_photo, step = halved(pixels), scaling(0.5) @ to_photo, step / 2
    picture = cv2.warpPerspective(
        pixels,
        _TO_CENTRES @ to_photo @ _FROM_CENTRES,
        size_wh,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_CONSTANT,
        borderValue=(110, 110, 110),
    )
    return np.asarray(picture, np.uint8)


def cut_square(pixels: Pixels, outline_xy: Points, side: int, margin: int = 0) -> Pixels:
    """A quadrilateral as a square picture `side` wide, `margin` of that being its surround."""
    square = UNIT_SQUARE * (side - 2 * margin) + margin
    return rectify(pixels, between(square, outline_xy), (side, side))


def _step_at(homography: Homography, x: float, y: float) -> float:
    """How long a unit step from a point becomes, as the mean of across and down."""
    (a, b, c), (d, e, f), (g, h, i) = homography.tolist()
    depth = g * x + h * y + i or math.inf
    u, v = (a * x + b * y + c) / depth, (d * x + e * y + f) / depth
    return (math.hypot(a - g * u, d - g * v) + math.hypot(b - h * u, e - h * v)) / 2 / abs(depth)

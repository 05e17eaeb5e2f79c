"""Plane geometry: homographies, quadrilaterals, and cutting pictures out by them."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Pixels, Points

Homography = NDArray[np.float64]
"""(3, 3)"""

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
"""Clockwise on screen, from the top left."""
_LONGEST_STEP_PX = 2.4
"""Between two samples of a photo, each of which blends two pixels. Halving sooner blurs."""
_SMALLEST_PART_PX = 4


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
    middle = project(to_photo, UNIT_SQUARE + np.divide(size_wh, 2))
    step = float(side_lengths(middle).mean())
    while step > _LONGEST_STEP_PX and min(pixels.shape[:2]) > _SMALLEST_PART_PX:
        pixels, to_half = _halved(pixels, project(to_photo, UNIT_SQUARE * size_wh))
        to_photo, step = to_half @ to_photo, step / 2
    picture = cv2.warpPerspective(
        pixels,
        scaling(1, -0.5, -0.5) @ to_photo @ scaling(1, 0.5, 0.5),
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


def _halved(pixels: Pixels, around_xy: Points) -> tuple[Pixels, Homography]:
    """The part of a picture round some points at half the size, and the way into it."""
    size = np.array(pixels.shape[1::-1])
    inside = np.nan_to_num(around_xy).clip(0, size).astype(int)
    left, top = low = np.clip(inside.min(0) - _SMALLEST_PART_PX, 0, size - _SMALLEST_PART_PX)
    width, height = (np.minimum(inside.max(0) + _SMALLEST_PART_PX, size) - low) // 2
    part = pixels[top : top + height * 2, left : left + width * 2]
    half = cv2.resize(part, (int(width), int(height)), interpolation=cv2.INTER_AREA)
    return np.asarray(half, np.uint8), scaling(0.5, -left / 2, -top / 2)

"""What is wrong with a photo as a photo, and what to change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from topiary_scorer.garden import SIZE
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import project, shrink, side_lengths
from topiary_vision.reading import Pixels

_DARK = 50
"""The brightest parts of a dark picture are below this, of 255."""
_BLURRED_TILES = 0.02
"""The width of an edge, in tiles, from which numerals start to be lost."""
_BLURRED_PHOTO = 0.004
"""The same in long sides of the photo, where no tile was found to measure by."""
_SMALLEST_TILE_PX = 42
_STANDING_ROOM = 0.72
"""Pitches from an edge tile's centre to where a visitor's foot is, at the least."""
_SIDES = "top", "right", "bottom", "left"

_TOO_DARK = "The photo is dark. Add light and take it again."
_TOO_BLURRED = "The photo is blurred. Hold still, tap the garden to focus, and take it again."


def complaints(pixels: Pixels, grid: Grid, pictures: Sequence[Pixels]) -> Iterator[str]:
    """About a photo with a garden in it. `pictures` are its face-up tiles."""
    greys = [cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in pictures]
    if greys and np.percentile(np.array(greys)[:, ::4, ::4], 95) < _DARK:
        yield _TOO_DARK
    elif np.median(side_lengths(grid.outlines_xy)) < _SMALLEST_TILE_PX:
        yield "The tiles are very small in this photo. Move closer, or use the original file."
    elif greys and np.median([edge_width(g) / len(g) for g in greys[:9]]) > _BLURRED_TILES:
        yield _TOO_BLURRED
    if sides := _cut_off(grid, pixels.shape[1], pixels.shape[0]):
        yield (
            f"The photo cuts off the {' and '.join(sides)} of the table, where visitors may "
            "stand. Move back until a tile's width of table shows all round the garden."
        )


def fault(pixels: Pixels) -> str | None:
    """What may be why nothing was found in a photo."""
    grey = cv2.cvtColor(shrink(pixels, min(1, 640 / max(pixels.shape))), cv2.COLOR_RGB2GRAY)
    if np.percentile(grey, 99) < _DARK:
        return _TOO_DARK
    if grey.std() > 8 and edge_width(grey) > _BLURRED_PHOTO * max(grey.shape):
        return _TOO_BLURRED
    return None


def edge_width(grey: cv2.typing.MatLike) -> float:
    """The sigma, in pixels, of the steepest edges: a sharp one loses more by a further blur."""
    fine, coarse = 1.0, 3.0
    slopes = []
    for sigma in (fine, coarse):
        smooth = cv2.GaussianBlur(np.asarray(grey, np.float32), (0, 0), sigma)
        slope = cv2.magnitude(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1))
        slopes.append(float(np.percentile(slope, 99.5)) + 1e-3)
    ratio = max((slopes[0] / slopes[1]) ** 2, 1.01)
    return float(np.sqrt(max((coarse**2 - ratio * fine**2) / (ratio - 1), 0)))


def _cut_off(grid: Grid, width: int, height: int) -> list[str]:
    near, far = -_STANDING_ROOM, SIZE - 1 + _STANDING_ROOM
    along = np.arange(SIZE)
    rows = [np.c_[along, [near] * SIZE], np.c_[[far] * SIZE, along]]
    rows += [np.c_[along, [far] * SIZE], np.c_[[near] * SIZE, along]]
    feet = project(grid.plan_to_photo, np.array(rows))
    outside = (feet < 0) | (feet > (width, height))
    return [side for side, cut in zip(_SIDES, outside, strict=True) if cut.any()]

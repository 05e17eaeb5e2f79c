"""What is wrong with a photo as a photo, and what to change."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from topiary_scorer.doubts import Doubt, Flaw
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Message, say
from topiary_vision.arrays import Pixels
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import side_lengths
from topiary_vision.maths.pictures import shrink

_DARK = 50
"""The brightest parts of a dark picture are below this, of 255."""
_BLURRED_TILES = 0.02
"""The width of an edge, in tiles, from which numerals start to be lost."""
_BLURRED_PHOTO = 0.004
"""The same in long sides of the photo, where no tile was found to measure by."""
_FEATURELESS = 8
"""A picture that varies by less, of 255, has no edges to judge by."""
_STEEPEST = 0.995
"""The share of a picture that is less steep than the edges which are measured."""
_SMALLEST_TILE_PX = 42
_JUDGED_TILES, _JUDGED_PHOTO_PX = 3, 640

MIRRORED = say("The picture is mirrored, so its tiles were turned back before they were read.")
MISPLACED = say(
    "The corners seem to be a row or a column off: they do not enclose five rows of five "
    "tiles. Put them on the outer corners of the garden's four corner tiles."
)
_TOO_SMALL = say("The tiles are very small in this picture. Move closer, or use a larger picture.")
_TOO_DARK = say("The picture is dark. Add light, and try again.")
_TOO_BLURRED = say("The picture is blurred. Hold still, tap the garden to focus, and try again.")


def complaint(grid: Grid, pictures: Sequence[Pixels]) -> Doubt | None:
    """About a photo with a garden in it. `pictures` are its face-up tiles."""
    greys = [cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in pictures]
    judged = greys[:: len(greys) // _JUDGED_TILES + 1]
    if greys and np.percentile(np.array(greys)[:, ::4, ::4], 95) < _DARK:
        return Doubt(PHOTO, _TOO_DARK, flaw=Flaw("dark"))
    if np.median(side_lengths(grid.outlines_xy)) < _SMALLEST_TILE_PX:
        return Doubt(PHOTO, _TOO_SMALL, flaw=Flaw("small"))
    if greys and np.median([edge_width(g) / len(g) for g in judged]) > _BLURRED_TILES:
        return Doubt(PHOTO, _TOO_BLURRED, flaw=Flaw("blurred"))
    return None


def fault(pixels: Pixels) -> Message | None:
    """What may be why nothing was found in a photo."""
    grey = cv2.cvtColor(shrink(pixels, _JUDGED_PHOTO_PX), cv2.COLOR_RGB2GRAY)
    if np.percentile(grey, 99) < _DARK:
        return _TOO_DARK
    if grey.std() > _FEATURELESS and edge_width(grey) > _BLURRED_PHOTO * max(grey.shape):
        return _TOO_BLURRED
    return None


def edge_width(grey: cv2.typing.MatLike) -> float:
    """The sigma, in pixels, of the steepest edges: a sharp one loses more by a further blur."""
    fine, coarse = 1.0, 3.0
    slopes = []
    for sigma in (fine, coarse):
        smooth = cv2.GaussianBlur(np.asarray(grey, np.float32), (0, 0), sigma)
        slope = cv2.magnitude(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1))
        slopes.append(float(np.sort(slope, None)[int(slope.size * _STEEPEST)]) + 1e-3)
    ratio = max((slopes[0] / slopes[1]) ** 2, 1.01)
    return float(np.sqrt(max((coarse**2 - ratio * fine**2) / (ratio - 1), 0)))

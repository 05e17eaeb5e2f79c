"""Find every tile in a picture, whatever is printed on it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.doors import networks
from topiary_vision.maths.geometry import (
    Homography,
    area,
    project,
    side_lengths,
    side_vectors,
)
from topiary_vision.maths.peaks import around, peaks
from topiary_vision.maths.pictures import as_batch, rescale
from topiary_vision.reading import Floats, Pixels, Points
from topiary_vision.tiles.inputs import FINDER_STRIDE, FINDER_UNIT_PX

SURE = 0.3
"""The heat at which a tile is believed with no grid to back it."""
_FAINTEST = 0.08
_BLOCK_PX = 32
"""The network takes pictures made of whole blocks."""
_MOST_TILES = 150
_BLANK, _BLANK_HEAT = 0.06, 0.45
"""A find whose inside varies by less than this share of its brightness may be a plain back, but
also a cloth's check, so its heat is capped."""


@dataclass(frozen=True, slots=True)
class Finds:
    outlines_xy: Points
    """(N, 4, 2), clockwise from any corner."""
    heats: Floats
    """(N,), from 0 to 1."""

    def moved(self, homography: Homography) -> Finds:
        return Finds(project(homography, self.outlines_xy), self.heats)

    def hotter_than(self, heat: float) -> Finds:
        return Finds(self.outlines_xy[self.heats > heat], self.heats[self.heats > heat])


def find_tiles(pixels: Pixels, long_side_px: int | None = None) -> Finds:
    """The tiles that are about 15 to 90 pixels wide once the picture has that long side."""
    factor = long_side_px / max(pixels.shape[:2]) if long_side_px else 1
    small = rescale(pixels, factor) if long_side_px else pixels
    below, right = (-side % _BLOCK_PX for side in small.shape[:2])
    padded = np.pad(small, ((0, below), (0, right), (0, 0)), constant_values=110)
    (heat,), (offsets,) = networks.run("tile_finder", as_batch([padded]))
    outlines: list[Points] = []
    centres: list[list[float]] = []
    heats, cells = [], np.indices(heat.shape)
    for row, column in peaks(heat, _FAINTEST)[:_MOST_TILES]:
        outline = _outline(heat, offsets, cells, row, column)
        centre, sides = outline.mean(0).tolist(), side_lengths(outline).tolist()
        apart = all(math.dist(centre, other) >= min(sides) / 2 for other in centres)
        if apart and area(outline) > max(max(sides) ** 2 / 5, 30) and cv2.isContourConvex(outline):
            centres.append(centre)
            outlines.append(outline)
            heats.append(min(heat[row, column], _BLANK_HEAT if _is_blank(padded, outline) else 1))
    found = np.array(outlines, np.float32).reshape(-1, 4, 2) / np.float32(factor)
    return Finds(found, np.array(heats, np.float32))


def starting_at(outlines_xy: Points, direction_xy: Points) -> Points:
    """(..., 4, 2) outlines, each rolled so that its first side runs most nearly one way."""
    sides = side_vectors(outlines_xy)
    first = (sides @ direction_xy / side_lengths(outlines_xy)).argmax(-1, keepdims=True)
    return np.take_along_axis(outlines_xy, (first + np.arange(4))[..., None] % 4, -2)


def _is_blank(pixels: Pixels, outline_xy: Points) -> bool:
    centre, reach = outline_xy.mean(0), side_lengths(outline_xy).min() * 0.27
    inside = cv2.getRectSubPix(pixels, (max(round(2 * reach), 2),) * 2, centre.tolist())
    means, deviations = cv2.meanStdDev(inside)
    return bool(deviations.max() < _BLANK * (means.mean() + 20))


def _outline(
    heat: Floats, offsets: Floats, cells: NDArray[np.int_], row: int, column: int
) -> Points:
    """The mean of what the cells round a peak say, of those that start from the same corner."""
    window = around(row, column)
    rows, columns = cells[:, *window].reshape(2, -1)
    places = (np.c_[columns, rows] + 0.5) * FINDER_STRIDE
    votes = offsets[:, rows, columns].T.reshape(-1, 4, 2) * FINDER_UNIT_PX + places[:, None]
    weights = heat[rows, columns] ** 2
    own = votes[weights.argmax()]
    weights *= np.abs(votes - own).max((1, 2)) <= side_lengths(own).mean() * 0.2
    return np.asarray(np.average(votes, 0, weights), np.float32)

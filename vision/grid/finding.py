"""Find every tile in a picture, whatever is printed on it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from vision import networks
from vision.geometry import Homography, area, project, shrink, side_lengths
from vision.inputs import FINDER_STRIDE, FINDER_UNIT_PX
from vision.reading import Floats, Pixels, Points

SURE = 0.3
"""The heat at which a tile is believed with no grid to back it."""
_FAINTEST = 0.08
_BLOCK_PX = 32
"""The network takes pictures made of whole blocks."""
_MOST_TILES = 150


@dataclass(frozen=True, slots=True)
class Finds:
    outlines_xy: Points
    """(N, 4, 2), clockwise from any corner."""
    heats: Floats
    """(N,), from 0 to 1, highest first."""

    def moved(self, homography: Homography) -> Finds:
        return Finds(project(homography, self.outlines_xy), self.heats)

    def hotter_than(self, heat: float) -> Finds:
        return Finds(self.outlines_xy[self.heats > heat], self.heats[self.heats > heat])


def find_tiles(pixels: Pixels, long_side_px: int | None = None) -> Finds:
    """The tiles that are about 15 to 90 pixels wide once the picture has that long side."""
    factor = long_side_px / max(pixels.shape[:2]) if long_side_px else 1
    small = shrink(pixels, factor) if long_side_px else pixels
    below, right = (-side % _BLOCK_PX for side in small.shape[:2])
    padded = np.pad(small, ((0, below), (0, right), (0, 0)), constant_values=110)
    (heat,), (offsets,) = networks.run("tile_finder", networks.as_batch([padded]))
    outlines: list[Points] = []
    heats = []
    for row, column in networks.peaks(heat, _FAINTEST)[:_MOST_TILES]:
        outline = _outline(heat, offsets, row, column)
        if _is_tile_shaped(outline) and not _overlaps(outline, outlines):
            outlines.append(outline)
            heats.append(heat[row, column])
    found = np.array(outlines, np.float32).reshape(-1, 4, 2) / np.float32(factor)
    return Finds(found, np.array(heats, np.float32))


def starting_at(outline_xy: Points, direction_xy: Points) -> Points:
    """An outline rolled so that its first side runs most nearly along a direction."""
    sides = np.roll(outline_xy, -1, axis=0) - outline_xy
    along = sides @ direction_xy / np.linalg.norm(sides, axis=1)
    return np.roll(outline_xy, -int(along.argmax()), axis=0)


def _outline(heat: Floats, offsets: Floats, row: int, column: int) -> Points:
    """The mean of what the cells round a peak say, of those that start from the same corner."""
    window = np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
    rows, columns = np.indices(heat.shape)[:, *window].reshape(2, -1)
    places = (np.c_[columns, rows] + 0.5) * FINDER_STRIDE
    votes = offsets[:, rows, columns].T.reshape(-1, 4, 2) * FINDER_UNIT_PX + places[:, None]
    weights = heat[rows, columns] ** 2
    own = votes[weights.argmax()]
    weights *= np.abs(votes - own).max((1, 2)) <= side_lengths(own).mean() * 0.2
    return np.asarray(np.average(votes, 0, weights), np.float32)


def _is_tile_shaped(outline_xy: Points) -> bool:
    longest = side_lengths(outline_xy).max()
    return bool(area(outline_xy) > max(longest**2 * 0.2, 30) and cv2.isContourConvex(outline_xy))


def _overlaps(outline_xy: Points, others_xy: list[Points]) -> bool:
    apart = np.linalg.norm(np.reshape(others_xy, (-1, 4, 2)).mean(1) - outline_xy.mean(0), axis=1)
    return bool((apart < side_lengths(outline_xy).min() * 0.5).any())

"""Find every tile in a picture, whatever is printed on it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.doors import networks
from topiary_vision.maths.geometry import (
    Homography,
    project,
    side_lengths,
    side_vectors,
)
from topiary_vision.maths.peaks import peaks
from topiary_vision.maths.pictures import as_batch, rescale
from topiary_vision.tiles.inputs import FINDER_STRIDE, FINDER_UNIT_PX

SURE = 0.3
"""The heat at which a tile is believed with no grid to back it."""
_FAINTEST = 0.08
_BLOCK_PX = 32
"""The network takes pictures made of whole blocks."""
_MOST_TILES = 150
_SAME_CORNER = 0.2
"""In tiles."""
_SLIVER, _SPECK_PX = 0.2, 30
"""The least area of a tile: as a share of its longest side squared, and in pixels."""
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
    rows, columns = np.reshape(peaks(heat, _FAINTEST)[:_MOST_TILES], (-1, 2)).astype(int).T
    outlines = _outlines(heat, offsets, rows, columns)
    kept = _apart(outlines, np.flatnonzero(_tile_shaped(outlines)).tolist())
    heats = heat[rows, columns][kept]
    hot = np.flatnonzero(heats > _BLANK_HEAT)
    heats[hot[_blank(padded, outlines[kept][hot])]] = _BLANK_HEAT
    return Finds(outlines[kept] / np.float32(factor), heats)


def starting_at(outlines_xy: Points, direction_xy: Points) -> Points:
    """(..., 4, 2) outlines, each rolled so that its first side runs most nearly one way."""
    sides = side_vectors(outlines_xy)
    first = (sides @ direction_xy / side_lengths(outlines_xy)).argmax(-1, keepdims=True)
    return np.take_along_axis(outlines_xy, (first + np.arange(4))[..., None] % 4, -2)


def _blank(pixels: Pixels, outlines_xy: Points) -> NDArray[np.bool_]:
    sides = (side_lengths(outlines_xy).min(1, initial=np.inf) * 0.54).round().clip(2).astype(int)
    each = zip(sides.tolist(), outlines_xy.mean(1).tolist(), strict=True)
    insides = (cv2.getRectSubPix(pixels, (side, side), centre) for side, centre in each)
    means, deviations = np.reshape([*map(cv2.meanStdDev, insides)], (-1, 2, 3)).swapaxes(0, 1)
    return np.asarray(deviations.max(1) < _BLANK * (means.mean(1) + 20))


def _outlines(
    heat: Floats, offsets: Floats, rows: NDArray[np.int_], columns: NDArray[np.int_]
) -> Points:
    """The mean of what the cells round each peak say, of those that start from the same corner."""
    down, across = np.indices((3, 3)).reshape(2, -1) - 1
    ys = np.clip(rows[:, None] + down, 0, heat.shape[0] - 1)
    xs = np.clip(columns[:, None] + across, 0, heat.shape[1] - 1)
    places = (np.stack([xs, ys], -1)[:, :, None] + 0.5) * FINDER_STRIDE
    votes = (
        np.moveaxis(offsets[:, ys, xs], 0, -1).reshape(*ys.shape, 4, 2) * FINDER_UNIT_PX + places
    )
    own = votes[:, len(down) // 2, None]
    agree = np.abs(votes - own).max((2, 3)) <= side_lengths(own).mean(2) * _SAME_CORNER
    weights = (heat[ys, xs] ** 2 * agree)[..., None, None]
    return np.asarray((votes * weights).sum(1) / weights.sum(1), np.float32)


def _tile_shaped(outlines_xy: Points) -> NDArray[np.bool_]:
    """Convex, clockwise, and no sliver or speck."""
    sides = side_vectors(outlines_xy)
    following = np.roll(sides, -1, 1)
    turns = sides[..., 0] * following[..., 1] - sides[..., 1] * following[..., 0]
    least = np.maximum(side_lengths(outlines_xy).max(1, initial=0) ** 2 * _SLIVER, _SPECK_PX)
    return np.asarray((turns > 0).all(1) & (turns.mean(1) > least))


def _apart(outlines_xy: Points, best_first: list[int]) -> list[int]:
    """Without those that lie over a better one."""
    centres, reaches = outlines_xy.mean(1), side_lengths(outlines_xy).min(1, initial=np.inf) / 2
    over = np.linalg.norm(centres[:, None] - centres, axis=2) < reaches[:, None]
    kept: list[int] = []
    for k in best_first:
        if not over[k, kept].any():
            kept.append(k)
    return kept

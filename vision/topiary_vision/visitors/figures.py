"""Find what may be a figure on each side of the garden."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from topiary_scorer.garden import SPOTS
from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.doors import networks
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import Homography, project
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.maths.peaks import around, peaks
from topiary_vision.maths.pictures import as_batch
from topiary_vision.visitors import strips
from topiary_vision.visitors.portraits import cut_portrait, facing_odds

_FAINTEST = 0.07
_MOST_ON_A_SIDE = 20
_SHOULDER, _ANOTHER_FOOT = 0.15, 2.2
"""The heat from which a cell that is no peak counts, if its foot is so many cells from the rest."""
_SAME_FIGURE = 0.2, 0.12
"""Feet within so many pitches are one figure's: as seen in two strips, and in one."""
_LEAN = 0.12
_STRAY = 0.2
"""How far a diagonal figure usually leans from its gap, and any figure strays, in pitches."""
_FACING_TRUST = 1.3
_WORTH_A_PORTRAIT, _SETTLED = 0.12, 0.9995
_SPOT_ANGLES = np.array([np.arctan2(*spot.facing.value) for spot in SPOTS], np.float32)


@dataclass(frozen=True, slots=True)
class Figure:
    foot_xy: Points
    """On the garden's plan."""
    heat: float
    spots: Floats
    """Probabilities, in the order of `SPOTS`."""
    colours: Floats
    """Probabilities, in the order of `COLOURS`."""
    paint: Floats
    """Its red, green and blue in good light, from 0 to 1."""


def find_figures(pixels: Pixels, grid: Grid) -> list[Figure]:
    """The plainest first."""
    maps = _maps(pixels, grid.plan_to_photo)
    seen = [(side, f) for side in range(4) for f in _on_side(side, *(part[side] for part in maps))]
    kept: list[tuple[int, Figure]] = []
    for side, figure in sorted(seen, key=lambda each: -each[1].heat):
        if all(math.dist(figure.foot_xy, f.foot_xy) > _SAME_FIGURE[own == side] for own, f in kept):
            kept.append((side, figure))
    return _looked_at_closely([figure for _, figure in kept], pixels, grid)


def foot_cells(heat: Floats, offset: Floats) -> list[tuple[int, int]]:
    """A cell for each figure. Two that touch make one peak, but its cells point to two feet."""
    cells, warm = peaks(heat, _FAINTEST)[:_MOST_ON_A_SIDE], np.argwhere(heat > _SHOULDER)
    feet = np.moveaxis(np.indices(heat.shape)[::-1] + offset, 0, -1)
    while len(warm) and len(cells) < _MOST_ON_A_SIDE:
        apart = np.linalg.norm(feet[*warm.T][:, None] - feet[*np.transpose(cells)], axis=2)
        if len(warm := warm[apart.min(1) > _ANOTHER_FOOT]):
            row, column = warm[heat[*warm.T].argmax()].tolist()
            cells.append((row, column))
    return cells


def _looked_at_closely(figures: list[Figure], pixels: Pixels, grid: Grid) -> list[Figure]:
    """The strips tell a spot mostly by where a figure stands. A portrait adds how it is turned."""
    tile = float(np.median(grid.tile_sides))
    open_ = [k for k, figure in enumerate(figures) if _is_open(figure)]
    portraits = [cut_portrait(pixels, grid.plan_to_photo, figures[k].foot_xy, tile) for k in open_]
    facings = np.zeros((len(figures), len(SPOTS)))
    facings[open_] = log_of(facing_odds(portraits, _SPOT_ANGLES)) * _FACING_TRUST
    return [
        replace(figure, spots=normalised(log_of(figure.spots) + facing))
        for figure, facing in zip(figures, facings, strict=True)
    ]


def _is_open(figure: Figure) -> bool:
    at_a_gap = SPOTS[int(figure.spots.argmax())].twin is not None
    return figure.heat > _WORTH_A_PORTRAIT and (at_a_gap or figure.spots.max() < _SETTLED)


def _maps(pixels: Pixels, plan_to_photo: Homography) -> list[Floats]:
    """The network's answers for the four strips."""
    to_photo = [strips.strip_to_photo(plan_to_photo, side) for side in range(4)]
    pictures = [strips.cut_strip(pixels, each) for each in to_photo]
    cameras = [strips.camera_over(each, (pixels.shape[1], pixels.shape[0])) for each in to_photo]
    guides = np.array([strips.guides(camera) for camera in cameras])
    return networks.run("visitor_finder", as_batch(pictures), guides)


def _on_side(
    side: int, heat: Floats, offset: Floats, slant: Floats, colour: Floats, paint: Floats
) -> Iterator[Figure]:
    for row, column in foot_cells(heat, offset):
        window = around(row, column)
        weights = heat[window] ** 2 / (heat[window] ** 2).sum()
        slants, colours, rgb = (
            (m[:, *window] * weights).sum((1, 2)) for m in (slant, colour, paint)
        )
        in_strip = (np.array([column, row]) + 0.5 + offset[:, row, column]) * strips.STRIP_STRIDE
        foot = project(strips.STRIP_TO_PLAN, in_strip)
        yield Figure(
            project(strips.SIDE_TO_PLAN[side], foot),
            float(heat[row, column]),
            _spot_odds(side, float(foot[0]), normalised(slants)),
            normalised(colours),
            rgb + 0.5,
        )


def _spot_odds(side: int, along: float, slants: Floats) -> Floats:
    """The slant is the network's word. The place tells which spot of that slant is meant."""
    spots, classes, usual = _usual_places(side)
    odds = np.full(len(SPOTS), -np.inf)
    odds[spots] = log_of(slants)[classes] - np.maximum(np.abs(along - usual) / _STRAY - 1.5, 0) ** 2
    return normalised(odds)


@cache
def _usual_places(side: int) -> tuple[list[int], list[int], Floats]:
    """For each spot of a side: its index, its slant's, and how far along its figure stands."""
    spots = strips.SIDE_SPOTS[side]
    usual = [at - slant * _LEAN * (1 if spot.twin else 2) for spot, (at, slant) in spots.items()]
    classes = [strips.SLANTS.index(slant) for _, slant in spots.values()]
    return [SPOTS.index(spot) for spot in spots], classes, np.array(usual, np.float32)

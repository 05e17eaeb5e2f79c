"""Hands that lie face up on the table, beside the garden."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from topiary_scorer.garden import HAND_SIZE, SIZE
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import (
    UNIT_SQUARE,
    inverse,
    project,
    side_lengths,
)
from topiary_vision.reading import Floats, Pixels, Points
from topiary_vision.tiles.faces import Face, read_more
from topiary_vision.tiles.layout import Layout

_MIDDLE = (SIZE - 1) / 2
_OUTSIDE = _MIDDLE + 1.1
"""Pitches from the garden's middle. Nearer than that, visitors stand."""
_FAINTEST = 0.25
_SIZE_RATIO = 1.3
_MOST_TILES = 24
_MOST_HANDS = 6
_NEIGHBOURS = 0.6, 1.8
"""In tiles, between the centres of two that lie side by side."""
_APART = 1.15
"""A further tile within this many times a hand's own spacing makes it a row of spare tiles."""
_PLAINLY_HELD, _MAY_BE_HELD = 0.75, 0.25
"""How surely a tile must show a numeral, beside the garden's: by itself, and next to two others."""


def find_hands(
    pixels: Pixels, grid: Grid, garden: Sequence[Face], layout: Layout
) -> list[list[Face]]:
    """Clockwise round the garden from the corner at A1, and each from left to right."""
    to_plan, tile = inverse(grid.plan_to_photo), float(np.median(grid.tile_sides))
    usual = np.median([face.numbered for face in garden if face.face_up > 0.5] or [1])

    def read(outlines_xy: Points) -> list[Face]:
        return read_more(pixels, list(project(grid.plan_to_photo, outlines_xy)), layout)

    def on_plan(faces: Sequence[Face]) -> Points:
        return project(to_plan, np.reshape([face.outline_xy for face in faces], (-1, 4, 2)))

    faces = [f for f in read(_loose_tiles(grid, tile)) if f.numbered > usual * _PLAINLY_HELD]
    for places in _missing_thirds(on_plan(faces), tile):
        thirds = [face for face in read(places) if face.numbered > usual * _MAY_BE_HELD]
        faces += sorted(thirds, key=lambda face: -face.clarity)[:1]
    centres = on_plan(faces).mean(1)
    hands = _threes(centres / tile)[:_MOST_HANDS]
    hands.sort(key=lambda hand: _bearing(centres[hand].mean(0)))
    return [[faces[k] for k in _along(hand, centres)] for hand in hands]


def _loose_tiles(grid: Grid, tile: float) -> Points:
    """(N, 4, 2) on the plan: what has a tile's size and lies outside the garden."""
    outlines = grid.around.hotter_than(_FAINTEST).moved(inverse(grid.plan_to_photo)).outlines_xy
    sized = np.abs(np.log(side_lengths(outlines).reshape(-1, 2, 2).mean(1) / tile)).max(1)
    outside = np.abs(outlines.mean(1) - _MIDDLE).max(1) > _OUTSIDE
    return np.asarray(outlines[outside & (sized < np.log(_SIZE_RATIO))][:_MOST_TILES])


def _apart(centres_xy: Points) -> Floats:
    apart = np.linalg.norm(centres_xy[:, None] - centres_xy, axis=2)
    return np.asarray(apart + np.diag(np.full(len(apart), np.inf)), np.float32)


def _missing_thirds(outlines_xy: Points, tile: float) -> Iterator[Points]:
    """For each two tiles that lie alone, where a third may be: in glare, or cut by the frame."""
    centres = outlines_xy.mean(1)
    apart = _apart(centres / tile)
    near = apart < _NEIGHBOURS[1]
    for one, other in combinations(range(len(centres)), 2):
        step = centres[other] - centres[one]
        square = (UNIT_SQUARE - 0.5) @ np.array([step, (-step[1], step[0])]) / apart[one, other]
        if near[one, other] and near[[one, other]].sum() == 2:
            places = [centres[one] - step, centres[other] + step]
        elif apart[one, other] < _NEIGHBOURS[1] + 1 and not near[[one, other]].any():
            places = [centres[one] + step / 2]
        else:
            continue
        yield np.array(
            [square + place for place in places if np.abs(place - _MIDDLE).max() > _OUTSIDE]
        )


def _threes(centres_xy: Points) -> list[list[int]]:
    """The closest groups of three that have no tile left over beside them."""
    apart = _apart(centres_xy)
    spacing = {}
    for three in combinations(range(len(apart)), HAND_SIZE):
        nearest, second, _ = sorted(apart[pair] for pair in combinations(three, 2))
        if _NEIGHBOURS[0] < nearest and second < _NEIGHBOURS[1]:
            spacing[three] = second
    free, hands = set(range(len(apart))), []
    while options := [three for three in spacing if free.issuperset(three)]:
        # A tile at the end of a line fits only one group, so those are taken first.
        ways = {k: sum(k in three for three in options) for k in free}
        best = min(options, key=lambda three: (min(ways[k] for k in three), spacing[three]))
        hands.append(best)
        free -= {*best}
    return [
        list(three)
        for three in hands
        if all(apart[k, other] > spacing[three] * _APART for k in three for other in free)
    ]


def _bearing(place_xy: Points) -> float:
    x, y = place_xy - _MIDDLE
    return float((np.arctan2(y, x) + np.pi * 3 / 4) % (2 * np.pi))


def _along(hand: list[int], centres_xy: Points) -> list[int]:
    axis = int(np.ptp(centres_xy[hand], axis=0).argmax())
    return sorted(hand, key=lambda k: centres_xy[k, axis])

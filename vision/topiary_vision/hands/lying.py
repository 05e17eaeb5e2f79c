"""Hands that lie face up on the table, beside the garden."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, compress

import numpy as np

from topiary_scorer.garden import HAND_SIZE, SIZE
from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.grid.finding import Finds
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import (
    UNIT_SQUARE,
    inverse,
    project,
    side_vectors,
)
from topiary_vision.tiles.faces import Face, read_more
from topiary_vision.tiles.layout import Layout

_MIDDLE = (SIZE - 1) / 2
_OUTSIDE = _MIDDLE + 1.1
"""Pitches from the garden's middle. Nearer than that, visitors stand."""
_FAINTEST, _PLAIN_HEAT = 0.25, 0.6
_SIZE_RATIO = 1.4
_MOST_TILES = 24
_MOST_HANDS = 6
_NEIGHBOURS = 0.6, 1.8
"""In tiles, between the centres of two that lie side by side."""
_APART = 1.15
"""A further tile within this many times a hand's own spacing makes it a row of spare tiles."""
_AS_PLAIN = 0.85
_FAINT_COST, _MIDDLE_COST = 3.0, 0.3
"""In tiles of spacing."""
_PLAINLY_HELD, _MAY_BE_HELD = 0.6, 0.2
"""How surely a tile must show a numeral, beside the garden's: by itself, and next to another."""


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

    finds = _loose_tiles(grid, tile)
    loose = read(finds.outlines_xy)
    numbered = np.array([face.numbered for face in loose]) / usual
    plain = numbered > _PLAINLY_HELD
    beside = (_apart(on_plan(loose).mean(1) / tile)[:, plain] < _NEIGHBOURS[1]).any(1)
    kept = plain | (beside & (numbered > _MAY_BE_HELD) & (finds.heats > _PLAIN_HEAT))
    held = list(compress(zip(loose, finds.heats.tolist(), strict=True), kept))
    for places in _missing_thirds(on_plan([face for face, _ in held]), tile):
        thirds = [face for face in read(places) if face.numbered > usual * _MAY_BE_HELD]
        held += [(face, _FAINTEST) for face in sorted(thirds, key=lambda f: -f.clarity)[:1]]
    faces = [face for face, _ in held]
    centres = on_plan(faces).mean(1)
    hands = _threes(centres / tile, [heat * face.numbered for face, heat in held])[:_MOST_HANDS]
    hands.sort(key=lambda hand: bearing(centres[hand].mean(0)))
    return [[faces[k] for k in _along(hand, centres)] for hand in hands]


def _loose_tiles(grid: Grid, tile: float) -> Finds:
    """On the plan: what lies outside the garden, and is about a tile's size, made just that."""
    finds = grid.around.hotter_than(_FAINTEST).moved(inverse(grid.plan_to_photo))
    centres, sides = finds.outlines_xy.mean(1), side_vectors(finds.outlines_xy) @ (1, 1j)
    sized = np.abs(np.log(np.abs(sides).mean(1) / tile)) < np.log(_SIZE_RATIO)
    kept = np.flatnonzero(sized & (np.abs(centres - _MIDDLE).max(1) > _OUTSIDE))[:_MOST_TILES]
    tops = np.exp(1j * np.angle(sides[kept] @ (1, -1j, -1, 1j))) * tile
    squares = [_square(centres[k], (top.real, top.imag)) for k, top in zip(kept, tops, strict=True)]
    return Finds(np.reshape(squares, (-1, 4, 2)), finds.heats[kept])


def _square(centre_xy: Points, top_xy: Sequence[float]) -> Points:
    axes = np.array([top_xy, (-top_xy[1], top_xy[0])])
    return np.asarray((UNIT_SQUARE - 0.5) @ axes + centre_xy, np.float32)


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
        if near[one, other] and near[[one, other]].sum() == 2:
            places = [centres[one] - step, centres[other] + step]
        elif apart[one, other] < _NEIGHBOURS[1] + 1 and not near[[one, other]].any():
            places = [centres[one] + step / 2]
        else:
            continue
        yield np.array(
            [
                _square(place, step / apart[one, other])
                for place in places
                if np.abs(place - _MIDDLE).max() > _OUTSIDE
            ]
        )


def _threes(centres_xy: Points, merits: Sequence[float]) -> list[list[int]]:
    """The plainest, closest groups of three that have no tile as plain left over beside them."""
    apart = _apart(centres_xy)
    spacing, bend = {}, {}
    for three in combinations(range(len(apart)), HAND_SIZE):
        nearest, second, far = sorted(apart[pair] for pair in combinations(three, 2))
        if _NEIGHBOURS[0] < nearest and second < _NEIGHBOURS[1]:
            spacing[three], bend[three] = second, nearest + second - far

    def cost(three: tuple[int, ...]) -> float:
        # A tile at the end of a long line fits only one group, so that group goes first.
        ways = min(sum(k in other for other in options) for k in three)
        faintness = 1 - min(merits[k] for k in three)
        return float(spacing[three] + bend[three] + faintness * _FAINT_COST + ways * _MIDDLE_COST)

    free, hands = set(range(len(apart))), []
    while options := [three for three in spacing if free.issuperset(three)]:
        hands.append(min(options, key=cost))
        free -= {*hands[-1]}

    def is_alone(three: tuple[int, ...]) -> bool:
        spare = [k for k in free if merits[k] > np.mean([merits[k] for k in three]) * _AS_PLAIN]
        return bool((apart[np.ix_(three, spare)] > spacing[three] * _APART).all())

    return [list(three) for three in hands if is_alone(three)]


def bearing(place_xy: Points) -> float:
    """Clockwise round the garden, from the corner at A1."""
    x, y = place_xy - _MIDDLE
    return float((np.arctan2(y, x) + np.pi * 3 / 4) % (2 * np.pi))


def _along(hand: list[int], centres_xy: Points) -> list[int]:
    axis = int(np.ptp(centres_xy[hand], axis=0).argmax())
    return sorted(hand, key=lambda k: centres_xy[k, axis])

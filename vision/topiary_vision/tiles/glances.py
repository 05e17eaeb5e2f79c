"""A first look at each whole tile: which side is up, which way round, and where its corners are."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.doors import networks
from topiary_vision.maths.geometry import UNIT_SQUARE, between, cut_square, project
from topiary_vision.maths.pictures import as_batch
from topiary_vision.tiles.inputs import (
    BACK,
    NUMBERED,
    READER_MARGIN_PX,
    READER_PX,
    READER_SQUARE,
    TURNS,
)

MAP_CELLS = 24
_MISCUT_PX, _FAR_OUT_PX = 5.0, 7.0
"""A corner this far from where it was cut makes the first look worthless: any, and a sure one."""
_PLAIN_SIDE, _PLAIN_TURN, _SURE = 0.97, 0.5, 0.97


class Glance(NamedTuple):
    outline_xy: Points
    """The tile's own corners, in the order that they were given in."""
    classes: Floats
    """(7,) log probabilities: `BACK`, the numbers 1 to 5, `STRANGER`."""
    turns: Floats
    """(4,) log probabilities that the print's top left is at each corner."""
    hedge: Floats
    numerals: Floats
    """Both are heat maps that just cover the tile."""

    @property
    def face_up(self) -> float:
        return 1 - math.exp(self.classes[BACK])

    @property
    def numbered(self) -> float:
        return float(np.exp(self.classes[NUMBERED]).sum())

    def turned(self, turns: int) -> Glance:
        """As if the outline had begun so many corners on."""
        if not turns:
            return self
        order = [(corner + turns) % TURNS for corner in range(TURNS)]
        maps = (np.rot90(each, turns) for each in (self.hedge, self.numerals))
        return Glance(self.outline_xy[order], self.classes, self.turns[order], *maps)


def glance_at(pixels: Pixels, outlines_xy: Sequence[Points]) -> list[Glance]:
    """A tile that was cut crookedly, or is unclear, is cut again and shown another way round."""
    glances, slips = _run(pixels, outlines_xy)
    again = [k for k, each in enumerate(glances) if _is_unclear(each, slips[k])]
    seconds, _ = _run(pixels, [glances[k].turned(1).outline_xy for k in again])
    for k, second in zip(again, seconds, strict=True):
        both = zip(glances[k], second.turned(-1), strict=True)
        mean = Glance._make((one + other) / 2 for one, other in both)
        glances[k] = second.turned(-1) if slips[k] > _MISCUT_PX else mean
    return glances


def _is_unclear(glance: Glance, slip_px: float) -> bool:
    if glance.face_up < 1 - _PLAIN_SIDE:
        return False
    number, turn = np.exp([glance.classes[NUMBERED].max(), glance.turns.max()]).tolist()
    allowed_px = _FAR_OUT_PX if min(number, turn) > _SURE else _MISCUT_PX
    return slip_px > allowed_px or glance.face_up < _PLAIN_SIDE or turn < _PLAIN_TURN


def _run(pixels: Pixels, outlines_xy: Sequence[Points]) -> tuple[list[Glance], list[float]]:
    """With how far each tile's worst corner was from where it was cut."""
    if not len(outlines_xy):
        return [], []
    cuts = [cut_square(pixels, each, READER_PX, READER_MARGIN_PX) for each in outlines_xy]
    classes, turns, hedges, numerals, slips = networks.run("tile_reader", as_batch(cuts))
    glances = []
    for k, outline in enumerate(outlines_xy):
        corners = READER_SQUARE + slips[k]
        maps = (_over_tile(each[k], corners) for each in (hedges, numerals))
        own = project(between(READER_SQUARE, outline), corners)
        glances.append(Glance(own, classes[k], turns[k], *maps))
    return glances, np.abs(slips).max((1, 2)).tolist()


def _over_tile(heat: Floats, corners_xy: Points) -> Floats:
    to_map = between(corners_xy * len(heat) / READER_PX - 0.5, UNIT_SQUARE * MAP_CELLS - 0.5)
    return np.asarray(cv2.warpPerspective(heat, to_map, (MAP_CELLS, MAP_CELLS)), np.float32)

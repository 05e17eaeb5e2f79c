"""What each output channel of the two networks means. Training writes what reading reads."""

from __future__ import annotations

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.pyramids.pieces import COLOURS, Size, Stack
from topiary_vision.arrays import Floats
from topiary_vision.pyramids.frame import STRIP_BASE_PX, STRIP_FOOT_PX

FINDER = "pyramid_finder"
CELL_PX = 8
FINDER_BASE_PX = (12.0, 26.0)
"""The least and the greatest base that the finder answers to."""
FINDER_UNIT_PX = 16.0
FOUND = 0
TO_ANCHOR = slice(1, 3)
"""x and y, in finder units."""
AXIS = slice(3, 5)
"""The sine and cosine of the lean."""
LOG_BASE = 5
FINDER_CHANNELS = 6

READER = "pyramid_reader"
ROW_PX = 4
SUMMARY_ROWS = slice(-11, -7)
"""The rows of a strip, across its lowest piece, that each speak for the whole group."""
STACKS: tuple[Stack, ...] = (*permutations(Size, 2), *permutations(Size, 3))
LONE, LYING, TOWER = range(len(STACKS), len(STACKS) + 3)
"""The kinds of group besides `STACKS`. A tower is any stack that no one trio can make."""

REAL = 0
MOVE = slice(1, 5)
"""The arguments of `Frame.moved` that put the frame right, in `MOVE_UNIT`s."""
MOVE_UNIT = 0.1
MIRRORED_MOVE = np.array([-1, 1, -1, 1], np.float32)
STEEPNESS = 5
"""The angle from a view square on to the axis, in `STEEPNESS_UNIT`s; down on the tip is 90°."""
STEEPNESS_UNIT = 0.25
KIND = slice(6, 6 + TOWER + 1)
COLOUR = slice(KIND.stop, KIND.stop + len(COLOURS))
RIM = COLOUR.stop
"""This and the channels after it are for each row: whether a piece has its base there."""
RIM_LOG_BASE = RIM + 1
"""That piece's base against the strip's standard one, in `MOVE_UNIT`s."""
RIM_SIZE = slice(RIM + 2, RIM + 2 + len(Size))
RIM_COLOUR = slice(RIM_SIZE.stop, RIM_SIZE.stop + len(COLOURS))
READER_CHANNELS = RIM_COLOUR.stop
RIM_SPREAD_ROWS = 0.7


def row_heights(height_px: int) -> Floats:
    """How far above the foot the middle of each output row is, in bases, top row first."""
    middles = (np.arange(height_px // ROW_PX, dtype=np.float32) + 0.5) * ROW_PX
    return np.asarray((height_px - STRIP_FOOT_PX - middles) / STRIP_BASE_PX, np.float32)


def rim_heat(bases_off: NDArray[np.floating]) -> NDArray[np.float64]:
    """What `RIM` stands for, so far from the nearest rim."""
    rows_off = bases_off * STRIP_BASE_PX / ROW_PX
    return np.asarray(np.exp(-0.5 * (rows_off / RIM_SPREAD_ROWS) ** 2), np.float64)

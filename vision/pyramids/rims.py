"""The pieces of a tower, each known by the rim of its base."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.odds import normalised
from vision.pyramids import channels as ch
from vision.pyramids.frame import STRIP_BASE_PX, Frame, Halvings
from vision.pyramids.groups import read_strips
from vision.reading import Floats

STRIP_PX = 304
"""High enough for a dozen small pieces."""
LEAST_PEAK = 0.12
SURE_PEAK = 0.75
"""A rim that falls between two rows peaks no higher than this."""
FOOT_BASES = 0.2
WIDEST_STEP_BASES = 1.45
"""From one rim to the next. Anything further up is another group, standing behind."""


@dataclass(frozen=True, slots=True)
class Rim:
    chance: float
    height: float
    """Above the foot, in bases of the lowest piece."""
    log_base: float
    """The piece's base against that of the frame."""
    sizes: Floats
    """Probabilities from the piece's look alone: its pips, and how thick its walls seem."""
    colours: Floats


def read_rims(picture: Halvings, frames: Sequence[Frame]) -> list[list[Rim]]:
    """For each frame, bottom first. There is always one at the foot."""
    return [_rims(rows[:, ::-1]) for rows in read_strips(picture, frames, STRIP_PX)]


def _rims(rows: Floats) -> list[Rim]:
    heights, heat = ch.row_heights(STRIP_PX)[::-1], 0.5 + np.tanh(rows[ch.RIM] / 2) / 2

    def rim_at(row: int, certainty: float) -> Rim:
        near = slice(row - 1, row + 2)
        weights = (heat[near] + 1e-3) ** 2
        weights /= weights.sum()
        mean = rows[:, near] @ weights
        log_base = float(mean[ch.RIM_LOG_BASE]) * ch.MOVE_UNIT
        sizes, colours = normalised(mean[ch.RIM_SIZE]), normalised(mean[ch.RIM_COLOUR])
        return Rim(certainty, float(heights[near] @ weights), log_base, sizes, colours)

    rims = [rim_at(int(np.where(abs(heights) < ch.ROW_PX / STRIP_BASE_PX, heat, -1).argmax()), 1)]
    for row in range(1, len(heat) - 1):
        is_peak = heat[row - 1] <= heat[row] > max(heat[row + 1], LEAST_PEAK)
        if is_peak and FOOT_BASES < heights[row] < rims[-1].height + WIDEST_STEP_BASES:
            rims.append(rim_at(row, min(float(heat[row]) / SURE_PEAK, 1)))
    return rims

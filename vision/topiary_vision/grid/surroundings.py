"""Whether a 5×5 grid is only a part of some larger board, whose other fields were not found."""

import numpy as np

from topiary_scorer.garden import SIZE
from topiary_vision.arrays import Pixels
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import rectify, scaling

_PITCH_PX = 12
_ALIKE = 0.7
"""Two lines' mean fields that differ by less than this share of their own contrast are alike."""


def goes_on(pixels: Pixels, grid: Grid) -> bool:
    """Whether the line of fields beyond a side looks like the grid's own."""
    wide = SIZE + 2
    to_photo = grid.plan_to_photo @ scaling(1 / _PITCH_PX, -1.5, -1.5)
    plan = rectify(pixels, to_photo, (wide * _PITCH_PX,) * 2).astype(np.float32)
    for turns in range(4):
        fields = np.rot90(plan, turns).reshape(wide, _PITCH_PX, wide, _PITCH_PX, 3)
        beyond, outermost = fields[:2, :, 1:-1].mean(2)
        contrast = (outermost - outermost.mean((0, 1))).std()
        if np.sqrt(np.mean((beyond - outermost) ** 2)) < contrast * _ALIKE:
            return True
    return False

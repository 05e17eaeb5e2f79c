"""How much larger a piece looks for standing lower in the picture, and so nearer the camera."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.pyramids.pieces import Size
from topiary_vision.pyramids.frame import Frame

USUAL_DISTANCE_MM = 380.0
DISTANCE_SPREAD = 0.5
"""Of its logarithm."""
ROLL_SPREAD = 0.08
"""In radians. A camera that is not level makes one end of a row look nearer."""
LEAST_ELEVATION = math.radians(14)
"""Below this, heights in the picture are too close together to tell depth."""
_SPREADS = np.linspace(-2.4, 2.4, 9)


def growth_per_px(frames: Sequence[Frame], elevation: float) -> float:
    """Of the logarithm of the scale, down the picture, from the usual distance."""
    px_per_mm = np.mean([frame.base_px for frame in frames]) / Size.M.base_mm
    return float(1 / (USUAL_DISTANCE_MM * px_per_mm * math.tan(max(elevation, LEAST_ELEVATION))))


def likely_slopes(
    frames: Sequence[Frame], elevation: float
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """(cameras, frames) logarithms of the scale round its mean, and each camera's cost in nats."""
    feet = np.array([(frame.x, frame.y) for frame in frames])
    right, down = (feet - feet.mean(axis=0)).T
    nearness, roll = (each.reshape(-1, 1) for each in np.meshgrid(_SPREADS, _SPREADS))
    growth = growth_per_px(frames, elevation) * np.exp(nearness * DISTANCE_SPREAD)
    return growth * (down + right * roll * ROLL_SPREAD), (nearness**2 + roll**2).ravel() / 2

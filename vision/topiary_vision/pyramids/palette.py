"""Which colours are on a table. Light makes red look pink, but few tables have both."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.pyramids.pieces import COLOURS
from topiary_vision.arrays import Floats

USUAL_COLOURS = "red", "yellow", "green", "blue", "black", "white"
COLOUR_NATS = np.where(np.isin(COLOURS, USUAL_COLOURS), 1.0, 2.5)
"""What it costs a reading to have each of `COLOURS` on the table at all."""
LEAST_WEIGHT = 0.02
"""So that a piece which is plainly of another colour is still read as that."""
LEAST_CHANCE = 1e-3

_PALETTES = np.arange(1, 2 ** len(COLOURS))[:, None] >> np.arange(len(COLOURS)) & 1
"""Every choice of one colour or more, as a row of ones and zeros."""


def colour_weights(colours: Floats) -> NDArray[np.float64]:
    """1 for each colour of the palette that best explains these (pieces, colours) probabilities.

    Any other colour has the odds of a palette that is wider by it.
    """
    chances = (colours + LEAST_CHANCE) @ _PALETTES.T / _PALETTES.sum(axis=1)
    best = _PALETTES[(np.log(chances).sum(axis=0) - _PALETTES @ COLOUR_NATS).argmax()]
    wider = np.exp(-COLOUR_NATS) * (best.sum() / (best.sum() + 1)) ** len(colours)
    return np.where(best, 1.0, np.maximum(wider, LEAST_WEIGHT))

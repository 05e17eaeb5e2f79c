"""Read the numerals themselves, close up, at the places where the tile reader saw them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_scorer.garden import NUMBERS
from topiary_vision.doors import networks
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.reading import Floats, Pixels, Points

_FAINTEST = 0.04
_FURTHER = 0.25
"""The heat from which a tile's second numeral is read too."""
_MOST_ON_A_TILE = 4
_PLAIN = 0.999
"""A close-up that is read less surely than this is read again in its other three turns."""


def numeral_places(heat: Floats) -> Points:
    """(N, 2), as shares of the heat map's side, the plainest first."""
    places: list[Points] = []
    for row, column in networks.peaks(heat, _FAINTEST)[:_MOST_ON_A_TILE]:
        if not places or heat[row, column] > _FURTHER:
            window = networks.around(row, column)
            cells = np.indices(heat.shape)[::-1, *window].reshape(2, -1)
            places.append(np.average(cells, 1, heat[window].ravel() ** 1.5))
    return np.asarray((np.reshape(places, (-1, 2)) + 0.5) / len(heat), np.float32)


def read_numerals(close_ups: Sequence[Pixels]) -> Floats:
    """(N, 6) probabilities: no numeral, then 1 to 5."""
    if not close_ups:
        return np.zeros((0, 1 + len(NUMBERS)), np.float32)
    batch = networks.as_batch(close_ups)
    (read,) = networks.run("numeral_reader", batch)
    if (unsure := np.flatnonzero(read.max(1) < np.log(_PLAIN))).size:
        turned = np.concatenate([np.rot90(batch[unsure], turn, (2, 3)) for turn in (1, 2, 3)])
        (more,) = networks.run("numeral_reader", turned)
        read[unsure] = (read[unsure] + more.reshape(3, len(unsure), -1).sum(0)) / 4
    return normalised(read)


def number_evidence(read: Floats) -> Floats:
    """(5,) log odds from one tile's close-ups, which share a typeface and so may err together."""
    each = log_of(read[:, 1:] + read[:, :1] / len(NUMBERS), 1e-6)
    return np.asarray(each.sum(0) / np.sqrt(max(len(read), 1)), np.float32)

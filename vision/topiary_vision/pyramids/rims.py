"""The pieces of a tower, each known by the rim of its base."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Floats
from topiary_vision.maths.odds import normalised
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.frame import STRIP_BASE_PX, Frame, Halvings
from topiary_vision.pyramids.groups import read_strips

STRIP_PX = 304
"""High enough for ten small pieces."""
LOG_ZOOM = 0.12
"""Towers are read as much enlarged as the reader is used to, which parts their rims."""
MOST_RIMS = 15
STEP_BASES = (0.17, 1.45)
"""The least and the most from one rim to the next. Further up is another group, standing behind."""
FOOT_BASES = (-0.35, 0.15)
"""Where the lowest rim may be. The frame sometimes sits on the second piece."""
HEAT_NATS = 4.0
"""For each unit of squared difference between the heat seen and the heat that some rims give."""
FURTHEST_COUNT = 8.0
"""In nats below the best count of rims."""

_LIFTS = np.array([-0.25, 0.25]) * ch.ROW_PX / STRIP_BASE_PX
"""Each strip is read at both heights, which doubles its rows: rims may be two rows apart."""
HEIGHTS = (ch.row_heights(STRIP_PX)[::-1, None] + _LIFTS).ravel()


@dataclass(frozen=True, slots=True)
class Rim:
    height: float
    """Above the foot, in bases of the lowest piece."""
    log_base: float
    """The piece's base against that of the frame."""
    sizes: Floats
    """Probabilities from the piece's look alone: its pips, and how thick its walls seem."""
    colours: Floats


@dataclass(frozen=True, slots=True)
class Count:
    """One opinion on how many pieces a tower has."""

    rims: list[Rim]
    """Bottom first."""
    log_likelihood: float


def read_rims(picture: Halvings, frames: Sequence[Frame]) -> list[list[Count]]:
    """For each frame, the likely counts, the likeliest first."""
    zoomed = [frame.moved(0, 0, 0, -LOG_ZOOM) for frame in frames]
    lifted = [frame.moved(0, lift, 0, 0) for frame in zoomed for lift in _LIFTS.tolist()]
    readings = np.split(read_strips(picture, lifted, STRIP_PX)[..., ::-1], len(frames))
    return [count_rims(np.stack(list(r), axis=2).reshape(ch.READER_CHANNELS, -1)) for r in readings]


def count_rims(rows: Floats) -> list[Count]:
    """`rows` is the reader's output at each of `HEIGHTS`."""
    fits = sorted(_fits(0.5 + np.tanh(rows[ch.RIM] / 2) / 2), key=lambda fit: -fit[1])
    best = fits[0][1]
    return [
        Count([_rim(rows, place) for place in places], score - best)
        for places, score in fits
        if score > best - FURTHEST_COUNT
    ]


def _fits(heat: NDArray[np.floating]) -> Iterator[tuple[list[int], float]]:
    """For each count, the places of the rims that best explain `heat`, and how well.

    Counting peaks would miss rims that are close, whose heat runs together. Each row's heat is
    that of its nearest rim, so a fit adds up from rim to rim and dynamic programming finds it.
    """
    places = np.arange(len(HEIGHTS))
    steps = HEIGHTS - HEIGHTS[:, None]
    expected = ch.rim_heat(steps)
    gains = (heat**2 - (heat - expected) ** 2).cumsum(axis=1) * HEAT_NATS
    midway = (places[:, None] + places) // 2
    links = gains[places[:, None], midway] - gains[places, midway]
    links[(steps < STEP_BASES[0]) | (steps > STEP_BASES[1])] = -np.inf
    scores = np.where(np.clip(HEIGHTS, *FOOT_BASES) == HEIGHTS, 0, -np.inf)
    paths = places[:, None]
    for _ in range(MOST_RIMS):
        totals = scores + gains[:, -1]
        yield paths[totals.argmax()].tolist(), float(totals.max())
        extended = scores[:, None] + links
        paths = np.column_stack([paths[extended.argmax(axis=0)], places])
        scores = extended.max(axis=0)


def _rim(rows: Floats, place: int) -> Rim:
    weights = ch.rim_heat(HEIGHTS - HEIGHTS[place]) ** 4
    mean = (rows @ weights / weights.sum()).astype(np.float32)
    log_base = float(mean[ch.RIM_LOG_BASE]) * ch.MOVE_UNIT - LOG_ZOOM
    sizes, colours = normalised(mean[ch.RIM_SIZE]), normalised(mean[ch.RIM_COLOUR])
    return Rim(float(HEIGHTS[place]) / math.exp(LOG_ZOOM), log_base, sizes, colours)

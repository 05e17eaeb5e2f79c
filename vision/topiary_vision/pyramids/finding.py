"""Run the finder over a photo at every scale, for rough frames of what may be groups."""

from __future__ import annotations

import math
from collections.abc import Iterator

import cv2
import numpy as np

from topiary_vision.arrays import Pixels
from topiary_vision.doors import networks
from topiary_vision.maths.pictures import as_batch, rescale
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.frame import ANCHOR_BASES, Frame

LONGEST_SIDE_PX = 1280
MOST_ENLARGEMENT = 1.3
SHORTEST_SIDE_PX = 18
"""So that a piece which fills the photo is found too."""
SCALE_STEP = 1.45
SIDE_MULTIPLE_PX = 16
LEAST_LOG_ODDS = -2.0
MOST_GUESSES = 1500
MOST_FRAMES = 72


def find_frames(pixels: Pixels) -> dict[Frame, float]:
    """Each with its log odds, the likeliest first. Some are false, which the reader tells."""
    guesses = [guess for factor in _factors(pixels) for guess in _guesses(pixels, factor)]
    guesses.sort(key=lambda guess: -guess[0])
    frames: dict[Frame, float] = {}
    for log_odds, frame in guesses[:MOST_GUESSES]:
        if len(frames) < MOST_FRAMES and not any(kept.is_near(frame) for kept in frames):
            frames[frame] = log_odds
    return frames


def _factors(pixels: Pixels) -> Iterator[float]:
    factor = min(MOST_ENLARGEMENT, LONGEST_SIDE_PX / max(pixels.shape[:2]))
    while min(pixels.shape[:2]) * factor >= SHORTEST_SIDE_PX:
        yield factor
        factor /= SCALE_STEP


def _guesses(pixels: Pixels, factor: float) -> Iterator[tuple[float, Frame]]:
    small = rescale(pixels, factor)
    below, right = (-side % SIDE_MULTIPLE_PX for side in small.shape[:2])
    padded = cv2.copyMakeBorder(small, 0, below, 0, right, cv2.BORDER_REPLICATE)
    cells = networks.run(ch.FINDER, as_batch([np.asarray(padded, np.uint8)]))[0][0]
    log_odds = cells[ch.FOUND]
    for row, column in np.argwhere(log_odds > LEAST_LOG_ODDS).tolist():
        cell = cells[:, row, column]
        x, y = (cell[ch.TO_ANCHOR] * ch.FINDER_UNIT_PX).tolist()
        base_px = math.exp(cell[ch.LOG_BASE]) * ch.FINDER_UNIT_PX
        lean = math.atan2(*cell[ch.AXIS].tolist())
        anchor = Frame(x + column * ch.CELL_PX, y + row * ch.CELL_PX, lean, base_px)
        yield float(log_odds[row, column]), anchor.moved(0, -ANCHOR_BASES, 0, 0).scaled(1 / factor)

"""The tables that pyramids stand on: the common kinds, and more of those that hide them."""

from __future__ import annotations

import colorsys

import numpy as np
from numpy.random import Generator

from models.training.scenes.surfaces import table_top
from topiary_vision.arrays import Pixels

TOP_PX = 384


def table_tops(rng: Generator, count: int) -> list[Pixels]:
    makers = _common, _checked, _bleached, _varnished, _board
    chosen = rng.choice(len(makers), count, p=(0.48, 0.08, 0.14, 0.2, 0.1))
    return [makers[index](rng) for index in chosen]


def _common(rng: Generator) -> Pixels:
    return np.asarray(table_top(rng, TOP_PX), np.uint8)


def _checked(rng: Generator) -> Pixels:
    """Woven checks, whose corners look like tips in perspective."""
    stripes = (np.arange(TOP_PX) / rng.choice([8, 12, 16, 24, 32]) + 0.5).astype(int) % 2
    dyed = (stripes[:, None] + stripes)[..., None] / 2
    dye = np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.3, 0.9), rng.uniform(0.5, 0.9)))
    return np.asarray((rng.uniform(0.85, 0.98) * (1 - dyed) + dye * dyed) * 255, np.uint8)


def _board(rng: Generator) -> Pixels:
    """A chessboard, or ruled squares: most pyramid games are played on one or the other."""
    pitch = int(rng.choice([24, 32, 48, 64]))
    ys, xs = np.indices((TOP_PX, TOP_PX))
    marked = (ys // pitch + xs // pitch) % 2 > 0
    if rng.random() < 0.5:
        marked = np.minimum(ys % pitch, xs % pitch) < rng.integers(1, 4)
    ground = _bleached(rng) if rng.random() < 0.6 else _common(rng)
    ink = np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(0, 0.7), rng.uniform(0.1, 0.7)))
    return np.asarray(np.where(marked[..., None], ink * 255, ground), np.uint8)


def _varnished(rng: Generator) -> Pixels:
    """Any grain, in the honey and salmon of wood under a lamp, where yellow pieces fade."""
    grain = _common(rng).mean(axis=2, keepdims=True)
    grain = 1 + (grain - grain.mean()) / (grain.std() + 1) * rng.uniform(0.02, 0.13)
    hue, saturation, value = rng.uniform((14, 0.2, 0.5), (48, 0.6, 0.88))
    wood = np.array(colorsys.hsv_to_rgb(hue / 360, saturation, value))
    return np.asarray(np.clip(grain * wood, 0, 1) * 255, np.uint8)


def _bleached(rng: Generator) -> Pixels:
    """Any table, as pale as a white piece."""
    kept = rng.uniform(0.15, 0.55)
    pale = rng.uniform(215, 250) * (1 - np.array([0, 0.07, 0.2]) * rng.random())
    return np.asarray(_common(rng) * kept + pale * (1 - kept), np.uint8)

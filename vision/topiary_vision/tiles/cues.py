"""What besides the drawing may tell a box's species apart: a colour, a badge or a word.

No tile comes twice, so two tiles of one number are of two species. A cue is believed as far as
it holds those apart, while most tiles have another that it finds far more alike.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from topiary_vision.arrays import Floats
from topiary_vision.maths.patches import patch_matches
from topiary_vision.tiles.looks import Look

Pairs = NDArray[np.bool_]

_CELL_PX = 6
_BRIGHTNESS = 0.3
"""What it counts for beside hue, since light is uneven."""
_SAME_COLOUR, _SAME_PRINT = 0.015, 0.15
"""Differences under these are noise."""
_MARKED = 0.06
"""The share of a tile, furthest in colour from its ground, that is taken for its mark."""
_ONE_OF_MANY = 0.85
"""Of a single cell's clearness: among so many, one may seem clear by chance."""
_PATCH_PX = 8
_BY_NUMBER = 0.7
"""A patch is the numeral's if tiles of one number differ there by less than this share."""
_WITH_KIN = 65
"""The percentage of tiles that surely have another of their species on the table."""


class Cue(NamedTuple):
    apart: Floats
    """(N, N) distances."""
    kin: float
    """How far apart two tiles of one species usually are, if it tells species at all."""
    clearness: float
    """How many times further apart the nearest sure strangers are. Noise gives 1 or less."""


def judged(apart: Floats, strangers: Pairs, others: Pairs, shares: ArrayLike = 1) -> Cue:
    """The clearest of some (K, N, N) distances, each counting for its share.

    `strangers` are the pairs that have one number, and `others` those that have two.
    """
    nearest = apart.min(2, initial=np.inf, where=others)
    kin = np.percentile(nearest[:, others.any(1)], _WITH_KIN, axis=1)
    # Each pair is there twice. The very nearest may have a misread numeral.
    clearness = np.sort(apart[:, strangers])[:, :3:2].mean(1) / kin * np.asarray(shares)
    best = int(clearness.argmax())
    return Cue(apart[best], float(kin[best]), float(clearness[best]))


def colour_cue(looks: Sequence[Look], strangers: Pairs, others: Pairs) -> Cue:
    """The clearest of the ground's colour, the mark's, and that of each small part of the tile."""
    # Channels first: NumPy is slow to reduce along a last axis of three.
    inside = np.array([look.thumbnail[3:-3, 3:-3].transpose(2, 0, 1) for look in looks], np.float32)
    logs = np.log(np.ascontiguousarray(inside) + 20)
    colours = logs - logs.mean(1, keepdims=True) * (1 - _BRIGHTNESS)
    pixels = colours.reshape(len(looks), 3, -1)
    ground = _middles(pixels)
    hues, marked = pixels - ground[..., None], round(pixels.shape[2] * _MARKED)
    furthest = np.argpartition(-hues.var(1), marked)[:, None, :marked]
    mark = np.take_along_axis(hues, furthest, 2).mean(2)
    across = colours.shape[2] // _CELL_PX
    cells = colours.reshape(len(looks), 3, across, _CELL_PX, across, _CELL_PX).swapaxes(3, 4)
    parts = _middles(cells.reshape(len(looks), 3, across**2, -1)).transpose(2, 0, 1)
    each = np.concatenate([[ground, mark], parts])
    apart = np.sqrt(((each[:, :, None] - each[:, None]) ** 2).sum(3) + _SAME_COLOUR**2)
    return judged(apart, strangers, others, [1, 1, *[_ONE_OF_MANY] * len(parts)])


def print_cue(looks: Sequence[Look], strangers: Pairs, others: Pairs) -> Cue:
    """All that is printed, but for the parts that follow the number."""
    pictures = np.array([look.thumbnail for look in looks])
    matches = patch_matches(pictures, pictures, _PATCH_PX, 1)
    own = np.diagonal(matches).T
    unlike = (own[:, None] + own - matches - matches.swapaxes(0, 1)).clip(0)
    kept = unlike[strangers].mean(0) > unlike[others].mean(0) * _BY_NUMBER
    return judged(np.sqrt(unlike[..., kept].sum(2) + _SAME_PRINT**2)[None], strangers, others)


def _middles(values: Floats) -> Floats:
    """The medians along a last axis of even length. Sorting is quicker than `np.median`."""
    half = values.shape[-1] // 2
    return np.asarray(np.sort(values)[..., half - 1 : half + 1].mean(-1))

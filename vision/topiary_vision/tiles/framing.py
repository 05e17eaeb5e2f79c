"""Fit the close-up to a box's numerals: which places have one, how large it is, how slanted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiary_vision.arrays import Floats, Pixels
from topiary_vision.tiles.glances import Glance
from topiary_vision.tiles.layout import Layout
from topiary_vision.tiles.numerals import Frame, number_chances

_MOST_NUMERALS = 2
"""Read on one tile. A box may print four."""
_TILES_TRIED = 10
_SIZES = 1.0, 1.4, 1.9
"""Of the usual close-up. The largest holds a numeral that is over half a tile high."""
_PLAIN = 0.93
"""The legibility at which nothing else is tried."""
_GAIN = 0.03
"""What another frame must add to the legibility, for it is one of many that are tried.
Among fewer tiles it must add more, since one fits by chance."""
_AS_LEGIBLE = 0.8
"""The share of the best place's legibility that another needs to be read too."""
_COMMONEST = 0.55
"""The share of tiles that may show one number. More means that an edge is being read as a 1."""


def framed(pixels: Pixels, glances: Sequence[Glance], layout: Layout) -> Layout:
    """`layout`, with the frames in which the numerals of these tiles are most legible."""
    turns = layout.turns(glances).argmax(1).tolist()
    upright = [g.turned(turn) for g, turn in zip(glances, turns, strict=True) if g.face_up > 0.5]
    tried = sorted(upright, key=lambda glance: -glance.numbered)[:_TILES_TRIED]
    if not tried:
        return replace(layout, frames=layout.frames[:1])

    def legibility(frames: Sequence[Frame]) -> list[float]:
        cuts = [(g.outline_xy, layout.moved_on(g, frame)) for frame in frames for g in tried]
        return list(map(_legibility, np.split(number_chances(pixels, cuts), len(frames))))

    gain = _GAIN * (_TILES_TRIED / len(tried)) ** 2
    fits: list[tuple[float, Frame]] = []
    for frame in layout.frames:
        (best,) = legibility([frame])
        for rivals in (_resized, _turned):
            if best < _PLAIN:
                others = rivals(frame)
                scores = np.subtract(legibility(others), gain)
                if scores.max() > best:
                    best, frame = float(scores.max()) + gain, others[int(scores.argmax())]
        fits.append((best, frame))
        if sum(score >= _PLAIN for score, _ in fits) == _MOST_NUMERALS:
            break
    fits.sort(key=lambda fit: -min(fit[0], _PLAIN))
    kept = [frame for score, frame in fits if score >= fits[0][0] * _AS_LEGIBLE]
    return replace(layout, frames=tuple(kept[:_MOST_NUMERALS]))


def _resized(frame: Frame) -> list[Frame]:
    """Straight, and slanted with its head or its feet to the tile's corner."""
    x, y = np.sign(frame.place_xy - 0.5)
    slant = np.pi / 4 * (1 if x == y else -1)
    slanted = [Frame(frame.place_xy, size, slant) for size in _SIZES[:2]]
    return [*(Frame(frame.place_xy, size) for size in _SIZES[1:]), *slanted]


def _turned(frame: Frame) -> list[Frame]:
    return [frame._replace(angle=frame.angle + turn * np.pi / 2) for turn in (1, 2, 3)]


def _legibility(chances: Floats) -> float:
    """From (tiles, 5) probabilities of each number."""
    commonest = float(chances.mean(0).max()) - 1 / len(chances)
    return float(chances.max(1).mean()) - max(commonest - _COMMONEST, 0)

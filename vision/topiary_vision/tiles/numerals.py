"""Read the numerals themselves, close up."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from topiary_scorer.garden import NUMBERS
from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.doors import networks
from topiary_vision.maths.geometry import UNIT_SQUARE, between, rectify, scaling
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.maths.pictures import as_batch
from topiary_vision.tiles.inputs import MIRRORED, NO_NUMERAL, NUMERAL_PX, NUMERAL_REACH, OTHER_MARK

GLYPH_PX = 28
_GLYPH_MARGIN_PX = (NUMERAL_PX - GLYPH_PX) // 2
_FROM_MIDDLE = scaling(1, -NUMERAL_PX / 2, -NUMERAL_PX / 2)
_PLAIN = 0.98
_SECOND_LOOKS = 0.85, 1.15
"""A numeral that is read less than plainly is read again at these sizes."""
_AS_PRINTED, _IN_A_MIRROR = np.s_[1 : MIRRORED + 1], np.s_[MIRRORED + 1 : OTHER_MARK]
_MIRRORED_SHARE = 0.25
"""How many mirrored numerals the network learnt from, for each one as printed."""
_STILL_COUNTS = 0.3
"""In a photo that is not mirrored, what a numeral that seems so says for its number."""


class Frame(NamedTuple):
    """How a numeral is cut out of an upright tile."""

    place_xy: Points
    """In tiles."""
    size: float = 1
    """Of the usual close-up."""
    angle: float = 0
    """Anticlockwise, in radians."""


CloseUp = tuple[Points, Frame]
"""A tile's outline, from the print's top left, and a frame on it."""


@dataclass(frozen=True, slots=True)
class Numeral:
    """What a tile's close-ups show."""

    read: Floats
    """(close-ups, 12) probabilities of the numeral reader's classes."""
    glyph: Pixels
    """The first close-up's middle, in grey."""

    @property
    def evidence(self) -> Floats:
        """(5,) log odds. Close-ups share a typeface, and so may err together."""
        nothing = (self.read[:, NO_NUMERAL] + self.read[:, OTHER_MARK]) / len(NUMBERS)
        each = self.read[:, _AS_PRINTED] + self.read[:, _IN_A_MIRROR] * _STILL_COUNTS
        odds = log_of(each + nothing[:, None], 1e-6)
        return np.asarray(odds.sum(0) / np.sqrt(len(odds)), np.float32)

    @property
    def there(self) -> float:
        """The odds of any mark at all against none."""
        nothing = float(self.read[:, NO_NUMERAL].min())
        return (1 - nothing) / (nothing + 1e-6)

    @property
    def mirrored(self) -> float:
        """Log odds."""
        plain, mirrored = (self.read[:, part].sum() for part in (_AS_PRINTED, _IN_A_MIRROR))
        return float(np.log((mirrored / _MIRRORED_SHARE + 0.03) / (plain + 0.03)))

    @property
    def foreign(self) -> float:
        """The probability of a mark that Topiary lacks, such as an 8."""
        return float(self.read[:, OTHER_MARK].mean())


UNREAD = Numeral(np.eye(1, OTHER_MARK + 1, dtype=np.float32), np.zeros((GLYPH_PX,) * 2, np.uint8))


def read_numerals(pixels: Pixels, tiles: Sequence[Sequence[CloseUp]]) -> list[Numeral]:
    if not tiles:
        return []
    wanted = [close_up for tile in tiles for close_up in tile]
    cuts = [_cut(pixels, *each, 1) for each in wanted]
    (read,) = networks.run("numeral_reader", as_batch(cuts))
    if (unsure := np.flatnonzero(_numbers(read).max(1) < _PLAIN)).size:
        more = [_cut(pixels, *wanted[k], size) for size in _SECOND_LOOKS for k in unsure]
        (again,) = networks.run("numeral_reader", as_batch(more))
        again = again.reshape(len(_SECOND_LOOKS), len(unsure), -1)
        read[unsure] = (read[unsure] + again.sum(0)) / (1 + len(again))
    starts = np.cumsum([0, *map(len, tiles)])
    middle = np.s_[_GLYPH_MARGIN_PX:-_GLYPH_MARGIN_PX, _GLYPH_MARGIN_PX:-_GLYPH_MARGIN_PX]
    greys = (np.asarray(cv2.cvtColor(cuts[k], cv2.COLOR_RGB2GRAY), np.uint8) for k in starts[:-1])
    each = np.split(normalised(read), starts[1:-1])
    return [Numeral(own, grey[middle]) for own, grey in zip(each, greys, strict=True)]


def number_chances(pixels: Pixels, close_ups: Sequence[CloseUp]) -> Floats:
    """(N, 5) probabilities, at one look each. What is missing from 1 is for no number at all."""
    (read,) = networks.run("numeral_reader", as_batch([_cut(pixels, *c, 1) for c in close_ups]))
    return _numbers(read)


def _numbers(read: Floats) -> Floats:
    return np.asarray(np.exp(read[:, _AS_PRINTED]) + np.exp(read[:, _IN_A_MIRROR]))


def _cut(pixels: Pixels, outline_xy: Points, frame: Frame, zoom: float) -> Pixels:
    step = 2 * NUMERAL_REACH * frame.size * zoom / NUMERAL_PX
    cos, sin, (x, y) = math.cos(frame.angle), math.sin(frame.angle), frame.place_xy.tolist()
    turn = np.array([[cos * step, sin * step, x], [-sin * step, cos * step, y], [0, 0, 1]])
    to_tile = turn @ _FROM_MIDDLE
    to_photo = np.asarray(between(UNIT_SQUARE, outline_xy) @ to_tile, np.float64)
    return rectify(pixels, to_photo, (NUMERAL_PX, NUMERAL_PX))

"""Cut each tile out upright, and read what it shows by itself."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import is_not

import cv2
import numpy as np

from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.maths.geometry import UNIT_SQUARE, cut_square
from topiary_vision.maths.odds import normalised
from topiary_vision.tiles.cutting import recut
from topiary_vision.tiles.framing import framed
from topiary_vision.tiles.glances import Glance, glance_at
from topiary_vision.tiles.inputs import BACK, NUMBERED, PICTURE_PX, hedge_disc
from topiary_vision.tiles.layout import Layout, layout_of
from topiary_vision.tiles.numerals import UNREAD, Numeral, read_numerals
from topiary_vision.weights import WEIGHTS

_PLAINLY_DOWN = 0.01
_IN_A_MIRROR = 3.0
"""The log odds, over all numerals, from which a photo is read again as mirrored."""
_SUREST_NUMERAL = 3.0
_FLIPPED = [1, 0, 3, 2]
_SURROUND_PX = 24


@dataclass(frozen=True)
class Face:
    """The side of a tile that is up."""

    outline_xy: Points
    """Its own corners, in the order that they were given in."""
    picture: Pixels
    """Turned the likeliest way up."""
    whole: Floats
    """What the tile reader made of it, as `Glance.classes`."""
    turns: Floats
    """(4,) probabilities that `picture` still needs so many anticlockwise quarter turns."""
    disc: Floats
    """Where the hedge is in `picture`, as from `hedge_disc`."""
    numeral: Numeral

    @cached_property
    def classes(self) -> Floats:
        """(7,) probabilities: `BACK`, the numbers 1 to 5, `STRANGER`."""
        return _classes(self.whole, self.numeral)

    @cached_property
    def clarity(self) -> float:
        return float(self.classes[NUMBERED].max())

    @cached_property
    def numbered(self) -> float:
        return float(self.classes[NUMBERED].sum())

    @property
    def face_up(self) -> float:
        return float(1 - self.classes[BACK])


def read_tiles(
    pixels: Pixels, outlines_xy: Sequence[Points], known: Layout | None = None
) -> tuple[list[Face], Layout]:
    """Tiles of one box, and its layout, unless that is `known` from another photo.

    If their numerals are mirrored, they are turned back.
    """
    faces, layout = _read(pixels, outlines_xy, False, known)
    if (odds := _mirrored(faces)) > _IN_A_MIRROR:
        turned_back, other = _read(pixels, outlines_xy, True, known)
        if _mirrored(turned_back) < min(0, odds - 2 * _IN_A_MIRROR):
            return turned_back, other
    return faces, layout


def read_more(pixels: Pixels, outlines_xy: Sequence[Points], layout: Layout) -> list[Face]:
    """Further tiles of a box whose layout is known."""
    glances = _glances(pixels, outlines_xy, layout.mirrored)
    return _faces(pixels, recut(pixels, glances, layout, outlines_xy), layout)


def faces_of(pictures: Sequence[Pixels]) -> tuple[list[Face], Layout | None]:
    """Tiles that were cut out before, and may be of another size."""
    if not pictures:
        return [], None
    margins = (_SURROUND_PX, _SURROUND_PX), (_SURROUND_PX, _SURROUND_PX), (0, 0)
    squares = (cv2.resize(picture, (PICTURE_PX, PICTURE_PX)) for picture in pictures)
    column = np.vstack([np.pad(square, margins, constant_values=90) for square in squares])
    first, step = UNIT_SQUARE * PICTURE_PX + _SURROUND_PX, PICTURE_PX + 2 * _SURROUND_PX
    outlines = [first + np.array([0, k * step], np.float32) for k in range(len(pictures))]
    return _read(np.asarray(column, np.uint8), outlines, False)


def _mirrored(faces: Sequence[Face]) -> float:
    odds = [face.numeral.mirrored * face.numbered for face in faces]
    return float(np.clip(odds, -_SUREST_NUMERAL, _SUREST_NUMERAL).sum())


def _read(
    pixels: Pixels, outlines_xy: Sequence[Points], mirrored: bool, known: Layout | None = None
) -> tuple[list[Face], Layout]:
    if known:
        layout = replace(known, mirrored=mirrored)
        return read_more(pixels, outlines_xy, layout), layout
    first = _glances(pixels, outlines_xy, mirrored)
    layout = layout_of(first, mirrored)
    glances = recut(pixels, first, layout, outlines_xy)
    if any(map(is_not, glances, first)):
        layout = layout_of(glances, mirrored)
    layout = framed(pixels, glances, layout)
    return _faces(pixels, glances, layout), layout


def _glances(pixels: Pixels, outlines_xy: Sequence[Points], mirrored: bool) -> list[Glance]:
    return glance_at(pixels, [each[_FLIPPED] if mirrored else each for each in outlines_xy])


def _faces(pixels: Pixels, glances: Sequence[Glance], layout: Layout) -> list[Face]:
    turns = layout.turns(glances)
    upright = [g.turned(int(odds.argmax())) for g, odds in zip(glances, turns, strict=True)]
    shown = {k: g for k, g in enumerate(upright) if g.face_up > _PLAINLY_DOWN}
    wanted = [
        [(g.outline_xy, layout.moved_on(g, f)) for f in layout.frames] for g in shown.values()
    ]
    read = read_numerals(pixels, wanted)
    numerals = dict(zip(shown, read, strict=True))
    return [
        Face(
            glances[k].outline_xy[_FLIPPED] if layout.mirrored else glances[k].outline_xy,
            cut_square(pixels, glance.outline_xy, PICTURE_PX),
            glance.classes,
            np.roll(turns[k], -int(turns[k].argmax())),
            hedge_disc(np.ascontiguousarray(glance.hedge**2)),
            numerals.get(k, UNREAD),
        )
        for k, glance in enumerate(upright)
    ]


def _classes(whole: Floats, numeral: Numeral) -> Floats:
    """The whole tile says most about whether it has a number, and the close-ups about which."""
    classes, weights = normalised(whole), WEIGHTS.numbers
    odds = whole[NUMBERED] * weights.whole_trust + numeral.evidence * weights.close_trust
    backing = np.clip(numeral.there / 4, weights.least_backing, weights.most_backing)
    classes[NUMBERED] = normalised(odds) * classes[NUMBERED].sum() * backing
    return np.asarray(classes / classes.sum(), np.float32)

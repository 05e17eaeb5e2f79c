"""Read each tile's number and turn, and cut it out upright."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from topiary_vision.doors import networks
from topiary_vision.maths.geometry import cut_square
from topiary_vision.maths.odds import normalised
from topiary_vision.reading import Floats, Pixels, Points
from topiary_vision.tiles.inputs import (
    BACK,
    PICTURE_PX,
    READER_MARGIN_PX,
    READER_PX,
    STRANGER,
    cut_numeral,
    hedge_disc,
)
from topiary_vision.tiles.numerals import number_evidence, numeral_places, read_numerals

TURNS = 4
_MARGIN_PX = round(READER_MARGIN_PX * PICTURE_PX / (READER_PX - 2 * READER_MARGIN_PX))
_PLAIN = 0.9
"""A tile that is read less surely than this is read again in its other three turns."""
_WHOLE_TRUST, _CLOSE_TRUST = 0.4, 0.85
_BACKING = 0.3, 10.0
"""The least and the most by which close-ups multiply the odds that a tile has a number."""


@dataclass(frozen=True, slots=True)
class Face:
    """The side of a tile that is up."""

    picture: Pixels
    """Turned the likeliest way up."""
    classes: Floats
    """(7,) probabilities: `BACK`, the numbers 1 to 5, `STRANGER`."""
    turns: Floats
    """(4,) probabilities that `picture` still needs so many anticlockwise quarter turns."""
    disc: Floats
    """Where the drawing is in `picture`, as from `hedge_disc`."""
    numeral_xy: Points
    """Where the plainest numeral is in `picture`, from -0.5 to 0.5."""
    turned: int
    """The anticlockwise quarter turns that `picture` has had."""

    @property
    def clarity(self) -> float:
        return float(self.classes[BACK + 1 : STRANGER].max())

    @property
    def numbered(self) -> float:
        return float(self.classes[BACK + 1 : STRANGER].sum())


def faces_within(pixels: Pixels, outlines_xy: list[Points]) -> list[Face]:
    side = PICTURE_PX + 2 * _MARGIN_PX
    return _read([cut_square(pixels, outline, side, _MARGIN_PX) for outline in outlines_xy])


def faces_of(pictures: Iterable[Pixels]) -> list[Face]:
    """Tiles that were cut out before, and may be of another size."""
    squares = (cv2.resize(picture, (PICTURE_PX, PICTURE_PX)) for picture in pictures)
    margins = (_MARGIN_PX, _MARGIN_PX), (_MARGIN_PX, _MARGIN_PX), (0, 0)
    return _read([np.pad(np.asarray(square, np.uint8), margins, "edge") for square in squares])


class _Glance(NamedTuple):
    """The tile reader's answers for one picture."""

    classes: Floats
    turns: Floats
    """Both are log probabilities."""
    hedge: Floats
    numerals: Floats
    """Both are heat maps."""


def _read(framed: list[Pixels]) -> list[Face]:
    if not framed:
        return []
    glances = _glances(framed)
    places = [numeral_places(glance.numerals) for glance in glances]
    close_ups = [
        [cut_numeral(picture, xy * len(picture) - 0.5, PICTURE_PX) for xy in own]
        for picture, own in zip(framed, places, strict=True)
    ]
    read = read_numerals([close_up for own in close_ups for close_up in own])
    numerals = np.split(read, np.cumsum([len(own) for own in close_ups])[:-1])
    return [_face(*each) for each in zip(framed, glances, places, numerals, strict=True)]


def _glances(framed: list[Pixels]) -> list[_Glance]:
    size = READER_PX, READER_PX
    small = [
        np.asarray(cv2.resize(f, size, interpolation=cv2.INTER_AREA), np.uint8) for f in framed
    ]
    votes = [[vote] for vote in _votes(small, [0] * len(small))]
    unsure = [k for k, (vote,) in enumerate(votes) if vote.classes.max() < np.log(_PLAIN)]
    if again := [(k, turn) for k in unsure for turn in range(1, TURNS)]:
        more = _votes([small[k] for k, _ in again], [turn for _, turn in again])
        for (k, _), vote in zip(again, more, strict=True):
            votes[k].append(vote)
    return [
        _Glance(*(np.mean(part, 0) for part in zip(*own, strict=True))) if own[1:] else own[0]
        for own in votes
    ]


def _votes(pictures: list[Pixels], turns: list[int]) -> list[_Glance]:
    """Each picture is shown turned, and the answers are turned back."""
    shown = [np.rot90(picture, -turn) for picture, turn in zip(pictures, turns, strict=True)]
    classes, seen, *maps = networks.run("tile_reader", networks.as_batch(shown))
    return [
        _Glance(classes[k], np.roll(seen[k], -turn), *(np.rot90(m[k], turn) for m in maps))
        for k, turn in enumerate(turns)
    ]


def _face(framed: Pixels, glance: _Glance, places: Points, numerals: Floats) -> Face:
    turn = int(glance.turns.argmax())
    disc = hedge_disc(np.ascontiguousarray(np.rot90(glance.hedge, turn) ** 1.5))
    disc = ((disc - (0.5, 0.5, 0)) * len(framed) / PICTURE_PX + (0.5, 0.5, 0)).astype(np.float32)
    inner = framed[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
    upright = np.ascontiguousarray(np.rot90(inner, turn))
    turns = normalised(np.roll(glance.turns, -turn))
    turned = complex(*(places[:1] - 0.5).sum(0)) * (-1j) ** turn * len(framed) / PICTURE_PX
    place = np.array([turned.real, turned.imag], np.float32)
    return Face(upright, _classes(glance.classes, numerals), turns, disc, place, turn)


def _classes(whole: Floats, numerals: Floats) -> Floats:
    """The whole tile says most about whether it has a number, and the close-ups about which."""
    classes, numbers = normalised(whole), np.s_[BACK + 1 : STRANGER]
    which = normalised(whole[numbers] * _WHOLE_TRUST + number_evidence(numerals) * _CLOSE_TRUST)
    plainest = numerals[:, 1:].max(initial=0)
    backing = np.clip(plainest / (numerals[:, 0].min(initial=1) + 1e-6) / 4, *_BACKING)
    classes[numbers] = which * classes[numbers].sum() * backing
    return np.asarray(classes / classes.sum(), np.float32)

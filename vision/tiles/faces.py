"""Read each tile's number and turn, and cut it out upright."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from vision import networks
from vision.geometry import cut_square
from vision.inputs import (
    BACK,
    PICTURE_PX,
    READER_MARGIN_PX,
    READER_PX,
    STRANGER,
    hedge_disc,
)
from vision.odds import normalised
from vision.reading import Floats, Pixels, Points

TURNS = 4
_MARGIN_PX = round(READER_MARGIN_PX * PICTURE_PX / (READER_PX - 2 * READER_MARGIN_PX))
_PLAIN = 0.995
"""A tile that is read less surely than this is read again in its other three turns."""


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

    @property
    def numbered(self) -> float:
        return float(self.classes[BACK + 1 : STRANGER].sum())


def read_faces(pixels: Pixels, outlines_xy: Points) -> list[Face]:
    side = PICTURE_PX + 2 * _MARGIN_PX
    return _read([cut_square(pixels, outline, side, _MARGIN_PX) for outline in outlines_xy])


def faces_of(pictures: Iterable[Pixels]) -> list[Face]:
    """Tiles that were cut out before, and may be of another size."""
    squares = (cv2.resize(picture, (PICTURE_PX, PICTURE_PX)) for picture in pictures)
    margins = (_MARGIN_PX, _MARGIN_PX), (_MARGIN_PX, _MARGIN_PX), (0, 0)
    return _read([np.pad(np.asarray(square, np.uint8), margins, "edge") for square in squares])


def _read(framed: list[Pixels]) -> list[Face]:
    if not framed:
        return []
    size = READER_PX, READER_PX
    small = [
        np.asarray(cv2.resize(f, size, interpolation=cv2.INTER_AREA), np.uint8) for f in framed
    ]
    votes = [[vote] for vote in _votes(small, [0] * len(small))]
    unsure = [k for k, ((classes, _, _),) in enumerate(votes) if classes.max() < np.log(_PLAIN)]
    if again := [(k, turn) for k in unsure for turn in range(1, TURNS)]:
        more = _votes([small[k] for k, _ in again], [turn for _, turn in again])
        for (k, _), vote in zip(again, more, strict=True):
            votes[k].append(vote)
    inner = np.s_[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
    return [_face(picture[inner], each) for picture, each in zip(framed, votes, strict=True)]


def _votes(pictures: list[Pixels], turns: list[int]) -> list[tuple[Floats, Floats, Floats]]:
    """Each picture is shown turned, and the answers are turned back."""
    shown = [np.rot90(picture, -turn) for picture, turn in zip(pictures, turns, strict=True)]
    classes, seen, masks, _ = networks.run("tile_reader", networks.as_batch(shown))
    return [
        (classes[k], np.roll(seen[k], -turn), np.rot90(masks[k], turn))
        for k, turn in enumerate(turns)
    ]


def _face(picture: Pixels, votes: list[tuple[Floats, Floats, Floats]]) -> Face:
    classes, turns, mask = (np.mean(part, axis=0) for part in zip(*votes, strict=True))
    turn = int(turns.argmax())
    disc = hedge_disc(np.ascontiguousarray(np.rot90(mask, turn) ** 1.5))
    zoom = 1 + 2 * _MARGIN_PX / PICTURE_PX
    disc = ((disc - (0.5, 0.5, 0)) * zoom + (0.5, 0.5, 0)).astype(np.float32)
    upright = np.ascontiguousarray(np.rot90(picture, turn))
    return Face(upright, normalised(classes), normalised(np.roll(turns, -turn)), disc)

"""What a tile looks like, in a form that can be compared and kept."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from topiary_vision.arrays import Floats, Pixels
from topiary_vision.doors import networks
from topiary_vision.maths.pictures import as_batch
from topiary_vision.tiles.faces import Face, faces_of
from topiary_vision.tiles.inputs import HEDGE_FEATURES, STRANGER, cut_hedge
from topiary_vision.tiles.numerals import GLYPH_PX

THUMBNAIL_PX = 42
_METHOD = 2
"""Raise it when a look is made in another way, so that those which were kept are made again."""
_POSSIBLE_TURN = 0.02
_HEAD = np.dtype(
    [
        ("thumbnail", "u1", (THUMBNAIL_PX, THUMBNAIL_PX, 3)),
        ("glyph", "u1", (GLYPH_PX, GLYPH_PX)),
        ("classes", "<f4", STRANGER + 1),
    ]
)


@dataclass(frozen=True, slots=True)
class Look:
    thumbnail: Pixels
    glyph: Pixels
    classes: Floats
    """As `Face` has them."""
    hedges: Floats
    """(turns, features): a unit vector for each way up that the tile may be, likeliest first."""

    def dumps(self) -> bytes:
        head = np.array((self.thumbnail, self.glyph, self.classes), _HEAD)
        return head.tobytes() + self.hedges.astype("<f2").tobytes()

    @classmethod
    def loads(cls, data: bytes) -> Look:
        """Raise `ValueError` unless `dumps` wrote it."""
        (head,), rest = np.frombuffer(data, _HEAD, 1), np.frombuffer(data[_HEAD.itemsize :], "<f2")
        hedges = rest.reshape(max(len(rest) // HEDGE_FEATURES, 1), HEDGE_FEATURES)
        return cls(head["thumbnail"], head["glyph"], head["classes"], hedges.astype(np.float32))


def looks_of(faces: Sequence[Face]) -> list[Look]:
    if not faces:
        return []
    turns = [[k for k in np.argsort(-f.turns) if f.turns[k] > _POSSIBLE_TURN] for f in faces]
    cuts = [cut_hedge(face.picture, face.disc) for face in faces]
    hedges = [np.rot90(cut, turn) for cut, own in zip(cuts, turns, strict=True) for turn in own]
    (vectors,) = networks.run("likeness", as_batch(hedges))
    each = np.split(vectors, np.cumsum([len(own) for own in turns])[:-1])
    return [
        Look(thumbnail(face.picture), face.numeral.glyph, face.classes, own)
        for face, own in zip(faces, each, strict=True)
    ]


def thumbnail(picture: Pixels) -> Pixels:
    size = THUMBNAIL_PX, THUMBNAIL_PX
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def study(pictures: Sequence[Pixels]) -> list[Look]:
    """The looks of tiles that were cut out before."""
    return looks_of(faces_of(pictures)[0])


@cache
def study_key() -> str:
    """Looks that were kept under another key are out of date."""
    key = _METHOD
    for name in ("tile_reader", "numeral_reader", "likeness"):
        key = zlib.crc32(files("topiary_models").joinpath(f"{name}.onnx").read_bytes(), key)
    return f"{key:08x}"


def likeness(these: Sequence[Look], those: Sequence[Look]) -> Floats:
    """(N, M) cosines between hedges, each pair in the turns that suit it best."""
    if not these or not those:
        return np.zeros((len(these), len(those)), np.float32)
    rows, columns = (np.vstack([look.hedges for look in looks]) for looks in (these, those))
    # Not `@`: it would wake BLAS's threads, which then spin on the cores that the networks need.
    cosines = np.einsum("nf,mf->nm", rows, columns)
    for axis, looks in enumerate((these, those)):
        starts = np.cumsum([0, *(len(look.hedges) for look in looks[:-1])])
        cosines = np.maximum.reduceat(cosines, starts, axis)
    return np.asarray(cosines, np.float32)

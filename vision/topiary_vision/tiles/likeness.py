"""How alike two drawings are, and the odds that they are of one species."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_vision.doors import networks
from topiary_vision.reading import Floats, Pixels
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import cut_hedge

Look = Floats
"""(turns, features): a unit vector for each way up that the tile may be."""

_POSSIBLE_TURN = 0.005
_EVEN, _EVEN_RISE = 0.28, 0.53
"""The likeness that says nothing either way, and how it rises in a box of similar species."""
_USUAL_BOX = np.full(20, 0.25)
"""Likenesses of the nearer strangers, to go by until a box has shown enough of its own."""
_SLOPE = 21.0
"""Log odds for each unit of likeness."""
_SUREST = 9.0


def looks_of(faces: Sequence[Face]) -> list[Look]:
    if not faces:
        return []
    turns = [np.flatnonzero(face.turns > _POSSIBLE_TURN).tolist() for face in faces]
    hedges = [_hedge(face, turn) for face, own in zip(faces, turns, strict=True) for turn in own]
    (vectors,) = networks.run("likeness", networks.as_batch(hedges))
    return np.split(vectors, np.cumsum([len(own) for own in turns])[:-1])


def likeness(these: Sequence[Look], those: Sequence[Look]) -> Floats:
    """(N, M) cosines, each pair in the turns that suit it best."""
    if not these or not those:
        return np.zeros((len(these), len(those)), np.float32)
    cosines = np.einsum("if,jf->ij", np.vstack(these), np.vstack(those))
    for axis, looks in enumerate((these, those)):
        starts = np.cumsum([0, *map(len, looks[:-1])])
        cosines = np.maximum.reduceat(cosines, starts, axis)
    return np.asarray(cosines, np.float32)


def even_likeness(looks: Sequence[Look], species: Sequence[str] | None = None) -> float:
    """The likeness at which two tiles of this box are as likely to be of one species as not."""
    cosines, pairs = likeness(looks, looks), np.tri(len(looks), k=-1, dtype=bool)
    if species is not None:
        pairs &= np.array(species)[:, None] != np.array(species)
    # One pair in ten is of one species, so both ranks mean the same among strangers.
    nearer = np.percentile(np.r_[cosines[pairs], _USUAL_BOX], 80 if species is None else 89)
    return _EVEN + _EVEN_RISE * float(nearer)


def kin_odds(cosines: Floats, even: float) -> Floats:
    """The log odds of one species against two, for each of many likenesses in one box."""
    return np.asarray(_SUREST * np.tanh((cosines - even) * _SLOPE / _SUREST), np.float32)


def _hedge(face: Face, turn: int) -> Pixels:
    return np.rot90(cut_hedge(face.picture, face.disc), turn)

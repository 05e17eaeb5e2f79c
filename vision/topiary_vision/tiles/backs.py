"""Tell backs from faces whose numeral is lost. Backs are near copies of each other, in any box."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Floats
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK, NUMBERED, STRANGER, TURNS
from topiary_vision.weights import WEIGHTS

_THUMBNAIL_PX = 8
_COPY = 0.11
"""The mean difference in log brightness under which two thumbnails are copies."""
_PLAIN_FACE, _CLEAR_NUMERAL = 0.99, 0.9
_PLAIN_BACK, _UNKNOWN_BACK = 0.9, 0.6
_FEWEST_COMPANIONS = 3
_COMPANY_MARGIN = 0.15
"""The log ratio of two distances that says nothing."""
_BACKS_DIFFER = 0.06
"""How far light may set two backs apart."""
_NO_COPY = 1.5
_SAME_HUE = 0.3
_AS_ALIKE = 1.3
_LEAST = 1e-6


def face_down(faces: Sequence[Face]) -> Floats:
    """(N,) probabilities."""
    classes, apart = np.array([face.classes for face in faces]), _distances(faces)
    share = np.where(_copied(faces, apart), 0.97, WEIGHTS.numbers.bare_back)
    down = classes[:, BACK] + classes[:, STRANGER] * share
    up = classes[:, NUMBERED].sum(1) + classes[:, STRANGER] * (1 - share) + _LEAST
    least = (
        _LEAST
        + np.array([1 - face.clarity for face in faces]).clip(0) ** 2 * WEIGHTS.numbers.emblem
    )
    company, at_most = _company(faces, apart), np.ones(len(faces), np.float32)
    known = classes[:, BACK] > _PLAIN_BACK
    if known.sum() >= _FEWEST_COMPANIONS:
        unlike = _unlike_known_backs(faces, apart, known)
        company = np.where(unlike < 0, np.minimum(company, 0) + unlike, company)
        # The tile reader knows this box's back, so a bare tile that it does not know is in glare.
        at_most = np.minimum(_UNKNOWN_BACK + classes[:, BACK] * 2, 1)
    down = np.maximum(down, least) * np.exp(company)
    return np.asarray(np.clip(down / (down + up), _LEAST, at_most), np.float32)


def false_backs(faces: Sequence[Face], numbers: Floats) -> list[int]:
    """Of the tiles that seem face down, those that are like no other: in glare, or covered."""
    down = np.flatnonzero(numbers[:, BACK] > 0.5)
    if len(down) <= _FEWEST_COMPANIONS:
        return []
    nearest = _distances([faces[k] for k in down.tolist()]).min(1)
    return list(down[nearest > _reach(nearest) * _NO_COPY])


def most_of_one_hue(faces: Sequence[Face]) -> int:
    hues = np.reshape([_thumbnail(face).mean((0, 1)) for face in faces], (-1, 3))
    hues -= hues.mean(1, keepdims=True)
    return int((np.abs(hues[:, None] - hues).max(2, initial=0) < _SAME_HUE).sum(1).max(initial=0))


def copies_a_back(face: Face, backs: Sequence[Face]) -> bool:
    """Whether a tile is as like the backs as they are like each other."""
    nearest = _distances([face, *backs])[:, 1:].min(1, initial=np.inf)
    return bool(backs and nearest[0] < np.median(nearest[1:]) * _AS_ALIKE)


def _company(faces: Sequence[Face], apart: Floats) -> Floats:
    """Log odds of a back, by whether a tile is nearer the plain faces or the other tiles."""
    plain = np.array([f.numbered > _PLAIN_FACE and f.clarity > _CLEAR_NUMERAL for f in faces])
    if min(plain.sum(), (~plain).sum()) < _FEWEST_COMPANIONS:
        return np.zeros(len(faces), np.float32)
    to_faces, to_others = apart[:, plain].min(1), np.sort(apart[:, ~plain])
    like_backs = np.log(to_faces / to_others[:, 1]) - _COMPANY_MARGIN
    like_faces = np.log(to_others[:, 0] / to_faces) - _COMPANY_MARGIN
    odds = (np.maximum(like_backs, 0) - np.maximum(like_faces, 0)) * WEIGHTS.numbers.company_slope
    return np.asarray(
        np.clip(odds, -WEIGHTS.numbers.company_most, WEIGHTS.numbers.company_most), np.float32
    )


def _unlike_known_backs(faces: Sequence[Face], apart: Floats, known: NDArray[np.bool_]) -> Floats:
    """Log odds against a back, for a tile that has a mark and is no copy of the `known` backs."""
    nearest = apart[:, known].min(1)
    far = np.log(nearest / _reach(nearest[known])) * WEIGHTS.numbers.unlike_slope
    marked = np.minimum([face.numbered * 2 for face in faces], 1) * ~known
    return np.asarray(-np.clip(far, 0, WEIGHTS.numbers.company_most) * marked, np.float32)


def _reach(nearest: Floats) -> np.floating:
    """How far a back may be from its nearest copy, given how far these backs are from theirs."""
    return np.median(nearest) * 2 + _BACKS_DIFFER


def _distances(faces: Sequence[Face]) -> Floats:
    """(N, N) mean differences in log brightness, in the best turn; infinite to itself."""
    thumbnails = np.array([_thumbnail(face) for face in faces])
    thumbnails -= thumbnails.mean((1, 2, 3), keepdims=True)
    turned = np.array([np.rot90(thumbnails, turn, (1, 2)) for turn in range(TURNS)])
    apart = np.abs(turned[:, :, None] - thumbnails).mean((3, 4, 5)).min(0) + 1e-3
    np.fill_diagonal(apart, np.inf)
    return np.asarray(apart, np.float32)


def _copied(faces: Sequence[Face], apart: Floats) -> NDArray[np.bool_]:
    """Whether each tile has no numeral, and is a copy of another that has none."""
    bare = np.array([face.numbered < 0.5 for face in faces])
    return np.asarray(bare & (apart[:, bare] < _COPY).any(1))


def _thumbnail(face: Face) -> Floats:
    edge = len(face.picture) // 12
    size = _THUMBNAIL_PX, _THUMBNAIL_PX
    small = cv2.resize(face.picture[edge:-edge, edge:-edge], size, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(small + np.float32(20)), np.float32)

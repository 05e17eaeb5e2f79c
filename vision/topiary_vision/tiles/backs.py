"""Tell backs from faces whose numeral is lost, and Topiary from other games.

Backs are near copies of each other, in any box.
"""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_scorer.garden import CELLS, CENTRE
from topiary_vision.reading import Floats
from topiary_vision.tiles.faces import TURNS, Face
from topiary_vision.tiles.inputs import BACK, STRANGER

_THUMBNAIL_PX = 8
_COPY = 0.11
"""The mean difference in log brightness under which two thumbnails are copies."""
_PLAIN_FACE = 0.99
_FEWEST_COMPANIONS = 3
_COMPANY_MARGIN, _COMPANY_SLOPE, _COMPANY_MOST = 0.15, 12.0, 8.0
"""The log ratio of two distances that says nothing, log odds for each unit more, and their cap."""
_EMBLEM = 0.1
"""How often a mark that is no number in particular is a back's emblem."""
_LEAST_NUMBER = 1e-6
_SAME_HUE = 0.3
_CLEAR_NUMERAL = 0.9
_FEW_NUMERALS = 5
_TOPIARY_SHARE = 0.76
"""Of a garden's tiles, at least this share shows a numeral or the box's back."""


def number_odds(faces: Sequence[Face]) -> Floats:
    """(N, 6) probabilities: face down, then 1 to 5."""
    odds = np.array([face.classes[:STRANGER] for face in faces])
    unnumbered = np.array([face.classes[STRANGER] for face in faces])
    apart = _distances(faces)
    down = np.where(_copied(faces, apart), 0.97, 0.2)
    odds[:, BACK] += unnumbered * down
    odds[:, BACK + 1 :] += (unnumbered * (1 - down) / (STRANGER - 1))[:, None]
    least = 1e-6 + np.array([1 - face.clarity for face in faces]).clip(0) ** 2 * _EMBLEM
    odds[:, BACK] = np.maximum(odds[:, BACK], least) * np.exp(_company(faces, apart))
    odds[:, BACK + 1 :] += _LEAST_NUMBER
    return np.asarray(odds / odds.sum(1, keepdims=True), np.float32)


def shows_topiary(faces: Sequence[Face]) -> bool:
    numerals = sum(face.clarity > _CLEAR_NUMERAL for face in faces)
    numbered = np.array([face.numbered > 0.5 for face in faces])
    backs = ~numbered & (number_odds(faces)[:, BACK] > 0.5)
    hues = np.array([_thumbnail(face).mean((0, 1)) for face in faces])[backs]
    hues -= hues.mean(1, keepdims=True)
    alike = (np.abs(hues[:, None] - hues).max(2, initial=0) < _SAME_HUE).sum(1).max(initial=0)
    enough = numerals >= max(1, numbered.sum() / 2)
    # Among look-alike cards, one stray mark must not pass for a game that has just begun.
    if numerals < _FEW_NUMERALS:
        enough &= numbered[CELLS.index(CENTRE)] and not _copies_a_back(faces, backs)
    return bool(enough and numbered.sum() + alike >= len(faces) * _TOPIARY_SHARE)


def _copies_a_back(faces: Sequence[Face], backs: NDArray[np.bool_]) -> bool:
    """Whether the centre is as like the backs as they are like each other."""
    nearest = _distances(faces)[:, backs].min(1, initial=np.inf)
    return bool(backs.any() and nearest[CELLS.index(CENTRE)] < np.median(nearest[backs]) * 1.3)


def _company(faces: Sequence[Face], apart: Floats) -> Floats:
    """Log odds of a back, by whether a tile is nearer the plain faces or the other tiles."""
    plain = np.array([f.numbered > _PLAIN_FACE and f.clarity > _CLEAR_NUMERAL for f in faces])
    if min(plain.sum(), (~plain).sum()) < _FEWEST_COMPANIONS:
        return np.zeros(len(faces), np.float32)
    to_faces, to_others = apart[:, plain].min(1), np.sort(apart[:, ~plain])
    like_backs = np.log(to_faces / to_others[:, 1]) - _COMPANY_MARGIN
    like_faces = np.log(to_others[:, 0] / to_faces) - _COMPANY_MARGIN
    odds = (np.maximum(like_backs, 0) - np.maximum(like_faces, 0)) * _COMPANY_SLOPE
    return np.asarray(np.clip(odds, -_COMPANY_MOST, _COMPANY_MOST), np.float32)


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

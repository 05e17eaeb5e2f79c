"""Tell backs from faces whose numeral is lost, and Topiary from other games.

Backs are near copies of each other, in any box.
"""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from vision.inputs import BACK, STRANGER
from vision.reading import Floats
from vision.tiles.faces import TURNS, Face

_THUMBNAIL_PX = 8
_COPY = 0.11
"""The mean difference in log brightness under which two thumbnails are copies."""
_SAME_HUE = 0.3
_CLEAR_NUMERAL = 0.9
_TOPIARY_SHARE = 0.76
"""Of a garden's tiles, at least this share shows a numeral or the box's back."""


def number_odds(faces: Sequence[Face]) -> Floats:
    """(N, 6) probabilities: face down, then 1 to 5."""
    odds = np.array([face.classes[:STRANGER] for face in faces])
    unnumbered = np.array([face.classes[STRANGER] for face in faces])
    down = np.where(_copied(faces), 0.97, 0.2)
    odds[:, BACK] += unnumbered * down
    odds[:, BACK + 1 :] += (unnumbered * (1 - down) / (STRANGER - 1))[:, None]
    return np.asarray(odds, np.float32)


def shows_topiary(faces: Sequence[Face]) -> bool:
    numerals = sum(face.classes[BACK + 1 : STRANGER].max() > _CLEAR_NUMERAL for face in faces)
    numbered = np.array([face.numbered > 0.5 for face in faces])
    backs = ~numbered & (number_odds(faces)[:, BACK] > 0.5)
    hues = np.array([_thumbnail(face).mean((0, 1)) for face in faces])[backs]
    hues -= hues.mean(1, keepdims=True)
    alike = (np.abs(hues[:, None] - hues).max(2, initial=0) < _SAME_HUE).sum(1).max(initial=0)
    enough = numerals >= max(1, numbered.sum() / 2)
    return bool(enough and numbered.sum() + alike >= len(faces) * _TOPIARY_SHARE)


def _copied(faces: Sequence[Face]) -> list[bool]:
    """Whether each tile has no numeral, and is a copy of another that has none."""
    bare = [k for k, face in enumerate(faces) if face.numbered < 0.5]
    if len(bare) < 2:
        return [False] * len(faces)
    thumbnails = np.array([_thumbnail(faces[k]) for k in bare])
    thumbnails -= thumbnails.mean((1, 2, 3), keepdims=True)
    turned = np.array([np.rot90(thumbnails, turn, (1, 2)) for turn in range(TURNS)])
    apart = np.abs(turned[:, :, None] - thumbnails).mean((3, 4, 5)).min(0)
    np.fill_diagonal(apart, np.inf)
    copies = {k for k, nearest in zip(bare, apart.min(1), strict=True) if nearest < _COPY}
    return [k in copies for k in range(len(faces))]


def _thumbnail(face: Face) -> Floats:
    edge = len(face.picture) // 12
    size = _THUMBNAIL_PX, _THUMBNAIL_PX
    small = cv2.resize(face.picture[edge:-edge, edge:-edge], size, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(small + np.float32(20)), np.float32)

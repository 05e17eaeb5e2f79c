"""The peaks of a network's heat map."""

from __future__ import annotations

import cv2
import numpy as np

from topiary_vision.arrays import Floats


def peaks(heat: Floats, faintest: float) -> list[tuple[int, int]]:
    """The row and column of each local maximum of a heat map, highest first."""
    rows, columns = np.nonzero((heat == cv2.dilate(heat, np.ones((3, 3)))) & (heat > faintest))
    return [(int(rows[k]), int(columns[k])) for k in np.argsort(-heat[rows, columns])]


def around(row: int, column: int) -> tuple[slice, slice]:
    """A peak's cell and its neighbours, as far as the map goes."""
    return np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]

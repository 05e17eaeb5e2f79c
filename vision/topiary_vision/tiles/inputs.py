"""What the garden's networks take and give. Training and reading both build on these."""

from __future__ import annotations

import cv2
import numpy as np

from topiary_vision.arrays import Floats, Pixels
from topiary_vision.maths.geometry import UNIT_SQUARE

FINDER_STRIDE = 8
FINDER_UNIT_PX = 24
"""The tile finder gives corners as offsets in this unit."""

READER_PX = 96
READER_MARGIN_PX = 8
READER_SQUARE = UNIT_SQUARE * (READER_PX - 2 * READER_MARGIN_PX) + READER_MARGIN_PX
"""Where a tile's corners should be. The tile reader says how far from there they are."""
READER_CELLS, HEDGE_CELLS = 12, 24
"""The sides of the tile reader's maps of numerals and of the hedge."""
TURNS = 4
BACK, STRANGER = 0, 6
"""The tile reader's classes besides the numbers 1 to 5: face down, and a face with no numeral."""
NUMBERED = np.s_[BACK + 1 : STRANGER]

PICTURE_PX = 144
HEDGE_PX = 80
HEDGE_FEATURES = 2528
_HEDGE_REACH = 1.8
"""Half the side of a hedge's cut-out, in root-mean-square radii of its mask."""

NUMERAL_PX = 40
NUMERAL_REACH = 0.17
"""Half the side of a numeral's cut-out, in tiles."""
NO_NUMERAL, MIRRORED, OTHER_MARK = 0, 5, 11
"""The numeral reader's classes besides 1 to 5. A number seen in a mirror is `MIRRORED` more."""


def hedge_disc(mask: Floats) -> Floats:
    """A soft mask's centre x, centre y and root-mean-square radius, as shares of its side."""
    moments = cv2.moments(mask + np.float32(1e-5))
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5
    radius = np.sqrt((moments["mu20"] + moments["mu02"]) / moments["m00"])
    return np.array([*centre, radius], np.float32) / np.float32(len(mask))


def cut_hedge(picture: Pixels, disc: Floats) -> Pixels:
    """The drawing at one size whatever its number, from an upright tile and its `hedge_disc`."""
    x, y, radius = disc * len(picture)
    half = _HEDGE_REACH * max(float(radius), len(picture) / 12)
    step = 2 * half / HEDGE_PX
    to_picture = np.c_[np.eye(2) * step, np.array([x, y]) - half + step / 2 - 0.5]
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (HEDGE_PX, HEDGE_PX)
    cut = cv2.warpAffine(picture, to_picture, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cut, np.uint8)

"""Cheap pixel comparisons that tell whether anything is moving."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Pixels, Points
from topiary_vision.maths.pictures import shrink
from topiary_vision.maths.plan import square_xy, to_photo
from topiary_vision.photo.upright import Photo

Mask = NDArray[np.uint8]

_CHANGE_LEVELS = 20
"""How far, of 255, a pixel must leave the range of its old neighbours to have changed."""
_NEIGHBOURS = np.ones((3, 3), np.uint8)

_THUMBNAIL_PX = 320
_MOVING_PIXELS = 12
"""Changed thumbnail pixels that count as movement; a visitor covers some fifty."""
_RELIT_RATIO = 1.5
"""A picture that has become this much lighter or darker may read differently."""
_SHAKE_PX = 5
"""Thumbnail pixels that the whole picture may wander by and still be called still."""
_WATCHED_TILES = 0.8
"""Movement further than this from the garden is ignored."""


class Thumbnail(NamedTuple):
    pixels: Pixels
    watched: Mask

    def whole(self) -> Thumbnail:
        return Thumbnail(self.pixels, np.ones_like(self.watched))


def thumbnail_of(frame: Photo, corners_xy: Points | None) -> Thumbnail:
    """It watches the garden, or the whole picture until one is found."""
    pixels = np.asarray(cv2.blur(shrink(frame.pixels, _THUMBNAIL_PX), (3, 3)), np.uint8)
    watched = np.full(pixels.shape[:2], corners_xy is None, np.uint8)
    if corners_xy is not None:
        ratio = pixels.shape[1] / (frame.pixels.shape[1] * frame.scale)
        outline = to_photo(square_xy(_WATCHED_TILES), corners_xy) * ratio
        cv2.fillConvexPoly(watched, outline.round().astype(np.int32), 1)
    return Thumbnail(pixels, watched)


class Stillness:
    """Tells how long what is watched has been still."""

    def __init__(self) -> None:
        self._anchor: Pixels | None = None
        self._since_s = 0.0

    def seconds(self, thumbnail: Thumbnail, time_s: float) -> float:
        # Against the first still frame, not the last one, so that slow movement adds up.
        if self._anchor is None or _moved(self._anchor, *thumbnail):
            self._anchor, self._since_s = thumbnail.pixels, time_s
        return time_s - self._since_s


def _moved(before: Pixels, after: Pixels, watched: Mask) -> bool:
    darker, lighter = sorted(picture[::4, ::4].mean() + 1 for picture in (before, after))
    if before.shape != after.shape or lighter > darker * _RELIT_RATIO:
        return True
    if np.count_nonzero(changed_pixels(before, after) & watched) < _MOVING_PIXELS:
        return False
    down, right = _shift(before, after)
    if max(abs(right), abs(down)) > _SHAKE_PX:
        return True
    steadied = np.roll(after, (-down, -right), axis=(0, 1))
    inner = (slice(_SHAKE_PX, -_SHAKE_PX),) * 2
    moving = (changed_pixels(before, steadied) & watched)[inner]
    return int(np.count_nonzero(moving)) >= _MOVING_PIXELS


def _shift(before: Pixels, after: Pixels) -> tuple[int, int]:
    """How far down and right the whole picture went, by phase correlation."""
    old, new = (np.fft.rfft2(picture[..., 1].astype(np.float32)) for picture in (before, after))
    cross = new * old.conj()
    shape = np.array(before.shape[:2])
    match = np.fft.irfft2(cross / (np.abs(cross) + 1), before.shape[:2])
    down, right = (np.unravel_index(match.argmax(), match.shape) + shape // 2) % shape - shape // 2
    return int(down), int(right)


def changed_pixels(before: Pixels, after: Pixels) -> Mask:
    """1 where `after` differs by more than a pixel's shift or a change of exposure explains."""
    old, new = (picture[::4, ::4].reshape(-1, 3) + np.float32(8) for picture in (before, after))
    gain = np.median(old / new, axis=0)
    levelled = cv2.transform(after, np.diag(gain))
    above = cv2.subtract(levelled, cv2.dilate(before, _NEIGHBOURS))
    below = cv2.subtract(cv2.erode(before, _NEIGHBOURS), levelled)
    alike = cv2.inRange(cv2.max(above, below), np.zeros(3), np.full(3, float(_CHANGE_LEVELS)))
    return np.asarray(alike == 0, np.uint8)

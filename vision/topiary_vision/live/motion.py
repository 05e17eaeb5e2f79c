"""Cheap pixel comparisons for live mode: is anything moving, and what changed on the table."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_scorer.garden import SIZE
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

_MARGIN_TILES = 2
_TILE_PX = 24
_PLAN_PX = (SIZE + 2 * _MARGIN_TILES) * _TILE_PX
_CHANGED_SHARE = 0.06
"""The share of a place's pixels that must differ for the place to have changed."""
_ARM_AREA_TILES = 1.0
_ARM_REACH_TILES = 0.6
"""Something large that comes in from outside to this near the garden may hide a visitor."""


class Stillness:
    """Tells how long the garden, or the whole picture until one is found, has been still."""

    def __init__(self) -> None:
        self._anchor: Pixels | None = None
        self._since_s = 0.0

    def seconds(self, frame: Photo, time_s: float, corners_xy: Points | None) -> float:
        thumbnail = np.asarray(cv2.blur(shrink(frame.pixels, _THUMBNAIL_PX), (3, 3)), np.uint8)
        watched = np.full(thumbnail.shape[:2], corners_xy is None, np.uint8)
        if corners_xy is not None:
            ratio = thumbnail.shape[1] / (frame.pixels.shape[1] * frame.scale)
            outline = to_photo(square_xy(_WATCHED_TILES), corners_xy) * ratio
            cv2.fillConvexPoly(watched, outline.round().astype(np.int32), 1)
        # Against the first still frame, not the last one, so that slow movement adds up.
        if self._anchor is None or _moved(self._anchor, thumbnail, watched):
            self._anchor, self._since_s = thumbnail, time_s
        return time_s - self._since_s


def _moved(before: Pixels, after: Pixels, watched: Mask) -> bool:
    darker, lighter = sorted(picture[::4, ::4].mean() + 1 for picture in (before, after))
    if before.shape != after.shape or lighter > darker * _RELIT_RATIO:
        return True
    if np.count_nonzero(_changed(before, after) & watched) < _MOVING_PIXELS:
        return False
    down, right = _shift(before, after)
    if max(abs(right), abs(down)) > _SHAKE_PX:
        return True
    steadied = np.roll(after, (-down, -right), axis=(0, 1))
    inner = (slice(_SHAKE_PX, -_SHAKE_PX),) * 2
    return int(np.count_nonzero((_changed(before, steadied) & watched)[inner])) >= _MOVING_PIXELS


def _shift(before: Pixels, after: Pixels) -> tuple[int, int]:
    """How far down and right the whole picture went, by phase correlation."""
    old, new = (np.fft.rfft2(picture[..., 1].astype(np.float32)) for picture in (before, after))
    cross = new * old.conj()
    shape = np.array(before.shape[:2])
    match = np.fft.irfft2(cross / (np.abs(cross) + 1), before.shape[:2])
    down, right = (np.unravel_index(match.argmax(), match.shape) + shape // 2) % shape - shape // 2
    return int(down), int(right)


def _changed(before: Pixels, after: Pixels) -> Mask:
    """1 where `after` differs by more than a pixel's shift or a change of exposure explains."""
    old, new = (picture[::4, ::4].reshape(-1, 3) + np.float32(8) for picture in (before, after))
    gain = np.median(old / new, axis=0)
    levelled = cv2.transform(after, np.diag(gain))
    above = cv2.subtract(levelled, cv2.dilate(before, _NEIGHBOURS))
    below = cv2.subtract(cv2.erode(before, _NEIGHBOURS), levelled)
    alike = cv2.inRange(cv2.max(above, below), np.zeros(3), np.full(3, float(_CHANGE_LEVELS)))
    return np.asarray(alike == 0, np.uint8)


def plan_view(frame: Photo, corners_xy: Points) -> Pixels:
    """The garden and its surroundings from above: the same picture from a nudged camera."""
    side = 2 * _PLAN_PX
    source = corners_xy.astype(np.float32) / np.float32(frame.scale)
    matrix = cv2.getPerspectiveTransform(source, 2 * _plan_px(square_xy()))
    # Repeating the frame's edge carries an arm that crosses it on to the plan's edge.
    view = cv2.warpPerspective(frame.pixels, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.blur(shrink(np.asarray(view, np.uint8), _PLAN_PX), (3, 3)), np.uint8)


def _plan_px(plan_xy: Points) -> Points:
    return np.asarray((plan_xy + 0.5 + _MARGIN_TILES) * _TILE_PX, np.float32)


@dataclass(frozen=True, slots=True)
class Change:
    """Where one plan view differs from an earlier one."""

    mask: Mask

    @classmethod
    def between(cls, before: Pixels, after: Pixels) -> Change:
        return cls(_changed(before, after) | _changed(after, before))

    def near(self, plan_xy: Points, reach_tiles: float) -> bool:
        window = self.mask[_window(plan_xy - reach_tiles, plan_xy + reach_tiles)]
        return bool(window.size and window.mean() > _CHANGED_SHARE)

    @property
    def like_an_arm(self) -> bool:
        """Whether something large now reaches from outside up to the garden."""
        solid = cv2.morphologyEx(self.mask, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        _, labels, stats, _ = cv2.connectedComponentsWithStats(solid)
        rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
        reach = square_xy(_ARM_REACH_TILES)
        reaching = np.intersect1d(rim, labels[_window(reach[0], reach[2])])
        areas = stats[reaching[reaching > 0], cv2.CC_STAT_AREA]
        return bool((areas > _ARM_AREA_TILES * _TILE_PX**2).any())


def _window(low_xy: Points, high_xy: Points) -> tuple[slice, slice]:
    (left, top), (right, bottom) = _plan_px(np.stack([low_xy, high_xy])).clip(0).astype(int)
    return slice(top, bottom + 1), slice(left, right + 1)

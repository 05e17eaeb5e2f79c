"""Pictures made smaller, and stacked for a network."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from topiary_vision.arrays import Floats, Pixels

_LONGEST_BLENDED_STEP = 1.4
"""Averaging over areas is slow, and only needed beyond this step, where pixels would be skipped."""

_halves: dict[int, Pixels] = {}
"""By the `id` of each picture, for as long as that lives."""


def halved(pixels: Pixels) -> Pixels:
    """Made once, as a photo is cut from many times. So `pixels` become read-only."""
    if (key := id(pixels)) not in _halves:
        pixels.flags.writeable = False
        half = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        _halves[key] = np.asarray(half, np.uint8)
        weakref.finalize(pixels, _halves.pop, key, None)
    return _halves[key]


def shrink(pixels: Pixels, long_side_px: int) -> Pixels:
    """Bring the long side down to `long_side_px`; a smaller picture is left as it is."""
    factor = long_side_px / max(pixels.shape[:2])
    return rescale(pixels, factor) if factor < 1 else pixels


def rescale(pixels: Pixels, factor: float) -> Pixels:
    """Resize without aliasing; by halves first, which is far quicker than one uneven step."""
    size = max(round(pixels.shape[1] * factor), 1), max(round(pixels.shape[0] * factor), 1)
    small = pixels
    while small.shape[1] >= size[0] * 2 and min(small.shape[:2]) > 1:
        small = halved(small)
    smooth = small.shape[1] > size[0] * _LONGEST_BLENDED_STEP
    return np.asarray(
        cv2.resize(small, size, interpolation=cv2.INTER_AREA if smooth else cv2.INTER_LINEAR),
        np.uint8,
    )


def as_batch(pictures: Sequence[Pixels]) -> Floats:
    """(N, 3, height, width), from 0 to 255, as every network takes its pictures."""
    return np.array([picture.transpose(2, 0, 1) for picture in pictures], np.float32, order="C")


def in_chunks(network: Callable[..., list[Floats]], most: int, *inputs: Floats) -> list[Floats]:
    """A network's outputs, a few pictures at a time: it is as quick, in far less memory."""
    starts = range(0, len(inputs[0]), most)
    chunks = [network(*(each[start : start + most] for each in inputs)) for start in starts]
    return [np.concatenate(parts) for parts in zip(*chunks, strict=True)]

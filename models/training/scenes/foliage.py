"""The marks that leaves are painted with."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.paint import Array, Rng, spread

BRUSHES = {"flat": 2.5, "leaves": 5.0, "speckles": 1.5, "wash": 1.5, "hatching": 1.0}
"""Each with how often an edition is painted with it."""

_SWATCH_PX = 512
_SWATCHES = 6


def texture(brush: str, size: int, style: Rng, own: Rng) -> Array:
    """(size, size) light and dark, of about unit spread."""
    shape = size, size
    if brush == "flat":
        return np.zeros(shape, np.float32)
    if brush == "speckles":
        return np.tanh(paint.noise(own, shape, spread(style, 1.2, 3.5)) * 2) * np.float32(1.3)
    if brush == "wash":
        pools = paint.clouds(own, shape, spread(style, 7, 30))
        return np.tanh(pools * style.uniform(1, 4)) + paint.noise(own, shape, 2) * np.float32(0.3)
    swatch = _swatch(brush, int(style.integers(_SWATCHES)))
    side = min(round(size * spread(style, 0.9, 3)), _SWATCH_PX)
    y, x = own.integers(_SWATCH_PX - side + 1, size=2)
    marks = paint.resize(swatch[y : y + side, x : x + side], size, size)
    return np.asarray(marks / marks.std(), np.float32)


@cache
def _swatch(brush: str, seed: int) -> Array:
    """Thousands of overlapping leaves, each with its shadow, or of pen strokes."""
    rng, canvas = np.random.default_rng(seed), np.full((_SWATCH_PX, _SWATCH_PX), 90, np.uint8)
    long, wide = (
        (9, 1) if brush == "hatching" else (int(rng.integers(3, 6)), int(rng.integers(2, 4)))
    )
    turning = 15 if brush == "hatching" else paint.pick(rng, (40, 180))
    for x, y in rng.integers(_SWATCH_PX, size=(16000, 2)).tolist():
        angle, tone = 60 + rng.normal(0, turning), float(rng.uniform(70, 230))
        cv2.ellipse(
            canvas, (x + 1, y + 1), (long, wide), angle, 0, 360, tone * (0.3 + seed / 9), -1
        )
        cv2.ellipse(canvas, (x, y), (long, wide), angle, 0, 360, tone, -1)
    return np.asarray(canvas - canvas.mean(), np.float32)

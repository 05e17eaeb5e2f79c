"""A flat print as it looks when cut out of a photo: slightly off, small, badly lit, half hidden."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from models.training.scenes import exposure, paint
from models.training.scenes.paint import Array, Rng, chance

ACROSS = 4
ON_A_SHEET = ACROSS**2


def photograph(rng: Rng, pixels: Array, harsh: bool, tile_px: float) -> Array:
    """`pixels` as they come back from a photo in which they were `tile_px` wide."""
    side = len(pixels)
    squash = np.roll([1, rng.uniform(0.45 if harsh else 0.7, 1)], rng.integers(2))
    width, height = np.minimum(squash * tile_px, side * 1.2)
    if width < side * 0.7:
        pixels = paint.blur(pixels, side / tile_px * 0.3)
    small = cv2.resize(pixels, (round(width), round(height)))
    small = exposure.tone(rng, exposure.light(rng, small, harsh, glare_size=0.8))
    return cv2.resize(exposure.capture(rng, small, harsh), (side, side))


def intrude(rng: Rng, pixels: Array) -> None:
    """Now and then a standing figure leans over the tile's edge."""
    if chance(rng, 0.1):
        side = len(pixels)
        centre = np.roll([rng.uniform(0, 1), paint.pick(rng, (-0.03, 1.03))], rng.integers(2))
        blob = paint.ring(9, rng.uniform(0, 6), rng.uniform(0.08, 0.2, 9))
        paint.fill_polygon(pixels, (blob + centre) * side, (paint.any_colour(rng) * 255).tolist())


def cover(rng: Rng, pixels: Array) -> None:
    """An arm, a sleeve, a phone or a cup hides most of the tile, and part of its edge."""
    side = len(pixels)
    skin = paint.hsv(*rng.uniform((10, 0.2, 0.35), (32, 0.6, 0.95)))
    colour = paint.pick(rng, (skin, paint.any_colour(rng), paint.dark(rng)), (3, 3, 1))
    outline = paint.rounded_square(rng.random()) * (rng.uniform(0.45, 0.9), rng.uniform(0.7, 2))
    outline = (outline @ paint.rotation(rng.uniform(0, 7)) + rng.normal(0.5, 0.1, 2)) * side
    mask, canvas = paint.polygon(pixels.shape, outline), paint.to_float(pixels)
    roundness = paint.blur(mask, side / 8)
    tone = 1 - (1 - roundness) * rng.uniform(0, 0.7)
    tone += paint.clouds(rng, mask.shape, paint.spread(rng, 6, 60), 3) * paint.spread(
        rng, 0.01, 0.15
    )
    canvas *= paint.thrice(1 - roundness * rng.uniform(0, 0.6))
    paint.blend(canvas, paint.fill(mask.shape, colour) * paint.thrice(tone), mask)
    pixels[:] = paint.to_bytes(canvas)


def as_sheet(pictures: Sequence[Array]) -> Array:
    """Small pictures are far quicker to spoil as one."""
    return np.vstack([np.hstack(pictures[k::ACROSS]) for k in range(ACROSS)])


def cut_apart(sheet: Array) -> list[Array]:
    return [part for column in np.hsplit(sheet, ACROSS) for part in np.vsplit(column, ACROSS)]

"""Table tops: wood, felt, stone and patterned cloth."""

from __future__ import annotations

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.assets import Assets
from models.training.scenes.grounds import pattern
from models.training.scenes.hedges import paint_small
from models.training.scenes.paint import Array, Rng, blend, chance, clouds, noise, pick, spread


def table_top(rng: Rng, size: int) -> Array:
    """A (size, size, 3) byte texture that looks right when mirrored at its edges."""
    return paint.to_bytes(pick(rng, (_wood, _plain, _cloth, _stone), (4, 2.5, 3.5, 1))(rng, size))


def camouflage(rng: Rng, size: int, colour: Array) -> Array:
    """A cloth, plain or gingham, on which a figure of that colour is hard to see."""
    canvas = paint.fill((size, size), colour * rng.uniform(0.7, 1.05) + rng.normal(0, 0.025, 3))
    if chance(rng, 0.45):
        bands = np.tile(np.arange(size) * 2 * rng.integers(4, 22) // size % 2, (size, 1))
        other = paint.any_colour(rng) if colour.min() > 0.7 else np.full(3, 0.93, np.float32)
        blend(canvas, other, (bands + bands.T) / 2)
    return paint.to_bytes(_woven(rng, canvas))


def printed_cloth(rng: Rng, assets: Assets, size: int, colour: Array) -> Array:
    """Rows of spots or pictures, which look much like the middles of tiles."""
    canvas, count = paint.fill((size, size), colour), int(spread(rng, 5, 17))
    step, drop, slop = size / count, pick(rng, (0, 0.5)), rng.uniform(0, 0.08)
    inks = [pick(rng, (paint.dark, paint.any_colour))(rng) for _ in range(rng.integers(1, 4))]
    inks += [(ink + colour) / 2 for ink in inks]
    motifs = [pick(rng, assets.pictures) for _ in range(pick(rng, (0, 1, 3), (3, 1, 1)))]
    radii = rng.uniform(0.17, 0.44) * step * np.array([1, *rng.uniform(0.3, 0.8, 2)])
    radii = -np.sort(-radii[: rng.integers(1, 4)])
    for row, column in np.ndindex(count + 1, count + 1):
        x, y = (np.array([column + row % 2 * drop, row]) + rng.normal(0, slop, 2)) * step
        if motifs:
            paint_small(canvas, pick(rng, motifs), (x, y), radii[0] * 2.2, rng)
            continue
        for radius in radii * (1 + rng.normal(0, slop)):
            paint.fill_polygon(canvas, paint.ring() * radius + (x, y), pick(rng, inks).tolist())
    return paint.to_bytes(_woven(rng, canvas))


def spotted_cloth(rng: Rng, assets: Assets, size: int) -> Array:
    """Dots, blotches or small pictures, about as large as figures."""
    if chance(rng, 0.45):
        return paint.to_bytes(pick(rng, (_cloth, _stone), (3, 1))(rng, size))
    colour = pick(rng, (paint.pale, paint.dark, paint.any_colour), (2, 1, 1))(rng)
    return paint.resize(printed_cloth(rng, assets, size * 3 // 2, colour), size, size)


def _wood(rng: Rng, size: int) -> Array:
    shape = (size, size)
    value = rng.uniform(0.18, 0.95)
    colour = paint.hsv(
        rng.uniform(8, 28) + value * 14, rng.uniform(0.15, 0.95 - value * 0.4), value
    )
    rows = np.arange(size, dtype=np.float32)[:, None]
    rings = np.sin(rows / spread(rng, 0.8, 8) + noise(rng, shape, 60, 4) * rng.uniform(1, 12))
    tone = 1 + rings**3 * rng.uniform(0, 0.16) + clouds(rng, shape, 40, 4) * rng.uniform(0, 0.12)
    tone += noise(rng, shape, spread(rng, 1, 4), spread(rng, 4, 50)) * rng.uniform(0.01, 0.12)
    if chance(rng, 0.35):
        width = int(rng.integers(30, 160))
        tone *= np.repeat(rng.uniform(0.85, 1.1, size // width + 1), width)[:size, None]
        tone[::width] *= rng.uniform(0.3, 0.8)
    return np.asarray(paint.fill(shape, colour) * paint.thrice(tone))


def _plain(rng: Rng, size: int) -> Array:
    colour = pick(rng, (paint.green, paint.pale, paint.dark, paint.any_colour))(rng)
    if chance(rng, 0.2):
        colour = np.full(3, rng.uniform(0.7, 1), np.float32)
    return _woven(rng, paint.fill((size, size), colour))


def _cloth(rng: Rng, size: int) -> Array:
    canvas = paint.fill((size, size), pick(rng, (paint.pale, paint.pale, paint.any_colour))(rng))
    for _ in range(pick(rng, (1, 2, 3), (5, 2, 1))):
        if chance(rng, 0.75):
            mask = pattern(size, size / int(spread(rng, 4, 45)), rng)
        else:
            mask = np.clip(
                (clouds(rng, canvas.shape, spread(rng, 8, 50)) - rng.uniform(0, 1.2)) * 6, 0, 1
            )
        strong = paint.hsv(rng.uniform(0, 360), rng.uniform(0.5, 0.95), rng.uniform(0.4, 0.9))
        blend(canvas, pick(rng, (strong, paint.any_colour(rng))), mask * rng.uniform(0.5, 1))
    return _woven(rng, canvas)


def _stone(rng: Rng, size: int) -> Array:
    canvas = paint.fill((size, size), pick(rng, (paint.pale, paint.dark))(rng))
    veins = np.exp(-np.abs(clouds(rng, canvas.shape, spread(rng, 4, 120))) * rng.uniform(1, 9))
    blend(canvas, paint.any_colour(rng) * 0.7, veins * rng.uniform(0.2, 0.7))
    for x, y in rng.integers(0, size, (int(rng.integers(0, 60)), 2)):
        cv2.circle(
            canvas, (int(x), int(y)), int(rng.integers(1, 4)), paint.any_colour(rng).tolist(), -1
        )
    return canvas


def _woven(rng: Rng, canvas: Array) -> Array:
    tone = 1 + noise(rng, canvas.shape, spread(rng, 1, 3)) * spread(rng, 0.005, 0.09)
    return np.asarray(
        canvas * paint.thrice(tone + noise(rng, canvas.shape, 70) * rng.uniform(0, 0.05))
    )

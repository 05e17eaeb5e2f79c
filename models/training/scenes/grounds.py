"""What is printed under everything else: washes, lawns, skies, patterns and frames."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from models.training.scenes import paint
from models.training.scenes.assets import Assets
from models.training.scenes.hedges import paint_small
from models.training.scenes.paint import Array, Rng, blend, chance, noise, pick, polygon, spread

GROUNDS = {"plain": 4, "clearing": 3, "horizon": 1.5, "paths": 1, "pattern": 1.2, "photograph": 0.8}
"""Each with how often an edition has it."""


def wash(size: int, colour: Array, style: Rng, own: Rng) -> Array:
    """One colour, mottled like watercolour or speckled like grass."""
    shape, canvas = (size, size), paint.fill((size, size), colour)
    blotches = np.clip(noise(own, shape, spread(style, 10, 60)) * 0.4 + 0.3, 0, 1)
    other = pick(style, (paint.pale, paint.green))(style)
    blend(canvas, other, blotches * pick(style, (0, 0.2, 0.45, 0.8)))
    grain = noise(own, shape, spread(style, 1.2, 6), pick(style, (1, 1, 1, 0.4, 2.5)))
    return np.asarray(canvas * paint.thrice(1 + grain * spread(style, 0.004, 0.16)))


def paint_ground(
    kind: str, size: int, colour: Array, assets: Assets, style: Rng, own: Rng
) -> Array:
    canvas = wash(size, colour, style, own)
    shape = canvas.shape
    second = pick(style, (paint.pale, paint.pale, paint.green, paint.any_colour))(style)
    if kind == "clearing":
        outline = pick(
            style, (paint.ring(), paint.ring(), paint.rounded_square(0.3), paint.ring(8, 0.39))
        )
        radii = style.uniform(0.3, 0.46) * style.uniform(0.9, 1.1, 2)
        patch = polygon(shape, (outline * radii + (0.5, style.uniform(0.48, 0.58))) * size)
        blend(canvas, second, paint.blur(patch, spread(style, 0.4, 5)))
    elif kind == "horizon":
        level = style.uniform(0.35, 0.85) * size + noise(own, (1, size), 40) * style.uniform(0, 6)
        below = np.clip((np.arange(size)[:, None] - level) / spread(style, 1, 30) + 0.5, 0, 1)
        blend(canvas, wash(size, pick(style, (second, paint.green(style))), style, own), below)
    elif kind == "paths":
        bar = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (1, style.uniform(0.04, 0.13))
        start, across = pick(style, (0, np.pi / 4)), pick(style, (0, 0, 0.45))
        for k in range(4 if across else 2):
            path = np.add(bar, (0, across)) @ paint.rotation(start + k * np.pi / 2)
            blend(canvas, second, polygon(shape, (path + 0.5) * size))
    elif kind == "pattern":
        blend(canvas, second, pattern(size, spread(style, 7, 45), style) * style.uniform(0.15, 0.7))
    elif kind == "photograph":
        blend(canvas, photograph(own, assets, size), np.full(shape[:2], style.uniform(0.3, 0.7)))
    if chance(style, 0.15):
        tuft, side = pick(style, assets.pictures), style.uniform(0.04, 0.1) * size
        for x, y in own.uniform(0, size, (int(style.integers(3, 10)), 2)):
            paint_small(canvas, tuft, (x, y), side, own)
    return canvas


def paint_frame(canvas: Array, style: Rng) -> None:
    size, radius = canvas.shape[0], style.uniform(0, 0.25)
    outer = pick(style, (0.6, style.uniform(0.43, 0.48)))
    inner = min(outer, 0.5) - spread(style, 0.008, 0.08)
    edges = [
        polygon(canvas.shape, (paint.rounded_square(radius) * k + 0.5) * size - 0.5)
        for k in (outer, inner)
    ]
    blend(
        canvas,
        pick(style, (paint.pale, paint.dark, paint.green, paint.any_colour))(style),
        edges[0] - edges[1],
    )


def pattern(size: int, period: float, rng: Rng) -> Array:
    """A mask of checks, gingham, stripes, dots, a net or rings."""
    ys, xs = np.indices((size, size), np.float32) * np.float32(2 * np.pi / period)
    if chance(rng, 0.3):
        xs, ys = (xs + ys) * 0.7, (xs - ys) * 0.7
    a, b, duty = np.cos(xs), np.cos(ys), rng.uniform(-0.3, 0.8)

    def step(values: Array) -> Array:
        return np.asarray(np.clip(values * (period / 6) + 0.5, 0, 1), np.float32)

    patterns: tuple[Callable[[], Array], ...] = (
        lambda: step(a * b),
        lambda: (step(a) + step(b)) / 2,
        lambda: (step(a - duty) + step(b - duty)) / 2,
        lambda: step(a - duty),
        lambda: step(a + b - 0.8 - duty),
        lambda: step(np.maximum(a, b) - 0.9),
        lambda: step(0.3 - np.abs(a + b - 0.9)) + step(a + b - 1.6) * 0.6,
    )
    return pick(rng, patterns)()


def photograph(rng: Rng, assets: Assets, size: int) -> Array:
    """A square from somewhere in a real photograph."""
    photo = pick(rng, assets.photographs)
    side = int(spread(rng, 0.15, 1) * min(photo.shape[:2]))
    y, x = (rng.integers(length - side + 1) for length in photo.shape[:2])
    square = paint.resize(photo[y : y + side, x : x + side], size, size)
    return paint.to_float(square[..., rng.permutation(3)] if chance(rng, 0.4) else square)

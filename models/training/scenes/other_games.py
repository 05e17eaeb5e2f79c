"""Cards and tiles of games that are not Topiary: found as tiles, but read as having no numeral."""

from __future__ import annotations

import numpy as np

from models.training.scenes import digits, grounds, hedges, lettering, paint
from models.training.scenes.assets import Assets
from models.training.scenes.editions import PRINT_PX, Edition
from models.training.scenes.paint import Array, Rng, chance, pick

KINDS = ("words", "terrain", "pictures", "unnumbered")
OTHER_MARKS = (*"66889900AKQXWM", "10", "11", "12")


def other_deck(rng: Rng, assets: Assets, kind: str, count: int) -> list[Array]:
    if kind == "unnumbered":
        edition = Edition(rng, assets)
        marks = pick(rng, (("",), OTHER_MARKS), (2, 1))
        return [edition.face(k % 8, k % 5 + 1, pick(rng, marks)).pixels for k in range(count)]
    painter = {"words": _word_card, "terrain": _terrain, "pictures": _picture_card}[kind]
    seed = paint.new_seed(rng)
    return [paint.to_bytes(painter(assets, np.random.default_rng(seed), rng)) for _ in range(count)]


def _word_card(assets: Assets, style: Rng, own: Rng) -> Array:
    size = PRINT_PX
    colour = paint.pale(style) * style.uniform(0.8, 1)
    canvas = paint.fill((size, size), colour)
    for _ in range(style.integers(0, 4)):
        half = style.uniform((0.3, 0.1), (0.46, 0.44))
        panel = paint.rounded_square(0.1) * half + (
            0.5,
            style.uniform(half[1] + 0.04, 0.96 - half[1]),
        )
        tint = colour * style.uniform(0.75, 1.15) if chance(style, 0.7) else paint.pale(style)
        paint.blend(canvas, tint, paint.polygon(canvas.shape, panel * size))
    if chance(style, 0.5):
        grounds.paint_frame(canvas, style)
    typeface, ink = digits.any_typeface(style, assets), paint.dark(style)
    level, height, twice = style.uniform(0.5, 0.75), style.uniform(12, 26), chance(style, 0.6)
    word = lettering.word_mask(own, typeface, height, size * 0.75)
    paint.stamp(canvas, ink, word, (size / 2, size * level))
    if twice:
        paint.stamp(canvas, ink, word[::-1, ::-1] * 0.5, (size * 0.45, size * (0.95 - level)))
    return canvas


def _terrain(assets: Assets, style: Rng, own: Rng) -> Array:
    """Painted to the edge in a few colours, so that only a faint seam parts like neighbours."""
    size = PRINT_PX
    lands = [paint.any_colour(style) for _ in range(style.integers(2, 7))]
    canvas = grounds.wash(size, pick(own, lands), own, own)
    if chance(own, 0.3):
        paint.blend(canvas, grounds.photograph(own, assets, size), np.full((size, size), 0.5))
    if chance(own, 0.3):
        shore = np.arange(size) + paint.noise(own, (size, size), 12) * 3 < own.uniform(3, 14)
        paint.blend(canvas, pick(own, lands), shore)
    for _ in range(pick(own, (0, 0, 1, 2, 4, 7))):
        x, y = own.uniform(0.15, 0.85, 2) * size
        hedges.paint_small(
            canvas, pick(own, assets.pictures), (x, y), paint.spread(own, 8, 100), own
        )
    return canvas


def _picture_card(assets: Assets, style: Rng, own: Rng) -> Array:
    size = PRINT_PX
    colour = paint.any_colour(pick(style, (np.random.default_rng(paint.new_seed(style)), own)))
    canvas = grounds.wash(size, colour, style, own)
    if chance(style, 0.35):
        canvas = grounds.photograph(own, assets, size)
    if chance(style, 0.8):
        picture = pick(own, assets.pictures)
        hedges.paint_small(
            canvas, picture, (size / 2, size / 2), own.uniform(0.5, 0.95) * size, own
        )
    if chance(style, 0.6):
        grounds.paint_frame(canvas, style)
    return canvas

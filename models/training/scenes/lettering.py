"""Numerals, their badges, and words."""

from __future__ import annotations

import string
from dataclasses import dataclass

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.assets import Assets, Typeface
from models.training.scenes.paint import Array, Rng, chance, pick, ring

# Each numeral's side of the tile (x and y, -1 to 1), and its anticlockwise quarter turns.
PLACEMENTS: dict[str, tuple[float, tuple[tuple[int, int, int], ...]]] = {
    "top left": (3, ((-1, -1, 0),)),
    "top right": (2, ((1, -1, 0),)),
    "bottom left": (1.5, ((-1, 1, 0),)),
    "bottom right": (2, ((1, 1, 0),)),
    "top": (1, ((0, -1, 0),)),
    "bottom": (1.5, ((0, 1, 0),)),
    "left": (0.3, ((-1, 0, 0),)),
    "right": (0.3, ((1, 0, 0),)),
    "playing card": (1.6, ((-1, -1, 0), (1, 1, 2))),
    "mirrored card": (0.6, ((1, -1, 0), (-1, 1, 2))),
    "opposite corners": (0.7, ((-1, -1, 0), (1, 1, 0))),
    "other corners": (0.3, ((1, -1, 0), (-1, 1, 0))),
    "top corners": (0.5, ((-1, -1, 0), (1, -1, 0))),
    "bottom corners": (0.3, ((-1, 1, 0), (1, 1, 0))),
    "four upright": (0.8, ((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))),
    "four in pairs": (0.5, ((-1, -1, 0), (1, -1, 0), (1, 1, 2), (-1, 1, 2))),
    "four turning": (1.2, ((-1, -1, 0), (1, -1, 3), (1, 1, 2), (-1, 1, 1))),
    "four facing out": (0.4, ((-1, 1, 0), (-1, -1, 3), (1, -1, 2), (1, 1, 1))),
    "four edges": (0.5, ((0, 1, 0), (-1, 0, 3), (0, -1, 2), (1, 0, 1))),
}
BADGES = {
    "none": (5.0, ring(3) * 0),
    "disc": (3.0, ring()),
    "oval": (0.6, ring() * (1.3, 0.95)),
    "square": (1.2, paint.rounded_square(0.3) * 0.9),
    "diamond": (0.5, ring(4) * 1.3),
    "hexagon": (0.5, ring(6) * 1.1),
    "flower": (0.6, ring(48, 0, 1.08 + 0.14 * np.cos(np.arange(48) * np.pi / 3))),
    "shield": (0.6, np.array([[-0.9, -0.9], [0.9, -0.9], [0.9, 0.5], [0, 1.2], [-0.9, 0.5]])),
    "leaf": (0.5, ring(32, 0, 1 + 0.45 * np.cos(np.arange(32) * np.pi / 16 + 0.8) ** 8)),
    "banner": (
        0.4,
        np.array([[-1.7, -0.8], [1.7, -0.8], [1.3, 0], [1.7, 0.8], [-1.7, 0.8], [-1.3, 0]]),
    ),
}


@dataclass(frozen=True)
class Layout:
    placement: str
    badge: str

    @classmethod
    def invent(cls, rng: Rng) -> Layout:
        def one_of(names: list[str], weights: list[float]) -> str:
            return pick(rng, names, weights)

        return cls(
            one_of(list(PLACEMENTS), [weight for weight, _ in PLACEMENTS.values()]),
            one_of(list(BADGES), [weight for weight, _ in BADGES.values()]),
        )


def any_typeface(rng: Rng, assets: Assets) -> Typeface:
    return pick(rng, pick(rng, assets.families))


def text_mask(typeface: Typeface, text: str, height: float, widen: float = 1) -> Array:
    glyphs = np.hstack([np.pad(typeface[character], ((0, 0), (2, 2))) for character in text])
    x, y, width, tall = cv2.boundingRect(glyphs)
    ink = glyphs[y : y + max(tall, 1), x : x + max(width, 1)]
    return paint.to_float(paint.resize(ink, width * height / max(tall, 1) * widen, height))


def word_mask(rng: Rng, typeface: Typeface, height: float, widest: float) -> Array:
    letters = pick(rng, (string.ascii_lowercase, string.ascii_uppercase))
    word = "".join(pick(rng, letters) for _ in range(rng.integers(3, 9)))
    mask = text_mask(typeface, "topiary" if chance(rng, 0.1) else word, height)
    shrink = min(1, widest / mask.shape[1])
    return paint.resize(mask, mask.shape[1] * shrink, mask.shape[0] * shrink)


def paint_numerals(
    canvas: Array, text: str, layout: Layout, ground: Array, assets: Assets, style: Rng, kin: Rng
) -> Array:
    """Paint `text` wherever the layout has it; return (N, 2) centres, in tiles."""
    size = canvas.shape[0]
    places = PLACEMENTS[layout.placement][1]
    height = paint.spread(style, 0.095, 0.27 if len(places) < 4 else 0.19) * size
    glyph = text_mask(any_typeface(style, assets), text, height, style.uniform(0.85, 1.2))
    side = int(height * 1.6) * 2 + 8
    ink = np.zeros((side, side, 3), np.float32)
    paint.stamp(ink, np.ones(3, np.float32), glyph, (side / 2, side / 2))
    ink = np.clip(paint.blur(ink[..., 0].copy(), 0.5) * style.uniform(1.1, 1.9), 0, 1)
    radius = height * style.uniform(0.66, 0.95)
    layers = _layers(ink, radius, layout.badge, ground, style, kin)
    reach = height * 0.55 if layout.badge == "none" else radius * style.uniform(0.7, 1.05)
    offset = size / 2 - reach - style.uniform(0.025, 0.085) * size
    slanted = len(places) == 4 and bool(places[0][0] and places[1][2]) and chance(style, 0.15)
    centres = np.array([(x, y) for x, y, _ in places]) * offset + size / 2
    for centre, (x, y, turns) in zip(centres, places, strict=True):
        degrees = np.degrees(np.arctan2(x, y)) if slanted else turns * 90
        turn = cv2.getRotationMatrix2D(((side - 1) / 2,) * 2, degrees, 1)
        for colour, mask in layers:
            paint.stamp(canvas, colour, cv2.warpAffine(mask, turn, (side, side)), centre)
    if chance(style, 0.07) and text.isdigit() and len(places) == 1:
        along = (-places[0][0] or 1) * (radius + 7 + np.arange(int(text[0])) * 8)
        for x in centres[0, 0] + along:
            dot = paint.polygon((9, 9), ring(12) * 2.6 + 4)
            paint.stamp(canvas, layers[-1][0], dot, (x, centres[0, 1]))
    return np.asarray(centres / size, np.float32)


def _layers(
    ink: Array, radius: float, badge: str, ground: Array, style: Rng, kin: Rng
) -> list[tuple[Array, Array]]:
    """(colour, mask) from the bottom up."""
    layers = []
    if badge != "none":
        outline, middle = BADGES[badge][1] * radius, ink.shape[0] / 2 - 0.5
        palette = pick(style, (paint.pale, paint.dark, paint.any_colour))
        by_species, rimmed = chance(style, 0.12), chance(style, 0.45)
        ground = palette(style)
        if rimmed:
            rim = paint.polygon(ink.shape, outline * style.uniform(1.08, 1.2) + middle)
            layers.append((paint.against(style, ground, 0.15), rim))
        colour = paint.against(style, ground, 0.35)
        face = paint.against(kin, colour, 0.35) if by_species else ground
        return [*layers, (face, paint.polygon(ink.shape, outline + middle)), (colour, ink)]
    if chance(style, 0.55):
        colour, width = (
            pick(style, (paint.pale, paint.dark, paint.any_colour))(style),
            pick(style, (3, 3, 5)),
        )
        edge = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
        edge = np.clip(paint.blur(edge, style.uniform(0.4, 1.2)) * 1.6, 0, 1)
        shifted = np.roll(edge, pick(style, (0, 0, 0, 1, 2)), (0, 1))
        return [(paint.against(style, colour, 0.42), shifted), (colour, ink)]
    return [(paint.against(style, ground), ink)]

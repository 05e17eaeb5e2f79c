"""Numerals, their badges, and words."""

from __future__ import annotations

import string
from dataclasses import dataclass, field

import cv2
import numpy as np

from models.training.scenes import digits, paint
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
    "none": (7.0, ring(3) * 0),
    "disc": (3.0, ring()),
    "oval": (0.6, ring() * (1.3, 0.95)),
    "slanted oval": (0.6, (ring() * (1.3, 0.9)) @ paint.rotation(-0.7)),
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
_ODD_BADGES = {
    "tub": np.array([[-1.35, -1], [1.35, -1], [0.95, 1], [-0.95, 1]]),
    "pennant": np.array([[-0.9, -1.2], [0.9, -1.2], [0.9, 1.5], [0, 1.05], [-0.9, 1.5]]),
    "peak": np.array([[0, -1.6], [2, 0.95], [-2, 0.95]]),
    "funnel": np.array([[0, 1.6], [2, -0.95], [-2, -0.95]]),
}


@dataclass(frozen=True)
class Layout:
    placement: str
    badge: str
    odd: bool = field(default=False, repr=False)
    """Its numerals may be large or tiny, towards the middle, or slanted across their corners."""

    @classmethod
    def invent(cls, rng: Rng, odd: bool = False) -> Layout:
        placement = paint.one_of(rng, {name: weight for name, (weight, _) in PLACEMENTS.items()})
        badge = paint.one_of(rng, {name: weight for name, (weight, _) in BADGES.items()})
        return cls(placement, pick(rng, [*_ODD_BADGES]) if odd and chance(rng, 0.3) else badge, odd)


@dataclass(frozen=True)
class Numerals:
    """Where a face has its numerals."""

    centres_xy: Array
    """(N, 2), in tiles, as is `height`."""
    height: float
    angles: Array
    """(N,) anticlockwise, in radians."""


NO_NUMERALS = Numerals(np.zeros((0, 2), np.float32), 0, np.zeros(0))


def text_mask(typeface: Typeface, text: str, height: float) -> Array:
    glyphs = np.hstack([np.pad(typeface[character], ((0, 0), (2, 2))) for character in text])
    x, y, width, tall = cv2.boundingRect(glyphs)
    ink = glyphs[y : y + max(tall, 1), x : x + max(width, 1)]
    return paint.to_float(paint.resize(ink, width * height / max(tall, 1), height))


def word_mask(rng: Rng, typeface: Typeface, height: float, widest: float) -> Array:
    letters = pick(rng, (string.ascii_lowercase, string.ascii_uppercase))
    word = "".join(pick(rng, letters) for _ in range(rng.integers(3, 9)))
    mask = text_mask(typeface, "topiary" if chance(rng, 0.1) else word, height)
    shrink = min(1, widest / mask.shape[1])
    return paint.resize(mask, mask.shape[1] * shrink, mask.shape[0] * shrink)


def paint_numerals(
    canvas: Array, text: str, layout: Layout, assets: Assets, style: Rng, kin: Rng
) -> Numerals:
    """Paint `text` wherever the layout has it."""
    size = canvas.shape[0]
    places = PLACEMENTS[layout.placement][1]
    height = (
        paint.spread(style, 0.105, 0.26 if len(places) < 4 and all(places[0][:2]) else 0.18) * size
    )
    if layout.odd and len(places) == 1 and chance(style, 0.5 if layout.badge == "none" else 0.15):
        height = style.uniform(0.26, 0.52 if layout.badge == "none" else 0.3) * size
    elif layout.odd and chance(style, 0.15):
        height = style.uniform(0.085, 0.11) * size
    radius = style.uniform(0.66, 0.95)
    reach = height * (0.55 if layout.badge == "none" else radius * style.uniform(0.7, 1.05))
    offset = size / 2 - reach - style.uniform(0.025, 0.085) * size
    slanted = len(places) == 4 and bool(places[0][0] and places[1][2]) and chance(style, 0.15)
    angles = [np.arctan2(x, y) if slanted else turns * np.pi / 2 for x, y, turns in places]
    if layout.odd and all(places[0][:2]) and chance(style, 0.45):
        feet_in = chance(style, 0.5) if places[-1][2] else places[0][1] < 0
        angles = [np.arctan2(x, y) + np.pi * feet_in for x, y, _ in places]
    elif layout.odd and len(places) == 1 and chance(style, 0.6):
        offset *= max(style.uniform(-0.4, 0.9), 0)
    centres = np.array([(x, y) for x, y, _ in places]) * offset + size / 2
    ink = digits.numeral_mask(text, assets, style)
    ground = cv2.getRectSubPix(canvas, (round(height),) * 2, centres[0].tolist()).mean((0, 1))
    side = round(digits.SIDE_PX * height / digits.HEIGHT_PX)
    layers = [
        (colour, paint.resize(mask, side, side))
        for colour, mask in _layers(ink, radius * digits.HEIGHT_PX, layout, ground, style, kin)
    ]
    for centre, angle in zip(centres, angles, strict=True):
        turn = cv2.getRotationMatrix2D(((side - 1) / 2,) * 2, np.degrees(angle), 1)
        for colour, mask in layers:
            paint.stamp(canvas, colour, cv2.warpAffine(mask, turn, (side, side)), centre)
    if chance(style, 0.07) and text.isdigit() and len(places) == 1:
        along = (-places[0][0] or 1) * (radius * height + 7 + np.arange(int(text[0])) * 8)
        for x in centres[0, 0] + along:
            dot = paint.polygon((9, 9), ring(12) * 2.6 + 4)
            paint.stamp(canvas, layers[-1][0], dot, (x, centres[0, 1]))
    return Numerals(np.asarray(centres / size, np.float32), height / size, np.array(angles))


def _layers(
    ink: Array, radius: float, layout: Layout, ground: Array, style: Rng, kin: Rng
) -> list[tuple[Array, Array]]:
    """(colour, mask) from the bottom up."""
    layers = []
    if layout.badge != "none":
        shape = BADGES[layout.badge][1] if layout.badge in BADGES else _ODD_BADGES[layout.badge]
        outline, middle = shape * radius, ink.shape[0] / 2 - 0.5
        palette = pick(style, (paint.pale, paint.dark, paint.any_colour))
        by_species, rimmed = chance(style, 0.3 if layout.odd else 0.12), chance(style, 0.45)
        ground = palette(style)
        if rimmed:
            rim = paint.polygon(ink.shape, outline * style.uniform(1.08, 1.2) + middle)
            layers.append((paint.against(style, ground, 0.15), rim))
        colour = paint.against(style, ground, 0.35)
        face = paint.against(kin, colour, 0.35) if by_species else ground
        layers.append((face, paint.polygon(ink.shape, outline + middle)))
        if chance(style, 0.85):
            return [*layers, (colour, ink)]
    return layers + _finished(ink, ground, style)


def _finished(ink: Array, ground: Array, style: Rng) -> list[tuple[Array, Array]]:
    finish = pick(
        style, ("plain", "outlined", "hollow", "shadowed", "engraved"), (4, 6, 0.8, 1, 0.8)
    )
    width, (down, right) = pick(style, (3, 5, 5, 7, 9)), style.integers(1, 4, 2)
    edge = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
    white = np.full(3, style.uniform(0.92, 1), np.float32)
    colour = (
        white
        if chance(style, 0.4)
        else pick(style, (paint.pale, paint.dark, paint.any_colour))(style)
    )
    rim = paint.against(style, colour, 0.42)
    # The ground differs from tile to tile, so it may only choose between colours already drawn.
    inks = paint.dark(style) * 0.8, pick(style, (white, paint.pale(style)))
    legible = inks[int(ground @ paint.LUMA < style.uniform(0.45, 0.6))]
    if finish == "outlined":
        shift = pick(style, (0, 0, 0, 1))
        return [(rim, np.roll(edge, (down * shift, right * shift), (0, 1))), (colour, ink)]
    if finish == "hollow":
        return [(legible, np.maximum(cv2.dilate(edge, np.ones((3, 3))) - ink, 0))]
    if finish == "shadowed":
        shadow = np.roll(paint.blur(edge, style.uniform(0.6, 2.5)), (down, right), (0, 1))
        return [(rim, shadow), (colour, ink)]
    if finish == "engraved":
        lit, shaded = (np.roll(ink, (down * k, right * k), (0, 1)) for k in (1, -1))
        return [(white, lit), (inks[0], shaded), (ground * 0.7, ink)]
    return [(legible, ink)]

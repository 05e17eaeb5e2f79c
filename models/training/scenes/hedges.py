"""Paint a species on a tile: leafy, washed or flat, and a little different every time."""

from __future__ import annotations

import cv2
import numpy as np

from models.training.scenes import foliage, paint
from models.training.scenes.assets import Assets, Drawing
from models.training.scenes.paint import (
    Array,
    Rng,
    blend,
    blur,
    chance,
    noise,
    pick,
    spread,
    thrice,
)

_APART = 0.3
"""Colours this far apart in one channel are told apart, however alike in brightness."""


def paint_hedge(
    canvas: Array, drawing: Drawing, box: Array, brush: str, style: Rng, kin: Rng, own: Rng
) -> Array:
    """Paint `drawing` in `box` (centre x, centre y, side, in tiles) and return its filled mask.

    `style` is seeded alike for a whole edition, `kin` for a species and `own` for this tile.
    """
    size = canvas.shape[0]
    colour = paint.green(style) if chance(style, 0.9) else paint.any_colour(style)
    if brush != "flat" and chance(style, 0.6):
        colour = paint.hsv(*style.uniform((85, 0.5, 0.33), (130, 0.85, 0.62)))
    if chance(style, 0.08):
        colour = pick(style, (paint.green, paint.any_colour))(kin)
    colour = colour * (1 + own.normal(0, pick(style, (0, 0.04, 0.1)), 3)).astype(np.float32)
    mask, shade, colours = _place(drawing, box * size, size, style, own)
    filled = _filled(mask)
    colour = _standing_out(colour, np.array(cv2.mean(canvas, filled.astype(np.uint8))[:3]), canvas)
    _paint_base(canvas, filled, box * size, style)

    tone = 1 + (shade - 0.5) * style.uniform(0.7 if brush == "flat" else 0.35, 1.8)
    texture = foliage.texture(brush, size, style, own)
    tone += texture * style.uniform(0.05, 0.24)
    tufted = blur(mask, 1) + texture * style.uniform(0, 0.22) * (brush != "wash")
    mask = (
        mask
        if brush == "flat"
        else np.clip((tufted - 0.5) * 4 + 0.5, 0, 1) * (blur(mask, 1.3) > 0.04)
    )
    tone += noise(own, mask.shape, spread(style, 1.3, 5)) * style.uniform(
        0, 0.2 if brush == "flat" else 0.06
    )
    tone += noise(own, mask.shape, spread(style, 6, 30)) * style.uniform(0, 0.14)
    depth = spread(style, 1, 7)
    relief = blur(mask, depth)
    slope = np.roll(relief, (-2, -2), (0, 1)) - np.roll(relief, (2, 2), (0, 1))
    tone += slope * style.uniform(0, 0.55) * depth**0.5 + (relief - 1) * style.uniform(-0.1, 0.7)
    across = (np.arange(size, dtype=np.float32) / size - box[0]) / box[2]
    tone -= across[None, :] * style.uniform(-0.3, 0.5) + across[:, None] * style.uniform(0, 0.4)
    leaves = paint.fill(mask.shape, colour)
    blend(
        leaves,
        paint.green(style),
        np.clip(noise(own, mask.shape, 9) * style.uniform(0, 0.25), 0, 1),
    )
    leaves *= thrice(tone)
    keeps_colours, inked, gaps_dark = chance(style, 0.04), chance(style, 0.15), chance(style, 0.25)
    if inked:
        width = int(style.integers(3, 6))
        blend(canvas, colour * style.uniform(0, 0.5), cv2.dilate(mask, np.ones((width, width))))
    if gaps_dark:
        blend(canvas, colour * 0.5, filled)
    blend(canvas, colours if keeps_colours and colours is not None else leaves, mask)
    return filled


def _standing_out(colour: Array, behind: Array, canvas: Array) -> Array:
    """No artist paints a hedge in the very colour of its lawn, or of the wall behind it."""
    for ground in (canvas[-45:-20].mean((0, 1)), behind):
        own, other = float(colour @ paint.LUMA), float(ground @ paint.LUMA)
        if np.abs(colour - ground).max() < _APART and 0.72 < own / (other + 0.01) < 1.4:
            colour = colour * np.float32(other / own * (0.72 if other > 0.3 else 1.5))
    return colour


def paint_animals(canvas: Array, assets: Assets, style: Rng, own: Rng) -> None:
    """Small things beside and over the hedge, which say nothing of its species."""
    size = canvas.shape[0]
    most, largest = pick(style, (0, 1, 2, 3, 5), (2, 2, 4, 3, 1)), style.uniform(0.1, 0.24)
    for _ in range(own.integers(most + 1)):
        animal = pick(own, pick(own, (assets.icons, assets.pictures)))
        centre = (own.uniform(0.2, 0.8) * size, own.uniform(0.33, 0.87) * size)
        paint_small(canvas, animal, centre, own.uniform(0.07, largest) * size, own)


def paint_small(
    canvas: Array, drawing: Drawing, centre_xy: tuple[float, float], side: float, rng: Rng
) -> None:
    height, width = np.array(drawing.mask.shape) * side / max(drawing.mask.shape)
    colours = paint.any_colour(rng)
    if drawing.colours is not None:
        colours = paint.to_float(paint.resize(drawing.colours, width, height))
    paint.stamp(
        canvas, colours, paint.to_float(paint.resize(drawing.mask, width, height)), centre_xy
    )


def _place(
    drawing: Drawing, box: Array, size: int, style: Rng, own: Rng
) -> tuple[Array, Array, Array | None]:
    """The drawing's mask, shade and colours on the tile, bent and with a ragged edge."""
    freedom = pick(style, (0, 0.4, 0.8, 1.4), (3, 4, 2, 0.7))
    ragged, leaf = style.uniform(0, 1.1 if chance(style, 0.4) else 0.4), spread(style, 1.8, 5)
    mirrored = chance(style, 0.04) and chance(own, 0.5)
    stretch = np.exp(own.normal(0, 0.04 * freedom))
    height, width = np.array(drawing.mask.shape) * box[2] / max(drawing.mask.shape)
    height, width = max(round(height * stretch), 2), max(round(width / stretch), 2)
    ys, xs = np.indices((size, size), np.float32)
    xs, ys = (
        xs - np.float32(box[0]),
        ys - np.float32(box[1] + (box[2] - height) * style.uniform(0, 0.5)),
    )
    lean, shear = (float(value) for value in own.normal(0, 0.045 * freedom, 2))
    maps = [
        xs * (-1 if mirrored else 1) + ys * (lean + shear) + width / 2,
        ys - xs * lean + height / 2,
    ]
    for axis in maps:
        axis += noise(own, axis.shape, box[2] / 2.5) * (box[2] * 0.016 * freedom)
        axis += noise(own, axis.shape, leaf) * ragged

    def warp(image: Array, border: int) -> Array:
        small = paint.resize(image, width, height)
        return paint.to_float(
            cv2.remap(small, maps[0], maps[1], cv2.INTER_LINEAR, borderMode=border)
        )

    colours = None if drawing.colours is None else warp(drawing.colours, cv2.BORDER_REPLICATE)
    return (
        warp(drawing.mask, cv2.BORDER_CONSTANT),
        warp(drawing.shade, cv2.BORDER_REPLICATE),
        colours,
    )


def _filled(mask: Array) -> Array:
    closed = cv2.morphologyEx((mask > 0.35).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5)))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(closed, outlines, -1, 1, cv2.FILLED).astype(np.float32)


def _paint_base(canvas: Array, filled: Array, box: Array, style: Rng) -> None:
    """A shadow, a pot or a plinth under the hedge, and perhaps a trunk."""
    kind = pick(style, ("none", "oval", "cast", "pot"), (2, 5, 1.5, 2))
    rows, stem = np.flatnonzero(filled.any(1)), pick(style, (0, style.uniform(2, 14)))
    bottom = rows[-1] if len(rows) and chance(style, 0.7) else box[1] + box[2] * 0.5
    foot = np.array([box[0], bottom + stem])
    width = box[2] if chance(style, 0.6) else canvas.shape[0] * 0.6
    colour = pick(style, (paint.dark, paint.any_colour, paint.pale))(style)
    if kind == "oval":
        oval = paint.ring() * (width * style.uniform(0.3, 0.55), style.uniform(4, 12)) + foot
        shadow = blur(
            paint.polygon(canvas.shape, np.add(oval, (style.uniform(-3, 10), 0))),
            spread(style, 0.4, 3),
        )
        blend(
            canvas,
            pick(style, (colour, paint.green(style) * 0.3)),
            shadow * style.uniform(0.25, 0.8),
        )
    elif kind == "cast":
        shadow = np.roll(blur(filled, style.uniform(0.7, 3)), style.integers(2, 7, 2), (0, 1))
        canvas *= thrice(1 - shadow * style.uniform(0.15, 0.5))
    elif kind == "pot":
        half, taper = width * style.uniform(0.12, 0.4), style.uniform(0.6, 1.1)
        depth = style.uniform(7, 20)
        pot = np.array([[-half, -3], [half, -3], [half * taper, depth], [-half * taper, depth]])
        blend(canvas, colour, paint.polygon(canvas.shape, pot + foot))
    if stem:
        half, top = style.uniform(1.2, 4), -stem - box[2] * style.uniform(0.1, 0.4)
        trunk = np.array([[-half, top], [half, top], [half, 0], [-half, 0]]) + foot
        bark = paint.hsv(*style.uniform((15, 0.35, 0.2), (40, 0.75, 0.55)))
        blend(canvas, bark, paint.polygon(canvas.shape, trunk))

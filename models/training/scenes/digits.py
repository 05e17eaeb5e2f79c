"""The shapes of numerals: set in type or drawn with a pen, then thinned, narrowed or slanted."""

from __future__ import annotations

import cv2
import numpy as np
from scipy.interpolate import make_interp_spline

from models.training.scenes import paint
from models.training.scenes.assets import Assets, Typeface
from models.training.scenes.paint import Array, Rng, chance, pick

HEIGHT_PX = 48
"""Of an edition's tallest numeral, on a square of `SIDE_PX`."""
SIDE_PX = 128

# Each numeral's forms. A form is strokes, and a stroke is points x,y on a grid 6 wide and 9 tall.
_PEN = {
    "1": (
        "30 39",
        "12 30|30 39",
        "12 30|30 39|19 59",
        "03 40|40 39",
        "11 40|40 29",
        "10 50|30 39|19 59",
    ),
    "2": (
        "02 20 50 62 45 09|09 69",
        "11 30 52 35 09|09 28 49 68",
        "00 40 62 44 16 09|09 69",
        "01 50|50 09|09 69",
    ),
    "3": (
        "01 30 52 24|24 55 67 39 08",
        "00 60|60 24|24 55 67 39 08",
        "00 40 62 24|24 66 49 09",
        "11 40 52 24|24 56 38 09",
    ),
    "4": ("40 06|06 66|40 49", "10 05|05 65|51 59", "30 06|06 66|43 49", "00 04 25 64|50 59"),
    "5": (
        "60 10|10 04|04 33 65 58 29 08",
        "60 10|10 14|14 44 66 49 09",
        "60 20 02 34 66 49 09",
        "50 20|20 13|13 55 47 19",
    ),
}


def numeral_mask(text: str, assets: Assets, style: Rng) -> Array:
    """(SIDE_PX, SIDE_PX), in the middle. With `style` seeded alike, numerals are of one hand."""
    typeface = any_typeface(style, assets)
    pen = np.random.default_rng(paint.new_seed(style))
    ink = _penned(text, pen) if chance(style, 0.14) and text in _PEN else _set(text, typeface)
    weight = pick(style, (0.5, style.uniform(0.15, 0.5), style.uniform(0.5, 0.85)), (3, 1.5, 1.5))
    soft = paint.blur(ink, 1.3)
    ink = np.clip(
        (soft / max(soft.max(), 0.1) - weight * min(soft.max() + 0.1, 1)) * 4 + 0.45, 0, 1
    )
    ink *= soft > 0.02
    widen = pick(style, (style.uniform(0.85, 1.3), style.uniform(0.42, 0.85)), (3, 1.3))
    slant = pick(style, (0, style.uniform(-0.1, 0.35)), (4, 1))
    warp = np.array([[widen, -slant * widen], [0, 1]])
    move = np.c_[warp, SIDE_PX / 2 * (1 - warp.sum(1))]
    return cv2.warpAffine(ink, move, (SIDE_PX, SIDE_PX))


def any_typeface(rng: Rng, assets: Assets) -> Typeface:
    return pick(rng, pick(rng, assets.families))


def _set(text: str, typeface: Typeface) -> Array:
    """Old-style numerals keep their different heights."""
    tallest = max(cv2.boundingRect(typeface[digit])[3] for digit in "12345")
    glyphs = np.hstack([np.pad(typeface[character], ((0, 0), (1, 1))) for character in text])
    x, y, width, height = cv2.boundingRect(glyphs)
    scale = min(HEIGHT_PX / tallest, HEIGHT_PX * 1.3 / max(width, 1))
    ink = paint.resize(glyphs[y : y + height + 1, x : x + width + 1], width * scale, height * scale)
    move = np.c_[np.eye(2), (SIDE_PX - np.array(ink.shape[::-1])) // 2]
    return paint.to_float(cv2.warpAffine(ink, move, (SIDE_PX, SIDE_PX)))


def _penned(text: str, pen: Rng) -> Array:
    width, wobble = int(pen.integers(2, 10)), pen.uniform(0, 0.45)
    nib = pen.integers(-2, 3, 2) * chance(pen, 0.4)
    own = np.random.default_rng([paint.new_seed(pen), int(text)])
    moved, ink = own.normal(0, wobble, (7, 10, 2)), np.zeros((SIDE_PX, SIDE_PX), np.uint8)
    for stroke in pick(own, _PEN[text]).split("|"):
        xs, ys = np.array([[int(c) for c in point] for point in stroke.split()]).T
        curve = make_interp_spline(
            range(len(xs)), np.c_[xs, ys] + moved[xs, ys], min(len(xs) - 1, 2)
        )
        points = (curve(np.linspace(0, len(xs) - 1, 24)) - (3, 4.5)) * (HEIGHT_PX - width) / 9
        paths = [np.round(points + SIDE_PX / 2 + nib * k).astype(np.int32) for k in (-1, 0, 1)]
        cv2.polylines(ink, paths, False, 255, width, cv2.LINE_AA)
    return paint.to_float(ink)

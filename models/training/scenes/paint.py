"""Colours, noise and brushes. A canvas is float RGB from 0 to 1, and a mask float from 0 to 1."""

from __future__ import annotations

import colorsys
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Rng = np.random.Generator
T = TypeVar("T")

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_SUBPIXEL_BITS = 4


def pick(rng: Rng, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
    if weights is None:
        return options[int(rng.integers(len(options)))]
    edges = np.cumsum(weights)
    return options[int(np.searchsorted(edges, rng.random() * edges[-1]))]


def one_of(rng: Rng, weights: Mapping[str, float]) -> str:
    return pick(rng, list(weights), list(weights.values()))


def chance(rng: Rng, probability: float) -> bool:
    return bool(rng.random() < probability)


def spread(rng: Rng, low: float, high: float) -> float:
    """Uniform on a log scale."""
    return float(low * (high / low) ** rng.random())


def new_seed(rng: Rng) -> int:
    return int(rng.integers(1 << 62))


def hsv(degrees: float, saturation: float, value: float) -> Array:
    return np.array(colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value), np.float32)


def any_colour(rng: Rng) -> Array:
    return hsv(rng.uniform(0, 360), rng.random() ** 1.3, 0.08 + 0.92 * rng.random() ** 0.6)


def pale(rng: Rng) -> Array:
    hue = rng.uniform(25, 110) if chance(rng, 0.55) else rng.uniform(0, 360)
    return hsv(hue, rng.uniform(0, 0.4), rng.uniform(0.8, 1))


def dark(rng: Rng) -> Array:
    return hsv(rng.uniform(0, 360), rng.uniform(0, 0.8), rng.uniform(0.03, 0.4))


def green(rng: Rng) -> Array:
    return hsv(rng.uniform(70, 145), rng.uniform(0.4, 0.9), rng.uniform(0.3, 0.8))


def against(rng: Rng, ground: Array, contrast: float = 0.3) -> Array:
    """A colour that can be read on `ground`."""
    for _ in range(20):
        colour = pick(rng, (pale, dark, dark, any_colour))(rng)
        if abs(float((colour - ground) @ LUMA)) > contrast:
            return colour
    return np.full(3, float(ground @ LUMA < 0.5), np.float32)


def noise(rng: Rng, shape: tuple[int, ...], cell: float, stretch: float = 1) -> Array:
    """Smooth noise of about unit spread, its blobs `cell` pixels tall, `stretch` times as wide."""
    height, width = shape[:2]
    coarse = (int(height / cell) + 2, int(width / cell / stretch) + 2)
    values = rng.standard_normal(coarse, np.float32)
    return cv2.resize(values, (width, height), interpolation=cv2.INTER_CUBIC)


def clouds(rng: Rng, shape: tuple[int, ...], cell: float, stretch: float = 1) -> Array:
    coarse, middle, fine = (noise(rng, shape, max(cell / k, 1), stretch) for k in (1, 2.7, 7))
    return coarse * 0.75 + middle * 0.5 + fine * 0.35


def thrice(mask: Array) -> Array:
    """A mask as three channels; multiplying by this is much quicker than broadcasting."""
    return cv2.cvtColor(np.asarray(mask, np.float32), cv2.COLOR_GRAY2RGB)


def fill(shape: tuple[int, ...], colour: Array) -> Array:
    return np.tile(np.tile(np.asarray(colour, np.float32), (shape[1], 1)), (shape[0], 1, 1))


def blend(canvas: Array, paint: Array, mask: Array) -> None:
    """Lay a colour or a picture on the canvas, in place."""
    if paint.ndim == 1:
        paint = fill(canvas.shape, paint)
    step = np.subtract(paint, canvas, dtype=np.float32)
    step *= thrice(mask)
    canvas += step


def stamp(canvas: Array, paint: Array, mask: Array, centre_xy: Sequence[float] | Array) -> None:
    """Blend a small patch into the canvas, clipped at its edges."""
    height, width = mask.shape
    left, top = round(centre_xy[0] - width / 2), round(centre_xy[1] - height / 2)
    x0, y0 = max(left, 0), max(top, 0)
    x1, y1 = min(left + width, canvas.shape[1]), min(top + height, canvas.shape[0])
    if x1 > x0 and y1 > y0:
        part = np.s_[y0 - top : y1 - top, x0 - left : x1 - left]
        blend(canvas[y0:y1, x0:x1], paint if paint.ndim == 1 else paint[part], mask[part])


def fill_polygon(image: Array, points_xy: Array, value: Any, smooth: bool = True) -> None:
    fixed = np.round(np.clip(points_xy, -2e4, 2e4) * (1 << _SUBPIXEL_BITS)).astype(np.int32)
    cv2.fillPoly(image, [fixed], value, cv2.LINE_AA if smooth else cv2.LINE_8, _SUBPIXEL_BITS)


def polygon(shape: tuple[int, ...], points_xy: Array) -> Array:
    mask = np.zeros(shape[:2], np.uint8)
    fill_polygon(mask, points_xy, 255)
    return to_float(mask)


def ring(sides: int = 32, start: float = 0, radii: Array | float = 1) -> Array:
    """(sides, 2) points round the origin."""
    angles = start + np.arange(sides) * 2 * np.pi / sides
    return np.stack([np.cos(angles) * radii, np.sin(angles) * radii], axis=1)


def rounded_square(radius: float) -> Array:
    """The outline of the square from -1 to 1, with corners of that radius."""
    arcs = ring(24, np.pi / 24)
    return np.asarray(np.sign(arcs) * (1 - radius) + arcs * radius)


def rotation(angle: float) -> Array:
    """For row vectors: `points @ rotation(angle)` turns x towards y."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])


def blur(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def resize(image: Array, width: float, height: float) -> Array:
    size = max(round(width), 1), max(round(height), 1)
    shrinks = size[0] < image.shape[1] and size[1] < image.shape[0]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def to_float(image: Array) -> Array:
    return image.astype(np.float32) * np.float32(1 / 255)


def to_bytes(canvas: Array) -> Array:
    return cv2.convertScaleAbs(np.maximum(canvas, 0), alpha=255)

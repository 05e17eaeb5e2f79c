"""What light and a phone do to a scene: colour casts, shadows, glare, blur, grain and JPEG."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.paint import Array, Rng, chance, spread

_FIELD = 24


def develop(rng: Rng, pixels: Array, harsh: bool) -> Array:
    """Byte RGB in and out."""
    return capture(rng, light(rng, pixels, harsh), harsh)


def light(rng: Rng, pixels: Array, harsh: bool, glare_size: float = 0.12) -> Array:
    """Uneven, tinted light. `glare_size` is a lamp's reflection as a share of the picture."""
    height, width = pixels.shape[:2]
    field = _FIELD if width < 300 else _FIELD * 4
    ys, xs = np.indices((field, field), np.float32) / field - 0.5
    strength = 1.0 if harsh else 0.4
    gain = np.exp(paint.noise(rng, xs.shape, field * 0.7) * 0.17 * strength)
    gain *= 1 - (xs**2 + ys**2) * rng.uniform(0, 0.9) * strength
    if chance(rng, 0.45 * strength):
        edge = paint.noise(rng, xs.shape, field * 0.6) - rng.uniform(0, 0.8)
        gain *= 1 - np.clip(edge * spread(rng, 2, 16) + 0.5, 0, 1) * rng.uniform(0.2, 0.55)
    gain *= rng.uniform(0.5, 1.15) if harsh else rng.uniform(0.8, 1.15)
    warmth = rng.uniform(-0.18, 0.5) * (1 if harsh else 0.55)
    tint = np.exp(np.array([0.25, -0.2, -0.95]) * warmth + rng.normal(0, 0.02, 3))
    gains = paint.resize(
        paint.to_bytes(paint.thrice(gain / 2) * tint.astype(np.float32)), width, height
    )
    lit = cv2.multiply(pixels, gains, scale=2 / 255)
    if chance(rng, 0.4 if harsh else 0.1):
        x, y = rng.uniform(-0.3, 0.3, 2)
        across, down = glare_size * spread(rng, 0.5, 2) * rng.uniform(0.7, 1.4, 2)
        veil = (
            np.exp(-(((xs - x) / across) ** 2) - ((ys - y) / down) ** 2)
            * rng.uniform(0.2, 0.8)
            * strength
        )
        veils = paint.resize(
            paint.to_bytes(paint.thrice(veil) * (tint / tint.max()) ** 0.5), width, height
        )
        lit = cv2.add(lit, cv2.multiply(cv2.bitwise_not(lit), veils, scale=1 / 255))
    return lit


def tone(rng: Rng, pixels: Array) -> Array:
    """A camera's own taste in contrast and saturation."""
    saturation = rng.uniform(0.7, 1.2)
    mixed = cv2.transform(pixels, np.eye(3) * saturation + paint.LUMA * (1 - saturation))
    black = rng.uniform(-0.04, 0.07)
    curve = black + (1 - black) * np.linspace(0, 1, 256) ** spread(rng, 0.75, 1.3)
    return cv2.LUT(mixed, np.clip(curve * 255 + 0.5, 0, 255).astype(np.uint8))


def capture(rng: Rng, pixels: Array, harsh: bool) -> Array:
    if harsh and chance(rng, 0.25):
        shake = np.zeros((5, 5), np.float32)
        for t in np.linspace(-1, 1, 9)[:, None] * rng.uniform(-1.6, 1.6, 2):
            shake[round(2 + t[0]), round(2 + t[1])] += 1 / 9
        pixels = cv2.filter2D(pixels, -1, shake)
    elif chance(rng, 0.75):
        pixels = paint.blur(pixels, rng.uniform(0.3, 1.0 if harsh else 0.7))
    pixels = grain(rng, pixels, rng.uniform(1, 8 if harsh else 3.5))
    if chance(rng, 0.25):
        pixels = cv2.addWeighted(pixels, 1.7, paint.blur(pixels, 1.2), -0.7, 0)
    return unpack(pack(pixels, int(rng.integers(55, 96))))


def grain(rng: Rng, pixels: Array, sigma: float) -> Array:
    height, width = pixels.shape[:2]
    bank = _grain_bank(1 << max(height, width, 256).bit_length())
    y, x = rng.integers(len(bank) - height + 1), rng.integers(len(bank) - width + 1)
    return cv2.addWeighted(pixels, 1, bank[y : y + height, x : x + width], sigma / 32, -4 * sigma)


def pack(pixels: Array, quality: int = 93) -> bytes:
    """RGB or grey to JPEG."""
    stored = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR) if pixels.ndim == 3 else pixels
    return cv2.imencode(".jpg", stored, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def unpack(data: bytes, grey: bool = False) -> Array:
    mode = cv2.IMREAD_GRAYSCALE if grey else cv2.IMREAD_COLOR_RGB
    return np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), mode))


@cache
def _grain_bank(side: int) -> Array:
    rng = np.random.default_rng(0)
    values = rng.standard_normal((side, side, 1), np.float32) * 26
    values = values + rng.standard_normal((side, side, 3), np.float32) * 19
    return np.asarray(np.clip(values + 128, 0, 255), np.uint8)

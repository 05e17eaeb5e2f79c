"""Painted views behind a hedge, to the tile's edge and different on every tile.

`style` is seeded alike for a whole edition and `own` for one tile. Whatever is drawn from `style`
is drawn the same number of times on every tile, or its later choices would differ between them.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from models.training.scenes import foliage, paint
from models.training.scenes.assets import Assets
from models.training.scenes.hedges import paint_small
from models.training.scenes.paint import Array, Rng, blend, chance, noise, pick, polygon, spread

VIEWS = {"park": 6.0, "courtyard": 2.0, "woodland": 1.2, "lawn": 2.0, "lakeside": 1.5}
"""Each with how often an edition has it."""


def paint_view(kind: str, size: int, assets: Assets, style: Rng, own: Rng) -> Array:
    view = _View(size, style, own)
    steps: dict[str, tuple[tuple[float, Callable[[], None]], ...]] = {
        "park": ((0.3, view.hills), (0.85, view.trees), (0.7, view.far_hedge), (0.15, view.fence)),
        "courtyard": ((0.5, view.trees), (1, view.wall), (0.4, view.arches), (0.3, view.far_hedge)),
        "woodland": ((1, view.thicket), (0.8, view.trees), (0.3, view.fence)),
        "lakeside": ((1, view.hills), (0.7, view.trees), (1, view.water)),
        "lawn": (),
    }
    if kind == "lawn":
        view.horizon = -size
    if kind != "lawn" and chance(style, 0.2):
        place = own.uniform(0.1, 0.9) * size, view.horizon - size * 0.1
        paint_small(view.canvas, pick(own, assets.pictures), place, size * 0.3, own)
    view.lawn()
    for probability, step in steps[kind]:
        if chance(style, probability):
            step()
    if chance(style, 0.25 if kind == "lawn" else 0.7):
        view.path()
    if chance(style, 0.3):
        view.flowers()
    if chance(style, 0.4):
        view.watercolour()
    return view.canvas


class _View:
    def __init__(self, size: int, style: Rng, own: Rng) -> None:
        self.size, self.shape, self.style, self.own = size, (size, size), style, own
        self.ys, self.xs = np.indices(self.shape, np.float32)
        self.horizon = (style.uniform(0.3, 0.68) + own.normal(0, style.uniform(0, 0.06))) * size
        self.canvas = self._sky()

    def _sky(self) -> Array:
        style = self.style
        blue = paint.hsv(*style.uniform((190, 0.1, 0.8), (220, 0.5, 1)))
        top = (
            blue
            if chance(style, 0.7)
            else pick(style, (paint.pale, paint.pale, paint.any_colour))(style)
        )
        canvas = paint.fill(self.shape, top)
        low = np.clip(self.ys / self.horizon, 0, 1) * style.uniform(0.1, 0.9)
        blend(canvas, pick(style, (np.ones(3), paint.pale(style))), low)
        clouds = paint.clouds(self.own, self.shape, spread(style, 14, 50), style.uniform(1, 3))
        cover = np.clip((clouds - style.uniform(0, 0.8)) * spread(style, 0.4, 5), 0, 1)
        blend(canvas, np.ones(3), cover * pick(style, (0, 0.4, 0.9)))
        return canvas

    def _leafy(self, mask: Array) -> None:
        """Far foliage: hazy, or as green as the hedge itself."""
        style = self.style
        haze = paint.hsv(style.uniform(70, 200), style.uniform(0, 0.25), style.uniform(0.6, 0.9))
        colour = paint.green(style) * style.uniform(0.6, 1)
        colour += (haze - colour) * style.uniform(0, 0.7)
        brush = pick(style, ("leaves", "speckles", "wash", "flat"), (3, 3, 1.5, 1))
        marks = foliage.texture(brush, self.size, style, self.own)
        leaves = paint.fill(self.shape, colour) * paint.thrice(
            1 + marks * style.uniform(0.04, 0.28)
        )
        ragged = paint.blur(mask, 1.2) + marks * style.uniform(0, 0.12)
        blend(self.canvas, leaves, np.clip((ragged - 0.5) * 4 + 0.5, 0, 1))

    def _band(self, top: float | Array, bottom: float | Array) -> Array:
        return np.asarray(
            np.clip(np.minimum(self.ys - top, bottom - self.ys) + 0.5, 0, 1), np.float32
        )

    def _skyline(self, height: float, cell: float) -> Array:
        return self.horizon - height * (1 + noise(self.own, (1, self.size), cell) * 0.4)

    def lawn(self) -> None:
        style, own = self.style, self.own
        grass = paint.hsv(*style.uniform((65, 0.35, 0.45), (115, 0.8, 0.85)))
        colour = grass if chance(style, 0.8) else pick(style, (paint.pale, paint.green))(style)
        tone = 1 + noise(own, self.shape, spread(style, 1.2, 5), pick(style, (1, 0.3, 2))) * spread(
            style, 0.02, 0.15
        )
        tone += paint.clouds(own, self.shape, spread(style, 15, 70)) * style.uniform(0, 0.13)
        tone += (self.ys / self.size - 0.7) * style.uniform(-0.5, 0.2)
        mown = np.sin((self.xs * style.normal() + self.ys * style.normal()) / style.uniform(3, 8))
        tone += np.sign(mown) * pick(style, (0, 0, 0, 0.05))
        below = self._band(self.horizon, 2 * self.size)
        blend(self.canvas, paint.fill(self.shape, colour) * paint.thrice(tone), below)

    def hills(self) -> None:
        self._leafy(self._band(self._skyline(self.style.uniform(8, 26), 60), self.horizon + 1))

    def thicket(self) -> None:
        self._leafy(self._band(self._skyline(self.style.uniform(45, 110), 18), self.horizon + 1))

    def far_hedge(self) -> None:
        height, below = self.style.uniform((8, 0), (26, 10))
        self._leafy(self._band(self.horizon - height, self.horizon + below))

    def trees(self) -> None:
        style, own, mask = self.style, self.own, np.zeros(self.shape, np.uint8)
        most, radius, lift = (
            int(style.integers(2, 7)),
            style.uniform(9, 24),
            style.uniform(0.4, 1.6),
        )
        crown = pick(
            style,
            (paint.ring(), paint.ring() * (0.5, 1.6), paint.ring(3, -np.pi / 2) * 1.4),
            (4, 1, 1),
        )
        for _ in range(own.integers(1, most + 1)):
            size = radius * own.uniform(0.65, 1.3) * own.uniform(0.85, 1.25, 2)
            x, y = own.uniform(0, self.size), self.horizon - size[1] * lift * own.uniform(0.7, 1.3)
            paint.fill_polygon(mask, crown * size + (x, y), 255)
            mask[max(round(y), 0) : round(self.horizon), max(round(x) - 1, 0) : round(x) + 2] = 255
        self._leafy(paint.to_float(mask))

    def wall(self) -> None:
        style = self.style
        brick = paint.hsv(*style.uniform((5, 0.05, 0.45), (48, 0.6, 0.92)))
        course, long = style.uniform(5, 16), style.uniform(1.6, 3)
        rows = (self.ys + self.own.uniform(0, 20)) / course
        columns = (self.xs + self.own.uniform(0, 40)) / course / long + rows // 1 / 2
        tones = self.own.normal(1, style.uniform(0.02, 0.13), (40, 40)).astype(np.float32)
        bricks = paint.fill(self.shape, brick) * paint.thrice(
            tones[rows.astype(int), columns.astype(int)]
        )
        joints = np.maximum(rows % 1 < 1.2 / course, columns % 1 < 1.2 / course / long)
        blend(
            bricks, pick(style, (paint.pale, paint.dark))(style), joints * style.uniform(0.15, 0.8)
        )
        top = pick(style, (-9, self.horizon - style.uniform(18, 50)))
        blend(self.canvas, bricks, self._band(top, self.horizon))

    def arches(self) -> None:
        width, height = self.style.uniform((8, 18), (20, 45))
        colour = pick(self.style, (paint.dark, paint.pale, paint.green))(self.style)
        for x in self.own.uniform(0, self.size, self.own.integers(3)):
            arch = polygon(self.shape, paint.ring() * (width, height) + (x, self.horizon))
            blend(self.canvas, colour, arch * (self.ys < self.horizon))

    def fence(self) -> None:
        height, step = self.style.uniform((10, 5), (26, 14))
        posts = ((self.xs + self.own.uniform(0, step)) % step < step * 0.4) | (
            self.ys % (height / 2) < 2
        )
        colour = pick(self.style, (paint.pale, paint.dark))(self.style)
        blend(self.canvas, colour, self._band(self.horizon - height, self.horizon + 2) * posts)

    def water(self) -> None:
        blue = paint.hsv(*self.style.uniform((175, 0.25, 0.5), (220, 0.6, 0.9)))
        ripples = paint.thrice(1 + noise(self.own, self.shape, 2, 8) * 0.09)
        shore = self._skyline(-self.style.uniform(12, 32), 45)
        blend(self.canvas, paint.fill(self.shape, blue) * ripples, self._band(self.horizon, shore))

    def path(self) -> None:
        style, own, top = self.style, self.own, max(self.horizon, 0)
        gravel = paint.hsv(*style.uniform((25, 0.05, 0.6), (55, 0.45, 0.95)))
        near = np.clip((self.ys - top) / (self.size - top), 0, 1)
        start, end = own.uniform((0.2, 0), (0.8, 1)) * self.size
        middle = (
            start
            + (end - start) * near
            + np.sin(near * own.uniform(3, 7)) * pick(style, (0, 0, 14))
        )
        half = style.uniform(0, 6) + near * style.uniform(10, 36)
        mask = np.clip(half - np.abs(self.xs - middle), 0, 1) * (self.ys > top)
        stones = paint.thrice(1 + noise(own, self.shape, 1.6) * style.uniform(0, 0.1))
        blend(self.canvas, paint.fill(self.shape, gravel) * stones, mask * style.uniform(0.5, 1))

    def flowers(self) -> None:
        colours = [paint.any_colour(self.style).tolist() for _ in range(3)]
        count, radius = int(spread(self.style, 6, 50)), self.style.uniform(0.8, 2.6)
        for xy in self.own.uniform((0, max(self.horizon - 8, 0)), self.size, (count, 2)):
            paint.fill_polygon(self.canvas, paint.ring(6) * radius + xy, pick(self.own, colours))

    def watercolour(self) -> None:
        """Pigment pools here, and lets the paper through there."""
        pools = foliage.texture("wash", self.size, self.style, self.own)
        density = paint.thrice(pools * self.style.uniform(0.1, 0.45))
        self.canvas -= (self.canvas - self.canvas**2) * density

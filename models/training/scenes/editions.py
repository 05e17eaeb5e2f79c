"""Invent a box of Topiary: forty faces and a back."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from models.training.scenes import digits, foliage, grounds, hedges, lettering, paint, scenery
from models.training.scenes.assets import Assets, is_held_out
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.shapes import invent_species, redrawn
from topiary_scorer.garden import MOST_SPECIES

PRINT_PX = 144
_GROUNDS = grounds.GROUNDS | {view: share * 1.7 for view, share in scenery.VIEWS.items()}
_HELD_OUT_WHOLE = {"lakeside", "hatching"}
"""A view and a brush that training never sees. One in eight of the other styles is held out too."""


@dataclass(frozen=True)
class Face:
    """A printed side of a tile, upright."""

    pixels: Array
    hedge: Array
    """A byte mask of the drawing."""
    numerals: lettering.Numerals


class Edition:
    """Each part of a face has a random stream of its own, so that it is alike on every tile."""

    def __init__(self, rng: Rng, assets: Assets, odd: bool = False) -> None:
        self.assets, self.size, self.seed = assets, PRINT_PX, paint.new_seed(rng)
        self.species = invent_species(rng, assets, MOST_SPECIES)
        while True:
            self.layout = lettering.Layout.invent(rng, odd)
            self.ground, self.brush = (
                paint.one_of(rng, _GROUNDS),
                paint.one_of(rng, foliage.BRUSHES),
            )
            unseen = bool(_HELD_OUT_WHOLE & {self.ground, self.brush})
            if is_held_out(f"{self.layout} {self.ground} {self.brush}"):
                if assets.held_out:
                    break
            elif not assets.held_out and not unseen:
                break
        self.redrawn = chance(rng, 0.07)
        """Whether each number of a species is another drawing."""

    def _stream(self, *key: int) -> Rng:
        return np.random.default_rng([self.seed, *key])

    def face(self, species: int, number: int, text: str | None = None) -> Face:
        """`text` replaces the numeral, for tiles of other games."""
        own = self._stream(0, species, number)
        colour = self._ground_colour(species, number)
        same_ground = chance(self._stream(1), 0.4)
        texture = self._stream(2) if same_ground else own
        if self.ground in scenery.VIEWS:
            canvas = scenery.paint_view(self.ground, self.size, self.assets, self._stream(3), own)
        else:
            canvas = grounds.paint_ground(
                self.ground, self.size, colour, self.assets, self._stream(3), texture
            )
        if chance(style := self._stream(4), 0.25):
            grounds.paint_frame(canvas, style)
        colour = canvas[4:30].mean(axis=(0, 1))
        box = self._box(number, own)
        drawing, kin = self.species[species], self._stream(6, species)
        drawing = redrawn(own, drawing) if self.redrawn else drawing
        hedge = hedges.paint_hedge(canvas, drawing, box, self.brush, self._stream(5), kin, own)
        hedges.paint_animals(canvas, self.assets, self._stream(7), own)
        if chance(style := self._stream(8), 0.1):
            word = lettering.word_mask(
                kin, digits.any_typeface(style, self.assets), style.uniform(7, 13), self.size / 2
            )
            level = 0.09 if self.layout.placement.startswith("bottom") else 0.91
            paint.stamp(
                canvas, paint.against(style, colour), word, (self.size / 2, self.size * level)
            )
        numerals = lettering.NO_NUMERALS
        if text != "":
            numerals = lettering.paint_numerals(
                canvas, text or str(number), self.layout, self.assets, self._stream(9), kin
            )
        return Face(paint.to_bytes(canvas), paint.to_bytes(hedge), numerals)

    def back(self) -> Array:
        rng, size = self._stream(10), self.size
        colour = paint.green(rng) if chance(rng, 0.7) else paint.any_colour(rng)
        kind = pick(
            rng, ("plain", "pattern", "clearing", "paths", "photograph"), (6, 2.5, 1.5, 0.6, 0.3)
        )
        canvas = grounds.paint_ground(kind, size, colour, self.assets, rng, rng)
        canvas *= paint.thrice(
            1 + paint.clouds(rng, canvas.shape, rng.uniform(5, 40)) * rng.uniform(0, 0.14)
        )
        if chance(rng, 0.3):
            canvas = scenery.paint_view("lawn", size, self.assets, rng, rng)
        if chance(rng, 0.12):
            lattice = grounds.pattern(size, paint.spread(rng, 14, 50), rng)
            paint.blend(canvas, paint.pale(rng), lattice)
        if chance(rng, 0.3):
            grounds.paint_frame(canvas, rng)
        middle, emblem = (size / 2, size / 2), pick(rng, ("none", "word", "icon"), (6, 2.5, 1.5))
        if emblem != "none" and chance(rng, 0.5):
            colour = paint.against(rng, colour, 0.15)
            label = pick(rng, (paint.ring(), paint.rounded_square(0.2))) * (
                0.42,
                rng.uniform(0.15, 0.42),
            )
            paint.blend(canvas, colour, paint.polygon(canvas.shape, (label + 0.5) * size))
        if emblem == "word":
            typeface = digits.any_typeface(rng, self.assets)
            word = lettering.word_mask(rng, typeface, rng.uniform(0.12, 0.3) * size, size * 0.75)
            paint.stamp(canvas, paint.against(rng, colour, 0.2), word, middle)
        elif emblem == "icon":
            icon = pick(rng, self.assets.icons)
            hedges.paint_small(canvas, icon, middle, rng.uniform(0.25, 0.6) * size, rng)
        return paint.to_bytes(canvas)

    def _ground_colour(self, species: int, number: int) -> Array:
        """Mostly one colour for the box; where it varies, it may or may not follow the species."""
        style = self._stream(11)
        key = pick(style, (None, species, number, species * 5 + number), (6.5, 2.3, 0.6, 0.6))
        if key is None:
            return pick(
                style, (paint.pale, paint.green, paint.any_colour, paint.dark), (5, 2, 1.5, 1)
            )(style)
        hue = style.uniform(0, 360) + key * pick(style, (45, 40, 137, 20))
        return paint.hsv(hue, style.uniform(0.12, 0.55), style.uniform(0.65, 1))

    def _box(self, number: int, own: Rng) -> Array:
        """The hedge's centre and side, in tiles. It usually grows with the number."""
        style = self._stream(12)
        largest = style.uniform(0.55, 0.86)
        smallest = largest * pick(style, (1, style.uniform(0.45, 0.85)), (1, 4))
        side = smallest + (largest - smallest) * (number - 1) / 4
        places = np.array(lettering.PLACEMENTS[self.layout.placement][1])[:, :2]
        centre = 0.5 - places.mean(axis=0) * style.uniform(0, 0.45) * (0.92 - largest)
        centre[1] += (largest - side) * pick(style, (0, 0.25, 0.5, 0.5))
        centre[1] += (0.86 - largest) * style.uniform(0, 0.4) * (self.ground in scenery.VIEWS)
        return np.array([*(centre + own.normal(0, style.uniform(0, 0.03), 2)), side], np.float32)

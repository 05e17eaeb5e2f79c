"""Invent a box that somebody drew or printed for themselves: flat colours, and a bold numeral."""

from __future__ import annotations

import string

import cv2
import numpy as np

from models.training.scenes import digits, lettering, paint
from models.training.scenes.assets import Assets
from models.training.scenes.editions import PRINT_PX, Face
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.shapes import invent_species
from topiary_scorer.garden import MOST_SPECIES

_MARKS = {"none": 1.5, "shape": 2.5, "letter": 1, "word": 1.5, "drawing": 3.5}
"""What tells the species apart, besides colour."""
_SHAPE = PRINT_PX, PRINT_PX
_OUTLINES = (
    *(paint.ring(sides, -np.pi / 2) for sides in (3, 4, 5, 6, 32)),
    paint.ring(3, np.pi / 2),
    paint.ring(8, np.pi / 8),
    paint.ring(10, -np.pi / 2, np.tile([1.1, 0.6], 5)),
    paint.rounded_square(0.1) * 0.8,
)


class Homemade:
    """Like `Edition`, each part of a face has a random stream of its own."""

    def __init__(self, rng: Rng, assets: Assets) -> None:
        self.assets, self.seed = assets, paint.new_seed(rng)
        self.species = invent_species(rng, assets, MOST_SPECIES)
        self.mark = paint.one_of(rng, _MARKS)
        self.tinted = self.mark == "none" or chance(rng, 0.45)
        """Whether the ground's colour follows the species."""
        self.under = self.mark == "none" or (self.mark == "shape" and chance(rng, 0.7))
        """Whether the numeral is in the middle, on top of the mark."""
        self.side = pick(rng, ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0)))
        if self.mark == "word" or self.under:
            self.side = pick(rng, ((0, -1), (0, 1)), (3, 1))
        self.names = rng.permutation(len(_OUTLINES)), rng.permutation(len(string.ascii_uppercase))

    def _stream(self, *key: int) -> Rng:
        return np.random.default_rng([self.seed, *key])

    def face(self, species: int, number: int, text: str | None = None) -> Face:
        own, style = self._stream(0, species, number), self._stream(1)
        hue = style.uniform(0, 360) + species * pick(style, (45, 45, 137, 40))
        ground = paint.hsv(hue, paint.spread(style, 0.15, 0.85), style.uniform(0.7, 1))
        paper = paint.hsv(style.uniform(25, 70), style.uniform(0, 0.15), style.uniform(0.88, 1))
        canvas = self._card(ground if self.tinted else paper)
        height = style.uniform(0.22, 0.56) if self.under else paint.spread(style, 0.15, 0.5)
        height = min(height, 0.36) if self.under and self.mark == "shape" else height
        inward = style.uniform(0, 0.08) if self.under else style.uniform(0.7, 1)
        hand = pick(style, (0, 0.012, 0.03))
        at = 0.5 + np.multiply(self.side, inward * (0.44 - height * np.array([0.4, 0.5])))
        at += own.normal(0, hand, 2)
        mask = self._paint_mark(canvas, species, hue, at, height, own.normal(0, hand, 3))
        if text == "":
            return Face(paint.to_bytes(canvas), paint.to_bytes(mask), lettering.NO_NUMERALS)
        ink = digits.numeral_mask(text or str(number), self.assets, self._stream(2))
        scale = height * PRINT_PX / digits.HEIGHT_PX * (1 + own.normal(0, hand * 2))
        turn = cv2.getRotationMatrix2D((digits.SIDE_PX / 2,) * 2, own.normal(0, hand * 200), 1)
        ink = paint.resize(cv2.warpAffine(ink, turn, ink.shape), *np.multiply(ink.shape, scale))
        behind = canvas[round(at[1] * PRINT_PX), round(at[0] * PRINT_PX)]
        inks = paint.dark(style) * 0.6, np.ones(3, np.float32)
        light = behind @ paint.LUMA < style.uniform(0.45, 0.78)
        paint.stamp(canvas, inks[int(light)], ink, at * PRINT_PX)
        numerals = lettering.Numerals(at[None].astype(np.float32), height, np.zeros(1))
        return Face(paint.to_bytes(canvas), paint.to_bytes(mask), numerals)

    def back(self) -> Array:
        rng = self._stream(3)
        grey = np.full(3, rng.uniform(0.2, 0.85), np.float32)
        card = paint.hsv(*rng.uniform((25, 0.25, 0.55), (40, 0.55, 0.85)))
        colour = pick(rng, (grey, card, paint.green(rng), paint.any_colour(rng)))
        return paint.to_bytes(self._card(colour))

    def _card(self, colour: Array) -> Array:
        style, canvas = self._stream(4), paint.fill(_SHAPE, colour)
        canvas *= paint.thrice(1 + paint.clouds(style, _SHAPE, 20) * pick(style, (0, 0.015)))
        if chance(style, 0.5):
            edge, width = paint.dark(style).tolist(), int(style.integers(1, 7))
            cv2.rectangle(canvas, (0, 0), (PRINT_PX - 1,) * 2, edge, width)
        return canvas

    def _paint_mark(
        self, canvas: Array, species: int, hue: float, numeral_xy: Array, height: float, slip: Array
    ) -> Array:
        """Return its mask. With no mark, the whole ground stands for the hedge."""
        style = self._stream(5)
        side = style.uniform(0.6, 0.9) if self.under else style.uniform(0.8, 1.05) * (0.9 - height)
        side = min(side, 0.9 if self.under else 0.62) * (1 + slip[2] * 2) * PRINT_PX
        away = np.multiply(self.side, -style.uniform(0.6, 1) * (0.46 * PRINT_PX - side / 2))
        at = numeral_xy * PRINT_PX if self.under else (0.5 + slip[:2]) * PRINT_PX + away
        typeface = digits.any_typeface(style, self.assets)
        if self.mark == "none":
            return paint.polygon(_SHAPE, (paint.rounded_square(0.3) * 0.42 + 0.5) * PRINT_PX)
        if self.mark == "shape":
            mark = paint.polygon(
                _SHAPE, _OUTLINES[self.names[0][species]] * side / 2 + PRINT_PX / 2
            )
        elif self.mark == "letter":
            letter = string.ascii_uppercase[self.names[1][species]]
            mark = lettering.text_mask(typeface, letter, side * style.uniform(0.55, 0.9))
        elif self.mark == "word":
            tall = style.uniform(0.09, 0.2) * PRINT_PX
            mark = lettering.word_mask(self._stream(6, species), typeface, tall, PRINT_PX * 0.86)
        else:
            drawn = self.species[species].mask
            size = np.multiply(drawn.shape[::-1], side / max(drawn.shape))
            mark = paint.to_float(paint.resize(drawn, *size))
        laid = np.zeros((*_SHAPE, 3), np.float32)
        paint.stamp(laid, np.ones(3, np.float32), mark, at)
        mask = np.ascontiguousarray(laid[..., 0])
        filled = self.mark in ("shape", "drawing")
        value = style.uniform(0.55, 0.95) if filled and not self.tinted else style.uniform(0, 0.5)
        colour = paint.hsv(hue if chance(style, 0.75) else 115, style.uniform(0.3, 0.9), value)
        if filled and chance(style, 0.5):
            paint.blend(canvas, paint.dark(style), cv2.dilate(mask, np.ones((4, 4))))
        paint.blend(canvas, colour, mask)
        return mask if filled else cv2.dilate(mask, np.ones((7, 7)))

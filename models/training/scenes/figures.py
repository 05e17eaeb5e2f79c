"""Wooden figures: a silhouette cut from a board, or a pawn turned on a lathe."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.assets import Assets
from models.training.scenes.paint import Array, Rng, chance, pick

# Each name's ranges of hue in degrees, saturation and value, and how often a box has it.
PAINTS = {
    "red": ((-9, 7), (0.72, 0.95), (0.55, 0.92), 7),
    "yellow": ((44, 57), (0.68, 0.98), (0.82, 1), 5),
    "green": ((95, 158), (0.55, 0.95), (0.35, 0.75), 5),
    "blue": ((207, 232), (0.6, 0.95), (0.45, 0.9), 5),
    "white": ((20, 70), (0, 0.12), (0.88, 1), 3),
    "black": ((0, 360), (0, 0.2), (0.06, 0.19), 3),
    "purple": ((264, 295), (0.45, 0.85), (0.38, 0.75), 2.5),
    "orange": ((20, 33), (0.78, 0.98), (0.86, 1), 2.5),
    "pink": ((318, 346), (0.28, 0.66), (0.86, 1), 1.8),
    "cyan": ((174, 195), (0.5, 0.95), (0.62, 0.95), 1.6),
    "grey": ((0, 360), (0, 0.07), (0.42, 0.63), 1.3),
    "brown": ((20, 34), (0.5, 0.78), (0.3, 0.56), 1.0),
    "clear": ((170, 220), (0, 0.1), (0.85, 1), 0.3),
}
# The same ranges where the wood is stained, which leaves it darker than paint does.
_STAINS = {
    "red": ((-12, 9), (0.68, 0.95), (0.3, 0.62)),
    "yellow": ((38, 54), (0.65, 0.98), (0.62, 0.92)),
    "green": ((95, 170), (0.5, 0.92), (0.17, 0.45)),
    "blue": ((203, 235), (0.55, 0.95), (0.22, 0.55)),
    "purple": ((266, 305), (0.4, 0.8), (0.24, 0.5)),
    "orange": ((17, 29), (0.8, 0.98), (0.72, 0.92)),
    "brown": ((21, 34), (0.4, 0.7), (0.24, 0.5)),
}


@dataclass(frozen=True)
class Prism:
    """Two (N, 3) outlines and the wall between them."""

    front: Array
    back: Array


@dataclass(frozen=True)
class Solid:
    prisms: list[Prism]
    """From the bottom up."""
    colour: Array
    opacity: float = 1
    varnished: bool = False


@dataclass(frozen=True)
class Mould:
    """The figure of one colour."""

    outline: Array
    """(N, 2), across and up, in tiles."""
    thickness: float
    colour: Array
    opacity: float
    turned: bool
    stained: bool

    @property
    def width(self) -> float:
        return float(np.ptp(self.outline[:, 0]))

    @property
    def height(self) -> float:
        return float(self.outline[:, 1].max())

    def place(self, foot_xy: Array, angle: float, lying: bool) -> Solid:
        """Standing with its flat side towards `angle`, or lying with its head that way."""
        ahead, aside = np.c_[paint.rotation(angle), [0, 0]]
        up, foot = np.array([0, 0, 1]), np.array([*foot_xy, 0])
        across, along = self.outline[:, :1], self.outline[:, 1:]
        if self.turned and not lying:
            half = self.outline[: len(self.outline) // 2]
            rings = [np.c_[paint.ring(12) * radius + foot_xy, [z] * 12] for radius, z in half]
            prisms = [Prism(a, b) for a, b in zip(rings[1:], rings, strict=False)]
        elif lying:
            face = foot + across * aside + (along - self.height / 2) * ahead
            prisms = [Prism(face + up * self.thickness, face)]
        else:
            face, half = foot + across * aside + along * up, ahead * self.thickness / 2
            prisms = [Prism(face + half, face - half)]
        return Solid(prisms, self.colour, self.opacity, self.stained)


def any_colours(rng: Rng, count: int) -> list[str]:
    weights = np.array([ranges[3] for ranges in PAINTS.values()])
    return [str(name) for name in rng.choice(list(PAINTS), count, False, weights / weights.sum())]


def paint_named(rng: Rng, name: str, stained: bool = False) -> Array:
    hue, saturation, value = _STAINS[name] if stained and name in _STAINS else PAINTS[name][:3]
    return paint.hsv(rng.uniform(*hue), rng.uniform(*saturation), rng.uniform(*value))


def invent_moulds(rng: Rng, assets: Assets, colours: list[str]) -> dict[str, Mould]:
    height = paint.spread(rng, 0.29, 0.6)
    width, thickness = rng.uniform(0.26, 0.48), rng.uniform(0.13, 0.27)
    alike, turned, seed = chance(rng, 0.4), chance(rng, 0.06), paint.new_seed(rng)
    moulds, stained = {}, chance(rng, 0.35)
    for name in colours:
        own = np.random.default_rng(seed) if alike else rng
        shape = _pawn if turned else pick(own, (_meeple, _person, _seated, None), (4, 4, 1.5, 1.5))
        outline = shape(own) if shape else _borrowed(own, assets)
        outline = (outline - outline.min(0)) / np.ptp(outline, axis=0) - (0.5, 0)
        outline *= np.array([width * (0.8 if turned else 1), height]) * own.uniform(0.86, 1.14, 2)
        opacity = 0.45 if name == "clear" else 1
        moulds[name] = Mould(
            outline, thickness, paint_named(rng, name, stained), opacity, turned, stained
        )
    return moulds


def _mirrored(half: list[tuple[float, float]], rng: Rng, wobble: float = 0.025) -> Array:
    points = np.abs(np.array(half) + rng.normal(0, wobble, (len(half), 2)) * (np.array(half) > 0))
    return np.vstack([points, points[::-1] * (-1, 1)])


def _head(rng: Rng, neck: float) -> list[tuple[float, float]]:
    radius, tall = rng.uniform(0.17, 0.3), 1 - neck
    arc = [(radius * np.sin(a), neck + tall * (1 - np.cos(a)) / 2) for a in (0.7, 1.4, 2.1, 2.75)]
    if chance(rng, 0.25):
        brim = rng.uniform(0.3, 0.45)
        return [*arc[:2], (brim, arc[1][1]), (brim, arc[2][1]), (0.17, arc[2][1]), (0.15, 1.05)]
    return arc


def _meeple(rng: Rng) -> Array:
    legs = [(0.01, 0.2), (0.13, 0), (0.48, 0), (0.44, 0.12), (0.27, 0.42)]
    arm = np.array([(0.46, 0.45), (0.52, 0.53), (0.44, 0.62)])
    arm[:, 1] += rng.uniform(-0.06, 0.1)
    return _mirrored([*legs, *map(tuple, arm), *_head(rng, 0.68)], rng, 0.015)


def _person(rng: Rng) -> Array:
    hem, waist, shoulder = rng.uniform((0.25, 0.15, 0.25), (0.55, 0.4, 0.5))
    legs: list[tuple[float, float]] = pick(
        rng,
        ([(hem, 0)], [(0.02, 0.25), (0.07, 0), (hem, 0)], [(0.25, 0), (0.2, 0.16), (hem, 0.17)]),
    )
    body = [
        (waist, rng.uniform(0.3, 0.45)),
        (shoulder, rng.uniform(0.35, 0.55)),
        (shoulder * 0.9, 0.66),
    ]
    outline = _mirrored([*legs, *body, *_head(rng, 0.72)], rng)
    if chance(rng, 0.3):
        outline[len(legs) + 2] += rng.uniform(0.05, 0.3, 2)
    return outline


def _seated(rng: Rng) -> Array:
    """A wheelchair from the side."""
    wheel = paint.ring(12, np.radians(130))[:7] * (0.36, 0.28) + (-0.12, 0.27)
    rest = [(0.5, 0), (0.48, 0.2), (0.38, 0.46), (0.05, 0.52), (0, 0.72)]
    head = paint.ring(7, -0.5)[:6] * (0.2, 0.14) + (-0.13, 0.87)
    outline = np.vstack([wheel, rest, head, [(-0.32, 0.68)]])
    return np.asarray((outline + rng.normal(0, 0.02, outline.shape)) * (pick(rng, (-1, 1)), 1))


def _pawn(rng: Rng) -> Array:
    return _mirrored(
        [(0.5, 0), (0.48, 0.1), (rng.uniform(0.15, 0.4), 0.6), *_head(rng, 0.62)], rng, 0.01
    )


def _borrowed(rng: Rng, assets: Assets) -> Array:
    mask = pick(rng, assets.pictures).mask
    outlines, _ = cv2.findContours(
        (paint.blur(mask, 3) > 50).astype(np.uint8), cv2.RETR_EXTERNAL, 2
    )
    outline = cv2.approxPolyDP(max(outlines, key=cv2.contourArea), 3, True)[:, 0] * (1.0, -1.0)
    outline[:, 1] = np.maximum(outline[:, 1], outline[:, 1].min() + np.ptp(outline[:, 1]) * 0.12)
    return outline if len(outline) > 3 else _meeple(rng)

"""Pieces of clear, glossy plastic, as they are sold: their mould, dyes and lamps, ray traced."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids import rays
from models.training.pyramids.camera import Array, Camera
from models.training.pyramids.layout import Placed
from models.training.pyramids.plastic import DYES, Lamp
from topiary_scorer.pyramids.pieces import OPAQUE
from topiary_vision.arrays import Pixels

SKY_PX = 48
SAMPLES_XY = np.array([[-0.3, -0.17], [0.0, 0.33], [0.3, -0.17]])
"""Where in a pixel its rays go."""
DEPTHS = {"yellow": (0.1, 0.8), "orange": (0.3, 1.1), "blue": (0.35, 1.4), "pink": (0.3, 1.0)}
"""How many times light is dyed by two walls, for the colours that differ from the rest."""
CLEAR_HUES = {"yellow": (2, 7), "red": (-9, 0), "pink": (-8, 0)}
"""Degrees added to a hue, as clear dyes are cooler than milky ones."""


def paint_glass(
    rng: Generator, picture: Pixels, groups: Sequence[Placed], camera: Camera, lamp: Lamp
) -> None:
    """Paint over `picture`. Light is squared on the way in, to make it about linear."""
    covering = np.zeros(picture.shape[:2], np.int64)
    for index, group in enumerate(groups):
        mask = group.silhouette(camera, picture.shape[:2])
        covering[cv2.dilate(mask, np.ones((3, 3))) > 0] |= 1 << index
    rows, columns = np.nonzero(covering)
    pixels_xy = (np.column_stack([columns, rows])[:, None] + SAMPLES_XY).reshape(-1, 2)
    mould = _mould(rng)
    ground = np.square(picture * np.float32(1 / 255))
    ambient = rng.uniform(0.2, 0.7)
    shine = tuple(lamp.towards * lamp.strength)
    world = rays.World(ground, camera.table_to_picture, _sky(rng, ambient, lamp), shine, ambient)
    lights = rays.trace(
        _solids(rng, groups, mould),
        mould,
        world,
        tuple(camera.eye),
        camera.sight_lines(pixels_xy),
        covering[rows, columns].repeat(len(SAMPLES_XY)),
    )
    mean = sum(lights[k :: len(SAMPLES_XY)] for k in range(len(SAMPLES_XY))) / len(SAMPLES_XY)
    overflow = np.maximum(np.max(mean, axis=1, keepdims=True) - 0.7, 0)
    mean += overflow * rng.uniform(0, 0.3)  # a camera turns the brightest colours pale
    picture[rows, columns] = np.sqrt(np.clip(np.nan_to_num(mean), 0, 1)) * 255


def _mould(rng: Generator) -> rays.Mould:
    return rays.Mould(
        wall=rng.uniform(1.1, 2.3),
        blunt=rng.uniform(0.8, 2.4),
        rounding=rng.uniform(0.15, 0.6),
        pip_start=rng.uniform(3.6, 5.0),
        pip_pitch=rng.uniform(3.0, 3.9),
        pip_height=rng.uniform(3.0, 4.8),
        pip_radius=rng.uniform(1.0, 1.5),
        pip_depth=rng.uniform(0.3, 1.1),
        ripple=rng.uniform(0, 0.04),
        haze=0.09 * rng.random() ** 2.5,
        rim_glow=rng.random() ** 1.4,
        rim_height=rng.uniform(0, 3.4),
        rim_pallor=0.6 * rng.random() ** 1.5,
        pip_glow=rng.uniform(0.15, 1.5) ** 1.5,
        pip_side=rng.uniform(0, math.pi),
        edge_glow=0.3 * rng.random() ** 3,
        mottling=rng.random() ** 1.3,
    )


def _solids(rng: Generator, groups: Sequence[Placed], mould: rays.Mould) -> Array:
    plastics = {}
    for colour in sorted({piece.colour for group in groups for piece in group.pieces}):
        hue, saturation, value = (rng.uniform(*span) for span in DYES[colour])
        hue += rng.uniform(*CLEAR_HUES.get(colour, (0, 0)))
        dye = np.array(colorsys.hsv_to_rgb(hue % 360 / 360, saturation, value))
        passed = np.maximum(dye / dye.max() ** rng.uniform(0.2, 1), 0.08) ** 2
        if colour in ("grey", "black"):
            passed = dye**2
        depth = rng.uniform(*DEPTHS.get(colour, (0.45, 1.6)))
        opaque = colour in OPAQUE and not (colour == "black" and rng.random() < 0.15)
        glow = dye**2 * (0.3 if colour == "clear" else 1)
        if colour == "white":  # it is lit through, so is seldom as grey as its shade would make it
            glow *= rng.uniform(1, 1.8)
        if not opaque:
            glow += glow.max() * 0.2 * rng.random() ** 2
        plastics[colour] = opaque, glow, -np.log(passed) * depth / (2.4 * mould.wall)
    solids = []
    for index, group in enumerate(groups):
        for piece, corners, origin in zip(group.pieces, group.corners, group.rims, strict=True):
            half, height = piece.size.base_mm / 2, piece.size.height_mm
            axes = np.array([corners[1] - corners[0], corners[3] - corners[0], corners[4] - origin])
            axes /= np.linalg.norm(axes, axis=1, keepdims=True)
            slope = math.atan2(half, height)
            shape = half, height, math.cos(slope), math.sin(slope), piece.size.value
            solids.append((origin, axes, *shape, index, *plastics[piece.colour]))
    return np.array(solids, rays.SOLID)


def _sky(rng: Generator, ambient: float, lamp: Lamp) -> Array:
    """A room: walls of uneven brightness, the lamp, and a few more lamps or windows."""
    coarse = np.exp(rng.normal(0, 0.7, (7, 7, 1)) + rng.normal(0, 0.08, (7, 7, 3))) * ambient * 0.7
    sky = cv2.resize(coarse.astype(np.float32), (SKY_PX, SKY_PX))
    for x, y in [lamp.towards[:2], *rng.uniform(-0.9, 0.9, (rng.integers(4), 2))]:
        middle = round((x + 1) * SKY_PX / 2), round((y + 1) * SKY_PX / 2)
        radius = int(rng.integers(1, 6))
        cv2.circle(sky, middle, radius, [rng.uniform(3, 22) / radius] * 3, -1)
    return np.asarray(sky, np.float32)

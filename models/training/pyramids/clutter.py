"""Things on a games table that are not pyramids: dice, pawns, cards and writing."""

from __future__ import annotations

import colorsys
import math

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids.camera import Array, Camera
from topiary_vision.arrays import Pixels


def scatter(rng: Generator, picture: Pixels, camera: Camera, count: int) -> None:
    """Paint `count` things wherever the table is in view."""
    to_table = np.linalg.inv(camera.table_to_picture)
    height, width = picture.shape[:2]
    for _ in range(count):
        x, y, nearness = to_table @ (rng.uniform(0, width), rng.uniform(0, height), 1)
        if 1 / 2500 < nearness < 1 / 120:
            paint = (_block, _block, _card, _scrawl)[rng.integers(4)]
            paint(rng, picture, camera, np.array([x / nearness, y / nearness, 0]))


def _colour(rng: Generator) -> Array:
    saturation = rng.uniform(0.5, 1) if rng.random() < 0.65 else rng.uniform(0, 0.2)
    return np.array(colorsys.hsv_to_rgb(rng.random(), saturation, rng.uniform(0.1, 1))) * 255


def _ring(rng: Generator, centre: Array, radius: float, sides: int, ragged: float = 0) -> Array:
    angles = np.linspace(0, math.tau, sides, endpoint=False) + rng.uniform(0, math.tau)
    radii = radius * (1 - ragged * rng.random(sides))
    return centre + np.column_stack([np.cos(angles) * radii, np.sin(angles) * radii, 0 * radii])


def _fill(picture: Pixels, outline_xy: Array, colour: Array) -> None:
    cv2.fillPoly(picture, [(outline_xy * 16).astype(np.int32)], colour.tolist(), cv2.LINE_AA, 4)


def _block(rng: Generator, picture: Pixels, camera: Camera, at: Array) -> None:
    """A die, a cup, a pawn or a wooden figure: an outline drawn upwards."""
    sides, ragged = [(4, 0.0), (4, 0.0), (14, 0.0), (11, 0.65)][rng.integers(4)]
    radius, colour = rng.uniform(7, 24), _colour(rng)
    foot = _ring(rng, at, radius, sides, ragged)
    top = at + (foot - at) * rng.choice([1, 1, 0.7]) + (0, 0, radius * rng.uniform(0.3, 2.2))
    foot_xy, top_xy = camera.project(foot), camera.project(top)
    for side in np.argsort(foot_xy[:, 1] + np.roll(foot_xy[:, 1], 1)):
        wall = np.array([foot_xy[side - 1], foot_xy[side], top_xy[side], top_xy[side - 1]])
        _fill(picture, wall, colour * rng.uniform(0.55, 0.9))
    _fill(picture, top_xy, colour)
    if rng.random() < 0.5:
        _fill(picture, camera.project(_ring(rng, top.mean(axis=0), radius / 3, 9)), _colour(rng))


def _card(rng: Generator, picture: Pixels, camera: Camera, at: Array) -> None:
    radius = rng.uniform(18, 45)
    _fill(picture, camera.project(_ring(rng, at, radius, 4)), _colour(rng) * 0.4 + 150)
    for _ in range(rng.integers(1, 4)):
        middle = at + np.append(rng.normal(0, radius / 6, 2), 0)
        drawing = _ring(rng, middle, radius * rng.uniform(0.2, 0.6), int(rng.integers(6, 24)), 0.7)
        _fill(picture, camera.project(drawing), _colour(rng))


def _scrawl(rng: Generator, picture: Pixels, camera: Camera, at: Array) -> None:
    x, y = camera.project(at[None])[0].astype(int).tolist()
    text = "".join(rng.choice(list("AVMW4XYK12357aeos"), rng.integers(1, 5)))
    size, weight = rng.uniform(0.5, 2.2), int(rng.integers(1, 4))
    font = cv2.FONT_HERSHEY_SIMPLEX
    cv2.putText(picture, text, (x, y), font, size, _colour(rng).tolist(), weight, cv2.LINE_AA)

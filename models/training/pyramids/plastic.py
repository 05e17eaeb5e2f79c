"""Paint hollow pyramids, from milky and matt to clear and glossy with pips.

A sprite holds the light that a group gives off and the share of the background that it lets
through. Walls are laid over it from the furthest to the nearest, so nested pieces show.
"""

from __future__ import annotations

import colorsys
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from models.training.pyramids.camera import Array, Camera
from models.training.pyramids.layout import Placed
from topiary_scorer.pyramids.pieces import OPAQUE, Piece
from topiary_vision.arrays import Pixels

OVERSAMPLE = 2
SHIFT = 4
"""Bits of each coordinate that OpenCV takes as a fraction of a pixel."""
FACES = np.array([[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]])
DYES = {
    "red": ((-12, 5), (0.8, 0.97), (0.65, 0.95)),
    "yellow": ((46, 58), (0.6, 0.97), (0.72, 0.98)),
    "green": ((112, 150), (0.65, 0.95), (0.38, 0.75)),
    "blue": ((210, 234), (0.68, 0.96), (0.55, 0.88)),
    "white": ((20, 70), (0.0, 0.07), (0.8, 1.0)),
    "black": ((0, 360), (0.0, 0.15), (0.05, 0.25)),
    "purple": ((262, 302), (0.55, 0.9), (0.38, 0.7)),
    "orange": ((20, 34), (0.8, 0.98), (0.82, 1.0)),
    "pink": ((318, 338), (0.4, 0.7), (0.88, 1.0)),
    "cyan": ((178, 196), (0.6, 0.92), (0.6, 0.92)),
    "grey": ((0, 360), (0.0, 0.08), (0.42, 0.62)),
    "clear": ((150, 240), (0.0, 0.05), (0.92, 1.0)),
}
"""The ranges of hue in degrees, saturation and value."""


@dataclass(frozen=True, slots=True)
class Plastic:
    dye: Array
    """RGB, from 0 to 1."""
    body: float
    """The share of a wall's look that is its own colour and not what lies behind."""
    through: Array
    """The share of each channel that passes one wall."""
    gloss: float
    edge_mm: float
    """How wide the thick plastic along edges looks; 0 when it doesn't show."""
    edge_tone: float
    pips: bool
    inner_tone: float
    """How bright a piece is inside another."""


@dataclass(frozen=True, slots=True)
class Lamp:
    towards: Array
    """A unit vector."""
    strength: float
    ambient: float


def mix_plastics(rng: Generator, colours: list[str]) -> dict[str, Plastic]:
    """One make of plastic for the whole table, in each of its colours."""
    glassy = rng.random() < 0.45
    body = rng.uniform(0.03, 0.3) if glassy else rng.uniform(0.35, 0.8)
    edge_mm = rng.uniform(0.7, 1.7) if rng.random() < (0.9 if glassy else 0.12) else 0.0
    gloss = rng.uniform(0.3, 1) if glassy else rng.uniform(0, 0.6)
    pips, depth = rng.random() < (0.9 if glassy else 0.25), rng.uniform(0.35, 0.7)
    inner_tone = rng.uniform(0.62, 0.97)
    plastics = {}
    for colour in colours:
        hue, saturation, value = (rng.uniform(*span) for span in DYES[colour])
        dye = np.array(colorsys.hsv_to_rgb(hue % 360 / 360, saturation, value))
        own, edge, tone = body, edge_mm, rng.uniform(0.45, 1.1)
        if colour in OPAQUE:
            own, edge, tone = 1.0, edge_mm / 3, rng.uniform(0.9, 1.15)
            if colour == "white" and not glassy and rng.random() < 0.3:  # milky, and lit through
                own = rng.uniform(0.6, 0.9)
        elif colour in ("clear", "grey"):
            own, edge = min(body, rng.uniform(0.08, 0.3)), edge_mm or rng.uniform(0.6, 1.2)
        through = (1 - own) * dye**depth
        plastics[colour] = Plastic(dye, own, through, gloss, edge, tone, pips, inner_tone)
    return plastics


def paint_group(
    rng: Generator,
    picture: Pixels,
    group: Placed,
    plastics: dict[str, Plastic],
    camera: Camera,
    lamp: Lamp,
) -> None:
    """Paint over `picture`, which must hold the whole group."""
    corners_xy = camera.project(group.corners.reshape(-1, 3)).reshape(-1, 5, 2)
    left, top = np.floor(corners_xy.min(axis=(0, 1))).astype(int) - 2
    right, bottom = np.ceil(corners_xy.max(axis=(0, 1))).astype(int) + 3
    sprite = _Sprite(bottom - top, right - left)
    drawn = ((corners_xy - (left, top) + 0.5) * OVERSAMPLE - 0.5) * 2**SHIFT
    px_per_mm = camera.focal_px / camera.depth(group.rims[0]) * OVERSAMPLE
    walls = [
        _Walls(piece, plastics[piece.colour], solid, outline, camera, lamp, px_per_mm)
        for piece, solid, outline in zip(group.pieces, group.corners, drawn, strict=True)
    ]
    for piece_walls in reversed(walls):
        piece_walls.lay(rng, sprite, near=False)
    for below, piece_walls in zip([None, *walls], walls, strict=False):
        if below:
            piece_walls.shade(below, sprite)
        piece_walls.lay(rng, sprite, near=True)
    sprite.paste(picture[top:bottom, left:right])


class _Sprite:
    def __init__(self, height: int, width: int) -> None:
        shape = (height * OVERSAMPLE, width * OVERSAMPLE, 3)
        self.glow = np.zeros(shape, np.uint8)
        self.through = np.full(shape, 255, np.uint8)

    def cover(self, other: _Sprite) -> None:
        cv2.multiply(self.glow, other.through, self.glow, 1 / 255)
        cv2.add(self.glow, other.glow, self.glow)
        cv2.multiply(self.through, other.through, self.through, 1 / 255)

    def blank(self) -> _Sprite:
        return _Sprite(self.glow.shape[0] // OVERSAMPLE, self.glow.shape[1] // OVERSAMPLE)

    def fill(self, points: NDArray[np.int32], glow: Array, through: Array) -> None:
        cv2.fillConvexPoly(self.glow, points, (glow * 255).tolist(), shift=SHIFT)
        cv2.fillConvexPoly(self.through, points, (through * 255).tolist(), shift=SHIFT)

    def stroke(self, points: NDArray[np.int32], glow: Array, through: Array, width: int) -> None:
        cv2.polylines(self.glow, [points], True, (glow * 255).tolist(), width, shift=SHIFT)
        cv2.polylines(self.through, [points], True, (through * 255).tolist(), width, shift=SHIFT)

    def paste(self, ground: Pixels) -> None:
        size = ground.shape[1], ground.shape[0]
        glow = cv2.resize(self.glow, size, interpolation=cv2.INTER_AREA)
        through = cv2.resize(self.through, size, interpolation=cv2.INTER_AREA)
        ground[:] = cv2.add(cv2.multiply(ground, through, scale=1 / 255), glow)


class _Walls:
    """The four walls of one piece, as the camera sees them."""

    def __init__(
        self,
        piece: Piece,
        plastic: Plastic,
        solid: Array,
        outline: Array,
        camera: Camera,
        lamp: Lamp,
        px_per_mm: float,
    ) -> None:
        self.piece, self.plastic, self.px_per_mm = piece, plastic, px_per_mm
        self.triangles = outline[FACES]
        base = solid[:4].mean(axis=0)
        outward = (solid[FACES[:, 0]] + solid[FACES[:, 1]]) / 2 - base
        axis = solid[4] - base
        normals = outward / (outward[0] @ outward[0]) + axis / (axis @ axis)
        normals /= np.linalg.norm(normals[0])
        sight = camera.eye - solid[4]
        self.facing = normals @ sight / np.linalg.norm(sight)
        lit = np.maximum(normals @ lamp.towards * np.sign(self.facing), 0)
        self.shades = lamp.ambient * (1 + 0.15 * normals[:, 2]) + lamp.strength * lit

    def lay(self, rng: Generator, sprite: _Sprite, *, near: bool) -> None:
        plastic, layer = self.plastic, sprite.blank()
        faces = np.flatnonzero((self.facing > 0) == near)
        for face in faces:
            shade = self.shades[face] * rng.uniform(0.95, 1.05)
            if not near:
                shade *= rng.uniform(0.85, 1.1) if plastic.body < 1 else rng.uniform(0.5, 0.9)
            grazing = (1 - abs(self.facing[face])) ** 4
            glare = 0.4 * rng.random() ** 10
            sheen = plastic.gloss * (0.03 + 0.6 * grazing * rng.random() + glare) * near
            glow = plastic.dye * plastic.body * shade * (1 - sheen) + sheen * 0.9
            layer.fill(self.triangles[face].astype(np.int32), glow, plastic.through * (1 - sheen))
        for face in faces:
            self._trim(rng, layer, self.triangles[face], near=near)
        sprite.cover(layer)

    def shade(self, inner: _Walls, sprite: _Sprite) -> None:
        """Dim what this piece covers of the one below: all that shows a nest of one colour."""
        covered = cv2.bitwise_and(self._silhouette(sprite), inner._silhouette(sprite))
        dimmed = cv2.convertScaleAbs(sprite.glow, alpha=self.plastic.inner_tone)
        cv2.copyTo(dimmed, covered, sprite.glow)

    def _silhouette(self, sprite: _Sprite) -> NDArray[np.uint8]:
        mask = np.zeros(sprite.glow.shape[:2], np.uint8)
        hull = cv2.convexHull(self.triangles.reshape(-1, 2).astype(np.int32))
        cv2.fillConvexPoly(mask, hull, (255,), shift=SHIFT)
        return mask

    def _trim(self, rng: Generator, layer: _Sprite, triangle: Array, *, near: bool) -> None:
        plastic = self.plastic
        if plastic.edge_mm:
            body = min(1.0, plastic.body + (0.45 if near else 0.2))
            glow = plastic.dye * body * plastic.edge_tone * rng.uniform(0.8, 1.1)
            through = (1 - body) * plastic.dye
            width = max(1, round(plastic.edge_mm * self.px_per_mm * 0.8))
            share = 0.8 * plastic.edge_mm / self.piece.size.base_mm
            inset = triangle + (triangle.mean(axis=0) - triangle) * share
            layer.stroke(inset.astype(np.int32), glow, through, width)
        if not near:
            return
        left, right, tip = triangle
        if plastic.edge_mm and rng.random() < plastic.gloss:
            for _ in range(rng.integers(1, 4)):
                start, end = (left, right) if rng.random() < 0.6 else (left, tip)
                shares = np.clip(rng.random() + np.array([[0], [rng.uniform(0.02, 0.35)]]), 0, 1)
                self._glint(rng, layer, start + (end - start) * shares, 0.5)
        if plastic.pips:
            for pip in range(self.piece.size):
                share = (3.5 + 3.2 * pip) / self.piece.size.base_mm
                middle = left + (right - left) * share + (tip - left) * 0.08
                dash = middle + np.outer([-0.4, 0.4], right - left) / self.piece.size.base_mm
                dent = plastic.dye * (0.15 + plastic.body / 2), plastic.through * 0.6
                layer.stroke(dash.astype(np.int32), *dent, max(1, round(1.4 * self.px_per_mm)))
                self._glint(rng, layer, dash, 0.6)

    def _glint(self, rng: Generator, layer: _Sprite, ends: Array, width_mm: float) -> None:
        white = 0.85 * rng.random() ** 1.5
        glow = self.plastic.dye * (1 - white) + white
        width = max(1, round(width_mm * self.px_per_mm))
        layer.stroke(ends.astype(np.int32), glow, self.plastic.through * 0.2, width)

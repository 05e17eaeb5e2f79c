"""One rendered photo of pyramids on a table, with where each group lies in it."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from models.training.pyramids import clutter
from models.training.pyramids.camera import Array, Camera, look_at
from models.training.pyramids.glass import paint_glass
from models.training.pyramids.layout import (
    Placed,
    scatter_towers,
    set_out_towers,
    set_out_trios,
    set_round_table,
)
from models.training.pyramids.plastic import Lamp, Plastic, mix_plastics, paint_group
from models.training.scenes.exposure import develop
from topiary_scorer.pyramids.pieces import Piece, Size
from topiary_scorer.pyramids.trio import Pose, Trio
from topiary_vision.arrays import Pixels
from topiary_vision.pyramids.frame import Frame

MOST_HIDDEN = 0.45
"""A tower that nearer ones hide more of than this is left off the table."""
MOST_HIDDEN_IN_A_TRIO = 0.75
VARNISHED = 0.2
"""The share of tables that mirror what stands on them."""


@dataclass(frozen=True, slots=True)
class Label:
    pieces: tuple[Piece, ...]
    pose: Pose
    frame: Frame
    rims_xy: Array
    """(pieces, 2): the middle of each base."""
    steepness: float
    """Radians from a view square on to the axis; looking down on the tip is a right angle."""


@dataclass(frozen=True, slots=True)
class Scene:
    pixels: Pixels
    labels: tuple[Label, ...]
    finds: Collection[Frame] = ()
    """Where the finder sees a group, rightly or not, if it has looked."""


@dataclass(frozen=True, slots=True)
class Studio:
    """What scenes are shot with."""

    table_tops: Sequence[Pixels]
    large_base_px: tuple[float, float] = (27.0, 62.0)
    """The range of a large piece's base in the middle of the table."""
    margin_mm: tuple[float, float] = (0.0, 22.0)
    traced: float = 0.8
    """The share of scenes whose plastic is ray traced. The rest is painted, and often milky."""

    def trios(self, rng: Generator, trios: dict[str, Trio]) -> Scene:
        elevation = math.radians(rng.uniform(8 if len(trios) == 1 else 18, 55))
        return self._shoot(rng, set_out_trios(rng, trios, elevation), elevation)

    def trios_round_table(
        self, rng: Generator, trios: dict[str, Trio], house: bool = False
    ) -> Scene:
        groups = set_round_table(rng, trios, house)
        return self._shoot(rng, groups, math.radians(rng.uniform(30, 65)))

    def trios_askew(self, rng: Generator, trios: dict[str, Trio]) -> Scene:
        """As part of a round table looks, with fewer pixels of bare table to render."""
        away = rng.random() < 0.6  # the hardest: pieces overlap, and show their bases or tips
        turn = rng.normal(math.pi / 2, 0.45) if away else rng.uniform(0, math.tau)
        groups = [group.turned(turn) for group in set_out_trios(rng, trios, math.radians(60))]
        return self._shoot(rng, groups, math.radians(rng.uniform(25, 72)), MOST_HIDDEN_IN_A_TRIO)

    def towers(self, rng: Generator, towers: Sequence[tuple[Piece, ...]]) -> Scene:
        elevation = math.radians(rng.triangular(5, 20, 60))
        return self._shoot(rng, set_out_towers(rng, towers), elevation)

    def scattered(
        self, rng: Generator, towers: Sequence[tuple[Piece, ...]], fallen: float = 0
    ) -> Scene:
        """Part of a wider view, so seen askew. Towers that would be hidden are left out."""
        elevation = math.radians(rng.triangular(15, 46, 74))
        return self._shoot(rng, scatter_towers(rng, towers, fallen), elevation, MOST_HIDDEN)

    def bare_table(self, rng: Generator) -> Scene:
        """Anything but pyramids."""
        camera = look_at(np.zeros(3), 400, rng.uniform(0.25, 1.5), 0, rng.normal(0, 0.1))
        camera = camera.with_lens(rng.uniform(300, 700), np.array([192, 144]))
        picture = self._backdrop(rng, camera, (384, 288), 250)
        clutter.scatter(rng, picture, camera, int(rng.integers(5, 45)))
        return Scene(develop(rng, picture, rng.random() < 0.2), ())

    def _shoot(
        self, rng: Generator, groups: list[Placed], elevation: float, most_hidden: float = 1
    ) -> Scene:
        """A scene that leaves out hidden groups is part of a wider view."""
        part = most_hidden < 1
        camera, size_wh = self._aim(rng, groups, elevation, part)
        groups = sorted(groups, key=lambda group: camera.depth(group.rims[0]))
        if part:
            groups = _in_view(groups, camera, size_wh, most_hidden)
        picture = self._backdrop(rng, camera, size_wh, max(g.rims[0, 1] for g in groups))
        if rng.random() < 0.3:
            clutter.scatter(rng, picture, camera, int(rng.integers(1, 6)))
        colours = sorted({piece.colour for group in groups for piece in group.pieces})
        plastics, lamp = mix_plastics(rng, colours), _hang_lamp(rng)
        traced = rng.random() < self.traced
        floor = rng.uniform(0.85 if traced else 0.45, 1)
        picture = _cast_shadows(rng, picture, groups, plastics, camera, lamp, floor)
        if rng.random() < VARNISHED:
            picture = _reflect(rng, picture, groups, plastics, camera)
        if traced:
            paint_glass(rng, picture, groups, camera, lamp)
        else:
            for group in reversed(groups):
                paint_group(rng, picture, group, plastics, camera, lamp)
            if rng.random() < 0.4:
                _sparkle(rng, picture, groups, camera)
        labels = tuple(_label(group, camera) for group in groups)
        return Scene(develop(rng, picture, rng.random() < 0.1), labels)

    def _aim(
        self, rng: Generator, groups: list[Placed], elevation: float, part: bool
    ) -> tuple[Camera, tuple[int, int]]:
        corners = np.concatenate([group.corners.reshape(-1, 3) for group in groups])
        low, high = corners.min(axis=0), corners.max(axis=0)
        distance = max(110.0, *(high - low)) * math.exp(rng.uniform(-0.15, 0.95) + 0.45 * part)
        aside = rng.uniform(-1, 1, 3) * (0.5, 0.2, 0) * distance * part
        target = (low + high) / 2 + rng.normal(0, 12, 3) + aside
        camera = look_at(target, distance, elevation, rng.normal(0, 0.1), rng.normal(0, 0.05))
        px_per_mm = rng.uniform(*self.large_base_px) / Size.L.base_mm
        seen = camera.project(corners) * px_per_mm * distance
        before, after = rng.uniform(*self.margin_mm, (2, 2)) * px_per_mm + 4
        width, height = (np.ptp(seen, axis=0) + before + after).astype(int).tolist()
        return camera.with_lens(px_per_mm * distance, before - seen.min(axis=0)), (width, height)

    def _backdrop(
        self, rng: Generator, camera: Camera, size_wh: tuple[int, int], furthest_mm: float
    ) -> Pixels:
        choices = (self.table_tops[i] for i in rng.integers(len(self.table_tops), size=2))
        top = max(choices, key=lambda top: top[::16, ::16].mean() * rng.uniform(0.5, 1))
        if rng.random() < 0.18:  # pale and plain, where white and clear pieces all but vanish
            top = np.asarray(top * 0.08 + rng.uniform(175, 225) + rng.normal(0, 4, 3), np.uint8)
        angle = rng.uniform(0, math.tau) if rng.random() < 0.5 else rng.integers(4) * math.pi / 2
        mm_per_px = rng.uniform(200, 700) / len(top)
        sin, cos = math.sin(angle) * mm_per_px, math.cos(angle) * mm_per_px
        x, y = rng.uniform(-300, 0, 2)
        to_picture = camera.table_to_picture @ np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])
        picture = cv2.warpPerspective(top, to_picture, size_wh, borderMode=cv2.BORDER_REFLECT)
        edge = furthest_mm + rng.uniform(150, 1500)
        ends = camera.project(np.array([[-150.0, edge, 0], [150.0, edge, 0]]))
        ends = ends.mean(axis=0) + (ends - ends.mean(axis=0)) * 60
        wall = np.concatenate([ends, ends[::-1] - (0, 8000)]).astype(np.int32)
        cv2.fillConvexPoly(picture, wall, (rng.uniform(40, 220) + rng.normal(0, 10, 3)).tolist())
        return np.asarray(picture, np.uint8)


def _in_view(
    nearest_first: list[Placed], camera: Camera, size_wh: tuple[int, int], most_hidden: float
) -> list[Placed]:
    taken, kept = np.zeros(size_wh[::-1], np.uint8), []
    for group in nearest_first:
        own = group.silhouette(camera, taken.shape)
        if cv2.countNonZero(own & taken) <= most_hidden * cv2.countNonZero(own):
            taken |= own
            kept.append(group)
    return kept


def _hang_lamp(rng: Generator) -> Lamp:
    height, bearing = rng.uniform(0.5, 1.35), rng.uniform(0, math.tau)
    flat = math.cos(height)
    towards = np.array([flat * math.cos(bearing), flat * math.sin(bearing), math.sin(height)])
    strength = rng.uniform(0.08, 0.5)
    return Lamp(towards, strength, rng.uniform(0.8, 1.0) - strength * 0.45)


def _cast_shadows(
    rng: Generator,
    picture: Pixels,
    groups: list[Placed],
    plastics: dict[str, Plastic],
    camera: Camera,
    lamp: Lamp,
    floor: float,
) -> Pixels:
    """A soft shadow from the lamp, tinted by clear plastic. `floor` is the light under a base."""
    light = np.full_like(picture, 255)
    depth, stained = 0.02 + 0.48 * rng.random() ** 1.5, rng.random()
    for group in groups:
        for piece, solid in zip(group.pieces, group.corners, strict=True):
            fallen = solid - lamp.towards * solid[:, 2:] / lamp.towards[2]
            colour = 1 - depth + depth * stained * plastics[piece.colour].through
            _fill_hull(light, camera.project(fallen), colour)
    blur = int(rng.integers(1, 8)) * 2 + 1
    light = np.asarray(cv2.blur(cv2.blur(light, (blur, blur)), (blur, 3)), np.uint8)
    for group in groups:
        touching = group.corners[0, group.corners[0, :, 2] < 0.5]
        _fill_hull(light, camera.project(touching), np.full(3, floor * (1 - depth / 2)))
    return np.asarray(cv2.multiply(picture, light, scale=1 / 255), np.uint8)


def _reflect(
    rng: Generator,
    picture: Pixels,
    groups: list[Placed],
    plastics: dict[str, Plastic],
    camera: Camera,
) -> Pixels:
    """Each piece upside down in the varnish, blurred down the picture."""
    mirrored = picture.copy()
    for group in groups:
        for piece, solid in zip(group.pieces, group.corners, strict=True):
            _fill_hull(mirrored, camera.project(solid * (1, 1, -1)), plastics[piece.colour].dye)
    blur, share = int(rng.integers(1, 6)), rng.uniform(0.08, 0.3)
    change = cv2.blur(mirrored.astype(np.float32) - picture, (blur, 2 * blur))
    return np.asarray(np.clip(picture + change * share, 0, 255), np.uint8)


def _fill_hull(picture: Pixels, points_xy: Array, colour: Array) -> None:
    hull = cv2.convexHull((points_xy * 16).astype(np.int32))
    cv2.fillConvexPoly(picture, hull, (colour * 255).tolist(), shift=4)


def _sparkle(rng: Generator, picture: Pixels, groups: list[Placed], camera: Camera) -> None:
    """Specks of light that the plastic scatters round its foot."""
    for group in groups:
        specks = group.rims[0] * (1, 1, 0) + rng.normal(0, (8, 8, 2), (rng.integers(10, 120), 3))
        xy = np.clip(camera.project(specks), 0, (picture.shape[1] - 1, picture.shape[0] - 1))
        x, y = xy.astype(int).T
        picture[y, x] = np.minimum(picture[y, x] + rng.exponential(22, (len(x), 1)), 255)


def _label(group: Placed, camera: Camera) -> Label:
    rims_xy = camera.project(group.rims)
    right, down = camera.project(group.corners[-1, 4:])[0] - rims_xy[0]
    base_px = group.widest.base_mm * camera.focal_px / camera.depth(group.rims[0])
    frame = Frame(float(rims_xy[0, 0]), float(rims_xy[0, 1]), math.atan2(right, -down), base_px)
    axis, back = group.corners[0, 4] - group.rims[0], camera.eye - group.rims[0]
    steepness = math.asin(axis @ back / np.linalg.norm(axis) / np.linalg.norm(back))
    return Label(group.pieces, group.pose, frame, rims_xy, steepness)

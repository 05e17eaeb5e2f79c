"""What lies and stands on a table, and how it is drawn."""

from __future__ import annotations

from dataclasses import dataclass, field

import cv2
import numpy as np

from models.training.scenes import grounds, paint
from models.training.scenes.assets import Assets
from models.training.scenes.camera import Camera
from models.training.scenes.figures import Prism, Solid
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.surfaces import camouflage, table_top
from topiary_scorer.garden import Visitor
from topiary_vision.maths.geometry import UNIT_SQUARE, between, project, side_lengths

TABLE_PX = 384


@dataclass(frozen=True)
class Card:
    pixels: Array
    corners_xy: Array
    """(4, 2) on the table, clockwise from the print's top left."""
    rounding: float = 0.08


@dataclass(frozen=True)
class Figure:
    visitor: Visitor
    foot_xy: Array
    solid: Solid
    angle: float | None = None
    """Which way it faces on the table; None for a round pawn."""


@dataclass
class Stage:
    tiles: list[Card] = field(default_factory=list)
    """A garden's come first, row by row."""
    figures: list[Figure] = field(default_factory=list)
    papers: list[Card] = field(default_factory=list)
    props: list[Solid] = field(default_factory=list)
    seamless: bool = False
    cloth: Array | None = None
    """Without one, the table top is left to chance."""


def rectangle(centre_xy: Array, size_wh: Array | float, angle: float) -> Array:
    return np.asarray(((UNIT_SQUARE - 0.5) * size_wh) @ paint.rotation(angle) + centre_xy)


def draw(rng: Rng, stage: Stage, camera: Camera, assets: Assets) -> Array:
    """The evenly lit picture, in byte RGB."""
    lamp = np.array([*paint.ring(1, rng.uniform(0, 7))[0] * rng.uniform(0.1, 1.3), 1])
    thickness = 0 if stage.seamless else pick(rng, (0.004, rng.uniform(0.02, 0.05)))
    edge = (pick(rng, (paint.pale, paint.pale, paint.dark))(rng) * rng.uniform(90, 220)).tolist()
    shadow, finish = (rng.uniform(0.1, 0.55), paint.spread(rng, 0.01, 0.08)), paint.new_seed(rng)
    pixels = _table(rng, camera, assets, stage)
    for paper in stage.papers:
        _draw_card(pixels, paper, camera, 0.004, edge)
    if not stage.seamless:
        offset = -lamp[:2] * thickness
        _darken(pixels, [camera.see(t.corners_xy + offset) for t in stage.tiles], shadow[0], 1)
    for tile in stage.tiles:
        _draw_card(pixels, tile, camera, thickness, edge)
    solids = [figure.solid for figure in stage.figures] + stage.props
    prisms = [prism for solid in solids for prism in solid.prisms]
    tile_px = float(side_lengths(camera.see(UNIT_SQUARE + 2)).mean())
    walls = [
        camera.see(_walls(prism)[..., :2] - _walls(prism)[..., 2:] * lamp[:2]) for prism in prisms
    ]
    caps = [camera.see(prism.front[:, :2] - prism.front[:, 2:] * lamp[:2]) for prism in prisms]
    _darken(
        pixels, [*caps, *(quad for wall in walls for quad in wall)], shadow[0], shadow[1] * tile_px
    )
    for solid in sorted(
        solids, key=lambda s: -np.linalg.norm(s.prisms[0].back.mean(0)[:2] - camera.position[:2])
    ):
        _draw_solid(pixels, solid, camera, lamp, np.random.default_rng(finish))
    return pixels


def _table(rng: Rng, camera: Camera, assets: Assets, stage: Stage) -> Array:
    side, paints = TABLE_PX, [figure.solid.colour for figure in stage.figures]
    if stage.cloth is not None:
        texture = stage.cloth
    elif paints and chance(rng, 0.18):
        texture = camouflage(rng, side, pick(rng, paints))
    elif chance(rng, 0.05):
        texture = paint.to_bytes(grounds.photograph(rng, assets, side))
    else:
        texture = table_top(rng, side)
    angle = pick(rng, (rng.uniform(0, 7), rng.normal(0, 0.05), rng.normal(np.pi / 2, 0.05)))
    patch = rectangle(rng.uniform(0, 4, 2), paint.spread(rng, 6, 15), angle)
    to_photo = camera.table_to_photo @ between(UNIT_SQUARE * side, patch)
    pixels = cv2.warpPerspective(texture, to_photo, camera.size_wh, borderMode=cv2.BORDER_REFLECT)
    if chance(rng, 0.25):
        beyond = np.array([[-9, 0], [9, 0], [9, 9], [-9, 9]], float)
        beyond[:, 1] += rng.uniform(4.2, 6)
        beyond = beyond @ paint.rotation(angle + rng.integers(4) * np.pi / 2) + 2
        if (np.c_[beyond, np.ones(4)] @ camera.table_to_photo[2] > 0.1).all():
            floor = paint.to_bytes(grounds.photograph(rng, assets, side) * rng.uniform(0.1, 0.9))
            mask = np.zeros(pixels.shape[:2], np.uint8)
            paint.fill_polygon(mask, camera.see(beyond), 1, smooth=False)
            cv2.copyTo(cv2.resize(floor, camera.size_wh), mask, pixels)
    return pixels


def _window(pixels: Array, points_xy: Array) -> tuple[Array, Array]:
    """The part of the picture round some points, and where its first pixel's centre is."""
    size = pixels.shape[1::-1]
    (x0, y0), (x1, y1) = np.clip([points_xy.min(0) - 3, points_xy.max(0) + 3], 0, size).astype(int)
    return pixels[y0:y1, x0:x1], np.array([x0, y0]) + 0.5


def _draw_card(
    pixels: Array, card: Card, camera: Camera, thickness: float, edge: list[float]
) -> None:
    top = camera.see(np.c_[card.corners_xy, [thickness] * 4])
    bottom = camera.see(card.corners_xy)
    window, origin = _window(pixels, np.vstack([top, bottom]))
    if not window.size:
        return
    outline = paint.rounded_square(card.rounding) / 2 + 0.5
    if thickness > 0.01:
        paint.fill_polygon(
            window, project(between(UNIT_SQUARE, bottom), outline * 0.99 + 0.005) - origin, edge
        )
    side = int(np.clip(side_lengths(top).max() * 1.1, 8, 512))
    mask = np.zeros((side, side), np.uint8)
    paint.fill_polygon(mask, outline * side - 0.5, 255)
    to_window = between(UNIT_SQUARE * side - 0.5, top - origin)
    size = window.shape[1], window.shape[0]
    face = cv2.warpPerspective(
        paint.resize(card.pixels, side, side), to_window, size, borderMode=cv2.BORDER_REPLICATE
    )
    alpha = paint.to_float(cv2.warpPerspective(mask, to_window, size))
    window[:] = cv2.blendLinear(face, window, alpha, 1 - alpha)


def _darken(pixels: Array, shapes_xy: list[Array], depth: float, softness_px: float) -> None:
    if shapes_xy:
        height, width = pixels.shape[:2]
        shade = np.full((height // 2, width // 2), 255, np.uint8)
        for shape in shapes_xy:
            cv2.fillPoly(
                shade, [(shape * 8 - 8).astype(np.int32)], 255 * (1 - depth), cv2.LINE_8, 4
            )
        shade = cv2.resize(paint.blur(shade, max(softness_px / 2, 0.7)), (width, height))
        cv2.multiply(pixels, cv2.cvtColor(shade, cv2.COLOR_GRAY2RGB), pixels, 1 / 255)


def _walls(prism: Prism) -> Array:
    """(N, 4, 3)"""
    following = np.arange(1, len(prism.front) + 1) % len(prism.front)
    return np.stack([prism.front, prism.front[following], prism.back[following], prism.back], 1)


def _draw_solid(pixels: Array, solid: Solid, camera: Camera, lamp: Array, finish: Rng) -> None:
    corners = np.vstack([end for prism in solid.prisms for end in (prism.front, prism.back)])
    window, origin = _window(pixels, camera.see(corners))
    if not window.size:
        return
    ambient, gloss, bevel = finish.uniform((0.45, 0, -0.2), (0.88, 0.14, 0.2))
    if solid.varnished:
        gloss, ambient = gloss * 3, ambient * 0.9
    light = lamp / np.linalg.norm(lamp)
    # Drawn twice as large, since OpenCV's smooth polygons spill over their edges.
    large = cv2.resize(window, None, fx=2, fy=2)
    for prism in solid.prisms:
        walls, axis = _walls(prism), prism.front.mean(0) - prism.back.mean(0)
        spin = np.cross(walls[:, 0], walls[:, 1]).sum(0)
        winding = np.sign(spin @ axis)
        normals = np.cross(walls[:, 3] - walls[:, 0], walls[:, 1] - walls[:, 0]) * winding
        normals = np.vstack([normals, spin * winding, -spin * winding])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
        middles = np.vstack([walls.mean(1), prism.front.mean(0), prism.back.mean(0)])
        to_eye = camera.position - middles
        distances = np.linalg.norm(to_eye, axis=1)
        halfway = to_eye[0] / distances[0] + light
        shine = np.maximum(normals @ halfway / np.linalg.norm(halfway), 0) ** 12 * gloss
        lit = ambient * (0.9 + 0.15 * normals[:, 2]) + (1.1 - ambient) * np.maximum(
            normals @ light, 0
        )
        colours = (lit[:, None] * solid.colour + shine[:, None]) * 255
        shapes = [
            *_fixed(camera.see(walls) - origin),
            *_fixed(camera.see(np.stack([prism.front, prism.back])) - origin),
        ]
        distances[-2:] = 0
        for face in np.argsort(-distances):
            if normals[face] @ to_eye[face] > 0:
                cv2.fillPoly(large, [shapes[face]], colours[face].tolist(), cv2.LINE_8, 4)
                if face >= len(walls) and bevel > 0 and len(solid.prisms) == 1:
                    rim = colours[face] * (1 + bevel) + bevel * 60
                    cv2.polylines(large, [shapes[face]], True, rim.tolist(), 1, cv2.LINE_8, 4)
    drawn = cv2.resize(large, window.shape[1::-1], interpolation=cv2.INTER_AREA)
    if solid.varnished:
        drawn = _grained(drawn, np.random.default_rng(int(corners.sum() * 1e3) % 9973))
    difference = cv2.absdiff(large, cv2.resize(window, None, fx=2, fy=2))
    changed = np.asarray(cv2.resize(difference, window.shape[1::-1]).any(2), np.uint8)
    cv2.copyTo(cv2.addWeighted(drawn, solid.opacity, window, 1 - solid.opacity, 0), changed, window)


def _grained(pixels: Array, rng: Rng) -> Array:
    """The wood's grain shows through a stain, and the lamp glints on the varnish."""
    grain = 1 + paint.noise(rng, pixels.shape, 2.5, paint.spread(rng, 0.4, 5)) * rng.uniform(0, 0.1)
    glints = np.clip(paint.noise(rng, pixels.shape, rng.uniform(3, 8)) - 1.4, 0, 1) * rng.uniform(
        0, 0.5
    )
    return paint.to_bytes(paint.to_float(pixels) * paint.thrice(grain) + paint.thrice(glints))


def _fixed(points_xy: Array) -> Array:
    """Points of a picture as fixed-point numbers in one twice as large."""
    return np.asarray((points_xy * 2 + 0.5) * 16, np.int32)

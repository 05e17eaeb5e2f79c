"""What a species looks like: a borrowed drawing, or a solid of the kind that gardeners clip."""

from __future__ import annotations

from collections.abc import Callable

import cv2
import numpy as np
from scipy.spatial import ConvexHull, Voronoi
from scipy.spatial.transform import Rotation

from models.training.scenes.assets import Assets, Drawing, cut_drawing
from models.training.scenes.paint import (
    Array,
    Rng,
    chance,
    fill_polygon,
    noise,
    pick,
    ring,
    rotation,
    spread,
)

_SIDE = 160
_MIDDLE, _RADIUS = _SIDE / 2, _SIDE * 0.45

Lines = list[Array]


def invent_species(rng: Rng, assets: Assets, count: int) -> list[Drawing]:
    """Often several share an outline and differ only inside, as a sphere and a polyhedron do."""
    family = pick(rng, (_ball, _ball, _ball, _cone, _polyhedron))
    relatives = pick(rng, (0, 2, 3, 4), (3, 4, 2, 1))
    species = [family(rng) for _ in range(relatives)]
    cut_out, beasts = chance(rng, 0.4), pick(rng, (0.2, 0.85))
    if chance(rng, 0.5):
        species = [solid(rng) for solid in (_sphere, _crystal, _pyramid, _corkscrew)]
        species = species[: pick(rng, (2, 4))]
    while len(species) < count:
        if chance(rng, 0.1):
            drawing = pick(rng, (_coil, _stack, _cone))(rng)
        else:
            pool = (
                assets.animals
                if chance(rng, beasts)
                else pick(rng, (assets.icons, assets.pictures))
            )
            drawing = pick(rng, pool)
        if all(drawing is not other for other in species):
            species.append(drawing)
    return [
        _stencil(rng, each) if cut_out and each.colours is not None else each for each in species
    ]


def redrawn(rng: Rng, drawing: Drawing) -> Drawing:
    """The same thing in another pose: bent, stretched, and perhaps facing the other way."""
    shape = _SIDE * 3 // 2, _SIDE * 3 // 2
    warp = (
        rotation(rng.normal(0, 0.15)) * (pick(rng, (1, 1, -1)), 1) * np.exp(rng.normal(0, 0.1, 2))
    )
    places = (np.indices(shape)[::-1].T.swapaxes(0, 1) - shape[0] / 2) @ warp
    xs, ys = (
        np.asarray(
            places[..., k] + drawing.mask.shape[1 - k] / 2 + noise(rng, shape, 70) * 6, np.float32
        )
        for k in range(2)
    )
    mask = cv2.remap(drawing.mask, xs, ys, cv2.INTER_LINEAR)
    return cut_drawing(mask, cv2.remap(drawing.shade, xs, ys, cv2.INTER_LINEAR, borderValue=128))


def _stencil(rng: Rng, drawing: Drawing) -> Drawing:
    """The drawing's inner edges become gaps, as in a one-colour icon."""
    edges = cv2.Canny(cv2.GaussianBlur(drawing.shade, (0, 0), 1.6), 50, 110)
    gaps = cv2.dilate(edges, np.ones((int(rng.integers(2, 4)),) * 2, np.uint8))
    mask = cv2.subtract(drawing.mask, gaps)
    return cut_drawing(mask) if mask.sum() > drawing.mask.sum() / 2 else drawing


def _draw(rng: Rng, outlines: Lines, lines: Lines, shade: Array | None = None) -> Drawing:
    """Outlines and lines run from -1 to 1. Lines are cut out, or painted lighter or darker."""
    mask = np.zeros((_SIDE, _SIDE), np.uint8)
    shade = np.full_like(mask, 128) if shade is None else shade
    for outline in outlines:
        fill_polygon(mask, outline * _RADIUS + _MIDDLE, 255)
    target, value = pick(rng, ((mask, 0), (shade, 30), (shade, 230)), (6, 3, 1))
    paths = [np.round(np.clip(line, -9, 9) * _RADIUS + _MIDDLE).astype(np.int32) for line in lines]
    cv2.polylines(target, paths, False, value, int(rng.integers(1, 5)), cv2.LINE_AA)
    return cut_drawing(mask, shade)


def _cracks(rng: Rng) -> Lines:
    count = int(spread(rng, 6, 40))
    index = np.arange(count * 3)
    seeds = np.sqrt(index / count)[:, None] * np.c_[np.cos(index * 2.4), np.sin(index * 2.4)]
    cells = Voronoi(seeds + rng.normal(0, 0.3 / np.sqrt(count), seeds.shape))
    return [cells.vertices[ridge] for ridge in cells.ridge_vertices if -1 not in ridge]


def _meridians(rng: Rng) -> Lines:
    circle = np.vstack([ring(), ring()[:1]])
    turn = Rotation.random(rng=rng).as_matrix()
    count, lines = int(rng.integers(2, 7)), []
    for k in range(count):
        angle, level = np.pi * k / count, (k + 0.5) / count * 2 - 1
        if count % 3:
            lines.append(
                np.c_[np.outer(circle[:, 0], [np.cos(angle), np.sin(angle)]), circle[:, 1]]
            )
        if count != 4:
            lines.append(np.c_[circle * np.sqrt(1 - level**2), np.full(len(circle), level)])
    seen = [line @ turn for line in lines]
    return [line[i : i + 2, :2] for line in seen for i in range(len(line) - 1) if line[i, 2] > 0]


def _rosette(rng: Rng) -> Lines:
    count, start = int(rng.integers(3, 9)), rng.uniform(0, 6.3)
    inner = ring(count, start, rng.uniform(0.2, 0.6))
    outer = ring(count, start + pick(rng, (0, np.pi / count)), rng.uniform(0.7, 1.1))
    lines = [np.vstack([inner, inner[:1]]), *np.stack([inner, outer], axis=1)]
    if chance(rng, 0.5):
        lines += list(np.stack([np.roll(inner, -1, 0), outer], axis=1))
    if chance(rng, 0.5):
        lines += [np.vstack([outer, outer[:1]]), *np.stack([outer, outer * 2], axis=1)]
    return lines


def _stripes(rng: Rng) -> Lines:
    levels = np.linspace(-1.3, 1.3, int(rng.integers(4, 14)))
    slope = pick(rng, (0, rng.uniform(-0.6, 0.6)))
    lines = [np.array([[-1, y - slope], [1, y + slope]]) for y in levels]
    return lines + [line[:, ::-1] for line in lines if len(levels) % 3 == 0]


def _spiral(rng: Rng) -> Lines:
    along = np.linspace(0.03, 1, 120)
    angles = along * rng.uniform(1.6, 4) * 2 * np.pi * pick(rng, (-1, 1)) + rng.uniform(0, 6.3)
    return [np.c_[np.cos(angles), np.sin(angles)] * along[:, None]]


def _pattern(rng: Rng) -> Lines:
    patterns: tuple[Callable[[Rng], Lines], ...]
    patterns = (_cracks, _meridians, _rosette, _stripes, _spiral, lambda _: [])
    return pick(rng, patterns, (3, 2, 3, 1, 1, 0.7))(rng)


def _ball(rng: Rng) -> Drawing:
    if chance(rng, 0.25):
        return _polyhedron(rng)
    sides = pick(rng, (40, int(rng.integers(6, 13))), (3, 1))
    return _draw(rng, [ring(sides, rng.uniform(0, 6.3))], _pattern(rng))


def _cone(rng: Rng) -> Drawing:
    width, top, steps = rng.uniform(0.55, 1), pick(rng, (0, 0.2)), int(rng.integers(3, 9))
    side = np.array([[top, -1], [width, 1]])
    if chance(rng, 0.5):
        xs, ys = np.linspace(0.15, width, steps), np.linspace(-1, 1, steps + 1)
        notch = pick(rng, (1, 0.5))
        side = np.array(
            [(x * (1 if j else notch), ys[i + j]) for i, x in enumerate(xs) for j in (0, 1)]
        )
    ridge = [np.array([[0, -1], [rng.uniform(-0.5, 0.5), 1]])] if chance(rng, 0.5) else []
    lines = ridge + pick(rng, (_stripes, _pattern))(rng) * chance(rng, 0.7)
    return _draw(rng, [np.vstack([side, side[::-1] * (-1, 1)])], lines)


def _sphere(rng: Rng) -> Drawing:
    """No lines: only its outline and its shading tell it from a crystal."""
    ys, xs = (np.indices((_SIDE, _SIDE)) - _MIDDLE) / _RADIUS
    towards = np.sqrt(np.maximum(1 - xs**2 - ys**2, 0))
    light = (towards - 0.6) * rng.uniform(0, 1) - (xs + ys) * rng.uniform(0.1, 0.7)
    shade = np.clip(128 + light * rng.uniform(20, 100), 0, 255).astype(np.uint8)
    return _draw(rng, [ring(48)], [], shade)


def _crystal(rng: Rng) -> Drawing:
    return _polyhedron(rng, int(rng.integers(8, 22)), chance(rng, 0.25))


def _pyramid(rng: Rng) -> Drawing:
    width, ridge, low = rng.uniform((0.6, -0.4, 0.7), (1, 0.4, 1))
    outline = np.array([[0, -1], [width, low], [ridge, 1], [-width, low]])
    shade, contrast = np.full((_SIDE, _SIDE), 145, np.uint8), rng.uniform(10, 90)
    fill_polygon(shade, outline[:3] * _RADIUS + _MIDDLE, 145 - contrast)
    return _draw(rng, [outline], [], shade)


def _corkscrew(rng: Rng) -> Drawing:
    """Slanting tiers that narrow towards the top."""
    count, slant, width = int(rng.integers(3, 8)), rng.uniform(-0.35, 0.35), rng.uniform(0.4, 0.8)
    thick, shade, tiers = rng.uniform(0.8, 1.4) / count, np.full((_SIDE, _SIDE), 128, np.uint8), []
    for share in np.linspace(1, 0.2, count):
        tier = (ring() * (width * share, thick * (0.5 + share / 2))) @ rotation(slant)
        tiers.append(tier + np.array([0, share**1.2 * 1.8 - 1.05]))
        fill_polygon(shade, tiers[-1] * _RADIUS + _MIDDLE + (0, 4), 80)
        fill_polygon(shade, tiers[-1] * _RADIUS + _MIDDLE, 140)
    trunk = np.array([[-0.05, -0.8], [0.05, -0.8], [0.05, 0.8], [-0.05, 0.8]])
    return _draw(rng, [trunk, *tiers], [], shade)


def _polyhedron(rng: Rng, count: int | None = None, edged: bool = True) -> Drawing:
    count = count or int(spread(rng, 5, 40))
    heights, angles = np.linspace(-1, 1, count) * (1 - 1 / count), np.arange(count) * 2.4
    points = np.c_[
        np.c_[np.cos(angles), np.sin(angles)] * np.sqrt(1 - heights**2)[:, None], heights
    ]
    if chance(rng, 0.2):
        points = (np.indices((2, 2, 2)).reshape(3, -1).T * 2 - 1) / np.sqrt(3)
    elif chance(rng, 0.4):
        points = ConvexHull(points).equations[:, :3]
    points = points @ Rotation.random(rng=rng).as_matrix()
    hull, shade = ConvexHull(points), np.full((_SIDE, _SIDE), 128, np.uint8)
    light = np.array([-0.7, -0.7, 0]) * (pick(rng, (0, 60, 100)) if edged else rng.uniform(25, 110))
    faces, lines = [], []
    for face, plane, others in zip(hull.simplices, hull.equations, hull.neighbors, strict=True):
        if plane[2] > 0:
            faces.append(points[face, :2])
            fill_polygon(shade, faces[-1] * _RADIUS + _MIDDLE, 128 + float(plane[:3] @ light))
            bent = hull.equations[others, :3] @ plane[:3] < 0.995
            lines += [np.delete(faces[-1], k, axis=0) for k in range(3) if bent[k]]
    return _draw(rng, faces, lines * edged, shade)


def _coil(rng: Rng) -> Drawing:
    path = _spiral(rng)[0] * 0.9
    if chance(rng, 0.5):
        down = np.linspace(-0.9, 0.9, len(path))
        path = np.c_[path[:, 0] * rng.uniform(0.4, 0.8), down + path[:, 1] * 0.1]
    mask = np.zeros((_SIDE, _SIDE), np.uint8)
    points = np.round(path * _RADIUS + _MIDDLE).astype(np.int32)
    cv2.polylines(mask, [points], False, 255, int(rng.integers(7, 19)), cv2.LINE_AA)
    return cut_drawing(mask)


def _stack(rng: Rng) -> Drawing:
    radii = np.sort(rng.uniform(0.5, 1.2, int(rng.integers(1, 5))))
    radii *= rng.uniform(0.7, 0.95) / radii.sum()
    tier = ring(pick(rng, (3, 4, 6, 32, 32)), -np.pi / 2) * (rng.uniform(1, 1.8), 1)
    tiers = [
        tier * r + (0, y) for r, y in zip(radii, np.cumsum(radii * 2) - radii - 1, strict=True)
    ]
    trunk = np.array([[-0.05, -0.7], [0.05, -0.7], [0.05, 1], [-0.05, 1]])
    return _draw(rng, [trunk, *tiers], [])

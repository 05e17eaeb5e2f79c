"""Follow rays through hollow pyramids of clear plastic, compiled by Numba.

Bending and mirroring inside the walls give what real pieces show and painted ones lack: dark
corners and tips, lit rims, pips that catch a lamp, and each piece tinted by those behind it.
Vectors and colours are tuples, and light is linear.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from models.training.pyramids.camera import Array

Vector = tuple[float, float, float]

SOLID = np.dtype(
    [
        ("origin", "f8", 3),  # the middle of the base
        ("axes", "f8", (3, 3)),  # two sides of the base, then towards the tip
        ("half_base", "f8"),
        ("height", "f8"),
        ("cos", "f8"),  # of a wall's slope from the axis
        ("sin", "f8"),
        ("pips", "i8"),
        ("group", "i8"),
        ("opaque", "?"),
        ("dye", "f8", 3),
        ("absorbed", "f8", 3),  # for each millimetre
    ],
    align=True,
)
_BASE, _TOP = 4, 5
_FAR = 1e9
_REFRACTIVE_INDEX = 1.57
_MOST_BOUNCES = 26
_PIPED_MM = 9.0
_compiled = njit(fastmath=True, error_model="numpy", inline="always")


class Mould(NamedTuple):
    """What all the pieces on a table share. Lengths are in millimetres."""

    wall: float
    blunt: float
    rounding: float
    pip_start: float
    pip_pitch: float
    pip_height: float
    pip_radius: float
    pip_depth: float
    ripple: float
    haze: float
    """The light scattered for each millimetre of plastic."""
    rim_glow: float
    """The light that the walls pipe down to their base."""
    rim_height: float
    rim_pallor: float
    pip_glow: float
    """The light that the sharp edge of a pip catches, on the side that `pip_side` is towards."""
    pip_side: float
    edge_glow: float
    """The light that is trapped in a wall, and shows where the wall is seen along its length."""
    mottling: float
    """How far the glow of rims and edges breaks up into glints, from 0 to 1."""


class World(NamedTuple):
    ground: Array
    """The picture without the pieces."""
    table_to_picture: Array
    sky: Array
    """The light from each direction above the table, by its x and y."""
    lamp: Vector
    ambient: float


@_compiled
def _dot(a: Any, b: Any) -> float:
    return float(a[0] * b[0] + a[1] * b[1] + a[2] * b[2])


@_compiled
def _plus(a: Any, b: Any, times: float) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@_compiled
def _tinted(a: Any, b: Any) -> Vector:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@_compiled
def _local(solid: Any, v: Vector) -> Vector:
    m = solid.axes
    return (
        m[0, 0] * v[0] + m[0, 1] * v[1] + m[0, 2] * v[2],
        m[1, 0] * v[0] + m[1, 1] * v[1] + m[1, 2] * v[2],
        m[2, 0] * v[0] + m[2, 1] * v[1] + m[2, 2] * v[2],
    )


@_compiled
def _clip(span: Any, face: int, outside: float, rate: float) -> Any:
    """Cut a ray's (entry, exit, entry face, exit face) by one more plane."""
    t = -outside / (rate + 1e-12)
    if rate < 0:
        return (t, span[1], face, span[3]) if t > span[0] else span
    return (span[0], t, span[2], face) if t < span[1] else span


@_compiled
def _walls(solid: Any, p: Vector, d: Vector, inset: float) -> Any:
    c, s = solid.cos, solid.sin
    up, rise = p[2] * s - solid.half_base * c + inset, d[2] * s
    span = _clip((-_FAR, _FAR, 0, 0), 0, up + p[0] * c, rise + d[0] * c)
    span = _clip(span, 1, up + p[1] * c, rise + d[1] * c)
    span = _clip(span, 2, up - p[0] * c, rise - d[0] * c)
    return _clip(span, 3, up - p[1] * c, rise - d[1] * c)


@_compiled
def _meet(solid: Any, mould: Mould, at: Vector, way: Vector) -> tuple[float, int, bool]:
    """How far off the next surface is, its face, and whether it is that of the hollow."""
    p, d = _local(solid, _plus(at, solid.origin, -1.0)), _local(solid, way)
    span = _clip(_walls(solid, p, d, 0.0), _BASE, -p[2], -d[2])
    enter, leave, first, last = _clip(span, _TOP, p[2] - solid.height + mould.blunt, d[2])
    if enter >= leave or leave < 1e-3:
        return _FAR, 0, False
    start, end, near, far = _walls(solid, p, d, mould.wall)
    if enter > 1e-3 and not start < enter < end:
        return enter, first, False
    if start < end and max(enter, 1e-3) < start < leave:
        return start, near, True
    if start < end and max(enter, 1e-3) < end < leave:
        return end, far, True
    return (_FAR, 0, False) if start < leave < end else (leave, last, False)


@_compiled
def _normal(solid: Any, mould: Mould, at: Vector, face: int, hollow: bool) -> Any:
    """Out of the plastic, bent by pips, rounded edges and ripples; and the glint of a pip."""
    glint = 0.0
    x, y, z = _local(solid, _plus(at, solid.origin, -1.0))
    if face >= _BASE:
        n = (x * 0.9, y * 0.9, 1.0) if face == _TOP else (0.0, 0.0, -1.0)
    else:
        out_x, out_y = (1.0 - face) * (1 - face % 2), (2.0 - face) * (face % 2)
        across = y * out_x - x * out_y
        side = mould.ripple * math.sin(z * 0.9 + across * 0.7 + face)
        up = solid.sin
        if not hollow:
            edge = 1 - (solid.half_base * (1 - z / solid.height) - abs(across)) / mould.rounding
            side += math.copysign(max(edge, 0.0), across)
            place = (across + solid.half_base - mould.pip_start) / mould.pip_pitch
            pip = min(max(round(place), 0), solid.pips - 1)
            u = (place - pip) * mould.pip_pitch / mould.pip_radius
            v = (z - mould.pip_height) / mould.pip_radius / 1.25
            if u * u + v * v < 1:
                side, up = side - u * mould.pip_depth, up - v * mould.pip_depth
                lit = u * math.cos(mould.pip_side + face) + v * math.sin(mould.pip_side + face)
                glint = mould.pip_glow * (u * u + v * v) * (0.15 + lit * lit)
        n = (out_x * solid.cos - out_y * side, out_y * solid.cos + out_x * side, up)
    m, scale = solid.axes, (-1.0 if hollow else 1.0) / math.sqrt(_dot(n, n))
    return (
        (m[0, 0] * n[0] + m[1, 0] * n[1] + m[2, 0] * n[2]) * scale,
        (m[0, 1] * n[0] + m[1, 1] * n[1] + m[2, 1] * n[2]) * scale,
        (m[0, 2] * n[0] + m[1, 2] * n[1] + m[2, 2] * n[2]) * scale,
    ), glint


@_compiled
def _beyond(ground: Array, h: Array, sky: Array, at: Vector, way: Vector) -> Vector:
    """The light along a ray that meets no more plastic."""
    if way[2] > -0.02:
        half = (len(sky) - 1) / 2
        row, column = int((way[1] * 0.99 + 1) * half), int((way[0] * 0.99 + 1) * half)
        return sky[row, column, 0], sky[row, column, 1], sky[row, column, 2]
    x, y, _ = _plus(at, way, -at[2] / way[2])
    depth = max(h[2, 0] * x + h[2, 1] * y + h[2, 2], 1.0)
    column = int(min(abs(h[0, 0] * x + h[0, 1] * y + h[0, 2]) / depth + 0.5, ground.shape[1] - 1))
    row = int(min(abs(h[1, 0] * x + h[1, 1] * y + h[1, 2]) / depth + 0.5, ground.shape[0] - 1))
    return ground[row, column, 0], ground[row, column, 1], ground[row, column, 2]


@_compiled
def _fading(piped: float) -> float:
    """A rim looks brightest straight through the walls, and dimmer along the length of an edge."""
    return 0.2 + 0.8 * math.exp(-((piped / _PIPED_MM) ** 2))


@_compiled
def _glints(mould: Mould, at: Vector) -> float:
    """About 1 on average, and changing within a few millimetres."""
    x, y, z = at
    wave = math.sin(x * 0.9 + z * 0.7 + 2 * math.sin(y * 0.5)) * math.sin(y * 1.1 - z * 0.45)
    return 1 - mould.mottling + 7 * mould.mottling * wave**4


@njit(fastmath=True, error_model="numpy")
def trace(solids: Any, mould: Mould, world: World, eye: Vector, ways: Array, groups: Any) -> Array:
    """The light along each of (N, 3) `ways`. `groups` has a bit for each that it may meet."""
    ground, h, sky, lamp, ambient = world
    lights = np.empty_like(ways)
    for ray in range(len(ways)):
        at, way = eye, (ways[ray, 0], ways[ray, 1], ways[ray, 2])
        light, share, inside = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0), -1
        last, piped = (ambient, ambient, ambient), 0.0
        for _ in range(_MOST_BOUNCES):
            reach, face, hollow, met = _FAR, 0, False, -1
            for index in range(len(solids)) if inside < 0 else range(inside, inside + 1):
                if groups[ray] >> solids[index].group & 1:
                    t, its_face, its_hollow = _meet(solids[index], mould, at, way)
                    if t < reach:
                        reach, face, hollow, met = t, its_face, its_hollow, index
            if met < 0:
                last = _beyond(ground, h, sky, at, way)
                break
            solid, at = solids[met], _plus(at, way, reach)
            normal, glint = _normal(solid, mould, at, face, hollow)
            light = _plus(light, _tinted(share, _plus((0.2, 0.2, 0.2), solid.dye, 0.8)), glint)
            cos = abs(_dot(way, normal))
            facing = -math.copysign(1.0, _dot(way, normal))
            mirrored = _plus(way, normal, 2 * cos * facing)
            bend = 1 / _REFRACTIVE_INDEX
            if inside >= 0:
                bend, lost = _REFRACTIVE_INDEX, solid.absorbed
                kept = math.exp(-lost[0] * reach), math.exp(-lost[1] * reach)
                share = _tinted(share, (*kept, math.exp(-lost[2] * reach)))
                light = _plus(light, _tinted(share, solid.dye), mould.haze * min(reach, 5.0))
                low = _local(solid, _plus(at, solid.origin, -1.0))[2] < mould.rim_height
                piped += reach
                if face == _BASE or low:
                    glow = _plus(solid.dye, (1.0, 1.0, 1.0), mould.rim_pallor)
                    strength = mould.rim_glow * _fading(piped) * _glints(mould, at)
                    light = _plus(light, _tinted(share, glow), strength)
            bent = 1 - bend * bend * (1 - cos * cos)
            if bent <= 0:
                glow = _plus(solid.dye, (1.0, 1.0, 1.0), mould.rim_pallor)
                strength = mould.edge_glow * _fading(piped) * _glints(mould, at)
                light = _plus(light, _tinted(share, glow), strength)
                way = mirrored
                continue
            cos_after = math.sqrt(bent)
            shine = 0.045 + 0.955 * (1 - min(cos, cos_after)) ** 5
            light = _plus(light, _tinted(share, _beyond(ground, h, sky, at, mirrored)), shine)
            share = _plus(share, share, -shine)
            if solid.opaque:
                lit = ambient * (1 + 0.3 * normal[2]) + max(_dot(normal, lamp), 0.0)
                last = _plus((0.0, 0.0, 0.0), solid.dye, lit * (0.4 if hollow else 1.0))
                break
            way = _plus(_plus(way, way, bend - 1), normal, (bend * cos - cos_after) * facing)
            inside = met if inside < 0 else -1
        lights[ray, 0], lights[ray, 1], lights[ray, 2] = _plus(light, _tinted(share, last), 1.0)
    return lights

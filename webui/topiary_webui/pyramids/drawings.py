"""Pyramids from the side, as triangles in millimetres: x from the left and y up from the table."""

from __future__ import annotations

import math

from topiary_scorer.pyramids.icetowers import Tower
from topiary_scorer.pyramids.pieces import Size, Stack
from topiary_scorer.pyramids.stacking import base_heights_mm
from topiary_scorer.pyramids.trio import Pose, Trio
from topiary_webui.pyramids.fields import Json

GAP_MM = 5

Triangle = list[tuple[float, float]]
"""The two ends of the base, then the tip."""


def draw_trio(trio: Trio) -> list[Json]:
    pieces, left = [], 0.0
    for group in trio.groups:
        upright = group.pose is Pose.UPRIGHT
        triangles = _stack(group.sizes) if upright else [_lying(group.sizes[0], group.pose)]
        pieces += [_piece(*pair, left) for pair in zip(group.sizes, triangles, strict=True)]
        left += max(x for triangle in triangles for x, _ in triangle) + GAP_MM
    return pieces


def draw_tower(tower: Tower) -> list[Json]:
    triangles = _stack(tuple(piece.size for piece in tower))
    return [
        {**_piece(piece.size, triangle, 0), "colour": piece.colour}
        for piece, triangle in zip(tower, triangles, strict=True)
    ]


def _piece(size: Size, triangle: Triangle, left: float) -> Json:
    points = [[round(x + left, 1), round(y, 1)] for x, y in triangle]
    return {"size": size.name, "pips": size.value, "points": points}


def _stack(sizes: Stack) -> list[Triangle]:
    x = max(sizes).base_mm / 2
    return [
        [(x - size.base_mm / 2, y), (x + size.base_mm / 2, y), (x, y + size.height_mm)]
        for size, y in zip(sizes, base_heights_mm(sizes), strict=True)
    ]


def _lying(size: Size, pose: Pose) -> Triangle:
    side = math.hypot(size.height_mm, size.base_mm / 2)
    raised = size.base_mm**2 / 2 / side, size.base_mm * size.height_mm / side
    triangle = [(0.0, 0.0), raised, (side, 0.0)]
    return triangle if pose is Pose.RIGHT else [(side - x, y) for x, y in triangle]

"""Drawing on an array, in place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from numpy.typing import ArrayLike

from topiary_phone.opencv.calls import EIGHT_WAYS, Array, Canvas, Pair, call, point, points, scalar


def line(
    img: Array,
    pt1: Pair,
    pt2: Pair,
    color: ArrayLike,
    thickness: int = 1,
    lineType: int = EIGHT_WAYS,
) -> Any:
    return call("line", Canvas(img), point(pt1), point(pt2), scalar(color), thickness, lineType)


def rectangle(img: Array, pt1: Pair, pt2: Pair, color: ArrayLike, thickness: int = 1) -> Any:
    return call("rectangle", Canvas(img), point(pt1), point(pt2), scalar(color), thickness)


def circle(
    img: Array,
    center: Pair,
    radius: int,
    color: ArrayLike,
    thickness: int = 1,
    lineType: int = EIGHT_WAYS,
) -> Any:
    return call("circle", Canvas(img), point(center), radius, scalar(color), thickness, lineType)


def polylines(
    img: Array,
    pts: Iterable[Array],
    isClosed: bool,
    color: ArrayLike,
    thickness: int = 1,
    lineType: int = EIGHT_WAYS,
) -> Any:
    outlines = list(map(points, pts))
    return call("polylines", Canvas(img), outlines, isClosed, scalar(color), thickness, lineType)


def fillPoly(img: Array, pts: Iterable[Array], color: ArrayLike, lineType: int = EIGHT_WAYS) -> Any:
    return call("fillPoly", Canvas(img), list(map(points, pts)), scalar(color), lineType)


def fillConvexPoly(img: Array, pts: Array, /, color: ArrayLike, lineType: int = EIGHT_WAYS) -> Any:
    return call("fillConvexPoly", Canvas(img), points(pts), scalar(color), lineType)

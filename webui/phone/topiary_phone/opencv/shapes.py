"""Contours, polygons and patches."""

from __future__ import annotations

from typing import Any

from topiary_phone.opencv.calls import EIGHT_WAYS, OUT, OUTS, Array, Pair, call, point, points


def findContours(image: Array, mode: int, method: int) -> Any:
    return call("findContours", image, OUTS, OUT, mode, method)


def contourArea(contour: Array, oriented: bool = False) -> float:
    return float(call("contourArea", points(contour), oriented))


def arcLength(curve: Array, closed: bool) -> float:
    return float(call("arcLength", points(curve), closed))


def isContourConvex(contour: Array) -> Any:
    return call("isContourConvex", points(contour))


def convexHull(contour: Array, /) -> Any:
    return call("convexHull", points(contour), OUT)


def approxPolyDP(curve: Array, epsilon: float, closed: bool) -> Any:
    return call("approxPolyDP", points(curve), OUT, epsilon, closed)


def pointPolygonTest(contour: Array, pt: Pair, measureDist: bool) -> float:
    return float(call("pointPolygonTest", points(contour), point(pt), measureDist))


def intersectConvexConvex(p1: Array, p2: Array) -> Any:
    return call("intersectConvexConvex", points(p1), points(p2), OUT)


def moments(array: Array, binaryImage: bool = False) -> Any:
    return call("moments", array, binaryImage)


def connectedComponents(image: Array, *, connectivity: int = EIGHT_WAYS) -> Any:
    return call("connectedComponents", image, OUT, connectivity)


def connectedComponentsWithStats(image: Array, *, connectivity: int = EIGHT_WAYS) -> Any:
    return call("connectedComponentsWithStats", image, OUT, OUT, OUT, connectivity)

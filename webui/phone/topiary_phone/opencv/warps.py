"""Resizing, warping, and the matrices that warp."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from topiary_phone.opencv.calls import (
    CONSTANT,
    LINEAR,
    OUT,
    Array,
    Pair,
    call,
    point,
    points,
    scalar,
    size,
)

_REPLICATE, _INVERSE_MAP = 1, 16
_WORTH_CROPPING_BYTES = 1_000_000
_KERNEL_REACH_PX = 5
_AT_INFINITY = np.finfo(np.float32).eps


def resize(
    src: Array, dsize: Pair | None, *, fx: float = 0, fy: float = 0, interpolation: int = LINEAR
) -> Any:
    return call("resize", src, OUT, size(dsize), fx, fy, interpolation)


def pyrDown(src: Array) -> Any:
    return call("pyrDown", src, OUT)


def flip(src: Array, flipCode: int) -> Any:
    return call("flip", src, OUT, flipCode)


def rotate(src: Array, rotateCode: int) -> Any:
    return call("rotate", src, OUT, rotateCode)


def copyMakeBorder(
    src: Array,
    top: int,
    bottom: int,
    left: int,
    right: int,
    borderType: int,
    *,
    value: ArrayLike = 0,
) -> Any:
    return call("copyMakeBorder", src, OUT, top, bottom, left, right, borderType, scalar(value))


def getRectSubPix(image: Array, patchSize: Pair, center: Pair) -> Any:
    return call("getRectSubPix", image, size(patchSize), point(center), OUT)


def warpAffine(
    src: Array,
    M: Array,
    dsize: Pair,
    *,
    flags: int = LINEAR,
    borderMode: int = CONSTANT,
    borderValue: ArrayLike = 0,
) -> Any:
    src, M = _only_what_shows(src, np.vstack([M, (0, 0, 1)]), dsize, flags, borderMode)
    return call("warpAffine", src, OUT, M[:2], size(dsize), flags, borderMode, scalar(borderValue))


def warpPerspective(
    src: Array,
    M: Array,
    dsize: Pair,
    *,
    flags: int = LINEAR,
    borderMode: int = CONSTANT,
    borderValue: ArrayLike = 0,
) -> Any:
    src, M = _only_what_shows(src, M, dsize, flags, borderMode)
    return call("warpPerspective", src, OUT, M, size(dsize), flags, borderMode, scalar(borderValue))


def remap(
    src: Array,
    map1: Array,
    map2: Array | None,
    interpolation: int,
    *,
    borderMode: int = CONSTANT,
    borderValue: ArrayLike = 0,
) -> Any:
    second = np.empty((0, 0), np.float32) if map2 is None else map2
    return call("remap", src, OUT, map1, second, interpolation, borderMode, scalar(borderValue))


def transform(src: Array, m: Array) -> Any:
    return call("transform", src, OUT, m)


def perspectiveTransform(src: Array, m: Array) -> Any:
    """In NumPy: it is called hundreds of times on a few points, and each `call` is slow."""
    moved = src @ m[:, :-1].T.astype(float) + m[:, -1]
    scale = moved[..., -1:]
    return (moved[..., :-1] / np.where(abs(scale) > _AT_INFINITY, scale, np.inf)).astype(src.dtype)


def getRotationMatrix2D(center: Pair, angle: float, scale: float) -> Any:
    return call("getRotationMatrix2D", point(center), angle, scale)


def getAffineTransform(src: Array, dst: Array) -> Any:
    return call("getAffineTransform", points(src), points(dst))


def invertAffineTransform(M: Array) -> Any:
    return call("invertAffineTransform", M, OUT)


def getPerspectiveTransform(src: Array, dst: Array) -> Any:
    return call("getPerspectiveTransform", points(src), points(dst))


def findHomography(
    srcPoints: Array, dstPoints: Array, method: int = 0, ransacReprojThreshold: float = 3
) -> Any:
    given = points(srcPoints), points(dstPoints), method, ransacReprojThreshold
    return call("findHomography", *given, OUT)


def _only_what_shows(
    src: Array, matrix: Array, dsize: Pair, flags: int, border: int
) -> tuple[Array, Array]:
    """The same warp from less of `src`: else each tile's cut-out would copy the whole photo."""
    if src.nbytes < _WORTH_CROPPING_BYTES or border not in (CONSTANT, _REPLICATE):
        return src, matrix
    inverse, (width, height) = flags & _INVERSE_MAP, dsize
    to_source = matrix if inverse else np.linalg.pinv(matrix)
    corners = to_source @ [[0, width, width, 0], [0, 0, height, height], [1, 1, 1, 1]]
    if not (corners[2] * corners[2, 0] > 0).all():
        return src, matrix
    xy, last = corners[:2] / corners[2], np.array(src.shape[1::-1]) - 1
    left, top = (xy.min(1) - _KERNEL_REACH_PX).clip(0, last).astype(int)
    right, bottom = (xy.max(1) + _KERNEL_REACH_PX).clip(0, last).astype(int)
    shift = np.array([[1, 0, left], [0, 1, top], [0, 0, 1]], float)
    part = src[top : bottom + 1, left : right + 1]
    return part, np.linalg.solve(shift, matrix) if inverse else matrix @ shift

"""Colours, blurs, edges, morphology and arithmetic."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from topiary_phone.opencv.calls import CENTRE, OUT, REFLECT_101, Array, Pair, call, size


def cvtColor(src: Array, code: int) -> Any:
    return call("cvtColor", src, OUT, code)


def blur(src: Array, ksize: Pair, *, borderType: int = REFLECT_101) -> Any:
    return call("blur", src, OUT, size(ksize), CENTRE, borderType)


def GaussianBlur(
    src: Array, ksize: Pair, sigmaX: float, *, sigmaY: float = 0, borderType: int = REFLECT_101
) -> Any:
    return call("GaussianBlur", src, OUT, size(ksize), sigmaX, sigmaY, borderType)


def medianBlur(src: Array, ksize: int) -> Any:
    return call("medianBlur", src, OUT, ksize)


def filter2D(src: Array, ddepth: int, kernel: Array, *, borderType: int = REFLECT_101) -> Any:
    return call("filter2D", src, OUT, ddepth, kernel, CENTRE, 0, borderType)


def Sobel(src: Array, ddepth: int, dx: int, dy: int, *, ksize: int = 3) -> Any:
    return call("Sobel", src, OUT, ddepth, dx, dy, ksize)


def Laplacian(src: Array, ddepth: int, *, ksize: int = 1) -> Any:
    return call("Laplacian", src, OUT, ddepth, ksize)


def magnitude(x: Array, y: Array) -> Any:
    return call("magnitude", x, y, OUT)


def matchTemplate(image: Array, templ: Array, method: int) -> Any:
    return call("matchTemplate", image, templ, OUT, method)


def getStructuringElement(shape: int, ksize: Pair) -> Any:
    return call("getStructuringElement", shape, size(ksize))


def dilate(src: Array, kernel: Array | None, *, iterations: int = 1) -> Any:
    return call("dilate", src, OUT, _kernel(kernel), CENTRE, iterations)


def erode(src: Array, kernel: Array | None, *, iterations: int = 1) -> Any:
    return call("erode", src, OUT, _kernel(kernel), CENTRE, iterations)


def morphologyEx(src: Array, op: int, kernel: Array | None, *, iterations: int = 1) -> Any:
    return call("morphologyEx", src, OUT, op, _kernel(kernel), CENTRE, iterations)


def threshold(src: Array, thresh: float, maxval: float, type: int) -> Any:
    return call("threshold", src, OUT, thresh, maxval, type)


def distanceTransform(src: Array, distanceType: int, maskSize: int) -> Any:
    return call("distanceTransform", src, OUT, distanceType, maskSize)


def inRange(src: Array, lowerb: ArrayLike, upperb: ArrayLike) -> Any:
    return call(
        "inRange", src, np.array(lowerb, float, ndmin=1), np.array(upperb, float, ndmin=1), OUT
    )


def subtract(src1: Array, src2: Array) -> Any:
    return call("subtract", src1, src2, OUT)


def absdiff(src1: Array, src2: Array) -> Any:
    return call("absdiff", src1, src2, OUT)


def max(src1: Array, src2: Array) -> Any:
    return np.maximum(src1, src2)


def meanStdDev(src: Array) -> Any:
    return call("meanStdDev", src, OUT, OUT)


def _kernel(kernel: Array | None) -> Array:
    return np.ones((3, 3), np.uint8) if kernel is None else (kernel != 0).astype(np.uint8)

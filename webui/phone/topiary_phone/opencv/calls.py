"""Calling OpenCV.js with NumPy arrays. Its matrices are freed as soon as the call returns."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from topiary_phone.browser import ffi, flat, lent, to_array, to_js

Array = NDArray[Any]
Pair = Sequence[float]

LINEAR, CONSTANT, REFLECT_101, EIGHT_WAYS = 1, 0, 4, 8
"""The defaults of `cv2` for interpolation, borders and lines."""
CENTRE = {"x": -1, "y": -1}

_DEPTHS = [np.dtype(code) for code in ("u1", "i1", "u2", "i2", "i4", "f4", "f8")]


class error(Exception):
    """OpenCV refused the call."""


class Out(Enum):
    """Stands where OpenCV.js takes something to fill."""

    ARRAY = "Mat"
    ARRAYS = "MatVector"


class Canvas:
    """An array that is drawn on in place."""

    def __init__(self, array: Array) -> None:
        self.array = array


OUT = Out.ARRAY


def call(name: str, *arguments: object) -> Any:
    """What the function returns, if anything, and then what it filled; a tuple if several."""
    with ExitStack() as held:
        given = [_given(argument, held) for argument in arguments]
        try:
            returned = lent.opencv.call(name, to_js(given))
        except ffi.JsException as fault:
            raise error(f"{name}: {fault.message}") from None
        if hasattr(returned, "rows"):
            held.callback(returned.delete)
        results = [] if returned is None else [_taken(returned)]
        for argument, filled in zip(arguments, given, strict=True):
            if isinstance(argument, Canvas):
                argument.array[...] = _taken(filled).reshape(argument.array.shape)
                results.append(argument.array)
            elif isinstance(argument, Out):
                results.append(_taken(filled))
    return results[0] if len(results) == 1 else tuple(results)


def size(wh: Pair | None) -> dict[str, int]:
    width, height = (0, 0) if wh is None else wh
    return {"width": int(width), "height": int(height)}


def point(xy: Pair) -> dict[str, float]:
    return {"x": float(xy[0]), "y": float(xy[1])}


def points(xy: ArrayLike) -> Array:
    return np.asarray(xy).reshape(-1, 1, 2)


def scalar(value: ArrayLike) -> list[float]:
    return [*np.ravel(value).astype(float).tolist(), 0.0, 0.0, 0.0][:4]


def _given(argument: object, held: ExitStack) -> Any:
    cv = lent.opencv.cv
    match argument:
        case Canvas():
            return _given(argument.array, held)
        case np.generic():
            return argument.item()
        case Out():
            made = getattr(cv, argument.value).new()
        case np.ndarray():
            made = _matrix(argument)
        case [np.ndarray(), *_] | []:
            made = cv.MatVector.new()
            for array in argument:
                made.push_back(_given(array, held))
        case _:
            return argument
    held.callback(made.delete)
    return made


def _matrix(array: Array) -> Any:
    cv = lent.opencv.cv
    rows, columns, channels = (*array.shape, 1, 1)[:3]
    if array.dtype not in _DEPTHS:
        array = array.astype(np.uint8 if array.dtype == bool else np.int32)
    kind = _DEPTHS.index(array.dtype) + (cv.CV_8UC2 - cv.CV_8UC1) * (channels - 1)
    matrix = cv.Mat.new(rows, columns, kind)
    if array.size:
        matrix.data.assign(flat(array))
    return matrix


def _taken(value: Any) -> Any:
    if hasattr(value, "rows"):
        if value.empty():
            return None
        channels = value.channels()
        shape = (value.rows, value.cols, channels) if channels > 1 else (value.rows, value.cols)
        return to_array(value.data, shape, _DEPTHS[value.depth()])
    if hasattr(value, "push_back"):
        with ExitStack() as held:
            matrices = [value.get(index) for index in range(value.size())]
            for matrix in matrices:
                held.callback(matrix.delete)
            return tuple(map(_taken, matrices))
    return value.to_py() if hasattr(value, "to_py") else value

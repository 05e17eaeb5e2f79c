"""Calling OpenCV.js with NumPy arrays. The other half is worker/opencv.js."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from topiary_phone.browser import ffi, lent

Array = NDArray[Any]
Pair = Sequence[float]

LINEAR, CONSTANT, REFLECT_101, EIGHT_WAYS = 1, 0, 4, 8
"""The defaults of `cv2` for interpolation, borders and lines."""
CENTRE = {"x": -1, "y": -1}
OUT = {"matrix": (0, 0, 1, 0, 0, 0), "filled": True}
OUTS = {"matrices": (), "filled": True}
"""These stand where OpenCV.js takes an array, or a list of them, to fill."""

_DEPTHS = [np.dtype(code) for code in ("u1", "i1", "u2", "i2", "i4", "f4", "f8")]


class error(Exception):
    """OpenCV refused the call."""


class Canvas(NamedTuple):
    """An array that is drawn on in place."""

    array: Array


def call(name: str, *arguments: object) -> Any:
    """What the function returns, if anything, and then what it filled; a tuple if several."""
    copies: list[Array] = []
    given = [_given(argument, copies) for argument in arguments]
    try:
        results = [_taken(each) for each in json.loads(_lent("call")(name, json.dumps(given)))]
    except ffi.JsException as fault:
        raise error(f"{name}: {fault.message}") from None
    finally:
        _lent("release")()
    if isinstance(canvas := arguments[0], Canvas):
        canvas.array[...] = results[0].reshape(canvas.array.shape)
        return canvas.array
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


@cache
def _lent(name: str) -> Any:
    """Looked up once, as each crossing is slow, and late, as OpenCV loads after Python."""
    return getattr(lent.opencv, name)


def _given(argument: Any, copies: list[Array]) -> object:
    match argument:
        case np.ndarray():
            return _matrix(argument, copies)
        case np.generic():
            return argument.item()
        case Canvas(array):
            return {**_matrix(array, copies), "filled": True}
        case [np.ndarray(), *_] | []:
            return {"matrices": [_matrix(array, copies) for array in argument]}
    return argument


def _matrix(array: Array, copies: list[Array]) -> dict[str, object]:
    """Rows may lie apart, as in a crop. `copies` keeps a copy alive until the call has read it."""
    if array.dtype not in _DEPTHS:
        copies.append(array := array.astype(np.uint8 if array.dtype == bool else np.int32))
    if not array[:1].flags.c_contiguous:
        copies.append(array := np.ascontiguousarray(array))
    shape = (*array.shape, 1, 1)[:3]
    return {"matrix": (*shape, _DEPTHS.index(array.dtype), _address(array), array.strides[0])}


def _taken(value: object) -> Any:
    match value:
        case {"matrix": [rows, columns, channels, depth, result]}:
            array = np.empty((rows, columns, channels)[: 2 + (channels > 1)], _DEPTHS[depth])
            _lent("copy")(result, _address(array))
            return array
        case {"matrices": matrices}:
            return tuple(map(_taken, matrices))
    return value


def _address(array: Array) -> int:
    return int(array.__array_interface__["data"][0])

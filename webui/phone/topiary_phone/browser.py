"""What the worker lends to Python, and arrays to and from it."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

lent: Any = import_module("_browser")
"""Registered by worker/python.js."""
ffi: Any = import_module("pyodide.ffi")


def span(array: NDArray[Any]) -> dict[str, int]:
    """Where a contiguous array lies, for JavaScript to use in place: a copy would be garbage."""
    return {"address": array.__array_interface__["data"][0], "length": array.nbytes}


def to_js(value: object) -> Any:
    """A copy made of JavaScript's own arrays and objects, which needs no releasing."""
    return ffi.to_js(value, create_pyproxies=False)


def to_array(js_bytes: Any, shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    array = np.empty(shape, dtype)
    if array.size:
        js_bytes.assign_to(array.reshape(-1).view(np.uint8))
    return array

"""Run the networks in ONNX Runtime's WebAssembly build."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from topiary_phone.browser import lent, span, to_array, to_js
from topiary_vision.maths.pictures import in_chunks

if TYPE_CHECKING:
    from topiary_vision.arrays import Floats

_CHUNK_BYTES = 500_000
"""Of pictures at a time. The runtime's memory grows to fit its largest run, and never shrinks."""


def run(name: str, *inputs: Floats) -> list[Floats]:
    most = max(1, _CHUNK_BYTES // inputs[0][0].nbytes)
    return in_chunks(partial(_run, _session(name)), most, *inputs)


def load(*names: str) -> None:
    for name in names:
        _session(name)


def _run(session: Any, *inputs: Floats) -> list[Floats]:
    arrays = [np.ascontiguousarray(each, np.float32) for each in inputs]
    given = [{**span(array), "shape": array.shape} for array in arrays]
    outputs = lent.networks.run(session, to_js(given))
    return [to_array(output.bytes, tuple(output.shape), np.float32) for output in outputs]


@cache
def _session(name: str) -> Any:
    return lent.networks.open(lent.model(name))

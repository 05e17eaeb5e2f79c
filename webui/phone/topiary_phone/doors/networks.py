"""Run the networks in ONNX Runtime's WebAssembly build."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from topiary_phone.browser import flat, lent, to_array, to_js

if TYPE_CHECKING:
    from topiary_vision.reading import Floats


def run(name: str, *inputs: Floats) -> list[Floats]:
    given = [{"bytes": flat(np.asarray(a, np.float32)), "shape": a.shape} for a in inputs]
    outputs = lent.networks.run(_session(name), to_js(given))
    return [to_array(output.bytes, tuple(output.shape), np.float32) for output in outputs]


def load(*names: str) -> None:
    for name in names:
        _session(name)


@cache
def _session(name: str) -> Any:
    return lent.networks.open(lent.model(name))

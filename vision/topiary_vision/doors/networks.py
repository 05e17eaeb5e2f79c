"""Run the ONNX networks that ship in `models`."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import cv2
import numpy as np
import onnxruntime

from topiary_vision.reading import Floats, Pixels

_sessions: dict[str, Any] = {}
_loading = threading.Lock()
_threads = 0


def set_threads(count: int) -> None:
    """Cap the threads that one photo may use. Call it before the first photo is read."""
    global _threads
    _threads = count
    cv2.setNumThreads(count)


def may_add_thread() -> bool:
    return _threads != 1


def run(name: str, *inputs: Floats) -> list[Floats]:
    session = _session(name)
    feed = {slot.name: array for slot, array in zip(session.get_inputs(), inputs, strict=True)}
    return list(session.run(None, feed))


def as_batch(pictures: Sequence[Pixels]) -> Floats:
    """(N, 3, height, width), from 0 to 255, as every network takes its pictures."""
    return np.ascontiguousarray(np.stack(pictures).transpose(0, 3, 1, 2), dtype=np.float32)


def peaks(heat: Floats, faintest: float) -> list[tuple[int, int]]:
    """The row and column of each local maximum of a heat map, highest first."""
    rows, columns = np.nonzero((heat == cv2.dilate(heat, np.ones((3, 3)))) & (heat > faintest))
    return [(int(rows[k]), int(columns[k])) for k in np.argsort(-heat[rows, columns])]


def around(row: int, column: int) -> tuple[slice, slice]:
    """A peak's cell and its neighbours, as far as the map goes."""
    return np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]


def _session(name: str) -> Any:
    with _loading:
        if name not in _sessions:
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = _threads
            options.log_severity_level = 3
            # Each network has its own thread pool and arena: idle ones must give both back.
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
            options.enable_cpu_mem_arena = False
            model = files("topiary_models").joinpath(f"{name}.onnx").read_bytes()
            _sessions[name] = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        return _sessions[name]

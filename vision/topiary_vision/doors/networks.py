"""Run the ONNX networks that ship in `topiary_models`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import onnxruntime

import topiary_models
from topiary_vision.doors import workers
from topiary_vision.doors.install import BrokenInstall

if TYPE_CHECKING:
    from topiary_vision.arrays import Floats

_ON_ONE_CORE = "visitor_finder", "facing_reader", "numeral_reader"
"""They run while another core is busy, so more threads would only wait for each other."""

_sessions: dict[str, Any] = {}
_loading = workers.Lock()


def run(name: str, *inputs: Floats) -> list[Floats]:
    """The outputs of the network in `NAME.onnx`, which is loaded when first asked for."""
    session = _session(name)
    feed = {slot.name: array for slot, array in zip(session.get_inputs(), inputs, strict=True)}
    return list(session.run(None, feed))


def load(*names: str) -> None:
    """Load networks ahead of their first `run`."""
    for name in names:
        _session(name)


def _session(name: str) -> Any:
    with _loading:
        if name not in _sessions:
            _sessions[name] = _load(name)
        return _sessions[name]


def _load(name: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1 if name in _ON_ONE_CORE else workers.cores_each()
    options.log_severity_level = 3
    # Each network has its own thread pool and arena: idle ones must give both back.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    try:
        # By its path: a session that is given bytes holds on to them.
        model = Path(topiary_models.__file__).with_name(f"{name}.onnx")
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except MemoryError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower class
        raise BrokenInstall.lacking_network(name) from error

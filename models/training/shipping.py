"""Write a trained network as the file that ships: ONNX, with its convolutions in 8 bits."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn

_CALIBRATION_BATCHES = 6
_BETWEEN_CONVOLUTIONS = "Add", "Relu", "Resize", "MaxPool"


def ship(
    network: nn.Module,
    inputs: Callable[[int], Sequence[Tensor]],
    path: Path,
    any_size: bool = False,
) -> None:
    """`inputs(k)` is the network's inputs for a kth batch of training data, which sets the ranges.

    The batch size is left free, and with `any_size` the height and width too.
    """
    batches = [
        {f"input{k}": each.contiguous().numpy() for k, each in enumerate(inputs(batch))}
        for batch in range(_CALIBRATION_BATCHES)
    ]
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        floats, small = Path(folder, "floats.onnx"), Path(folder, "small.onnx")
        _export(network, batches[0], floats, any_size)
        waiting = iter(batches)
        quantization.quantize_static(
            floats,
            small,
            SimpleNamespace(get_next=lambda: next(waiting, None)),
            nodes_to_quantize=_trunk(onnx.load(floats).graph),
            per_channel=True,
            # With all 8 bits of the weights, sums overflow on processors that lack VNNI.
            reduce_range=True,
            activation_type=quantization.QuantType.QUInt8,
        )
        small.replace(path)


def _export(network: nn.Module, batch: dict[str, Any], path: Path, any_size: bool) -> None:
    free = {0: "batch", 2: "height", 3: "width"} if any_size else {0: "batch"}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(torch.from_numpy(each[:1]) for each in batch.values()),
            path,
            input_names=list(batch),
            dynamic_axes=dict.fromkeys(batch, free),
            opset_version=17,
            dynamo=False,
        )


def _trunk(graph: Any) -> list[str]:
    """The normalised convolutions and what joins them. Heads stay in floats, for precision."""
    names, outputs = [], set[str]()
    for node in graph.node:
        normalised = node.op_type == "Conv" and node.input[1].startswith("onnx::Conv")
        sources = node.input if node.op_type == "Add" else node.input[:1]
        if normalised or (node.op_type in _BETWEEN_CONVOLUTIONS and outputs.issuperset(sources)):
            names.append(node.name)
            outputs.update(node.output)
    return names

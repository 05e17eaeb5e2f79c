"""Go on from a shipped ONNX file: load it back into its network, and keep some of it after."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

_KERNEL_RMS = 0.05
"""The size that kernels reach in training. Batch normalisation hides it, but steps depend on it."""
_SETTLING_BATCHES = 40
"""For the statistics of batch normalisation to fit blended weights."""


def warm_start(network: nn.Module, path: Path, run_a_batch: Callable[[], object]) -> None:
    """Layers that the file lacks, or has in another shape, stay as they are.

    The file has each batch normalisation folded into its convolution. `run_a_batch` runs the
    network on training data, whose statistics unfold them again.
    """
    graph = onnx.load(path).graph
    values, modules = _values(graph), dict(network.named_modules())
    own = network.state_dict()
    fitting = {k: v for k, v in values.items() if k in own and own[k].shape == v.shape}
    network.load_state_dict(fitting, strict=False)
    following = dict(pairwise(modules))
    hooks = []
    for node in (node for node in graph.node if node.op_type == "Conv"):
        name, kernel = _module_name(node.name), values[node.input[1]]
        norm = modules.get(following.get(name, ""))
        if isinstance(norm, nn.BatchNorm2d) and modules[name].weight.shape == kernel.shape:
            gain = _KERNEL_RMS / (kernel.square().mean((1, 2, 3)).sqrt() + 1e-8)
            modules[name].weight.data.copy_(kernel * gain[:, None, None, None])
            hooks.append(norm.register_forward_pre_hook(_unfolding(gain, values[node.input[2]])))
    with torch.no_grad():
        network.train()
        run_a_batch()
    for hook in hooks:
        hook.remove()


def blend(
    network: nn.Module,
    start: Mapping[str, Tensor],
    share: float,
    run_batch: Callable[[int], object],
) -> None:
    """Go a `share` of the way back to the weights that training started from."""
    own = network.state_dict()
    network.load_state_dict(
        {k: v.lerp(start[k], share) if v.is_floating_point() else v for k, v in own.items()}
    )
    with torch.no_grad():
        network.train()
        for batch in range(_SETTLING_BATCHES):
            run_batch(batch)


def _unfolding(gain: Tensor, bias: Tensor) -> Callable[[Any, tuple[Tensor]], None]:
    def hook(norm: Any, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0].float(), (0, 2, 3), correction=0)
        norm.weight.copy_((variance + norm.eps).sqrt() / gain)
        norm.bias.copy_(mean / gain + bias)
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(variance)

    return hook


def _values(graph: Any) -> dict[str, Tensor]:
    """Every stored array by name, with quantised ones as floats."""
    arrays = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in arrays:
            steps, scale = arrays[node.input[0]], arrays[node.input[1]]
            arrays[node.output[0]] = (steps.T * scale).T.astype(np.float32)
    return {name: torch.tensor(array) for name, array in arrays.items()}


def _module_name(node_name: str) -> str:
    """`/body/body.0/body.0.1/Conv` is the module `body.0.1`."""
    scopes = pairwise(node_name.split("/")[1:])
    return ".".join(scope for scope, inner in scopes if not inner.startswith(f"{scope}."))

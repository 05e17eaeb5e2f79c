"""The Muon optimiser in float32. PyTorch's own works in bfloat16, which most CPUs only emulate."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.04
_NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315


class Muon(torch.optim.Optimizer):
    """Steps along each kernel's momentum with its singular values evened out, at AdamW's scale."""

    def __init__(self, kernels: Sequence[Tensor]) -> None:
        super().__init__(kernels, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for kernel in self.param_groups[0]["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
            momentum.lerp_(kernel.grad, 1 - _MOMENTUM)
            update = _evened(kernel.grad.lerp(momentum, _MOMENTUM).flatten(1))
            kernel.mul_(1 - rate * _WEIGHT_DECAY)
            kernel.add_(update.view(kernel.shape), alpha=-rate * 0.2 * max(update.shape) ** 0.5)


def _evened(matrix: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    # The iteration runs on the small Gram matrix, and touches the wide one only at its end.
    gram, whole = matrix @ matrix.T, torch.eye(len(matrix))
    for _ in range(4):
        factor = torch.addmm(gram, gram, gram, beta=b, alpha=c)
        factor.diagonal().add_(a)
        gram, whole = factor @ gram @ factor, factor @ whole
    return whole @ matrix

"""Small convolutional building blocks. Every network takes RGB from 0 to 255, channels first."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


def conv(before: int, after: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(before, after, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(after),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(width, width), conv(width, width)[:2])

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.body(x) + x, inplace=True)


class Hourglass(nn.Module):
    """Halve the picture once for each stage, then climb back through all but the first."""

    def __init__(self, before: int, widths: Sequence[int]) -> None:
        super().__init__()
        steps = list(zip([before, *widths], widths, strict=False))
        self.down = nn.ModuleList(nn.Sequential(conv(a, b, 2), Residual(b)) for a, b in steps)
        self.narrow = nn.ModuleList(conv(b, a, kernel=1) for a, b in steps[:0:-1])
        self.up = nn.ModuleList(conv(a, a) for a, _ in steps[:0:-1])

    def forward(self, x: Tensor) -> Tensor:
        """Features `widths[0]` wide, at half the size of `x`."""
        skips = []
        for stage in self.down:
            x = stage(x)
            skips.append(x)
        for narrow, up, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            x = up(skip + functional.interpolate(narrow(x), scale_factor=2.0))
        return x


def centred(pixels: Tensor) -> Tensor:
    return (pixels - 120) / 60


def levelled(pixels: Tensor) -> Tensor:
    """Each picture brought to one brightness and contrast."""
    x = centred(pixels)
    x = x - x.mean((2, 3), keepdim=True)
    return x / (x.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.05)


def focal_loss(logits: Tensor, target: Tensor) -> Tensor:
    """CenterNet's heat-map loss, summed: `target` is 1 at each peak and falls away round it."""
    heat, peak = torch.sigmoid(logits), target >= 1
    found = -functional.logsigmoid(logits) * (1 - heat) ** 2
    clear = -functional.logsigmoid(-logits) * heat**2 * (1 - target) ** 4
    return torch.where(peak, found, clear).sum()

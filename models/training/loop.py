"""One training loop for every network: on the CPU, with checkpoints."""

from __future__ import annotations

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from models.training.muon import Muon
from models.training.scenes.paint import Array, Rng

_WARM_UP_STEPS = 60
_CHECKPOINT_STEPS = 200
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()

Losses = dict[str, Tensor]
"""Named parts of the loss. One whose name starts with `_` is only reported."""


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float = 4e-3
    seed: int = 0


def train(
    network: nn.Module, losses: Callable[[Rng], Losses], schedule: Schedule, checkpoint: Path
) -> None:
    """Minimise `losses`, which draws a batch and runs `network`. Goes on from `checkpoint`."""
    torch.set_flush_denormal(True)
    network.to(memory_format=torch.channels_last).train()
    kernels = [
        p for p in network.parameters() if p.ndim == 4 and p[0].numel() > 200 and p.requires_grad
    ]
    others = [p for p in network.parameters() if all(p is not kernel for kernel in kernels)]
    optimisers = [
        Muon(kernels),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.0),
    ]
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["step"]
    recent: dict[str, list[float]] = defaultdict(list)
    for step in range(done + 1, schedule.steps + 1):
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            parts = losses(np.random.default_rng([schedule.seed, step]))
        network.zero_grad()
        torch.stack(
            [part.float() for name, part in parts.items() if name[0] != "_"]
        ).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        share = min(step / _WARM_UP_STEPS, 1, (1 - (step - 1) / schedule.steps) / 0.7)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = schedule.rate * share
            optimiser.step()
        for name, part in parts.items():
            recent[name].append(part.item())
        if step % _CHECKPOINT_STEPS == 0 or step == schedule.steps:
            states = [optimiser.state_dict() for optimiser in optimisers]
            part_file = checkpoint.with_suffix(".part")
            torch.save(
                {"network": network.state_dict(), "optimisers": states, "step": step}, part_file
            )
            part_file.replace(checkpoint)
            means = " ".join(f"{name} {np.mean(values):.4f}" for name, values in recent.items())
            print(f"{step}/{schedule.steps} {time.process_time():.0f} s: {means}", file=sys.stderr)
            recent.clear()


def images(pictures: Sequence[Array]) -> Tensor:
    """Pictures of (height, width, channels) as one float batch, channels first."""
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def stacked(arrays: Sequence[Array]) -> Tensor:
    return torch.from_numpy(np.stack(arrays))

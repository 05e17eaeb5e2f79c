"""The finder and the reader, and what each is trained to get right."""

from __future__ import annotations

from collections.abc import Iterator

import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from models.training.layers import Hourglass, Residual, centred, conv
from models.training.loop import Losses, images
from models.training.pyramids.samples import Sample
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.frame import STRIP_WIDTH_PX


class _Network(nn.Module):
    """Its batches come from a shuffled stream, as one scene gives many samples."""

    @staticmethod
    def examples(_: Generator, batches: Iterator[Sample]) -> list[Tensor]:
        return [images(list(next(batches)[0]))]

    def losses(self, _: Generator, batches: Iterator[Sample]) -> Losses:
        pictures, targets = next(batches)
        return self.errors(self(images(list(pictures))).float(), torch.from_numpy(targets))

    @staticmethod
    def errors(out: Tensor, target: Tensor) -> Losses:
        raise NotImplementedError


class Finder(_Network):
    """A picture to one guess at a group for each cell of 8 by 8 pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(6, 16, 2), conv(16, 32, 2), Hourglass(32, (48, 64)))
        self.head = nn.Conv2d(48, ch.FINDER_CHANNELS, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.head(self.body(_with_faint_edges(pixels)))

    @staticmethod
    def errors(out: Tensor, target: Tensor) -> Losses:
        return {
            "found": _yes_or_no(out[:, ch.FOUND], target[:, ch.FOUND]) * 20,
            "anchor": _distance(out[:, ch.TO_ANCHOR], target[:, ch.TO_ANCHOR]) * 2,
            "axis": _distance(out[:, ch.AXIS], target[:, ch.AXIS]) * 3,
            "base": _distance(out[:, ch.LOG_BASE], target[:, ch.LOG_BASE]) * 2,
        }


class Reader(_Network):
    """A strip of any height to a description of each row of 4 pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.picture = nn.Sequential(
            conv(6, 16, 2),
            conv(16, 32, 2),
            Residual(32),
            _block(32, 64, (3, 3), stride=(1, 2), padding=(1, 1)),
            conv(64, 64),
        )
        self.across = conv(64 * STRIP_WIDTH_PX // 8, 128, kernel=1)
        self.rows = nn.ModuleList(
            _block(128, 128, (1, 3), padding=(0, reach), dilation=(1, reach))
            for reach in (1, 2, 4, 7, 2, 1)
        )
        self.head = nn.Conv2d(128, ch.READER_CHANNELS, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        x = self.picture(_with_faint_edges(pixels))
        # The rows go side by side: on a CPU, a picture one pixel wide trains four times slower.
        x = self.across(x.permute(0, 2, 3, 1).flatten(2)[:, None].permute(0, 3, 1, 2))
        for layer in self.rows:
            x = x + layer(x)
        return self.head(x)[:, :, 0]

    @staticmethod
    def errors(out: Tensor, target: Tensor) -> Losses:
        rim_floor = _yes_or_no(torch.logit(target[:, ch.RIM].nan_to_num(), 1e-6), target[:, ch.RIM])
        return {
            "real": _yes_or_no(out[:, ch.REAL], target[:, ch.REAL]),
            "move": _distance(out[:, ch.MOVE], target[:, ch.MOVE]) * 1.5,
            "steepness": _distance(out[:, ch.STEEPNESS], target[:, ch.STEEPNESS]) * 0.5,
            "kind": _choice(out[:, ch.KIND], target[:, ch.KIND]) * 1.2,
            "colour": _choice(out[:, ch.COLOUR], target[:, ch.COLOUR]) * 0.5,
            "rim": (_yes_or_no(out[:, ch.RIM], target[:, ch.RIM]) - rim_floor) * 8,
            "rim base": _distance(out[:, ch.RIM_LOG_BASE], target[:, ch.RIM_LOG_BASE]),
            "rim size": _choice(out[:, ch.RIM_SIZE], target[:, ch.RIM_SIZE]) * 0.9,
            "rim colour": _choice(out[:, ch.RIM_COLOUR], target[:, ch.RIM_COLOUR]) * 0.7,
        }


def _with_faint_edges(pixels: Tensor) -> Tensor:
    """Add the local contrast, levelled: a nested piece, or white on white, hardly differs."""
    surround = functional.interpolate(
        functional.avg_pool2d(pixels, 4), scale_factor=4.0, mode="bilinear"
    )
    return torch.cat([centred(pixels), functional.softsign((pixels - surround) / 6) * 2], 1)


def _block(before: int, after: int, kernel: tuple[int, int], **shape: tuple[int, int]) -> nn.Module:
    layer = nn.Conv2d(before, after, kernel, bias=False, **shape)
    return nn.Sequential(layer, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _known_mean(losses: Tensor, target: Tensor) -> Tensor:
    known = ~target.isnan()
    return (losses * known).sum() / known.sum().clamp(min=1)


def _yes_or_no(logits: Tensor, target: Tensor) -> Tensor:
    each = functional.binary_cross_entropy_with_logits(
        logits, target.nan_to_num(), reduction="none"
    )
    return _known_mean(each, target)


def _distance(out: Tensor, target: Tensor) -> Tensor:
    return _known_mean((out - target.nan_to_num()).abs(), target)


def _choice(logits: Tensor, one_hot: Tensor) -> Tensor:
    return _known_mean(-(logits.log_softmax(1) * one_hot.nan_to_num()).sum(1), one_hot[:, 0])

"""The visitor finder: a strip of table to each figure's foot, slant and colour."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.album import Strip
from models.training.layers import Hourglass, centred, conv, focal_loss
from models.training.loop import Losses, images, stacked
from models.training.scenes import exposure
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_scorer.colours import COLOURS
from topiary_vision.visitors.strips import SLANTS, STRIP_STRIDE, STRIP_WH, guides

BATCH = 16
_CROP_PX = 208
_PARTS = 1, 2, len(SLANTS), len(COLOURS), 3


class VisitorFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(conv(3, 16, 2, 4), conv(16, 32, 2))
        self.guide = nn.Conv2d(6, 32, 1)
        self.fine = conv(32, 32)
        self.coarse = Hourglass(32, (64, 96))
        self.narrow = conv(64, 32, kernel=1)
        self.merge = conv(32, 48)
        self.head = nn.Conv2d(48, sum(_PARTS), 1)
        self.head.bias = nn.Parameter(torch.tensor([-4.0] + [0] * (sum(_PARTS) - 1)))

    def parts(self, pixels: Tensor, guide: Tensor) -> Tensor:
        fine = self.fine(self.stem(centred(pixels)) + self.guide(guide))
        wide = functional.interpolate(self.narrow(self.coarse(fine)), scale_factor=2.0)
        out: Tensor = self.head(self.merge(fine + wide))
        return out.float()

    def forward(self, pixels: Tensor, guide: Tensor) -> tuple[Tensor, ...]:
        heat, offset, slant, colour, paint = self.parts(pixels, guide).split(_PARTS, 1)
        return heat[:, 0].sigmoid(), offset, slant, colour, paint

    @staticmethod
    def examples(rng: Rng, strips: list[Strip]) -> list[Tensor]:
        chosen = [pick(rng, strips) for _ in range(BATCH)]
        pictures = images([exposure.unpack(strip.pixels) for strip in chosen])
        return [pictures, stacked([guides(strip.camera) for strip in chosen])]

    def losses(self, rng: Rng, strips: list[Strip]) -> Losses:
        pictures, *labels = zip(
            *(_sample(rng, pick(rng, strips)) for _ in range(BATCH)), strict=True
        )
        guide, target, truth = map(stacked, labels)
        out = self.parts(images(pictures), guide)
        near = target > 0.3
        _, offset, slant, colour, paint = out.permute(0, 2, 3, 1)[near].split(_PARTS, 1)
        true, weight = truth[near], target[near] / target[near].sum()
        true_slant, true_colour = true[:, 2].long(), true[:, 3].long()
        return {
            "heat": focal_loss(out[:, 0].masked_fill(target < 0, -30), target.clamp(min=0))
            / (target >= 1).sum(),
            "offset": (offset - true[:, :2]).abs().mean(1) @ weight * 0.6,
            "slant": functional.cross_entropy(slant, true_slant, reduction="none") @ weight * 2,
            "colour": functional.cross_entropy(colour, true_colour, reduction="none")
            @ weight
            * 0.6,
            "paint": (paint - true[:, 4:] + 0.5).abs().mean(1) @ weight * 3,
            "_slant": (slant.argmax(1) == true_slant).float() @ weight,
            "_colour": (colour.argmax(1) == true_colour).float() @ weight,
        }


def _sample(rng: Rng, strip: Strip) -> tuple[Array, Array, Array, Array]:
    """Part of a strip, its guides, its heat map, and for each cell the nearest figure's row."""
    pixels, camera, figures = (
        exposure.unpack(strip.pixels),
        strip.camera.copy(),
        strip.figures.copy(),
    )
    width, height = STRIP_WH
    if chance(rng, 0.5):
        pixels = cv2.flip(pixels, 1)
        camera[0], figures[:, 0] = width - camera[0], width - figures[:, 0]
        figures[:, 2] = [SLANTS.index(-SLANTS[int(slant)]) for slant in figures[:, 2]]
    shift = rng.normal(0, (0.8, 2.5))
    figures[:, :2] += shift
    middle = (
        pick(rng, list(figures[:, 0]))
        if len(figures) and chance(rng, 0.8)
        else rng.uniform(0, width)
    )
    first = (
        int(np.clip(middle - _CROP_PX / 2 + rng.uniform(-70, 70), 0, width - _CROP_PX))
        // STRIP_STRIDE
    )
    move = np.array([[1, 0, shift[0] - first * STRIP_STRIDE], [0, 1, shift[1]]])
    picture = cv2.warpAffine(
        pixels, move, (_CROP_PX, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    stops = pick(rng, (rng.normal(0, 0.1), rng.uniform(0.1, 0.35)), (5, 1))
    gains = np.exp(stops + rng.normal(0, 0.025, 3))
    picture = exposure.tone(rng, cv2.multiply(picture, (*gains, 0)))
    picture = (
        exposure.capture(rng, picture, True)
        if chance(rng, 0.2)
        else exposure.grain(rng, picture, rng.uniform(0, 3))
    )
    guide = guides(camera)[..., first : first + _CROP_PX // STRIP_STRIDE]
    heat, truth = np.zeros(guide.shape[1:], np.float32), np.zeros((*guide.shape[1:], 7), np.float32)
    places = np.indices(heat.shape)[::-1].transpose(1, 2, 0) + np.array([first + 0.5, 0.5])
    for figure in figures:
        offset = figure[:2] / STRIP_STRIDE - places
        squared = (offset**2).sum(2)
        bump = np.exp(-squared / 3.2)
        if not 3 < figure[0] / STRIP_STRIDE - first < len(heat[0]) - 3:
            heat[(bump > 0.02) & (heat < 0.3)] = -1
            continue
        bump.flat[squared.argmin()] = 1
        own = bump > np.maximum(heat, 0.01)
        heat[own], truth[own] = bump[own], figure
        truth[own, :2] = offset[own]
    return picture, guide, heat, truth

"""The tile finder: a photo to a heat map of tile centres, with each tile's four corners."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from models.training.album import Page
from models.training.layers import Hourglass, centred, conv, focal_loss
from models.training.loop import Losses, images, stacked
from models.training.scenes import exposure, paint
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_vision.maths.geometry import (
    UNIT_SQUARE,
    between,
    project,
    rectify,
    scaling,
    side_lengths,
)
from topiary_vision.tiles.inputs import FINDER_STRIDE, FINDER_UNIT_PX

BATCH = 12
_CROP_PX = 192
_CELLS = _CROP_PX // FINDER_STRIDE


class TileFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(3, 16, 2, 4), conv(16, 32, 2), Hourglass(32, (48, 64, 96)))
        self.head = nn.Conv2d(48, 1 + 8, 3, padding=1)
        start = torch.tensor([-3, *(UNIT_SQUARE - 0.5).ravel()])
        self.head.bias = nn.Parameter(start.float())

    def parts(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        out = self.head(self.body(centred(pixels))).float()
        return out[:, 0], out[:, 1:]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        heat, corners = self.parts(pixels)
        return heat.sigmoid(), corners

    @staticmethod
    def examples(rng: Rng, pages: list[Page]) -> list[Tensor]:
        return [images([_sample(rng, pick(rng, pages))[0] for _ in range(BATCH)])]

    def losses(self, rng: Rng, pages: list[Page]) -> Losses:
        pictures, *labels = zip(
            *(_sample(rng, pick(rng, pages)) for _ in range(BATCH)), strict=True
        )
        target, offsets, weight = map(stacked, labels)
        heat, corners = self.parts(images(pictures))
        near = weight > 0
        found, true = corners.permute(0, 2, 3, 1)[near].view(-1, 4, 2), offsets[near]
        # A square has no first corner, so whichever the network starts from is right.
        miss = torch.stack([(found - true.roll(k, 1)).abs().mean((1, 2)) for k in range(4)]).amin(0)
        miss = miss / (true[:, 0] - true[:, 2]).norm(dim=1) * 2**0.5
        return {
            "heat": focal_loss(heat.masked_fill(target < 0, -30), target.clamp(min=0))
            / max(int((target >= 1).sum()), 20),
            "corners": (miss * weight[near]).sum() / weight.sum().clamp(min=1) * 12,
        }


def _sample(rng: Rng, page: Page) -> tuple[Array, Array, Array, Array]:
    pixels, outlines = exposure.unpack(page.pixels), page.outlines_xy
    to_photo = _view(rng, outlines, np.array(pixels.shape[1::-1]))
    picture = rectify(pixels, to_photo, (_CROP_PX, _CROP_PX))
    if chance(rng, 0.3):
        picture = np.ascontiguousarray(picture[..., rng.permutation(3)])
    picture = exposure.tone(rng, picture)
    if chance(rng, 0.4):
        picture = paint.blur(picture, rng.uniform(0.3, 1))
    picture = exposure.grain(rng, picture, rng.uniform(0, 5))
    shown = ((outlines > 0) & (outlines < pixels.shape[1::-1])).all(2).sum(1)
    outlines = project(np.asarray(np.linalg.inv(to_photo), np.float64), outlines)
    if np.linalg.det(to_photo) < 0:
        outlines = outlines[:, ::-1]
    return picture, *_targets(outlines, shown >= 3)


def _view(rng: Rng, outlines_xy: Array, size_wh: Array) -> Array:
    """From a crop to the photo: any part at any scale, or straightened, as in the second look."""
    turn = np.eye(3)
    turn[:2, :2] = paint.rotation(rng.integers(4) * np.pi / 2 + rng.normal(0, 0.06)) * (
        pick(rng, (-1, 1)),
        1,
    )
    turn = turn @ scaling(1, -_CROP_PX / 2, -_CROP_PX / 2)
    if not len(outlines_xy) or chance(rng, 0.1):
        return scaling(paint.spread(rng, 0.7, 2.5), *size_wh * rng.uniform(0.2, 0.8, 2)) @ turn
    outline = outlines_xy[rng.integers(min(len(outlines_xy), pick(rng, (25, 99))))]
    if chance(rng, 0.35):
        straight = between(
            (UNIT_SQUARE - 0.5) * rng.uniform(30, 50) * rng.uniform(0.9, 1.1, 2), outline
        )
        return straight @ scaling(1, *rng.normal(0, 22, 2)) @ turn
    side = float(side_lengths(outline).mean())
    step = side / pick(rng, (paint.spread(rng, 20, 60), paint.spread(rng, 13, 95)))
    return scaling(step, *outline.mean(0) + rng.normal(0, step * 30, 2)) @ turn


def _targets(outlines_xy: Array, in_photo: Array) -> tuple[Array, Array, Array]:
    """The heat map, -1 where a tile is cut off; each cell's offsets to corners; their weight."""
    heat, weight = np.zeros((2, _CELLS, _CELLS), np.float32)
    offsets = np.zeros((_CELLS, _CELLS, 4, 2), np.float32)
    places = ((np.indices(heat.shape)[::-1] + 0.5) * FINDER_STRIDE).transpose(1, 2, 0)
    for outline, whole in zip(outlines_xy, in_photo, strict=True):
        centre = outline.mean(0)
        if (
            centre.min() < -4
            or centre.max() > _CROP_PX + 4
            or cv2.contourArea(outline.copy()) > 2e4
        ):
            continue
        on_tile = project(between(outline, UNIT_SQUARE - 0.5), places)
        squared = (on_tile**2).sum(2)
        bump = np.exp(-squared / 0.05)
        inside = ((outline > -3) & (outline < _CROP_PX + 3)).all(1).sum()
        if not whole or inside < 3:
            heat[squared < 0.12] = -1
            continue
        bump.flat[squared.argmin()] = 1
        near = bump > 0.15
        heat = np.where(bump > 0.02, np.maximum(heat, bump), heat)
        offsets[near], weight[near] = (
            (outline - places[near][:, None]) / FINDER_UNIT_PX,
            bump[near] / bump[near].sum(),
        )
    return heat.astype(np.float32), offsets, weight

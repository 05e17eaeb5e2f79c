"""The facing reader: a figure's portrait to the way its flat side faces, or its head lies."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from models.training import close_ups
from models.training.layers import Residual, conv, levelled
from models.training.loop import Losses, images, stacked
from models.training.parades import MARGIN_PX, Pose
from models.training.scenes import exposure, paint
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_vision.visitors.portraits import AXES, AXIS_ANGLES, PORTRAIT_PX, near_axis

_SHEETS = 4
_LABEL_RADIANS = 0.13


class FacingReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(conv(3, 20, 2, 4), conv(20, 40, 2))
        self.tilt = nn.Linear(1, 40)
        self.body = nn.Sequential(
            Residual(40),
            conv(40, 80, 2),
            Residual(80),
            conv(80, 112, 2),
            nn.Flatten(),
            nn.Linear(112 * 16, AXES),
        )
        nn.init.zeros_(self.body[-1].weight)

    def forward(self, pixels: Tensor, tilt: Tensor) -> Tensor:
        features = self.stem(levelled(pixels)) + self.tilt(tilt * 2 - 1)[..., None, None] / 2
        return (self.body(features).float() / 4).log_softmax(1)

    @staticmethod
    def examples(rng: Rng, poses: list[Pose]) -> list[Tensor]:
        samples = [sample for _ in range(_SHEETS) for sample in _sheet(rng, poses)]
        pictures, tilts, _ = zip(*samples, strict=True)
        return [images(pictures), torch.tensor(tilts)[:, None]]

    def losses(self, rng: Rng, poses: list[Pose]) -> Losses:
        pictures, tilts, angles = zip(
            *(sample for _ in range(_SHEETS) for sample in _sheet(rng, poses)), strict=True
        )
        read = self(images(pictures), torch.tensor(tilts)[:, None])
        target = stacked(
            [near_axis(AXIS_ANGLES, np.array(angle), _LABEL_RADIANS) for angle in angles]
        )
        near = np.cos(2 * (AXIS_ANGLES[read.argmax(1)] - angles)) > 0
        return {
            "axis": -(read * target / target.sum(1, keepdim=True)).sum(1).mean(),
            "_within_45": torch.tensor(near.mean()),
        }


def _sheet(rng: Rng, poses: list[Pose]) -> list[tuple[Array, float, float]]:
    pictures, tilts, angles = zip(
        *(_jostled(rng, pick(rng, poses)) for _ in range(close_ups.ON_A_SHEET)), strict=True
    )
    sheet = exposure.tone(rng, close_ups.as_sheet(pictures))
    if chance(rng, 0.4):
        sheet = np.ascontiguousarray(sheet[..., rng.permutation(3)])
    if chance(rng, 0.5):
        sheet = exposure.capture(rng, sheet, chance(rng, 0.3))
    else:
        sheet = exposure.grain(rng, sheet, rng.uniform(0, 3))
    return list(zip(close_ups.cut_apart(sheet), tilts, angles, strict=True))


def _jostled(rng: Rng, pose: Pose) -> tuple[Array, float, float]:
    """As if the foot and the camera had been placed a little wrongly, and perhaps in a mirror."""
    mirror, turn = pick(rng, (1, -1)), rng.normal(0, 0.05)
    warp = paint.rotation(-turn) * (mirror, 1) * paint.spread(rng, 0.85, 1.2)
    middle = np.full(2, PORTRAIT_PX / 2 - 0.5)
    move = np.c_[warp, middle + rng.normal(0, 2, 2) - warp @ (middle + MARGIN_PX)]
    picture = cv2.warpAffine(
        exposure.unpack(pose.pixels),
        move,
        (PORTRAIT_PX, PORTRAIT_PX),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return picture, pose.tilt, pose.angle * mirror + turn

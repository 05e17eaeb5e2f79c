"""The numeral reader: a close-up of one place on a tile to the number there, if any."""

from __future__ import annotations

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from models.training import close_ups
from models.training.layers import Residual, conv, levelled
from models.training.loop import Losses, images, stacked
from models.training.prints import PrintedBox
from models.training.scenes import paint
from models.training.scenes.editions import PRINT_PX
from models.training.scenes.exposure import unpack
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_scorer.garden import NUMBERS
from topiary_vision.tiles.inputs import NUMERAL_PX, NUMERAL_REACH

_SHEETS = 6
_ZOOM = NUMERAL_PX / (2 * NUMERAL_REACH * PRINT_PX)


class NumeralReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(3, 24, 2, 4),
            conv(24, 48, 2),
            Residual(48),
            conv(48, 80, 2),
            Residual(80),
            conv(80, 128, 2),
            nn.AdaptiveAvgPool2d(1),
            nn.Flatten(),
            nn.Linear(128, 1 + len(NUMBERS)),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        return self.body(levelled(pixels)).float().log_softmax(1)

    @staticmethod
    def examples() -> list[Tensor]:
        return [images([np.zeros((NUMERAL_PX, NUMERAL_PX, 3))])]

    def losses(self, rng: Rng, boxes: list[PrintedBox]) -> Losses:
        samples = [sample for _ in range(_SHEETS) for sample in _sheet(rng, boxes)]
        read = self(images([picture for picture, _ in samples]))
        number = stacked([np.array(number) for _, number in samples])
        return {
            "class": functional.nll_loss(read, number),
            "_number": (read.argmax(1) == number)[number > 0].float().mean(),
        }


def _sheet(rng: Rng, boxes: list[PrintedBox]) -> list[tuple[Array, int]]:
    pictures, numbers = zip(
        *(_close_up(rng, pick(rng, boxes)) for _ in range(close_ups.ON_A_SHEET)), strict=True
    )
    harsh = chance(rng, 0.4)
    tile_px = paint.spread(rng, 52 if harsh else 62, 190)
    sheet_px = tile_px * 2 * NUMERAL_REACH * close_ups.ACROSS
    sheet = close_ups.photograph(rng, close_ups.as_sheet(pictures), harsh, sheet_px)
    if chance(rng, 0.3):
        sheet = 255 - sheet[..., rng.permutation(3)]
    return list(zip(close_ups.cut_apart(sheet), numbers, strict=True))


def _close_up(rng: Rng, box: PrintedBox) -> tuple[Array, int]:
    """A numeral in any turn, or some other place, whose number is 0."""
    face = pick(rng, box.faces)
    data, number, centre = face.pixels, face.number, pick(rng, list(face.numerals_xy))
    if chance(rng, 0.14):
        centre, number = rng.uniform(0.08, 0.92, 2), 0
        if chance(rng, 0.3) or np.abs(face.numerals_xy - centre).max(1).min() < 0.22:
            data = box.back
    centre = (centre + rng.normal(0, pick(rng, (0.012, 0.03)), 2)) * PRINT_PX
    turn = paint.rotation(rng.integers(4) * np.pi / 2 + rng.normal(0, 0.06))
    warp = turn @ (np.eye(2) + rng.normal(0, 0.06, (2, 2))) * _ZOOM * rng.uniform(0.9, 1.12)
    move = np.c_[warp, NUMERAL_PX / 2 - 0.5 - warp @ (centre - 0.5)]
    table = (rng.random(3) * 255).tolist()
    picture = cv2.warpAffine(unpack(data), move, (NUMERAL_PX, NUMERAL_PX), borderValue=table)
    return picture, number

"""The numeral reader: a close-up of one place on a tile to the number there, if any."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from models.training import close_ups
from models.training.layers import Residual, conv, levelled
from models.training.loop import Losses, images, stacked
from models.training.numerals import PATCH_PX
from models.training.prints import PrintedBox
from models.training.scenes import paint
from models.training.scenes.editions import PRINT_PX
from models.training.scenes.exposure import unpack
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_scorer.garden import NUMBERS
from topiary_vision.tiles.inputs import MIRRORED, NO_NUMERAL, NUMERAL_PX, NUMERAL_REACH, OTHER_MARK

_SHEETS = 6
_ZOOM = NUMERAL_PX / (2 * NUMERAL_REACH * PRINT_PX)

Data = tuple[list[PrintedBox], list[list[bytes]]]
"""Printed boxes, and further sets of numerals."""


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
            nn.Linear(128, OTHER_MARK + 1),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        return self.body(levelled(pixels)).float().log_softmax(1)

    @staticmethod
    def examples(rng: Rng, data: Data) -> list[Tensor]:
        return [images([picture for _ in range(_SHEETS) for picture, _ in _sheet(rng, data)])]

    def losses(self, rng: Rng, data: Data) -> Losses:
        samples = [sample for _ in range(_SHEETS) for sample in _sheet(rng, data)]
        read = self(images([picture for picture, _ in samples]))
        kind = stacked([np.array(kind) for _, kind in samples])
        plain = (kind > NO_NUMERAL) & (kind <= MIRRORED)
        return {
            "class": functional.nll_loss(read, kind),
            "_number": (read[:, 1 : MIRRORED + 1].argmax(1) + 1 == kind)[plain].float().mean(),
        }


def _sheet(rng: Rng, data: Data) -> list[tuple[Array, int]]:
    pictures, kinds = zip(*(_close_up(rng, data) for _ in range(close_ups.ON_A_SHEET)), strict=True)
    harsh = chance(rng, 0.35)
    tile_px = paint.spread(rng, 52 if harsh else 66, 190)
    sheet_px = tile_px * 2 * NUMERAL_REACH * close_ups.ACROSS
    sheet = close_ups.photograph(rng, close_ups.as_sheet(pictures), harsh, sheet_px)
    if chance(rng, 0.15):
        sheet = 255 - sheet[..., rng.permutation(3)]
    return list(zip(close_ups.cut_apart(sheet), kinds, strict=True))


class _Subject(NamedTuple):
    pixels: bytes
    centre_xy: Array
    kind: int
    angle: float = 0
    zoom: float = 1
    """What brings a large numeral to the usual size."""


def _close_up(rng: Rng, data: Data) -> tuple[Array, int]:
    """Mostly upright and fitted to the numeral.

    Some are not, so that the network is less sure of those: that is how a box's fit is chosen.
    """
    pixels, centre, kind, angle, zoom = _subject(rng, *data)
    centre = centre + rng.normal(0, pick(rng, (0.012, 0.028)), 2) * PRINT_PX / zoom
    angle += pick(rng, range(4), (9, 1, 1.5, 1)) * np.pi / 2
    angle += pick(rng, (rng.normal(0, 0.07), rng.uniform(-0.8, 0.8)), (12, 1))
    zoom *= pick(rng, (rng.uniform(0.88, 1.14), paint.spread(rng, 0.65, 1.8)), (12, 1))
    warp = paint.rotation(angle).T @ (np.eye(2) + rng.normal(0, 0.05, (2, 2))) * _ZOOM * zoom
    if kind in NUMBERS and chance(rng, 0.2):
        warp, kind = warp * np.array([[-1], [1]]), kind + MIRRORED
    move = np.c_[warp, NUMERAL_PX / 2 - 0.5 - warp @ (centre - 0.5)]
    table = (rng.random(3) * 255).tolist()
    sharp = unpack(pixels) if zoom > 0.8 else paint.blur(unpack(pixels), 0.45 / zoom)
    return cv2.warpAffine(sharp, move, (NUMERAL_PX, NUMERAL_PX), borderValue=table), kind


def _subject(rng: Rng, boxes: list[PrintedBox], sets: list[list[bytes]]) -> _Subject:
    box = pick(rng, boxes)
    face, source = pick(rng, box.faces), pick(rng, ("set", "face", "elsewhere"), (50, 40, 10))
    if source == "set":
        index = pick(rng, range(6), (1, 1, 1, 1, 1, 0.56))
        mark = pick(rng, sets)[index]
        return _Subject(mark, np.full(2, PATCH_PX / 2), (*NUMBERS, OTHER_MARK)[index])
    numerals = face.numerals
    if source == "face":
        k = rng.integers(len(numerals.angles))
        zoom = min(rng.uniform(0.17, 0.27) / numerals.height, 1)
        centre = numerals.centres_xy[k] * PRINT_PX
        return _Subject(face.pixels, centre, face.number, float(numerals.angles[k]), zoom)
    centre, zoom = rng.uniform(0.08, 0.92, 2), pick(rng, (1, paint.spread(rng, 0.45, 1)), (3, 1))
    clear = np.abs(numerals.centres_xy - centre).max(1).min() - max(numerals.height - 0.2, 0) / 2
    bare = chance(rng, 0.7) and clear > 0.22 / zoom
    return _Subject(face.pixels if bare else box.back, centre * PRINT_PX, NO_NUMERAL, 0, zoom)

"""The tile reader: one cut-out tile to its number, its turn and a mask of its drawing."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training import close_ups
from models.training.layers import Hourglass, centred, conv
from models.training.loop import Losses, images, stacked
from models.training.prints import PrintedBox
from models.training.scenes import paint
from models.training.scenes.editions import PRINT_PX
from models.training.scenes.exposure import unpack
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_vision.maths.geometry import UNIT_SQUARE, between, project
from topiary_vision.tiles.inputs import BACK, READER_CELLS, READER_MARGIN_PX, READER_PX, STRANGER

BATCH = 64
_CLASSES, _TURNS = 7, 4


class TileReader(nn.Module):
    """Every cell votes for a number, weighted by how much it looks like the numeral's place."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(3, 24, 2, 4), conv(24, 48, 2), conv(48, 48), Hourglass(48, (80, 128))
        )
        self.cells = nn.Conv2d(80, 2 + 5, 1)
        self.whole = nn.Sequential(
            conv(80, 96, 2), conv(96, 128, 2), nn.AdaptiveAvgPool2d(1), nn.Flatten()
        )
        self.head = nn.Sequential(
            nn.Linear(80 + 128, 128), nn.ReLU(), nn.Linear(128, _CLASSES + _TURNS)
        )

    def parts(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        features = self.body(centred(pixels))
        cells = self.cells(features).float()
        focus = cells[:, :1].flatten(2).softmax(2)
        numeral = (features.flatten(2) * focus).sum(2)
        logits = self.head(torch.cat([numeral, self.whole(features)], 1)).float()
        votes = (cells[:, 2:].flatten(2) * focus).sum(2)
        return logits[:, :_CLASSES] + functional.pad(votes, (1, 1)), logits[:, _CLASSES:], cells

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        classes, turns, cells = self.parts(pixels)
        return (
            classes.log_softmax(1),
            turns.log_softmax(1),
            cells[:, 1].sigmoid(),
            cells[:, 0].sigmoid(),
        )

    @staticmethod
    def examples() -> list[Tensor]:
        return [torch.zeros(1, 3, READER_PX, READER_PX)]

    def losses(self, rng: Rng, boxes: list[PrintedBox]) -> Losses:
        pictures, *labels = zip(
            *(_sample(rng, pick(rng, boxes)) for _ in range(BATCH)), strict=True
        )
        kind, turn, hedge, numeral = map(stacked, labels)
        classes, turns, cells = self.parts(images(pictures))
        face = (kind != BACK) & (kind != STRANGER)
        digit = (kind - 1).clamp(0, 4)[:, None, None].expand_as(numeral)
        votes = functional.cross_entropy(cells[:, 2:], digit, reduction="none")
        drawn = kind != STRANGER
        return {
            "class": functional.cross_entropy(classes, kind),
            "turn": functional.cross_entropy(turns[face], turn[face]) * 0.5,
            "votes": (votes * numeral).sum() / numeral.sum() * 0.5,
            "place": functional.binary_cross_entropy_with_logits(cells[:, 0], numeral) * 6,
            "hedge": functional.binary_cross_entropy_with_logits(cells[drawn, 1], hedge[drawn]) * 4,
            "_number": (classes.argmax(1) == kind)[face].float().mean(),
            "_turn": (turns.argmax(1) == turn)[face].float().mean(),
        }


def _sample(rng: Rng, box: PrintedBox) -> tuple[Array, Array, Array, Array, Array]:
    """A picture, its class, its clockwise quarter turns, and masks of its hedge and numerals."""
    face, turn = pick(rng, box.faces), int(rng.integers(_TURNS))
    kind = pick(rng, (face.number, BACK, STRANGER), (80, 11, 9))
    data = {BACK: box.back, STRANGER: pick(rng, box.strangers)}.get(kind, face.pixels)
    slip = pick(rng, (0.8, 1.8, 3.2), (4, 4, 1))
    square = np.roll(UNIT_SQUARE, -turn, 0) * (READER_PX - 2 * READER_MARGIN_PX) + READER_MARGIN_PX
    corners = square + rng.normal(0, slip, (4, 2)) + rng.normal(0, slip / 2, 2)
    to_picture = between(UNIT_SQUARE * PRINT_PX - 0.5, corners - 0.5)
    size = READER_PX, READER_PX
    picture = cv2.warpPerspective(
        paint.blur(unpack(data), 0.5), to_picture, size, borderMode=cv2.BORDER_WRAP
    )
    tile = project(
        between(UNIT_SQUARE * 2 - 1, corners), paint.rounded_square(rng.uniform(0, 0.15))
    )
    gap = (tile - READER_PX / 2) * pick(rng, (1.3, rng.uniform(1, 1.1))) + READER_PX / 2
    rims = [np.round((outline - 0.5) * 16).astype(np.int32) for outline in (gap, tile)]
    cv2.fillPoly(picture, rims, (paint.any_colour(rng) * 255).tolist(), cv2.LINE_AA, 4)
    close_ups.intrude(rng, picture)
    harsh = chance(rng, 0.4)
    picture = close_ups.photograph(rng, picture, harsh, paint.spread(rng, 52 if harsh else 62, 170))

    hedge = numeral = np.zeros((READER_CELLS, READER_CELLS), np.float32)
    if kind == face.number:
        mask = cv2.warpPerspective(unpack(face.hedge, grey=True), to_picture, size)
        hedge = paint.to_float(paint.resize(mask, READER_CELLS, READER_CELLS))
        centres = project(to_picture, face.numerals_xy * PRINT_PX) * READER_CELLS / READER_PX - 0.5
        offsets = np.indices(hedge.shape)[::-1, ..., None] - centres.T[:, None, None]
        numeral = np.exp(-(offsets**2).sum(0).min(-1) / 1.3).astype(np.float32)
    return picture, np.array(kind), np.array(turn), hedge, numeral

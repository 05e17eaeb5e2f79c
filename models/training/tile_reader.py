"""The tile reader: one cut-out tile to its number, turn and corners, and a mask of its hedge."""

from __future__ import annotations

from typing import NamedTuple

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
from topiary_vision.tiles.inputs import (
    BACK,
    HEDGE_CELLS,
    READER_CELLS,
    READER_PX,
    READER_SQUARE,
    STRANGER,
    TURNS,
)

BATCH = 48
_CLASSES = STRANGER + 1
_SIZE = READER_PX, READER_PX


class Parts(NamedTuple):
    classes: Tensor
    turns: Tensor
    hedge: Tensor
    cells: Tensor
    slips: Tensor


class TileReader(nn.Module):
    """Every cell votes for a number, weighted by how much it looks like the numeral's place."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.ModuleList(
            [conv(3, 24, 2, 4), conv(24, 48, 2), conv(48, 48), Hourglass(48, (80, 128))]
        )
        self.cells = nn.Conv2d(80, 2 + 5, 1)
        self.whole = nn.Sequential(
            conv(80, 96, 2), conv(96, 128, 2), nn.AdaptiveAvgPool2d(1), nn.Flatten()
        )
        self.head = nn.Sequential(
            nn.Linear(80 + 128, 128), nn.ReLU(), nn.Linear(128, _CLASSES + TURNS)
        )
        self.wide, self.near = conv(80, 24, kernel=1), conv(48, 24, kernel=1)
        self.merge = conv(24, 24)
        self.mask = nn.Conv2d(24, 1, 1)
        self.rim = nn.Sequential(conv(24, 32, 2), conv(32, 24, 2), nn.Flatten(), nn.Linear(864, 8))
        nn.init.zeros_(self.rim[-1].weight)

    def parts(self, pixels: Tensor) -> Parts:
        early = self.body[2](self.body[1](self.body[0](centred(pixels))))
        features = self.body[3](early)
        cells = self.cells(features).float()
        focus = cells[:, :1].flatten(2).softmax(2)
        numeral = (features.flatten(2) * focus).sum(2)
        logits = self.head(torch.cat([numeral, self.whole(features)], 1)).float()
        votes = (cells[:, 2:].flatten(2) * focus).sum(2)
        wide = functional.interpolate(self.wide(features), scale_factor=2.0)
        fine = self.merge(wide + self.near(early))
        return Parts(
            logits[:, :_CLASSES] + functional.pad(votes, (1, 1)),
            logits[:, _CLASSES:],
            self.mask(fine)[:, 0].float() * 2 + _doubled(cells[:, 1:2]),
            cells,
            self.rim(fine).float().view(-1, 4, 2),
        )

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        classes, turns, hedge, cells, slips = self.parts(pixels)
        odds = classes.log_softmax(1), turns.log_softmax(1)
        return *odds, hedge.sigmoid(), cells[:, 0].sigmoid(), slips

    @staticmethod
    def examples(rng: Rng, boxes: list[PrintedBox]) -> list[Tensor]:
        return [images([_sample(rng, pick(rng, boxes))[0] for _ in range(BATCH)])]

    def losses(self, rng: Rng, boxes: list[PrintedBox]) -> Losses:
        pictures, *labels = zip(
            *(_sample(rng, pick(rng, boxes)) for _ in range(BATCH)), strict=True
        )
        kind, turn, hedge, numeral, slips = map(stacked, labels)
        read = self.parts(images(pictures))
        face, drawn = (kind != BACK) & (kind != STRANGER), kind != STRANGER
        digit = (kind - 1).clamp(0, 4)[:, None, None].expand_as(numeral)
        votes = functional.cross_entropy(read.cells[:, 2:], digit, reduction="none")
        disc = (_disc(read.hedge[face].sigmoid() ** 2) - _disc(hedge[face])).abs().mean()
        slip = (read.slips - slips).abs().mean()
        return {
            "class": functional.cross_entropy(read.classes, kind) * 0.7,
            "turn": functional.cross_entropy(read.turns[face], turn[face]) * 0.6,
            "votes": (votes * numeral).sum() / numeral.sum() * 0.25,
            "place": functional.binary_cross_entropy_with_logits(read.cells[:, 0], numeral) * 8,
            "hedge": functional.binary_cross_entropy_with_logits(read.hedge[drawn], hedge[drawn])
            * 8,
            "disc": disc * 15,
            "corners": slip * 0.4,
            "_number": (read.classes.argmax(1) == kind)[face].float().mean(),
            "_turn": (read.turns.argmax(1) == turn)[face].float().mean(),
        }


def _doubled(maps: Tensor) -> Tensor:
    return functional.interpolate(maps, scale_factor=2.0, mode="bilinear")[:, 0]


def _disc(masks: Tensor) -> Tensor:
    """`hedge_disc`, for a batch and with gradients."""
    places = (torch.arange(HEDGE_CELLS) + 0.5) / HEDGE_CELLS
    shares = torch.stack([masks.sum(1), masks.sum(2)], 1) + 1e-4
    shares = shares / shares.sum(2, keepdim=True)
    centres = (shares * places).sum(2)
    spread = (shares * (places - centres[..., None]) ** 2).sum((1, 2))
    return torch.cat([centres, spread.sqrt()[:, None]], 1)


def _sample(rng: Rng, box: PrintedBox) -> tuple[Array, ...]:
    """A picture, its class, its clockwise quarter turns, its masks, and its corners' slips."""
    face, turn = pick(rng, box.faces), int(rng.integers(TURNS))
    kind = pick(rng, (face.number, BACK, STRANGER), (78, 11, 11))
    covered = kind == STRANGER and chance(rng, 0.4)
    bare = pick(rng, (box.back, face.pixels) if covered else box.strangers)
    data = {BACK: box.back, STRANGER: bare}.get(kind, face.pixels)
    slip = pick(rng, (0.8, 1.8, 3.2), (3, 4, 2))
    askew = (READER_SQUARE - READER_PX / 2) @ paint.rotation(
        rng.normal(0, slip / 60)
    ) + READER_PX / 2
    outline = askew + rng.normal(0, slip * 0.7, (4, 2)) + rng.normal(0, slip * 0.6, 2)
    corners = np.roll(outline, -turn, 0)[[1, 0, 3, 2] if chance(rng, 0.05) else slice(None)]
    to_picture = between(UNIT_SQUARE * PRINT_PX - 0.5, corners - 0.5)
    picture = _laid(rng, box, paint.blur(unpack(data), 0.55), to_picture, outline)
    (close_ups.cover if covered else close_ups.intrude)(rng, picture)
    harsh = chance(rng, 0.35)
    picture = close_ups.photograph(rng, picture, harsh, paint.spread(rng, 55 if harsh else 70, 190))

    hedge = np.zeros((HEDGE_CELLS, HEDGE_CELLS), np.float32)
    numeral = np.zeros((READER_CELLS, READER_CELLS), np.float32)
    if kind == face.number:
        mask = cv2.warpPerspective(unpack(face.hedge, grey=True), to_picture, _SIZE)
        hedge = paint.to_float(paint.resize(mask, HEDGE_CELLS, HEDGE_CELLS))
        centres = (
            project(to_picture, face.numerals.centres_xy * PRINT_PX) * READER_CELLS / READER_PX
            - 0.5
        )
        offsets = np.indices(numeral.shape)[::-1, ..., None] - centres.T[:, None, None]
        numeral = np.exp(-(offsets**2).sum(0).min(-1) / 1.3).astype(np.float32)
    slips = (outline - READER_SQUARE).astype(np.float32)
    return picture, np.array(kind), np.array(turn), hedge, numeral, slips


def _laid(rng: Rng, box: PrintedBox, pixels: Array, to_picture: Array, outline_xy: Array) -> Array:
    """A print among its neighbours, with table in the gaps and a shadow along its edge."""
    neighbours = unpack(box.back if chance(rng, 0.3) else pick(rng, box.faces).pixels)
    around = between(UNIT_SQUARE * PRINT_PX, np.roll(outline_xy, rng.integers(4), 0))
    picture = cv2.warpPerspective(neighbours, around, _SIZE, borderMode=cv2.BORDER_WRAP)
    shape = paint.rounded_square(rng.uniform(0, 0.15))
    tile = project(between(UNIT_SQUARE * 2 - 1, outline_xy), shape) - 0.5
    gap = (tile - READER_PX / 2) * pick(rng, (1.6, rng.uniform(1, 1.25))) + READER_PX / 2
    table = paint.any_colour(rng) * 255
    paint.fill_polygon(picture, gap + rng.normal(0, 2.5, 2), table.tolist())
    paint.fill_polygon(
        picture, tile + rng.normal(0, 0.8, 2), (table * rng.uniform(0.4, 1)).tolist()
    )
    face = cv2.warpPerspective(pixels, to_picture, _SIZE, borderMode=cv2.BORDER_REPLICATE)
    alpha = paint.polygon(_SIZE, tile)
    return cv2.blendLinear(face, picture, alpha, 1 - alpha)

"""The likeness network: a hedge to a vector that is alike for the five tiles of one species."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from models.training import close_ups
from models.training.layers import centred
from models.training.loop import Losses, images
from models.training.prints import Print, PrintedBox
from models.training.scenes import paint
from models.training.scenes.exposure import unpack
from models.training.scenes.paint import Array, Rng, chance, pick
from topiary_vision.tiles.inputs import HEDGE_PX, cut_hedge, hedge_disc

BOXES_IN_BATCH = 2
PRETRAINED = "timm/resnet18.a1_in1k"
_SHARPNESS = 14.0


class _Block(nn.Module):
    """ResNet's basic block, under the names that the pretrained weights use."""

    def __init__(self, before: int, after: int) -> None:
        super().__init__()
        stride = after // before
        self.conv1, self.bn1 = (
            nn.Conv2d(before, after, 3, stride, 1, bias=False),
            nn.BatchNorm2d(after),
        )
        self.conv2, self.bn2 = nn.Conv2d(after, after, 3, 1, 1, bias=False), nn.BatchNorm2d(after)
        skip = [nn.Conv2d(before, after, 1, stride, bias=False), nn.BatchNorm2d(after)]
        self.downsample = nn.Sequential(*skip if stride > 1 else [])

    def forward(self, x: Tensor) -> Tensor:
        inner = self.bn2(self.conv2(functional.relu(self.bn1(self.conv1(x)), inplace=True)))
        return functional.relu(inner + self.downsample(x), inplace=True)


class Likeness(nn.Module):
    """The early part of ResNet-18. The vector keeps where things are, finely and coarsely."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(_Block(64, 64), _Block(64, 64))
        self.layer2 = nn.Sequential(_Block(64, 128), _Block(128, 128))
        self.layer3 = nn.Sequential(_Block(128, 256))
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        self.load_state_dict({name: weights[name] for name in self.state_dict()})
        # The first layer's edge filters are good as they are, and the dearest to train.
        nn.ModuleList([self.conv1, self.bn1]).requires_grad_(False)
        self.outline = nn.Conv2d(128, 16, 1)
        """Draws the hedge's mask. It only teaches the early layers what is not scenery."""
        self.fine = nn.Sequential(nn.Conv2d(128, 16, 1, bias=False), nn.BatchNorm2d(16))
        self.coarse = nn.Sequential(nn.Conv2d(256, 32, 1, bias=False), nn.BatchNorm2d(32))
        self.whole = nn.Sequential(nn.Conv2d(256, 128, 1, bias=False), nn.BatchNorm2d(128))
        self.fine_weight = nn.Parameter(_middle(HEDGE_PX // 8))
        self.coarse_weight = nn.Parameter(_middle(HEDGE_PX // 16) * 1.5)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.parts(pixels)[0]

    def parts(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        x = functional.relu(self.bn1(self.conv1(centred(pixels))), inplace=True)
        fine = self.layer2(self.layer1(functional.max_pool2d(x, 3, 2, 1)))
        coarse = self.layer3(fine)
        parts = (
            self.fine(fine) * self.fine_weight,
            self.coarse(coarse) * self.coarse_weight,
            self.whole(coarse).mean((2, 3)) * 2,
        )
        return functional.normalize(torch.cat([p.float().flatten(1) for p in parts], 1)), fine

    @staticmethod
    def examples(rng: Rng, boxes: list[PrintedBox]) -> list[Tensor]:
        chosen = [pick(rng, boxes) for _ in range(BOXES_IN_BATCH)]
        return [images([picture for box in chosen for picture in hedges_of(rng, box)])[:, :3]]

    def losses(self, rng: Rng, boxes: list[PrintedBox]) -> Losses:
        chosen = [pick(rng, boxes) for _ in range(BOXES_IN_BATCH)]
        batch = images([picture for box in chosen for picture in hedges_of(rng, box)])
        vectors, fine = self.parts(batch[:, :3].contiguous(memory_format=torch.channels_last))
        drawn = functional.pixel_shuffle(self.outline(fine).float(), 4)
        masks = functional.avg_pool2d(batch[:, 3:], 2) / 255
        species = torch.tensor([face.species for face in chosen[0].faces])
        with torch.autocast("cpu", enabled=False):
            vectors = vectors.view(BOXES_IN_BATCH, len(species), -1)
            cosines = vectors @ vectors.transpose(1, 2)
            others = species[:, None] != species
            kin = ~others & ~torch.eye(len(species), dtype=torch.bool)
            rivals = (cosines * _SHARPNESS).masked_fill(~others, -1e4).logsumexp(2, keepdim=True)
            ranked = functional.softplus(rivals - cosines * _SHARPNESS)[:, kin].mean()
            # One threshold must serve every box, since a tile may be the only one of its species.
            logits = (cosines - 0.5) * _SHARPNESS
            judged = (
                functional.softplus(-logits[:, kin]).mean()
                + 3 * functional.softplus(logits[:, others]).mean()
            )
            nearest = cosines.masked_fill(~others & ~kin, -1).argmax(2)
        return {
            "rank": ranked,
            "pair": judged * 0.4,
            "mask": functional.binary_cross_entropy_with_logits(drawn * 3, masks),
            "_nearest": (species[nearest] == species).float().mean(),
        }


def hedges_of(rng: Rng, box: PrintedBox) -> list[Array]:
    """A box's faces as if from one photo, its colours shuffled now and then.

    Each has its mask as a fourth channel.
    """
    harsh, mirrored = chance(rng, 0.35), chance(rng, 0.5)
    tile_px = paint.spread(rng, 60 if harsh else 75, 170)
    channels = [*(rng.permutation(3) if chance(rng, 0.08) else range(3)), 3]
    pictures = [_hedge(rng, face, harsh, tile_px * rng.uniform(0.85, 1.2)) for face in box.faces]
    return [picture[:, :: -1 if mirrored else 1, channels] for picture in pictures]


def _hedge(rng: Rng, face: Print, harsh: bool, tile_px: float) -> Array:
    picture = unpack(face.pixels)
    close_ups.intrude(rng, picture)
    picture = close_ups.photograph(rng, picture, harsh and chance(rng, 0.7), tile_px)
    mask = unpack(face.hedge, grey=True)
    disc = hedge_disc(paint.to_float(mask))
    slip = pick(rng, (0.02, 0.045, 0.1), (4, 4, 1))
    disc += (rng.normal(0, slip, 3) * disc[2]).astype(np.float32)
    hedge, middle = cut_hedge(np.dstack([picture, mask]), disc), HEDGE_PX / 2 - 0.5
    skew = np.eye(2) + rng.normal(0, 0.02, (2, 2))
    return cv2.warpAffine(
        hedge,
        np.c_[skew, middle - skew.sum(1) * middle],
        hedge.shape[:2],
        borderMode=cv2.BORDER_REPLICATE,
    )


def _middle(side: int) -> Tensor:
    offsets = (torch.arange(side) + 0.5) / side - 0.5
    return torch.exp(-(offsets[:, None] ** 2 + offsets**2) * 4)

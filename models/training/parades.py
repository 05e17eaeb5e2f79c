"""Crowds of figures turned every way, cut into the portraits that the facing reader learns from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from models.training.prints import PrintedBox
from models.training.scenes import paint
from models.training.scenes.assets import Assets
from models.training.scenes.camera import aim
from models.training.scenes.exposure import pack, unpack
from models.training.scenes.figures import any_colours, invent_moulds
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.shots import Shot
from models.training.scenes.stage import Card, Figure, Stage, rectangle
from topiary_scorer.garden import SPOTS, Visitor
from topiary_vision.visitors.portraits import PORTRAIT_PX, cut_portrait

MARGIN_PX = 8
_ROWS, _IN_A_ROW, _ROW_TILES = 5, 10, 1.25


@dataclass(frozen=True)
class Pose:
    pixels: bytes
    """A portrait with a margin, lit but not yet blurred or grainy."""
    tilt: float
    angle: float


def render_parade(rng: Rng, assets: Assets, boxes: list[PrintedBox]) -> list[Pose]:
    stage, angles = Stage(), []
    for row in range(_ROWS):
        moulds = invent_moulds(rng, assets, any_colours(rng, 4))
        steps = rng.uniform(0.4, 0.8, _IN_A_ROW).cumsum()
        for x in steps - steps.mean():
            colour, angle = pick(rng, list(moulds)), rng.uniform(0, 2 * np.pi)
            foot = np.array([x, row * _ROW_TILES + rng.normal(0, 0.1)])
            solid = moulds[colour].place(foot, angle, chance(rng, 0.28))
            stage.figures.append(Figure(Visitor(colour, SPOTS[0]), foot, solid))
            angles.append(angle)
    face = unpack(pick(rng, pick(rng, boxes).faces).pixels)
    for row, x in rng.integers((0, -2), (_ROWS, 3), (7, 2)):
        stage.tiles.append(Card(face, rectangle(np.array([x, (row + 0.5) * _ROW_TILES]), 0.7, 0)))
    feet, harsh = np.array([figure.foot_xy for figure in stage.figures]), chance(rng, 0.4)
    subject = rectangle(feet.mean(0), np.ptp(feet, axis=0) + 1.2, 0)
    side, tilt = int(rng.uniform(600, 1000)), rng.uniform(25, 53) if harsh else rng.uniform(0, 32)
    tilt = rng.uniform(46, 64) if chance(rng, 0.2) else tilt
    camera = aim(rng, subject, (side, side * 7 // 8), tilt, 0.98, int(rng.integers(4)) * 90)
    pixels = Shot(stage, camera, harsh, paint.new_seed(rng)).lit(assets)
    return [_pose(pixels, camera.table_to_photo, *each) for each in zip(feet, angles, strict=True)]


def _pose(pixels: Array, table_to_photo: Array, foot_xy: Array, angle: float) -> Pose:
    portrait = cut_portrait(pixels, table_to_photo, foot_xy, 1, PORTRAIT_PX + 2 * MARGIN_PX)
    return Pose(pack(portrait.pixels, 96), portrait.tilt, angle - portrait.right)

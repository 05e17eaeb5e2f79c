"""Whole photos: something laid out on a table, with clutter round it and a camera over it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from models.training.scenes import exposure, paint, tables
from models.training.scenes.assets import Assets
from models.training.scenes.camera import Camera, aim
from models.training.scenes.clutter import add_clutter
from models.training.scenes.figures import any_colours, invent_moulds
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.stage import Stage, draw, rectangle
from topiary_scorer.garden import CELLS, SIZE, Game, Tile

Prints = Callable[[Tile | None], Array]
"""A tile's picture; None is the back."""


@dataclass(frozen=True)
class Shot:
    stage: Stage
    camera: Camera
    harsh: bool
    seed: int

    def lit(self, assets: Assets) -> Array:
        """The scene as it reaches the lens."""
        rng = np.random.default_rng(self.seed)
        return exposure.light(rng, draw(rng, self.stage, self.camera, assets), self.harsh)

    def photo(self, assets: Assets) -> Array:
        rng = np.random.default_rng([self.seed, 1])
        return exposure.capture(rng, exposure.tone(rng, self.lit(assets)), self.harsh)

    @property
    def outlines_xy(self) -> Array:
        """(N, 4, 2): each tile in the photo."""
        return self.camera.see(np.array([t.corners_xy for t in self.stage.tiles]).reshape(-1, 4, 2))


def shoot_garden(
    rng: Rng,
    assets: Assets,
    game: Game,
    prints: Prints,
    size_wh: tuple[int, int],
    harsh: bool,
    seated: bool = False,
) -> Shot:
    """The game's hands lie face up round the garden, in view; their tiles follow the garden's."""
    stage = tables.lay_grid(
        rng, [prints(game.garden.get(cell)) for cell in CELLS], SIZE, chance(rng, 0.8)
    )
    moulds = invent_moulds(rng, assets, list(game.players))
    tables.add_visitors(rng, stage, game.visitors, moulds)
    subject = _bounds(stage, 0.85)
    rows = [[prints(tile) for tile in hand] for hand in game.hands.values()]
    backs = [[prints(None)] * pick(rng, (1, 3)) for _ in range(pick(rng, (0, 1, 2)))]
    add_clutter(rng, stage, assets, list(moulds.values()), rows + backs)
    held = stage.tiles[len(CELLS) : len(CELLS) + sum(map(len, rows))]
    subject = np.vstack([subject, *(tile.corners_xy for tile in held)])
    tilt = rng.uniform(25, 53) if harsh else rng.uniform(0, 32)
    tilt = rng.uniform(46, 64) if seated else tilt
    yaw = np.clip(rng.normal(0, 15 if harsh else 11), -32, 32)
    camera = aim(rng, subject, size_wh, tilt, rng.uniform(0.88 if held else 0.72, 0.99), yaw)
    return Shot(stage, camera, harsh, paint.new_seed(rng))


def shoot(
    rng: Rng,
    assets: Assets,
    stage: Stage,
    size_wh: tuple[int, int],
    harsh: bool,
    spare: Sequence[Array] = (),
) -> Shot:
    """Anything but a garden. With `spare` tiles, it has clutter round it."""
    subject = _bounds(stage, 0.2) if stage.tiles else rectangle(np.full(2, 2), 8, 0)
    if spare:
        moulds = invent_moulds(rng, assets, any_colours(rng, 3))
        rows = [[pick(rng, spare) for _ in range(3)] for _ in range(pick(rng, (0, 1, 3)))]
        add_clutter(rng, stage, assets, list(moulds.values()), rows)
    tilt = rng.uniform(20, 58) if harsh else rng.uniform(0, 30)
    camera = aim(
        rng, subject, size_wh, tilt, rng.uniform(0.6, 0.98), rng.normal(0, 12 if harsh else 4)
    )
    return Shot(stage, camera, harsh, paint.new_seed(rng))


def _bounds(stage: Stage, margin: float) -> Array:
    corners = np.vstack([tile.corners_xy for tile in stage.tiles])
    return rectangle((corners.min(0) + corners.max(0)) / 2, np.ptp(corners, axis=0) + 2 * margin, 0)

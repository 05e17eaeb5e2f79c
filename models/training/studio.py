"""Photograph one invented box as its owner would: a table, the teaching sheet, a hand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from models.training.scenes import tables
from models.training.scenes.assets import Assets
from models.training.scenes.editions import Edition
from models.training.scenes.paint import Array, Rng
from models.training.scenes.shots import Shot, shoot, shoot_garden
from topiary_scorer.garden import MOST_SPECIES, NUMBERS, Game, Tile

PHOTO_WH = 2016, 1512
"""A 12-megapixel photo, as the reader decodes it."""


class Studio:
    """Species are named by their index in the edition, as `tables.deal` names them."""

    species = tuple(map(str, range(MOST_SPECIES)))

    def __init__(self, rng: Rng, assets: Assets) -> None:
        self.assets, self._edition = assets, Edition(rng, assets)
        self.picture = cache(self._picture)

    def _picture(self, tile: Tile | None) -> Array:
        if tile is None:
            return self._edition.back()
        return self._edition.face(int(tile.species), tile.number).pixels

    def table(self, rng: Rng, game: Game, harsh: bool, size_wh: tuple[int, int] = PHOTO_WH) -> Shot:
        return shoot_garden(rng, self.assets, game, self.picture, size_wh, harsh)

    def sheet(self, rng: Rng) -> Shot:
        tiles = [Tile(name, number) for name in self.species for number in NUMBERS]
        stage = tables.lay_grid(rng, [self.picture(tile) for tile in tiles], len(NUMBERS), False)
        return shoot(rng, self.assets, stage, PHOTO_WH[::-1], False)

    def hand(self, rng: Rng, hand: Sequence[Tile]) -> Shot:
        stage = tables.lay_hand(rng, [self.picture(tile) for tile in hand])
        return shoot(rng, self.assets, stage, (800, 600), False)

"""Photograph one invented box as its owner would: a table, the teaching sheet, a hand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from models.training.legibility import is_legible_edition, is_legible_table
from models.training.prints import invent_box
from models.training.scenes import tables
from models.training.scenes.assets import Assets
from models.training.scenes.paint import Array, Rng
from models.training.scenes.shots import Shot, shoot, shoot_garden
from topiary_scorer.garden import MOST_SPECIES, NUMBERS, Game, Tile

PHOTO_WH = 2016, 1512
"""A 12-megapixel photo, as the reader decodes it."""


class Studio:
    """Species are named by their index in the edition, as `tables.deal` names them."""

    species = tuple(map(str, range(MOST_SPECIES)))

    def __init__(self, rng: Rng, assets: Assets, kind: str = "usual") -> None:
        self.assets, self.edition = assets, invent_box(rng, assets, kind)
        while not is_legible_edition(self.edition):
            self.edition = invent_box(rng, assets, kind)
        self.picture = cache(self._picture)

    def _picture(self, tile: Tile | None) -> Array:
        if tile is None:
            return self.edition.back()
        return self.edition.face(int(tile.species), tile.number).pixels

    def legible_table(
        self, rng: Rng, colours: Sequence[str], harsh: bool, seated: bool = False
    ) -> tuple[Game, Shot]:
        """A finished game, with the hands turned up beside it."""
        while True:
            game = tables.deal(rng, colours)
            shot = shoot_garden(rng, self.assets, game, self.picture, PHOTO_WH, harsh, seated)
            if is_legible_table(shot, self.assets):
                return game, shot

    def sheet(self, rng: Rng) -> Shot:
        tiles = [Tile(name, number) for name in self.species for number in NUMBERS]
        stage = tables.lay_grid(rng, [self.picture(tile) for tile in tiles], len(NUMBERS), False)
        return shoot(rng, self.assets, stage, PHOTO_WH[::-1], False)

    def hand(self, rng: Rng, hand: Sequence[Tile]) -> Shot:
        stage = tables.lay_hand(rng, [self.picture(tile) for tile in hand])
        return shoot(rng, self.assets, stage, (800, 600), False)

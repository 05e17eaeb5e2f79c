"""Tiles whose colour says what they are, and an eye that reads that, in place of the networks."""

from dataclasses import replace
from datetime import datetime
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tests.lessons import ROWS, with_pngs
from topiary.boxes.lesson import StoredLesson
from topiary_scorer.garden import NUMBERS, Tile
from topiary_vision.doors.images import from_png, to_png

DECK = [Tile(species, number) for species in ROWS for number in NUMBERS]


class Swatch(NamedTuple):
    drawing: int
    """Eight for each edition."""
    number: int
    light: int


def shown(tiles, edition=0, light=100, **fields):
    def png(tile):
        swatch = Swatch(edition * len(ROWS) + ROWS.index(tile.species), tile.number, light)
        return to_png(np.full((16, 16, 3), swatch, np.uint8))

    lesson = StoredLesson("photo.jpg", datetime(2025, 3, 14, 21, 5), (), **fields)
    return with_pngs(lesson, {tile: png(tile) for tile in tiles})


def sheet(rows=ROWS, **options):
    return shown([tile for tile in DECK if tile.species in rows], is_sheet=True, **options)


def game(which, **options):
    """Half the deck, and some of every species; `which` is 0 to 3."""
    return shown([t for k, t in enumerate(DECK) if (k + which) % 4 < 2], light=which, **options)


def corrected(new, changes):
    """With some tiles given to other species."""
    pictures = (
        p._replace(tile=Tile(changes.get(p.tile, p.tile.species), p.tile.number))
        for p in new.lesson.pictures
    )
    return replace(new, lesson=replace(new.lesson, pictures=tuple(pictures)))


class Eye:
    """The methods of `Looks`. While `redrawn`, a tile is like only itself."""

    redrawn = False

    def by_hash(self, hashes):
        return {png: Swatch(*from_png(self._tables.png(png))[0, 0].tolist()) for png in hashes}

    def recognises(self, known, shown):
        ours, theirs = ({look.drawing for look in self.of(x).values()} for x in (known, shown))
        return bool(ours & theirs)

    def kinship(self, known, shown):
        alike, odds = slice(2 if Eye.redrawn else 1), {}
        looks = self.of([*known, *shown])
        for theirs in shown:
            for ours in known:
                pair = theirs.tile.species, ours.tile.species
                same = looks[theirs][alike] == looks[ours][alike]
                odds[pair] = max(odds.get(pair, -8), 8 if same else -8)
        return odds

    def most_alike(self, pictures):
        looks = self.of(pictures)
        return min(
            combinations(looks, 2), key=lambda two: abs(looks[two[0]].light - looks[two[1]].light)
        )

"""Render the tests' photos of a painted box, from held-out typefaces, drawings and styles."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from models.training.scenes import tables
from models.training.scenes.assets import load_assets
from models.training.scenes.exposure import pack
from models.training.scenes.shots import shoot
from models.training.studio import Studio
from topiary_scorer import gamefile
from topiary_scorer.colours import PUBLISHED_COLOURS
from topiary_scorer.garden import CELLS, SIZE, Game, Tile

SPECIES = "ash", "beech", "box", "elm", "holly", "laurel", "privet", "yew"
_PHOTOS = Path(__file__).parents[2] / "tests" / "photos" / "painted"
_BOX_SEED, _TABLE_SEED = 2, 3
_OTHER_NUMBERS = "1", "2", "3", "4", "5", "6", "8", "9", "10", "12"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training.samples", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    assets = load_assets(parser.parse_args().work, held_out=True)
    studio, rng = (
        Studio(np.random.default_rng(_BOX_SEED), assets),
        np.random.default_rng(_TABLE_SEED),
    )
    game, table = studio.legible_table(rng, PUBLISHED_COLOURS[:3], False)
    marks = [_OTHER_NUMBERS[k % len(_OTHER_NUMBERS)] for k in rng.permutation(len(CELLS))]
    cards = [studio.edition.face(k % len(SPECIES), 3, mark).pixels for k, mark in enumerate(marks)]
    other = shoot(rng, assets, tables.lay_grid(rng, cards, SIZE, False), (1000, 750), False)
    _PHOTOS.mkdir(exist_ok=True)
    for name, shot in ("evening", table), ("sheet", studio.sheet(rng)), ("other-numbers", other):
        (_PHOTOS / f"{name}.jpg").write_bytes(pack(shot.photo(assets), 78))
    (_PHOTOS / "evening.json").write_text(gamefile.dumps(_named(game)))


def _named(game: Game) -> Game:
    def named(tile: Tile) -> Tile:
        return Tile(SPECIES[int(tile.species)], tile.number)

    garden = {cell: named(tile) for cell, tile in game.garden.items()}
    hands = {colour: tuple(map(named, hand)) for colour, hand in game.hands.items()}
    return replace(game, garden=garden, hands=hands)


if __name__ == "__main__":
    main()

"""Render the sample photo and the tests' photos, from held-out typefaces, drawings and layouts."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from models.training.scenes import tables
from models.training.scenes.assets import load_assets
from models.training.scenes.exposure import pack
from models.training.scenes.other_games import other_deck
from models.training.scenes.shots import Shot, shoot
from models.training.scenes.stage import Stage
from models.training.studio import Studio
from topiary_scorer import gamefile
from topiary_scorer.garden import CELLS, CENTRE, SIZE, Game, Tile

SPECIES = "ash", "beech", "box", "elm", "holly", "laurel", "privet", "yew"
_ROOT = Path(__file__).parents[2]
_PHOTOS = _ROOT / "tests" / "photos"
_FOUR = "red", "yellow", "green", "blue"
_BOX_SEED, _SAMPLE_SEED, _PLAY_SEED = 72, 11, 32
_TABLES = ((33, _FOUR[:3]), (26, ("purple", "orange")))
"""The seed and the colours of each further table of the sample's box."""
_OTHER_BOX_SEED, _OTHER_TABLE_SEED = 31, 9
_PLAY_TURNS = 6


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training.samples", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    assets = load_assets(parser.parse_args().work, held_out=True)
    _PHOTOS.mkdir(exist_ok=True)
    studio, other = (Studio(np.random.default_rng(s), assets) for s in (_BOX_SEED, _OTHER_BOX_SEED))

    def save(shot: Shot, path: Path, game: Game | None = None) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pack(shot.photo(assets), 82))
        if game:
            folder = path.parent if path.is_relative_to(_PHOTOS) else _PHOTOS
            (folder / f"{path.stem}.json").write_text(gamefile.dumps(_named(game)))

    game, shot = _table(studio, _SAMPLE_SEED, _FOUR)
    save(shot, _ROOT / "topiary" / "sample.jpg", replace(game, hands={}, turn_order=()))
    rng = np.random.default_rng(0)
    hand = game.hands["red"]  # it scores for blue, and so makes the better example there
    save(studio.hand(rng, hand), _PHOTOS / "hand.jpg", replace(game, hands={"blue": hand}))
    save(studio.sheet(rng), _PHOTOS / "sheet.jpg")
    further = [
        *(_table(studio, *each) for each in _TABLES),
        _table(other, _OTHER_TABLE_SEED, _FOUR),
    ]
    for index, (game, shot) in enumerate(further, 1):
        save(shot, _PHOTOS / f"table-{index}.jpg", replace(game, hands={}, turn_order=()))
    for index, (game, shot) in enumerate(_play(studio)):
        save(shot, _PHOTOS / "play" / f"{index:02}.jpg", game)
    spare = [studio.picture(Tile("0", 1)), studio.picture(None)]
    save(shoot(rng, assets, Stage(), (800, 600), False, spare), _PHOTOS / "no-garden.jpg")
    cards = tables.lay_grid(rng, other_deck(rng, assets, "words", len(CELLS)), SIZE, False, 1.5)
    save(shoot(rng, assets, cards, (1000, 750), False), _PHOTOS / "other-game.jpg")


def _table(
    studio: Studio, seed: int, colours: Sequence[str], size_wh: tuple[int, int] = (1600, 1200)
) -> tuple[Game, Shot]:
    rng = np.random.default_rng([seed, 1])
    game = tables.deal(rng, colours)
    return game, studio.table(rng, game, False, size_wh)


def _play(studio: Studio) -> Iterator[tuple[Game, Shot]]:
    """The first turns of one game, under a camera that stays put."""
    end, shot = _table(studio, _PLAY_SEED, _FOUR[:3], (1280, 720))
    garden = {CENTRE: end.garden[CENTRE]}
    for turn, visitor in enumerate(end.visitors[:_PLAY_TURNS], 1):
        down = [cell for cell in visitor.spot.line if cell in end.garden and cell not in garden]
        garden = garden | {cell: end.garden[cell] for cell in down[:1]}
        cards = [
            replace(card, pixels=studio.picture(garden.get(cell)))
            for cell, card in zip(CELLS, shot.stage.tiles, strict=False)
        ]
        stage = Stage(cards, shot.stage.figures[:turn])
        yield Game(garden, end.visitors[:turn]), replace(shot, stage=stage)


def _named(game: Game) -> Game:
    def named(tile: Tile) -> Tile:
        return Tile(SPECIES[int(tile.species)], tile.number)

    garden = {cell: named(tile) for cell, tile in game.garden.items()}
    hands = {colour: tuple(map(named, hand)) for colour, hand in game.hands.items()}
    return replace(game, garden=garden, hands=hands)


if __name__ == "__main__":
    main()

from random import Random

import pytest

from tests.games import deal, game, tiles
from topiary_scorer.checks import faults
from topiary_scorer.finish.what_if import free_spots, laid, moved, spare_tiles
from topiary_scorer.garden import CELLS
from topiary_scorer.notation import parse_cell, parse_tile

TABLE = game("A1 whale 5, B1 swan 2", "red A1 E", red="swan 1, whale 2")


@pytest.mark.parametrize(
    ("cell", "tile", "garden", "hand"),
    [
        ("A1", "swan 2", "A1 swan 2, B1 whale 5", "swan 1, whale 2"),
        ("C1", "swan 2", "A1 whale 5, C1 swan 2", "swan 1, whale 2"),
        ("A1", "swan 1", "A1 swan 1, B1 swan 2", "whale 5, whale 2"),
        ("C1", "swan 1", "A1 whale 5, B1 swan 2, C1 swan 1", "whale 2"),
        ("A1", "swan 4", "A1 swan 4, B1 swan 2", "swan 1, whale 2"),
        ("A1", "whale 5", "A1 whale 5, B1 swan 2", "swan 1, whale 2"),
        ("A1", None, "B1 swan 2", "swan 1, whale 2"),
    ],
)
def test_a_tile_changes_places_with_the_one_that_it_replaces(cell, tile, garden, hand):
    after = laid(TABLE, parse_cell(cell), tile and parse_tile(tile))
    assert after == game(garden, "red A1 E", red=hand)


def test_spare_tiles_are_those_that_nobody_has_seen():
    assert spare_tiles(TABLE) == list(tiles("swan 3, swan 4, swan 5, whale 1, whale 3, whale 4"))


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_changes_makes_a_game_impossible(seed):
    random = Random(seed)
    table = deal(random)
    for _ in range(30):
        table = moved(table, random.choice(table.visitors), random.choice(free_spots(table)))
        held = [tile for hand in table.hands.values() for tile in hand]
        tile = random.choice([None, *table.garden.values(), *held, *spare_tiles(table)])
        table = laid(table, random.choice(CELLS), tile)
        assert not faults(table)

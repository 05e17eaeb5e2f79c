"""Games for tests: the documented example, short ways to write others, and random legal ones."""

import json

from hypothesis import strategies

from topiary_scorer.garden import (
    CELLS,
    CENTRE,
    HAND_SIZE,
    NUMBERS,
    SPOTS,
    VISITORS_EACH,
    Game,
    Tile,
    Visitor,
)
from topiary_scorer.notation import parse_cell, parse_spot, parse_tile, split_list

SPECIES = ("t-rex", "whale", "swan", "elephant", "spiral", "pyramid", "sphere", "polyhedron")
COLOURS = ("red", "yellow", "green", "blue")

EXAMPLE = {
    "format": "topiary-game",
    "version": 1,
    "garden": [
        ["whale 1", "swan 2", "whale 3", "swan 4", "spiral 5"],
        ["-", "t-rex 2", "-", "-", "-"],
        ["-", "-", "t-rex 4", "-", "-"],
        ["-", "-", "-", "-", "-"],
        ["-", "-", "-", "-", "sphere 3"],
    ],
    "visitors": [
        {"colour": "red", "at": "A1", "facing": "E"},
        {"colour": "blue", "at": "A1", "facing": "SE"},
    ],
    "hands": {"red": ["whale 2", "pyramid 5", "swan 5"]},
    "turn_order": ["red", "blue"],
}
EXAMPLE_SCORES = {
    "red": {"sight": 15, "bonus": 4, "hand": 2, "total": 21},
    "blue": {"sight": 7, "bonus": 2, "hand": 0, "total": 9},
}


def write_example(path, **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**EXAMPLE, **changes}))
    return path


def tiles(text):
    return tuple(map(parse_tile, split_list(text)))


def game(garden="", visitors="", order="", **hands):
    """From `A1 whale 1, B1 swan 2` and `red A1 E, blue A1 SE`. It need not be a possible one."""
    placed = (item.split(" ", 1) for item in split_list(garden))
    standing = (item.split(" ", 1) for item in split_list(visitors))
    return Game(
        {parse_cell(cell): parse_tile(tile) for cell, tile in placed},
        tuple(Visitor(colour, parse_spot(spot)) for colour, spot in standing),
        {colour: tiles(hand) for colour, hand in hands.items()},
        tuple(split_list(order)),
    )


def deal(random):
    """A finished, legal game."""
    players = random.sample(COLOURS, random.choice(list(VISITORS_EACH)))
    species = random.sample(SPECIES, 8 if len(players) == 4 else 7)
    deck = [Tile(name, number) for name in species for number in NUMBERS]
    random.shuffle(deck)
    dealt = {cell: deck.pop() for cell in CELLS}
    spots = random.sample(SPOTS, len(players) * VISITORS_EACH[len(players)])
    return Game(
        {cell: tile for cell, tile in dealt.items() if cell == CENTRE or random.random() < 0.8},
        tuple(Visitor(players[turn % len(players)], spot) for turn, spot in enumerate(spots)),
        {colour: tuple(deck.pop() for _ in range(HAND_SIZE)) for colour in players},
        tuple(players),
    )


legal_games = strategies.randoms(use_true_random=True).map(deal)

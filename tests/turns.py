"""Legal games, played out turn by turn."""

from dataclasses import replace
from random import Random

from tests.games import COLOURS, SPECIES
from topiary_scorer.garden import (
    CENTRE,
    NUMBERS,
    SPOTS,
    VISITORS_EACH,
    Game,
    Tile,
    Turn,
    Visitor,
)
from topiary_scorer.notation import parse_cell, parse_spot, split_list


def played(seed, players=None):
    """A finished game with its record, in which one turn in six turns no tile."""
    random = Random(seed)
    order = random.sample(COLOURS, players or random.choice(list(VISITORS_EACH)))
    deck = [Tile(name, number) for name in SPECIES[:7] for number in NUMBERS]
    random.shuffle(deck)
    garden, turns = {CENTRE: deck.pop()}, []
    for k, spot in enumerate(random.sample(SPOTS, len(order) * VISITORS_EACH[len(order)])):
        down = [cell for cell in spot.line if cell not in garden]
        cell = random.choice(down) if down and random.random() > 1 / 6 else None
        garden |= {cell: deck.pop()} if cell else {}
        turns.append(Turn(Visitor(order[k % len(order)], spot), cell))
    return Game(garden, tuple(t.visitor for t in turns), {}, tuple(order), tuple(turns))


def until(game, count):
    """As it stood after so many turns."""
    later = {turn.turned for turn in game.turns[count:]}
    garden = {cell: tile for cell, tile in game.garden.items() if cell not in later}
    return replace(game, garden=garden, visitors=game.visitors[:count], turns=game.turns[:count])


def record(text, order=""):
    """From `red A1 E C1, blue A2 E -`. The tiles are 1, 2, 3... of a species each."""
    turns = []
    for colour, at, facing, cell in map(str.split, split_list(text)):
        visitor = Visitor(colour, parse_spot(f"{at} {facing}"))
        turns.append(Turn(visitor, None if cell == "-" else parse_cell(cell)))
    cells = [CENTRE, *(turn.turned for turn in turns if turn.turned)]
    garden = {cell: Tile(SPECIES[k % 8], k % 5 + 1) for k, cell in enumerate(cells)}
    visitors = tuple(turn.visitor for turn in turns)
    return Game(garden, visitors, {}, tuple(split_list(order)), tuple(turns))

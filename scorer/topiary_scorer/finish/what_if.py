"""Copies of a game with one thing changed. A possible game stays possible."""

from __future__ import annotations

from dataclasses import replace

from topiary_scorer.garden import NUMBERS, SPOTS, Cell, Game, Spot, Tile, Visitor


def free_spots(game: Game) -> list[Spot]:
    taken = {visitor.spot for visitor in game.visitors}
    return [spot for spot in SPOTS if spot not in taken]


def spare_tiles(game: Game) -> list[Tile]:
    """The tiles of the garden's species that are neither face up nor known to be in a hand."""
    known = {*game.garden.values(), *(tile for hand in game.hands.values() for tile in hand)}
    deck = (Tile(species, number) for species in game.species for number in NUMBERS)
    return [tile for tile in deck if tile not in known]


def moved(game: Game, visitor: Visitor, to: Spot) -> Game:
    there = Visitor(visitor.colour, to)
    return replace(game, visitors=tuple(there if v == visitor else v for v in game.visitors))


def laid(game: Game, cell: Cell, tile: Tile | None) -> Game:
    """Lay `tile` at `cell`, or turn that face down. What lay there goes where `tile` came from."""
    old = game.garden.get(cell)
    garden = {at: old if each == tile else each for at, each in game.garden.items()} | {cell: tile}
    hands = {
        colour: tuple(filter(None, (old if each == tile else each for each in hand)))
        for colour, hand in game.hands.items()
    }
    return replace(game, garden={at: each for at, each in garden.items() if each}, hands=hands)

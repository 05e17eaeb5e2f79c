"""Hands and turn orders, as typed for a game that is already on the table."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from topiary_scorer.checks import NAMELESS_ADVICE
from topiary_scorer.garden import HAND_SIZE, MOST_SPECIES, Game, Tile
from topiary_scorer.names import OTHER, is_made_up, is_other, other_tile
from topiary_scorer.notation import (
    BadGame,
    match_cell,
    parse_colour,
    parse_tile,
    quoted,
    split_list,
)
from topiary_scorer.wording import listed


def parse_hand(text: str) -> tuple[Tile, ...]:
    """Read `whale 2, C3 1, other 5` as it is written; `with_hand` finds what it refers to."""
    items = split_list(text)
    if not 0 < len(items) <= HAND_SIZE:
        raise BadGame(
            f"{quoted(text)} is not a hand: write {HAND_SIZE} tiles with commas between, "
            "like `whale 2, C3 1, other 5`"
        )
    tiles = tuple(map(parse_tile, items))
    for tile in tiles:
        *words, _ = tile.species.split()
        if any(word.isdecimal() for word in words):
            raise BadGame(f"{quoted(str(tile))} is not one tile: put commas between tiles")
    return tiles


def resolve(tile: Tile, game: Game, taken: Collection[Tile] = ()) -> Tile:
    """The tile that `C3 2` or `other 2` stands for; any other is itself."""
    if tile.species in game.species:
        return tile
    if tile.species == OTHER:
        return other_tile(tile.number, taken)
    cell = match_cell(tile.species)
    if cell is None:
        return tile
    if cell not in game.garden:
        raise BadGame(f"`{cell} {tile.number}` names no species, as {cell} is face down")
    return Tile(game.garden[cell].species, tile.number)


def with_hand(game: Game, colour: str, typed: Sequence[Tile], taught: Collection[str] = ()) -> Game:
    """The game with a player's typed hand in it. `taught` names the species of the set in use."""
    require_player(game, colour)
    taken = [tile for other, hand in game.hands.items() if other != colour for tile in hand]
    hand: list[Tile] = []
    for tile in typed:
        hand.append(resolve(tile, game, taken + hand))
        _require_species(hand[-1].species, game, taught)
    return replace(game, hands={**game.hands, colour: tuple(hand)})


def parse_order(text: str) -> tuple[str, ...]:
    order = tuple(map(parse_colour, split_list(text)))
    if not order or len(set(order)) < len(order):
        raise BadGame(f"{quoted(text)} is not a turn order: name each colour once, like `red,blue`")
    return order


def with_order(game: Game, order: Sequence[str]) -> Game:
    if sorted(order) != sorted(game.players):
        raise BadGame(f"the turn order has {listed(order)}, but {_players(game)}")
    return replace(game, turn_order=tuple(order))


def require_player(game: Game, colour: str) -> None:
    if colour not in game.players:
        raise BadGame(f"a hand is given for {colour}, but {_players(game)}")


def _players(game: Game) -> str:
    return f"this game's colours are {listed(game.players)}" if game.players else "nobody is out"


def _require_species(species: str, game: Game, taught: Collection[str]) -> None:
    """Refuse a name that could only score a silent zero."""
    if species in game.species or species in taught or is_other(species):
        return
    if is_made_up(species) or any(map(is_made_up, game.species)):
        raise BadGame(
            f"{quoted(species)} cannot be matched, as species in this garden have no names: "
            f"{NAMELESS_ADVICE}"
        )
    if len(taught) >= MOST_SPECIES and set(game.species) <= set(taught):
        raise BadGame(f"{quoted(species)} is not a taught species: use {listed(taught, 'or')}")

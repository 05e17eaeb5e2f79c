"""Hands and turn orders, as typed for a game that is already on the table."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from topiary_scorer.checks import NAMELESS_ADVICE
from topiary_scorer.garden import HAND_SIZE, MOST_SPECIES, Game, Tile
from topiary_scorer.names import OTHER, is_made_up, is_other, other_tile
from topiary_scorer.notation import (
    BadGame,
    match_cell,
    match_species,
    parse_colour,
    parse_tile,
    quoted,
    split_list,
    split_tiles,
)
from topiary_scorer.spelling import species_meant
from topiary_scorer.words import Colour, Message, Species, all_of, one_of, say

_NUMBER_IN_CHINESE = r"[\u3400-\u9fff] ?[1-5] ?[\u3400-\u9fff]{2}"
"""Compiled when first used, as such wide ranges are slow to compile."""


def parse_hand(text: str) -> tuple[Tile, ...]:
    """Read `whale 2, C3 1, other 5` as it is written; `with_hand` finds what it refers to."""
    items = split_tiles(text)
    if not 0 < len(items) <= HAND_SIZE:
        raise BadGame(
            say(
                "{text} is not a hand: write 3 tiles with commas between, "
                "like `whale 2, C3 1, other 5`",
                text=quoted(text),
            )
        )
    tiles = tuple(map(parse_tile, items))
    for tile in tiles:
        if _is_run_together(tile.species):
            raise BadGame(
                say("{text} is not one tile: put commas between tiles", text=quoted(str(tile)))
            )
    return tiles


def resolve(
    tile: Tile, game: Game, taken: Collection[Tile] = (), taught: Collection[str] = ()
) -> Tile:
    """The tile that `C3 2`, `other 2` or a name in another language stands for."""
    if tile.species in game.species:
        return tile
    if cell := match_cell(tile.species):
        if cell not in game.garden:
            raise BadGame(
                say(
                    "`{cell} {number}` names no species, as {cell} is face down",
                    cell=cell,
                    number=tile.number,
                )
            )
        return Tile(game.garden[cell].species, tile.number)
    species = match_species(tile.species, [*game.species, *taught, *(t.species for t in taken)])
    if species == OTHER and OTHER not in game.species:
        return other_tile(tile.number, taken)
    return Tile(species, tile.number)


def as_meant(
    tile: Tile, game: Game, taken: Collection[Tile] = (), taught: Collection[str] = ()
) -> Tile:
    """`resolve`, for a tile that a person has just typed: a slip never makes a new species."""
    species = species_meant(tile.species, [*game.species, *taught])
    return resolve(Tile(species, tile.number), game, taken, taught)


def with_hand(game: Game, colour: str, typed: Sequence[Tile], taught: Collection[str] = ()) -> Game:
    """The game with a player's typed hand in it. `taught` names the species of the set in use."""
    require_player(game, colour)
    taken = [tile for other, hand in game.hands.items() if other != colour for tile in hand]
    hand: list[Tile] = []
    for tile in typed:
        hand.append(as_meant(tile, game, taken + hand, taught))
        _require_species(hand[-1].species, game, taught)
    return replace(game, hands={**game.hands, colour: tuple(hand)})


def parse_order(text: str) -> tuple[str, ...]:
    order = tuple(map(parse_colour, split_list(text)))
    if not order or len(set(order)) < len(order):
        raise BadGame(
            say(
                "{text} is not a turn order: name each colour once, like `red,blue`",
                text=quoted(text),
            )
        )
    return order


def with_order(game: Game, order: Sequence[str]) -> Game:
    if sorted(order) != sorted(game.players):
        raise BadGame(
            say(
                "the turn order has {colours}, but {who_plays}",
                colours=all_of(map(Colour, order)),
                who_plays=_who_plays(game),
            )
        )
    return replace(game, turn_order=tuple(order))


def require_player(game: Game, colour: str) -> None:
    if colour not in game.players:
        raise BadGame(
            say(
                "a hand is given for {colour}, but {who_plays}",
                colour=Colour(colour),
                who_plays=_who_plays(game),
            )
        )


def _who_plays(game: Game) -> Message:
    if not game.players:
        return say("nobody is out")
    return say("this game's colours are {colours}", colours=all_of(map(Colour, game.players)))


def _is_run_together(species: str) -> bool:
    """Whether a tile's number is inside the name: `whale 2 swan`, or `鯨魚2天鵝`."""
    *words, _ = species.split()
    return any(word.isdecimal() for word in words) or bool(re.search(_NUMBER_IN_CHINESE, species))


def _require_species(species: str, game: Game, taught: Collection[str]) -> None:
    """Refuse a name that could only score a silent zero."""
    if species in game.species or species in taught or is_other(species):
        return
    if is_made_up(species) or any(map(is_made_up, game.species)):
        raise BadGame(
            say(
                "{text} cannot be matched, as species in this garden have no names: {advice}",
                text=quoted(species),
                advice=NAMELESS_ADVICE,
            )
        )
    if len(taught) >= MOST_SPECIES and set(game.species) <= set(taught):
        raise BadGame(
            say(
                "{text} is not a taught species: use {species}",
                text=quoted(species),
                species=one_of(map(Species, taught)),
            )
        )

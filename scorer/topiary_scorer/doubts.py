"""Questions for a person, and the change to the game that each answer makes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from topiary_scorer.garden import Cell, Game, Tile, Visitor


@dataclass(frozen=True, slots=True)
class Answer:
    """One likely answer to a doubt. A tile of None is face down."""

    label: str
    tiles: Mapping[Cell, Tile | None] = field(default_factory=dict)
    remove: tuple[Visitor, ...] = ()
    add: tuple[Visitor, ...] = ()
    hands: Mapping[str, tuple[Tile, ...]] = field(default_factory=dict)

    def apply(self, game: Game) -> Game:
        garden = {cell: tile for cell, tile in {**game.garden, **self.tiles}.items() if tile}
        kept = tuple(v for v in game.visitors if v not in self.remove and v not in self.add)
        hands = {**game.hands, **self.hands}
        return replace(game, garden=garden, visitors=kept + self.add, hands=hands)


@dataclass(frozen=True, slots=True)
class Doubt:
    """`about` is a cell, a spot, `visitors COLOUR`, `hand COLOUR` or `photo`.

    Where there are answers, the first is the table as it was read.
    """

    about: str
    message: str
    answers: tuple[Answer, ...] = ()

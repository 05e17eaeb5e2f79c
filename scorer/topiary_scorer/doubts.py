"""Questions for a person, and the change to the game that each answer makes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor
from topiary_scorer.places import Place
from topiary_scorer.words import Words


@dataclass(frozen=True, slots=True)
class Answer:
    """One likely answer to a doubt. A tile of None is face down."""

    said: Words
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
class Flaw:
    """What is wrong with a photo, and where."""

    kind: str
    """Another photo mends `covered`, `cut_off`, `low_angle`, `dark`, `blurred` and `small`."""
    outlines_xy: tuple[tuple[tuple[float, float], ...], ...] = ()
    """Polygons, in the same pixels as the garden's corners."""
    places: tuple[Cell | Spot, ...] = ()
    """What no photo shows well because of it."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """Where there are answers, the first is the table as it was read."""

    place: Place
    said: Words
    answers: tuple[Answer, ...] = ()
    flaw: Flaw | None = None
    """Only in a doubt about the photo."""

    @property
    def about(self) -> str:
        return str(self.place)

    @property
    def message(self) -> str:
        return str(self.said)

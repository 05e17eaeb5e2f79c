"""A game that the book knows only by its result: a pyramid game, or a table with no photo."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from topiary.plays.names import name_key
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say

TOPIARY = "topiary"
KINDS = (TOPIARY, "treehouse", "icetowers")
"""The games that the book holds, each with standings of its own."""
TABLE_SIZES = range(2, 5)
MOST_TOTAL = 300


@dataclass(frozen=True, slots=True)
class Seat:
    colour: str
    name: str = ""
    score: int | None = None
    """None in a game that has no points."""
    won: bool = False
    """If several have, it is a draw, and a win for nobody."""


@dataclass(frozen=True, slots=True)
class Scoresheet:
    kind: str
    seats: tuple[Seat, ...]
    table: Mapping[str, Any] = field(default_factory=dict)
    """Whatever JSON that game's page needs to show the table again."""

    @property
    def names(self) -> dict[str, str]:
        return {seat.colour: seat.name for seat in self.seats if seat.name}

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(seat.colour for seat in self.seats if seat.won)

    def place_of(self, seat: Seat) -> int:
        """From 1. Players that nothing parts share one."""
        merit = seat.won, seat.score or 0
        return 1 + sum((other.won, other.score or 0) > merit for other in self.seats)

    def named(self, names: Mapping[str, str]) -> Scoresheet:
        if len(set(map(name_key, names.values()))) < len(names):
            raise BadGame(
                say("two players have one name, and would share their wins: add an initial")
            )
        seats = (replace(seat, name=names.get(seat.colour, "")) for seat in self.seats)
        return replace(self, seats=tuple(seats))


def from_totals(seats: Sequence[Seat]) -> Scoresheet:
    """A game of Topiary. `won` need be given only where the highest total is shared."""
    if len(seats) not in TABLE_SIZES or len({seat.colour for seat in seats}) < len(seats):
        raise BadGame(say("a game has two to four players, each with a colour of their own"))
    if any(not seat.name or seat.score not in range(MOST_TOTAL + 1) for seat in seats):
        raise BadGame(say("give each player a name, and a total from 0 to {most}", most=MOST_TOTAL))
    best = max(seat.score or 0 for seat in seats)
    leaders = [seat for seat in seats if seat.score == best]
    if len(leaders) > 1 and len(leaders := [seat for seat in leaders if seat.won]) != 1:
        raise BadGame(say("the highest total is shared: say who won the tie"))
    sheet = Scoresheet(TOPIARY, tuple(replace(seat, won=seat in leaders) for seat in seats))
    return sheet.named(sheet.names)


def from_json(data: object) -> Scoresheet:
    """Raise `ValueError` if it is not a scoresheet."""
    match data:
        case {"kind": str(kind), "seats": list(listed), "table": dict(table)}:
            seats = tuple(map(_seat, listed))
            if len({seat.colour for seat in seats}) == len(seats):
                return Scoresheet(kind, seats, table)
    raise ValueError("not a scoresheet")


def _seat(data: Any) -> Seat:
    match data:
        case {"colour": str(), "name": str(), "score": int() | None, "won": bool()}:
            return Seat(data["colour"], data["name"], data["score"], data["won"])
    raise ValueError("not a seat")

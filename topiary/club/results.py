"""The result of a pyramid game, as the club's book logs it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

TOPIARY = "topiary"
KINDS = (TOPIARY, "treehouse", "icetowers")
"""The games that the book holds, each with standings of its own."""


@dataclass(frozen=True, slots=True)
class Seat:
    colour: str
    name: str = ""
    score: int | None = None
    """None in a game that has no points."""
    won: bool = False
    """If several have, it is a draw, and a win for nobody."""


@dataclass(frozen=True, slots=True)
class Result:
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

    def named(self, names: Mapping[str, str]) -> Result:
        seats = (replace(seat, name=names.get(seat.colour, "")) for seat in self.seats)
        return replace(self, seats=tuple(seats))


def dumps(result: Result) -> str:
    return json.dumps(asdict(result))


def loads(text: str) -> Result:
    """Raise `ValueError` if `text` is not a result."""
    match json.loads(text):
        case {"kind": str(kind), "seats": list(listed), "table": dict(table)}:
            seats = tuple(map(_seat, listed))
            if len({seat.colour for seat in seats}) == len(seats):
                return Result(kind, seats, table)
    raise ValueError("not a result")


def _seat(data: Any) -> Seat:
    match data:
        case {"colour": str(), "name": str(), "score": int() | None, "won": bool()}:
            return Seat(data["colour"], data["name"], data["score"], data["won"])
    raise ValueError("not a seat")

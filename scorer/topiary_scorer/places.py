"""What a doubt or a fault is about. `str()` of a place is the `about` that programs read."""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.garden import CELLS, Cell, Facing, Spot


@dataclass(frozen=True, slots=True)
class VisitorsOf:
    """All of one colour's visitors, as when one seems missing."""

    colour: str

    def __str__(self) -> str:
        return f"visitors {self.colour}"


@dataclass(frozen=True, slots=True)
class HandOf:
    colour: str

    def __str__(self) -> str:
        return f"hand {self.colour}"


@dataclass(frozen=True, slots=True)
class WholePhoto:
    def __str__(self) -> str:
        return "photo"


PHOTO = WholePhoto()
Place = Cell | Spot | VisitorsOf | HandOf | WholePhoto

_FIXED: tuple[Place, ...] = (PHOTO, *CELLS, *(Spot(c, facing) for c in CELLS for facing in Facing))
_BY_NAME = {str(place): place for place in _FIXED}


def parse_place(about: str) -> Place:
    """The place that was stored as `about`. Raise `ValueError` if it is none."""
    match about.partition(" "):
        case "visitors", " ", colour:
            return VisitorsOf(colour)
        case "hand", " ", colour:
            return HandOf(colour)
    if about not in _BY_NAME:
        raise ValueError(f"not a place: {about!r}")
    return _BY_NAME[about]

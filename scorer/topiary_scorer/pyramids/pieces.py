"""The three sizes of pyramid, and the colours that they come in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

COLOURS = (
    "red", "yellow", "green", "blue", "white", "black",
    "purple", "orange", "pink", "cyan", "grey", "clear",
)  # fmt: skip
"""The colours that a photo can be read as. A typed colour may be any name."""
OPAQUE = frozenset({"black", "white"})
LONGEST_COLOUR = 24


class BadPyramids(ValueError):
    """Something typed is not a trio, a tower or a table of them. The message names the fault."""


class Size(IntEnum):
    """A size, whose value is its number of pips."""

    S = 1
    M = 2
    L = 3

    @property
    def word(self) -> str:
        return ("small", "medium", "large")[self - 1]

    @property
    def base_mm(self) -> float:
        return (14.3, 19.8, 25.4)[self - 1]

    @property
    def height_mm(self) -> float:
        return (25.4, 34.9, 44.5)[self - 1]


Stack = tuple[Size, ...]
"""Bottom first."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A colour and a size; written `red L`."""

    colour: str
    size: Size

    def __str__(self) -> str:
        return f"{self.colour} {self.size.name}"


def parse_colour(text: str) -> str:
    """Tidy a typed colour, so that `Red` and `red` are one player."""
    colour = " ".join(text.lower().split())
    if len(colour) > LONGEST_COLOUR or not re.fullmatch(r"[^\W\d_][\w -]*", colour):
        raise BadPyramids(
            f"{text.strip()!r} is not a colour. Use a name such as red, "
            f"of up to {LONGEST_COLOUR} letters."
        )
    return "grey" if colour == "gray" else colour

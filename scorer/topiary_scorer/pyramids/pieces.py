"""The three sizes of pyramid, and the colours that they come in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

from topiary_scorer import colours, notation
from topiary_scorer.words import Colour, Message, Refusal, say, say_in

COLOURS = tuple(colour for colour in colours.COLOURS if colour != "brown")
"""The colours that a photo can be read as. A typed colour may be any name."""
OPAQUE = frozenset({"black", "white"})
LONGEST_COLOUR = 24


class BadPyramids(Refusal, ValueError):
    """Something typed is not a trio, a tower or a table of them. The message names the fault."""


class Size(IntEnum):
    """A size, whose value is its number of pips."""

    S = 1
    M = 2
    L = 3

    @property
    def word(self) -> Message:
        return (
            say_in("pyramid size", "small"),
            say_in("pyramid size", "medium"),
            say_in("pyramid size", "large"),
        )[self - 1]

    @property
    def letter(self) -> Message:
        """For people; programs read `name`."""
        return (
            say_in("pyramid size, as one letter", "S"),
            say_in("pyramid size, as one letter", "M"),
            say_in("pyramid size, as one letter", "L"),
        )[self - 1]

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

    @property
    def said(self) -> Message:
        return say_in(
            "pyramid", "{colour} {size}", colour=Colour(self.colour), size=self.size.letter
        )


def parse_colour(text: str) -> str:
    """Tidy a typed colour, so that `Red`, `red` and its name in another language are one player."""
    colour = notation.tidy(text)
    if len(colour) > LONGEST_COLOUR or not re.fullmatch(r"[^\W\d_][\w -]*", colour):
        raise BadPyramids(
            say(
                "{text} is not a colour. Use a name such as red, of up to {most} letters.",
                text=notation.quoted(text.strip()),
                most=LONGEST_COLOUR,
            )
        )
    return notation.parse_colour(colour)

"""Cells, spots, tiles and names as people type them. `str()` of each is the clean form."""

from __future__ import annotations

import re
import unicodedata

from topiary_scorer.garden import COLUMNS, NUMBERS, SIZE, Cell, Facing, Spot, Tile
from topiary_scorer.wording import listed
from topiary_scorer.words import Refusal, Words, joined

LONGEST_NAME = 60
FACE_DOWN = "-"

_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_CELL = re.compile(rf"([{COLUMNS.lower()}]) ?([1-{SIZE}])")
# The space may be left out after a word, but `C3` alone must not pass as the 3 of species `c`.
_TILE = re.compile(r"(.+?)(?: |(?<=[^\W\d_]{2}))([0-9]{1,9})")
_COMPASS = {"north": "n", "east": "e", "south": "s", "west": "w", "-": "", " ": ""}


class BadGame(Refusal, ValueError):
    """A typed game, or a part of one, cannot be used. `problems` names every reason."""

    def __init__(self, *reasons: Words) -> None:
        super().__init__(joined(reasons, "semicolon"))
        self.args = self.reasons = reasons

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(map(str, self.reasons))


def tidy(text: str) -> str:
    """Lower case, single spaces and plain dashes, so that what looks alike is alike."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES | _INVISIBLE)
    return " ".join(plain.lower().split())


def quoted(value: object) -> str:
    """A person's text, short and printable, for a message."""
    text = repr(value)
    return text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}..."


def parse_name(text: str, what: str = "species") -> str:
    name = tidy(text)
    if not name.strip(FACE_DOWN):
        raise BadGame(f"a {what} needs a name")
    if len(name) > LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise BadGame(
            f"{quoted(text)} cannot name a {what}: use up to {LONGEST_NAME} printable characters"
        )
    return name


def parse_colour(text: str) -> str:
    name = parse_name(tidy(text).rstrip(".,;"), "colour")
    return "grey" if name == "gray" else name


def split_list(text: str) -> list[str]:
    """The items of a typed list, parted by commas, semicolons or new lines."""
    return [item for item in map(str.strip, re.split(r"[,;\n\uff0c\u3001]", text)) if item]


def match_cell(text: str) -> Cell | None:
    found = _CELL.fullmatch(tidy(text))
    return Cell(int(found[2]) - 1, COLUMNS.index(found[1].upper())) if found else None


def parse_cell(text: str) -> Cell:
    cell = match_cell(text)
    if cell is None:
        raise BadGame(f"{quoted(text)} is not a cell: use A1 to E5")
    return cell


def parse_facing(text: str) -> Facing:
    name = tidy(text)
    for word, letter in _COMPASS.items():
        name = name.replace(word, letter)
    if name.upper() not in Facing.__members__:
        raise BadGame(f"{quoted(text)} is not a facing: use {listed(Facing.__members__, 'or')}")
    return Facing[name.upper()]


def parse_spot(text: str) -> Spot:
    """Read `B1 SE`. The spot may be inside the garden: that is the checker's to say."""
    cell, _, facing = tidy(text).partition(" ")
    return Spot(parse_cell(cell), parse_facing(facing))


def parse_tile(text: str) -> Tile:
    found = _TILE.fullmatch(tidy(text))
    if not found:
        raise BadGame(f"{quoted(text)} is not a tile: write a species and a number, like `whale 3`")
    if int(found[2]) not in NUMBERS:
        raise BadGame(f"{quoted(text)} is not a tile: numbers go from 1 to {NUMBERS[-1]}")
    return Tile(parse_name(found[1]), int(found[2]))


def parse_garden_tile(text: str) -> Tile | None:
    """A tile, or None for one that is face down."""
    return None if tidy(text).strip(FACE_DOWN) in ("", "face down") else parse_tile(text)

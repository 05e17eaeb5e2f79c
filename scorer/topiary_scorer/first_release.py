"""The first release stored its questions as English. This makes messages of them again."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import Tile
from topiary_scorer.notation import match_cell, parse_cell, parse_spot
from topiary_scorer.words import (
    Colour,
    Listed,
    Message,
    Species,
    Value,
    Words,
    all_of,
    say,
    say_in,
)
from topiary_scorer.words.messages import PLACEHOLDER

_LONGEST_LETTERS = 600
"""It said nothing longer, and the patterns would be slow on a damaged record."""

# A text that another's pattern would also match comes before that one.
_SAID = (
    say("Is {cell} a {number} or a {other_number}?"),
    say("Is the visitor at {spot} {colour} or {other_colour}?"),
    say("Is {cell} {this} or {that}?"),
    say("The tile at {cell} can't be made out. What is it?"),
    say("Does {colour} hold {tiles}?"),
    say("Are the visitors that were read as {colour} really {colour}, or {other_colour}?"),
    say("{count} {colour} visitors were read, not {each}. Which is wrong?"),
    say("Only {count} of {each} {colour} visitors were found. Is one missing?"),
    say(
        "Does this {colour} visitor face {facing} into {cell}, or {other_facing} into {other_cell}?"
    ),
    say("Has {colour} a visitor at {spot}?"),
    say("{place} reads differently from frame to frame."),
    say("As read, {fault}. Is {place} right?"),
    say("{tile} is {places}, but the box has only one"),
    say("{count} visitors ({colours}) are on {spot}, which holds one"),
    say("there are {count} species ({species}), but the box has only {most}"),
    say("at {cell}"),
    say("in {colour}'s hand"),
    say("face down"),
    say("no visitor"),
    say("a {number} like {cell}"),
    say("a {number} like no other tile"),
    say("{colour}, facing {facing} into {cell}"),
    say("No 5×5 garden found. {advice} If it is there, give its four corners."),
    say(
        "A 5×5 grid was found, but not Topiary's tiles, which are numbered 1 to 5. "
        "If this is Topiary: {advice}"
    ),
    say("Take the photo from above, with all 25 tiles and the visitors in it."),
    say("Take a sharper photo from closer above, away from glare."),
    say("The photo is dark. Add light and take it again."),
    say("The photo is blurred. Hold still, tap the garden to focus, and take it again."),
    say("The tiles are very small in this photo. Move closer, or use the original file."),
    say(
        "The photo cuts off the {sides} of the table, where visitors may stand. "
        "Move back until a tile's width of table shows all round the garden."
    ),
    say(
        "These tiles are unlike the taught set's, so it was not used. "
        "Choose the set of this box, or teach a new one."
    ),
    say_in("side", "top"),
    say_in("side", "right"),
    say_in("side", "bottom"),
    say_in("side", "left"),
)
_TILE = re.compile(r"(.+) ([1-5])")
_CELL, _FACING = "[A-E][1-5]", "(?:[NS][EW]?|[EW])"


def recognised(text: str) -> Words:
    """A question, answer or refusal that reads the same in English, or else `text` as it is."""
    if len(text) > _LONGEST_LETTERS:
        return text
    if said := _message(text):
        return said
    listed = _each(_item)(text)
    return text if any(isinstance(item, str) for item in listed.items) else listed


def _message(text: str) -> Message | None:
    for said in _SAID:
        if found := _pattern(said.english).fullmatch(text):
            values = {name: _kind(name)[1](value) for name, value in found.groupdict().items()}
            return replace(said, values=tuple(sorted(values.items())))
    return None


def _item(text: str) -> Value:
    if text in COLOURS:
        return Colour(text)
    tile = _TILE.fullmatch(text)
    return _message(text) or (Tile(tile[1], int(tile[2])) if tile else text)


def _each(read: Callable[[str], Value]) -> Callable[[str], Listed]:
    return lambda text: all_of(map(read, re.split(", | and ", text)))


def _kind(name: str) -> tuple[str, Callable[[str], Value]]:
    """What a placeholder matches, and what that stands for."""
    match name.removeprefix("other_"):
        case "number" | "count" | "each" | "most":
            return "[0-9]+", int
        case "cell":
            return _CELL, parse_cell
        case "spot":
            return f"{_CELL} {_FACING}", parse_spot
        case "place":
            return f"{_CELL}(?: {_FACING})?", lambda text: match_cell(text) or parse_spot(text)
        case "facing":
            return _FACING, lambda text: Message(text, context="facing")
        case "colour":
            return "[a-z]+", Colour
        case "species":
            return ".+", _each(Species)
        case "tiles" | "places" | "colours" | "sides":
            return ".+", _each(_item)
    return ".+?", _item


@cache
def _pattern(english: str) -> re.Pattern[str]:
    pattern = ""
    for index, piece in enumerate(PLACEHOLDER.split(english)):
        if index % 2 == 0:
            pattern += re.escape(piece)
        elif f"(?P<{piece}>" in pattern:
            pattern += f"(?P={piece})"
        else:
            pattern += f"(?P<{piece}>{_kind(piece)[0]})"
    return re.compile(pattern)

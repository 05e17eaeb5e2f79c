"""Cells, spots, tiles and names as people type them. `str()` of each is the clean form."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable
from itertools import accumulate

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import COLUMNS, NUMBERS, SIZE, Cell, Facing, Spot, Tile
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.words import Refusal, Words, joined, one_of, say, say_n
from topiary_scorer.words.terms import SPECIES, english_for, made_up_for

LONGEST_NAME = 60
MOST_REASONS_LETTERS = 1500
FACE_DOWN = "-"

_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_CELL = re.compile(rf"([{COLUMNS.lower()}]) ?([1-{SIZE}])")
# The space may be left out after a word, which in Chinese may be one character. But `C3` alone
# must not pass as the 3 of species `c`.
_TILE = re.compile(r"(.+?)(?: |(?<=[^\W\d_]{2})|(?<=[\u3400-\u9fff]))([0-9]{1,9})")
_SPOT = re.compile(r"(\S ?[0-9]+) ?(.*)")
_STOPS = ".,;。、"
_COMMA = re.compile(r"[,;\n、\uff0c\uff1b\ufe50\ufe51\uff64]")
_SLASH = re.compile(r"[/\\|\uff0f\uff5c]")
_AND = r"(?:\band\b|[&+\uff06\uff0b]|和|與|跟|及|以及|還有)"
# Names may hold these words too, and Chinese has no spaces: 和平鴿 is a dove.
_AND_BETWEEN = re.compile(rf"(?:^|\s){_AND}\s|\s[/|]\s|(?<=[0-9a-z])(?=[^\0-\x7f]){_AND}", re.I)
_AFTER_A_NUMBER = re.compile(rf"(?<=\d)\s*(?:{_SLASH.pattern}|{_AND})", re.I)
_COMPASS = {"north": "n", "east": "e", "south": "s", "west": "w", "-": "", " ": ""}


class BadGame(Refusal, ValueError):
    """A typed game, or a part of one, cannot be used. `problems` names every reason."""

    def __init__(self, *reasons: Words) -> None:
        lengths = accumulate(len(str(reason)) for reason in reasons)
        shown = list(reasons[: max(1, sum(length <= MOST_REASONS_LETTERS for length in lengths))])
        if more := len(reasons) - len(shown):
            shown.append(say_n("and {count} more problem", "and {count} more problems", more))
        super().__init__(joined(shown, "semicolon"))
        self.reasons = reasons

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(map(str, self.reasons))


def tidy(text: str) -> str:
    """Lower case, single spaces and plain dashes, so that what looks alike is alike."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES | _INVISIBLE)
    return " ".join(plain.lower().split())


def quoted(value: object) -> str:
    """A person's text, short and printable, for a message."""
    text = repr(value).replace("\\u3000", " ")
    return text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}..."


def parse_name(text: str) -> str:
    """A species' name."""
    name = tidy(text)
    if not name.strip(FACE_DOWN):
        raise BadGame(say("a species needs a name"))
    if not _is_printable(name):
        raise BadGame(
            say(
                "{text} cannot name a species: use up to {most} printable characters",
                text=quoted(text),
                most=LONGEST_NAME,
            )
        )
    return name


def parse_species_name(text: str) -> str:
    """A name that somebody gives a species: one that a typed hand can tell from `C3` or `other`."""
    name = parse_name(text)
    if is_other(name) or match_cell(name):
        raise BadGame(
            say(
                "{name} has a meaning in typed hands: choose another species name.",
                name=quoted(name),
            )
        )
    return name


def match_species(typed: str, among: Collection[str]) -> str:
    """The name in `among` that a tidy name means, in any language: `鯨魚` may be `whale`.

    One that is not there is written as its fellows are.
    """
    if typed in among:
        return typed
    meaning = _species_meant(typed)
    for name in among:
        if _species_meant(name) == meaning:
            return name
    return meaning if is_made_up(meaning) or not SPECIES.isdisjoint(among) else typed


def parse_colour(text: str) -> str:
    """One of `COLOURS`, typed in any language, or else a name of the person's own."""
    name = tidy(text).rstrip(_STOPS).strip()
    if not name.strip(FACE_DOWN):
        raise BadGame(say("a colour needs a name"))
    if not _is_printable(name):
        raise BadGame(
            say(
                "{text} cannot name a colour: use up to {most} printable characters",
                text=quoted(text),
                most=LONGEST_NAME,
            )
        )
    if name in COLOURS:
        return name
    return "grey" if name == "gray" else english_for("colour", name) or name


def split_list(text: str) -> list[str]:
    """The items of `a, b, and c`, `a; b & c`, `a/b/c`, or of one to a line."""
    items = _items(text)
    if len(items) == 1:
        items = _SLASH.split(items[0])
    return _filled(part for item in items for part in _AND_BETWEEN.split(item))


def split_tiles(text: str) -> list[str]:
    """As `split_list`; but a tile ends in its number, so `salt and pepper 2` is one."""
    return _filled(part for item in _items(text) for part in _AFTER_A_NUMBER.split(item))


def _items(text: str) -> list[str]:
    return _filled(_COMMA.split(text.rstrip().rstrip(".。")))


def _filled(items: Iterable[str]) -> list[str]:
    return [item for item in map(str.strip, items) if item]


def match_cell(text: str) -> Cell | None:
    found = _CELL.fullmatch(tidy(text))
    return Cell(int(found[2]) - 1, COLUMNS.index(found[1].upper())) if found else None


def parse_cell(text: str) -> Cell:
    cell = match_cell(text)
    if cell is None:
        raise BadGame(say("{text} is not a cell: use A1 to E5", text=quoted(text)))
    return cell


def parse_facing(text: str) -> Facing:
    name = tidy(text)
    for word, letter in _COMPASS.items():
        name = name.replace(word, letter)
    meant = name.upper() if name.upper() in Facing.__members__ else english_for("facing", name)
    if meant is None:
        facings = one_of(Facing.__members__)
        raise BadGame(
            say("{text} is not a facing: use {facings}", text=quoted(text), facings=facings)
        )
    return Facing[meant]


def parse_spot(text: str) -> Spot:
    """Read `B1 SE`. The spot may be inside the garden: that is the checker's to say."""
    found = _SPOT.fullmatch(tidy(text))
    cell, facing = found.groups() if found else (text, "")
    return Spot(parse_cell(cell), parse_facing(facing))


def parse_tile(text: str) -> Tile:
    found = _TILE.fullmatch(tidy(text))
    if not found:
        raise BadGame(
            say(
                "{text} is not a tile: write a species and a number, like `whale 3`",
                text=quoted(text),
            )
        )
    if int(found[2]) not in NUMBERS:
        raise BadGame(say("{text} is not a tile: numbers go from 1 to 5", text=quoted(text)))
    return Tile(parse_name(found[1]), int(found[2]))


def parse_garden_tile(text: str) -> Tile | None:
    """A tile, or None for one that is face down."""
    name = tidy(text).strip(FACE_DOWN)
    if name in ("", "face down") or (not name[-1].isdigit() and english_for("tile", name)):
        return None
    return parse_tile(text)


def _is_printable(name: str) -> bool:
    categories = map(unicodedata.category, name)
    return len(name) <= LONGEST_NAME and {"Cc", "Cs"}.isdisjoint(categories)


def _species_meant(name: str) -> str:
    if name in SPECIES or is_made_up(name):
        return name
    return english_for("species", name) or made_up_for(name) or name

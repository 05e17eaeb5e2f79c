"""What a box and its species may be called."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from topiary.boxes.refusals import BadSet
from topiary_scorer.garden import MOST_SPECIES
from topiary_scorer.notation import LONGEST_NAME, BadGame, parse_species_name, quoted, tidy
from topiary_scorer.words import say

_ROOM_FOR_A_NUMBER = 6


def box_name(text: str) -> str:
    """A name fit to show, and to save an export under."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    unfit = not name.isprintable() or name.startswith(".") or any(c in name for c in "/\\")
    if unfit or not 0 < len(name) <= LONGEST_NAME:
        raise BadSet(
            say(
                "{text} cannot name a box: use 1 to {most} printable characters, "
                "with no slash and no dot in front.",
                text=quoted(text),
                most=LONGEST_NAME,
            )
        )
    return name


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, or else the first of `wanted 2`, `wanted 3` and so on that no box has."""
    keys, stem = set(map(tidy, taken)), wanted[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].rstrip()
    names = chain([wanted], (f"{stem} {number}" for number in count(2)))
    return next(name for name in names if tidy(name) not in keys)


def spare_name(taken: Iterable[str]) -> str:
    """For a box that nobody has named."""
    return free_name(str(say("My box")), taken)


def species_name(text: str) -> str:
    try:
        return parse_species_name(text)
    except BadGame as error:
        raise BadSet(error.said) from None


def species_names(typed: Sequence[str]) -> tuple[str, ...]:
    """The names for a sheet's rows, from the top."""
    names = tuple(map(species_name, typed))
    if len(set(names)) < len(names) or not 0 < len(names) <= MOST_SPECIES:
        raise BadSet(
            say("Give each row a name of its own, and at most {most} in all.", most=MOST_SPECIES)
        )
    return names

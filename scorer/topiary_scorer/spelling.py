"""Which species a typed name means, when it is not quite any that the game has."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher

from topiary_scorer.names import is_made_up
from topiary_scorer.notation import BadGame, match_cell, match_species, quoted
from topiary_scorer.words import Species, say
from topiary_scorer.words.terms import SPECIES

_SMALL_WORDS = re.compile(r"^(?:(?:and|an?|the|plus) |[&+/*•·-] ?)+(?=\w)")
_SMALL_WORDS_IN_CHINESE = re.compile(r"^(?:和|與|跟|及|以及|還有) ?")
"""These may also begin a name, so they are dropped only in front of one that is known."""
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("a", "on"), ("i", "us"))
_ALIKE = 0.8
"""Of difflib's ratio. One wrong letter in five is a slip; `bat` is not `cat`."""
_SHORTEST_WITH_A_SLIP = 4


def species_meant(typed: str, known: Collection[str]) -> str:
    """`cat` for `and the cats`, if it is known. Raise `BadGame` for what seems a slip."""
    if typed in known:
        return typed
    name = _SMALL_WORDS.sub("", typed)
    for each in name, _SMALL_WORDS_IN_CHINESE.sub("", name):
        if (meant := match_species(each, known)) in known or is_made_up(meant) or match_cell(each):
            return each
        if same := [x for x in known if {*_singulars(x)} & {*_singulars(each)}]:
            return same[0]
    near = [each for each in known if not is_made_up(each) and _is_near(name, each)]
    in_a_series = len(near) > 1 and all(each[:-1] == name[:-1] for each in near)
    if near and not in_a_series and match_species(name, SPECIES) not in SPECIES:
        raise BadGame(
            say(
                "{text} is not a species of this game: write {meant}, or `other` for one that "
                "is not in the garden",
                text=quoted(typed),
                meant=Species(max(near, key=lambda each: _likeness(name, each))),
            )
        )
    return name


def _singulars(name: str) -> Iterator[str]:
    """Without spaces and punctuation, so that `T Rex:` is `t-rex`. A name of symbols stays."""
    yield (letters := re.sub(r"[\W_]", "", name) or name)
    for plural, singular in _PLURALS:
        if re.fullmatch(rf".*[a-z]{{2}}{plural}", name.rstrip(" :-")):
            yield letters.removesuffix(plural) + singular


def _is_near(typed: str, name: str) -> bool:
    one_wrong = len(typed) == len(name) and sum(map(str.__ne__, typed, name)) == 1
    return (
        (one_wrong and len(name) >= _SHORTEST_WITH_A_SLIP)
        or sorted(typed) == sorted(name)
        or _likeness(typed, name) >= _ALIKE
        or name in typed.split()
        or typed in name.split()
    )


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()

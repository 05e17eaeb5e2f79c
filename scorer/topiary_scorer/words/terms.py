"""The names that programs read in English, and that people read and type in their own language."""

from __future__ import annotations

import re
from functools import cache

from topiary_scorer.names import OTHER
from topiary_scorer.words.languages import LANGUAGES, catalogue, speaking
from topiary_scorer.words.messages import say_in

TERMS = (
    say_in("colour", "red"),
    say_in("colour", "yellow"),
    say_in("colour", "green"),
    say_in("colour", "blue"),
    say_in("colour", "white"),
    say_in("colour", "black"),
    say_in("colour", "purple"),
    say_in("colour", "orange"),
    say_in("colour", "pink"),
    say_in("colour", "cyan"),
    say_in("colour", "grey"),
    say_in("colour", "brown"),
    say_in("colour", "clear"),
    say_in("species", "t-rex"),
    say_in("species", "whale"),
    say_in("species", "swan"),
    say_in("species", "elephant"),
    say_in("species", "spiral"),
    say_in("species", "pyramid"),
    say_in("species", "sphere"),
    say_in("species", "polyhedron"),
    say_in("facing", "N"),
    say_in("facing", "NE"),
    say_in("facing", "E"),
    say_in("facing", "SE"),
    say_in("facing", "S"),
    say_in("facing", "SW"),
    say_in("facing", "W"),
    say_in("facing", "NW"),
    say_in("tile", "face down"),
)
SPECIES = frozenset(term.english for term in TERMS if term.context == "species")


def english_for(context: str, typed: str) -> str | None:
    """The English for a term of that context, typed in lower case in any other language."""
    return _typed(context).get(typed.replace(" ", ""))


def made_up_for(typed: str) -> str | None:
    """`hedge-g` or `other`, from how any other language shows it."""
    for shown, english in _typed("unnamed species").items():
        pattern = re.escape(shown).replace(r"\{letter\}", "-?([a-z]{1,2})")
        if found := re.fullmatch(pattern, typed.replace(" ", "")):
            return OTHER if english == OTHER else english.format(letter=found[1])
    return None


@cache
def _typed(context: str) -> dict[str, str]:
    return {
        form.lower().replace(" ", ""): english
        for tag in LANGUAGES
        for (its_context, english), forms in catalogue(tag).forms.items()
        if its_context == context
        for form in forms
    }


def own_name(tag: str) -> str:
    """What a language's speakers call it."""
    with speaking(tag):
        return str(say_in("this language, in itself", "English"))

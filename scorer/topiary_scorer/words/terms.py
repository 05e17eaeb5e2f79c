"""The names that programs read in English, and that people read and type in their own language."""

from __future__ import annotations

from topiary_scorer.words.languages import speaking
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
)


def own_name(tag: str) -> str:
    """What a language's speakers call it."""
    with speaking(tag):
        return str(say_in("this language, in itself", "English"))

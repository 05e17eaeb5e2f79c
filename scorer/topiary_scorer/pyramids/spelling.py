"""The words of the pyramid games as they are typed, in any language that we speak."""

from __future__ import annotations

from functools import cache

from topiary_scorer.words import Message, speaking
from topiary_scorer.words.languages import LANGUAGES


@cache
def spellings(word: Message) -> frozenset[str]:
    """In lower case."""
    found = set()
    for tag in LANGUAGES:
        with speaking(tag):
            found.add(str(word).lower())
    return frozenset(found)

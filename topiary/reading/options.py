"""All that may be given beside an input."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from topiary.boxes.store import BoxStore, Chosen
from topiary_scorer.garden import Tile
from topiary_scorer.hands import parse_hand
from topiary_scorer.notation import BadGame, quoted, tidy
from topiary_scorer.words import say

if TYPE_CHECKING:
    from topiary_vision.photo.loading import Source


@dataclass(frozen=True, slots=True)
class Hands:
    """Each by colour; a colour is in one of them at most."""

    typed: Mapping[str, Sequence[Tile]] = field(default_factory=dict)
    photos: Mapping[str, Source] = field(default_factory=dict)
    claims: Mapping[str, int] = field(default_factory=dict)
    """Which of the hands that lie on the table, counted from 0."""

    @classmethod
    def of(cls, given: Mapping[str, Source]) -> Hands:
        """Text is a typed hand, or `@2` for the second on the table. All else is a photo."""
        texts = {colour: hand for colour, hand in given.items() if isinstance(hand, str)}
        claims = {c: _claim(text) for c, text in texts.items() if tidy(text).startswith("@")}
        if len(set(claims.values())) < len(claims):
            raise BadGame(say("two players claim one hand on the table: give each their own"))
        typed = {colour: parse_hand(text) for colour, text in texts.items() if colour not in claims}
        return cls(typed, {c: hand for c, hand in given.items() if c not in texts}, claims)

    @property
    def colours(self) -> set[str]:
        return {*self.typed, *self.photos, *self.claims}


@dataclass(frozen=True, slots=True)
class Options:
    store: BoxStore
    sets: Chosen = field(default_factory=Chosen)
    hands: Hands = field(default_factory=Hands)
    order: Sequence[str] | None = None
    corners: Sequence[Sequence[float]] | None = None
    insist: bool = False
    also: Sequence[Source] = ()
    """Further photos of the same table."""


def _claim(text: str) -> int:
    if number := re.fullmatch(r"@ ?([1-9][0-9]?)", tidy(text)):
        return int(number[1]) - 1
    raise BadGame(
        say("{text} names no hand on the table: write @1 for the first", text=quoted(text))
    )

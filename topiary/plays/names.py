"""What a player may be called."""

from __future__ import annotations

import unicodedata

from topiary_scorer.notation import BadGame, quoted
from topiary_scorer.words import say

LONGEST_PLAYER_NAME = 40


def parse_player_name(value: object) -> str:
    if not isinstance(value, str):
        raise BadGame(say("expected text, not {value}", value=quoted(value)))
    name = " ".join(unicodedata.normalize("NFC", value).split())
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if unprintable or len(name) > LONGEST_PLAYER_NAME:
        raise BadGame(
            say("a player's name is up to {most} printable characters", most=LONGEST_PLAYER_NAME)
        )
    return name

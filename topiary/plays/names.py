"""What a player may be called, and which names are one."""

from __future__ import annotations

import unicodedata

from topiary_scorer.notation import BadGame, quoted, tidy
from topiary_scorer.words import say

LONGEST_PLAYER_NAME = 40
LONGEST_TYPED_NAME = 10 * LONGEST_PLAYER_NAME
"""With stray spaces and loose accents. Normalising much longer text could take minutes."""

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘`\u00b4\u02bc\u2032", "'"))


def parse_player_name(value: object) -> str:
    if not isinstance(value, str):
        raise BadGame(say("expected text, not {value}", value=quoted(value)))
    if len(value) <= LONGEST_TYPED_NAME:
        name = " ".join(unicodedata.normalize("NFC", value).split())
        printable = all(unicodedata.category(letter) not in ("Cc", "Cs") for letter in name)
        if printable and len(name) <= LONGEST_PLAYER_NAME:
            return name
    raise BadGame(
        say("a player's name is up to {most} printable characters", most=LONGEST_PLAYER_NAME)
    )


def name_key(name: str) -> str:
    """The same for a name in any letter case or width, and with any apostrophe."""
    return tidy(name.translate(_APOSTROPHES)).casefold()

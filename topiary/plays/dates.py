"""When a game was played, as it is typed and as it is kept."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date, datetime, time

from topiary_scorer.notation import BadGame, quoted, tidy
from topiary_scorer.words import say

EVENING = time(20)
"""The time of a game that was given only a day."""
YEARS = range(1970, 2200)

_MOMENT = re.compile(
    r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?"
    r"(?:[t ]?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:z|[-+]\d\d:?\d\d)?)?"
)


def written(played: datetime) -> str:
    return played.replace(tzinfo=None).isoformat(timespec="seconds")


def parse_played(typed: object) -> datetime:
    """A day, perhaps with a time. It is the clock at the table, so a time zone is passed over."""
    if found := _MOMENT.fullmatch(tidy(str(typed))):
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
        with suppress(ValueError):
            clock = time(hour, minute, second) if found[4] else EVENING
            if year in YEARS:
                return datetime.combine(date(year, month, day), clock)
    raise BadGame(
        say("{text} is not a date: write it as 2025-03-14 or 2025-03-14 21:05", text=quoted(typed))
    )

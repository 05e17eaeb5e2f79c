"""When games were played: their dates, the nights that they belong to, and cuts of the history."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from topiary.club.results import TOPIARY
from topiary_scorer.notation import BadGame, quoted, tidy
from topiary_scorer.words import say

DAWN = timedelta(hours=6)
"""A game before this time of day belongs to the evening before."""
EVENING = time(20)
"""The time of a game that was given only a day."""
YEARS = range(1970, 2200)

_MOMENT = re.compile(
    r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?"
    r"(?:[t ]?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:z|[-+]\d\d:?\d\d)?)?"
)


@dataclass(frozen=True, slots=True)
class Cut:
    """A part of the history."""

    kind: str = TOPIARY
    first_night: date | None = None
    last_night: date | None = None
    player: str | None = None
    """The id of somebody who played."""

    @property
    def whole(self) -> bool:
        return self == Cut(self.kind)

    @property
    def span(self) -> tuple[str, str]:
        """From when, and until just before when, as the history writes moments."""
        first = self.first_night or date.min
        after = self.last_night + timedelta(days=1) if self.last_night else date.max
        return written(_dawn_of(first)), written(_dawn_of(after))


def night_of(played: datetime) -> date:
    return (played - DAWN).date()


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


def _dawn_of(day: date) -> datetime:
    return datetime.combine(day, time()) + DAWN

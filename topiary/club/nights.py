"""When games were played: their dates, the nights that they belong to, and cuts of the history."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from topiary.club.scoresheets import TOPIARY
from topiary.plays.dates import written

DAWN = timedelta(hours=6)
"""A game before this time of day belongs to the evening before."""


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


def moved_to(played: datetime, night: date) -> datetime:
    return played + (night - night_of(played))


def _dawn_of(day: date) -> datetime:
    return datetime.combine(day, time()) + DAWN

"""A game as the history gives it out, and the ways in which asking for one can fail."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from topiary.club.scoresheets import Scoresheet
from topiary.plays.play import Play
from topiary_scorer.words import Refusal, say


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """What every kept game has."""

    id: str
    revision: int
    played: datetime
    """By the clock at the table."""
    source: str
    duplicate_of: str | None = None
    """The earlier game of the same table."""
    separate: bool = False
    """Whether it is to count even so."""
    counts: bool = False
    """Whether it is in the standings."""
    spare: bool = False
    """Whether another game of its table stands for it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record(Entry):
    """A game of Topiary."""

    play: Play
    lesson: str | None = None
    """The lesson that this game last gave the box."""
    can_undo: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Logged(Entry):
    """A game that is known only by its result."""

    scoresheet: Scoresheet


class Missing(Refusal, LookupError):
    """No such game, picture or player is kept."""


class DamagedGame(Refusal):
    """One game's record can't be read. The rest of the history is sound."""

    def __init__(self, game_id: str) -> None:
        super().__init__(
            say(
                "The record of game {id} is damaged, and has been left as it is. "
                "Restore a backup to mend it, or set it aside in History.",
                id=game_id,
            )
        )
        self.id = game_id


class DamagedPicture(Refusal):
    def __init__(self) -> None:
        super().__init__(say("A picture of this game is damaged. Its scores are not affected."))


class Conflict(Refusal):
    """The game has changed since the caller saw it."""

    def __init__(self, current: Record) -> None:
        super().__init__(
            say(
                "This game was just changed on another screen, so your change was not made. "
                "Here is the game as it is now: make the change again if it is still needed."
            )
        )
        self.current = current

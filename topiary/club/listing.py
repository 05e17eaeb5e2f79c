"""Reading the history a part at a time, the latest played first."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from topiary.club import rows
from topiary.club.history import History
from topiary.club.nights import Cut
from topiary.club.records import DamagedGame, Logged, Missing, Record
from topiary.club.scoresheets import KINDS
from topiary.plays.dates import written

PART_GAMES = 20
MOST_COUNTED = 100
"""Games with open questions are counted no further than this."""

_EVERYBODY = """SELECT id, CAST(played AS BLOB), serial FROM games
    WHERE kind = :kind AND listed AND deleted IS NULL AND played >= :start AND played <= :before
        AND (played < :before OR serial < :serial)
    ORDER BY played DESC, serial DESC LIMIT :most"""
_ONE_PLAYER = """SELECT DISTINCT game, CAST(played AS BLOB), serial FROM seats
    WHERE person = :player AND kind = :kind AND played >= :start AND played <= :before
        AND (played < :before OR serial < :serial)
    ORDER BY played DESC, serial DESC LIMIT :most"""
_TO_CHECK = """FROM games AS this WHERE asks AND (separate OR NOT EXISTS (
    SELECT 1 FROM games WHERE same_table = this.same_table AND serial < this.serial))"""
_AFTER_ALL_TEXT = "\U0010ffff"
"""So that the whole history holds even a game whose date is damaged."""


class Bookmark(NamedTuple):
    """Where a part ended. Games that come or go meanwhile do not move it."""

    played: str
    serial: int

    def __str__(self) -> str:
        return f"{self.played}_{self.serial}"


@dataclass(frozen=True, slots=True)
class Part:
    games: list[Record | Logged | DamagedGame]
    more: Bookmark | None


def part(history: History, cut: Cut, most: int = PART_GAMES, after: Bookmark | None = None) -> Part:
    start, end = ("", _AFTER_ALL_TEXT) if cut.whole else cut.span
    before, serial = min(after, (end, 0)) if after else (end, 0)
    values = {"kind": cut.kind, "player": cut.player, "start": start, "most": most + 1}
    with history.database.reading() as db:
        query = _ONE_PLAYER if cut.player else _EVERYBODY
        found = db.execute(query, {**values, "before": before, "serial": serial}).fetchall()
        games = [rows.any_entry(db, game_id) for game_id, *_ in found[:most]]
    if len(found) <= most:
        return Part(games, None)
    _, played, serial = found[most - 1]
    return Part(games, Bookmark(played.decode(errors="ignore"), serial))


def every(
    history: History, cut: Cut, after: Bookmark | None = None
) -> Iterator[Record | Logged | DamagedGame]:
    """Each part is a transaction of its own, so that nobody's save waits for the whole."""
    while True:
        found = part(history, cut, 10 * PART_GAMES, after)
        yield from found.games
        if (after := found.more) is None:
            return


def kinds_played(history: History) -> list[str]:
    query = "SELECT 1 FROM games WHERE kind = ? AND listed AND deleted IS NULL LIMIT 1"
    with history.database.reading() as db:
        return [kind for kind in KINDS if db.execute(query, (kind,)).fetchone()]


def count_to_check(history: History) -> int:
    with history.database.reading() as db:
        query = f"SELECT count(*) FROM (SELECT 1 {_TO_CHECK} LIMIT ?)"
        return int(db.execute(query, (MOST_COUNTED,)).fetchone()[0])


def next_to_check(history: History, after: str | None = None) -> str | None:
    """The id of the next game with open questions, oldest first. A second photo is passed over."""
    place = ("", 0)
    with history.database.reading() as db:
        with suppress(Missing, DamagedGame):
            last = rows.fetch(db, after or "")
            place = (written(last.played), last.serial)
        query = f"SELECT id {_TO_CHECK} AND (played, serial) > (?, ?) ORDER BY played, serial"
        ids = (game_id for (game_id,) in db.execute(query, place))
        return next((i for i in ids if not isinstance(rows.any_entry(db, i), DamagedGame)), None)

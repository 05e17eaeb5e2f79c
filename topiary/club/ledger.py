"""What follows from a game, written down whenever it changes: who sat, who won, and what counts.

Lists, standings and players' pages read these rows, and never the games themselves.
"""

from __future__ import annotations

import sqlite3
from typing import NamedTuple

from topiary.club import duplicates, people, rows
from topiary.club.contents import Content
from topiary.club.rows import Row
from topiary.plays.dates import written
from topiary.plays.play import Play

_NO_FLAGS = dict.fromkeys(("final", "confirmed", "asks", "company", "photographed"), False)


class Placing(NamedTuple):
    colour: str
    won: bool
    place: int
    total: int | None
    sight: int | None = None
    bonus: int | None = None
    hand: int | None = None


def enter(db: sqlite3.Connection, row: Row) -> None:
    """Store the game as `row` has it, with all that follows."""
    rows.put(db, row)
    _clear(db, row.id)
    if row.text:
        rows.update(db, row.id, listed=_is_listed(row))
    if not row.deleted:
        rows.update(db, row.id, **_flags(row))
        duplicates.mark(db, row)
        placings = _placings(row.content())
        game = (row.id, row.serial, row.kind, written(row.played), len(placings))
        db.executemany(
            "INSERT INTO seats (game, serial, kind, played, size, player, person,"
            " colour, won, place, total, sight, bonus, hand)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(*game, row.seated.get(p.colour), people.NAMELESS + p.colour, *p) for p in placings],
        )
        _reseat(db, row.id)
    _recount(db, row.id)


def strike(db: sqlite3.Connection, game_id: str) -> None:
    """Take out a game that can't be read."""
    _clear(db, game_id)
    _recount(db, game_id)


def follow_players(db: sqlite3.Connection) -> None:
    """After the players have changed. A page that shows an old name finds its revision stale."""
    query = "SELECT game FROM seats WHERE player = ?"
    for game_id in {game for each in people.resolve(db) for (game,) in db.execute(query, (each,))}:
        _reseat(db, game_id)
        db.execute("UPDATE games SET revision = revision + 1 WHERE id = ?", (game_id,))


def _clear(db: sqlite3.Connection, game_id: str) -> None:
    rows.update(db, game_id, **_NO_FLAGS)
    for table in ("seats", "marks"):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))


def _reseat(db: sqlite3.Connection, game_id: str) -> None:
    """Give each seat to the person that its player now is."""
    seated = dict(db.execute("SELECT colour, player FROM seats WHERE game = ?", (game_id,)))
    for colour, person in people.persons(db, seated).items():
        query = "UPDATE seats SET person = ? WHERE game = ? AND colour = ?"
        db.execute(query, (person.id, game_id, colour))


def _recount(db: sqlite3.Connection, changed_id: str) -> None:
    """Of the final games of one table one counts, and so does any that is said to be separate.

    It is the first, unless people went on with a later one: named its players, or confirmed it.
    """
    for table in duplicates.regroup(db, changed_id):
        games = db.execute(
            "SELECT id, final, separate FROM games WHERE same_table = ?"
            " ORDER BY company DESC, confirmed DESC, serial, id",
            (table,),
        ).fetchall()
        first = next((each for each, final, separate in games if final and not separate), None)
        for game_id, final, separate in games:
            counts = bool(game_id == first or (final and separate))
            rows.update(db, game_id, counts=counts)
            query = "UPDATE seats SET counts = :counts WHERE game = :game AND counts != :counts"
            db.execute(query, {"counts": counts, "game": game_id})


def _placings(content: Content) -> list[Placing]:
    if not isinstance(content, Play):
        return [
            Placing(s.colour, content.winners == (s.colour,), content.place_of(s), s.score)
            for s in content.seats
        ]
    tally = content.result.tally
    return [
        Placing(c, tally.winners == (c,), tally.places[c], s.total, s.sight, s.bonus, s.hand)
        for c, s in tally.scores.items()
    ]


def _is_listed(row: Row) -> bool:
    """Not an empty garden, nor an unread photo that nobody has done anything with."""
    play = row.content()
    return not (isinstance(play, Play) and play.blank) or bool(play.shot and row.stamps)


def _flags(row: Row) -> dict[str, bool]:
    if not isinstance(play := row.content(), Play):
        return {"final": True}
    real = not play.blank and not play.sample
    return {
        "final": play.counts,
        "confirmed": play.confirmed,
        "asks": real and bool(play.questions) and play.result.provisional and not play.confirmed,
        "company": real and bool(row.players or play.seating),
        "photographed": real and play.shot is not None and play.shot.garden is not None,
    }

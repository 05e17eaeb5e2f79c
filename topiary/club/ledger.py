"""What follows from a game, written down whenever it changes: who sat, who won, and what counts.

Lists, standings and players' pages read these rows, and never the games themselves.
"""

from __future__ import annotations

import sqlite3
from typing import NamedTuple

from topiary.club import people, rows
from topiary.club.results import Result
from topiary.club.rows import Content
from topiary.plays.dates import written
from topiary.plays.play import Play

_FLAGS = ("final", "asks", "company", "photographed")


class Placing(NamedTuple):
    colour: str
    won: bool
    place: int
    total: int | None
    sight: int | None = None
    bonus: int | None = None
    hand: int | None = None


def enter(db: sqlite3.Connection, game_id: str) -> None:
    row = rows.fetch(db, game_id)
    content = row.content()
    # A player may have left the roster while the game was deleted, or was an undo step.
    known = {content.names.get(c, ""): p for c, p in row.players.items() if people.by_id(db, p)}
    players = people.identify(db, content.names, known)
    rows.update(db, game_id, players=players, **_flags(content))
    db.execute("DELETE FROM seats WHERE game = ?", (game_id,))
    game = (game_id, row.serial, row.kind, written(row.played))
    db.executemany(
        "INSERT INTO seats (game, serial, kind, played, player, person,"
        " colour, won, place, total, sight, bonus, hand)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (*game, players.get(each.colour), people.NAMELESS + each.colour, *each)
            for each in placings(content)
        ],
    )
    reseat(db, game_id)
    recount(db, row.twin)


def strike(db: sqlite3.Connection, game_id: str) -> None:
    """Take a game out. It need not be readable."""
    rows.update(db, game_id, **dict.fromkeys(_FLAGS, False))
    db.execute("DELETE FROM seats WHERE game = ?", (game_id,))
    recount(db, db.execute("SELECT twin FROM games WHERE id = ?", (game_id,)).fetchone()[0])


def reseat(db: sqlite3.Connection, game_id: str) -> None:
    """Give each seat to the person that its player now is."""
    players = dict(db.execute("SELECT colour, player FROM seats WHERE game = ?", (game_id,)))
    for colour, person in people.persons(db, players).items():
        query = "UPDATE seats SET person = ? WHERE game = ? AND colour = ?"
        db.execute(query, (person.id, game_id, colour))


def recount(db: sqlite3.Connection, twin: str) -> None:
    """Of the final games of one table one counts, and so does any that is said to be separate.

    It is the first, unless people went on with a later one: named its players, or confirmed it.
    """
    games = db.execute(
        "SELECT id, final, separate, counts FROM games WHERE twin = ?"
        " ORDER BY company DESC, confirmed DESC, rowid",
        (twin,),
    ).fetchall()
    first = next((each for each, final, separate, _ in games if final and not separate), None)
    for game_id, final, separate, counted in games:
        counts = bool(game_id == first or (final and separate))
        if counts != counted:
            rows.update(db, game_id, counts=counts)
        query = "UPDATE seats SET counts = :counts WHERE game = :game AND counts != :counts"
        db.execute(query, {"counts": counts, "game": game_id})


def placings(content: Content) -> list[Placing]:
    if isinstance(content, Result):
        return [
            Placing(s.colour, content.winners == (s.colour,), content.place_of(s), s.score)
            for s in content.seats
        ]
    tally = content.tally
    return [
        Placing(c, tally.winners == (c,), tally.places[c], s.total, s.sight, s.bonus, s.hand)
        for c, s in tally.scores.items()
    ]


def _flags(content: Content) -> dict[str, bool]:
    if not isinstance(content, Play):
        return {"listed": True, "final": True}
    real = not content.blank and not content.sample
    final = real and content.final
    return {
        "listed": not content.blank,
        "final": final,
        "confirmed": bool(content.confirmed),
        "asks": real and bool(content.questions) and not final and not bool(content.confirmed),
        "company": real and bool(content.company),
        "photographed": real and content.shot is not None and content.shot.garden is not None,
    }

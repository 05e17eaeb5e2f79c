"""Which games are of one table. They share their `same_table`.

That follows from the games alone, never from the order in which they came, so devices agree.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from topiary.club import likeness, rows
from topiary.club.records import DamagedGame
from topiary.club.rows import Row
from topiary.plays.play import Play

MOST_COMPARED = 12
"""Of the games that share a mark with one, those that share most are compared with it."""

_SURE = "="
"""Begins a mark that needs no comparing: a game's id, or the digest of its file."""


def mark(db: sqlite3.Connection, row: Row) -> None:
    """Write down what the game can be looked up by."""
    marks = {_SURE + each for each in (row.id, row.origin, *row.same_as) if each}
    if isinstance(play := row.content(), Play):
        if play.sample or play.blank:
            return
        # Any two games that are being entered by hand begin alike.
        if row.origin or len(play.game.garden) >= likeness.TELLING_TILES:
            marks.update(likeness.marks(play.game))
    db.executemany("INSERT INTO marks VALUES (?, ?)", [(row.id, each) for each in sorted(marks)])


def group_of(db: sqlite3.Connection, game_id: str) -> set[str]:
    query = "SELECT id FROM games WHERE same_table = (SELECT same_table FROM games WHERE id = ?)"
    return {each for (each,) in db.execute(query, (game_id,))}


def regroup(db: sqlite3.Connection, game_id: str) -> Iterator[str]:
    """After a game has changed. Gives the `same_table` of each group that this touches."""
    left = group_of(db, game_id)
    while left:
        group = [left.pop()]
        for each in group:
            group.extend(set(_matches(db, each)).difference(group))
        left.difference_update(group)
        for each in group:
            rows.update(db, each, same_table=min(group))
        yield min(group)


def _matches(db: sqlite3.Connection, game_id: str) -> Iterator[str]:
    candidates = db.execute(
        f"""SELECT theirs.game, max(mark LIKE '{_SURE}%') AS sure
        FROM marks AS ours JOIN marks AS theirs USING (mark)
        WHERE ours.game = :game AND theirs.game != :game
        GROUP BY theirs.game ORDER BY sure DESC, count(*) DESC, theirs.game LIMIT :most""",
        {"game": game_id, "most": MOST_COMPARED},
    )
    for other_id, sure in candidates.fetchall():
        with suppress(DamagedGame):
            if sure or _is_same(rows.fetch(db, game_id), rows.fetch(db, other_id)):
                yield other_id


def _is_same(row: Row, other_row: Row) -> bool:
    one, other = row.content(), other_row.content()
    if not (isinstance(one, Play) and isinstance(other, Play)):
        return False
    photographed = one.shot is not None or other.shot is not None
    return likeness.identical(one.game, other.game) or (
        photographed and likeness.alike(one.game, other.game)
    )

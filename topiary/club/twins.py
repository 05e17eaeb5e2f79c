"""Noticing that the history already has a game. Games of one table share their `twin`."""

from __future__ import annotations

import hashlib
import sqlite3
from contextlib import suppress

from topiary.club import likeness, rows
from topiary.club.records import Damaged
from topiary.club.rows import Content, Row
from topiary.plays.play import Play

MOST_COMPARED = 12
"""Of the games that share a mark with a new one, those that share most are compared with it."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def holding(db: sqlite3.Connection, origin: str | None, but: str = "") -> str | None:
    """The first listed game that came from this very file."""
    found = db.execute(
        "SELECT id FROM games WHERE origin = ? AND id != ? AND listed AND deleted IS NULL"
        " ORDER BY rowid",
        (origin, but),
    ).fetchone()
    return str(found[0]) if found else None


def notice(db: sqlite3.Connection, row: Row, content: Content, edited: bool = False) -> None:
    """Join a game to an earlier one of its table. Once joined, only a person parts them."""
    if isinstance(content, Play):
        if content.sample or content.blank:
            return
        db.execute("DELETE FROM marks WHERE game = ?", (row.id,))
        marks = [(row.id, mark) for mark in likeness.marks(content.game)]
        db.executemany("INSERT INTO marks VALUES (?, ?)", marks)
    others = "SELECT 1 FROM games WHERE twin = ? AND id != ? AND deleted IS NULL"
    if db.execute(others, (row.twin, row.id)).fetchone():
        return
    same = holding(db, row.origin, but=row.id)
    if same is None and isinstance(content, Play):
        # Any two games that are being entered by hand begin alike.
        begun = edited and len(content.game.garden) < likeness.TELLING_TILES
        same = None if begun else _same_table(db, row.id, content)
    if same is not None:
        query = "UPDATE games SET twin = (SELECT twin FROM games WHERE id = ?) WHERE id = ?"
        db.execute(query, (same, row.id))


def _same_table(db: sqlite3.Connection, game_id: str, play: Play) -> str | None:
    candidates = db.execute(
        """SELECT id FROM marks AS ours JOIN marks AS theirs USING (mark)
            CROSS JOIN games ON id = theirs.game
        WHERE ours.game = :game AND id != :game AND listed AND deleted IS NULL
        GROUP BY id ORDER BY count(*) DESC, games.rowid DESC LIMIT :most""",
        {"game": game_id, "most": MOST_COMPARED},
    )
    for (other_id,) in candidates.fetchall():
        with suppress(Damaged):
            other = rows.fetch(db, other_id).content()
            if isinstance(other, Play) and _is_same(play, other):
                return str(other_id)
    return None


def _is_same(one: Play, other: Play) -> bool:
    photographed = one.shot is not None or other.shot is not None
    return likeness.identical(one.game, other.game) or (
        photographed and likeness.alike(one.game, other.game)
    )

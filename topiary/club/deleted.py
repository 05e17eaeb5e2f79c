"""Deleted games: kept for some days so that they can be brought back, then erased."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from dataclasses import dataclass

from topiary.club import ledger, rows, twins
from topiary.club.records import Damaged, Logged, Missing, Record
from topiary.storage.database import Database
from topiary_scorer.words import say

KEPT_DAYS = 30
BLANK_KEPT_DAYS = 1
"""For unread photos and empty gardens that nobody went on with."""
MOST_LISTED = 100

_SHOWN = "listed AND deleted IS NOT NULL"


@dataclass(frozen=True, slots=True)
class Bin:
    database: Database

    def games(self) -> list[Record | Logged | Damaged]:
        """The latest deleted first."""
        with self.database.writing() as db:
            tidy_up(db)
            query = f"SELECT id FROM games WHERE {_SHOWN} ORDER BY deleted DESC, rowid DESC LIMIT ?"
            return [rows.any_entry(db, each) for (each,) in db.execute(query, (MOST_LISTED,))]

    def bring_back(self, game_id: str) -> None:
        with self.database.writing() as db:
            tidy_up(db)
            bring_back(db, game_id)

    def erase(self, game_id: str) -> None:
        """Take a deleted game off the disk, with its photo."""
        with self.database.writing() as db:
            if not _erase(db, game_id):
                raise Missing(say("This game is not among the deleted ones."))


def put_away(db: sqlite3.Connection, game_id: str) -> None:
    """A damaged game is set aside in the same way."""
    with suppress(Damaged):
        rows.kept(db, game_id)
    query = "UPDATE games SET deleted = ifnull(deleted, CURRENT_TIMESTAMP) WHERE id = ?"
    db.execute(query, (game_id,))
    ledger.strike(db, game_id)


def bring_back(db: sqlite3.Connection, game_id: str) -> None:
    rows.update(db, game_id, deleted=None)
    with suppress(Damaged):
        row = rows.fetch(db, game_id)
        twins.notice(db, row, row.content())
        ledger.enter(db, game_id)


def tidy_up(db: sqlite3.Connection) -> None:
    """Erase what has been kept long enough. A damaged game is left until a person erases it."""
    db.execute(
        "DELETE FROM games WHERE NOT listed AND revision = 1 AND created < datetime('now', ?)",
        (f"-{BLANK_KEPT_DAYS} days",),
    )
    query = "SELECT id FROM games WHERE deleted < datetime('now', ?)"
    for (game_id,) in db.execute(query, (f"-{KEPT_DAYS} days",)).fetchall():
        if not isinstance(rows.any_entry(db, game_id), Damaged):
            _erase(db, game_id)


def _erase(db: sqlite3.Connection, game_id: str) -> bool:
    query = "DELETE FROM games WHERE id = ? AND deleted IS NOT NULL"
    return db.execute(query, (game_id,)).rowcount > 0

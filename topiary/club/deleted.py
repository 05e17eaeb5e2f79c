"""Deleted games: kept for some days so that they can be brought back, then erased."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from topiary.club import facts, ledger, rows, versions
from topiary.club.records import DamagedGame, Logged, Missing, Record
from topiary.storage.database import Database
from topiary.storage.faults import Unwritable
from topiary_scorer.words import say

KEPT_DAYS = 30
BLANK_KEPT_DAYS = 1
"""For unread photos and empty gardens that nobody went on with."""
MOST_LISTED = 100

_WAITING = "deleted IS NOT NULL AND NOT hidden"
_PAGE_BYTES = 4096
_TELLING = slice(4, 260)
"""Of a page of SQLite's that holds part of a long value, after the next page's number."""


@dataclass(frozen=True, slots=True)
class Bin:
    database: Database

    def games(self) -> list[Record | Logged | DamagedGame]:
        """The latest deleted first."""
        self.tidy_up()
        with self.database.reading() as db:
            query = f"SELECT id FROM games WHERE listed AND {_WAITING} ORDER BY deleted DESC"
            found = db.execute(f"{query}, serial DESC LIMIT ?", (MOST_LISTED,))
            return [rows.any_entry(db, each) for (each,) in found]

    def has(self, game_id: str) -> bool:
        with self.database.reading() as db:
            query = f"SELECT 1 FROM games WHERE id = ? AND {_WAITING}"
            return db.execute(query, (game_id,)).fetchone() is not None

    def put(self, game_id: str) -> None:
        """A damaged game is only set aside: its sound copies on other devices are not deleted."""
        with self.database.writing() as db:
            if isinstance(rows.any_entry(db, game_id), DamagedGame):
                db.execute("UPDATE games SET deleted = CURRENT_TIMESTAMP WHERE id = ?", (game_id,))
                ledger.strike(db, game_id)
            else:
                versions.change(db, row := rows.kept(db, game_id), replace(row, deleted=True))

    def bring_back(self, game_id: str) -> None:
        self.tidy_up()
        with self.database.writing() as db:
            if (row := rows.fetch(db, game_id)).deleted:
                versions.change(db, row, replace(row, deleted=False))

    def erase(self, game_id: str) -> None:
        """Take a deleted game off the disk, with its photo."""
        if not self.has(game_id):
            raise Missing(say("This game is not among the deleted ones."))
        with self.database.writing() as db:
            self._erase(db, game_id)

    def tidy_up(self) -> None:
        """Move on what has waited long enough. A damaged game is left until a person erases it."""
        blank = "NOT listed AND deleted IS NULL AND revision = 1 AND created < datetime('now', ?)"
        expired = "deleted < datetime('now', ?) AND play != ''"
        with self.database.writing() as db:
            for row in _sound(db, blank, BLANK_KEPT_DAYS):
                if rows.pictures(db, row.id):
                    versions.change(db, row, replace(row, deleted=True))
                else:
                    db.execute("DELETE FROM games WHERE id = ?", (row.id,))
            for row in _sound(db, expired, KEPT_DAYS):
                with suppress(Unwritable):
                    self._erase(db, row.id)

    def _erase(self, db: sqlite3.Connection, game_id: str) -> None:
        pictures = b"".join(filter(None, rows.pictures(db, game_id).values()))
        for copy in self.database.copies():
            _erase_from_copy(copy, game_id, pictures)
        sound = not isinstance(rows.any_entry(db, game_id), DamagedGame)
        left = [facts.erased(rows.fetch(db, game_id))] if sound else []
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        for row in left:
            rows.put(db, row)
            rows.update(db, game_id, hidden=True)


def _sound(db: sqlite3.Connection, condition: str, days: int) -> Iterable[rows.Row]:
    found = db.execute(f"SELECT id FROM games WHERE {condition}", (f"-{days} days",)).fetchall()
    for (game_id,) in found:
        if not isinstance(rows.any_entry(db, game_id), DamagedGame):
            yield rows.fetch(db, game_id)


def _erase_from_copy(copy: Path, game_id: str, pictures: bytes) -> None:
    """From a history of any version. In a damaged one, the pictures' pages are blanked."""
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(copy)) as db, db:
        db.executescript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        db.commit()
        return
    try:
        with copy.open("r+b") as file:
            while len(page := file.read(_PAGE_BYTES)) == _PAGE_BYTES:
                if any(page[_TELLING]) and page[_TELLING] in pictures:
                    file.seek(-_PAGE_BYTES, 1)
                    file.write(bytes(_PAGE_BYTES))
    except OSError:
        raise Unwritable(copy) from None

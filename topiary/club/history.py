"""The history: plays, their pictures and their undo steps, in one SQLite file.

Each save is one transaction, so a kill leaves either all of it or none.
"""

from __future__ import annotations

import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from topiary.plays.play import Play, dumps, loads

VERSION = 1
"""Of the tables and of the JSON in them."""
UNDO_STEPS = 100
LOCK_WAIT_S = 30

_TABLES = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        played TEXT NOT NULL, source TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
        listed INTEGER NOT NULL, play TEXT NOT NULL, lesson TEXT)""",
    """CREATE TABLE earlier (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, revision INTEGER NOT NULL,
        play TEXT NOT NULL, PRIMARY KEY (game, revision))""",
    """CREATE TABLE pictures (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, name TEXT NOT NULL,
        jpeg BLOB NOT NULL, PRIMARY KEY (game, name))""",
)
_RECORDS = """SELECT id, revision, played, source, play, lesson,
    EXISTS (SELECT 1 FROM earlier WHERE game = id) FROM games"""


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    revision: int
    played: datetime
    """By the clock at the table."""
    source: str
    play: Play
    lesson: str | None
    """The lesson that this game last gave the box."""
    can_undo: bool


class Missing(LookupError):
    """No such game or picture is kept."""


class Conflict(Exception):
    """The game has changed since the caller saw it."""

    def __init__(self, current: Record) -> None:
        super().__init__(
            "This game was just changed on another screen, so your change was not made. "
            "Here is the game as it is now: make the change again if it is still needed."
        )
        self.current = current


class StorageFault(Exception):
    """The file can't be used. The message says what to do."""


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction(write=True) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StorageFault(f"{path} was written by a newer Topiary. Install that one.")
            if version == 0:
                for table in _TABLES:
                    db.execute(table)
                db.execute(f"PRAGMA user_version = {VERSION}")

    def add(
        self,
        play: Play,
        source: str,
        pictures: Mapping[str, bytes] | None = None,
        played: datetime | None = None,
    ) -> Record:
        game_id = secrets.token_hex(6)
        when = (played or datetime.now()).isoformat(timespec="seconds")
        with self._transaction(write=True) as db:
            # Unread photos and empty gardens that nobody went on with.
            db.execute(
                "DELETE FROM games WHERE NOT listed AND revision = 1"
                " AND created < datetime('now', '-1 day')"
            )
            db.execute(
                "INSERT INTO games (id, played, source, listed, play) VALUES (?, ?, ?, ?, ?)",
                (game_id, when, source, not play.blank, dumps(play)),
            )
            _add_pictures(db, game_id, pictures or {})
            return _get(db, game_id)

    def get(self, game_id: str, revision: int | None = None) -> Record:
        """With a `revision`, raise `Conflict` unless that is the latest."""
        with self._transaction() as db:
            return _get(db, game_id, revision)

    def records(self) -> list[Record]:
        """Every game that has something in it, the latest played first."""
        with self._transaction() as db:
            rows = db.execute(f"{_RECORDS} WHERE listed ORDER BY played DESC, rowid DESC")
            return [_record(*row) for row in rows.fetchall()]

    def save(
        self, game_id: str, revision: int, play: Play, pictures: Mapping[str, bytes] | None = None
    ) -> Record:
        """Replace the play that was at `revision`, keeping it for undo."""
        with self._transaction(write=True) as db:
            before = _get(db, game_id, revision)
            if dumps(before.play) == dumps(play):
                return before
            db.execute(
                "INSERT INTO earlier VALUES (?, ?, ?)", (game_id, revision, dumps(before.play))
            )
            db.execute(
                "DELETE FROM earlier WHERE game = ? AND revision <= ?",
                (game_id, revision - UNDO_STEPS),
            )
            _add_pictures(db, game_id, pictures or {})
            return _put(db, game_id, play)

    def undo(self, game_id: str, revision: int) -> Record:
        with self._transaction(write=True) as db:
            now = _get(db, game_id, revision)
            if not now.can_undo:
                return now
            step, text = db.execute(
                "SELECT revision, play FROM earlier WHERE game = ? ORDER BY revision DESC",
                (game_id,),
            ).fetchone()
            db.execute("DELETE FROM earlier WHERE game = ? AND revision = ?", (game_id, step))
            return _put(db, game_id, loads(text))

    def note_lesson(self, game_id: str, lesson: str) -> Record:
        with self._transaction(write=True) as db:
            db.execute("UPDATE games SET lesson = ? WHERE id = ?", (lesson, game_id))
            return _get(db, game_id)

    def delete(self, game_id: str) -> None:
        with self._transaction(write=True) as db:
            _get(db, game_id)
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def picture(self, game_id: str, name: str) -> bytes:
        with self._transaction() as db:
            query = "SELECT jpeg FROM pictures WHERE game = ? AND name = ?"
            row = db.execute(query, (game_id, name)).fetchone()
        if row is None:
            raise Missing("This picture is not in the history.")
        return bytes(row[0])

    @contextmanager
    def _transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self._path, timeout=LOCK_WAIT_S, isolation_level=None)
            ) as db:
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA secure_delete = ON")
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
                db.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            raise StorageFault(
                f"The history at {self._path} can't be used: {error}. Check that the disk has "
                "room and can be written to; if the file is damaged, move it away to start anew."
            ) from error


def _record(
    game_id: str, revision: int, played: str, source: str, play: str, lesson: str | None, undo: int
) -> Record:
    when = datetime.fromisoformat(played)
    return Record(game_id, revision, when, source, loads(play), lesson, bool(undo))


def _get(db: sqlite3.Connection, game_id: str, revision: int | None = None) -> Record:
    row = db.execute(f"{_RECORDS} WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise Missing("This game is not in the history. It may have been deleted.")
    record = _record(*row)
    if revision not in (None, record.revision):
        raise Conflict(record)
    return record


def _put(db: sqlite3.Connection, game_id: str, play: Play) -> Record:
    db.execute(
        "UPDATE games SET play = ?, listed = ?, revision = revision + 1 WHERE id = ?",
        (dumps(play), not play.blank, game_id),
    )
    return _get(db, game_id)


def _add_pictures(db: sqlite3.Connection, game_id: str, pictures: Mapping[str, bytes]) -> None:
    rows = [(game_id, name, jpeg) for name, jpeg in pictures.items()]
    db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", rows)

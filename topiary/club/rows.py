"""A game's row in the history, and the record that is read from it."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from topiary.club import people, results
from topiary.club.records import Damaged, Logged, Missing, Record
from topiary.club.results import TOPIARY, Result
from topiary.plays import stored
from topiary.plays.dates import parse_played, written
from topiary.plays.play import Play
from topiary_scorer.words import say

Content = Play | Result


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    kind: str
    revision: int
    played: datetime
    source: str
    text: str
    """The play or the result, with the names as they were when it was saved."""
    players: Mapping[str, str]
    """The id of each named colour's player."""
    lesson: str | None = None
    origin: str | None = None
    separate: bool = False
    stamp: str = ""
    twin: str = ""
    serial: int = 0
    """Rises in the order that games entered this history."""
    deleted: bool = False

    def content(self) -> Content:
        """Raise `Damaged` if it can't be read."""
        with _minding_damage(self.id):
            return _parsed(self.kind, self.text)


# Parsing is most of the cost of a save, whose steps each ask for the same game.
@lru_cache(maxsize=4)
def _parsed(kind: str, text: str) -> Content:
    return stored.loads(text) if kind == TOPIARY else results.loads(text)


def text_of(content: Content) -> str:
    return stored.dumps(content) if isinstance(content, Play) else results.dumps(content)


def fetch(db: sqlite3.Connection, game_id: str) -> Row:
    """A game's row, even if the game is deleted."""
    with _minding_damage(game_id):
        found = db.execute(
            "SELECT kind, revision, played, source, play, players, lesson, origin, separate, stamp,"
            " twin, rowid, deleted IS NOT NULL FROM games WHERE id = ?",
            (game_id,),
        ).fetchone()
        if found is not None:
            kind, revision, played, source, text, players, *rest = found
            if not isinstance(text, str):
                raise Damaged(game_id)
            when, who = parse_played(played), dict(json.loads(players))
            return Row(game_id, kind, int(revision), when, str(source), text, who, *rest)
    raise Missing(say("This game is not in the history. It may have been deleted."))


def kept(db: sqlite3.Connection, game_id: str) -> Row:
    """The row of a game that is not deleted."""
    row = fetch(db, game_id)
    if row.deleted:
        raise Missing(say("This game was deleted. You can bring it back from Deleted, in History."))
    return row


def insert(db: sqlite3.Connection, row: Row) -> Row:
    """The game is in no list until it is entered in the ledger."""
    db.execute(
        "INSERT INTO games (id, twin, played, source, listed, play) VALUES (?, ?, '', '', 0, '')",
        (row.id, row.twin or row.id),
    )
    about = {"kind": row.kind, "source": row.source, "origin": row.origin, "lesson": row.lesson}
    update(db, row.id, **about, **state_of(row))
    return fetch(db, row.id)


def state_of(row: Row) -> dict[str, Any]:
    """The columns that a change to a game can touch."""
    return {
        "revision": row.revision,
        "played": written(row.played),
        "play": row.text,
        "players": row.players,
        "separate": row.separate,
    }


def update(db: sqlite3.Connection, game_id: str, **columns: object) -> None:
    values = [json.dumps(v) if isinstance(v, Mapping) else v for v in columns.values()]
    changes = ", ".join(f"{column} = ?" for column in columns)
    db.execute(f"UPDATE games SET {changes} WHERE id = ?", (*values, game_id))


def add_pictures(db: sqlite3.Connection, game_id: str, pictures: Mapping[str, bytes]) -> None:
    values = [(game_id, name, content) for name, content in pictures.items()]
    db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", values)


def picture(db: sqlite3.Connection, game_id: str, name: str) -> bytes:
    with _minding_damage(game_id):
        found = db.execute(
            "SELECT CAST(content AS BLOB) FROM pictures JOIN games ON id = game"
            " WHERE game = ? AND name = ? AND deleted IS NULL",
            (game_id, name),
        ).fetchone()
    if found is None:
        raise Missing(say("This picture is not in the history."))
    return bytes(found[0])


def entry_of(db: sqlite3.Connection, row: Row) -> Record | Logged:
    """With each player under the name that the roster now gives them."""
    content = row.content()
    names = people.current_names(db, content.names, row.players)
    counts, can_undo, outranked, duplicate_of = db.execute(
        """SELECT counts, EXISTS (SELECT 1 FROM earlier WHERE game = this.id),
            EXISTS (SELECT 1 FROM games WHERE twin = this.twin AND counts AND NOT separate),
            (SELECT id FROM games WHERE twin = this.twin AND rowid < this.rowid
                AND listed AND deleted IS NULL AND NOT separate ORDER BY rowid)
        FROM games AS this WHERE id = ?""",
        (row.id,),
    ).fetchone()
    shared: dict[str, Any] = {
        "id": row.id,
        "revision": row.revision,
        "played": row.played,
        "source": row.source,
        "duplicate_of": duplicate_of,
        "separate": bool(row.separate),
        "counts": bool(counts),
        "spare": bool((outranked or duplicate_of) and not counts and not row.separate),
    }
    if isinstance(content, Result):
        return Logged(**shared, result=content.named(names))
    play = replace(content, names=names)
    return Record(**shared, play=play, lesson=row.lesson, can_undo=bool(can_undo))


def any_entry(db: sqlite3.Connection, game_id: str) -> Record | Logged | Damaged:
    """For a list, in which one damaged game must cost only itself."""
    try:
        return entry_of(db, fetch(db, game_id))
    except Damaged as damage:
        return damage


@contextmanager
def _minding_damage(game_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, RecursionError):
        raise Damaged(game_id) from None
    except sqlite3.DatabaseError as error:
        # Text that is not UTF-8 has no code, and a broken page of a long value has this one.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) != sqlite3.SQLITE_CORRUPT:
            raise
        raise Damaged(game_id) from None

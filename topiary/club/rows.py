"""A game's row in the history, its pictures, and the record that is read from them."""

from __future__ import annotations

import hashlib
import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from topiary.club import contents, people
from topiary.club.contents import Content
from topiary.club.records import DamagedGame, DamagedPicture, Logged, Missing, Record
from topiary.plays.dates import parse_played, written
from topiary.plays.play import Play
from topiary_scorer.words import say

_NAMED_BY_CONTENT = re.compile(r"([0-9a-f]{16})\.")
"""As an `Album` names what it holds, which shows whether a byte has changed since."""


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    kind: str
    revision: int
    played: datetime
    source: str
    text: str
    """Empty once the game is erased. Its row stays, so that other devices learn of it."""
    players: Mapping[str, str]
    """The id of each named colour's player."""
    serial: int
    """Rises in the order that games were first entered, on whichever device."""
    origin: str | None = None
    """A digest of the file that it came from."""
    lesson: str | None = None
    separate: bool = False
    deleted: bool = False
    same_as: frozenset[str] = frozenset()
    """Games that were its duplicates before it was corrected, and so still are."""
    stamps: Mapping[str, str] = field(default_factory=dict)
    """When each fact was last changed. One that is as it began has none."""
    seen: frozenset[str] = frozenset()
    """The marks of all the changes that led to this version."""

    def content(self) -> Content:
        """Raise `DamagedGame` if it can't be read."""
        with minding_damage(DamagedGame(self.id)):
            return contents.loads(self.text)

    @property
    def seated(self) -> dict[str, str]:
        """If two devices gave one player different colours, the later stands."""
        colours = sorted(self.players, key=lambda c: (self.stamps.get(f"player {c}", ""), c))
        latest = {self.players[colour]: colour for colour in colours}
        return {c: player for c, player in self.players.items() if latest[player] == c}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fetch(db: sqlite3.Connection, game_id: str) -> Row:
    """A game's row, even if the game is deleted."""
    with minding_damage(DamagedGame(game_id)):
        found = db.execute(
            "SELECT kind, revision, played, source, play, players, serial, origin, lesson,"
            " separate, deleted, same_as, stamps, seen FROM games WHERE id = ?",
            (game_id,),
        ).fetchone()
        if found is not None:
            kind, revision, played, source, text, players, serial, origin, lesson, *rest = found
            separate, deleted, same_as, stamps, seen = rest
            return Row(
                game_id, kind, int(revision), parse_played(played), str(source), "" + text,
                dict(json.loads(players)), int(serial), origin, lesson, bool(separate),
                bool(deleted), frozenset(json.loads(same_as)), dict(json.loads(stamps or "{}")),
                frozenset(json.loads(seen)),
            )  # fmt: skip
    raise Missing(say("This game is not in the history. It may have been deleted."))


def kept(db: sqlite3.Connection, game_id: str) -> Row:
    """The row of a game that is not deleted."""
    row = fetch(db, game_id)
    if row.deleted:
        raise Missing(say("This game was deleted. You can bring it back from Deleted, in History."))
    return row


def put(db: sqlite3.Connection, row: Row) -> None:
    """Add or replace it. No list shows that until the game is entered in the ledger."""
    db.execute(
        "INSERT OR IGNORE INTO games (id, same_table, played, source, listed, play)"
        " VALUES (:id, :id, '', '', 0, '')",
        {"id": row.id},
    )
    plain = ("kind", "revision", "source", "serial", "origin", "lesson", "separate")
    update(
        db,
        row.id,
        **{column: getattr(row, column) for column in plain},
        played=written(row.played),
        play=row.text,
        players=json.dumps(row.players),
        same_as=json.dumps(sorted(row.same_as)),
        stamps=json.dumps(row.stamps, sort_keys=True),
        seen=json.dumps(sorted(row.seen)),
    )
    query = "UPDATE games SET deleted = iif(?, ifnull(deleted, CURRENT_TIMESTAMP), NULL)"
    db.execute(f"{query} WHERE id = ?", (row.deleted, row.id))


def update(db: sqlite3.Connection, game_id: str, **columns: object) -> None:
    changes = ", ".join(f"{column} = ?" for column in columns)
    db.execute(f"UPDATE games SET {changes} WHERE id = ?", (*columns.values(), game_id))


def add_pictures(db: sqlite3.Connection, game_id: str, pictures: Mapping[str, bytes]) -> None:
    values = [(game_id, name, content) for name, content in pictures.items()]
    db.executemany("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", values)


def picture(db: sqlite3.Connection, game_id: str, name: str) -> bytes:
    with minding_damage(DamagedPicture()):
        query = "SELECT CAST(content AS BLOB) FROM pictures WHERE game = ? AND name = ?"
        found = db.execute(query, (game_id, name)).fetchone()
    if found is None:
        raise Missing(say("This picture is not in the history."))
    if not is_sound(name, found[0]):
        raise DamagedPicture
    return bytes(found[0])


def is_sound(name: str, content: bytes) -> bool:
    named = _NAMED_BY_CONTENT.match(name)
    return not named or digest(content).startswith(named[1])


def pictures(db: sqlite3.Connection, game_id: str) -> dict[str, bytes | None]:
    """All of a game's, with None for each that is damaged."""
    found: dict[str, bytes | None] = {}
    for (name,) in db.execute("SELECT name FROM pictures WHERE game = ?", (game_id,)).fetchall():
        try:
            found[name] = picture(db, game_id, name)
        except DamagedPicture:
            found[name] = None
    return found


def entry_of(db: sqlite3.Connection, row: Row) -> Record | Logged:
    """With each player under the name that the roster now gives them."""
    content = contents.named(row.content(), people.names(db, row.seated))
    counts, can_undo, outranked, duplicate_of = db.execute(
        """SELECT counts, EXISTS (SELECT 1 FROM earlier WHERE game = this.id),
            EXISTS (SELECT 1 FROM games
                WHERE same_table = this.same_table AND counts AND NOT separate),
            (SELECT id FROM games WHERE same_table = this.same_table AND NOT separate
                AND (serial, id) < (this.serial, this.id) ORDER BY serial, id)
        FROM games AS this WHERE id = ?""",
        (row.id,),
    ).fetchone()
    shared: dict[str, Any] = {
        "id": row.id,
        "revision": row.revision,
        "played": row.played,
        "source": row.source,
        "duplicate_of": duplicate_of,
        "separate": row.separate,
        "counts": bool(counts),
        "spare": bool((outranked or duplicate_of) and not counts and not row.separate),
    }
    if isinstance(content, Play):
        return Record(**shared, play=content, lesson=row.lesson, can_undo=bool(can_undo))
    return Logged(**shared, scoresheet=content)


def any_entry(db: sqlite3.Connection, game_id: str) -> Record | Logged | DamagedGame:
    """For a list, in which one damaged game must cost only itself."""
    try:
        return entry_of(db, fetch(db, game_id))
    except DamagedGame as damage:
        return damage


@contextmanager
def minding_damage(damage: Exception) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, RecursionError):
        raise damage from None
    except sqlite3.DatabaseError as error:
        # Text that is not UTF-8 has no code, and a broken page of a long value has this one.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) != sqlite3.SQLITE_CORRUPT:
            raise
        raise damage from None

"""The versions of `sets.sqlite3`."""

from __future__ import annotations

import sqlite3
from typing import Any

from topiary.boxes import records
from topiary.boxes.box import StoredLesson, TaughtBox, new_identity
from topiary.boxes.filing import add_whole
from topiary.boxes.tables import Tables, hash_of
from topiary.storage.database import statements

_first_release = statements(
    """CREATE TABLE sets (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        is_default INTEGER NOT NULL DEFAULT 0, last_lesson INTEGER NOT NULL DEFAULT 0,
        revision TEXT NOT NULL DEFAULT '')""",
    """CREATE TABLE lessons (
        id INTEGER PRIMARY KEY, set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
        number INTEGER NOT NULL, source TEXT NOT NULL, taught TEXT NOT NULL,
        UNIQUE (set_id, number))""",
    """CREATE TABLE tiles (
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        species TEXT NOT NULL, number INTEGER NOT NULL, png BLOB NOT NULL,
        PRIMARY KEY (lesson_id, species, number))""",
)

_second_tables = statements(
    "ALTER TABLE sets RENAME TO old_sets",
    """CREATE TABLE sets (
        id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, record TEXT NOT NULL)""",
    # No row until somebody chooses; then one, whose NULL is No taught box.
    "CREATE TABLE choice (set_id TEXT REFERENCES sets ON DELETE CASCADE)",
    """CREATE TABLE pictures (
        set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE, hash TEXT NOT NULL,
        png BLOB NOT NULL, PRIMARY KEY (hash, set_id))""",
    "CREATE TABLE looks (hash TEXT PRIMARY KEY, models TEXT NOT NULL, look BLOB NOT NULL)",
)


def _species_get_identities(db: sqlite3.Connection) -> None:
    _second_tables(db)
    tables = Tables(db)
    query = "SELECT id, key, name, is_default, last_lesson FROM old_sets"
    rows = {new_identity(): row for row in db.execute(query)}
    # Every name is taken first. A set that cannot be read stays so, and is shown as damaged.
    for set_id, (_, key, name, _, _) in rows.items():
        db.execute("INSERT INTO sets VALUES (?, ?, ?, '')", (set_id, key, name))
    if rows:  # without a default, the first release read photos untaught
        tables.choose(None)
    for set_id, (old_id, _, name, is_default, last_lesson) in rows.items():
        try:
            empty = TaughtBox(name, last_lesson=int(last_lesson), id=set_id)
            lessons = _old_lessons(db, old_id, tables)
        except records.DAMAGE:
            continue
        taught = add_whole(tables, empty, lessons)
        if is_default:
            tables.choose(taught)
    statements("DROP TABLE tiles", "DROP TABLE lessons", "DROP TABLE old_sets")(db)


def _old_lessons(db: sqlite3.Connection, old_id: int, tables: Tables) -> list[StoredLesson]:
    lessons = []
    query = "SELECT id, number, source, taught FROM lessons WHERE set_id = ? ORDER BY number"
    for lesson_id, number, source, taught in db.execute(query, (old_id,)).fetchall():
        query = """SELECT species || ' ' || number, CAST(png AS BLOB) FROM tiles
            WHERE lesson_id = ? ORDER BY species, number"""
        pngs = {tile: (_checked_hash(png), png) for tile, png in db.execute(query, (lesson_id,))}
        tables.offer(dict(pngs.values()))
        tiles = {tile: png_hash for tile, (png_hash, _) in pngs.items()}
        data: dict[str, Any] = {"source": source, "taught": taught, "tiles": tiles}
        lessons.append(records.lesson_from_dict(data, int(number)))
    return lessons


def _checked_hash(png: bytes) -> str:
    """A picture that is already damaged is kept under a hash that it fails."""
    from topiary_vision.doors.images import from_png
    from topiary_vision.unreadable import Unreadable

    try:
        from_png(png)
    except Unreadable:
        return hash_of(png + b"damaged")
    return hash_of(png)


MIGRATIONS = (_first_release, _species_get_identities)

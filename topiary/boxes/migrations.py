"""The versions of `sets.sqlite3`. They use none of today's code, so that none ever changes."""

from __future__ import annotations

import hashlib
import json
import secrets
import sqlite3
import zlib
from contextlib import suppress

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


def _boxes_become_records(db: sqlite3.Connection) -> None:
    """Each name becomes a species, so there may be more than eight for now."""
    _second_tables(db)
    rows = db.execute("SELECT id, key, name, is_default, last_lesson FROM old_sets").fetchall()
    if rows:  # without a default, the first release read photos untaught
        db.execute("INSERT INTO choice VALUES (NULL)")
    for old_id, key, name, is_default, last in rows:
        box_id, lessons, labels = secrets.token_hex(4), {}, dict[str, str]()
        query = "SELECT id, number, source, taught FROM lessons WHERE set_id = ? ORDER BY number"
        for lesson_id, number, source, taught in db.execute(query, (old_id,)).fetchall():
            query = """SELECT species || '', number, CAST(png AS BLOB) FROM tiles
                WHERE lesson_id = ? ORDER BY species, number"""
            tiles = {}
            for species, height, png in db.execute(query, (lesson_id,)).fetchall():
                identity = labels.setdefault(species, secrets.token_hex(4))
                tiles[f"{identity} {height}"] = digest = _hash(png)
                db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", (box_id, digest, png))
            lessons[str(number)] = {"source": source, "taught": taught, "tiles": tiles}
        labels = {identity: species for species, identity in labels.items()}
        record = json.dumps({"labels": labels, "lessons": lessons, "last": last}, default=repr)
        db.execute("INSERT INTO sets VALUES (?, ?, ?, ?)", (box_id, key, name, record))
        db.execute("UPDATE choice SET set_id = ? WHERE ?", (box_id, is_default))
    statements("DROP TABLE tiles", "DROP TABLE lessons", "DROP TABLE old_sets")(db)


def _hash(png: bytes) -> str:
    """A picture that is already damaged, by its chunks' checksums, gets a hash that it fails."""
    at, is_sound = 8, png.startswith(b"\x89PNG") and png[-8:-4] == b"IEND"
    while is_sound and at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        is_sound, at = zlib.crc32(png[at + 4 : end]).to_bytes(4) == png[end : end + 4], end + 4
    return hashlib.sha256(png if is_sound else png + b"damaged").hexdigest()[:24]


def _records_become_facts(db: sqlite3.Connection) -> None:
    """The stamp "0" is older than any change, but later than an old backup's."""
    rows = db.execute("SELECT id, name, CAST(record AS BLOB) FROM sets").fetchall()
    for box_id, name, record in rows:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # it stays damaged
            old = json.loads(record)
            lessons = [{**each, "number": int(n)} for n, each in old["lessons"].items()]
            if old["last"] > max((each["number"] for each in lessons), default=0):
                empty = {"source": "", "taught": "1970-01-01", "tiles": {}}
                lessons.append({**empty, "number": old["last"]})
            names = {
                identity: ["" if label.startswith("hedge-") else "0", label]
                for identity, label in old["labels"].items()
            }
            new = {"name": ["0", name], "ids": [], "lessons": lessons, "names": names}
            new |= {"joins": {}, "deleted": "", "guesses": []}
            db.execute("UPDATE sets SET record = ? WHERE id = ?", (json.dumps(new), box_id))


MIGRATIONS = (_first_release, _boxes_become_records, _records_become_facts)

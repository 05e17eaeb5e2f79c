"""The sets as one transaction sees them. All of their SQL is here, and in `migrations`."""

from __future__ import annotations

import hashlib
import sqlite3
from collections.abc import Mapping
from contextlib import suppress

from topiary.boxes import records
from topiary.boxes.box import TaughtBox
from topiary.boxes.names import set_name
from topiary.boxes.refusals import BadSet, damaged_box
from topiary_scorer.notation import quoted, tidy
from topiary_scorer.words import all_of, say

_SETS = """SELECT CAST(record AS BLOB), name, id, id IN (SELECT set_id FROM choice) IS TRUE
    FROM sets"""


def hash_of(png: bytes) -> str:
    return hashlib.sha256(png).hexdigest()[:24]


class Tables:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._unsaved: dict[str, bytes] = {}

    def names(self) -> list[str]:
        """Damaged sets have theirs too."""
        return [name for (name,) in self._db.execute("SELECT name FROM sets ORDER BY key")]

    def sets(self) -> list[TaughtBox]:
        """By name, but for those that are damaged."""
        rows = self._db.execute(f"{_SETS} ORDER BY key").fetchall()
        return [taught for row in rows if (taught := _loaded(*row))]

    def damaged_names(self) -> list[str]:
        rows = self._db.execute(f"{_SETS} ORDER BY key").fetchall()
        return [row[1] for row in rows if _loaded(*row) is None]

    def full_name(self, name: str) -> str:
        """A set's name as it is written, even if the set is damaged."""
        query = "SELECT name FROM sets WHERE key = ?"
        if row := self._db.execute(query, (tidy(set_name(name)),)).fetchone():
            return str(row[0])
        raise self._missing(name)

    def holds(self, set_id: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM sets WHERE id = ?", (set_id,)).fetchone())

    def find(self, name: str) -> TaughtBox | None:
        row = self._db.execute(f"{_SETS} WHERE key = ?", (tidy(set_name(name)),)).fetchone()
        if row is None:
            return None
        if taught := _loaded(*row):
            return taught
        raise BadSet(damaged_box(row[1]))

    def get(self, name: str) -> TaughtBox:
        if taught := self.find(name):
            return taught
        raise self._missing(name)

    def save(self, taught: TaughtBox) -> TaughtBox:
        """Add the set or replace it, with the pictures that it has and no others."""
        name, db = set_name(taught.name), self._db
        rival = "SELECT 1 FROM sets WHERE key = ? AND id != ?"
        if db.execute(rival, (tidy(name), taught.id)).fetchone():
            raise BadSet(
                say("There is already a set called {name}. Choose another name.", name=quoted(name))
            )
        db.execute(
            "INSERT INTO sets VALUES (:id, :key, :name, :record) "
            "ON CONFLICT (id) DO UPDATE SET key = :key, name = :name, record = :record",
            {"id": taught.id, "key": tidy(name), "name": name, "record": records.dumps(taught)},
        )
        wanted = {png for lesson in taught.lessons for png in lesson.hashes}
        rows = db.execute("SELECT hash FROM pictures WHERE set_id = ?", (taught.id,))
        kept = {png for (png,) in rows}
        new = [(taught.id, png, self._unsaved[png]) for png in (wanted - kept) & {*self._unsaved}]
        db.executemany("INSERT INTO pictures VALUES (?, ?, ?)", new)
        gone = [(taught.id, png) for png in kept - wanted]
        db.executemany("DELETE FROM pictures WHERE set_id = ? AND hash = ?", gone)
        return self.get(name)

    def delete(self, name: str) -> None:
        self._db.execute("DELETE FROM sets WHERE name = ?", (self.full_name(name),))

    @property
    def has_choice(self) -> bool:
        """Whether somebody has chosen a default set, or chosen to have none."""
        return self._db.execute("SELECT 1 FROM choice").fetchone() is not None

    @property
    def is_off(self) -> bool:
        """Whether the choice is No taught box."""
        return self._db.execute("SELECT 1 FROM choice WHERE set_id IS NULL").fetchone() is not None

    def choose(self, taught: TaughtBox | None) -> None:
        self._db.execute("DELETE FROM choice")
        self._db.execute("INSERT INTO choice VALUES (?)", (taught and taught.id,))

    def offer(self, pngs: Mapping[str, bytes]) -> None:
        """Pictures by hash, to be kept if a set that is saved has them."""
        self._unsaved.update(pngs)

    def png(self, png_hash: str) -> bytes | None:
        """None if the picture is gone or damaged."""
        found = [self._unsaved[png_hash]] if png_hash in self._unsaved else []
        query = "SELECT CAST(png AS BLOB) FROM pictures WHERE hash = ?"
        with suppress(sqlite3.DatabaseError):
            found = found or [png for (png,) in self._db.execute(query, (png_hash,))]
        return next((png for png in found if hash_of(png) == png_hash), None)

    def damaged_pictures(self, taught: TaughtBox) -> frozenset[str]:
        hashes = {png for lesson in taught.lessons for png in lesson.hashes}
        return frozenset(png for png in hashes if self.png(png) is None)

    def look(self, png_hash: str, models: str) -> bytes | None:
        query = "SELECT CAST(look AS BLOB) FROM looks WHERE hash = ? AND models = ?"
        with suppress(sqlite3.DatabaseError):
            for (look,) in self._db.execute(query, (png_hash, models)):
                return bytes(look)
        return None

    def keep_looks(self, looks: Mapping[str, bytes], models: str) -> None:
        rows = [(png, models, look) for png, look in looks.items()]
        self._db.executemany("INSERT OR REPLACE INTO looks VALUES (?, ?, ?)", rows)

    def drop_spare_looks(self) -> None:
        self._db.execute("DELETE FROM looks WHERE hash NOT IN (SELECT hash FROM pictures)")

    def _missing(self, name: str) -> BadSet:
        if names := self.names():
            return BadSet(
                say(
                    "There is no taught set called {name}. There is: {names}.",
                    name=quoted(name),
                    names=all_of(names),
                )
            )
        return BadSet(
            say(
                "There is no taught set called {name}. Make one with `topiary teach`.",
                name=quoted(name),
            )
        )


def _loaded(record: bytes, name: str, set_id: str, is_default: int) -> TaughtBox | None:
    try:
        return records.loads(record, name, set_id, bool(is_default))
    except records.DAMAGE:
        return None

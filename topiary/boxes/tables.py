"""The boxes as one transaction sees them. All of their SQL is here, and in `migrations`.

A deleted box keeps a row with no name, so that a backup can tell other devices of it.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from topiary.boxes import records
from topiary.boxes.box import TaughtBox
from topiary.boxes.facts import Facts
from topiary.boxes.lesson import hash_of, hashes_in
from topiary.boxes.names import box_name
from topiary.boxes.refusals import BadSet, damaged_box, missing_box
from topiary_scorer.notation import quoted, tidy
from topiary_scorer.words import say

_BOXES = """SELECT CAST(record AS BLOB), name, id, id IN (SELECT set_id FROM choice) IS TRUE
    FROM sets"""


class Tables:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._offered: dict[str, bytes] = {}

    def names(self) -> list[str]:
        """Damaged boxes have theirs too."""
        return [name for (name,) in self._db.execute("SELECT name FROM sets ORDER BY key") if name]

    def boxes(self, deleted_too: bool = False) -> list[TaughtBox]:
        """By name, but for those that are damaged."""
        rows = self._db.execute(f"{_BOXES} WHERE name != '' OR ? ORDER BY key", (deleted_too,))
        return [box for row in rows.fetchall() if (box := _loaded(*row))]

    def damaged_names(self, but: Collection[str] = ()) -> list[str]:
        """`but` for the boxes of those ids."""
        rows = self._db.execute(f"{_BOXES} WHERE name != '' ORDER BY key").fetchall()
        return [row[1] for row in rows if row[2] not in but and _loaded(*row) is None]

    def full_name(self, name: str) -> str:
        """A box's name as it is written, even if the box is damaged."""
        key = tidy(box_name(name))
        if found := next((each for each in self.names() if tidy(each) == key), None):
            return found
        raise BadSet(missing_box(name, self.names()))

    def find(self, name: str) -> TaughtBox | None:
        row = self._db.execute(f"{_BOXES} WHERE key = ?", (tidy(box_name(name)),)).fetchone()
        if row is None:
            return None
        if box := _loaded(*row):
            return box
        raise BadSet(damaged_box(row[1]))

    def get(self, name: str) -> TaughtBox:
        if box := self.find(name):
            return box
        raise BadSet(missing_box(name, self.names()))

    def save(self, box: TaughtBox) -> TaughtBox:
        """Add the box or replace it, with the pictures that it has and no others."""
        db, key = self._db, tidy(box.name) or f"/{box.id}"
        if db.execute("SELECT 1 FROM sets WHERE key = ? AND id != ?", (key, box.id)).fetchone():
            raise BadSet(
                say(
                    "There is already a box called {name}. Choose another name.",
                    name=quoted(box.name),
                )
            )
        db.execute(
            "INSERT INTO sets VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
            "SET key = excluded.key, name = excluded.name, record = excluded.record",
            (box.id, key, box.name, json.dumps(records.box_to_dict(box))),
        )
        wanted = hashes_in(box.facts.lessons.values())
        db.executemany(
            "INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT (hash, set_id) DO UPDATE "
            "SET png = excluded.png WHERE png != excluded.png",
            [(box.id, png, self._offered[png]) for png in wanted if png in self._offered],
        )
        rows = db.execute("SELECT hash FROM pictures WHERE set_id = ?", (box.id,)).fetchall()
        gone = [(box.id, png) for (png,) in rows if png not in wanted]
        db.executemany("DELETE FROM pictures WHERE set_id = ? AND hash = ?", gone)
        if not box.name:
            db.execute("DELETE FROM choice WHERE set_id = ?", (box.id,))
        return box

    def save_all(self, boxes: Sequence[TaughtBox]) -> None:
        """They may have exchanged names, and one may have taken in others, which then go."""
        db, pairs = self._db, [(box.id, each) for box in boxes for each in box.facts.ids]
        db.execute("PRAGMA defer_foreign_keys = ON")
        db.executemany("UPDATE OR IGNORE pictures SET set_id = ? WHERE set_id = ?", pairs)
        db.executemany("UPDATE choice SET set_id = ? WHERE set_id = ?", pairs)
        db.executemany("DELETE FROM sets WHERE id != ? AND id = ?", pairs)
        db.executemany("UPDATE sets SET key = '/' || id WHERE id = ?", [(x.id,) for x in boxes])
        for box in boxes:
            self.save(box)

    def delete(self, name: str) -> None:
        """A damaged box leaves nothing behind, so that a backup can bring it back."""
        if (name := self.full_name(name)) in self.damaged_names():
            self._db.execute("DELETE FROM sets WHERE name = ?", (name,))
            return
        box = self.get(name)
        facts = Facts(box.facts.name, box.facts.ids, deleted=box.facts.next_stamp())
        self.save(replace(box, name="", facts=box.facts | facts, guesses=()))

    @property
    def has_choice(self) -> bool:
        """Whether somebody has chosen a default box, or chosen to have none."""
        return self._db.execute("SELECT 1 FROM choice").fetchone() is not None

    @property
    def is_off(self) -> bool:
        """Whether the choice is No taught box."""
        return self._db.execute("SELECT 1 FROM choice WHERE set_id IS NULL").fetchone() is not None

    def choose(self, box: TaughtBox | None) -> None:
        self._db.execute("DELETE FROM choice")
        self._db.execute("INSERT INTO choice VALUES (?)", (box and box.id,))

    def offer(self, pngs: Mapping[str, bytes]) -> None:
        """Pictures by hash, to be kept if a box that is saved has them."""
        self._offered.update(pngs)

    def png(self, png_hash: str) -> bytes | None:
        """None if the picture is gone or damaged."""
        found = [self._offered[png_hash]] if png_hash in self._offered else []
        query = "SELECT CAST(png AS BLOB) FROM pictures WHERE hash = ?"
        with suppress(sqlite3.DatabaseError):
            found = found or [png for (png,) in self._db.execute(query, (png_hash,))]
        return next((png for png in found if hash_of(png) == png_hash), None)

    def damaged_pictures(self, box: TaughtBox) -> frozenset[str]:
        return frozenset(png for png in hashes_in(box.lessons) if self.png(png) is None)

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


def _loaded(record: bytes, name: str, box_id: str, is_default: int) -> TaughtBox | None:
    try:
        return records.box_from_dict(json.loads(record), name, box_id, bool(is_default))
    except records.DAMAGE:
        return None

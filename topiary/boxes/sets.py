"""Taught sets, kept in SQLite. A set is a list of lessons, and each keeps its tile pictures."""

from __future__ import annotations

import secrets
import sqlite3
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from topiary.storage.files import data_folder
from topiary_scorer.garden import MOST_SPECIES, NUMBERS, Tile
from topiary_scorer.names import is_other
from topiary_scorer.notation import LONGEST_NAME, BadGame, match_cell, parse_name, quoted, tidy
from topiary_scorer.wording import listed

TILES_IN_A_BOX = MOST_SPECIES * len(NUMBERS)

_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sets (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0,
    last_lesson INTEGER NOT NULL DEFAULT 0,
    revision TEXT NOT NULL DEFAULT ''
);
CREATE TABLE IF NOT EXISTS lessons (
    id INTEGER PRIMARY KEY,
    set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    number INTEGER NOT NULL,
    source TEXT NOT NULL,
    taught TEXT NOT NULL,
    UNIQUE (set_id, number)
);
CREATE TABLE IF NOT EXISTS tiles (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    species TEXT NOT NULL,
    number INTEGER NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (lesson_id, species, number)
);
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class BadSet(ValueError):
    """A taught set cannot be found, changed or imported. The message says what to do next."""


@dataclass(frozen=True, slots=True)
class StoredLesson:
    source: str
    taught: datetime
    pngs: Mapping[Tile, bytes]


@dataclass(frozen=True, slots=True)
class LessonSummary:
    number: int
    """From 1, and never used again within its set."""
    source: str
    taught: datetime
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class TaughtSet:
    """What a set knows, without its pictures."""

    name: str
    is_default: bool
    lessons: tuple[LessonSummary, ...]
    revision: str
    """Changes whenever what the set knows does."""

    @property
    def tiles(self) -> frozenset[Tile]:
        return frozenset(tile for lesson in self.lessons for tile in lesson.tiles)

    @property
    def species(self) -> tuple[str, ...]:
        return tuple(sorted({tile.species for tile in self.tiles}))

    @property
    def known(self) -> int:
        return min(len(self.tiles), TILES_IN_A_BOX)

    @property
    def progress(self) -> str:
        return f"{self.known} of {TILES_IN_A_BOX} known"


def set_name(text: str) -> str:
    """A name fit to show, and to save an export under."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    unfit = not name.isprintable() or name.startswith(".") or any(c in name for c in "/\\")
    if unfit or not 0 < len(name) <= LONGEST_NAME:
        raise BadSet(
            f"{quoted(text)} cannot name a set: use 1 to {LONGEST_NAME} printable characters, "
            "with no slash and no dot in front."
        )
    return name


def species_name(text: str) -> str:
    """A name that a typed hand can tell from `C3` and `other`."""
    try:
        name = parse_name(text)
    except BadGame as error:
        raise BadSet(f"{error}.") from None
    if is_other(name) or match_cell(name):
        raise BadSet(f"{quoted(name)} has a meaning in typed hands: choose another species name.")
    return name


def species_names(typed: Sequence[str]) -> tuple[str, ...]:
    """The names for a sheet's rows, from the top."""
    names = tuple(map(species_name, typed))
    if len(set(names)) < len(names) or not 0 < len(names) <= MOST_SPECIES:
        raise BadSet(f"Give each row a name of its own, and at most {MOST_SPECIES} in all.")
    return names


@dataclass(frozen=True, slots=True)
class SetStore:
    """The sets in one data folder. Each change is atomic, across threads and processes too."""

    folder: Path

    @classmethod
    def at_home(cls) -> SetStore:
        return cls(data_folder())

    @property
    def path(self) -> Path:
        return self.folder / "sets.sqlite3"

    def all(self) -> tuple[TaughtSet, ...]:
        with self._open() as db:
            ids = db.execute("SELECT id FROM sets ORDER BY key").fetchall()
            return tuple(_summary(db, set_id) for (set_id,) in ids)

    def get(self, name: str) -> TaughtSet:
        with self._open() as db:
            return _summary(db, _require(db, name))

    def find(self, name: str) -> TaughtSet | None:
        with self._open() as db:
            set_id = _find(db, name)
            return None if set_id is None else _summary(db, set_id)

    def choose(self, name: str | None = None) -> TaughtSet | None:
        """The set of that name; with no name, the default set if there is one."""
        if name is not None:
            return self.get(name)
        with self._open() as db:
            row = db.execute("SELECT id FROM sets WHERE is_default").fetchone()
            return _summary(db, row[0]) if row else None

    def lessons(self, name: str) -> Iterator[StoredLesson]:
        """A set's lessons with their pictures, oldest first."""
        with self._open() as db:
            for lesson_id, _, source, taught in _lesson_rows(db, _require(db, name)):
                rows = db.execute(
                    "SELECT species, number, png FROM tiles WHERE lesson_id = ? ORDER BY 1, 2",
                    (lesson_id,),
                )
                pngs = {Tile(species, number): png for species, number, png in rows}
                yield StoredLesson(source, datetime.fromisoformat(taught), pngs)

    def add_lesson(self, name: str, lesson: StoredLesson) -> TaughtSet:
        """Add to a set, making it if need be. The new lesson is the result's last."""
        with self._open(write=True) as db:
            set_id = _find(db, name) or _create(db, name)
            _insert(db, set_id, lesson)
            return _revised(db, set_id)

    def create(self, name: str, lessons: Sequence[StoredLesson] = ()) -> TaughtSet:
        with self._open(write=True) as db:
            _require_free(db, name)
            set_id = _create(db, name)
            for lesson in lessons:
                _insert(db, set_id, lesson)
            return _revised(db, set_id)

    def remove_lesson(self, name: str, number: int) -> TaughtSet:
        with self._open(write=True) as db:
            set_id = _require(db, name)
            ids = {row[1]: row[0] for row in _lesson_rows(db, set_id)}
            if number not in ids:
                have = f"Its lessons are {listed(ids)}" if ids else "It has none"
                raise BadSet(f"The set {quoted(name)} has no lesson {number}. {have}.")
            db.execute("DELETE FROM lessons WHERE id = ?", (ids[number],))
            return _revised(db, set_id)

    def rename_species(self, name: str, old: str, new: str) -> TaughtSet:
        """Name a species. Giving it another species' name joins the two."""
        old, new = tidy(old), species_name(new)
        with self._open(write=True) as db:
            set_id = _require(db, name)
            if old not in (known := _summary(db, set_id).species):
                have = listed(known) or "none"
                raise BadSet(f"The set {quoted(name)} has no species {quoted(old)}. It has {have}.")
            try:
                db.execute(
                    "UPDATE tiles SET species = ? WHERE species = ? "
                    "AND lesson_id IN (SELECT id FROM lessons WHERE set_id = ?)",
                    (new, old, set_id),
                )
            except sqlite3.IntegrityError:
                raise BadSet(
                    f"{old} and {new} cannot be one species: a lesson shows both with the same "
                    "number. Choose another name, or remove that lesson."
                ) from None
            return _revised(db, set_id)

    def rename(self, name: str, new: str) -> TaughtSet:
        with self._open(write=True) as db:
            set_id = _require(db, name)
            if _find(db, new) != set_id:
                _require_free(db, new)
            change = (tidy(new), set_name(new), set_id)
            db.execute("UPDATE sets SET key = ?, name = ? WHERE id = ?", change)
            return _summary(db, set_id)

    def delete(self, name: str) -> None:
        with self._open(write=True) as db:
            db.execute("DELETE FROM sets WHERE id = ?", (_require(db, name),))

    def set_default(self, name: str | None) -> None:
        """Make one set the default, or none."""
        with self._open(write=True) as db:
            chosen = None if name is None else _require(db, name)
            db.execute("UPDATE sets SET is_default = (id IS ?)", (chosen,))

    @contextmanager
    def _open(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading where nothing was ever taught leaves no file behind."""
        try:
            if write:
                self.folder.mkdir(parents=True, exist_ok=True)
            place = self.path if write or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(place, timeout=30, isolation_level=None)) as db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    raise BadSet(f"{self.path} was written by a newer Topiary. Install that one.")
                if version < _VERSION:
                    db.executescript(_SCHEMA)
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
                db.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise BadSet(
                f"The taught sets in {self.path} cannot be used ({error}). "
                "Check the folder, or move that file away to start afresh."
            ) from error


def _find(db: sqlite3.Connection, name: str) -> int | None:
    row = db.execute("SELECT id FROM sets WHERE key = ?", (tidy(set_name(name)),)).fetchone()
    return int(row[0]) if row else None


def _require(db: sqlite3.Connection, name: str) -> int:
    set_id = _find(db, name)
    if set_id is None:
        names = listed(row[0] for row in db.execute("SELECT name FROM sets ORDER BY key"))
        advice = f"There is: {names}" if names else "Make one with `topiary teach`"
        raise BadSet(f"There is no taught set called {quoted(name)}. {advice}.")
    return set_id


def _require_free(db: sqlite3.Connection, name: str) -> None:
    if _find(db, name) is not None:
        raise BadSet(f"There is already a set called {quoted(name)}. Choose another name.")


def _create(db: sqlite3.Connection, name: str) -> int:
    row = db.execute("INSERT INTO sets (key, name) VALUES (?, ?)", (tidy(name), set_name(name)))
    return int(row.lastrowid or 0)


def _insert(db: sqlite3.Connection, set_id: int, lesson: StoredLesson) -> None:
    db.execute("UPDATE sets SET last_lesson = last_lesson + 1 WHERE id = ?", (set_id,))
    source = "".join(c if c.isprintable() else "?" for c in lesson.source[:200])
    lesson_id = db.execute(
        "INSERT INTO lessons (set_id, number, source, taught) "
        "SELECT id, last_lesson, ?, ? FROM sets WHERE id = ?",
        (source, lesson.taught.isoformat(timespec="seconds"), set_id),
    ).lastrowid
    rows = ((lesson_id, tile.species, tile.number, png) for tile, png in lesson.pngs.items())
    db.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", rows)


def _revised(db: sqlite3.Connection, set_id: int) -> TaughtSet:
    db.execute("UPDATE sets SET revision = ? WHERE id = ?", (secrets.token_hex(8), set_id))
    return _summary(db, set_id)


def _lesson_rows(db: sqlite3.Connection, set_id: int) -> list[tuple[int, int, str, str]]:
    query = "SELECT id, number, source, taught FROM lessons WHERE set_id = ? ORDER BY number"
    return db.execute(query, (set_id,)).fetchall()


def _summary(db: sqlite3.Connection, set_id: int) -> TaughtSet:
    lessons = []
    for lesson_id, number, source, taught in _lesson_rows(db, set_id):
        query = "SELECT species, number FROM tiles WHERE lesson_id = ? ORDER BY 1, 2"
        tiles = tuple(Tile(*row) for row in db.execute(query, (lesson_id,)))
        lessons.append(LessonSummary(number, source, datetime.fromisoformat(taught), tiles))
    query = "SELECT name, is_default, revision FROM sets WHERE id = ?"
    name, is_default, revision = db.execute(query, (set_id,)).fetchone()
    return TaughtSet(name, bool(is_default), tuple(lessons), revision)

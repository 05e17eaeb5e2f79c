import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from topiary.storage import database as module
from topiary.storage.database import Database, statements
from topiary.storage.faults import Damaged, Full, TooNew, Unwritable

FIRST = statements("CREATE TABLE notes (text)")
SECOND = statements("ALTER TABLE notes ADD COLUMN stars DEFAULT 3")


@pytest.fixture
def notes(tmp_path):
    database = Database(tmp_path / "notes.sqlite3", (FIRST,))
    add(database, "one")
    return database


def add(database, text):
    with database.writing() as db:
        db.execute("INSERT INTO notes (text) VALUES (?)", (text,))


def rows(database):
    with database.reading() as db:
        return db.execute("SELECT * FROM notes").fetchall()


def files(database):
    return {path.name: path.read_bytes() for path in database.path.parent.iterdir()}


def test_reading_where_nothing_was_written_leaves_no_file(tmp_path):
    assert rows(Database(tmp_path / "new" / "notes.sqlite3", (FIRST, SECOND))) == []
    assert list(tmp_path.iterdir()) == []


def test_a_change_that_raises_is_undone(notes):
    with pytest.raises(KeyError), notes.writing() as db:
        db.execute("DELETE FROM notes")
        raise KeyError
    assert rows(notes) == [("one",)]


def test_many_at_once_migrate_once_and_keep_one_copy(notes):
    newer = Database(notes.path, (FIRST, SECOND))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rows, [newer] * 4)) == [[("one", 3)]] * 4
    assert sorted(files(notes)) == ["notes-v1.sqlite3", "notes.sqlite3"]
    assert rows(Database(notes.path.with_name("notes-v1.sqlite3"), (FIRST,))) == [("one",)]


def test_a_migration_that_fails_at_its_last_step_changes_nothing(notes):
    before = files(notes)
    with pytest.raises(Damaged):
        rows(Database(notes.path, (FIRST, SECOND, statements("DROP TABLE absent"))))
    assert files(notes) == before


def test_a_newer_file_is_refused(notes):
    rows(Database(notes.path, (FIRST, SECOND)))
    with pytest.raises(TooNew, match="newer Topiary"):
        add(notes, "two")


@pytest.mark.parametrize(
    "spoil", [lambda _: b"no database" * 99, lambda whole: whole[:5000], lambda _: b""]
)
def test_a_damaged_file_is_named_kept_and_can_be_set_aside(notes, spoil):
    add(notes, "long" * 5000)
    notes.path.write_bytes(damaged := spoil(notes.path.read_bytes()))
    for use in (rows, lambda database: add(database, "two")):
        with pytest.raises(Damaged, match=r"notes\.sqlite3 is damaged.*set it aside"):
            use(notes)
    assert notes.set_aside().read_bytes() == damaged
    add(notes, "two")
    assert rows(notes) == [("two",)]


def test_another_programs_database_is_not_written_to(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.sqlite3")) as db:
        db.execute("CREATE TABLE theirs (text)")
    with pytest.raises(Damaged):
        add(Database(tmp_path / "notes.sqlite3", (FIRST,)), "one")


def test_a_full_disk_says_so_and_loses_nothing(notes):
    with pytest.raises(Full, match="disk is full"), notes.writing() as db:
        db.execute("PRAGMA max_page_count = 3")
        db.execute("INSERT INTO notes VALUES (zeroblob(100000))")
    assert rows(notes) == [("one",)]


def test_a_folder_that_cannot_be_made_says_so(notes):
    with pytest.raises(Unwritable):
        add(Database(notes.path / "inside" / "notes.sqlite3", (FIRST,)), "one")


def test_many_at_once_make_one_file_and_lose_no_write(tmp_path):
    fresh = Database(tmp_path / "notes.sqlite3", (FIRST,))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, [fresh] * 4, "abcd"))
    assert sorted(rows(fresh)) == [("a",), ("b",), ("c",), ("d",)]
    assert list(files(fresh)) == ["notes.sqlite3"]


DIES_WHILE_COPYING = """
import os, sqlite3, sys
from pathlib import Path
from topiary.storage import database

class Dying(sqlite3.Connection):
    def backup(self, to):
        super().backup(to, pages=1, progress=lambda *_: os._exit(9))

database._connect = lambda place: sqlite3.connect(place, isolation_level=None, factory=Dying)
with database.Database(Path(sys.argv[1]), (print, print)).reading():
    pass
"""


def test_a_kill_during_an_upgrade_leaves_no_copy_to_go_back_to_but_a_whole_one(notes):
    assert subprocess.run([sys.executable, "-c", DIES_WHILE_COPYING, notes.path]).returncode == 9
    assert notes.copies() == []
    assert rows(Database(notes.path, (FIRST, SECOND))) == [("one", 3)]
    assert sorted(files(notes)) == ["notes-v1.sqlite3", "notes.sqlite3"]
    assert rows(Database(*notes.copies(), (FIRST,))) == [("one",)]


@pytest.mark.parametrize(
    ("pragma", "fault"), [("query_only = ON", Unwritable), ("max_page_count = 1", Full)]
)
def test_an_old_file_that_cannot_be_upgraded_is_still_read(notes, monkeypatch, pragma, fault):
    def cramped(place):
        db = sqlite3.connect(place, isolation_level=None, uri=True)
        if not isinstance(place, str):  # not in memory
            db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(module, "_connect", cramped)
    before, newer = files(notes), Database(notes.path, (FIRST, SECOND))
    assert rows(newer) == rows(newer) == [("one", 3)]
    with pytest.raises(fault):
        add(newer, "two")
    assert files(notes) == before

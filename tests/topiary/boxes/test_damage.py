import io
import sqlite3
from contextlib import closing

import pytest

from tests.lessons import keep, plain
from topiary.boxes.box_file import export_box, import_box
from topiary.boxes.reading import boxes_of
from topiary.boxes.refusals import BadSet


@pytest.fixture
def spoil(store):
    keep(store, "ours", plain("whale 1, whale 2"))
    keep(store, "club", plain("swan 3"))

    def run(sql):
        with closing(sqlite3.connect(store.path)) as db, db:
            return db.execute(sql).fetchall()

    return run


def test_with_a_damaged_file_photos_are_read_untaught_and_it_is_never_written(store, spoil):
    store.path.write_bytes(b"damaged" * 100)
    chosen = store.for_reading()
    assert (chosen.boxes, "sets.sqlite3 is damaged" in str(chosen.damage[0])) == ((), True)
    for use in store.create, store.for_reading:
        with pytest.raises(BadSet, match="set it aside"):
            use("ours")
    assert store.set_aside().read_bytes() == b"damaged" * 100
    assert store.create("ours").known == 0


def test_a_sound_file_is_not_set_aside(store, spoil):
    assert (store.set_aside(), len(store.all())) == (None, 2)


def test_a_newer_file_is_left_as_it_is(store, spoil):
    spoil("PRAGMA user_version = 99")
    before = store.path.read_bytes()
    with pytest.raises(BadSet, match="newer Topiary"):
        store.delete("ours")
    assert store.path.read_bytes() == before


@pytest.mark.parametrize("record", ["'{'", "'[]'", "x'ff00'", "replace(record, 'lessons', 'x')"])
def test_a_damaged_box_is_named_and_kept_until_it_is_deleted(store, spoil, record):
    spoil(f"UPDATE sets SET record = {record} WHERE name = 'ours'")
    before = spoil("SELECT * FROM sets JOIN pictures ON id = set_id WHERE name = 'ours'")
    chosen = store.for_reading()
    assert ([box.name for box in chosen.boxes], "“ours”" in str(chosen.damage[0])) == (
        ["club"],
        True,
    )
    with pytest.raises(BadSet, match="already a box"):
        store.create("ours")
    store.remove_lesson("club", 1)
    assert spoil("SELECT * FROM sets JOIN pictures ON id = set_id WHERE name = 'ours'") == before
    store.delete("OURS")
    assert store.for_reading().damage == ()


def test_a_damaged_picture_is_left_out_of_reading_and_of_exports(store, spoil):
    spoil("UPDATE pictures SET png = substr(png, 1, 40) WHERE rowid = 1")
    (box,) = boxes_of(store, store.for_reading("ours"))
    assert len(box.tiles) == 1
    assert import_box(store, io.BytesIO(export_box(store, "ours")), "copy").known == 1


def test_a_file_with_one_bad_page_is_still_read_but_never_written(store, spoil):
    ((page, size),) = spoil(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'looks'"
    )
    with store.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    before = store.path.read_bytes()
    assert [len(box.tiles) for box in boxes_of(store, store.for_reading())] == [1, 2]
    with pytest.raises(BadSet, match="set it aside"):
        store.create("new")
    assert store.set_aside().read_bytes() == before

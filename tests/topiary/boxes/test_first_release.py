"""Files that the first release wrote; `release/write.py` says what is in them."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.lessons import ROWS, contents, table
from topiary.boxes.box_file import import_box
from topiary.boxes.teaching import teach

WRITTEN = Path(__file__).with_name("release")


@pytest.fixture
def old(store):
    """Runs SQL on the release's file, before anything else has opened it."""
    shutil.copy(WRITTEN / "sets.sqlite3", store.path)

    def run(sql):
        with closing(sqlite3.connect(store.path)) as db, db:
            return db.execute(sql).fetchall()

    return run


def pngs_in(store, *names):
    return sorted(
        png for name in names for *_, pngs in contents(store, name) for png in pngs.values()
    )


def assert_joined_up(store):
    ours, other = store.get("ours"), store.get("ours 2")
    assert (ours.species, ours.known) == (ROWS, 40)
    game, sheet = ours.named_lessons
    assert {tile for tile, _ in game.pictures} == {t for t, _ in table("sample").lesson.pictures}
    assert (game.number, game.game, sheet.number, sheet.is_sheet) == (1, "0123456789ab", 2, True)
    assert [lesson.source for lesson in other.lessons] == ["table-3.jpg"]


def test_a_box_of_24_species_opens_whole_and_joined_up_with_a_copy_kept(store, old, home):
    before = sorted(png for (png,) in old("SELECT png FROM tiles"))
    assert old("SELECT count(DISTINCT species) FROM tiles") == [(24,)]
    assert_joined_up(store)
    assert pngs_in(store, "club", "ours", "ours 2") == before
    assert store.choose().name == "ours"
    with closing(sqlite3.connect(home / "sets-v1.sqlite3")) as copy:
        assert sorted(png for (png,) in copy.execute("SELECT png FROM tiles")) == before


def test_a_box_of_up_to_eight_keeps_its_names_and_lesson_numbers(store, old):
    old("UPDATE sets SET last_lesson = 7 WHERE name = 'club'")
    tiles = old("SELECT species || ' ' || number FROM tiles WHERE lesson_id = 1")
    club = store.get("club")
    assert {str(tile) for tile in club.tiles} == {t for (t,) in tiles}
    assert [lesson.number for lesson in teach(store, table("sample"), "club").lessons] == [1, 8]


def test_no_taught_box_holds_through_the_upgrade(store, old):
    old("UPDATE sets SET is_default = 0")
    assert store.for_reading().is_off


def test_damage_in_the_old_file_costs_only_itself(store, old):
    old("UPDATE lessons SET taught = 'never' WHERE id = 1")
    old("UPDATE tiles SET png = x'00' WHERE species = 'ash' AND number = 1")
    with store.reading() as tables:
        assert tables.damaged_names() == ["club"]
        assert len(tables.damaged_pictures(tables.get("ours"))) == 1
    assert store.get("ours").species == ROWS


def test_its_export_imports_whole_and_joined_up(store):
    with (WRITTEN / "ours.topiary-set").open("rb") as file:
        import_box(store, file)
    assert_joined_up(store)
    with zipfile.ZipFile(WRITTEN / "ours.topiary-set") as archive:
        lessons = json.loads(archive.read("set.json"))["lessons"]
        before = sorted(archive.read(png) for each in lessons for png in each["tiles"].values())
    assert pngs_in(store, "ours", "ours 2") == before

"""Handing stored boxes to the reader."""

import sqlite3
from contextlib import closing

import pytest

import topiary
from tests.lessons import ROWS, sheet, table
from tests.tables import PHOTOS, SAMPLE_PHOTO, true_game
from topiary.boxes import looks, reading
from topiary.boxes.teaching import teach
from topiary_scorer import gamefile


@pytest.fixture
def cold_start(store, monkeypatch):
    """Gives the boxes as a new process would, and how many pictures the networks were shown."""
    shown, study = [], looks.study
    monkeypatch.setattr(looks, "study", lambda each: shown.extend(each) or study(each))

    def start():
        shown.clear()
        reading._box_of.cache_clear()
        return reading.boxes_of(store, store.for_reading()), len(shown)

    return start


def test_a_box_has_the_back_and_the_colours_that_its_games_showed(store, cold_start):
    teach(store, sheet())
    teach(store, table("sample"))
    (box,), _ = cold_start()
    assert (box.name, sorted(box.species), len(box.backs)) == ("My box", list(ROWS), 1)
    assert set(box.colours) == set(gamefile.from_dict(true_game("sample")).players)


def test_pictures_are_studied_once_and_again_only_for_new_models(store, cold_start, monkeypatch):
    teach(store, table("sample"))
    assert cold_start()[1] == 0
    monkeypatch.setattr(looks, "study_key", lambda: "retrained")
    assert [cold_start()[1], cold_start()[1]] == [len(table("sample").pngs), 0]


def test_a_damaged_look_is_made_again_from_its_picture(store, cold_start):
    teach(store, sheet())
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE looks SET look = substr(look, 1, 99) WHERE rowid = 1")
    (box,), shown = cold_start()
    assert (len(box.tiles), shown) == (40, 1)


def test_each_photo_is_read_with_the_box_that_it_shows_until_none_is_wanted(store):
    teach(store, table("table-3"))
    teach(store, sheet(), "club")
    for name, photo in ("sample", SAMPLE_PHOTO), ("table-3", PHOTOS / "table-3.jpg"):
        assert topiary.read_photo(photo).to_dict()["game"]["garden"] == true_game(name)["garden"]
    store.set_default(None)
    assert set(topiary.read_photo(SAMPLE_PHOTO).play.game.species).isdisjoint(ROWS)

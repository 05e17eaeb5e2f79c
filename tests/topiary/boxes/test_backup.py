import sqlite3
from contextlib import closing

import pytest

from tests.lessons import ROWS, contents, keep, plain, untaught
from tests.topiary.boxes.swatches import game, sheet
from topiary.boxes import backup
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary.boxes.teaching import teach


@pytest.fixture
def other(tmp_path):
    return BoxStore(tmp_path / "other")


def restore(source, target):
    """How many boxes it changed. A second restore must change nothing."""
    blobs = [blob for _, blob in backup.dump(source)]
    changed, after = sum(backup.merge(target, blob) for blob in blobs), target.all()
    assert not any(backup.merge(target, blob) for blob in blobs)
    assert target.all() == after
    return changed


@pytest.mark.parametrize("default", ["ours", None])
def test_an_empty_folder_gets_every_box_and_the_choice(store, other, default):
    keep(store, "ours", plain("whale 1, swan 2"))
    keep(store, "copy", plain("whale 1, swan 2"))
    store.create("empty")
    store.set_default(default)
    assert restore(store, other) == 3
    assert [box.name for box in other.for_reading().boxes][:1] == ([default] if default else [])
    assert contents(other, "ours") == contents(store, "ours")


def test_a_box_that_grew_on_both_sides_gets_both_and_keeps_its_own_names(store, other, eye):
    teach(store, sheet())
    teach(store, game(0, game="friday"))
    restore(store, other)
    other.rename("my box", "Home")
    other.rename_species("home", "ash", "oak")
    teach(other, game(1))
    teach(store, game(2))
    teach(store, game(3, game="friday"))
    assert restore(store, other) == 1
    (box,) = other.all()
    assert (box.name, len(box.lessons), set(box.species) - set(ROWS)) == ("Home", 4, {"oak"})


@pytest.mark.parametrize(("edition", "names"), [(0, []), (1, ["My box 2"])])
def test_namesakes_are_one_box_only_if_their_tiles_are(store, other, eye, edition, names):
    teach(other, sheet())
    teach(store, untaught(game(0, edition=edition)))
    restore(store, other)
    assert [box.name for box in other.all()] == ["My box", *names]
    assert (other.choose().name, other.choose().species) == ("My box", ROWS)


def test_a_damaged_box_is_restored_beside_itself(store, other):
    keep(store, "ours", plain("whale 1"))
    restore(store, other)
    with closing(sqlite3.connect(other.path)) as db, db:
        db.execute("UPDATE sets SET record = '{'")
    assert restore(store, other) == 1
    assert [box.name for box in other.all()] == ["ours 2"]


def test_a_damaged_file_fails_the_check():
    with pytest.raises(BadSet, match="damaged"):
        backup.check(b"PK")

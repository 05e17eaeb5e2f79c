"""Boxes between devices."""

import random
import sqlite3
import zipfile
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from tests.lessons import ROWS, contents, keep, plain, untaught
from tests.topiary.boxes.changes import boxes_state, change_boxes
from tests.topiary.boxes.swatches import game, sheet
from topiary.boxes import backup
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary.boxes.teaching import teach

SECOND_RELEASE = Path(__file__).parents[2] / "release" / "second"


@pytest.fixture
def other(tmp_path):
    return BoxStore(tmp_path / "other")


def dumped(store):
    return [blob for _, blob in backup.dump(store)]


def restore(source, target):
    """What it changed. A second restore must change nothing."""
    changes, after = backup.merge(target, dumped(source)), target.all()
    assert (backup.merge(target, dumped(source)), target.all()) == ([], after)
    return changes


def exchange(one, other):
    """Each restores a backup that the other made beforehand. Gives their one box."""
    ones, others = dumped(one), dumped(other)
    backup.merge(one, others)
    backup.merge(other, ones)
    assert boxes_state(one) == boxes_state(other)
    (box,) = one.all()
    return box


@pytest.fixture
def shared(store, other, eye):
    teach(store, sheet())
    teach(store, game(0, game="friday"))
    restore(store, other)


@pytest.mark.parametrize("default", ["ours", None])
def test_an_empty_folder_gets_every_box_and_the_choice(store, other, default):
    keep(store, "ours", plain("whale 1, swan 2"))
    keep(store, "copy", plain("whale 1, swan 2"))
    store.create("empty")
    store.set_default(default)
    assert sorted(restore(store, other)) == [(x, "added") for x in ("copy", "empty", "ours")]
    assert [box.name for box in other.for_reading().boxes][:1] == ([default] if default else [])
    assert contents(other, "ours") == contents(store, "ours")


def test_lessons_and_renames_from_both_sides_cross_and_the_later_stands(store, other, shared):
    other.rename("my box", "Home")
    other.rename_species("home", "ash", "oak")
    other.rename_species("home", "yew", "fir")
    store.rename_species("my box", "yew", "pine")
    store.rename_species("my box", "elm", "lime")
    teach(other, untaught(game(1)))
    teach(store, untaught(game(2)))
    teach(store, untaught(game(3, game="friday")))
    box = exchange(store, other)
    assert (box.name, set(box.species) - set(ROWS)) == ("Home", {"oak", "pine", "lime"})
    assert [x.hashes for x in box.lessons[1:]] == [game(n).lesson.hashes for n in (1, 2, 3)]
    assert len({lesson.number for lesson in box.lessons}) == 4


def test_a_forgotten_lesson_stays_forgotten_on_both_sides(store, other, shared):
    old = dumped(store)
    store.remove_lesson("my box", 1)
    assert restore(store, other) == [("My box", "changed")]
    assert backup.merge(store, old) == []
    box = exchange(store, other)
    assert ([x.game for x in box.lessons], set(box.species) & set(ROWS)) == (["friday"], set())


def test_a_deleted_box_stays_deleted_on_both_sides_and_frees_its_name(store, other, shared):
    old = dumped(store)
    teach(other, game(1))
    store.delete("my box")
    assert (restore(other, store), backup.merge(store, old)) == ([], [])
    teach(store, game(2))
    assert sorted(restore(store, other)) == [("My box", "added"), ("My box", "removed")]
    assert [x.hashes for x in exchange(store, other).lessons] == [game(2).lesson.hashes]


def test_a_lesson_taught_after_the_box_was_deleted_elsewhere_is_not_lost(store, other, shared):
    store.delete("my box")
    teach(other, game(1))
    assert [x.hashes for x in exchange(store, other).lessons] == [game(1).lesson.hashes]


def test_a_join_and_its_undoing_cross(store, other, eye):
    keep(store, "ours", plain("whale 1, swan 2"))
    store.rename_species("ours", "swan", "whale", "join")
    assert exchange(store, other).species == ("whale",)
    other.part_species("ours", "whale")
    assert exchange(store, other).species == ("swan", "whale")


def test_two_phones_that_each_met_the_same_tiles_have_one_box(store, other, eye):
    teach(other, untaught(game(1)))
    teach(store, sheet())
    box = exchange(store, other)
    assert (box.species, box.known, len(box.pictures), box.is_default) == (ROWS, 40, 60, True)


def test_namesakes_with_other_tiles_stay_two_boxes(store, other, eye):
    teach(other, sheet())
    teach(store, untaught(game(0, edition=1)))
    restore(store, other)
    restore(other, store)
    assert boxes_state(store) == boxes_state(other)
    assert [(box.name, box.known) for box in other.all()] == [("My box", 40), ("My box 2", 20)]
    assert (other.choose().known, store.choose().known) == (40, 20)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_three_devices_agree_after_any_changes_and_restores(tmp_path, eye, seed):
    rng, backups = random.Random(seed), []
    stores = [BoxStore(tmp_path / name) for name in "abc"]
    for _ in range(30):
        change_boxes(store := rng.choice(stores), rng)
        if rng.random() < 0.4:
            backups.append(dumped(store))
            backup.merge(rng.choice(stores), rng.choice(backups))
    for source, target in rng.sample(list(permutations(stores, 2)), 6):
        backup.merge(target, dumped(source))
    agreed = boxes_state(stores[0])
    backup.merge(stores[1], rng.choice(backups))
    assert [boxes_state(store) for store in stores] == [agreed] * 3


@pytest.mark.parametrize("damage", ["sets SET record = '{'", "pictures SET png = x'00'"])
def test_a_restore_mends_a_damaged_box_or_picture(store, other, damage):
    keep(store, "ours", plain("whale 1"))
    restore(store, other)
    with closing(sqlite3.connect(other.path)) as db, db:
        db.execute(f"UPDATE {damage}")
    assert [change.name for change in restore(store, other)] == ["ours"]
    assert contents(other, "ours") == contents(store, "ours")


def test_the_second_releases_box_and_backup_open_whole_and_undo_nothing(store, other):
    with zipfile.ZipFile(SECOND_RELEASE / "data-folder.zip") as folder:
        folder.extract("sets.sqlite3", store.folder)
    with zipfile.ZipFile(SECOND_RELEASE / "phone-backup.zip") as phone:
        old = [phone.read("boxes/1.zip")]
    assert (backup.merge(store, old), backup.merge(other, old)) == ([], [("ours", "added")])
    for each in store, other:
        assert (each.choose().species, each.choose().known) == (("ash", "beech"), 10)
    assert contents(store, "ours") == contents(other, "ours")
    other.rename_species("ours", "ash", "oak")
    assert exchange(store, other).species == ("beech", "oak")
    store.remove_lesson("ours", 1)
    assert (backup.merge(store, old), store.get("ours").known) == ([], 0)


def test_a_damaged_file_fails_the_check():
    with pytest.raises(BadSet, match="damaged"):
        backup.check(b"PK")

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.lessons import lesson
from topiary.boxes.sets import BadSet, SetStore


@pytest.fixture
def store():
    store = SetStore.at_home()
    store.add_lesson("Our Box", lesson("whale 1, whale 2, hedge-a 2"))
    store.add_lesson(" our  box", lesson("whale 2, hedge-b 3", "friday.jpg"))
    return store


def test_reading_an_empty_home_leaves_it_empty(home):
    assert (SetStore.at_home().all(), SetStore.at_home().choose()) == ((), None)
    assert list(home.iterdir()) == []


def test_lessons_add_up_and_keep_their_pictures(store):
    (taught,) = store.all()
    assert (taught.name, taught.progress) == ("Our Box", "4 of 40 known")
    assert list(store.lessons("OUR BOX"))[1] == lesson("whale 2, hedge-b 3", "friday.jpg")


def test_a_removed_lesson_is_forgotten_and_its_number_is_not_used_again(store):
    before = store.get("our box")
    after = store.remove_lesson("our box", 2)
    assert (after.species, after.revision != before.revision) == (("hedge-a", "whale"), True)
    assert [x.number for x in store.add_lesson("our box", lesson("swan 1")).lessons] == [1, 3]
    with pytest.raises(BadSet, match="Its lessons are 1 and 3"):
        store.remove_lesson("our box", 2)


def test_species_are_named_and_joined(store):
    store.rename_species("our box", "hedge-a", "Swan")
    assert store.rename_species("our box", "hedge-b", "swan").species == ("swan", "whale")
    for new, cause in ("whale", "cannot be one species"), ("C3", "typed hands"):
        with pytest.raises(BadSet, match=cause):
            store.rename_species("our box", "swan", new)
    assert store.get("our box").species == ("swan", "whale")


def test_the_default_follows_a_rename_and_ends_with_its_set(store):
    store.create("club")
    store.set_default("club")
    store.set_default("our box")
    store.rename("our box", "Home")
    assert [(s.name, s.is_default) for s in store.all()] == [("club", False), ("Home", True)]
    store.delete("home")
    assert store.choose() is None
    assert store.create("home").lessons == ()


def test_a_rename_never_replaces_another_set(store):
    store.create("club")
    with pytest.raises(BadSet, match="already a set"):
        store.rename("club", "OUR BOX")
    assert store.rename("club", "Club").name == "Club"


@pytest.mark.parametrize("name", ["", " ", "../up", "a\\b", ".hidden", "x" * 61, "bell\a"])
def test_an_unfit_name_is_refused(store, name):
    with pytest.raises(BadSet, match="cannot name a set"):
        store.create(name)


@pytest.mark.parametrize("name", ["Zoë's 庭", "'); DROP TABLE sets; --", "100%"])
def test_any_other_name_is_only_a_name(store, name):
    store.create(name)
    assert {taught.name for taught in store.all()} == {name, "Our Box"}


def test_lessons_taught_at_once_are_all_kept():
    store = SetStore.at_home()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.add_lesson("box", lesson(f"whale {n}")), range(1, 6)))
    assert store.get("box").known == 5


def test_a_newer_or_damaged_store_is_left_as_it_is(store):
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(BadSet, match="newer Topiary"):
        store.delete("our box")
    store.path.write_bytes(b"damaged" * 100)
    with pytest.raises(BadSet, match="cannot be used"):
        store.create("new")
    assert store.path.read_bytes() == b"damaged" * 100

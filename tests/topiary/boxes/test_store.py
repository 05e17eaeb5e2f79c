from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.lessons import contents, keep, plain
from topiary.boxes.box import TaughtBox
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import Chosen


@pytest.fixture
def ours(store):
    first, second = plain("whale 1, whale 2, hedge-a 2"), plain("whale 2, hedge-b 3", "friday.jpg")
    return keep(store, "Our Box", first, second)


def names(chosen):
    return [taught.name for taught in chosen.boxes]


def test_reading_an_empty_home_leaves_it_empty(store, home):
    assert (store.all(), store.choose(), store.for_reading()) == ((), None, Chosen())
    assert list(home.iterdir()) == []


def test_lessons_add_up_and_keep_their_pictures(store, ours):
    assert (store.get(" our  box").name, ours.progress) == ("Our Box", "4 of 40 known")
    assert [*contents(store, "OUR BOX")[1][2].values()] == [
        *plain("whale 2, hedge-b 3").pngs.values()
    ]


def test_a_removed_lesson_takes_its_species_and_pictures_with_it(store, ours):
    (gone,) = ours.lessons[1].hashes - ours.lessons[0].hashes
    assert store.remove_lesson("our box", 2).species == ("hedge-a", "whale")
    with store.reading() as tables:
        assert tables.png(gone) is None
    with pytest.raises(BadSet, match="Its lessons are: 1"):
        store.remove_lesson("our box", 2)


def test_a_name_is_only_a_label(store, ours):
    after = store.rename_species("our box", "鯨魚", "Orca")
    assert after.lessons == ours.lessons
    assert after.identity_of("orca") == ours.identity_of("whale") is not None


def test_another_species_name_joins_the_two_unless_they_cannot_be_one(store, ours):
    store.rename_species("our box", "hedge-a", "Swan")
    with pytest.raises(BadSet, match="already called swan"):
        store.rename_species("our box", "hedge-b", "swan", may_join=False)
    assert store.rename_species("our box", "hedge-b", "swan").species == ("swan", "whale")
    for new, cause in ("whale", "cannot be one species"), ("C3", "typed hands"):
        with pytest.raises(BadSet, match=cause):
            store.rename_species("our box", "swan", new)
    assert store.get("our box").species == ("swan", "whale")


def test_a_box_cannot_be_given_a_ninth_species():
    nine = plain(", ".join(f"{letter * 3} 1" for letter in "abcdefghi")).lesson
    with pytest.raises(ValueError, match="up to eight"):
        TaughtBox("box", {name: name for name in nine.species}, (nine,))


def test_the_default_follows_a_rename_and_ends_with_its_set(store, ours):
    store.create("club")
    store.set_default("club")
    store.set_default("our box")
    store.rename("our box", "Home")
    assert [(s.name, s.is_default) for s in store.all()] == [("club", False), ("Home", True)]
    store.delete("home")
    assert store.choose() is None
    assert store.create("home").lessons == ()


def test_a_photo_gets_every_set_the_default_first_unless_one_is_named_or_none_is_wanted(
    store, ours
):
    store.create("club")
    assert names(store.for_reading()) == ["club", "Our Box"]
    store.set_default("our box")
    assert names(store.for_reading()) == ["Our Box", "club"]
    store.set_default(None)
    assert store.for_reading() == Chosen(is_off=True)
    assert names(store.for_reading("CLUB")) == ["club"]


def test_a_rename_never_replaces_another_set(store, ours):
    store.create("club")
    with pytest.raises(BadSet, match="already a set"):
        store.rename("club", "OUR BOX")
    assert store.rename("club", "Club").name == "Club"


@pytest.mark.parametrize("name", ["", " ", "../up", "a\\b", ".hidden", "x" * 61, "bell\a"])
def test_an_unfit_name_is_refused(store, name):
    with pytest.raises(BadSet, match="cannot name a set"):
        store.create(name)


@pytest.mark.parametrize("name", ["Zoë's 庭", "'); DROP TABLE sets; --", "100%"])
def test_any_other_name_is_only_a_name(store, ours, name):
    store.create(name)
    assert {taught.name for taught in store.all()} == {name, "Our Box"}


def test_changes_made_at_once_are_all_kept(store, ours):
    new = {"whale": "orca", "hedge-a": "swan", "hedge-b": "spiral"}
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda old: store.rename_species("our box", old, new[old]), new))
    assert store.get("our box").species == ("orca", "spiral", "swan")

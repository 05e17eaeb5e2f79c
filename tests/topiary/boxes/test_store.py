from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games import tiles
from tests.lessons import contents, keep, plain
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


def test_a_taken_name_changes_nothing_until_somebody_says_swap_or_join(store, ours):
    with pytest.raises(BadSet, match="already called whale"):
        store.rename_species("our box", "hedge-b", "Whale")
    assert store.get("our box") == ours


def test_two_names_are_swapped(store, ours):
    after = store.rename_species("our box", "hedge-a", "whale", "swap")
    assert after.tiles == set(tiles("hedge-a 1, hedge-a 2, whale 2, hedge-b 3"))


def test_a_join_is_undone_with_both_names_even_after_other_changes(store, ours):
    before = store.rename_species("our box", "hedge-a", "swan")
    assert store.rename_species("our box", "swan", "hedge-b", "join").species == (
        "hedge-b",
        "whale",
    )
    store.rename_species("our box", "hedge-b", "goose")
    store.rename_species("our box", "goose", "hedge-b")
    assert store.part_species("our box", "hedge-b").named_lessons == before.named_lessons
    with pytest.raises(BadSet, match="Nobody has joined"):
        store.part_species("our box", "hedge-b")


def test_two_species_that_a_lesson_shows_with_one_number_are_never_joined(store, ours):
    for new, cause in ("whale", "cannot be one species"), ("C3", "typed hands"):
        with pytest.raises(BadSet, match=cause):
            store.rename_species("our box", "hedge-a", new, "join")
    assert store.get("our box") == ours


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
    with pytest.raises(BadSet, match="already a box"):
        store.rename("club", "OUR BOX")
    assert store.rename("club", "Club").name == "Club"


@pytest.mark.parametrize("name", ["", " ", "../up", "a\\b", ".hidden", "x" * 61, "bell\a"])
def test_an_unfit_name_is_refused(store, name):
    with pytest.raises(BadSet, match="cannot name a box"):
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

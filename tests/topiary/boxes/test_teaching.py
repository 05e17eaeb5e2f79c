from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings, strategies

from tests.lessons import ROWS, renamed, untaught
from tests.topiary.boxes.swatches import DECK, corrected, game, sheet, shown
from topiary.boxes import teaching
from topiary.boxes.box import PICTURES_EACH
from topiary.boxes.lesson import pictures_in
from topiary.boxes.refusals import BadSet, OtherBox
from topiary.boxes.store import BoxStore
from topiary.boxes.teaching import teach
from topiary_scorer.garden import Tile

pytestmark = pytest.mark.usefixtures("eye")


def is_true(box, *originals):
    """Whether the box has just these lessons' pictures, each under its true name."""
    return set(pictures_in(box.named_lessons)) == set(pictures_in(x.lesson for x in originals))


def backwards(new):
    """Made-up names that are not the box's, as another photo's would be."""
    return untaught(replace(new, lesson=replace(new.lesson, pictures=new.lesson.pictures[::-1])))


def test_a_sheet_after_games_names_their_species_and_adds_none(store):
    teach(store, untaught(game(0)))
    assert len(teach(store, backwards(game(1))).species) == 8
    box = teach(store, sheet())
    assert (box.name, box.is_default, box.species, box.known) == ("My box", True, ROWS, 40)
    assert is_true(box, game(0), game(1), sheet())


def test_a_game_with_an_old_name_joins_the_renamed_species(store):
    teach(store, sheet())
    store.rename_species("my box", "ash", "oak")
    assert set(teach(store, game(0)).species) == {*ROWS, "oak"} - {"ash"}
    assert is_true(store.rename_species("my box", "oak", "ash"), sheet(), game(0))


def test_a_name_given_in_a_game_labels_a_species_that_had_none(store):
    teach(store, untaught(sheet()))
    box = teach(store, renamed(untaught(game(0)), {"hedge-a": "whale"}))
    assert (len(box.species), "whale" in box.species, box.known) == (8, True, 40)


@pytest.mark.parametrize("rows", [ROWS[::-1], tuple("甲乙丙丁戊己庚辛")])
def test_a_second_sheet_relabels_the_same_eight_species(store, rows):
    before = teach(store, renamed(sheet(), dict(zip(ROWS, rows, strict=True))))
    after = teach(store, sheet())
    assert (after.labels.keys(), is_true(after, sheet())) == (before.labels.keys(), True)


def test_a_forgotten_sheet_takes_its_names_along_though_games_have_used_them(store):
    wrong = dict(zip(ROWS, "甲乙丙丁戊己庚辛", strict=True))
    teach(store, renamed(untaught(game(0)), {"hedge-a": "whale"}))
    before = store.rename_species("my box", "hedge-b", "swan")
    teach(store, renamed(sheet(), wrong))
    teach(store, renamed(game(1), wrong))
    assert store.remove_lesson("my box", 2).labels == before.labels


def test_a_join_is_not_undone_if_that_makes_a_ninth_species(store):
    teach(store, shown([Tile(ROWS[0], 1), *(Tile(species, 2) for species in ROWS[1:7])]))
    store.rename_species("my box", ROWS[0], ROWS[1], "join")
    teach(store, shown([Tile(ROWS[7], 1)]))
    before = teach(store, renamed(shown([Tile("ash", 1)], edition=1), {"ash": "oak"}))
    with pytest.raises(BadSet, match="nine"):
        store.part_species("my box", ROWS[1])
    assert store.all() == (before,)


def test_two_halves_of_a_sheet_make_one_box(store):
    teach(store, sheet(ROWS[:4]))
    assert is_true(teach(store, sheet(ROWS[4:])), sheet())


def test_a_species_that_a_game_split_is_joined_by_the_sheet(store):
    seven = shown([tile for tile in DECK if tile.species != "yew" and tile.number < 4], light=1)
    teach(store, untaught(corrected(seven, {Tile("ash", 1): "stray"})))
    assert is_true(teach(store, sheet()), seven, sheet())


def test_where_each_number_is_redrawn_a_games_names_place_its_new_tiles(store, eye, monkeypatch):
    monkeypatch.setattr(eye, "redrawn", True)
    first = shown([tile for tile in DECK if tile.number == 1])
    second = shown([tile for tile in DECK if tile.number == 1 + (tile.species in ROWS[:2])])
    teach(store, untaught(first))
    assert teach(store, untaught(second)).known == 10


def test_a_species_with_no_likely_place_is_left_out_not_guessed(store, eye, monkeypatch):
    monkeypatch.setattr(eye, "redrawn", True)
    teach(store, untaught(shown([tile for tile in DECK if tile.number == 1])))
    second = shown([tile for tile in DECK if tile.number == 1 + (tile.species in ROWS[:2])])
    box = teach(store, backwards(second))
    assert (box.known, len(box.lessons[-1].pictures)) == (8, 6)


@pytest.mark.parametrize("first", [sheet(), game(0)])
@pytest.mark.parametrize("other", [sheet(edition=1), game(0, edition=1)])
def test_tiles_of_another_box_are_noticed_and_teach_nothing(store, first, other):
    before = teach(store, first)
    with pytest.raises(OtherBox):
        teach(store, other)
    assert store.all() == (before,)


def test_each_game_teaches_the_box_that_it_shows(store):
    teach(store, sheet())
    teach(store, game(0, edition=1), "theirs")
    assert teach(store, game(1, edition=1)).name == "theirs"
    assert teach(store, game(1)).name == store.choose().name == "My box"


def test_insisting_makes_no_ninth_species_and_no_empty_lesson(store):
    before = teach(store, untaught(sheet()))
    with pytest.raises(BadSet, match="could not be matched"):
        teach(store, backwards(game(0, edition=1)), "my box", insist=True)
    assert store.all() == (before,)
    assert teach(store, sheet(edition=1), "my box", insist=True).species == ROWS


def test_a_game_taught_again_replaces_its_lesson_and_keeps_the_names(store):
    teach(store, untaught(game(0, game="friday")))
    store.rename_species("my box", "hedge-a", "whale")
    box = teach(store, untaught(game(1, game="friday")))
    assert ([lesson.number for lesson in box.lessons], "whale" in box.species) == ([2], True)


def test_a_correction_is_not_outvoted_by_the_lesson_that_it_replaces(store, eye, monkeypatch):
    monkeypatch.setattr(eye, "redrawn", True)
    ones = shown([tile for tile in DECK if tile.number == 1])
    right = shown([Tile("ash", 2), Tile("box", 1)], light=1, game="friday")
    teach(store, ones)
    teach(store, corrected(right, {Tile("ash", 2): "elm"}))
    assert is_true(teach(store, right), ones, right)


def test_a_lesson_that_fails_midway_leaves_the_earlier_one(store, monkeypatch):
    before = teach(store, game(0, game="friday"))
    monkeypatch.setattr(teaching.Looks, "keep", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        teach(store, game(1, game="friday"))
    assert store.all() == (before,)


def test_a_game_teaches_one_box_only(store):
    for name in "first", "second":
        teach(store, game(0, game="friday"), name)
    assert [len(box.lessons) for box in store.all()] == [0, 1]


def test_a_box_stays_small_and_keeps_its_sheet_and_its_odd_pictures(store):
    dusk = shown(DECK[:3], light=10)
    teach(store, sheet(ROWS[:1]))
    teach(store, dusk)
    for light in range(101, 120):
        box = teach(store, shown(DECK[:3], light=light))
    assert (len(box.lessons), len(box.pictures)) == (PICTURES_EACH, 3 * PICTURES_EACH + 2)
    assert [x.hashes for x in box.lessons[:2]] == [x.lesson.hashes for x in (sheet(ROWS[:1]), dusk)]


def test_lessons_taught_at_once_are_all_kept(store):
    games = [game(which) for which in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: teach(store, each), games))
    (box,) = store.all()
    assert is_true(box, *games)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    strategies.lists(
        strategies.tuples(
            strategies.sets(strategies.sampled_from(DECK), min_size=1, max_size=12),
            strategies.permutations([f"hedge-{letter}" for letter in "abcdefgh"]),
            strategies.sets(strategies.sampled_from(ROWS)),
        ),
        min_size=1,
        max_size=5,
    )
)
def test_photos_with_any_mix_of_true_and_made_up_names_add_up(tmp_path_factory, photos):
    store = BoxStore(tmp_path_factory.mktemp("box"))
    for tiles, made_up, named in photos:
        names = {true: name for true, name in zip(ROWS, made_up, strict=True) if true not in named}
        box = teach(store, renamed(shown(sorted(tiles)), names), "box", insist=True)
    seen = {tile for tiles, _, _ in photos for tile in tiles}
    assert (box.known, len(box.species)) == (len(seen), len({tile.species for tile in seen}))

"""Lessons of the rendered photos, joined by the real networks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.lessons import ROWS, of_game, relit, renamed, sheet, table, untaught, with_pngs
from topiary.boxes import teaching
from topiary.boxes.refusals import OtherBox
from topiary.boxes.taught import PICTURES_EACH
from topiary.boxes.teaching import teach
from topiary_scorer.garden import Tile


def is_true(box, *originals):
    """Whether the box calls every picture of these lessons what their true games do."""
    kept = {picture for lesson in box.named_lessons for picture in lesson.pictures}
    return kept == {picture for new in originals for picture in new.lesson.pictures}


def only(new, species):
    kept = {t: new.pngs[png] for t, png in new.lesson.pictures if t.species in species}
    return with_pngs(new.lesson, kept)


def test_a_sheet_after_games_names_their_species_and_adds_none(store):
    games = [table("sample"), table("table-1"), table("table-2")]
    for game in games:
        box = teach(store, untaught(game))
    assert len(box.species) <= 8
    box = teach(store, sheet())
    assert (box.name, box.is_default, box.species, box.known) == ("My box", True, ROWS, 40)
    assert is_true(box, *games, sheet())


def test_a_game_with_an_old_name_joins_the_renamed_species(store):
    teach(store, sheet())
    store.rename_species("my box", "ash", "oak")
    box = teach(store, table("sample"))
    assert box.species == tuple(sorted({*ROWS, "oak"} - {"ash"}))
    assert is_true(store.rename_species("my box", "oak", "ash"), sheet(), table("sample"))


def test_a_name_given_in_a_game_labels_a_species_that_had_none(store):
    teach(store, untaught(sheet()))
    box = teach(store, renamed(untaught(table("sample")), {"hedge-a": "whale"}))
    assert (len(box.species), "whale" in box.species, box.known) == (8, True, 40)


@pytest.mark.parametrize("rows", [ROWS[::-1], tuple("甲乙丙丁戊己庚辛")])
def test_a_second_sheet_relabels_the_same_eight_species(store, rows):
    wrong = renamed(sheet(), dict(zip(ROWS, rows, strict=True)))
    before = teach(store, wrong)
    after = teach(store, sheet())
    assert after.labels.keys() == before.labels.keys()
    assert is_true(after, sheet())


def test_two_halves_of_a_sheet_make_one_box(store):
    teach(store, only(sheet(), ROWS[:4]))
    assert is_true(teach(store, only(sheet(), ROWS[4:])), sheet())


def test_a_species_that_a_game_split_is_joined_by_the_sheet(store):
    game = table("table-2")
    pngs = {tile: game.pngs[png] for tile, png in game.lesson.pictures}
    tile = max(pngs, key=lambda t: sum(t.species == other.species for other in pngs))
    pngs[Tile("stray", tile.number)] = pngs.pop(tile)
    teach(store, untaught(with_pngs(game.lesson, pngs)))
    assert is_true(teach(store, sheet()), game, sheet())


@pytest.mark.parametrize("first", [sheet, lambda: table("sample")])
def test_a_game_of_another_box_is_noticed_and_teaches_nothing(store, first):
    before = teach(store, first())
    with pytest.raises(OtherBox, match="unlike those of “My box”"):
        teach(store, table("table-3"))
    assert store.all() == (before,)


def test_each_game_teaches_the_box_that_it_shows(store):
    teach(store, sheet())
    teach(store, table("table-3"), "theirs")
    assert teach(store, relit(table("table-3"), 0.9)).name == "theirs"
    assert teach(store, table("table-1")).name == store.choose().name == "My box"


def test_insisting_still_makes_no_ninth_species(store):
    teach(store, untaught(sheet()))
    assert len(teach(store, table("table-3"), "my box", insist=True).species) == 8


def test_a_game_taught_again_replaces_its_lesson_and_keeps_the_names(store):
    game = of_game(untaught(table("sample")), "friday")
    teach(store, game)
    store.rename_species("my box", "hedge-a", "whale")
    box = teach(store, relit(game, 0.9))
    assert ([lesson.number for lesson in box.lessons], "whale" in box.species) == ([2], True)


def test_a_lesson_that_fails_midway_leaves_the_earlier_one(store, monkeypatch):
    game = of_game(table("sample"), "friday")
    before = teach(store, game)
    monkeypatch.setattr(teaching.Looks, "keep", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        teach(store, relit(game, 0.9))
    assert store.all() == (before,)


def test_a_game_teaches_one_box_only(store):
    game = of_game(table("sample"), "friday")
    teach(store, game, "first")
    teach(store, game, "second")
    assert [len(box.lessons) for box in store.all()] == [0, 1]


def test_a_box_stays_small_and_keeps_its_sheet_and_its_odd_pictures(store):
    few = only(table("sample"), ROWS[:2])
    dusk = relit(few, 0.45)
    teach(store, only(sheet(), ROWS[:2]))
    teach(store, dusk)
    for step in range(8):
        box = teach(store, relit(few, 1 - step / 200))
    tiles = [picture.tile for picture in box.pictures]
    assert max(map(tiles.count, tiles)) == PICTURES_EACH
    assert len(box.lessons[0].pictures) == 10
    assert box.lessons[1].hashes == dusk.lesson.hashes


def test_lessons_taught_at_once_are_all_kept(store):
    games = [table("sample"), table("table-1"), table("table-2")]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda game: teach(store, game), games))
    (box,) = store.all()
    assert is_true(box, *games)


def test_a_corrected_species_is_not_outvoted_by_the_lesson_that_it_replaces(store):
    teach(store, untaught(only(sheet(), ROWS[:7])))
    right = of_game(only(table("sample"), ROWS[:7]), "friday")
    tiles = [tile for tile, _ in right.lesson.pictures]
    fewest = min(right.lesson.species, key=[tile.species for tile in tiles].count)
    box = store.get("my box")
    with store.writing() as shelf:
        shelf.offer(right.pngs)
        wrong = only(right, [fewest]).lesson.renamed({fewest: "stray"})
        shelf.save(box.with_lessons([*box.lessons, wrong], {**box.labels, "stray": "x"}))
    box = teach(store, untaught(right))
    assert (len(box.species), box.known) == (7, 35)

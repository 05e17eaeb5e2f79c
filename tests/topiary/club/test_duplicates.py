from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, strategies

from tests.games import game, legal_games
from tests.topiary.club.seasons import EVENING, keep, photographed, play, table, wins
from topiary.club import likeness
from topiary.club.scoresheets import Scoresheet, Seat
from topiary.plays.play import Play
from topiary_scorer.garden import CELLS, SIZE, Cell, Facing, Game, Spot, Tile, Visitor


def from_the_next_side(seen):
    """A quarter turn, with the species under other names."""

    def turned(cell):
        return Cell(cell.column, SIZE - 1 - cell.row)

    def visitor(old):
        down, right = old.spot.facing.value
        return Visitor(old.colour, Spot(turned(old.spot.at), Facing((right, -down))))

    garden = {turned(cell): Tile(t.species[::-1], t.number) for cell, t in seen.garden.items()}
    return Game(garden, tuple(map(visitor, seen.visitors)))


def misread(seen, cells):
    wrong = {cell: Tile("whale", seen.garden[cell].number % 5 + 1) for cell in cells}
    return replace(seen, garden={**seen.garden, **wrong}, visitors=seen.visitors[1:])


@given(legal_games, strategies.randoms(use_true_random=True))
def test_two_misread_tiles_never_hide_a_table(seen, random):
    again = from_the_next_side(misread(seen, random.sample(list(seen.garden), 2)))
    assert likeness.identical(seen, from_the_next_side(seen))
    assert likeness.alike(seen, again) and not likeness.identical(seen, again)
    assert set(likeness.marks(seen)) & set(likeness.marks(again))


def test_no_two_of_many_games_are_taken_for_one():
    tables = [table(seed) for seed in range(30)]
    assert not any(likeness.alike(a, b) for i, a in enumerate(tables) for b in tables[:i])


def test_a_game_counts_once_until_somebody_says_otherwise(history):
    first, second = keep(history, 1, "Ana"), keep(history, 1, "Ana")
    assert (first.duplicate_of, second.duplicate_of) == (None, first.id)
    assert wins(history) == {"Ana": (1, 1)}
    assert history.set_separate(second.id, True).counts
    assert wins(history) == {"Ana": (2, 2)}
    history.set_separate(second.id, False)
    assert wins(history) == {"Ana": (1, 1)}


def test_a_second_photo_from_another_side_is_noticed(history):
    first = history.add(photographed(play(1))[0], "one.jpg")
    seen = from_the_next_side(misread(table(1), list(table(1).garden)[:2]))
    assert history.add(photographed(Play(seen))[0], "two.jpg").duplicate_of == first.id


def test_typed_games_that_differ_in_a_tile_are_two(history):
    keep(history, 1)
    other = misread(table(1), list(table(1).garden)[:1])
    assert history.add(Play(other), "other.json").duplicate_of is None


def test_the_same_file_is_noticed_however_its_game_was_corrected(history):
    first = history.add(play(1), "table.jpg", original=b"photo")
    history.save(first.id, first.revision, play(2))
    assert history.holding(b"photo").id == first.id and history.holding(b"another") is None
    assert history.add(play(1), "copy.jpg", original=b"photo").duplicate_of == first.id


def test_the_copy_counts_if_the_first_is_unfinished_or_deleted(club, history):
    unfinished = history.add(Play(replace(table(1), hands={})), "first")
    second, third = keep(history, 1, "Ana"), keep(history, 1, "Ana")
    assert second.duplicate_of == unfinished.id and (second.counts, third.counts) == (True, False)
    history.delete(unfinished.id)
    history.delete(second.id)
    assert history.get(third.id).duplicate_of is None and wins(history) == {"Ana": (1, 1)}
    club.bin.bring_back(second.id)
    assert history.get(third.id).duplicate_of == second.id and wins(history) == {"Ana": (1, 1)}


def test_a_game_entered_by_hand_is_noticed_once_it_is_whole(history):
    begun = Play(game("C3 whale 5"))
    history.add(begun, "abandoned")
    first, entered = keep(history, 1), history.add(Play(Game({})), "by hand")
    entered = history.save(entered.id, entered.revision, begun)
    assert entered.duplicate_of is None
    assert history.save(entered.id, entered.revision, play(1)).duplicate_of == first.id


@pytest.mark.parametrize(("later", "repeats"), [(timedelta(hours=4), True), (timedelta(1), False)])
def test_a_pyramid_result_repeats_only_within_its_night(history, later, repeats):
    result = Scoresheet("treehouse", (Seat("red", "Ana", won=True), Seat("blue", "Bo")))
    first = history.log(result, EVENING)
    assert (history.log(result, EVENING + later).duplicate_of == first.id) == repeats


def test_gardens_that_are_mostly_face_down_are_not_alike():
    few = Game({cell: Tile("whale", 1) for cell in CELLS[:3]})
    assert not likeness.alike(few, Game({}))


def test_the_copy_that_people_went_on_with_is_the_one_that_counts(history):
    abandoned, named = keep(history, 1), keep(history, 1, "Ana")
    assert wins(history) == {"Ana": (1, 1)} and history.get(abandoned.id).spare
    history.add(replace(play(1, "Bo"), confirmed=True), "corrected")
    assert wins(history) == {"Bo": (1, 1)} and history.get(named.id).spare

from collections import Counter
from dataclasses import replace
from itertools import permutations

from hypothesis import given, strategies

from tests.games import game
from topiary.checking.marks import Marks, mark, means, renamed
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, Game, Tile
from topiary_scorer.places import PHOTO, VisitorsOf, parse_place

VISITORS = "red A1 E, blue A1 S"
TRUE = game("A1 whale 1, B1 whale 2, C1 swan 3, C3 swan 1, E5 spiral 1", VISITORS)


def doubts(*places):
    return [Doubt(parse_place(str(place)), "?") for place in places]


def test_names_and_hands_do_not_matter_unless_the_reading_is_named():
    read = game("A1 swan 1, B1 swan 2, C1 hedge-a 3, C3 hedge-a 1, E5 whale 1", VISITORS)
    true = replace(TRUE, hands={"red": (Tile("swan", 2),)})
    assert mark(read, (), true) == Marks(True, 1, 1, 1)
    assert mark(read, (), true, named=True).tiles == 0.8


def test_a_wrong_total_is_silent_unless_a_doubt_names_something_misread():
    read = game("A1 whale 1, B1 whale 3, C1 swan 3, C3 swan 1, E5 spiral 1", VISITORS)
    marks = mark(read, doubts(PHOTO, "E5"), TRUE)
    assert marks == Marks(False, 0.96, 0.96, 1, True, 2, (parse_place("B1"),))
    assert not mark(read, doubts("B1"), TRUE).silent


def test_a_misread_that_changes_no_total_is_exact():
    marks = mark(game("A1 whale 1, B1 whale 2, C1 swan 3, C3 swan 1", VISITORS), (), TRUE)
    assert (marks.exact, marks.silent, marks.tiles) == (True, False, 0.96)


def test_a_doubt_on_either_half_of_a_split_species_is_fair():
    read = game("A1 whale 1, B1 orca 2, C1 swan 3, C3 swan 1, E5 spiral 1", VISITORS)
    silent = [mark(read, doubts(cell), TRUE).silent for cell in ("A1", "B1", "C1")]
    assert silent == [False, False, True]


def test_a_missing_visitor_may_be_asked_about_by_its_colour():
    marks = mark(replace(TRUE, visitors=TRUE.visitors[:1]), doubts(VisitorsOf("blue")), TRUE)
    assert (marks.exact, marks.visitors, marks.silent) == (False, 0.5, False)


def test_a_refused_photo_is_wholly_wrong_but_not_silent():
    mean = means([mark(TRUE, (), TRUE), Marks()])
    assert (mean["exact"], mean["tiles"], mean["visitors"], mean["silent"]) == (0.5, 0.5, 0.5, 0)


@given(strategies.lists(strategies.tuples(*[strategies.sampled_from("abcde")] * 2), max_size=25))
def test_no_other_renaming_makes_more_tiles_agree(pairs):
    read, true = (
        Game({cell: Tile(pair[side], 1) for cell, pair in zip(CELLS, pairs, strict=False)})
        for side in (0, 1)
    )
    counts = Counter(pairs)
    most = max(
        sum(map(counts.__getitem__, zip("abcde", p, strict=True))) for p in permutations("abcde")
    )
    assert len(renamed(read, true).items() & true.garden.items()) == most

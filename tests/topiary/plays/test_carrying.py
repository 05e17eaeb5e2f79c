"""Reading a photo again by other corners keeps the players and their hands."""

from dataclasses import replace

from tests.topiary.plays.plays import FINISHED, TWO, claim, edited, hand, held, lying, tile
from topiary.plays.changes import rename_species
from topiary.plays.play import Play
from topiary.plays.shot import Shot
from topiary.plays.table import with_colours
from topiary.reading.carrying import carried_over
from topiary_scorer.garden import Cell, Facing, Game, Spot, Visitor
from topiary_scorer.names import made_up_names

CORNERS = [(0, 0), (500, 0), (500, 500), (0, 500)]


def photographed(play, corners=CORNERS):
    return replace(play, shot=Shot("whole.jpg", "small.jpg", (500, 500), corners))


BEFORE = photographed(edited(Play(TWO), hand("red", "hedge-b 1"), hand("blue", "hedge-e 2")))


def test_hands_are_kept_although_the_species_get_other_names():
    fresh = rename_species(Play(TWO), {"hedge-b": "hedge-e", "hedge-e": "hedge-b"})
    play = carried_over(BEFORE, photographed(fresh))
    assert (held(play, "red"), held(play, "blue")) == ("hedge-e 1", "hedge-b 2")
    assert play.result.final


def test_hands_are_kept_when_the_garden_is_read_from_the_other_side():
    def turned(cell):
        return Cell(4 - cell.row, 4 - cell.column)

    def opposite(spot):
        return Spot(turned(spot.at), Facing(tuple(-step for step in spot.facing.value)))

    table = Game(
        {turned(cell): each for cell, each in TWO.garden.items()},
        tuple(Visitor(v.colour, opposite(v.spot)) for v in TWO.visitors),
    )
    fresh = rename_species(Play(table), {"hedge-b": "hedge-f"})
    play = carried_over(BEFORE, photographed(fresh, CORNERS[2:] + CORNERS[:2]))
    assert held(play, "red") == "hedge-f 1" and play.result.final


def test_a_hand_tile_whose_species_has_gone_scores_nothing():
    fresh = photographed(Play(edited(Play(TWO), tile("B1", None)).game))
    play = carried_over(BEFORE, fresh)
    assert (held(play, "red"), held(play, "blue")) == ("other 1", "hedge-e 2")
    assert play.result.scores["red"].hand == 0


def test_names_and_a_corrected_colour_are_kept():
    before = edited(
        BEFORE,
        {"type": "species", "names": {"hedge-b": "swan"}},
        {"type": "names", "names": {"pink": "Ana"}, "colours": {"red": "pink"}},
    )
    play = carried_over(before, photographed(Play(TWO)))
    assert play.game == before.game and play.names == {"pink": "Ana"}


def test_a_hand_follows_a_colour_that_is_now_read_as_another():
    play = carried_over(BEFORE, photographed(with_colours(Play(TWO), {"red": "brown"})))
    assert held(play, "brown") == "hedge-b 1"


def test_claims_are_kept():
    every = {each.species for hand in FINISHED.hands.values() for each in hand}
    names = dict(zip(sorted({*every, *FINISHED.species}), made_up_names(), strict=False))
    fresh = photographed(rename_species(lying(FINISHED), names))
    first, second, _ = FINISHED.hands
    before = edited(fresh, claim(0, first), claim(1, second))
    play = carried_over(before, fresh)
    assert play.claims == before.claims and play.result.tally == before.result.tally

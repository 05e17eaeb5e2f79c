"""The review's figures, against trying everything with the scorer on the whole game."""

from dataclasses import replace
from random import Random

import pytest

from tests.games import deal, game
from topiary_scorer.finish.review import review
from topiary_scorer.garden import SPOTS, Game, Visitor
from topiary_scorer.scoring import score

GAMES = [deal(Random(seed)) for seed in range(25)]


def face_down(table, cell):
    return replace(table, garden={c: tile for c, tile in table.garden.items() if c != cell})


def sight(table, colour):
    return score(table).scores[colour].sight


@pytest.fixture(scope="module", params=range(len(GAMES)))
def reviewed(request):
    table = GAMES[request.param]
    return table, review(table)


def test_the_best_visitor_scores_most_on_its_own(reviewed):
    table, reviews = reviewed
    for colour, found in reviews.items():
        alone = {
            visitor: score(Game(table.garden, (visitor,))).scores[colour].total
            for visitor in table.visitors
            if visitor.colour == colour
        }
        assert found.best_visitor.total == alone[found.best_visitor.visitor] == max(alone.values())


def test_the_screen_hides_what_turning_it_down_would_show(reviewed):
    table, reviews = reviewed
    for colour, found in reviews.items():
        views = score(table).scores[colour].views
        hid = {}
        for cell, tile in table.garden.items():
            own_points = tile.number * sum(s.cell == cell for view in views for s in view.seen)
            hid[cell] = sight(face_down(table, cell), colour) - sight(table, colour) + own_points
        if found.screen is None:
            assert not any(hid.values())
            continue
        assert found.screen.points == hid[found.screen.cell] == max(hid.values())
        assert found.screen.total == score(face_down(table, found.screen.cell)).scores[colour].total


def test_a_near_miss_scored_nothing_and_one_more_visitor_or_a_higher_tile_would_mend_it(reviewed):
    table, reviews = reviewed
    for colour, found in reviews.items():
        own = score(table).scores[colour]
        seen = {s.tile.species for view in own.views for s in view.seen}
        expected = []
        for held in own.held:
            # Alone in the garden, a tile is in plain view from every spot on its lines.
            everywhere = tuple(Visitor(colour, spot) for spot in SPOTS)
            could = any(
                score(Game({cell: tile}, everywhere, {colour: (held.tile,)})).scores[colour].hand
                for cell, tile in table.garden.items()
                if tile.species == held.tile.species
            )
            if not held.points and (could or (held.tile.species in seen and held.tile.number < 5)):
                expected.append((held.tile, not could))
        assert [(miss.tile, miss.too_low) for miss in found.near_misses] == expected


def test_no_move_beats_the_best_free_spot_or_wins_where_it_does_not(reviewed):
    table, reviews = reviewed
    before, free = score(table), set(SPOTS) - {visitor.spot for visitor in table.visitors}
    for colour, found in reviews.items():
        tallies = {
            (old, spot): score(
                replace(table, visitors=(*set(table.visitors) - {old}, Visitor(colour, spot)))
            )
            for old in table.visitors
            for spot in free
            if old.colour == colour
        }
        move = found.free_spot
        after = tallies[move.visitor, move.view.visitor.spot]
        assert move.total == after.scores[colour].total == before.scores[colour].total + move.gain
        assert move.total == max(tally.scores[colour].total for tally in tallies.values())
        assert move.winners == after.winners
        assert move.changes_winner == (colour in after.winners != before.winners)
        assert (colour in move.winners) == any(colour in t.winners for t in tallies.values())


def test_a_small_game_by_hand():
    table = game(
        "A1 whale 5, B1 swan 2, C1 swan 3, D1 t-rex 4, A2 spiral 4, C3 sphere 5",
        "red A1 E, blue A2 E, blue C1 S",
        red="swan 1, sphere 2, whale 5",
        blue="spiral 5, swan 4, pyramid 1",
    )
    red, blue = (review(table)[colour].to_dict() for colour in ("red", "blue"))
    assert red == {
        "best_visitor": {"spot": "A1 E", "points": 5},
        "hid_most": {"cell": "A1", "tile": "whale 5", "points": 9, "total_if_face_down": 12},
        "near_misses": [
            {"tile": "swan 1", "nearest": "B1", "hidden_by": "A1"},
            {"tile": "sphere 2", "nearest": "C3", "hidden_by": None},
        ],
        "best_free_spot": {
            "spot": "E1 W",
            "instead_of": "A1 E",
            "gain": 4,
            "winners": ["blue"],
            "changes_winner": False,
        },
    }
    assert blue["hid_most"] is None
    assert blue["near_misses"] == [{"tile": "swan 4", "nearest": "C1", "hidden_by": None}]


def test_a_typed_hand_score_stays_as_typed():
    table = game("A1 whale 2, A2 whale 4", "red A1 E", red="whale 3")
    found = review(table, {"red": 7})["red"]
    assert (found.near_misses, found.free_spot.total) == ((), 2 + 4 + 2 + 7)


def test_an_empty_table_has_no_reviews_and_a_full_one_no_free_spot():
    assert review(game()) == {}
    full = Game({}, tuple(Visitor("red", spot) for spot in SPOTS))
    assert review(full)["red"].free_spot is None

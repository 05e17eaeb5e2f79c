from dataclasses import replace

import pytest
from hypothesis import given

from tests.games import SPECIES, game, legal_games
from topiary_scorer.garden import SIZE, SPOTS, Cell, Facing, Spot, Tile, Visitor
from topiary_scorer.scoring import score
from topiary_scorer.wording import held_said, verdict_said, view_said

FIVE_SPECIES = "A1 whale 3, B1 swan 2, C1 spiral 4, D1 sphere 4, E1 t-rex 5"


def points(tally):
    parts = {colour: (s.sight, s.bonus, s.hand) for colour, s in tally.scores.items()}
    return parts, tally.winners


def test_there_are_20_straight_spots_and_36_diagonal_ones():
    diagonals = [spot for spot in SPOTS if spot.facing.diagonal]
    assert (len(SPOTS), len(diagonals)) == (56, 36)
    assert sum(len(spot.line) == 1 for spot in diagonals) == 8
    assert len({spot.threshold_xy for spot in SPOTS if spot.twin}) == 16


@pytest.mark.parametrize(
    ("line", "spot", "seen", "sight", "bonus"),
    [
        ("A1 polyhedron 1, B1 polyhedron 3, D1 polyhedron 4, E1 whale 4", "A1 E", [1, 3, 4], 8, 3),
        ("A1 t-rex 2, B1 t-rex 3, C1 swan 4, D1 t-rex 5, E1 swan 5", "A1 E", [2, 3, 4, 5], 14, 3),
        ("A3 whale 2, B2 swan 3, C1 whale 4", "A3 NE", [2, 3, 4], 9, 2),
        (FIVE_SPECIES, "A1 E", [3, 4, 5], 12, 0),
        (FIVE_SPECIES, "E1 W", [5], 5, 0),
        ("A1 whale 1, A2 swan 2, A3 whale 3, A4 swan 4, A5 cone 5", "A1 S", [1, 2, 3, 4, 5], 15, 4),
        (FIVE_SPECIES, "A1 NE", [3], 3, 0),
        (FIVE_SPECIES, "A2 E", [], 0, 0),
    ],
)  # fmt: skip
def test_sight_and_bonus(line, spot, seen, sight, bonus):
    (view,) = score(game(line, f"red {spot}")).scores["red"].views
    assert [sighting.tile.number for sighting in view.seen] == seen
    assert (view.sight, view.bonus) == (sight, bonus)


def test_a_player_with_five_visitors_and_a_hand():
    garden = (
        "A1 sphere 2, B1 swan 3, C1 elephant 4, A2 spiral 3, B2 t-rex 4, C2 sphere 5, "
        "A3 whale 4, B3 swan 5, A4 elephant 5, A5 spiral 5"
    )
    visitors = "red A1 E, red A2 E, red A3 E, red A4 E, red A5 E"
    red = score(game(garden, visitors, red="t-rex 1, whale 2, pyramid 5")).scores["red"]
    assert [view.total for view in red.views] == [9, 12, 9, 5, 5]
    assert (red.hand, red.total) == (3, 43)


@pytest.mark.parametrize(
    ("hand", "each"),
    [
        ("t-rex 1, whale 2, pyramid 5", [1, 2, 0]),
        ("t-rex 1, t-rex 2, t-rex 3", [1, 2, 3]),
        ("whale 4, whale 5, swan 1", [0, 0, 0]),
    ],
)
def test_a_hand_tile_needs_a_higher_one_seen_by_its_owner(hand, each):
    table = game("A1 whale 3, B1 t-rex 4, C1 swan 4", "red A1 E, blue C1 S", red=hand)
    assert [held.points for held in score(table).scores["red"].held] == each


def test_the_score_explains_itself():
    table = game(FIVE_SPECIES, "red A1 E", red="whale 1, whale 4, swan 1")
    red = score(table).scores["red"]
    assert str(view_said(red.views[0])) == (
        "A1 E sees whale 3 (A1), spiral 4 (C1) and t-rex 5 (E1) for 12; "
        "swan 2 (B1) is hidden by A1; sphere 4 (D1) is hidden by C1"
    )
    assert [str(held_said(held)) for held in red.held] == [
        "whale 1 in hand scores 1: whale 3 (A1) is seen",
        "whale 4 in hand scores 0: the highest seen is whale 3 (A1)",
        "swan 1 in hand scores 0: no tile of its species is seen",
    ]


def test_a_tie_goes_to_the_higher_hand_before_turn_order():
    tally = score(game("A1 whale 3, A2 swan 4", "red A1 E, blue A2 E", "red,blue", red="whale 1"))
    assert (tally.winners, tally.tie_break) == (("red",), "hand")
    assert str(verdict_said(tally)) == "red wins with 4, on the higher hand score."


@pytest.mark.parametrize(
    ("order", "winners", "rule"),
    [
        ("red,blue", ("blue",), "turn order"),
        ("blue,red", ("red",), "turn order"),
        ("", ("red", "blue"), "needs turn order"),
        ("blue", ("red", "blue"), "needs turn order"),
    ],
)
def test_then_to_the_later_player(order, winners, rule):
    tally = score(game("A1 whale 3, A2 swan 3", "red A1 E, blue A2 E", order))
    assert (tally.winners, tally.tie_break) == (winners, rule)


def test_a_typed_hand_score_replaces_the_hand():
    table = game("A1 whale 3", "red A1 E", red="whale 1")
    assert score(table, {"red": 7}).scores["red"].total == 10


def test_no_visitors_no_winner():
    assert points(score(game(FIVE_SPECIES))) == ({}, ())


def moved(table, move):
    """The table with `move` applied to each (down, right) from its centre."""
    half = SIZE // 2

    def cell(old):
        down, right = move(old.row - half, old.column - half)
        return Cell(down + half, right + half)

    return replace(
        table,
        garden={cell(at): tile for at, tile in table.garden.items()},
        visitors=tuple(
            Visitor(v.colour, Spot(cell(v.spot.at), Facing(move(*v.spot.facing.value))))
            for v in table.visitors
        ),
    )


@given(legal_games)
def test_turning_or_mirroring_the_table_changes_no_score(table):
    for move in (lambda down, right: (right, -down), lambda down, right: (down, -right)):
        assert points(score(moved(table, move))) == points(score(table))


@given(legal_games)
def test_renaming_species_changes_no_score(table):
    def renamed(tile):
        return Tile(SPECIES[SPECIES.index(tile.species) - 3], tile.number)

    other = replace(
        table,
        garden={cell: renamed(tile) for cell, tile in table.garden.items()},
        hands={colour: tuple(map(renamed, hand)) for colour, hand in table.hands.items()},
    )
    assert points(score(other)) == points(score(table))


@given(legal_games)
def test_scores_agree_with_the_rules_said_another_way(table):
    tally = score(table)
    for colour, got in tally.scores.items():
        views = []
        for visitor in (v for v in table.visitors if v.colour == colour):
            line = [table.garden[cell] for cell in visitor.spot.line if cell in table.garden]
            views.append(
                [t for i, t in enumerate(line) if all(t.number > u.number for u in line[:i])]
            )
        seen = [tile for view in views for tile in view]
        assert got.sight == sum(tile.number for tile in seen)
        assert got.bonus == sum(
            any(u != t and u.species == t.species for u in view) for view in views for t in view
        )
        assert got.hand == sum(
            t.number
            for t in table.hands[colour]
            if any(u.species == t.species and u.number > t.number for u in seen)
        )
    (winner,) = tally.winners
    assert tally.scores[winner].total == max(s.total for s in tally.scores.values())

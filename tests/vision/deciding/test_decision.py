"""What a person settles is evidence for the rest, and is never asked about or overruled."""

from dataclasses import replace

import numpy as np
import pytest

from topiary_scorer.checks.impossible import species_count
from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import CELLS, SPOTS, Tile, Visitor
from topiary_scorer.notation import parse_cell, parse_spot
from topiary_vision.deciding.clues import Clues, Settled, TileClues
from topiary_vision.deciding.colours import expected_colours
from topiary_vision.deciding.decision import decide, reconsider
from topiary_vision.visitors.figures import Figure

A1, B1, C1, D1 = map(parse_cell, ["A1", "B1", "C1", "D1"])
ROW = [("a", {1: 1}), ("a", {2: 1}), ("b", {3: 1}), ("b", {4: 1})]


def figure(colours, spots):
    return Figure(
        np.array(parse_spot(next(iter(spots))).threshold_xy, np.float32),
        0.9,
        np.array([spots.get(str(spot), 0) for spot in SPOTS], np.float32),
        np.array([colours.get(colour, 0) for colour in COLOURS], np.float32),
        np.zeros(3, np.float32),
    )


WATCHERS = figure({"red": 1}, {"A1 E": 1}), figure({"blue": 1}, {"E1 W": 1})


def clues(row, hand=(), links=(), figures=WATCHERS, paints=()):
    """The top row's tiles and a hand's, each a drawing's letter and {number: probability}."""
    tiles = [*row, *[("-", {0: 1})] * (len(CELLS) - len(row)), *hand]
    numbers = np.array([[odds.get(n, 0) for n in range(6)] for _, odds in tiles], np.float32)
    letters = np.array([letter for letter, _ in tiles])
    pairs = np.where(letters[:, None] == letters, 8, -8).astype(np.float32)
    for a, b, odds in links:
        pairs[a, b] = pairs[b, a] = odds
    known = np.zeros((len(tiles), 0, 5), np.float32)
    return Clues(
        TileClues(numbers, pairs, known, ()), figures, expected_colours(dict(paints)), frozenset()
    )


def asked(decision):
    return [doubt.about for doubt in decision.doubts]


def test_a_clear_table_raises_no_question():
    assert asked(decide(clues(ROW))) == []


def test_an_answer_drops_the_question_that_it_settles():
    seen = clues([("a", {2: 0.6, 3: 0.4}), ("a", {3: 0.55, 4: 0.45}), *ROW[2:]])
    first = decide(seen)
    assert sorted(asked(first)) == ["A1", "B1"]
    (doubt,) = (doubt for doubt in first.doubts if doubt.place == A1)
    game = doubt.answers[1].apply(first.game)
    assert [game.garden[cell].number for cell in (A1, B1)] == [3, 4]
    assert asked(reconsider(seen, game, Settled(cells=frozenset([A1])))) == []


def test_a_correction_puts_in_doubt_what_it_contradicts_but_changes_nothing():
    seen = clues([("a", {1: 1}), ("a", {2: 0.999, 3: 0.001}), *ROW[2:]])
    game = decide(seen).game
    game = replace(game, garden={**game.garden, A1: game.garden[B1]})
    again = reconsider(seen, game, Settled(cells=frozenset([A1])))
    assert (again.game, asked(again)) == (game, ["B1"])
    assert all(A1 not in answer.tiles for answer in again.doubts[0].answers)
    assert again.doubts[0].answers[1].tiles[B1].number == 3


def test_a_species_that_a_person_gave_holds_against_the_drawing():
    seen = clues([*ROW, ("b", {5: 1})])
    game = decide(seen).game
    game = replace(game, garden={**game.garden, C1: Tile(game.garden[A1].species, 3)})
    assert asked(reconsider(seen, game, Settled(cells=frozenset([C1])))) == []


def test_two_groups_that_may_be_one_species_are_one_question():
    between = [(a, b, 3) for a in (0, 1) for b in (2, 3)]
    first = decide(clues([*ROW, ("c", {5: 1})], links=between))
    assert len(first.doubts) == 1
    groupings = {len(answer.apply(first.game).species) for answer in first.doubts[0].answers}
    assert groupings >= {2, 3}


def test_a_hand_takes_the_gardens_species_and_the_deck_settles_its_numbers():
    hand = [("a", {2: 0.7, 5: 0.3}), ("b", {1: 1}), ("z", {4: 1})]
    first = decide(clues(ROW, hand))
    a, b = (first.game.garden[cell].species for cell in (A1, C1))
    assert first.table_hands == ((Tile(a, 5), Tile(b, 1), Tile("other", 4)),)


def test_a_doubtful_hand_tile_is_asked_once_the_hand_is_claimed_and_until_it_is_set():
    seen = clues(ROW, [("b", {1: 0.6, 2: 0.4}), ("z", {1: 1}), ("z", {4: 1})])
    first, claimed = decide(seen), Settled(claims={"red": 0})
    again = reconsider(seen, first.game, claimed)
    assert (asked(first), asked(again)) == ([], ["hand red"])
    game = again.doubts[0].answers[1].apply(again.game)
    last = reconsider(seen, game, replace(claimed, hands=frozenset(["red"])))
    assert (asked(last), last.table_hands[0][0].number) == ([], 2)


def test_settling_one_of_two_figures_at_a_gap_settles_the_other():
    either = {"B1 SE": 0.55, "A1 SW": 0.45}
    seen = clues(ROW, figures=[figure({"red": 1}, either), figure({"blue": 1}, either)])
    first = decide(seen)
    (doubt,) = first.doubts
    game = doubt.answers[1].apply(first.game)
    assert {*game.visitors}.isdisjoint(first.game.visitors) and len(game.visitors) == 2
    assert asked(reconsider(seen, game, Settled(spots=frozenset([doubt.place])))) == []


@pytest.mark.parametrize(("paints", "name"), [({}, "red"), ({"brown": (0.4, 0.2, 0.1)}, "brown")])
def test_a_close_call_on_colour_goes_to_the_published_one_or_to_this_boxs_own(paints, name):
    stained = [figure({"brown": 0.6, "red": 0.4}, {str(spot): 1}) for spot in SPOTS[:8]]
    blue = [figure({"blue": 1}, {str(spot): 1}) for spot in SPOTS[8:16]]
    assert decide(clues(ROW, figures=stained + blue, paints=paints)).game.players == ("blue", name)


def test_a_renamed_colour_is_not_asked_about_again():
    seen = clues(ROW)
    game = decide(seen).game
    visitors = tuple(Visitor(v.colour.replace("red", "pink"), v.spot) for v in game.visitors)
    settled = Settled(colours=frozenset(["pink"]))
    assert asked(reconsider(seen, replace(game, visitors=visitors), settled)) == []


def test_stored_clues_decide_alike_and_damaged_ones_are_refused():
    seen = clues([("a", {2: 0.6, 3: 0.4}), *ROW[2:]], [("z", {n: 1}) for n in (1, 2, 3)])
    assert decide(Clues.loads(seen.dumps())) == decide(seen)
    with pytest.raises(ValueError, match="damaged"):
        Clues.loads(seen.dumps()[:200])


def test_a_hand_is_asked_tile_by_tile_with_every_species_that_the_tile_could_be():
    seen = clues(ROW, [("b", {1: 0.6, 2: 0.4}), ("a", {3: 0.6, 5: 0.4}), ("z", {5: 1})])
    claimed = Settled(claims={"red": 0})
    first = reconsider(seen, decide(seen).game, claimed)
    hand, about = first.game.hands["red"], {}
    for doubt in first.doubts:
        others = [answer.hands["red"] for answer in doubt.answers[1:]]
        (index,) = {k for other in others for k in range(3) if other[k] != hand[k]}
        about[index] = {other[index] for other in others}
    a, b = (first.game.garden[cell].species for cell in (A1, C1))
    # The garden has a 1 of the one species, and a 3 of the other.
    assert about[0] == {Tile(b, 2), Tile("other", 1)}
    assert about[1] == {Tile(a, 5), Tile("other", 3)}
    game = replace(first.game, hands={"red": (Tile(b, 2), *hand[1:])})
    second = reconsider(seen, game, replace(claimed, hand_tiles=frozenset([("red", 0)])))
    assert (asked(second), second.game.hands) == (["hand red"], game.hands)


def test_no_answer_about_a_hand_makes_a_ninth_species():
    row = [(letter, {1 + k % 2: 1}) for k, letter in enumerate("abcdefgh")]
    four = [figure({colour: 1}, {str(SPOTS[k]): 1}) for k, colour in enumerate(COLOURS[:4])]
    seen = clues(row, [("a", {3: 0.6, 4: 0.4}), ("b", {4: 1}), ("c", {5: 1})], figures=four)
    game = decide(seen).game
    game = replace(game, garden={**game.garden, parse_cell("E1"): Tile(game.garden[A1].species, 5)})
    game = replace(game, garden={**game.garden, parse_cell("E5"): Tile("hedge-e", 1)})
    seen_by_red = replace(game, visitors=(*game.visitors, Visitor("red", parse_spot("E1 W"))))
    decision = reconsider(seen, seen_by_red, Settled(frozenset(CELLS), claims={"red": 0}))
    answers = [a for d in decision.doubts if d.about == "hand red" for a in d.answers]
    assert len({answer.hands["red"][0].species for answer in answers}) == 8
    assert all(species_count(answer.apply(decision.game)) == 8 for answer in answers)

from dataclasses import replace

from hypothesis import given

from tests.games import game, legal_games
from topiary.plays import changes, offers, players
from topiary.plays.play import Play, Question
from topiary.plays.stored import dumps, loads
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import NUMBERS, Tile, Visitor
from topiary_scorer.notation import parse_cell, parse_spot
from topiary_scorer.scoring import score

A1, B1 = parse_cell("A1"), parse_cell("B1")
BLUE, FLIPPED = (Visitor("blue", parse_spot(spot)) for spot in ("B1 SE", "A1 SW"))


def question(about, *answers):
    return Question(Doubt(about, "?", (Answer("as read"), *answers)))


PLAY = Play(
    game("A1 hedge-a 1, B1 hedge-b 2", "red A1 E, blue B1 SE", "red, blue", blue="hedge-b 1"),
    questions=(
        question("A1", Answer("a 4", {A1: Tile("hedge-a", 4)})),
        question("B1 SE", Answer("the other way", remove=(BLUE,), add=(FLIPPED,))),
    ),
)


def asked(play):
    return [each.doubt.about for each in play.questions]


def test_correcting_a_place_settles_its_question_and_no_other():
    assert asked(changes.set_tile(PLAY, A1, None)) == ["B1 SE"]
    assert asked(changes.set_tile(PLAY, B1, None)) == ["A1", "B1 SE"]
    assert asked(changes.replace_visitor(PLAY, BLUE, FLIPPED)) == ["A1"]


def test_the_first_answer_leaves_the_table_as_it_is():
    answered = changes.answer(PLAY, 1, 0)
    assert answered.game == PLAY.game and asked(answered) == ["A1"]


def test_open_answers_follow_a_renamed_species_and_a_changed_colour():
    play = players.recolour(changes.rename_species(PLAY, {"hedge-a": "swan"}), {"blue": "cyan"})
    table = changes.answer(changes.answer(play, 0, 1), 0, 1).game
    assert table.garden[A1] == Tile("swan", 4)
    assert table.visitors[-1] == replace(FLIPPED, colour="cyan") and len(table.visitors) == 2


def test_merging_two_species_earns_their_bonus_and_takes_hands_along():
    merged = changes.rename_species(PLAY, {"hedge-b": "hedge-a"})
    assert merged.tally.scores["red"].bonus == 2
    assert merged.game.hands["blue"] == (Tile("hedge-a", 1),)


def test_a_colour_that_leaves_takes_its_hand_and_the_turn_order():
    table = changes.replace_visitor(PLAY, BLUE, None).game
    assert (table.hands, table.turn_order) == ({}, ())


def test_confirming_keeps_given_hands_and_a_correction_reopens_the_game():
    confirmed = changes.confirm(PLAY)
    assert confirmed.game.hands == {"red": (), "blue": (Tile("hedge-b", 1),)}
    assert confirmed.confirmed and not changes.set_tile(confirmed, A1, None).confirmed


@given(legal_games)
def test_the_offered_tiles_are_exactly_the_unlaid_ones_that_would_score(table):
    colour = table.players[0]
    deck = {Tile(species, number) for species in table.species for number in NUMBERS}
    scoring = {
        tile
        for tile in deck - set(table.garden.values())
        if score(replace(table, hands={colour: (tile,)})).scores[colour].hand
    }
    assert set(offers.scoring_tiles(table, score(table).scores[colour])) == scoring


@given(legal_games)
def test_a_play_is_stored_without_loss(table):
    play = replace(PLAY, game=table, names={"red": "Zoë"}, seating=table.turn_order)
    assert loads(dumps(play)) == play

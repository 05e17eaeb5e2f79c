"""Short ways to write plays, their questions and their edits."""

from dataclasses import replace
from itertools import count
from random import Random

import numpy as np

from tests.games import deal, game
from topiary.plays.edits import apply_edit
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.shot import LyingHand, Shot
from topiary.reading.pictures import Album
from topiary_scorer.doubts import Answer
from topiary_scorer.notation import parse_cell, parse_garden_tile, split_list
from topiary_scorer.places import parse_place
from topiary_vision.deciding.decision import decide

FINISHED = next(g for g in map(deal, map(Random, count())) if len(g.players) == 3)
"""With whole hands and a turn order."""

TWO = game(
    "A1 hedge-a 1, B1 hedge-b 2, C1 hedge-c 4, D1 hedge-d 3, C3 hedge-e 5, E5 hedge-d 4",
    "red A1 E, red A2 E, red A4 E, red E2 W, red E4 W, red A5 SE, red A2 NE, red A4 SE, "
    "blue E5 N, blue C1 S, blue A3 E, blue B5 NW, blue D5 NE, blue E2 NW, blue E4 SW, blue D1 SE",
)
"""Finished but for hands. Red sees A1 to C1, and blue C1, C3, D1 and E5."""


def answer(label, tiles="", remove="", add="", **hands):
    """From `A1 whale 3, B1 -` and `red A1 E`."""
    placed = (item.split(" ", 1) for item in split_list(tiles))
    return Answer(
        label,
        {parse_cell(cell): parse_garden_tile(tile) for cell, tile in placed},
        game(visitors=remove).visitors,
        game(visitors=add).visitors,
        game(**hands).hands,
    )


def question(about, *rivals):
    answers = (Answer("as read"), *rivals) if rivals else ()
    return Question(parse_place(str(about)), f"{about}?", answers)


def asking(table, *questions):
    return Play(table, asked=questions)


def lying(table):
    """The game with its hands beside the garden, and nobody's yet."""
    hands = (LyingHand(hand, (100.0 * k, 0.0), 40.0) for k, hand in enumerate(table.hands.values()))
    return Play(replace(table, hands={}), table_hands=tuple(hands))


def decided(clues, *more):
    """The play that the reader makes of these clues, with `more` doubts; and what it keeps."""
    album, first = Album(), decide(clues)
    picture = album.add(np.zeros((60, 60, 3), np.uint8))
    shot = Shot(
        picture, picture, (60, 60), garden=picture, clues=album.keep(clues.dumps(), "clues")
    )
    hands = tuple(LyingHand(tiles, (0, 0), 9, "hand.jpg") for tiles in first.table_hands)
    asked = tuple(Question.of(doubt, first.game) for doubt in (*first.doubts, *more))
    play = Play(first.game, shot=shot, table_hands=hands)
    return replace(play, asked=asked), album.contents


def edited(play, *edits):
    for edit in edits:
        play = apply_edit(play, edit)
    return play


def tile(cell, text):
    return {"type": "tile", "cell": cell, "tile": text}


def visitor(remove=None, add=None):
    def named(text):
        return text and dict(zip(("colour", "spot"), text.split(" ", 1), strict=True))

    return {"type": "visitor", "remove": named(remove), "add": named(add)}


def hand(colour, text):
    return {"type": "hand", "colour": colour, "tiles": split_list(text)}


def choose(choice, doubt=0):
    return {"type": "answer", "doubt": doubt, "answer": choice}


def claim(index, colour):
    return {"type": "claim", "hand": index, "colour": colour}


CONFIRM = {"type": "confirm"}


def asked(play):
    return [each.about for each in play.questions]


def held(play, colour):
    return ", ".join(map(str, play.game.hands[colour]))

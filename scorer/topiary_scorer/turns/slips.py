"""Slips in play. They are worth a word, and change nothing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from topiary_scorer.garden import Game, Turn
from topiary_scorer.turns.rounds import Round, all_have_played, unrecorded
from topiary_scorer.words import Colour, Words, say


@dataclass(frozen=True, slots=True)
class Slip:
    kind: Literal["out of turn", "off the line"]
    turn: Turn
    said: Words


def slips(game: Game) -> list[Slip]:
    """In order of play."""
    known = game.turn_order and all_have_played(game)
    round_ = Round(game.turn_order, unrecorded(game)) if known else None
    found = []
    for turn in game.turns:
        colour = Colour(turn.visitor.colour)
        due = round_ and round_.due
        if due and round_ and not round_.play(colour.name):
            said = say(
                "{Colour} has played, though it seemed to be {due}'s turn. Carry on as you like.",
                colour=colour,
                due=Colour(due),
            )
            found.append(Slip("out of turn", turn, said))
        if turn.turned and turn.turned not in turn.visitor.spot.line:
            said = say(
                "The tile at {cell} seems to be off the line of {colour}'s new visitor. "
                "It counts where it lies.",
                cell=turn.turned,
                colour=colour,
            )
            found.append(Slip("off the line", turn, said))
    return found

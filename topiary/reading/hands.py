"""Give a play the hands and the turn order that came beside it."""

from __future__ import annotations

from topiary.boxes.box import TaughtBox
from topiary.plays import hands, players
from topiary.plays.play import Play
from topiary.reading.options import Options
from topiary_scorer.hands import with_hand
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say_n


class Mismatch(BadGame):
    """A hand or a turn order does not fit the game that it was given for."""


def with_options(play: Play, options: Options, taught: TaughtBox | None) -> Play:
    """With all that `options` give in place of its own, but for the photos of hands."""
    given = options.hands
    try:
        if options.order is not None:
            play = players.set_order(play, options.order)
        for colour in sorted(given.colours):
            play = hands.take_back(play, colour)
        for colour, index in given.claims.items():
            _require_table_hand(play, index)
            play = hands.give(play, index, colour)
        for colour, typed in given.typed.items():
            meant = with_hand(play.game, colour, typed, taught.species if taught else ())
            play = hands.set_hand(play, colour, meant.hands[colour])
    except BadGame as error:
        raise Mismatch(*error.reasons) from None
    return play


def _require_table_hand(play: Play, index: int) -> None:
    if index >= len(play.table_hands):
        raise BadGame(
            say_n(
                "there is no @{number}, as {count} hand was found on the table: "
                "type this one, or give a photo of it",
                "there is no @{number}, as {count} hands were found on the table: "
                "type this one, or give a photo of it",
                len(play.table_hands),
                number=index + 1,
            )
        )

"""Give a game the hands and the turn order that came with it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from topiary.pipeline import reading
from topiary.pipeline.options import Options
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Game
from topiary_scorer.hands import require_player, with_hand, with_order
from topiary_scorer.notation import BadGame
from topiary_scorer.words import Colour, say
from topiary_vision.reading import Unreadable

if TYPE_CHECKING:
    from topiary_vision.reading import HandReading, Reading


class Mismatch(BadGame):
    """A hand or a turn order does not fit the game that it was given for."""


def completed(game: Game, table: Reading | None, options: Options) -> tuple[Game, list[Doubt]]:
    """The game with what `options` give in place of its own, and the doubts of hand photos."""
    hands, taught = options.hands, options.sets.first
    doubts: list[Doubt] = []
    game = replace(game, hands={c: h for c, h in game.hands.items() if c not in hands.colours})
    try:
        if options.order is not None:
            game = with_order(game, options.order)
        for colour, typed in hands.typed.items():
            game = with_hand(game, colour, typed, taught.species if taught else ())
        for colour in hands.photos:
            held = _photographed(colour, game, table, options)
            game = replace(game, hands={**game.hands, colour: held.tiles})
            doubts += held.doubts
    except BadGame as error:
        raise Mismatch(*error.reasons) from None
    return game, doubts


def _photographed(colour: str, game: Game, table: Reading | None, options: Options) -> HandReading:
    require_player(game, colour)
    box = next(iter(options.boxes()), None)
    if table is None and box is None:
        raise Unreadable(
            say(
                "{colour}'s hand photo has no pictures to be matched with, as the game is typed. "
                "Type the hand, or name a taught set.",
                colour=Colour(colour),
            )
        )
    cells = table.cells if table else {}
    pictures = {cell: read.picture for cell, read in cells.items() if cell in game.garden}
    try:
        return reading.read_hand(options.hands.photos[colour], colour, game, pictures, box)
    except Unreadable as error:
        said = say("{colour}'s hand photo: {cause}", colour=Colour(colour), cause=error.args[0])
        raise Unreadable(said) from error

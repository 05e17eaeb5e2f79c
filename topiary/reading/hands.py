"""Give a game the hands and the turn order that came with it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from topiary.reading import pipeline
from topiary.reading.options import Options
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Game, Tile
from topiary_scorer.hands import require_player, with_hand, with_order
from topiary_scorer.notation import BadGame
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Colour, say, say_n
from topiary_vision.unreadable import Unreadable

if TYPE_CHECKING:
    from topiary_vision.reading import HandReading, Reading


class Mismatch(BadGame):
    """A hand or a turn order does not fit the game that it was given for."""


def completed_table(table: Reading, options: Options) -> Reading:
    """Hands are evidence, and change which doubts matter, so the table is decided again."""
    game, hand_doubts = completed_game(table.game, options, table)
    hands = options.hands
    if not hands.colours or table.clues is None:
        return replace(table, game=game, doubts=(*table.doubts, *hand_doubts))
    from topiary_vision.deciding.clues import Settled
    from topiary_vision.deciding.decision import reconsider

    settled = Settled(claims=hands.claims, hands=frozenset({*hands.typed, *hands.photos}))
    decision = reconsider(table.clues, game, settled)
    lying = zip(table.table_hands, decision.table_hands, strict=True)
    return replace(
        table,
        game=decision.game,
        doubts=(*(d for d in table.doubts if d.place == PHOTO), *decision.doubts, *hand_doubts),
        table_hands=tuple(replace(hand, tiles=tiles) for hand, tiles in lying),
    )


def completed_game(
    game: Game, options: Options, table: Reading | None = None
) -> tuple[Game, list[Doubt]]:
    """The game with what `options` give in place of its own, and the doubts of hand photos."""
    hands = options.hands
    taught = options.sets.first
    if table:
        taught = options.sets.named(table.box.name) if table.box else None
    doubts: list[Doubt] = []
    game = replace(game, hands={c: h for c, h in game.hands.items() if c not in hands.colours})
    try:
        if options.order is not None:
            game = with_order(game, options.order)
        for colour, index in hands.claims.items():
            require_player(game, colour)
            game = replace(game, hands={**game.hands, colour: _claimed(index, table)})
        for colour, typed in hands.typed.items():
            game = with_hand(game, colour, typed, taught.species if taught else ())
        for colour in hands.photos:
            held = _photographed(colour, game, table, options)
            game = replace(game, hands={**game.hands, colour: held.tiles})
            doubts += held.doubts
    except BadGame as error:
        raise Mismatch(*error.reasons) from None
    return game, doubts


def _claimed(index: int, table: Reading | None) -> tuple[Tile, ...]:
    if table is None:
        raise BadGame(say("@{number} goes with a photo, not a game file", number=index + 1))
    if index >= len(table.table_hands):
        raise BadGame(
            say_n(
                "there is no @{number}, as {count} hand was found on the table: "
                "type this one, or give a photo of it",
                "there is no @{number}, as {count} hands were found on the table: "
                "type this one, or give a photo of it",
                len(table.table_hands),
                number=index + 1,
            )
        )
    return table.table_hands[index].tiles


def _photographed(colour: str, game: Game, table: Reading | None, options: Options) -> HandReading:
    require_player(game, colour)
    box = table.box if table else next(iter(options.boxes()), None)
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
        return pipeline.read_hand(options.hands.photos[colour], colour, game, pictures, box)
    except Unreadable as error:
        said = say("{colour}'s hand photo: {cause}", colour=Colour(colour), cause=error.said)
        raise Unreadable(said) from error

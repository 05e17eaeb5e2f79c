"""From the reader's clues to a play, and deciding again whenever a person has said something."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace

from topiary.plays.hands import set_hand
from topiary.plays.play import Play
from topiary.plays.questions import Note, Question
from topiary.plays.report import HandOnTable, Report, as_corners, rounded
from topiary.plays.shot import LyingHand
from topiary.plays.table import reopened
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Spot, Tile
from topiary_scorer.places import PHOTO, HandOf, VisitorsOf
from topiary_scorer.words import Words
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.decision import reconsider
from topiary_vision.deciding.revising import revise
from topiary_vision.grid.quality import MIRRORED
from topiary_vision.reading import HandReading, Reading
from topiary_vision.table import STRANGE_BOX

_NOTES: dict[Words, Note] = {MIRRORED: "mirrored", STRANGE_BOX: "other box"}


def play_of(table: Reading) -> Play:
    """With no pictures yet, and the places of its hands in the reading's pixels."""
    game, lying = table.game, []
    for hand in table.table_hands:
        radius = max(math.dist(xy, hand.at_xy) for tile in hand.outlines_xy for xy in tile)
        lying.append(LyingHand(hand.tiles, rounded(hand.at_xy), radius))
    found = {hand.tiles: index for index, hand in enumerate(lying)}
    claims = {colour: found[hand] for colour, hand in game.hands.items() if hand in found}
    return Play(
        game,
        table_hands=tuple(lying),
        asked=_questions(table.doubts, game),
        claims=claims,
        settled=frozenset(map(HandOf, game.hands.keys() - claims.keys())),
    )


def report_of(table: Reading, source: str, play: Play | None = None) -> Report:
    """`play` is the reading's, with whatever has been said of it."""
    play = play or play_of(table)
    centres = {cell: read.outline_xy.mean(axis=0) for cell, read in table.cells.items()}
    lying = (
        HandOnTable(
            hand.tiles,
            hand.at_xy,
            min(centres, key=lambda cell: math.dist(centres[cell], hand.at_xy)),
            play.owner_of(index),
        )
        for index, hand in enumerate(play.table_hands)
    )
    return Report(play, source, as_corners(table.corners_xy), table_hands=tuple(lying))


def with_close_up(play: Play, colour: str, held: HandReading) -> Play:
    """A hand from a photo of its own. Its questions stay until they are answered."""
    play = set_hand(play, colour, held.tiles)
    return replace(play, asked=(*_questions(held.doubts, play.game), *play.asked))


def settled_in(play: Play) -> Settled:
    places = play.settled
    return Settled(
        cells=frozenset(place for place in places if isinstance(place, Cell)),
        spots=frozenset(place for place in places if isinstance(place, Spot)),
        colours=frozenset(place.colour for place in places if isinstance(place, VisitorsOf)),
        claims=play.claims,
        hands=frozenset(place.colour for place in places if isinstance(place, HandOf)),
        hand_tiles=play.settled_tiles,
    )


def beyond_the_clues(play: Play) -> tuple[Question, ...]:
    """The questions about the photo as a whole, and those that came with a hand's own photo."""
    places = {PHOTO, *(place for place in play.settled if isinstance(place, HandOf))}
    return tuple(question for question in play.asked if question.place in places)


def decided_again(play: Play, clues: Clues) -> Play:
    """With the questions, and the hands on the table, that follow from all that is now settled."""
    decision = reconsider(clues, play.game, settled_in(play))

    def held(colour: str) -> tuple[Tile, ...]:
        pairs = enumerate(zip(play.game.hands[colour], decision.game.hands[colour], strict=True))
        return tuple(old if (colour, k) in play.settled_tiles else new for k, (old, new) in pairs)

    read = {colour: held(colour) for colour in play.claims if HandOf(colour) not in play.settled}
    lying = zip(play.table_hands, decision.table_hands, strict=True)
    decided = replace(
        play,
        game=replace(play.game, hands={**play.game.hands, **read}),
        table_hands=tuple(replace(hand, tiles=tiles) for hand, tiles in lying),
        asked=(*beyond_the_clues(play), *_questions(decision.doubts, decision.game)),
        open_hands=play.open_hands.difference(read),
    )
    unsure = play.confirmed and (decided.game != play.game or decided.result.has("question"))
    return reopened(decided) if unsure else decided


def revised(play: Play, table: Reading) -> Game:
    """The play's table as a better reading has it, but for what people have settled."""
    return revise(table.clues, play.game, settled_in(play)).game if table.clues else table.game


def _questions(doubts: Iterable[Doubt], game: Game) -> tuple[Question, ...]:
    return tuple(Question.of(doubt, game, _NOTES.get(doubt.said)) for doubt in doubts)

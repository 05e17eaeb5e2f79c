"""Giving a hand: as tiles, as a score, or by claiming one that lies on the table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from topiary.plays.play import Play
from topiary.plays.questions import not_overtaken, reopened, with_questions
from topiary_scorer.garden import HAND_SIZE, NUMBERS, Tile
from topiary_scorer.hands import require_player
from topiary_scorer.names import is_other, other_tile
from topiary_scorer.notation import BadGame
from topiary_scorer.places import HandOf
from topiary_scorer.words import say

BEST_HAND = HAND_SIZE * NUMBERS[-2]


def set_hand(play: Play, colour: str, hand: Sequence[Tile] | int | None) -> Play:
    """A hand is its tiles (those that can't score may be left out), its score, or not yet known."""
    require_player(play.game, colour)
    if isinstance(hand, int) and not 0 <= hand <= BEST_HAND:
        raise BadGame(say("a hand scores from 0 to {most}", most=BEST_HAND))
    if isinstance(hand, Sequence) and len(hand) > HAND_SIZE:
        raise BadGame(say("a hand holds {most} tiles: take one out first", most=HAND_SIZE))
    if hand is None:
        return reopened(_unclaimed(_holding(play, colour, None), colour))
    play = _holding(play, colour, hand)
    return replace(play, settled=play.settled | {HandOf(colour)})


def claim(play: Play, index: int, colour: str | None) -> Play:
    """Say whose a hand on the table is, or that it is nobody's. The last one needs no saying.

    A player who had another one changes hands with this one's owner.
    """
    if not 0 <= index < len(play.table_hands):
        raise BadGame(say("the photo shows no such hand"))
    if colour:
        require_player(play.game, colour)
    loser = play.table_hands[index].owner
    if colour and colour == loser:
        return play
    given_up = play.claims.get(colour or "")
    for each in filter(None, (loser, colour)):
        play = _unclaimed(_holding(play, each, None), each)
    play = _given(reopened(play), index, colour)
    if loser and given_up is not None:
        play = _given(play, given_up, loser)
    lying = [k for k, hand in enumerate(play.table_hands) if not hand.owner and not hand.nobodys]
    waiting = [each for each in play.game.players if each not in play.claims]
    if len(lying) == len(waiting) == 1 and HandOf(waiting[0]) not in play.settled:
        return _given(play, lying[0], waiting[0])
    return play


def _given(play: Play, index: int, colour: str | None) -> Play:
    hands = list(play.table_hands)
    hands[index] = replace(hands[index], owner=colour, nobodys=not colour)
    play = replace(play, table_hands=tuple(hands))
    if not colour:
        return play
    taken = [tile for other, hand in play.game.hands.items() if other != colour for tile in hand]
    tiles: list[Tile] = []
    for tile in hands[index].tiles:
        tiles.append(other_tile(tile.number, taken + tiles) if is_other(tile.species) else tile)
    return _holding(play, colour, tiles)


def _unclaimed(play: Play, colour: str) -> Play:
    hands = (replace(h, owner=None) if h.owner == colour else h for h in play.table_hands)
    return replace(play, table_hands=tuple(hands))


def _holding(play: Play, colour: str, hand: Sequence[Tile] | int | None) -> Play:
    """With this hand in place of the last, and nothing left of what was asked or said of that."""
    place = HandOf(colour)
    hands = {other: tiles for other, tiles in play.game.hands.items() if other != colour}
    scores = {other: points for other, points in play.hand_scores.items() if other != colour}
    if isinstance(hand, int):
        scores[colour] = hand
    elif hand is not None:
        hands[colour] = tuple(hand)
    game = replace(play.game, hands=hands)
    others = (question for question in play.questions if question.doubt.place != place)
    changed = replace(
        play,
        game=game,
        hand_scores=scores,
        settled=play.settled - {place},
        passed=play.passed - {place},
        asked_again=play.asked_again - {colour},
    )
    return with_questions(changed, not_overtaken(others, play.game, game))

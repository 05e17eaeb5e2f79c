"""Giving a hand: as tiles, as a score, or by claiming one that lies on the table."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from topiary.plays.offers import hand_offers, has_whole_hand
from topiary.plays.play import Play
from topiary.plays.table import reopened
from topiary_scorer.garden import HAND_SIZE, NUMBERS, Tile
from topiary_scorer.hands import require_player
from topiary_scorer.names import is_other, other_tile
from topiary_scorer.notation import BadGame
from topiary_scorer.places import HandOf
from topiary_scorer.words import say

BEST_HAND = HAND_SIZE * NUMBERS[-2]

T = TypeVar("T")


def set_hand(play: Play, colour: str, hand: Sequence[Tile] | int, more: bool = False) -> Play:
    """A hand is its score or its tiles, of which those that can't score may be left out.

    With `more`, a short hand is only begun.
    """
    require_player(play.game, colour)
    if isinstance(hand, int) and not 0 <= hand <= BEST_HAND:
        raise BadGame(say("a hand scores from 0 to {most}", most=BEST_HAND))
    if isinstance(hand, Sequence) and len(hand) > HAND_SIZE:
        raise BadGame(say("a hand holds {most} tiles: take one out first", most=HAND_SIZE))
    play = replace(_emptied(play, colour), settled=play.settled | {HandOf(colour)})
    if isinstance(hand, int):
        play = replace(play, hand_scores={**play.hand_scores, colour: hand})
    else:
        play = _holding(play, colour, hand)
    if more and not has_whole_hand(play.game, colour):
        return replace(reopened(play), open_hands=play.open_hands | {colour})
    return vouched_for(play, [colour])


def set_tile(play: Play, colour: str, index: int, tile: Tile) -> Play:
    """One tile of a hand. The others stay as they are, with their questions."""
    hand = play.game.hands.get(colour, ())
    if not 0 <= index < len(hand):
        raise BadGame(say("that hand has no such tile"))
    play = _holding(play, colour, (*hand[:index], tile, *hand[index + 1 :]))
    return replace(play, settled_tiles=play.settled_tiles | {(colour, index)})


def take_back(play: Play, colour: str) -> Play:
    require_player(play.game, colour)
    return replace(reopened(_emptied(play, colour)), claims=_without(play.claims, colour))


def vouched_for(play: Play, colours: Collection[str]) -> Play:
    """These players' hands have all that scores on the table as it is now."""
    given = {*play.game.hands, *play.hand_scores}.intersection(colours)
    given_for = {
        colour: offer
        for colour, offer in hand_offers(play.game).items()
        if colour in given and not has_whole_hand(play.game, colour)
    }
    open_hands = play.open_hands.difference(colours)
    return replace(play, given_for={**play.given_for, **given_for}, open_hands=open_hands)


def claim(play: Play, index: int, colour: str | None) -> Play:
    """Say whose a hand on the table is, or that it is nobody's. The last one needs no saying.

    A player who had another one changes hands with this one's owner.
    """
    if not 0 <= index < len(play.table_hands):
        raise BadGame(say("the photo shows no such hand"))
    loser, given_up = play.owner_of(index), play.claims.get(colour or "")
    if colour and colour == loser:
        return play
    for each in filter(None, (loser, colour)):
        play = take_back(play, each)
    play = give(play, index, colour) if colour else replace(play, nobodys=play.nobodys | {index})
    if loser and given_up is not None:
        play = give(play, given_up, loser)
    lying = set(range(len(play.table_hands))).difference(play.claims.values(), play.nobodys)
    waiting = [each for each in play.players if each not in play.claims]
    if len(lying) == len(waiting) == 1 and HandOf(waiting[0]) not in play.settled:
        return give(play, lying.pop(), waiting[0])
    return play


def give(play: Play, index: int, colour: str) -> Play:
    """A hand on the table to a player, and nothing to anybody else."""
    play = take_back(play, colour)
    taken = [tile for hand in play.game.hands.values() for tile in hand]
    tiles: list[Tile] = []
    for tile in play.table_hands[index].tiles:
        tiles.append(other_tile(tile.number, taken + tiles) if is_other(tile.species) else tile)
    play = replace(play, claims={**play.claims, colour: index}, nobodys=play.nobodys - {index})
    return _holding(play, colour, tiles)


def _holding(play: Play, colour: str, tiles: Sequence[Tile]) -> Play:
    return replace(play, game=replace(play.game, hands={**play.game.hands, colour: tuple(tiles)}))


def _emptied(play: Play, colour: str) -> Play:
    """With no hand for this player, and nothing left of what was asked or said of it."""
    place = HandOf(colour)
    return replace(
        play,
        game=replace(play.game, hands=_without(play.game.hands, colour)),
        hand_scores=_without(play.hand_scores, colour),
        given_for=_without(play.given_for, colour),
        open_hands=play.open_hands - {colour},
        asked=tuple(question for question in play.asked if question.place != place),
        passed=play.passed.difference(q.key for q in play.asked if q.place == place),
        settled=play.settled - {place},
        settled_tiles=frozenset(each for each in play.settled_tiles if each[0] != colour),
    )


def _without(by_colour: Mapping[str, T], colour: str) -> dict[str, T]:
    return {other: value for other, value in by_colour.items() if other != colour}

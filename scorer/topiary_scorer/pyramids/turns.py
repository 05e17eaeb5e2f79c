"""What a roll allows a Treehouse player, and whether a move that was made was legal."""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.pyramids.moves import Face, Move, moves, route
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.words import Words, joined, one_of, say

RULES = {
    Face.TIP: say("Tip knocks over a lone upright piece or a whole stack, its top piece furthest."),
    Face.SWAP: say("Swap exchanges two pieces. Each keeps its own pose unless it enters a stack."),
    Face.HOP: say("Hop moves an upright piece, with all above it, to a new place or onto a group."),
    Face.DIG: say("Dig stands a lying piece up, where it is or further the way it points."),
    Face.AIM: say("Aim turns one piece that is not in a stack."),
    Face.WILD: say("Wild is any one of the five actions."),
}


@dataclass(frozen=True, slots=True)
class Options:
    """The legal moves for one roll."""

    own: tuple[Move, ...]
    house: tuple[Move, ...]
    may_pass: bool
    roll_again: bool


@dataclass(frozen=True, slots=True)
class Ruling:
    legal: bool
    reason: Words


def options(own: Trio, house: Trio | None, face: Face, strict_wild: bool = False) -> Options:
    """With no House to look at, neither a pass nor another roll is promised.

    `strict_wild` makes no exception for Wild, which then always goes on the player's own trio.
    """
    on_own = moves(own, face)
    if house is None:
        return Options(on_own, (), may_pass=False, roll_again=False)
    on_house = moves(house, face) if _may_touch_house(own, face, strict_wild) else ()
    return Options(
        on_own,
        on_house,
        may_pass=bool(on_house) and not on_own,
        roll_again=not on_own and not on_house,
    )


def judge(before: Trio, face: Face, after: Trio) -> Ruling:
    """Rule on what a player did to their own trio."""
    possible = {move.to: move.action for move in moves(before, face)}
    if after in possible:
        played = say("Wild was played as {face}.", face=possible[after].said)
        rule = RULES[possible[after]]
        return Ruling(True, joined([played, rule], "sentences") if face is Face.WILD else rule)
    if after == before and possible:
        must = say(
            "Nothing changed, and a player who can {face} their own trio must.", face=face.said
        )
        return Ruling(False, must)
    if after == before:
        stays = say("{face} can't be done to this trio, so it stays as it is.", face=face.said)
        return Ruling(True, stays)
    return Ruling(False, _why_not(before, face, after))


def judge_on_house(
    own: Trio, before: Trio, face: Face, after: Trio, strict_wild: bool = False
) -> Ruling:
    """Rule on what a player, whose trio is `own`, did to the House."""
    if not _may_touch_house(own, face, strict_wild):
        had_to = say("The player could play {face} on their own trio, so had to.", face=face.said)
        return Ruling(False, had_to)
    if after != before:
        return judge(before, face, after)
    if face is Face.WILD:
        return Ruling(
            False, say("Nothing changed, and Wild must be played on one trio or the other.")
        )
    if moves(before, face):
        return Ruling(
            True, say("A player who can't {face} their own trio may pass.", face=face.said)
        )
    return Ruling(True, say("{face} fits neither trio, so the player rolls again.", face=face.said))


def _may_touch_house(own: Trio, face: Face, strict_wild: bool) -> bool:
    return not moves(own, face) or (face is Face.WILD and not strict_wild)


def _why_not(before: Trio, face: Face, after: Trio) -> Words:
    needed = [
        other.said
        for other in Face
        if other is not Face.WILD and any(move.to == after for move in moves(before, other))
    ]
    if not moves(before, face):
        why = say("{face} can't be done to that trio at all.", face=face.said)
    elif needed:
        why = say("That takes {needed}, not {face}.", needed=one_of(needed), face=face.said)
    else:
        steps = [move.action.said for move in route(before, after)]
        return say(
            "That takes {number} moves, such as {steps}.", number=len(steps), steps=joined(steps)
        )
    return joined([why, RULES[face]], "sentences")

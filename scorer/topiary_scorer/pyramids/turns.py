"""What a roll allows a Treehouse player, and whether a move that was made was legal."""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.pyramids.moves import Face, Move, moves, route
from topiary_scorer.pyramids.trio import Trio

RULES = {
    Face.TIP: "Tip knocks over a lone upright piece or a whole stack, its top piece furthest.",
    Face.SWAP: "Swap exchanges two pieces. Each keeps its own pose unless it enters a stack.",
    Face.HOP: "Hop moves an upright piece, with all above it, to a new place or onto a group.",
    Face.DIG: "Dig stands a lying piece up, where it is or further the way it points.",
    Face.AIM: "Aim turns one piece that is not in a stack.",
    Face.WILD: "Wild is any one of the five actions, on your own trio or on the House.",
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
    reason: str


def options(own: Trio, house: Trio | None, face: Face) -> Options:
    """With no House to look at, neither a pass nor another roll is promised."""
    on_own = moves(own, face)
    if house is None:
        return Options(on_own, (), may_pass=False, roll_again=False)
    on_house = moves(house, face) if face is Face.WILD or not on_own else ()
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
        played = f"Wild was played as {possible[after]}. " if face is Face.WILD else ""
        return Ruling(True, played + RULES[possible[after]])
    if after == before and possible:
        return Ruling(False, f"Nothing changed, and a player who can {face} their own trio must.")
    if after == before:
        return Ruling(True, f"{face} can't be done to this trio, so it stays as it is.")
    if not possible:
        return Ruling(False, f"{face} can't be done to that trio at all. {RULES[face]}")
    needed = [
        str(other)
        for other in Face
        if other is not Face.WILD and any(move.to == after for move in moves(before, other))
    ]
    if needed:
        return Ruling(False, f"That takes {' or '.join(needed)}, not {face}. {RULES[face]}")
    steps = [str(move.action) for move in route(before, after)]
    return Ruling(False, f"That takes {len(steps)} moves, such as {' then '.join(steps)}.")


def judge_on_house(own: Trio, before: Trio, face: Face, after: Trio) -> Ruling:
    """Rule on what a player, whose trio is `own`, did to the House."""
    if face is not Face.WILD and moves(own, face):
        return Ruling(False, f"The player could {face} their own trio, so they had to.")
    if after != before:
        return judge(before, face, after)
    if face is Face.WILD:
        return Ruling(False, "Nothing changed, and Wild must be played on one trio or the other.")
    if moves(before, face):
        return Ruling(True, f"A player who can't {face} their own trio may pass.")
    return Ruling(True, f"{face} fits neither trio, so the player rolls again.")

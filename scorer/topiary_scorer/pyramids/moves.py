"""What each face of the Treehouse die can do to a trio, and shortest routes between trios."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations

from topiary_scorer.notation import quoted, tidy
from topiary_scorer.pyramids.pieces import BadPyramids, Size
from topiary_scorer.pyramids.spelling import spellings
from topiary_scorer.pyramids.trio import Group, Pose, Trio
from topiary_scorer.words import Message, joined, say, say_in

Line = tuple[Group, ...]


class Face(Enum):
    TIP = "tip"
    SWAP = "swap"
    HOP = "hop"
    DIG = "dig"
    AIM = "aim"
    WILD = "wild"

    @property
    def said(self) -> Message:
        return {
            Face.TIP: say_in("face of the die", "Tip"),
            Face.SWAP: say_in("face of the die", "Swap"),
            Face.HOP: say_in("face of the die", "Hop"),
            Face.DIG: say_in("face of the die", "Dig"),
            Face.AIM: say_in("face of the die", "Aim"),
            Face.WILD: say_in("face of the die", "Wild"),
        }[self]


@dataclass(frozen=True, slots=True)
class Move:
    action: Face
    """Never wild, but the face that a wild roll was played as."""
    to: Trio


def parse_face(text: str) -> Face:
    for face in Face:
        if tidy(text).lower() in spellings(face.said):
            return face
    raise BadPyramids(
        say(
            "{text} is not a face of the die. Use one of {faces}.",
            text=quoted(text),
            faces=joined(face.said for face in Face),
        )
    )


@cache
def moves(trio: Trio, face: Face) -> tuple[Move, ...]:
    """One move for each other arrangement that the face can make of `trio`."""
    actions: dict[Trio, Face] = {}
    for action in _ACTIONS if face is Face.WILD else (face,):
        for line in _ACTIONS[action](trio.groups):
            actions.setdefault(Trio(line), action)
    return tuple(Move(action, to) for to, action in actions.items() if to != trio)


def route(start: Trio, goal: Trio) -> tuple[Move, ...]:
    """A shortest way from `start` to `goal`, given any rolls."""
    routes: dict[Trio, tuple[Move, ...]] = {start: ()}
    waiting = deque([start])
    while goal not in routes:
        trio = waiting.popleft()
        for move in moves(trio, Face.WILD):
            if move.to not in routes:
                routes[move.to] = (*routes[trio], move)
                waiting.append(move.to)
    return routes[goal]


def _splice(line: Line, index: int, *groups: Group) -> Line:
    """`line` with `groups` in place of the one at `index`."""
    return (*line[:index], *groups, *line[index + 1 :])


def _tip(line: Line) -> Iterator[Line]:
    for index, group in enumerate(line):
        if group.pose is Pose.UPRIGHT:
            yield _splice(line, index, *(Group((s,), Pose.LEFT) for s in reversed(group.sizes)))
            yield _splice(line, index, *(Group((s,), Pose.RIGHT) for s in group.sizes))


def _swap(line: Line) -> Iterator[Line]:
    poses = {size: group.pose for group in line for size in group.sizes}
    for one, other in combinations(Size, 2):
        partner = {one: other, other: one}
        stacks = (tuple(partner.get(size, size) for size in group.sizes) for group in line)
        yield tuple(Group(s, poses[s[0]] if len(s) == 1 else Pose.UPRIGHT) for s in stacks)


def _hop(line: Line) -> Iterator[Line]:
    for index, group in enumerate(line):
        for level in range(len(group.sizes) if group.pose is Pose.UPRIGHT else 0):
            left, lifted = group.sizes[:level], group.sizes[level:]
            rest = _splice(line, index, Group(left)) if left else _splice(line, index)
            for place in range(len(rest) + 1):
                yield (*rest[:place], Group(lifted), *rest[place:])
            for place, under in enumerate(rest):
                yield _splice(rest, place, Group(under.sizes + lifted))


def _dig(line: Line) -> Iterator[Line]:
    for index, group in enumerate(line):
        if group.pose is Pose.UPRIGHT:
            continue
        rest = _splice(line, index)
        ahead = range(index) if group.pose is Pose.LEFT else range(index, len(rest))
        for place in range(ahead.start, ahead.stop + 1):
            yield (*rest[:place], Group(group.sizes), *rest[place:])
        for place in ahead:
            yield _splice(rest, place, Group(group.sizes + rest[place].sizes))


def _aim(line: Line) -> Iterator[Line]:
    for index, group in enumerate(line):
        for pose in Pose if len(group.sizes) == 1 else ():
            yield _splice(line, index, Group(group.sizes, pose))


_ACTIONS: dict[Face, Callable[[Line], Iterator[Line]]] = {
    Face.TIP: _tip,
    Face.SWAP: _swap,
    Face.HOP: _hop,
    Face.DIG: _dig,
    Face.AIM: _aim,
}

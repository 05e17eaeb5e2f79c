"""The 204 arrangements of a trio, and their notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from topiary_scorer.pyramids.pieces import BadPyramids, Size, Stack


class Pose(Enum):
    UPRIGHT = "upright"
    LEFT = "pointing left"
    RIGHT = "pointing right"

    @property
    def mirrored(self) -> Pose:
        return {Pose.LEFT: Pose.RIGHT, Pose.RIGHT: Pose.LEFT}.get(self, self)


@dataclass(frozen=True, slots=True)
class Group:
    """One place in the line: a stack, a lone upright piece or a lying one."""

    sizes: Stack
    pose: Pose = Pose.UPRIGHT

    def __str__(self) -> str:
        letters = "".join(size.name for size in self.sizes)
        return {Pose.LEFT: f"<{letters}", Pose.RIGHT: f"{letters}>"}.get(self.pose, letters)


@dataclass(frozen=True, slots=True)
class Trio:
    """Groups from left to right; written `<L S M>`."""

    groups: tuple[Group, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.groups))

    @property
    def mirrored(self) -> Trio:
        """The same trio seen from the other side of the table."""
        return Trio(tuple(Group(g.sizes, g.pose.mirrored) for g in reversed(self.groups)))

    def place_of(self, size: Size) -> int:
        """The index of the group that holds a piece."""
        return next(i for i, group in enumerate(self.groups) if size in group.sizes)


def parse_trio(text: str) -> Trio:
    """Read a pattern in either letter case; raise `BadPyramids` naming every fault."""
    pattern = text.strip().strip("\"'").replace(",", " ").upper()
    words = pattern.split()
    faults = [fault for word in words if (fault := _fault_in(word))]
    for size in Size:
        count = pattern.count(size.name)
        if count != 1:
            how = f"is there {count} times" if count else "is missing"
            faults.append(f"the {size.word} piece, {size.name}, {how}")
    if faults:
        raise BadPyramids(
            f"{text!r} is not a trio: {'; '.join(faults) if words else 'it is empty'}. "
            "Write groups from left to right and stacks bottom first, as in 'LMS' or '<L S M>'."
        )
    return Trio(tuple(map(_group, words)))


def _fault_in(word: str) -> str | None:
    if strange := re.search(r"[^SML<>]", word):
        return f"{strange[0]!r} is not S, M, L, < or >"
    if re.fullmatch(r"[SML]+|<[SML]|[SML]>", word):
        return None
    if not word.strip("<>"):
        return f"{word!r} must touch the piece that lies down"
    if re.fullmatch(r"<[SML]>", word):
        return f"{word!r} points both ways"
    if re.fullmatch(r"[<>]*[SML][<>]*", word):
        return f"in {word!r}, put one < before the piece or one > after it"
    return f"in {word!r} a lying piece is in a stack, so it needs a space beside it"


def _group(word: str) -> Group:
    pose = Pose.LEFT if "<" in word else Pose.RIGHT if ">" in word else Pose.UPRIGHT
    return Group(tuple(Size[letter] for letter in word.strip("<>")), pose)


def _lines(order: Stack) -> Iterator[tuple[Group, ...]]:
    if not order:
        yield ()
    for count in range(1, len(order) + 1):
        for pose in Pose if count == 1 else (Pose.UPRIGHT,):
            for rest in _lines(order[count:]):
                yield (Group(order[:count], pose), *rest)


ARRANGEMENTS = tuple(Trio(line) for order in permutations(Size) for line in _lines(order))
TREE = parse_trio("LMS")
FIRST_HOUSE = parse_trio("<L S M>")

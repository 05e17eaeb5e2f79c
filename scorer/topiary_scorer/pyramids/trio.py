"""The 204 arrangements of a trio, and their notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from topiary_scorer.notation import quoted, tidy
from topiary_scorer.pyramids.pieces import BadPyramids, Size, Stack
from topiary_scorer.pyramids.spelling import spellings
from topiary_scorer.words import Message, joined, say

_AS_ASCII = str.maketrans("〈《←〉》→、,", "<<<>>>  ")
"""What an input method gives for the keys of a pattern."""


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
    def said(self) -> Message:
        """The pattern with the sizes in the reader's own letters."""
        # The text is a template made of the three placeholders, so it needs no translation.
        template = re.sub("[SML]", r"{\g<0>}", str(self))
        return Message(template, tuple((size.name, size.letter) for size in Size))

    @property
    def mirrored(self) -> Trio:
        """The same trio seen from the other side of the table."""
        return Trio(tuple(Group(g.sizes, g.pose.mirrored) for g in reversed(self.groups)))

    def place_of(self, size: Size) -> int:
        """The index of the group that holds a piece."""
        return next(i for i, group in enumerate(self.groups) if size in group.sizes)


def parse_trio(text: str) -> Trio:
    """Read a pattern in either letter case; raise `BadPyramids` naming every fault."""
    pattern = tidy(text).strip("\"'").translate(_AS_ASCII).upper()
    for size in Size:
        for letter in spellings(size.letter):
            pattern = pattern.replace(letter.upper(), size.name)
    words = pattern.split()
    faults = [*filter(None, map(_fault_in, words)), *_miscounts(pattern)]
    if faults:
        raise BadPyramids(
            say(
                "{text} is not a trio: {faults}. Write groups from left to right and stacks "
                "bottom first, as in '{tree}' or '{house}'.",
                text=quoted(text),
                faults=joined(faults, "semicolon") if words else say("it is empty"),
                tree=TREE.said,
                house=FIRST_HOUSE.said,
            )
        )
    return Trio(tuple(map(_group, words)))


def _miscounts(pattern: str) -> Iterator[Message]:
    for size in Size:
        count = pattern.count(size.name)
        if count == 0:
            yield say("the {size} piece, {letter}, is missing", size=size.word, letter=size.letter)
        elif count > 1:
            yield say(
                "the {size} piece, {letter}, is there {times} times",
                size=size.word,
                letter=size.letter,
                times=count,
            )


def _fault_in(word: str) -> Message | None:
    if strange := re.search(r"[^SML<>]", word):
        return say("{text} is not S, M, L, < or >", text=quoted(strange[0]))
    if re.fullmatch(r"[SML]+|<[SML]|[SML]>", word):
        return None
    text = quoted(word)
    if not word.strip("<>"):
        return say("{text} must touch the piece that lies down", text=text)
    if re.fullmatch(r"<[SML]>", word):
        return say("{text} points both ways", text=text)
    if re.fullmatch(r"[<>]*[SML][<>]*", word):
        return say("in {text}, put one < before the piece or one > after it", text=text)
    return say("in {text} a lying piece is in a stack, so it needs a space beside it", text=text)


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

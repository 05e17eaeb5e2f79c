"""A finished game of IceTowers: its notation, its score, and what looks wrong with it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from topiary_scorer.notation import quoted, split_list, tidy
from topiary_scorer.pyramids.pieces import BadPyramids, Piece, Size, parse_colour
from topiary_scorer.pyramids.spelling import spellings
from topiary_scorer.words import Colour, Message, Words, joined, say

Tower = tuple[Piece, ...]
"""Bottom first; written `red L, blue M`."""


def parse_tower(text: str) -> Tower:
    """Raise `BadPyramids` naming every piece that can't be read."""
    sizes = {word: size for size in Size for word in spellings(size.word) | spellings(size.letter)}
    pieces, faults = [], []
    for part in split_list(tidy(text)):
        *colour, size = _words(part.lower(), sizes)
        if size not in sizes:
            faults.append(say("{text} does not end in a size, S, M or L", text=quoted(part)))
        elif not colour:
            faults.append(say("{text} has no colour", text=quoted(part)))
        elif any(word in sizes for word in colour):
            faults.append(say("{text} needs a comma between its pieces", text=quoted(part)))
        else:
            pieces.append(Piece(parse_colour(" ".join(colour)), sizes[size]))
    if faults or not pieces:
        raise BadPyramids(
            say(
                "{text} is not a tower: {faults}. "
                "Write its pieces bottom first, as in 'red L, blue M'.",
                text=quoted(text),
                faults=joined(faults, "semicolon") if faults else say("it is empty"),
            )
        )
    return tuple(pieces)


def _words(piece: str, sizes: Iterable[str]) -> list[str]:
    """Chinese puts no space between a colour and its size."""
    for size in sizes:
        piece = piece if size.isascii() else piece.replace(size, f" {size} ")
    return re.sub(r"(?<=[\u4e00-\u9fff])(?=[a-z])", " ", piece).split()


def write_tower(tower: Tower) -> str:
    return ", ".join(map(str, tower))


def tower_said(tower: Tower) -> Words:
    return joined(piece.said for piece in tower)


def worth(tower: Tower) -> int:
    return sum(piece.size.value for piece in tower)


def scores(towers: Sequence[Tower]) -> dict[str, int]:
    """The total of every colour on the table, highest first."""
    totals = {piece.colour: 0 for tower in towers for piece in tower}
    for tower in towers:
        totals[tower[-1].colour] += worth(tower)
    return dict(sorted(totals.items(), key=lambda item: (-item[1], item[0])))


def winners(towers: Sequence[Tower]) -> tuple[str, ...]:
    totals = scores(towers)
    return tuple(colour for colour, total in totals.items() if total == max(totals.values()))


def strays(towers: Sequence[Tower]) -> int:
    """How many pieces must be added or taken away for every colour to have the same whole trios."""
    counts = Counter(piece for tower in towers for piece in tower)
    colours = {piece.colour for piece in counts}
    held = sorted(counts[Piece(colour, size)] for colour in colours for size in Size)
    return sum(abs(count - held[len(held) // 2]) for count in held)


def warnings(towers: Sequence[Tower]) -> tuple[Message, ...]:
    """What no game played by the rules could end with. It is scored all the same."""
    found = [
        say(
            "Tower {number} has a larger piece on a smaller one, which capping does not allow.",
            number=number,
        )
        for number, tower in enumerate(towers, 1)
        if any(above.size > below.size for below, above in pairwise(tower))
    ]
    counts = Counter(piece for tower in towers for piece in tower)
    sets = {c: tuple(counts[Piece(c, size)] for size in Size) for c in sorted(scores(towers))}
    if len(set(sets.values())) > 1:
        held = (
            say(
                "{colour} has {large} large, {medium} medium, {small} small",
                colour=Colour(colour),
                large=large,
                medium=medium,
                small=small,
            )
            for colour, (small, medium, large) in sets.items()
        )
        found.append(
            say(
                "The colours have unequal sets, so a piece may be missing or wrong: {sets}.",
                sets=joined(held, "semicolon"),
            )
        )
    return tuple(found)

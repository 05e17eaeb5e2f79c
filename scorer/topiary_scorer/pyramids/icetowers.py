"""A finished game of IceTowers: its notation, its score, and what looks wrong with it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from topiary_scorer.pyramids.pieces import BadPyramids, Piece, Size, parse_colour

Tower = tuple[Piece, ...]
"""Bottom first; written `red L, blue M`."""

_SIZE_WORDS = {word: size for size in Size for word in (size.name.lower(), size.word)}


def parse_tower(text: str) -> Tower:
    """Raise `BadPyramids` naming every piece that can't be read."""
    pieces, faults = [], []
    for part in filter(None, map(str.strip, text.replace(";", ",").split(","))):
        *colour, size = words = part.lower().split()
        if size not in _SIZE_WORDS:
            faults.append(f"{part!r} does not end in a size, S, M or L")
        elif not colour:
            faults.append(f"{part!r} has no colour")
        elif any(word in _SIZE_WORDS for word in words[:-1]):
            faults.append(f"{part!r} needs a comma between its pieces")
        else:
            pieces.append(Piece(parse_colour(" ".join(colour)), _SIZE_WORDS[size]))
    if faults or not pieces:
        raise BadPyramids(
            f"{text!r} is not a tower: {'; '.join(faults) or 'it is empty'}. "
            "Write its pieces bottom first, as in 'red L, blue M'."
        )
    return tuple(pieces)


def write_tower(tower: Tower) -> str:
    return ", ".join(map(str, tower))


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


def warnings(towers: Sequence[Tower]) -> tuple[str, ...]:
    """What no game played by the rules could end with. It is scored all the same."""
    found = [
        f"Tower {number} has a larger piece on a smaller one, which capping does not allow."
        for number, tower in enumerate(towers, 1)
        if any(above.size > below.size for below, above in pairwise(tower))
    ]
    counts = Counter(piece for tower in towers for piece in tower)
    sets = {
        colour: ", ".join(f"{counts[Piece(colour, size)]} {size.word}" for size in reversed(Size))
        for colour in sorted(scores(towers))
    }
    if len(set(sets.values())) > 1:
        held = "; ".join(f"{colour} has {pieces}" for colour, pieces in sets.items())
        found.append(f"The colours have unequal sets, so a piece may be missing or wrong: {held}.")
    return tuple(found)

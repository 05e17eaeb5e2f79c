"""Made-up names, for species that nobody has named.

A species in the garden is `hedge-a`, `hedge-b` and so on. A hand tile whose species is not in
the garden is `other`, or `other-2` and so on where the same tile would stand twice.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import count, product
from string import ascii_lowercase

from topiary_scorer.garden import Tile

OTHER = "other"
_HEDGE_NAME = re.compile(r"hedge-([a-z]{1,2})")
_OTHER_NAME = re.compile(rf"{OTHER}(-[0-9]+)?")


def made_up_names(taken: Collection[str] = ()) -> Iterator[str]:
    """Yield `hedge-a` to `hedge-z`, then `hedge-aa` to `hedge-zz`, leaving out those `taken`."""
    for length in (1, 2):
        for letters in product(ascii_lowercase, repeat=length):
            if (name := f"hedge-{''.join(letters)}") not in taken:
                yield name


def other_tile(number: int, taken: Collection[Tile] = ()) -> Tile:
    """A tile of a species that is not in the garden, unlike every tile `taken`."""
    names = (OTHER if index == 1 else f"{OTHER}-{index}" for index in count(1))
    return next(Tile(name, number) for name in names if Tile(name, number) not in taken)


def hedge_letters(species: str) -> str | None:
    """The `g` of `hedge-g`."""
    found = _HEDGE_NAME.fullmatch(species)
    return found[1] if found else None


def is_other(species: str) -> bool:
    return _OTHER_NAME.fullmatch(species) is not None


def is_made_up(species: str) -> bool:
    return _HEDGE_NAME.fullmatch(species) is not None or is_other(species)

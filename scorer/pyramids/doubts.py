"""A question for a person about a trio, a tower or a photo of them."""

from __future__ import annotations

from dataclasses import dataclass

from scorer.doubts import Doubt


@dataclass(frozen=True, slots=True)
class PyramidDoubt(Doubt):
    """`about` is `trio COLOUR`, `tower N` or `photo`."""

    choices: tuple[str, ...] = ()
    """The likely patterns or towers as they are typed, the one that was read first."""

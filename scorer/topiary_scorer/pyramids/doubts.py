"""A question for a person about a trio, a tower or a photo of them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PyramidDoubt:
    about: str
    """`trio COLOUR`, `tower N` or `photo`."""
    message: str
    choices: tuple[str, ...] = ()
    """The likely patterns or towers as they are typed, the one that was read first."""

    def to_dict(self) -> dict[str, object]:
        return {"about": self.about, "message": self.message, "choices": list(self.choices)}

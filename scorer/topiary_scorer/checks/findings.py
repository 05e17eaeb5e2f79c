"""What a check finds."""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.places import Place
from topiary_scorer.words import Message


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    """A fixed word for the rule, such as `tile twice` or `unfinished`."""
    said: Message
    at: tuple[Place, ...] = ()

    @property
    def message(self) -> str:
        return str(self.said)

    @property
    def places(self) -> tuple[str, ...]:
        """`at`, as programs read it."""
        return tuple(map(str, self.at))

"""A question for a person about a trio, a tower or a photo of them."""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.places import WholePhoto
from topiary_scorer.pyramids.icetowers import Tower, write_tower
from topiary_scorer.pyramids.trio import Trio
from topiary_scorer.words import Words, joined


@dataclass(frozen=True, slots=True)
class TrioOf:
    colour: str

    def __str__(self) -> str:
        return f"trio {self.colour}"


@dataclass(frozen=True, slots=True)
class TowerAt:
    number: int
    """From 1, as the towers are listed."""

    def __str__(self) -> str:
        return f"tower {self.number}"


@dataclass(frozen=True, slots=True)
class PyramidDoubt:
    place: TrioOf | TowerAt | WholePhoto
    question: Words
    choices: tuple[Trio | Tower, ...] = ()
    """The likely answers, the one that was read first."""
    advice: Words | None = None
    """Where to stand for a photo that would tell."""

    @property
    def said(self) -> Words:
        return joined([self.question, self.advice], "sentences") if self.advice else self.question

    @property
    def typed_choices(self) -> list[str]:
        return [str(each) if isinstance(each, Trio) else write_tower(each) for each in self.choices]

    def to_dict(self) -> dict[str, object]:
        return {"about": str(self.place), "message": str(self.said), "choices": self.typed_choices}

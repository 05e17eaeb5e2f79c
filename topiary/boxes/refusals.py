"""The ways in which using a taught box can fail."""

from __future__ import annotations

from collections.abc import Sequence

from topiary.storage.faults import StorageFault
from topiary_scorer.notation import quoted
from topiary_scorer.words import Message, Refusal, Species, all_of, say, say_n


class BadSet(Refusal, ValueError):
    """A taught box cannot be found, changed or imported. The message says what to do next."""


class Unusable(BadSet):
    """The file that holds the boxes is at fault."""

    def __init__(self, fault: StorageFault) -> None:
        super().__init__(fault.said)
        self.fault = fault


class OtherBox(BadSet):
    """A lesson shows tiles that are not this box's."""

    def __init__(self, name: str) -> None:
        super().__init__(
            say(
                "These tiles are unlike those of “{name}”, so nothing was taught. "
                "If they are from another box, teach them to a new one.",
                name=name,
            )
        )
        self.name = name


class NameTaken(BadSet):
    """A new name is another species' own, and nobody has said whether to swap or to join."""

    def __init__(self, name: str, may_join: bool) -> None:
        super().__init__(say("Another species is already called {name}.", name=Species(name)))
        self.name, self.may_join = name, may_join


def missing_box(name: str, names: Sequence[str]) -> Message:
    if names:
        return say(
            "There is no taught box called {name}. There is: {names}.",
            name=quoted(name),
            names=all_of(names),
        )
    return say(
        "There is no taught box called {name}. Make one with `topiary teach`.", name=quoted(name)
    )


def damaged_box(name: str) -> Message:
    return say(
        "The box “{name}” is damaged, and has been left as it is. It is not used: "
        "delete it, or restore it from a backup.",
        name=name,
    )


def damaged_lesson(number: int, pictures: int) -> Message:
    return say_n(
        "A picture of lesson {number} is damaged, and is not used. Forget the lesson to drop it.",
        "{count} pictures of lesson {number} are damaged, and are not used. "
        "Forget the lesson to drop them.",
        pictures,
        number=number,
    )

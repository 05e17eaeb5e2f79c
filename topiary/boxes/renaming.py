"""What a person may do to a box's species: name one, swap two names, join two, part them again."""

from __future__ import annotations

from typing import Literal

from topiary.boxes.box import TaughtBox
from topiary.boxes.lesson import may_be_one
from topiary.boxes.names import species_name
from topiary.boxes.refusals import BadSet, NameTaken
from topiary_scorer.notation import quoted, tidy
from topiary_scorer.words import Species, all_of, say

IfTaken = Literal["ask", "swap", "join"]


def renamed(box: TaughtBox, old: str, new: str, if_taken: IfTaken = "ask") -> TaughtBox:
    """To `ask` is to raise `NameTaken`, if `new` is another species' name."""
    new = species_name(new)
    one, other = _identity(box, old), box.identity_of(new)
    if other is None or other == one:
        return box.with_names({one: new})
    if if_taken == "swap":
        return box.with_names({one: box.labels[other], other: box.labels[one]})
    may_join = may_be_one(box.whole_lessons, one, other)
    if if_taken == "ask":
        raise NameTaken(box.labels[other], may_join)
    if not may_join:
        raise BadSet(
            say(
                "{one} and {other} cannot be one species: a lesson shows both with the same "
                "number. Choose another name, or remove that lesson.",
                one=Species(box.labels[one]),
                other=Species(new),
            )
        )
    return box.with_join(one, other).with_names({other: box.labels[other]})


def parted(box: TaughtBox, name: str) -> TaughtBox:
    """With the last join to that species undone. Each of the two has its name again."""
    goes = box.last_join(_identity(box, name))
    if goes is None:
        raise BadSet(say("Nobody has joined {name} with another species.", name=Species(name)))
    apart = box.with_join(goes, "")
    if len(apart.pictures) < len(box.pictures):
        raise BadSet(
            say("That would make nine species. First forget the lesson that has a wrong one.")
        )
    return apart


def _identity(box: TaughtBox, name: str) -> str:
    if identity := box.identity_of(tidy(name)):
        return identity
    raise BadSet(
        say(
            "The box {name} has no species {old}. Its species are: {species}.",
            name=quoted(box.name),
            old=quoted(name),
            species=all_of(map(Species, box.species)) if box.species else "-",
        )
    )

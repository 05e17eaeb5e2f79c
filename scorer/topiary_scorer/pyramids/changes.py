"""What a new photo of a Treehouse table may mean for the table as it is known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from topiary_scorer.pyramids.moves import Face
from topiary_scorer.pyramids.pieces import OPAQUE
from topiary_scorer.pyramids.treehouse import HOUSE, Table
from topiary_scorer.pyramids.trio import FIRST_HOUSE, Trio
from topiary_scorer.pyramids.turns import Ruling, judge, judge_on_house
from topiary_scorer.words import Colour, one_of, say

Seen = Mapping[str, Sequence[Trio]]
"""For each colour in a photo, what its trio may be, the likeliest first."""


@dataclass(frozen=True, slots=True)
class Turn:
    """How far a game has come."""

    begun: bool = False
    roller: str | None = None
    roll: Face | None = None
    strict_wild: bool = False


@dataclass(frozen=True, slots=True)
class Meaning:
    """One way to take the photo."""

    mirrored: bool
    """It was taken from the other side of the table."""
    house_colour: str | None
    """The colour in the photo that stands for a House which had none."""
    trios: dict[str, Trio]
    """By their colours in the photo, as the table's own side sees them."""
    changed: dict[str, tuple[Trio, Trio]]
    """Before and after, by their names on the table."""
    ruling: Ruling | None
    mover: str | None
    """Who made the move, if the change is one legal move."""
    same_side: tuple[str, ...]
    """The table's trios that have not changed, and show which side the photo was taken from."""


def meanings(table: Table, turn: Turn, seen: Seen) -> list[Meaning]:
    """The likeliest first. There is nothing to ask if there is one, and it changes nothing."""
    found: list[Meaning] = []
    for house_colour in _house_colours(table, turn, seen):
        plain, mirrored = (_meaning(table, turn, seen, house_colour, m) for m in (False, True))
        tells_side = plain.changed and mirrored.changed != plain.changed
        no_worse = len(mirrored.changed) <= len(plain.changed)
        found += [plain, mirrored] if tells_side and no_worse else [plain]
    return sorted(found, key=lambda meaning: (len(meaning.changed), meaning.mover is None))


def _house_colours(table: Table, turn: Turn, seen: Seen) -> Iterator[str | None]:
    """Each colour that may be a colourless House, and None if the photo may not show it."""
    if table.house_name != HOUSE:
        yield None
        return
    strangers = [colour for colour in seen if colour not in table.trios]
    opaque = [colour for colour in strangers if colour in OPAQUE]
    if len(opaque) == 1:
        yield opaque[0]
        return
    as_house = [colour for colour in strangers if table.house in seen[colour]]
    if as_house or (turn.begun and len(strangers) == 1):
        yield from as_house or strangers
        yield None
        return
    yield None
    if len(seen) == 1 and all(table.trios.get(colour) not in seen[colour] for colour in seen):
        yield from seen  # it may be a spare trio in a player's colour


def _meaning(
    table: Table, turn: Turn, seen: Seen, house_colour: str | None, mirrored: bool
) -> Meaning:
    placeholder = not turn.begun and table.house == FIRST_HOUSE
    trios, changed, same_side = {}, {}, []
    for colour, likely in seen.items():
        name = HOUSE if colour == house_colour else colour
        choices = [trio.mirrored if mirrored else trio for trio in likely]
        before = None if name == HOUSE and placeholder else table.trios.get(name)
        trios[colour] = before if before and before in choices else choices[0]
        if before and before != trios[colour]:
            changed[name] = before, trios[colour]
        elif before and before != before.mirrored:
            same_side.append(name)
    ruling, mover = _rule(table, turn, changed)
    return Meaning(mirrored, house_colour, trios, changed, ruling, mover, tuple(same_side))


def _rule(
    table: Table, turn: Turn, changed: Mapping[str, tuple[Trio, Trio]]
) -> tuple[Ruling | None, str | None]:
    if len(changed) > 1:
        return Ruling(
            False, say("More than one trio has changed, and a turn moves only one.")
        ), None
    if not changed:
        return None, None
    ((name, (before, after)),) = changed.items()
    on_house = name == table.house_name
    mover = turn.roller or (next(iter(table.players), None) if on_house else name)
    if mover is None:
        return None, None
    if not on_house and name != mover:
        reason = say(
            "It is {colour}'s turn, and nobody touches another player's trio.", colour=Colour(mover)
        )
        return Ruling(False, reason), None

    def ruling_for(face: Face) -> Ruling:
        if on_house:
            return judge_on_house(table.trios[mover], before, face, after, turn.strict_wild)
        return judge(before, face, after)

    ruling = ruling_for(turn.roll or Face.WILD)
    if not turn.roll and (faces := [face.said for face in Face if ruling_for(face).legal]):
        reason = say(
            "It is one move, if {colour} rolled {faces}.", colour=Colour(mover), faces=one_of(faces)
        )
        ruling = Ruling(True, reason)
    return ruling, mover if ruling.legal else None

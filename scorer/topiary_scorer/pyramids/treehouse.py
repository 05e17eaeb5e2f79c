"""A Treehouse table: who matches the House, who has won, and what still differs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from topiary_scorer.pyramids.pieces import OPAQUE, Size
from topiary_scorer.pyramids.trio import Group, Pose, Trio
from topiary_scorer.words import Colour, Message, Value, Words, joined, say

HOUSE = "house"
"""The name among the trios of a House that has no colour of its own."""


@dataclass(frozen=True, slots=True)
class Table:
    trios: Mapping[str, Trio] = field(default_factory=dict)
    """By colour, the House among them."""
    house_name: str | None = None
    views: Mapping[str, int] = field(default_factory=dict)
    """For each photographed trio, which photo. Only within one is left the same for all."""

    @property
    def house(self) -> Trio | None:
        return self.trios.get(self.house_name) if self.house_name else None

    @property
    def players(self) -> dict[str, Trio]:
        return {colour: trio for colour, trio in self.trios.items() if colour != self.house_name}

    @property
    def matches(self) -> tuple[str, ...]:
        return tuple(colour for colour, trio in self.players.items() if trio == self.house)

    @property
    def mirror_matches(self) -> tuple[str, ...]:
        """Players, typed or photographed apart from the House, who match from the other side."""
        house_view = self.views.get(self.house_name or "")
        return tuple(
            colour
            for colour, trio in self.players.items()
            if trio != self.house == trio.mirrored
            and (house_view is None or self.views.get(colour) != house_view)
        )

    def winners(self, roller: str | None = None) -> tuple[str, ...]:
        """Several is a draw."""
        return (roller,) if roller and roller in self.matches else self.matches

    def player_after(self, colour: str) -> str:
        """The players take turns in the order of `trios`."""
        seats = list(self.players)
        return seats[(seats.index(colour) + 1) % len(seats)]


def name_said(name: str) -> Value:
    """A trio's colour, or what stands for it in a House that has none."""
    return say("House") if name == HOUSE else Colour(name)


def usual_house(colours: Iterable[str]) -> str | None:
    """The colour of the House when nobody says: that of a lone black or white trio."""
    opaque = [colour for colour in colours if colour in OPAQUE]
    return opaque[0] if len(opaque) == 1 else None


def differences(trio: Trio, house: Trio) -> tuple[Message, ...]:
    """A sentence for each way in which `trio` is not the House; none when they match."""
    found = [
        say(
            "The {size} is {ours}; the House's is {theirs}.",
            size=size.word,
            ours=ours,
            theirs=theirs,
        )
        for size in reversed(Size)
        if (ours := _stance(trio, size)) != (theirs := _stance(house, size))
    ]
    reordered = any(
        trio.place_of(a) < trio.place_of(b) and house.place_of(a) > house.place_of(b)
        for a in Size
        for b in Size
    )
    if reordered:
        ours_order, their_order = (joined(map(_stack, each.groups)) for each in (trio, house))
        found.append(
            say(
                "From the left it goes {ours}; the House goes {theirs}.",
                ours=ours_order,
                theirs=their_order,
            )
        )
    return tuple(found)


def describe(trio: Trio) -> Words:
    """The trio in words, for those who can't see its drawing."""
    return joined(
        _stack(group)
        if len(group.sizes) > 1
        else say("{size} {stance}", size=_stack(group), stance=_stance(trio, group.sizes[0]))
        for group in trio.groups
    )


def _stance(trio: Trio, size: Size) -> Message:
    group = trio.groups[trio.place_of(size)]
    if level := group.sizes.index(size):
        return say("on the {size}", size=group.sizes[level - 1].word)
    return {
        Pose.UPRIGHT: say("upright on the table"),
        Pose.LEFT: say("pointing left"),
        Pose.RIGHT: say("pointing right"),
    }[group.pose]


def _stack(group: Group) -> Message:
    match [size.word for size in group.sizes]:
        case [low, high]:
            return say("{low} under {high}", low=low, high=high)
        case [low, middle, high]:
            return say("{low} under {middle} under {high}", low=low, middle=middle, high=high)
    return group.sizes[0].word

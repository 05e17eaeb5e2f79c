"""All that an answer would change, place by place, so that none of it is a surprise."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import CELLS, Game, Spot, Visitor
from topiary_scorer.places import HandOf, Place, VisitorsOf
from topiary_scorer.words import Colour, Words, all_of, joined, parts_json, say


@dataclass(frozen=True, slots=True)
class Effect:
    places: tuple[Place, ...]
    said: Words


@dataclass(frozen=True, slots=True)
class Choice:
    """An answer as it is offered."""

    answer: Answer
    effects: tuple[Effect, ...]
    also: tuple[Words, ...]
    """What it changes that its own words leave out."""

    @property
    def said(self) -> Words:
        return joined((self.answer.said, *self.also), "semicolon")


def choices(doubt: Doubt, game: Game) -> list[Choice]:
    """No two read alike: where they would, the later spells out everything that it changes."""
    offered: list[Choice] = []
    for answer in doubt.answers:
        every = effects(game, answer.apply(game))
        unsaid = (e for e in every if doubt.place not in e.places and not _names(answer, e))
        choice = Choice(answer, every, tuple(effect.said for effect in unsaid))
        if any(str(choice.said) == str(earlier.said) for earlier in offered):
            choice = Choice(answer, every, tuple(effect.said for effect in every))
        offered.append(choice)
    return offered


def effects(before: Game, after: Game) -> tuple[Effect, ...]:
    return (*_on_tiles(before, after), *_on_visitors(before, after), *_on_hands(before, after))


def replaced_colours(before: Game, after: Game) -> dict[str, str]:
    """For each colour that has left the table, the one that all its figures now have, if any."""
    replaced = {}
    for colour in set(before.players) - set(after.players):
        spots = {visitor.spot for visitor in before.visitors if visitor.colour == colour}
        now = [v for v in after.visitors if v.spot in spots and v not in before.visitors]
        if len(now) == len(spots) and len({visitor.colour for visitor in now}) == 1:
            replaced[colour] = now[0].colour
    return replaced


def _names(answer: Answer, effect: Effect) -> bool:
    """Whether the answer's own words have both the place that changes and what comes there."""
    said = parts_json(answer.said)
    named = [part for part in parts_json(effect.said) if not isinstance(part, str)]
    return len(named) > 1 and all(part in said for part in named)


def _on_tiles(before: Game, after: Game) -> Iterator[Effect]:
    for cell in CELLS:
        tile = after.garden.get(cell)
        if tile is None and cell in before.garden:
            yield Effect((cell,), say("{cell} is face down", cell=cell))
        elif tile and tile != before.garden.get(cell):
            yield Effect((cell,), say("{cell} becomes {tile}", cell=cell, tile=tile))


def _on_visitors(before: Game, after: Game) -> Iterator[Effect]:
    gone = [visitor for visitor in before.visitors if visitor not in after.visitors]
    come = [visitor for visitor in after.visitors if visitor not in before.visitors]
    for old, new in replaced_colours(before, after).items():
        spots = [visitor.spot for visitor in gone if visitor.colour == old]
        gone, come = ([v for v in each if v.spot not in spots] for each in (gone, come))
        said = say("every {old} visitor becomes {new}", old=Colour(old), new=Colour(new))
        yield Effect((VisitorsOf(old), *spots), said)
    for visitor in gone:
        colour, spot = Colour(visitor.colour), visitor.spot
        successor = _successor(visitor, come)
        if successor is None:
            yield Effect(
                (spot,), say("{colour} has no visitor at {spot}", colour=colour, spot=spot)
            )
            continue
        come.remove(successor)
        yield Effect(_distinct(spot, successor.spot), _replaced(visitor, successor))
    for visitor in come:
        colour, spot = Colour(visitor.colour), visitor.spot
        yield Effect((spot,), say("{colour} has a visitor at {spot}", colour=colour, spot=spot))


def _successor(visitor: Visitor, come: list[Visitor]) -> Visitor | None:
    """The same figure, in another colour or on a spot that shares its first tile or its gap."""
    spot = visitor.spot
    near = (v for v in come if v.spot == spot.twin or v.spot.at == spot.at)
    same = (v for v in near if v.spot == spot or v.colour == visitor.colour)
    return min(same, key=lambda other: other.spot != spot, default=None)


def _distinct(*spots: Spot) -> tuple[Spot, ...]:
    return tuple(dict.fromkeys(spots))


def _replaced(old: Visitor, new: Visitor) -> Words:
    colour = Colour(new.colour)
    if old.spot == new.spot:
        return say("the visitor at {spot} becomes {colour}", spot=new.spot, colour=colour)
    return say("{colour} moves from {old} to {new}", colour=colour, old=old.spot, new=new.spot)


def _on_hands(before: Game, after: Game) -> Iterator[Effect]:
    for colour, hand in after.hands.items():
        if colour not in before.hands or sorted(hand) != sorted(before.hands[colour]):
            said = say("{colour} holds {tiles}", colour=Colour(colour), tiles=all_of(hand))
            yield Effect((HandOf(colour),), said)

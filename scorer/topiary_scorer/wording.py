"""A tally in words."""

from __future__ import annotations

from topiary_scorer.garden import NUMBERS
from topiary_scorer.places import HandOf, Place, VisitorsOf, WholePhoto
from topiary_scorer.scoring import HeldTile, Sighting, Tally, View
from topiary_scorer.words import Colour, Message, Value, Words, all_of, joined, say, say_in


def place_said(place: Place) -> Value:
    """A place's name for a reader. In English it is the `about` that programs read."""
    match place:
        case VisitorsOf(name):
            return say_in("place", "visitors {colour}", colour=Colour(name))
        case HandOf(name):
            return say_in("place", "hand {colour}", colour=Colour(name))
        case WholePhoto():
            return say_in("place", "photo")
    return place


def view_said(view: View) -> Words:
    """What a visitor sees and scores, and what is hidden from it."""
    spot, seen = view.visitor.spot, all_of(map(_sighted, view.seen))
    if not view.seen:
        sees = say("{spot} sees nothing for 0", spot=spot)
    elif view.bonus:
        sees = say(
            "{spot} sees {tiles} for {sight} + {bonus} bonus = {total}",
            spot=spot,
            tiles=seen,
            sight=view.sight,
            bonus=view.bonus,
            total=view.total,
        )
    else:
        sees = say("{spot} sees {tiles} for {total}", spot=spot, tiles=seen, total=view.total)
    hidden = (
        say("{tile} is hidden by {cell}", tile=_sighted(sighting), cell=sighting.hidden_by)
        for sighting in view.sightings
        if sighting.hidden_by
    )
    return joined((sees, *hidden), "semicolon")


def held_said(held: HeldTile) -> Message:
    """What a hand tile scores, and why."""
    tile, seen = held.tile, held.highest_seen
    if tile.number == NUMBERS[-1]:
        return say("{tile} in hand scores 0: no tile is higher than a 5", tile=tile)
    if seen is None:
        return say("{tile} in hand scores 0: no tile of its species is seen", tile=tile)
    if held.points:
        return say(
            "{tile} in hand scores {points}: {seen} is seen",
            tile=tile,
            points=held.points,
            seen=_sighted(seen),
        )
    return say(
        "{tile} in hand scores 0: the highest seen is {seen}", tile=tile, seen=_sighted(seen)
    )


def verdict_said(tally: Tally, provisional: bool = False) -> Message:
    """Who wins, or leads while the result is provisional, and which rule broke a tie."""
    if not tally.winners:
        return say("Nobody has a visitor out yet.")
    total = tally.scores[tally.winners[0]].total
    if len(tally.winners) > 1:
        return say(
            "{colours} tie on {total}: whoever is later in turn order wins.",
            colours=all_of(map(Colour, tally.winners)),
            total=total,
        )
    best = {"colour": Colour(tally.winners[0])}
    match tally.tie_break, provisional:
        case "hand", True:
            return say(
                "{colour} leads with {total}, on the higher hand score.", **best, total=total
            )
        case "hand", False:
            return say("{colour} wins with {total}, on the higher hand score.", **best, total=total)
        case "turn order", True:
            return say(
                "{colour} leads with {total}, by being later in turn order.", **best, total=total
            )
        case "turn order", False:
            return say(
                "{colour} wins with {total}, by being later in turn order.", **best, total=total
            )
        case _, True:
            return say("{colour} leads with {total}.", **best, total=total)
    return say("{colour} wins with {total}.", **best, total=total)


def _sighted(sighting: Sighting) -> Message:
    return say("{tile} ({cell})", tile=sighting.tile, cell=sighting.cell)

"""A tally in words."""

from __future__ import annotations

from collections.abc import Iterable

from topiary_scorer.garden import NUMBERS
from topiary_scorer.scoring import HeldTile, Tally, View


def listed(things: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def explain_view(view: View) -> str:
    seen = listed(f"{sighting.tile} ({sighting.cell})" for sighting in view.seen) or "nothing"
    points = f"{view.sight} + {view.bonus} bonus = {view.total}" if view.bonus else view.sight
    hidden = "".join(f"; {s.tile} ({s.cell}) is hidden by {s.hidden_by}" for s in view.hidden)
    return f"{view.visitor.spot} sees {seen} for {points}{hidden}"


def explain_held(held: HeldTile) -> str:
    tile, seen = held.tile, held.highest_seen
    if tile.number == NUMBERS[-1]:
        reason = f"no tile is higher than a {tile.number}"
    elif seen is None:
        reason = "no tile of its species is seen"
    elif held.points:
        reason = f"{seen.tile} ({seen.cell}) is seen"
    else:
        reason = f"the highest seen is {seen.tile} ({seen.cell})"
    return f"{tile} in hand scores {held.points}: {reason}"


def verdict(tally: Tally, provisional: bool = False) -> str:
    """Who wins, or leads while the result is provisional, and which rule broke a tie."""
    if not tally.winners:
        return "Nobody has a visitor out yet."
    total = tally.scores[tally.winners[0]].total
    if len(tally.winners) > 1:
        return f"{listed(tally.winners)} tie on {total}: whoever is later in turn order wins."
    because = {
        "hand": ", on the higher hand score",
        "turn order": ", by being later in turn order",
    }.get(tally.tie_break or "", "")
    return f"{tally.winners[0]} {'leads' if provisional else 'wins'} with {total}{because}."

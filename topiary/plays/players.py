"""Who played: their colours, their names, how they sat and who started."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from topiary.plays.names import name_key
from topiary.plays.play import Play
from topiary.plays.table import reopened, with_colours
from topiary_scorer.hands import require_player, with_order
from topiary_scorer.notation import BadGame
from topiary_scorer.places import VisitorsOf
from topiary_scorer.words import Colour, say


def recolour(play: Play, colours: Mapping[str, str]) -> Play:
    """Change whole colours at once. Giving one colour another's name merges the two players."""
    players = play.game.players
    colours = {old: new for old, new in colours.items() if old != new and old in players}
    if not colours:
        return play
    changed = with_colours(play, colours)
    changed = replace(changed, settled=changed.settled.union(map(VisitorsOf, colours.values())))
    if len(changed.game.players) < len(players):
        return replace(reopened(changed), corrected=True)
    return changed


def rename(play: Play, names: Mapping[str, str]) -> Play:
    """Name some of the players. An empty name takes one back."""
    for colour in names:
        require_player(play.game, colour)
    every = {**play.names, **names}
    given = {colour: every[colour] for colour in play.game.players if every.get(colour)}
    named = replace(play, names=given)
    if len({name_key(named.name_of(c)) for c in play.game.players}) < len(play.game.players):
        raise BadGame(say("two players have one name, and would share their wins: add an initial"))
    return named


def match_names(play: Play, names: Mapping[str, str]) -> Play:
    """Say which colour each of an earlier game's players now has. They keep their seats."""
    now = {name: colour for colour, name in names.items() if name}
    seating = tuple(now.get(play.names.get(colour, ""), colour) for colour in play.seating)
    if play.game.turn_order:
        return rename(play, names)
    return rename(replace(play, seating=tuple(dict.fromkeys(seating))), names)


def seat(play: Play, seats: Sequence[tuple[str, str]]) -> Play:
    """Name the players, given clockwise as (colour, name). Whoever started still did."""
    seating = tuple(dict.fromkeys(colour for colour, _ in seats))
    if sorted(seating) != sorted(play.game.players):
        raise BadGame(say("the seating must have every colour that has visitors, and no other"))
    names = dict.fromkeys(seating, "") | {colour: name for colour, name in seats if name}
    seated = replace(rename(play, names), seating=seating)
    starter = next((colour for colour in play.game.turn_order if colour in seating), None)
    return start_with(seated, starter) if starter else seated


def start_with(play: Play, colour: str) -> Play:
    seating = play.known_seating
    if colour not in seating:
        raise BadGame(
            say(
                "{colour} has no seat: give the seating, or the whole turn order",
                colour=Colour(colour),
            )
        )
    first = seating.index(colour)
    return set_order(play, seating[first:] + seating[:first])


def set_order(play: Play, order: Sequence[str]) -> Play:
    return replace(play, game=with_order(play.game, order), seating=tuple(order))


def with_company(play: Play, company: Play | None) -> Play:
    """With the names and seating of an earlier game, by colour."""
    if company is None or play.names:
        return play
    seating = play.seating or company.seating
    return replace(play, names=company.names, seating=seating)

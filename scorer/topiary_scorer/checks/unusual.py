"""What is only odd about a game, or unfinished."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from topiary_scorer.checks.findings import Finding
from topiary_scorer.checks.impossible import species_count
from topiary_scorer.garden import (
    CENTRE,
    HAND_SIZE,
    MOST_SPECIES,
    VISITORS_EACH,
    Game,
)
from topiary_scorer.names import is_made_up
from topiary_scorer.places import HandOf, VisitorsOf
from topiary_scorer.words import Colour, Species, all_of, say, say_n

MOST_PLAYERS = max(VISITORS_EACH)
_MISSPELT_LIKENESS = 0.75
"""How alike, from 0 to 1, a hand's species and a garden's must be to suspect a slip."""


def warnings(game: Game, counted_hands: Collection[str] = ()) -> tuple[Finding, ...]:
    """What to know about the score. `counted_hands` are colours whose hand score was typed."""
    return (
        *_unfinished(game),
        *_extra_visitors(game),
        *_odd_garden(game),
        *_odd_hands(game, counted_hands),
        *_odd_turn_order(game),
    )


def is_finished(game: Game) -> bool:
    """Whether every visitor is out."""
    counts = Counter(visitor.colour for visitor in game.visitors)
    return len(counts) > 1 and min(counts.values()) >= _visitors_each(game)


def _visitors_each(game: Game) -> int:
    return VISITORS_EACH[min(max(len(game.players), min(VISITORS_EACH)), MOST_PLAYERS)]


def _missing_hands(game: Game, counted_hands: Collection[str]) -> list[str]:
    return [c for c in game.players if c not in game.hands and c not in counted_hands]


def _unfinished(game: Game) -> Iterator[Finding]:
    if is_finished(game):
        return
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = _visitors_each(game)
    short = {colour: count for colour, count in counts.items() if count < each}
    if not counts:
        said = say("the game is unfinished: no visitors are out")
    elif len(counts) == 1:
        said = say("the game is unfinished: only {colour} has visitors", colour=Colour(*counts))
    else:
        out = all_of(
            say("{colour} has {count} of {each}", colour=Colour(colour), count=count, each=each)
            for colour, count in short.items()
        )
        said = say("the game is unfinished: {counts} visitors out", counts=out)
    yield Finding("unfinished", said, tuple(map(VisitorsOf, short)))


def _extra_visitors(game: Game) -> Iterator[Finding]:
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = _visitors_each(game)
    if len(counts) > MOST_PLAYERS:
        said = say(
            "{count} colours have visitors, but at most {most} can play",
            count=len(counts),
            most=MOST_PLAYERS,
        )
        yield Finding("many players", said, (VisitorsOf(counts.most_common()[-1][0]),))
    for colour, count in counts.items():
        if count > each:
            said = say(
                "{colour} has {count} visitors out, but each player has only {each}",
                colour=Colour(colour),
                count=count,
                each=each,
            )
            yield Finding("many visitors", said, (VisitorsOf(colour),))


def _odd_garden(game: Game) -> Iterator[Finding]:
    if CENTRE not in game.garden:
        said = say(
            "the centre tile, {cell}, is face down, but it starts the game face up", cell=CENTRE
        )
        yield Finding("centre down", said, (CENTRE,))
    players = len(game.players)
    if 1 < players < MOST_PLAYERS and species_count(game) == MOST_SPECIES:
        said = say(
            "all eight species are in play, but {count} players leave one in the box", count=players
        )
        yield Finding("eighth species", said)


def _odd_hands(game: Game, counted_hands: Collection[str]) -> Iterator[Finding]:
    for name in _missing_hands(game, counted_hands):
        said = say("{colour}'s hand is not counted yet", colour=Colour(name))
        yield Finding("no hand", said, (HandOf(name),))
    for name, hand in game.hands.items():
        colour, place = Colour(name), (HandOf(name),)
        if name not in game.players:
            said = say("{colour} has a hand but no visitors, so it is not counted", colour=colour)
            yield Finding("stray hand", said, place)
        if len(hand) < HAND_SIZE:
            said = say_n(
                "{colour}'s hand has {count} tile, not {size}",
                "{colour}'s hand has {count} tiles, not {size}",
                len(hand),
                colour=colour,
                size=HAND_SIZE,
            )
            yield Finding("short hand", said, place)
        for tile in hand:
            if tile.species in game.species or is_made_up(tile.species):
                continue
            for near in get_close_matches(tile.species, game.species, 1, _MISSPELT_LIKENESS):
                said = say(
                    "{colour}'s {tile} is of no species in the garden: is it {species}?",
                    colour=colour,
                    tile=tile,
                    species=Species(near),
                )
                yield Finding("misspelt", said, place)


def _odd_turn_order(game: Game) -> Iterator[Finding]:
    absent = [Colour(c) for c in game.players if c not in game.turn_order]
    if game.turn_order and absent:
        said = say("the turn order leaves out {colours}", colours=all_of(absent))
        yield Finding("turn order", said)
    if strangers := [Colour(c) for c in game.turn_order if c not in game.players]:
        said = say("the turn order has {colours}, with no visitors", colours=all_of(strangers))
        yield Finding("turn order", said)

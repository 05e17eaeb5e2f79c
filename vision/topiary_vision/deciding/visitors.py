"""What to ask about the visitors."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from topiary_scorer.colours import COLOURS
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import SPOTS, VISITORS_EACH, Game, Spot, Visitor
from topiary_scorer.places import VisitorsOf
from topiary_scorer.words import Colour, Message, say
from topiary_vision.deciding.crowd import Crowd
from topiary_vision.deciding.questions import Question, is_open
from topiary_vision.maths.matching import pair_off
from topiary_vision.visitors.figures import Figure

_NEARLY_FINISHED = 3
"""A game that lacks at most this many visitors was probably photographed as finished."""
_WITHIN_REACH = 1.0
"""Pitches between a figure and the spot that a person has put it on."""
_MOST_CANDIDATES = 3
_OFFERED = 1e-3
"""The chance given to a figure's next likeliest spots, so that they are among the answers."""


def figures_of(visitors: Sequence[Visitor], figures: Sequence[Figure]) -> dict[int, Visitor]:
    """Which figure each of a game's visitors is, by index."""
    fits = {}
    for visitor in (visitor for visitor in visitors if visitor.spot in SPOTS):
        spot = SPOTS.index(visitor.spot)
        for k, figure in enumerate(figures):
            apart = float(np.linalg.norm(figure.foot_xy - visitor.spot.threshold_xy))
            alike = (
                figure.colours[COLOURS.index(visitor.colour)] if visitor.colour in COLOURS else 0
            )
            if apart < _WITHIN_REACH or figure.spots[spot] > 0.01:
                fits[k, visitor] = (
                    (figure.spots[spot] + 0.02 / (apart + 0.2)) * figure.heat * (alike + 0.1)
                )
    return pair_off(sorted(fits, key=lambda pair: -fits[pair]))


def figure_questions(
    figures: Sequence[Figure],
    crowds: Sequence[Crowd],
    standing: Sequence[Visitor | None],
    game: Game,
    closed: Collection[Spot],
) -> Iterator[Question]:
    """`standing` is what the game has for each figure. No answer touches a `closed` spot."""
    taken = {visitor.spot for visitor in game.visitors}
    for index, read in enumerate(standing):
        chances: dict[Visitor | None, float] = defaultdict(float)
        likeliest: dict[Visitor | None, Crowd] = {}
        for crowd in crowds:
            other = crowd.visitors[index]
            if other != read and not _is_renamed(read, other, crowd, game):
                chances[other] += crowd.chance
                likeliest.setdefault(other, crowd)
        if not is_open(chances.values()):
            continue
        subject = read or max(filter(None, chances), key=lambda visitor: chances[visitor])
        for spot in (SPOTS[k] for k in np.argsort(-figures[index].spots)[:3]):
            if spot not in taken and spot not in closed:
                chances[Visitor(subject.colour, spot)] += _OFFERED
        ranked = sorted(chances, key=lambda visitor: -chances[visitor])
        rivals = [(chances[v], _answer(index, v, standing, likeliest.get(v))) for v in ranked]
        yield Question(subject.spot, _asked(subject, read, ranked[0]), Answer(_said(read)), rivals)


def count_doubts(
    game: Game,
    figures: Sequence[Figure],
    standing: Sequence[Visitor | None],
    closed: Collection[Spot],
) -> Iterator[tuple[str, Doubt]]:
    """For each colour that has too many visitors or too few."""
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = VISITORS_EACH.get(len(counts), min(VISITORS_EACH.values()))
    lacking = sum(max(each - count, 0) for count in counts.values())
    for colour, count in counts.items():
        if count > each:
            said = say(
                "{count} {colour} visitors were read, not {each}. Which is wrong?",
                count=count,
                colour=Colour(colour),
                each=each,
            )
            faint = sorted(
                (f.heat, k)
                for k, f in enumerate(figures)
                if (v := standing[k]) and v.colour == colour
            )
            answers = [
                Answer(say("The one at {spot}", spot=v.spot), remove=(v,))
                for _, k in faint
                if (v := standing[k])
            ]
            kept = say("None of them")
        elif count < max(counts.values()) - 1 or (count < each and lacking <= _NEARLY_FINISHED):
            said = say(
                "Only {count} of {each} {colour} visitors were found. Is one missing?",
                count=count,
                colour=Colour(colour),
                each=each,
            )
            missed = _missed(
                colour,
                [f for k, f in enumerate(figures) if not standing[k]],
                {*closed, *(v.spot for v in game.visitors)},
            )
            answers = [Answer(say("Yes, at {spot}", spot=v.spot), add=(v,)) for v in missed]
            kept = say("No, that is all")
        else:
            continue
        offered = (Answer(kept), *answers[:_MOST_CANDIDATES]) if answers else ()
        yield colour, Doubt(VisitorsOf(colour), said, offered)


def _is_renamed(read: Visitor | None, other: Visitor | None, crowd: Crowd, game: Game) -> bool:
    """Whether its whole colour has another name in `crowd`, which is a question of its own."""
    if not read or not other or other.spot != read.spot or read.colour in crowd.colours:
        return False
    return sum(visitor.colour == read.colour for visitor in game.visitors) > 1


def _missed(colour: str, unused: Sequence[Figure], taken: Collection[Spot]) -> list[Visitor]:
    """Where something faint stands, the likeliest first."""
    odds = np.zeros(len(SPOTS))
    for figure in unused if colour in COLOURS else ():
        odds += figure.spots * figure.heat * (figure.colours[COLOURS.index(colour)] + 0.05)
    return [
        Visitor(colour, SPOTS[k])
        for k in np.argsort(-odds)
        if odds[k] > _OFFERED and SPOTS[k] not in taken
    ]


def _answer(
    index: int, new: Visitor | None, standing: Sequence[Visitor | None], crowd: Crowd | None
) -> Answer:
    """A figure that takes another's spot moves that one too."""
    changes = {index: new}
    for k, visitor in enumerate(standing):
        if k != index and crowd and new and visitor and visitor.spot == new.spot:
            changes[k] = crowd.visitors[k]
    old = [visitor for k in changes if (visitor := standing[k])]
    added = [visitor for visitor in changes.values() if visitor]
    remove = tuple(visitor for visitor in old if visitor not in added)
    return Answer(_said(new), remove=remove, add=tuple(v for v in added if v not in old))


def _said(visitor: Visitor | None) -> Message:
    if visitor is None:
        return say("no visitor")
    return say("{colour} at {spot}", colour=Colour(visitor.colour), spot=visitor.spot)


def _asked(subject: Visitor, read: Visitor | None, rival: Visitor | None) -> Message:
    colour, spot = Colour(subject.colour), subject.spot
    if read and rival and read.spot == rival.spot:
        return say(
            "Is the visitor at {spot} {colour} or {other}?",
            spot=spot,
            colour=colour,
            other=Colour(rival.colour),
        )
    if read and rival:
        return say(
            "Is this {colour} visitor at {spot}, or at {other}?",
            colour=colour,
            spot=spot,
            other=rival.spot,
        )
    return say("Has {colour} a visitor at {spot}?", colour=colour, spot=spot)

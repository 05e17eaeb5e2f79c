"""What to ask about the visitors."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import VISITORS_EACH, Game, Visitor
from topiary_vision.deciding.questions import Question
from topiary_vision.visitors.crowd import Crowd
from topiary_vision.visitors.figures import Figure
from topiary_vision.visitors.strips import COLOURS

_NOBODY = "no visitor"
_NEARLY_FINISHED = 3
"""A game that lacks at most this many visitors was probably photographed as finished."""


def figure_questions(crowds: Sequence[Crowd]) -> Iterator[Question]:
    best = crowds[0].visitors
    for index, read in enumerate(best):
        chances: dict[Visitor | None, float] = defaultdict(float)
        answers: dict[Visitor | None, Answer] = {}
        for crowd in crowds:
            if (other := crowd.visitors[index]) != read and _colours(crowd) == _colours(crowds[0]):
                chances[other] += crowd.chance
                answers.setdefault(other, _answer(_label(other), best, crowd.visitors))
            elif other != read and not (other and read and other.spot == read.spot):
                chances[other] += crowd.chance
                changed = (*best[:index], other, *best[index + 1 :])
                answers.setdefault(other, _answer(_label(other), best, changed))
        ranked = sorted(chances, key=lambda visitor: -chances[visitor])
        if ranked and (subject := read or ranked[0]):
            rivals = [(chances[visitor], answers[visitor]) for visitor in ranked]
            yield Question(str(subject.spot), _message(read, ranked[0]), _label(read), rivals)


def colour_questions(figures: Sequence[Figure], crowd: Crowd) -> Iterator[Question]:
    """Figures of one paint are all misnamed together, so a group counts as one witness."""
    players = _colours(crowd)
    for colour in sorted(players):
        own = [
            (f, v) for f, v in zip(figures, crowd.visitors, strict=True) if v and v.colour == colour
        ]
        odds = np.mean([figure.colours for figure, _ in own], axis=0)
        name = max((c for c in COLOURS if c not in players), key=lambda c: odds[COLOURS.index(c)])
        ratio = float(odds[COLOURS.index(name)] / odds[COLOURS.index(colour)]) ** 2
        old = tuple(visitor for _, visitor in own)
        answer = Answer(name, remove=old, add=tuple(Visitor(name, v.spot) for v in old))
        message = f"Are the visitors that were read as {colour} really {colour}, or {name}?"
        yield Question(f"visitors {colour}", message, colour, [(ratio / (1 + ratio), answer)])


def count_doubts(game: Game) -> Iterator[Doubt]:
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = VISITORS_EACH.get(len(counts), min(VISITORS_EACH.values()))
    lacking = sum(max(each - count, 0) for count in counts.values())
    for colour, count in counts.items():
        about = f"visitors {colour}"
        if count > each:
            yield Doubt(about, f"{count} {colour} visitors were read, not {each}. Which is wrong?")
        elif count < max(counts.values()) - 1 or (count < each and lacking <= _NEARLY_FINISHED):
            yield Doubt(
                about, f"Only {count} of {each} {colour} visitors were found. Is one missing?"
            )


def _colours(crowd: Crowd) -> set[str]:
    return {visitor.colour for visitor in crowd.visitors if visitor}


def _answer(label: str, old: Sequence[Visitor | None], new: Sequence[Visitor | None]) -> Answer:
    remove = tuple(visitor for visitor in old if visitor and visitor not in new)
    return Answer(label, remove=remove, add=tuple(v for v in new if v and v not in old))


def _label(visitor: Visitor | None) -> str:
    if visitor is None:
        return _NOBODY
    return f"{visitor.colour}, facing {visitor.spot.facing.name} into {visitor.spot.at}"


def _message(read: Visitor | None, rival: Visitor | None) -> str:
    if read and rival and read.spot == rival.spot:
        return f"Is the visitor at {read.spot} {read.colour} or {rival.colour}?"
    if read and rival:
        ways = (f"{v.spot.facing.name} into {v.spot.at}" for v in (read, rival))
        return f"Does this {read.colour} visitor face {', or '.join(ways)}?"
    return "".join(f"Has {v.colour} a visitor at {v.spot}?" for v in (read, rival) if v)

"""Of all that might have been misread, ask only what is likely and would change a score."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game
from topiary_scorer.places import Place
from topiary_scorer.scoring import score
from topiary_scorer.words import Words
from topiary_vision.weights import WEIGHTS

_HARMLESS = 0.16
"""The weight of a change that moves no total now, but may once hands are in."""
_NEW_WINNER = 1.5
_MOST_QUESTIONS = 10
_MOST_RIVALS = 4
FAR_FETCHED = 1e-4


@dataclass(frozen=True, slots=True)
class Question:
    place: Place
    said: Words
    as_it_stands: Answer
    rivals: Sequence[tuple[float, Answer]]
    """The other answers and their chances, likeliest first."""
    topic: Hashable = None
    """On one topic, risks add up and only the most pressing is asked. It is the place if None."""
    least_rivals: int = 1
    """So many are offered however far-fetched they are."""


def is_open(chances: Iterable[float]) -> bool:
    """Whether rivals with these chances could be worth a question at all."""
    return sum(chances) * _NEW_WINNER > WEIGHTS.asking.least_risk


def worth_asking(
    game: Game, questions: Iterable[Question], anyway: Collection[Place] = ()
) -> list[Doubt]:
    """The most pressing first, one on a topic. Two with one likely answer are asked as one."""
    before, least = _outcome(game), WEIGHTS.asking.least_risk

    def risk(question: Question) -> float:
        stakes = (
            chance * _stake(before, _outcome(answer.apply(game)))
            for chance, answer in question.rivals
            if chance > least / 20
        )
        return sum(stakes) + (question.place in anyway) * 2 * least

    risks = sorted(((risk(q), q) for q in questions), key=lambda each: -each[0])
    together: dict[Hashable, float] = defaultdict(float)
    for stake, question in risks:
        together[question.topic] += stake if question.topic else 0
    doubts: dict[Hashable, Doubt] = {}
    offered: set[Hashable] = set()
    for stake, question in risks:
        first, topic = question.rivals[0], question.topic or question.place
        likely = sum(chance > FAR_FETCHED for chance, _ in question.rivals[:_MOST_RIVALS])
        answers = {question.as_it_stands.said: question.as_it_stands}
        for _, answer in question.rivals[: max(likely, question.least_rivals)]:
            answers.setdefault(answer.said, answer)
        fresh = _change(first[1]) not in offered or question.place in anyway
        if max(stake, together[question.topic]) > least and fresh and topic not in doubts:
            offered.add(_change(first[1]))
            doubts[topic] = Doubt(question.place, question.said, (*answers.values(),))
    return list(doubts.values())[:_MOST_QUESTIONS]


_Outcome = tuple[dict[str, int], tuple[str, ...]]


def _outcome(game: Game) -> _Outcome:
    tally = score(game)
    return {colour: own.total for colour, own in tally.scores.items()}, tally.winners


def _stake(before: _Outcome, after: _Outcome) -> float:
    return _HARMLESS if after[0] == before[0] else 1 if after[1] == before[1] else _NEW_WINNER


def _change(answer: Answer) -> Hashable:
    parts = answer.tiles.items(), answer.remove, answer.add, answer.hands.items()
    return tuple(map(frozenset, parts))

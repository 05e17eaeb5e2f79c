"""Of all that might have been misread, ask only what is likely and would change a score."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game
from topiary_scorer.places import Place
from topiary_scorer.scoring import score
from topiary_scorer.words import Words

WORTH_ASKING = 0.04
"""The least chance of a wrong total."""
_HARMLESS = 0.1
"""The weight of a change that moves no total now, but may once hands are in."""
_NEW_WINNER = 1.5
_MOST_QUESTIONS = 10
_MOST_RIVALS = 4
_FAR_FETCHED = 1e-4


@dataclass(frozen=True, slots=True)
class Question:
    place: Place
    said: Words
    as_it_stands: Answer
    rivals: Sequence[tuple[float, Answer]]
    """The other answers and their chances, likeliest first."""


def is_open(chances: Iterable[float]) -> bool:
    """Whether rivals with these chances could be worth a question at all."""
    return sum(chances) * _NEW_WINNER > WORTH_ASKING


def worth_asking(
    game: Game, questions: Iterable[Question], anyway: Collection[Place] = ()
) -> list[Doubt]:
    """The most pressing first, one for a place. Two with one likely answer are asked as one."""
    before = _outcome(game)

    def risk(question: Question) -> float:
        stakes = (
            chance * _stake(before, _outcome(answer.apply(game)))
            for chance, answer in question.rivals
            if chance > WORTH_ASKING / 20
        )
        return sum(stakes) + (question.place in anyway) * 2 * WORTH_ASKING

    doubts: dict[Place, Doubt] = {}
    offered: set[Hashable] = set()
    for stake, question in sorted(((risk(q), q) for q in questions), key=lambda each: -each[0]):
        first, *more = question.rivals
        likely = [first, *(rival for rival in more if rival[0] > _FAR_FETCHED)]
        answers = {question.as_it_stands.said: question.as_it_stands}
        for _, answer in likely[:_MOST_RIVALS]:
            answers.setdefault(answer.said, answer)
        fresh = _change(first[1]) not in offered or question.place in anyway
        if stake > WORTH_ASKING and fresh and question.place not in doubts:
            offered.add(_change(first[1]))
            doubts[question.place] = Doubt(question.place, question.said, (*answers.values(),))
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

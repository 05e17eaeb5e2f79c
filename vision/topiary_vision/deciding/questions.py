"""Of all that might have been misread, ask only what is likely and would change a score."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game
from topiary_scorer.scoring import score

_WORTH_ASKING = 0.03
"""The least chance of a wrong total."""
_HARMLESS = 0.1
"""The weight of a change that moves no total now, but may once hands are in."""
_NEW_WINNER = 1.5
_MOST_QUESTIONS = 7
_MOST_RIVALS = 3


@dataclass(frozen=True, slots=True)
class Question:
    about: str
    message: str
    as_read: str
    """The label of the answer that changes nothing."""
    rivals: Sequence[tuple[float, Answer]]
    """The other answers and their chances, likeliest first."""


def worth_asking(game: Game, questions: Iterable[Question]) -> list[Doubt]:
    """The most pressing first. Two questions with one likely answer are asked as one."""
    before = _outcome(game)

    def stake(answer: Answer) -> float:
        totals, winners = _outcome(answer.apply(game))
        return _HARMLESS if totals == before[0] else 1 if winners == before[1] else _NEW_WINNER

    risks = [
        (sum(chance * stake(answer) for chance, answer in question.rivals), question)
        for question in questions
        if sum(chance for chance, _ in question.rivals) * _NEW_WINNER > _WORTH_ASKING
    ]
    doubts: list[Doubt] = []
    offered: list[object] = []
    for risk, question in sorted(risks, key=lambda each: -each[0]):
        answers = [answer for _, answer in question.rivals[:_MOST_RIVALS]]
        if risk > _WORTH_ASKING and _change(answers[0]) not in offered:
            offered += map(_change, answers)
            as_read = Answer(question.as_read)
            doubts.append(Doubt(question.about, question.message, (as_read, *answers)))
    return doubts[:_MOST_QUESTIONS]


def _outcome(game: Game) -> tuple[dict[str, int], tuple[str, ...]]:
    tally = score(game)
    return {colour: own.total for colour, own in tally.scores.items()}, tally.winners


def _change(answer: Answer) -> object:
    return answer.tiles, set(answer.remove), set(answer.add), answer.hands

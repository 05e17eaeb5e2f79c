"""The one thing that a game needs next from the people at the table."""

from __future__ import annotations

from typing import Literal

from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary_scorer.places import PHOTO

Step = Literal["photo", "garden", "questions", "whose", "result"]

MOST_QUESTIONS = 4
"""With more, another photo is quicker than answering them."""


def to_ask(play: Play) -> list[Question]:
    """The questions about one tile or figure that hold the result back."""
    return [q for q in play.result.weighty if q.key not in play.passed and q.place != PHOTO]


def next_step(play: Play) -> Step:
    if play.problem:
        return "photo"
    if play.confirmed:
        return "result"
    read = bool(play.shot and play.shot.tiles)
    if not read and play.result.has("unfinished"):
        return "garden"
    flawed = any(q.place == PHOTO and q.key not in play.passed for q in play.result.weighty)
    asks_much = len(to_ask(play)) > MOST_QUESTIONS and str(PHOTO) not in play.passed
    if flawed or (read and asks_much):
        return "photo"
    if to_ask(play):
        return "questions"
    return "whose" if play.hidden or play.result.provisional or play.shot else "result"

"""A game's result: the totals, whether they can be trusted, and why not. Decided only here."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

from topiary.plays.offers import has_whole_hand, scoring_tiles
from topiary.plays.questions import Question
from topiary_scorer import checks
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import Game
from topiary_scorer.places import HandOf, Place
from topiary_scorer.scoring import Score, Tally, score
from topiary_scorer.wording import verdict_said
from topiary_scorer.words import Colour, Words, say, say_n
from topiary_scorer.words.stored import mapped

Status = Literal["provisional", "tied", "final"]
"""A game is `tied` when all is in, but for the turn order that would part the leaders."""
Kind = Literal["impossible", "unfinished", "hand", "question", "tie", "passed over"]


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a result is not final; or, for questions passed over, what to tell beside it."""

    kind: Kind
    said: Words
    at: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    tally: Tally
    reasons: tuple[Reason, ...]
    weighty: tuple[Question, ...]
    """The open questions that could change a total, passed over or not."""

    @property
    def status(self) -> Status:
        kinds = {reason.kind for reason in self.reasons} - {"passed over"}
        return "final" if not kinds else "tied" if kinds == {"tie"} else "provisional"

    @property
    def provisional(self) -> bool:
        return self.status == "provisional"

    @property
    def final(self) -> bool:
        return self.status == "final"

    @property
    def scores(self) -> Mapping[str, Score]:
        return self.tally.scores

    @property
    def winners(self) -> tuple[str, ...]:
        return self.tally.winners

    def has(self, kind: Kind) -> bool:
        return any(reason.kind == kind for reason in self.reasons)

    def verdict(self, names: Mapping[str, str]) -> Words:
        """Who wins or leads, by name if they have one."""
        said = verdict_said(self.tally, self.provisional)
        return mapped(said, lambda v: names.get(v.name, v) if isinstance(v, Colour) else v)


def judge(
    game: Game,
    hand_scores: Mapping[str, int],
    unsure_hands: Collection[str],
    questions: Sequence[Question],
    passed: Collection[str],
) -> Result:
    tally, weighty = score(game, hand_scores), _weighty(questions, game, hand_scores)
    unfinished = (found for found in checks.warnings(game) if found.kind == "unfinished")
    reasons = [
        *(Reason("impossible", fault.said, fault.at) for fault in checks.faults(game)),
        *(Reason("unfinished", found.said, found.at) for found in unfinished),
        *_about_hands(tally, unsure_hands),
        *_about_questions(weighty, passed),
    ]
    if len(tally.winners) > 1 and all(reason.kind == "passed over" for reason in reasons):
        reasons.append(Reason("tie", say("the tie needs the turn order")))
    return Result(tally, tuple(reasons), weighty)


def _about_hands(tally: Tally, unsure: Collection[str]) -> Iterator[Reason]:
    for name, own in tally.scores.items():
        colour, at = Colour(name), (HandOf(name),)
        if not own.hand_counted:
            yield Reason("hand", say("{colour}'s hand is not counted yet", colour=colour), at)
        elif name in unsure:
            yield Reason("hand", say("{colour}'s hand needs another look", colour=colour), at)


def _about_questions(weighty: Sequence[Question], passed: Collection[str]) -> Iterator[Reason]:
    if pressing := [question.place for question in weighty if question.key not in passed]:
        said = say_n(
            "{count} open question could change a total",
            "{count} open questions could change a total",
            len(pressing),
        )
        yield Reason("question", said, tuple(pressing))
    if skipped := [question.place for question in weighty if question.key in passed]:
        said = say_n(
            "{count} question that could change a total was passed over",
            "{count} questions that could change a total were passed over",
            len(skipped),
        )
        yield Reason("passed over", said, tuple(skipped))


def _weighty(
    questions: Sequence[Question], game: Game, hand_scores: Mapping[str, int]
) -> tuple[Question, ...]:
    """By an answer of its own, or together with another's, as two tiles make a bonus.

    A question with no answers to try could change anything.
    """
    asked = [question for question in questions if not question.note]
    now = _points(game, hand_scores) if asked else None

    def matters(*answers: Answer) -> bool:
        changed = game
        for answer in answers:
            changed = answer.apply(changed)
        return _points(changed, hand_scores) != now

    found = [q for q in asked if len(q.answers) < 2 or any(map(matters, q.answers[1:]))]
    for one, other in combinations([q for q in asked if q not in found], 2):
        if any(matters(*pair) for pair in product(one.answers[1:], other.answers[1:])):
            found += [one, other]
    return tuple(question for question in asked if question in found)


def _points(game: Game, hand_scores: Mapping[str, int]) -> object:
    """Each player's points, and which tiles would score where a hand is not wholly known."""
    return {
        colour: (own.total, own.hand, has_whole_hand(game, colour) or scoring_tiles(game, own))
        for colour, own in score(game, hand_scores).scores.items()
    }

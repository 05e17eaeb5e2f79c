"""A play: a game with everything round it, and the JSON in which it is stored."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from topiary_scorer import gamefile
from topiary_scorer.checks import is_provisional
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import Game, Visitor
from topiary_scorer.notation import parse_cell, parse_garden_tile, parse_spot, parse_tile
from topiary_scorer.scoring import Tally, score

Point = Sequence[float]


@dataclass(frozen=True, slots=True)
class Shot:
    """A play's photo. Pictures are given by their stored names, and cells as text."""

    whole: str
    thumbnail: str
    size_wh: Sequence[int]
    corners_xy: Sequence[Point] | None = None
    """In pixels of `whole`."""
    garden: str | None = None
    """The garden seen from above; None while the photo is unread."""
    centres_xy: Mapping[str, Point] = field(default_factory=dict)
    """Where each tile lies in `garden`, in tiles, with A1's place at (0, 0)."""
    tiles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Question:
    doubt: Doubt
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Play:
    game: Game
    names: Mapping[str, str] = field(default_factory=dict)
    seating: tuple[str, ...] = ()
    """Colours clockwise, where somebody has said."""
    hand_scores: Mapping[str, int] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()
    shot: Shot | None = None
    problem: str | None = None
    """Why the photo was not read."""
    confirmed: bool = False
    sample: bool = False

    @property
    def tally(self) -> Tally:
        return score(self.game, self.hand_scores)

    @property
    def provisional(self) -> bool:
        return is_provisional(self.game, self.hand_scores)

    @property
    def blank(self) -> bool:
        return not self.game.garden and not self.game.visitors

    @property
    def known_seating(self) -> tuple[str, ...]:
        """The players clockwise, or nothing unless the seating has them all."""
        seated = tuple(colour for colour in self.seating if colour in self.game.players)
        return seated if len(seated) == len(self.game.players) else ()

    @property
    def company(self) -> list[str]:
        """Who played, if anybody has named or seated them."""
        colours = self.known_seating or (self.game.players if self.names else ())
        return [self.name_of(colour) for colour in colours]

    def name_of(self, colour: str) -> str:
        return self.names.get(colour) or colour.capitalize()


def dumps(play: Play) -> str:
    questions = [
        {
            "about": question.doubt.about,
            "message": question.doubt.message,
            "answers": [_answer_to_dict(answer) for answer in question.doubt.answers],
            "picture": question.picture,
        }
        for question in play.questions
    ]
    return json.dumps(
        {
            "game": gamefile.to_dict(play.game),
            "names": play.names,
            "seating": play.seating,
            "hand_scores": play.hand_scores,
            "questions": questions,
            "shot": play.shot and asdict(play.shot),
            "problem": play.problem,
            "confirmed": play.confirmed,
            "sample": play.sample,
        }
    )


def loads(text: str) -> Play:
    data = json.loads(text)
    questions = tuple(
        Question(Doubt(q["about"], q["message"], tuple(map(_answer, q["answers"]))), q["picture"])
        for q in data["questions"]
    )
    return Play(
        game=gamefile.from_dict(data["game"], allow_faults=True),
        names=data["names"],
        seating=tuple(data["seating"]),
        hand_scores=data["hand_scores"],
        questions=questions,
        shot=data["shot"] and Shot(**data["shot"]),
        problem=data["problem"],
        confirmed=data["confirmed"],
        sample=data["sample"],
    )


def _answer_to_dict(answer: Answer) -> dict[str, Any]:
    return {
        "label": answer.label,
        "tiles": {str(cell): str(tile or "-") for cell, tile in answer.tiles.items()},
        "remove": [(visitor.colour, str(visitor.spot)) for visitor in answer.remove],
        "add": [(visitor.colour, str(visitor.spot)) for visitor in answer.add],
        "hands": {colour: list(map(str, hand)) for colour, hand in answer.hands.items()},
    }


def _answer(data: Mapping[str, Any]) -> Answer:
    return Answer(
        data["label"],
        {parse_cell(cell): parse_garden_tile(tile) for cell, tile in data["tiles"].items()},
        tuple(Visitor(colour, parse_spot(spot)) for colour, spot in data["remove"]),
        tuple(Visitor(colour, parse_spot(spot)) for colour, spot in data["add"]),
        {colour: tuple(map(parse_tile, hand)) for colour, hand in data["hands"].items()},
    )

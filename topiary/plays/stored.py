"""A play as the JSON in which it is kept. The first release's lacks the later fields."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from topiary.plays.play import Play, Question
from topiary.plays.shot import LyingHand, Shot
from topiary_scorer import gamefile
from topiary_scorer.checks import is_provisional
from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.first_release import recognised
from topiary_scorer.garden import Tile, Visitor
from topiary_scorer.notation import parse_cell, parse_garden_tile, parse_spot, parse_tile
from topiary_scorer.places import parse_place
from topiary_scorer.words import Words, from_json, to_json

Json = Mapping[str, Any]

_FLAGS = ("confirmed", "sample", "names_proposed", "corrected", "hide_totals")


def dumps(play: Play) -> str:
    return json.dumps(
        {
            "game": gamefile.to_dict(play.game),
            "names": play.names,
            "seating": play.seating,
            "hand_scores": play.hand_scores,
            "questions": [_question_json(question) for question in play.questions],
            "shot": play.shot and asdict(play.shot),
            "problem": play.problem and to_json(play.problem),
            "table_hands": [{**asdict(h), "tiles": _texts(h.tiles)} for h in play.table_hands],
            "settled": sorted(_texts(play.settled)),
            "merged": sorted(_texts(play.merged)),
            "passed": sorted(_texts(play.passed)),
            "asked_again": sorted(play.asked_again),
            **{flag: getattr(play, flag) for flag in _FLAGS},
        }
    )


def loads(text: str) -> Play:
    """Raise `ValueError` if the text is damaged."""
    try:
        data = json.loads(text)
        play = _play(data)
        return play if "passed" in data else _from_the_first_release(play)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"not a play: {error!r}") from error


def _play(data: Json) -> Play:
    return Play(
        game=gamefile.from_dict(data["game"], allow_faults=True),
        names={colour: str(name) for colour, name in data["names"].items()},
        seating=tuple(data["seating"]),
        hand_scores={colour: int(points) for colour, points in data["hand_scores"].items()},
        questions=tuple(map(_question, data["questions"])),
        shot=Shot(**data["shot"]) if data["shot"] else None,
        problem=_words(data["problem"]) if data["problem"] else None,
        table_hands=tuple(
            LyingHand(**{**hand, "tiles": _tiles(hand["tiles"])})
            for hand in data.get("table_hands", ())
        ),
        settled=frozenset(map(parse_place, data.get("settled", ()))),
        merged=frozenset(map(parse_cell, data.get("merged", ()))),
        passed=frozenset(map(parse_place, data.get("passed", ()))),
        asked_again=frozenset(data.get("asked_again", ())),
        **{flag: data[flag] for flag in _FLAGS if flag in data},
    )


def _from_the_first_release(play: Play) -> Play:
    """That counted a game whatever was still asked of it, and the standings must not change."""
    counted = play.confirmed or not is_provisional(play.game, play.hand_scores)
    return replace(play, passed=play.doubted if counted else frozenset(), corrected=None)


def _question_json(question: Question) -> Json:
    return {
        "about": question.doubt.about,
        "message": to_json(question.doubt.said),
        "answers": [_answer_json(answer) for answer in question.doubt.answers],
        "picture": question.picture,
    }


def _question(data: Json) -> Question:
    answers = tuple(map(_answer, data["answers"]))
    doubt = Doubt(parse_place(data["about"]), _words(data["message"]), answers)
    return Question(doubt, data["picture"])


def _answer_json(answer: Answer) -> Json:
    return {
        "label": to_json(answer.said),
        "tiles": {str(cell): str(tile or "-") for cell, tile in answer.tiles.items()},
        "remove": [(visitor.colour, str(visitor.spot)) for visitor in answer.remove],
        "add": [(visitor.colour, str(visitor.spot)) for visitor in answer.add],
        "hands": {colour: _texts(hand) for colour, hand in answer.hands.items()},
    }


def _answer(data: Json) -> Answer:
    return Answer(
        _words(data["label"]),
        {parse_cell(cell): parse_garden_tile(tile) for cell, tile in data["tiles"].items()},
        tuple(Visitor(colour, parse_spot(spot)) for colour, spot in data["remove"]),
        tuple(Visitor(colour, parse_spot(spot)) for colour, spot in data["add"]),
        {colour: _tiles(hand) for colour, hand in data["hands"].items()},
    )


def _words(data: object) -> Words:
    """The first release stored English sentences."""
    return recognised(data) if isinstance(data, str) else from_json(data)


def _texts(things: Iterable[object]) -> list[str]:
    return list(map(str, things))


def _tiles(texts: Iterable[str]) -> tuple[Tile, ...]:
    return tuple(map(parse_tile, texts))

"""A game's open questions as the page asks them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from topiary.club.records import Record
from topiary.plays.effects import Choice, choices
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.shot import Point
from topiary.plays.steps import to_ask
from topiary_scorer.garden import Cell
from topiary_scorer.places import HandOf
from topiary_scorer.words import parts_json
from topiary_webui.games.summary import Parts, TileView, picture, tile_view


class FigureView(TypedDict):
    colour: str
    spot: str


class AnswerView(TypedDict):
    label: str
    changes: list[str]
    parts: Parts
    also: list[Parts]
    """What else it changes."""
    tile: TileView | None
    """What then lies at the question's place, in the garden or in a hand."""
    figures: list[FigureView]
    """Those that then stand at its place, or that it puts anywhere."""


class FlawView(TypedDict):
    kind: str
    outlines: Sequence[Sequence[Point]]


class DoubtView(TypedDict):
    about: str
    key: str
    message: str
    parts: Parts
    picture: str | None
    hand_tile: int | None
    flaw: FlawView | None
    note: str | None
    answers: list[AnswerView]
    weighty: bool
    passed_over: bool
    to_ask: bool


def doubts_view(record: Record) -> list[DoubtView]:
    play = record.play
    weighty, pressing = play.result.weighty, to_ask(play)
    return [
        {
            "about": q.about,
            "key": q.key,
            "message": q.message,
            "parts": parts_json(q.said),
            "picture": picture(record, q.picture),
            "hand_tile": q.hand_tile,
            "flaw": {"kind": q.flaw.kind, "outlines": q.flaw.outlines_xy} if q.flaw else None,
            "note": q.note,
            "answers": [_answer(play, q, choice) for choice in choices(q, play.game)],
            "weighty": q in weighty,
            "passed_over": q in weighty and q.key in play.passed,
            "to_ask": q in pressing,
        }
        for q in play.questions
    ]


def _answer(play: Play, question: Question, choice: Choice) -> AnswerView:
    place, answer = question.place, choice.answer
    after = answer.apply(play.game)
    tile = after.garden.get(place) if isinstance(place, Cell) else None
    if isinstance(place, HandOf) and question.hand_tile is not None:
        tile = next(iter(after.hands[place.colour][question.hand_tile :]), None)
    figures = (v for v in after.visitors if v.spot == place or v in answer.add)
    return {
        "label": str(choice.said),
        "changes": [str(each) for effect in choice.effects for each in effect.places],
        "parts": parts_json(answer.said),
        "also": [parts_json(said) for said in choice.also],
        "tile": tile_view(tile) if tile else None,
        "figures": [{"colour": v.colour, "spot": str(v.spot)} for v in figures],
    }
